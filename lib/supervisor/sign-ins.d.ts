import { Fault } from '../fault/fault.ts';
import type { Person } from '../platform/host.ts';
import type { Server } from './server.ts';
export interface SignInRequest {
    readonly person: Person;
    readonly signal: AbortSignal;
    readonly browser: boolean;
    readonly device?: boolean;
}
export declare class SignIns {
    #private;
    /** A call was refused for want of a sign-in, while the connection itself is fine. */
    wanted: Fault | undefined;
    constructor(server: Server, onFailure: (fault: Fault) => void);
    /** Resolves once the sign-in is saved and the server was tried with it. False if nobody was there to ask. */
    request({ person, signal, browser, device }: SignInRequest): Promise<boolean>;
    /** Starts the sign-in that nobody asked for, if the server has never had one. */
    offer(mayOpenBrowser: () => boolean): Promise<void>;
    connected(): void;
}
