import { type RowHandle, ServerRegistry } from './server-registry.ts';
import { type Context } from './context.ts';
export declare class SharedPlugin {
    #private;
    readonly registry: ServerRegistry;
    private constructor();
    static of(ctx: Context): SharedPlugin;
    /** True while dsh starts. No row is being replaced yet, so a name conflict is a real one. */
    get booting(): boolean;
    join(row: RowHandle): Promise<unknown>;
    leave(row: RowHandle): Promise<unknown>;
    namesFreed(scope: object | undefined): void;
    updateTools(scope: object | undefined): void;
}
