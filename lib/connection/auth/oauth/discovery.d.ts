import { type JsonObject } from '../../../platform/json/json.ts';
import type { Challenge } from '../challenge.ts';
import type { AuthServer } from '../store/grant.ts';
import { type OAuthContext } from './provider.ts';
export interface Discovery {
    readonly server: AuthServer;
    /** The authorization server's metadata, as it was received. */
    readonly metadata: JsonObject;
    /** The value of the `resource` parameter. */
    readonly resource: string | undefined;
    readonly resourceScopes: readonly string[];
    /** No metadata was published, so the server may not use OAuth at all. */
    readonly guessed: boolean;
}
export interface DiscoveryHints {
    /** The authorization server of the saved sign-in. It is preferred as long as the resource lists it. */
    readonly previous?: AuthServer;
    readonly device?: boolean;
}
/** The authorization servers that the resource metadata at `url` lists now. Empty if it cannot be read. */
export declare function listedServers(context: OAuthContext, url: string, signal: AbortSignal): Promise<string[]>;
export declare function discover(context: OAuthContext, challenge: Challenge | undefined, signal: AbortSignal, hints?: DiscoveryHints): Promise<Discovery>;
