import { type JsonObject } from '../platform/json/json.ts';
import type { Tool } from '../catalog/catalog.ts';
interface RestoreOptions {
    /** As the connection that the arguments will go over has it. */
    readonly mirrorsHeaders?: boolean;
    /** Takes what the result of a read-only tool must say of arguments that the tool does not have. */
    readonly onNote?: (note: string) => void;
}
/**
 * The arguments as the server gets them: with their names and types restored, and each alias replaced by the server's
 * own name. Throws for a number that cannot be sent exactly, and for an unknown name if the tool may write.
 */
export declare function restoreArguments(tool: Pick<Tool, 'inputSchema' | 'listedSchema' | 'aliases' | 'readOnly'>, args: JsonObject, { mirrorsHeaders, onNote }?: RestoreOptions): JsonObject;
export {};
