import type { HttpTarget } from '../../settings/target.ts';
import { Cookies } from './cookies.ts';
import { type HttpResponse, type PlainRequest } from './exchange.ts';
/** For a header that names the address and can be used only once, so that each redirect needs a new one. */
export interface RequestSigner {
    headersFor(method: string, url: URL): Promise<Record<string, string>>;
    onResponse(headers: Headers, url: URL): void;
}
export interface HttpRequest extends PlainRequest {
    readonly signer?: RequestSigner;
    /** The request carries nothing secret, so it may follow a redirect to another origin. */
    readonly public?: boolean;
}
export declare class Network {
    #private;
    readonly cookies: Cookies;
    /** The last DPoP nonce that each server has given. */
    readonly dpopNonces: Map<string, string>;
    constructor(target: HttpTarget);
    /**
     * Follows safe redirects, and resolves for any other status. Rejects with a fault, or with the signal's reason.
     * @see https://www.rfc-editor.org/rfc/rfc9110#section-15.4
     */
    fetch(url: URL, request: HttpRequest): Promise<HttpResponse>;
    close(): Promise<void>;
}
