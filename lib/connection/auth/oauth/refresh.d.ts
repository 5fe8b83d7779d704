import type { Challenge } from '../challenge.ts';
import type { Grant } from '../store/grant.ts';
import { type OAuthContext } from './provider.ts';
/** The grant with new tokens, or without any if the provider has ended it. */
export declare function refresh(context: OAuthContext, grant: Grant, challenge: Challenge | undefined, signal: AbortSignal): Promise<Grant>;
