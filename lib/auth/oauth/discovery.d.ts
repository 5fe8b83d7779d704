import { type JsonObject } from '../../platform/json.ts';
import type { Challenge } from '../challenge.ts';
import type { AuthServer } from '../store/grant.ts';
import { type Context } from './provider.ts';
export interface Discovery {
    readonly server: AuthServer;
    /** The authorization server's metadata as it came. */
    readonly metadata: JsonObject;
    /** The value of the `resource` parameter (RFC 8707). */
    readonly resource: string | undefined;
    readonly resourceScopes: readonly string[];
    /** Nothing was published, so the server may well not use OAuth at all. */
    readonly guessed: boolean;
}
/** The authorization servers that the resource lists at `url` now, if that can be read. */
export declare function listedServers(context: Context, url: string, signal: AbortSignal): Promise<string[]>;
export declare function discover(context: Context, challenge: Challenge | undefined, signal: AbortSignal): Promise<Discovery>;
