import type { Host } from '../platform/host.ts';
import { type Member } from '../supervisor/member.ts';
import type { Server } from '../supervisor/server.ts';
import type { Bridge } from './bridge.ts';
import type { Directory } from './own-tool.ts';
import { type Context } from './services.ts';
export interface Seat {
    readonly ctx: Context;
    readonly host: Host;
    /** Undefined for a global row. */
    readonly scope: object | undefined;
    readonly members: readonly Member[];
    readonly bridges: ReadonlyMap<Server, Bridge>;
    claimNames(): void;
}
export declare class Roster implements Directory {
    #private;
    private constructor();
    static of(ctx: Context): Roster;
    /** True until the first of our rows have all started. So far, none can be on its way out. */
    get booting(): boolean;
    get conflicts(): ReadonlySet<string>;
    inScope(scope: object | undefined): Member[];
    /** A preset's server hides a global one of the same name, as its tools do. */
    visibleTo(agent: object | undefined): Member[];
    all(): Server[];
    bridgeOf(server: Server): Bridge;
    lent(): string[];
    join(seat: Seat): Promise<unknown>;
    leave(seat: Seat): Promise<unknown>;
    namesFreed(scope: object | undefined): void;
    updateTools(scope: object | undefined): void;
    /** Listeners run later and apart, so that none can disturb a server or another listener. */
    announce(member: Member): void;
}
