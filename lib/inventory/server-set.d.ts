import type { OwnedServer, ServerHooks, StartOptions } from '../servers/server.ts';
import type { Listed } from './resolve.ts';
export interface Member {
    listed: Listed;
    readonly server: OwnedServer;
    /** Resolves when nobody need wait for its start any longer. Absent until it is started. */
    started?: Promise<void>;
}
export declare class ServerSet {
    #private;
    constructor(hooksFor: (listed: Listed, server: () => OwnedServer) => ServerHooks);
    get members(): readonly Member[];
    get servers(): OwnedServer[];
    /** Resolves when every server that has left the set has stopped. */
    get stopped(): Promise<unknown>;
    /** A server whose entry and standing are unchanged goes on running. Those that are added are not started yet. */
    apply(list: readonly Listed[]): {
        added: Member[];
        removed: Member[];
    };
    /** Starts it once, after the servers that it replaces have stopped. Never rejects. */
    start(member: Member, options: Omit<StartOptions, 'required'>): Promise<void>;
    dispose(): Promise<void>;
}
