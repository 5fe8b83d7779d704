import type { Source } from '../../inventory/resolve.ts';
import type { Entry } from '../../inventory/sources/read-row.ts';
import type { Host } from '../../platform/host.ts';
import type { Origin } from '../../servers/snapshot.ts';
import { ToolHolder } from '../bridge/tool-holder.ts';
import { type Context } from '../context.ts';
import type { RowHandle } from '../server-registry.ts';
export declare class Row implements RowHandle {
    #private;
    readonly ctx: Context;
    readonly host: Host;
    readonly scope: object | undefined;
    readonly holder: ToolHolder;
    source: Source;
    constructor(ctx: Context, host: Host, origin: Origin, entries: readonly Entry[]);
    get signal(): AbortSignal;
    readonly afterBoot: () => Promise<void>;
    activate(): Promise<void>;
    dispose(): Promise<void>;
    /** A server whose entry is unchanged goes on running. */
    setEntries(entries: readonly Entry[]): void;
}
