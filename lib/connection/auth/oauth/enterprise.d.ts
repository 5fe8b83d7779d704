import type { Grant } from '../store/grant.ts';
import { type DirectPlan, type DirectRequest, type IssuedGrant } from './direct-grant.ts';
import type { TokenSource } from './token-source.ts';
/** The ID-JAG, as the access token of a grant. */
export declare function requestIdJag(identity: TokenSource, plan: DirectPlan, signal: AbortSignal): Promise<IssuedGrant>;
export declare function enterpriseGrant(request: DirectRequest, identity: TokenSource): Promise<Grant>;
