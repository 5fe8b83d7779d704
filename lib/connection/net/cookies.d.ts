import type { Secrets } from '../../settings/secrets/secrets.ts';
/**
 * Kept in memory only. No other origin can set or receive them, whatever their `Domain` says.
 * @see https://www.rfc-editor.org/rfc/rfc6265#section-5
 */
export declare class Cookies {
    #private;
    constructor(origin: string, secrets: Secrets);
    /** These request headers, with the cookies for `url`. A cookie that the user configured wins its name. */
    addTo(headers: Record<string, string>, url: URL): Record<string, string>;
    /** Keeps the cookies that a response from `url` sets. Past the limit, the least recently used go. */
    takeFrom(headers: Headers, url: URL): Promise<void>;
    /** For a change of account, since a cookie can stand for a login. */
    clear(): void;
}
