// Dispatchers for Node's own fetch, made of undici's parts. Its root module is never imported: that changes the process.
import { createSecureContext, getCACertificates, type SecureContext } from 'node:tls'
import type { Dispatcher } from 'undici'
import Agent from 'undici/lib/dispatcher/agent.js'
import Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js'
import { proxyCredentials, type ProxyServer } from '../config/proxy.ts'
import type { HttpTarget } from '../config/target.ts'
import { codeOf, Fault } from '../fault/fault.ts'
import type { SocketOptions } from './socks.ts'

function tlsOptions({ ca, cert, key }: HttpTarget['tls']): { secureContext?: SecureContext } {
  if (!ca && !cert) return {}
  try {
    return { secureContext: createSecureContext({ cert, key, ca: ca && [...getCACertificates(), ca] }) }
  } catch (error) {
    const fix = 'check that tls.keyFile is the unencrypted key of tls.certFile'
    throw new Fault('invalid-config', `the TLS files cannot be used (${codeOf(error)})`, fix)
  }
}

async function httpProxyAgent(
  proxy: ProxyServer,
  toProxy: SocketOptions,
  toServer: SocketOptions,
): Promise<Dispatcher> {
  const [{ default: ProxyAgent }, { default: Pool }, { default: connect }] = await Promise.all([
    import('undici/lib/dispatcher/proxy-agent.js'),
    import('undici/lib/dispatcher/pool.js'),
    import('undici/lib/api/api-connect.js'),
  ])
  const { username, password } = proxyCredentials(proxy)
  return new ProxyAgent({
    uri: new URL(proxy.url).origin,
    token: username || password ? `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` : undefined,
    proxyTls: toProxy,
    requestTls: toServer,
    // A tunnel needs `connect`, which only the root module gives to every dispatcher.
    clientFactory: (origin, options) =>
      Object.assign(new Pool(origin, { ...options, headersTimeout: toProxy.timeout }), { connect }),
  })
}

/** `signal` ends every socket that the dispatcher opens. */
export async function createDispatcher(
  { tls, connectTimeoutMs }: HttpTarget,
  proxy: ProxyServer | undefined,
  signal: AbortSignal,
): Promise<Dispatcher> {
  const limits = { timeout: connectTimeoutMs, signal }
  const toServer = { ...limits, ...tlsOptions(tls) }
  if (!proxy) return new Wrapper(new Agent({ connect: toServer }))
  if (proxy.url.startsWith('socks')) {
    const { socksConnector } = await import('./socks.ts')
    return new Wrapper(new Agent({ connect: socksConnector(proxy, limits, toServer) }))
  }
  return new Wrapper(await httpProxyAgent(proxy, { ...limits, ...tlsOptions({ ca: tls.ca }) }, toServer))
}
