import type { Context } from './context.ts';
import { OffSwitch } from './rows/off-switch.ts';
import { type RowHandle, ServerRegistry } from './server-registry.ts';
export declare class SharedPlugin {
    #private;
    readonly registry: ServerRegistry;
    readonly offSwitch: OffSwitch;
    private constructor();
    static of(ctx: Context): SharedPlugin;
    /** Resolves as `reading` does. Until then, servers.json starts nothing, since this row may win one of its names. */
    whileReading<T>(reading: Promise<T>): Promise<T>;
    /** Resolves as `reading` does, once the rows that are loading have joined. */
    afterOtherRows<T>(reading: Promise<T>): Promise<T>;
    /** Adds the row, or takes its new entries. */
    join(row: RowHandle): Promise<unknown>;
    leave(row: RowHandle): Promise<unknown>;
    /** A headless run works in the folder that it starts in. So that folder's servers start with dsh, and one row checks them all. */
    prepareHeadlessRun({ ctx, host, signal }: RowHandle): Promise<void>;
    updateTools(scope: object | undefined): void;
}
