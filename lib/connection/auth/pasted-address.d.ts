/** The authorization response in a pasted address, if it has one. The link that starts the sign-in has none. */
export declare function pastedResponse(text: string): URLSearchParams | undefined;
/** Where the sign-in at `link` ends, if that is on this machine. */
export declare function loopbackRedirect(link: string): URL | undefined;
/** Makes the request that the browser could not, to another program's listener. False if `text` does not belong to `link`. */
export declare function deliverPasted(link: string, text: string): Promise<boolean>;
