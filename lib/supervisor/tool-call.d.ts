import type { CatalogStore } from '../catalog/catalog-store.ts';
import { type ToolValue } from '../catalog/results/result.ts';
import type { JsonObject } from '../platform/json.ts';
import type { CallOptions, Instance } from './instance.ts';
interface ToolServer {
    readonly name: string;
    readonly home: string;
    readonly catalog: CatalogStore;
    readonly instance: Instance;
}
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#calling-tools */
export declare function runToolCall(server: ToolServer, name: string, args: JsonObject, options: CallOptions): Promise<ToolValue>;
export {};
