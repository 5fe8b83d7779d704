import type { Challenge } from '../challenge.ts';
import type { Grant } from '../store/grant.ts';
import { type Context } from './provider.ts';
/** The grant with new tokens, or without any if the provider has ended it. */
export declare function refresh(context: Context, grant: Grant, signal: AbortSignal): Promise<Grant>;
/** The client credentials grant (RFC 6749, section 4.4). */
export declare function grantToClient(context: Context, earlier: Grant | undefined, challenge: Challenge | undefined, signal: AbortSignal): Promise<Grant>;
/** Whether the provider confirmed that the tokens are revoked (RFC 7009). */
export declare function revoke(context: Context, grant: Grant, signal: AbortSignal): Promise<boolean>;
