import type { Tool } from '../../catalog/catalog.ts';
import type { ServerSnapshot } from '../snapshot.ts';
export declare const MAX_NAMES_BYTES = 16000;
/**
 * A name that `mcp_call` takes, and that can only be read as one name. A server's name for a tool can be any text,
 * while the public name is always plain.
 */
export declare function shownName({ name, publicName }: Tool): string;
/** One line for each server that has tools on demand, by server. Past the limit, the largest give only a count. */
export declare function nameLines(servers: readonly ServerSnapshot[]): Map<string, string>;
