import type { Challenge } from '../challenge.ts';
import type { Grant } from '../store/grant.ts';
import type { OAuthContext } from './provider.ts';
export declare function clientCredentialsGrant(context: OAuthContext, earlier: Grant | undefined, challenge: Challenge | undefined, signal: AbortSignal): Promise<Grant>;
