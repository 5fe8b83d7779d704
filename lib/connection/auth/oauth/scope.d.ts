import type { OAuthTarget } from '../../../settings/target.ts';
import type { Grant } from '../store/grant.ts';
import type { Discovery } from './discovery.ts';
import type { OAuthErrorResponse } from './token-endpoint.ts';
/** @see https://openid.net/specs/openid-connect-core-1_0.html#OfflineAccess */
export declare const OFFLINE_ACCESS = "offline_access";
/** Values for the `scope` parameter: the one that we want, then those to try if the provider refuses it. */
export type ScopeChoices = readonly (string | undefined)[];
export declare function joinScopes(...scopes: (string | undefined)[]): string | undefined;
export declare function withoutScopes(scope: string | undefined, ...unwanted: (string | undefined)[]): string | undefined;
export declare function coversScope(scope: string | undefined, needed: string | undefined): boolean;
/** Whether this provider has already refused `offline_access` to this client. */
export declare function refusedOfflineAccess(settings: OAuthTarget, { server }: Discovery, earlier: Grant | undefined): boolean;
/**
 * Every choice has the configured scopes (else the challenge's, else the resource's), and those of a step-up challenge.
 * We add `offline_access` and the scopes of the earlier sign-in, so later choices do without them.
 */
export declare function chooseScopes(settings: OAuthTarget, discovery: Discovery, challenged: string | undefined, earlier: Grant | undefined): ScopeChoices;
/** The choices that are still worth trying after the first of them met this error. */
export declare function remainingScopes([tried, ...rest]: ScopeChoices, { error, summary }: OAuthErrorResponse): ScopeChoices;
/**
 * Values for the `scope` parameter of a refresh. Entra ID needs it, and Salesforce refuses it.
 * It also narrows the grant, and Keycloak leaves some granted scopes out of its reply. So it comes first only if the
 * reply listed all that was asked for.
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-6
 */
export declare function refreshScopes({ tokens, requestedScope }: Grant): ScopeChoices;
