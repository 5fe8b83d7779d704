import { type Access } from '../auth/access.ts';
import type { OAuth } from '../auth/oauth/oauth.ts';
import { type Publish, Shelf } from '../catalog/shelf.ts';
import type { Spec } from '../config/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import type { Connection } from '../transport/connection.ts';
import { Diagnostics } from '../transport/diagnostics.ts';
import { Calls } from './calls.ts';
import { Link } from './link.ts';
import { SignIns } from './sign-ins.ts';
import { type State } from './state.ts';
export interface Front {
    readonly host: Host;
    readonly publish: Publish;
    /** Absent in a front that only probes: its servers then make no attempt that it did not ask for. */
    readonly onState?: (state: State) => void;
    /** Present where the first connect may start a sign-in unasked. Says whether a browser may open for it. */
    readonly mayOpenBrowser?: () => boolean;
}
export declare class Server {
    #private;
    readonly name: string;
    readonly spec: Spec;
    readonly host: Host;
    readonly warnings: readonly string[];
    readonly shelf: Shelf;
    readonly calls: Calls;
    readonly signIns: SignIns;
    readonly diagnostics: Diagnostics;
    constructor(spec: Spec, warnings: readonly string[], front: Front);
    get state(): State;
    get url(): string | undefined;
    get oauth(): OAuth | undefined;
    /** The link, while it is connected. */
    get link(): Link | undefined;
    /** Resolves names and files afresh, and sends nothing. */
    prepare(): Promise<Access>;
    /** Offers the cached catalog, if there is one. Says whether there was. */
    restore(): Promise<boolean>;
    /** Begins the first attempt, unless one has begun or the server is at rest. */
    wake(): void;
    /** Drops the connection, if there is one, and tries now. */
    restart(): void;
    /** Tries now unless connected or already trying, and waits for the outcome. */
    connect(signal: AbortSignal): Promise<void>;
    /** The connection for a call, which cuts any wait short. `insist` tries even where retrying is off. */
    ready(signal: AbortSignal, insist: boolean, limitMs?: number): Promise<Connection>;
    /** One failed call need not mean a failed server, so unless the fault says so, the server is asked. */
    callFailed(connection: Connection, fault: Fault): void;
    /** The secret of this name has changed. Anything that depends on it starts again. */
    secretChanged(): Promise<void>;
    /** Resolves once every process, socket and timer of this server is gone. */
    dispose(): Promise<void>;
}
