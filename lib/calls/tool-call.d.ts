import { type Catalog, type ExposedTools } from '../catalog/catalog.ts';
import { type ToolValue } from './results/result.ts';
import { type Fault } from '../fault/fault.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { ServerLog } from '../connection/log/server-log.ts';
import type { Call } from './call.ts';
import type { Caller } from './caller.ts';
interface ToolServer {
    readonly name: string;
    readonly home: string;
    readonly log: ServerLog;
    listing(): {
        readonly catalog?: Catalog;
        readonly exposed: ExposedTools;
    };
    run(call: Call): Promise<JsonObject>;
    /** Present while a link that the server has printed waits for the user. */
    ownSignIn(): Fault | undefined;
    /** False if that is no option. */
    useLegacyRevision(): Promise<boolean>;
}
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#calling-tools */
export declare function runToolCall(name: string, args: JsonObject, caller: Caller, server: ToolServer): Promise<ToolValue>;
export {};
