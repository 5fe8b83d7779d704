// Sends every HTTP request to one MCP server and its authorization server, with proxy, TLS, cookies and redirects.
import { setMaxListeners } from 'node:events'
import type { Dispatcher } from 'undici'
import { t } from '../../language/text.ts'
import type { ProxyServer } from '../../settings/proxy.ts'
import type { HttpTarget } from '../../settings/target.ts'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { PACKAGE } from '../../platform/package.ts'
import { resolveNamed, unsafeUrlReason } from './address.ts'
import { networkFault } from './classify.ts'
import { Cookies } from './cookies.ts'
import { exchange, type HttpResponse, type PlainRequest } from './exchange.ts'
import { chooseRoute, hostDispatcher } from './route.ts'

const MAX_REDIRECTS = 5

const USUAL_HEADERS = { 'user-agent': `${PACKAGE.name}/${PACKAGE.version}`, accept: '*/*', 'accept-encoding': 'gzip' }

/** For a header that names the address and can be used only once, so that each redirect needs a new one. */
export interface RequestSigner {
  headersFor(method: string, url: URL): Promise<Record<string, string>>
  onResponse(headers: Headers, url: URL): void
}

export interface HttpRequest extends PlainRequest {
  readonly signer?: RequestSigner
  /** The request carries nothing secret, so it may follow a redirect to another origin. */
  readonly public?: boolean
}

export class Network {
  readonly cookies: Cookies
  /** The last DPoP nonce that each server has given. */
  readonly dpopNonces = new Map<string, string>()
  readonly #target: HttpTarget
  /** By proxy URL. */
  readonly #dispatchers = new Map<string | undefined, Promise<Dispatcher>>()
  /** Ends the sockets that are still connecting, which a dispatcher does not own yet. */
  #sockets = new AbortController()

  constructor(target: HttpTarget) {
    this.#target = target
    this.cookies = new Cookies(new URL(target.url).origin, target.secrets)
  }

  /**
   * Follows safe redirects, and resolves for any other status. Rejects with a fault, or with the signal's reason.
   * @see https://www.rfc-editor.org/rfc/rfc9110#section-15.4
   */
  async fetch(url: URL, request: HttpRequest): Promise<HttpResponse> {
    for (let hops = 0; ; hops++) {
      const response = await this.#send(url, request)
      const location = response.headers.get('location')
      if (response.status < 300 || response.status > 308 || location === null) return response
      response.discard()
      const next = resolveNamed(location, url)
      const keepsMethod = request.method === 'GET' || response.status >= 307
      const allowed =
        next?.origin === url.origin || (request.public && !unsafeUrlReason(String(next), this.#target.url))
      if (!next || !allowed || !keepsMethod || hops === MAX_REDIRECTS) {
        const shown = this.#target.secrets.maskFault(next?.href ?? location)
        const message = t`${url.host} redirects (HTTP ${response.status}) to ${next ? shown : `"${excerpt(shown, 80)}"`}, which is not followed`
        throw new Fault('http-error', message, t`if you trust the new address, put it in url`, {
          status: response.status,
        })
      }
      url = next
    }
  }

  async close(): Promise<void> {
    const dispatchers = [...this.#dispatchers.values()]
    this.#dispatchers.clear()
    const sockets = this.#sockets
    this.#sockets = new AbortController()
    await Promise.allSettled(dispatchers.map(async dispatcher => (await dispatcher).destroy()))
    sockets.abort()
  }

  async #send(url: URL, { method, headers, body, signal, signer }: HttpRequest): Promise<HttpResponse> {
    const host = hostDispatcher()
    const route = chooseRoute(url, this.#target, host?.className, process.env)
    const proxy = typeof route === 'object' ? route : undefined
    const dispatcher = route === 'host' ? host!.dispatcher : await this.#dispatcher(proxy)
    const all = {
      ...USUAL_HEADERS,
      ...this.cookies.addTo(headers, url),
      ...(signer && (await signer.headersFor(method, url))),
    }
    const response = await exchange(dispatcher, url, { method, headers: all, body, signal }).catch((error: unknown) => {
      signal.throwIfAborted()
      throw networkFault(error, url, proxy)
    })
    signer?.onResponse(response.headers, url)
    await this.cookies.takeFrom(response.headers, url)
    return response
  }

  #dispatcher(proxy: ProxyServer | undefined): Promise<Dispatcher> {
    const { signal } = this.#sockets
    setMaxListeners(0, signal)
    const dispatcher =
      this.#dispatchers.get(proxy?.url) ??
      import('./dispatchers.ts').then(({ createDispatcher }) => createDispatcher(this.#target, proxy, signal))
    this.#dispatchers.set(proxy?.url, dispatcher)
    return dispatcher
  }
}
