import type { AuthServer, Grant } from '../store/grant.ts';
import { type DirectRequest } from './direct-grant.ts';
import type { OAuthContext } from './provider.ts';
export interface Assertion {
    readonly token: string;
    /** The file or the variable that held it. */
    readonly source: string;
    readonly subject: string | undefined;
    readonly audiences: readonly string[];
    readonly hasExpired: boolean;
}
/** It is read at each use, since a platform replaces it before it expires. */
export declare function readAssertion({ target, host }: OAuthContext): Promise<Assertion>;
/**
 * Unless the user has named the authorization server, the MCP server does. It could then have a token sent to it that
 * opens another service, such as the API of the cluster. So a token that names only other web addresses is not sent.
 */
export declare function assertAudience({ target }: OAuthContext, server: AuthServer, { source, audiences }: Assertion): void;
export declare function workloadGrant(request: DirectRequest, assertion: Assertion): Promise<Grant>;
