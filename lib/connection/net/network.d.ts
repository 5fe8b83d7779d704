import type { HttpTarget } from '../../settings/target.ts';
import { Cookies } from './cookies.ts';
export interface HttpRequest {
    readonly method: string;
    /** Names are in lower case. */
    readonly headers: Record<string, string>;
    readonly body?: string;
    readonly signal: AbortSignal;
    /** The request carries nothing secret, so it may follow a redirect to another origin. */
    readonly public?: boolean;
}
export declare class Network {
    #private;
    readonly cookies: Cookies;
    constructor(target: HttpTarget);
    /**
     * Follows safe redirects, and resolves for any other status. Rejects with a fault, or with the signal's reason.
     * @see https://www.rfc-editor.org/rfc/rfc9110#section-15.4
     */
    fetch(url: URL, request: HttpRequest): Promise<Response>;
    close(): Promise<void>;
}
