import type { Server } from '../../servers/server.ts';
import type { Context } from '../context.ts';
import type { ServerRegistry } from '../server-registry.ts';
export declare class SharedTools {
    #private;
    /** `isDenied` is for an agent's own scope, in which dsh does not apply the agent's restrictions. */
    constructor(registry: ServerRegistry, isDenied?: (name: string) => boolean);
    /** `holder` is the context of one of the scope's rows, if it still has any. */
    update(holder: Context | undefined, servers: readonly Server[]): void;
}
