import { Fault } from '../../../fault/fault.ts';
import { type Text } from '../../../language/text.ts';
import type { Challenge } from '../challenge.ts';
import type { Grant } from '../store/grant.ts';
import type { TokenClient } from './client-auth.ts';
import { type Discovery } from './discovery.ts';
import type { OAuthContext } from './provider.ts';
import { type ScopeChoices } from './scope.ts';
import { type FormParams, type IssuedTokens, type OAuthErrorResponse } from './token-endpoint.ts';
export declare const JWT_BEARER = "urn:ietf:params:oauth:grant-type:jwt-bearer";
/** What each of these grants begins with. */
export interface DirectRequest {
    readonly context: OAuthContext;
    /** The grant whose tokens are to be replaced. */
    readonly earlier: Grant | undefined;
    readonly challenge: Challenge | undefined;
    readonly signal: AbortSignal;
}
export type IssuedGrant = Grant & IssuedTokens;
export interface DirectPlan {
    readonly discovery: Discovery;
    readonly tokenClient: TokenClient;
    readonly scopes: ScopeChoices;
}
export declare function planGrant({ context, earlier, challenge, signal }: DirectRequest): Promise<DirectPlan>;
/** Tries the choices of scope in turn. Gives the last error if the provider refuses them all. */
export declare function requestGrant({ context, signal }: Pick<DirectRequest, 'context' | 'signal'>, { tokenClient, scopes }: Omit<DirectPlan, 'discovery'>, params: FormParams): Promise<IssuedGrant | OAuthErrorResponse>;
/** `what` was refused. `fix` is for an error that points to no setting. */
export declare function grantRefused(context: OAuthContext, what: Text, refusal: OAuthErrorResponse, fix: Text): Fault;
export declare function clientCredentialsGrant(request: DirectRequest): Promise<Grant>;
