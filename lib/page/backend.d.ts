import type { Host } from '../platform/host.ts';
import type { Server } from '../supervisor/server.ts';
import type { Reply, Requests } from './protocol.ts';
export interface PageHost {
    readonly host: Host;
    readonly hasLogin: boolean;
    /** Aborts when the plugin is unloaded. */
    readonly signal: AbortSignal;
    servers(): readonly Server[];
}
type Result = Requests[keyof Requests]['result'];
export declare class PageBackend {
    #private;
    constructor(dsh: PageHost);
    /** Never rejects. */
    reply(payload: unknown): Promise<Reply<Result>>;
}
export {};
