// Sends every HTTP request to one MCP server and its authorization server, with proxy, TLS, cookies and redirects.
import { setMaxListeners } from 'node:events';
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { PACKAGE } from '../../platform/package.js';
import { resolveNamed, unsafeUrlReason } from './address.js';
import { networkFault } from './classify.js';
import { Cookies } from './cookies.js';
import { exchange } from './exchange.js';
import { chooseRoute, hostDispatcher } from './route.js';
const MAX_REDIRECTS = 5;
const USUAL_HEADERS = { 'user-agent': `${PACKAGE.name}/${PACKAGE.version}`, accept: '*/*', 'accept-encoding': 'gzip' };
export class Network {
    cookies;
    /** The last DPoP nonce that each server has given. */
    dpopNonces = new Map();
    #target;
    /** By proxy URL. */
    #dispatchers = new Map();
    /** Ends the sockets that are still connecting, which a dispatcher does not own yet. */
    #sockets = new AbortController();
    constructor(target) {
        this.#target = target;
        this.cookies = new Cookies(new URL(target.url).origin, target.secrets);
    }
    /**
     * Follows safe redirects, and resolves for any other status. Rejects with a fault, or with the signal's reason.
     * @see https://www.rfc-editor.org/rfc/rfc9110#section-15.4
     */
    async fetch(url, request) {
        for (let hops = 0;; hops++) {
            const response = await this.#send(url, request);
            const location = response.headers.get('location');
            if (response.status < 300 || response.status > 308 || location === null)
                return response;
            response.discard();
            const next = resolveNamed(location, url);
            const keepsMethod = request.method === 'GET' || response.status >= 307;
            const allowed = next?.origin === url.origin || (request.public && !unsafeUrlReason(String(next), this.#target.url));
            if (!next || !allowed || !keepsMethod || hops === MAX_REDIRECTS) {
                const shown = this.#target.secrets.maskFault(next?.href ?? location);
                const message = `${url.host} redirects (HTTP ${response.status}) to ${next ? shown : `"${excerpt(shown, 80)}"`}, which is not followed`;
                throw new Fault('http-error', message, 'if you trust the new address, put it in url', {
                    status: response.status,
                });
            }
            url = next;
        }
    }
    async close() {
        const dispatchers = [...this.#dispatchers.values()];
        this.#dispatchers.clear();
        const sockets = this.#sockets;
        this.#sockets = new AbortController();
        await Promise.allSettled(dispatchers.map(async (dispatcher) => (await dispatcher).destroy()));
        sockets.abort();
    }
    async #send(url, { method, headers, body, signal, signer }) {
        const host = hostDispatcher();
        const route = chooseRoute(url, this.#target, host?.className, process.env);
        const proxy = typeof route === 'object' ? route : undefined;
        const dispatcher = route === 'host' ? host.dispatcher : await this.#dispatcher(proxy);
        const all = {
            ...USUAL_HEADERS,
            ...this.cookies.addTo(headers, url),
            ...(signer && (await signer.headersFor(method, url))),
        };
        const response = await exchange(dispatcher, url, { method, headers: all, body, signal }).catch((error) => {
            signal.throwIfAborted();
            throw networkFault(error, url, proxy);
        });
        signer?.onResponse(response.headers, url);
        await this.cookies.takeFrom(response.headers, url);
        return response;
    }
    #dispatcher(proxy) {
        const { signal } = this.#sockets;
        setMaxListeners(0, signal);
        const dispatcher = this.#dispatchers.get(proxy?.url) ??
            import('./dispatchers.js').then(({ createDispatcher }) => createDispatcher(this.#target, proxy, signal));
        this.#dispatchers.set(proxy?.url, dispatcher);
        return dispatcher;
    }
}
