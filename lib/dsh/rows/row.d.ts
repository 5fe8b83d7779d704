import type { Entry } from '../../inventory/sources/read-row.ts';
import type { Host } from '../../platform/host.ts';
import type { OwnedServer, Server } from '../../servers/server.ts';
import { Bridge } from '../bridge/bridge.ts';
import { type Context } from '../context.ts';
import type { RowHandle } from '../server-registry.ts';
export declare class Row implements RowHandle {
    #private;
    readonly ctx: Context;
    readonly host: Host;
    readonly scope: object | undefined;
    readonly isServersFile: boolean;
    readonly bridges: Map<Server, Bridge>;
    constructor(ctx: Context, host: Host, entries: readonly Entry[], isServersFile: boolean);
    get servers(): OwnedServer[];
    activate(): Promise<void>;
    dispose(): Promise<void>;
    /** Gives the row other entries. A server whose entry is unchanged goes on running. */
    setEntries(entries: readonly Entry[]): void;
    refresh(): void;
}
