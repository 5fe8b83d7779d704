/**
 * The authorization responses that a pasted text may stand for, the most likely first. The link that starts the
 * sign-in has none. A space may be where a terminal wrapped the address, or where the user's own words begin.
 */
export declare function pastedResponses(text: string): URLSearchParams[];
/** Where the sign-in at `link` ends, if that is on this machine. */
export declare function loopbackRedirect(link: string): URL | undefined;
/** Makes the request that the browser could not, to another program's listener. False if `text` does not belong to `link`. */
export declare function deliverPasted(link: string, text: string): Promise<boolean>;
