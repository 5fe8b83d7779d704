import { classifyName, isReadableName, MIN_TOKEN_LENGTH } from '../../fault/recognize.js';
/** @see https://www.rfc-editor.org/rfc/rfc6265#section-6.1 */
const MAX_COOKIES = 50;
const MAX_COOKIE_LENGTH = 4096;
/**
 * Kept in memory only. No other origin can set or receive them, whatever their `Domain` says.
 * @see https://www.rfc-editor.org/rfc/rfc6265#section-5
 */
export class Cookies {
    #origin;
    #secrets;
    #jar;
    constructor(origin, secrets) {
        this.#origin = origin;
        this.#secrets = secrets;
    }
    /** These request headers, with the cookies for `url`. A cookie that the user configured wins its name. */
    addTo(headers, url) {
        if (!this.#jar || url.origin !== this.#origin)
            return headers;
        const configured = (headers.cookie ?? '').split(';').flatMap(pair => pair.trim() || []);
        const received = this.#jar
            .getCookiesSync(url.href, { sort: true })
            .filter(({ key }) => !configured.some(pair => pair.startsWith(`${key}=`)))
            .map(cookie => cookie.cookieString());
        return received.length === 0 ? headers : { ...headers, cookie: [...configured, ...received].join('; ') };
    }
    /** Keeps the cookies that a response from `url` sets. Past the limit, the least recently used go. */
    async takeFrom(headers, url) {
        const lines = headers.getSetCookie().filter(line => line.length <= MAX_COOKIE_LENGTH);
        if (lines.length === 0 || url.origin !== this.#origin)
            return;
        const { CookieJar } = await import('tough-cookie');
        const jar = (this.#jar ??= new CookieJar(undefined, { rejectPublicSuffixes: false }));
        for (const line of lines.slice(-MAX_COOKIES)) {
            const cookie = jar.setCookieSync(line, url.href, { ignoreError: true });
            // The library counts Max-Age from the last use, and the RFC counts it from now.
            const expires = cookie?.expiryDate();
            if (cookie && expires)
                Object.assign(cookie, { expires, maxAge: null });
        }
        const cookies = await jar.store.getAllCookies();
        cookies.sort((a, b) => Number(a.lastAccessed) - Number(b.lastAccessed));
        for (const { domain, path, key } of cookies.splice(0, cookies.length - MAX_COOKIES)) {
            await jar.store.removeCookie(domain, path, key);
        }
        // A value alone may be ordinary data, unless the cookie is a private one. Gateways make every cookie HttpOnly.
        const secrets = cookies
            .flatMap(({ key, value, httpOnly }) => (httpOnly && !isReadableName(value)) || classifyName(key).mentionsSecret || /sess|sid$/i.test(key)
            ? [`${key}=${value}`, value]
            : [`${key}=${value}`])
            .filter(secret => secret.length >= MIN_TOKEN_LENGTH);
        this.#secrets.register('cookies', ...secrets);
    }
    /** For a change of account, since a cookie can stand for a login. */
    clear() {
        this.#jar = undefined;
    }
}
