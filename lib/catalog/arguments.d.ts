import { type JsonObject } from '../platform/json.ts';
import type { Tool } from './catalog.ts';
/** The connection that the arguments will go over. */
interface Destination {
    readonly mirrorsHeaders: boolean;
}
/** The arguments with their types restored, and each alias replaced by the server's own name. Throws for a number that cannot be sent exactly. */
export declare function restoreArguments({ inputSchema, aliases }: Pick<Tool, 'inputSchema' | 'aliases'>, args: JsonObject, destination?: Destination): JsonObject;
export {};
