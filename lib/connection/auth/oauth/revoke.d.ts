import type { Grant } from '../store/grant.ts';
import type { OAuthContext } from './provider.ts';
/** Whether the provider confirmed that the tokens are revoked. */
export declare function revoke(context: OAuthContext, grant: Grant, signal: AbortSignal): Promise<boolean>;
