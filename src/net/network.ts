// The one fetch of a server and its authorization server: proxy, TLS and redirects.

import { getProxyForUrl } from 'proxy-from-env'
import type { Dispatcher } from 'undici'
import type { HttpTarget } from '../config/target.ts'
import { Fault } from '../fault/fault.ts'
import { PACKAGE } from '../platform/package.ts'
import { ignore } from '../platform/time.ts'
import { isLoopback, objectionTo } from './address.ts'
import { networkFault } from './classify.ts'

const MAX_REDIRECTS = 5

const USER_AGENT = `${PACKAGE.name}/${PACKAGE.version}`

export interface Request {
  readonly method: string
  readonly headers: Record<string, string>
  readonly body?: string
  readonly signal: AbortSignal
  /** The request carries nothing secret, so it may follow a redirect to another origin. */
  readonly public?: boolean
}

export type Route = 'direct' | 'host' | { readonly proxy: string }

/** `hostDispatcher` is the class name of the process's global dispatcher, and `variable` the proxy variables' choice. */
export function chooseRoute(
  url: URL,
  { proxy, tls }: Pick<HttpTarget, 'proxy' | 'tls'>,
  hostDispatcher: string | undefined,
  variable: string,
): Route {
  if (proxy) return { proxy }
  if (proxy === false || isLoopback(url.hostname)) return 'direct'
  // The host's dispatcher cannot take our certificates. Node's own is a plain Agent, which ignores the variables;
  // dsh's proxy policy is an Agent too, but dsh writes that policy to the variables.
  const hostDecides = hostDispatcher !== undefined && (hostDispatcher !== 'Agent' || !variable)
  if (hostDecides && !tls.ca && !tls.cert) return 'host'
  return variable ? { proxy: variable } : 'direct'
}

function globalDispatcher(): Dispatcher | undefined {
  return (globalThis as Record<symbol, Dispatcher | undefined>)[Symbol.for('undici.globalDispatcher.1')]
}

/** Our own deadlines decide; undici's would end a quiet call or stream after 300 s. */
function withoutTimeouts(dispatcher: Dispatcher): Pick<Dispatcher, 'dispatch'> {
  return {
    dispatch: (options, handler) => dispatcher.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  }
}

export class Network {
  readonly #target: HttpTarget
  /** By proxy URL. */
  readonly #dispatchers = new Map<string | undefined, Promise<Dispatcher>>()

  constructor(target: HttpTarget) {
    this.#target = target
  }

  /** Resolves for any status but a redirect's. Rejects with a fault, or with the signal's reason. */
  async fetch(url: URL, request: Request): Promise<Response> {
    for (let hops = 0; ; hops++) {
      const response = await this.#send(url, request)
      const location = response.headers.get('location')
      if (response.status < 300 || response.status > 308 || location === null) return response
      await response.body?.cancel().catch(ignore)
      const next = URL.parse(location, url.href)
      const keepsMethod = request.method === 'GET' || response.status >= 307
      const allowed = next?.origin === url.origin || (request.public && !objectionTo(String(next), this.#target.url))
      if (!next || !allowed || !keepsMethod || hops === MAX_REDIRECTS) {
        const message = `${url.host} redirects (HTTP ${response.status}) to ${next?.href ?? 'nowhere'}, which is not followed`
        throw new Fault('http-error', message, 'if you trust the new address, put it in url', {
          status: response.status,
        })
      }
      url = next
    }
  }

  async close(): Promise<void> {
    const dispatchers = [...this.#dispatchers.values()]
    this.#dispatchers.clear()
    await Promise.allSettled(dispatchers.map(async dispatcher => (await dispatcher).destroy()))
  }

  async #send(url: URL, { method, headers, body, signal }: Request): Promise<Response> {
    const route = chooseRoute(url, this.#target, globalDispatcher()?.constructor.name, getProxyForUrl(url.href))
    const proxy = typeof route === 'object' ? route.proxy : undefined
    const dispatcher = withoutTimeouts(route === 'host' ? globalDispatcher()! : await this.#dispatcher(proxy))
    const init = {
      method,
      headers: { 'user-agent': USER_AGENT, ...headers },
      body,
      signal,
      dispatcher,
      redirect: 'manual',
    }
    try {
      return await fetch(url, init as unknown as RequestInit)
    } catch (error) {
      signal.throwIfAborted()
      throw networkFault(error, url, proxy)
    }
  }

  #dispatcher(proxy: string | undefined): Promise<Dispatcher> {
    const dispatcher =
      this.#dispatchers.get(proxy) ??
      import('./dispatchers.ts').then(({ createDispatcher }) => createDispatcher(this.#target.tls, proxy))
    this.#dispatchers.set(proxy, dispatcher)
    return dispatcher
  }
}
