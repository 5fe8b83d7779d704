import type { Host } from '../platform/host.ts';
import type { Server } from '../supervisor/server.ts';
import type { Bridge } from './bridge.ts';
import type { Directory } from './own-tool.ts';
import { type Context } from './services.ts';
export interface Seat {
    readonly ctx: Context;
    readonly host: Host;
    /** Undefined for a global row. */
    readonly scope: object | undefined;
    readonly servers: readonly Server[];
    readonly bridges: ReadonlyMap<Server, Bridge>;
    claimNames(): void;
}
export declare class Roster implements Directory {
    #private;
    private constructor();
    static of(ctx: Context): Roster;
    /** True while dsh starts. No row is being replaced yet, so a name conflict is a real one. */
    get booting(): boolean;
    /** Every row has the same host. */
    get host(): Host;
    get conflicts(): ReadonlySet<string>;
    inScope(scope: object | undefined): Server[];
    /** A preset's server hides a global one of the same name, as its tools do. */
    visibleTo(agent: object | undefined): Server[];
    all(): Server[];
    bridgeOf(server: Server): Bridge;
    lent(): string[];
    join(seat: Seat): Promise<unknown>;
    leave(seat: Seat): Promise<unknown>;
    namesFreed(scope: object | undefined): void;
    updateTools(scope: object | undefined): void;
    /** Each listener runs in its own promise, so that its failure cannot affect a server or another listener. */
    announce(server: Server): void;
}
