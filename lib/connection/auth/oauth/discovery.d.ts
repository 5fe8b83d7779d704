import { type JsonObject } from '../../../platform/json/json.ts';
import type { Challenge } from '../challenge.ts';
import type { AuthServer } from '../store/grant.ts';
import type { DpopDemand } from './dpop.ts';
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
    /** The server has answered a request with a 401. */
    readonly challenged: boolean;
    readonly dpop: DpopDemand;
}
export interface DiscoveryHints {
    /** The authorization server of the saved sign-in. It is preferred as long as the resource lists it. */
    readonly previous?: AuthServer;
    readonly device?: boolean;
}
/** The resource metadata at `url`, as it is now. Undefined if it cannot be read. */
export declare function readResourceMetadata(context: OAuthContext, url: string, signal: AbortSignal): Promise<JsonObject | undefined>;
/** @see https://www.rfc-editor.org/rfc/rfc9728#section-2 */
export declare function dpopDemand(challenge: Challenge | undefined, resourceMetadata: JsonObject): DpopDemand;
export declare function discover(context: OAuthContext, challenge: Challenge | undefined, signal: AbortSignal, hints?: DiscoveryHints): Promise<Discovery>;
