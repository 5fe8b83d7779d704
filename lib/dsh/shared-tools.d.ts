import type { Server } from '../supervisor/server.ts';
import type { Directory } from './own-tool.ts';
import type { Context } from './services.ts';
export declare class SharedTools {
    #private;
    /** Tool names that another plugin has taken. */
    readonly conflicts: Set<string>;
    constructor(directory: Directory);
    /** `holder` is the context of one of the scope's rows, if it still has any. */
    update(holder: Context | undefined, servers: readonly Server[]): void;
}
