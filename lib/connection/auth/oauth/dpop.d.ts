import type { RequestSigner } from '../../net/network.ts';
import type { AuthServer, DpopKey } from '../store/grant.ts';
import type { OAuthContext } from './provider.ts';
export declare const PROOF_FIX: import("../../../language/text.ts").Text;
/** What the MCP server says of DPoP, in its challenge and its metadata. */
export interface DpopDemand {
    /** `offered`: it takes bearer tokens too. */
    readonly level: 'required' | 'offered' | 'none';
    /** Empty if it names none. */
    readonly algs: readonly string[];
}
export declare function createDpopKey({ target }: OAuthContext, server: AuthServer, algs?: readonly string[]): Promise<DpopKey>;
/** A key for a new grant, if the settings or the MCP server call for one. That the provider offers DPoP is not enough. */
export declare function chooseDpopKey(context: OAuthContext, server: AuthServer, { level, algs }: DpopDemand): Promise<DpopKey | undefined>;
/** Signs requests to the MCP server if `accessToken` is given, and otherwise to an authorization server. */
export declare function dpopSigner(context: OAuthContext, key: DpopKey, accessToken?: string): RequestSigner;
