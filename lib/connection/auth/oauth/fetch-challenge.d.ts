import { type Challenge } from '../challenge.ts';
import type { OAuthContext } from './provider.ts';
/** The challenge, if the answer is a 401. `key` is the setting that holds the limit `ms`. */
export declare function fetchChallenge({ target, network }: OAuthContext, key: string, ms: number, signal: AbortSignal): Promise<Challenge | undefined>;
