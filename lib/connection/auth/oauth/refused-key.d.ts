import { Fault } from '../../../fault/fault.ts';
import type { AuthFailure } from '../authorizer.ts';
import type { OAuthContext } from './provider.ts';
/** For a server that has no sign-in. */
export declare function refusedKeyFault(context: OAuthContext, failure: AuthFailure, signal: AbortSignal): Promise<Fault | undefined>;
