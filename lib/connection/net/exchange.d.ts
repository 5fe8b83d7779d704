import type { Dispatcher } from 'undici';
export interface HttpResponse {
    readonly url: URL;
    readonly status: number;
    readonly ok: boolean;
    readonly headers: Headers;
    /** Decompressed. Leaving the loop over it ends the request. */
    readonly body: AsyncIterable<Buffer>;
    /** For a body that will not be read. */
    discard(): void;
}
export interface PlainRequest {
    readonly method: string;
    /** Names are in lower case. */
    readonly headers: Record<string, string>;
    readonly body?: string;
    readonly signal: AbortSignal;
}
/** Its handler has the older form, which is the one that the host's dispatcher takes on every version of Node. */
export declare function exchange(dispatcher: Dispatcher, url: URL, request: PlainRequest): Promise<HttpResponse>;
