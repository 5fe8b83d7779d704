import { type Challenge } from '../challenge.ts';
import type { OAuthContext } from './provider.ts';
/** The challenge, if the answer is a 401. `key` is the setting that holds the limit `ms`. */
export declare function fetchChallenge({ target, network }: OAuthContext, key: string, ms: number, signal: AbortSignal): Promise<Challenge | undefined>;
/** The challenge that the server last gave. */
export declare class LastChallenge {
    #private;
    /** Set by the first 401, even one with no challenge in it. */
    value: Challenge | undefined;
    constructor(context: OAuthContext);
    /** If there was none yet, the server is asked without a token. */
    get(signal: AbortSignal): Promise<Challenge | undefined>;
}
