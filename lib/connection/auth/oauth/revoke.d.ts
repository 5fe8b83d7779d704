import type { AuthServer, Grant, Revocable } from '../store/grant.ts';
import type { Registered } from '../store/unused-client.ts';
import { type OAuthContext } from './provider.ts';
/** Whether the provider confirmed that the tokens are revoked. */
export declare function revoke(context: OAuthContext, grant: Revocable, signal: AbortSignal): Promise<boolean>;
/** Whether the provider confirmed it for the grant, and for all that it replaced. */
export declare function revokeAll(context: OAuthContext, grant: Grant, signal: AbortSignal): Promise<boolean>;
/** The sign-ins that would stay valid at their provider if a new one only took the place of `earlier`. */
export declare function stillValid(earlier: Grant | undefined): Revocable[];
/**
 * An authorization server on the MCP server's own origin is often a proxy, such as FastMCP's. All its clients are then
 * one client to the provider behind it.
 */
export declare function keepsClientsApart({ target }: OAuthContext, server: AuthServer): boolean;
/** Many providers keep one grant for each user and client, and end all of its tokens when one is revoked. */
export declare function mayShareGrant(context: OAuthContext, a: Registered, b: Registered): boolean;
