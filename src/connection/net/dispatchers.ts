// Dispatchers, built from undici's inner modules. Importing its root module would install a
// global dispatcher for the whole process.
import { isIP } from 'node:net'
import { createSecureContext, getCACertificates, type SecureContext } from 'node:tls'
import type { Dispatcher } from 'undici'
import buildConnector from 'undici/lib/core/connect.js'
import Agent from 'undici/lib/dispatcher/agent.js'
import Wrapper from 'undici/lib/dispatcher/dispatcher1-wrapper.js'
import { t } from '../../language/text.ts'
import { proxyCredentials, type ProxyServer } from '../../settings/proxy.ts'
import type { HttpTarget } from '../../settings/target.ts'
import { codeOf, Fault } from '../../fault/fault.ts'
import { withoutBrackets } from './address.ts'
import { endedBy } from './connector.ts'
import type { SocketOptions } from './socks.ts'

function tlsOptions({ ca, cert, key }: HttpTarget['tls']): { secureContext?: SecureContext } {
  if (!ca && !cert) return {}
  try {
    return { secureContext: createSecureContext({ cert, key, ca: ca && [...getCACertificates(), ca] }) }
  } catch (error) {
    const fix = t`check that tls.keyFile is the unencrypted key of tls.certFile`
    throw new Fault('invalid-config', t`the TLS files cannot be used (${codeOf(error)})`, fix)
  }
}

/**
 * undici gives an https proxy's host as the TLS server name even where it is an IP address, which Node 26 refuses.
 * @see https://www.rfc-editor.org/rfc/rfc6066#section-3
 */
function withoutAddressAsServerName(connect: buildConnector.connector): buildConnector.connector {
  return (to, done) => connect(isIP(withoutBrackets(to.servername ?? '')) ? { ...to, servername: undefined } : to, done)
}

async function httpProxyAgent(
  proxy: ProxyServer,
  toProxy: SocketOptions,
  toServer: SocketOptions,
  signal: AbortSignal,
): Promise<Dispatcher> {
  const [{ default: ProxyAgent }, { default: Pool }, { default: connect }] = await Promise.all([
    import('undici/lib/dispatcher/proxy-agent.js'),
    import('undici/lib/dispatcher/pool.js'),
    import('undici/lib/api/api-connect.js'),
  ])
  const { username, password } = proxyCredentials(proxy)
  const poolOptions = (options: object): { connect: buildConnector.connector } => {
    const given = options as { connect: buildConnector.connector }
    return { ...given, connect: endedBy(signal, withoutAddressAsServerName(given.connect)) }
  }
  return new ProxyAgent({
    factory: (origin, options) => new Pool(origin, poolOptions(options)),
    uri: new URL(proxy.url).origin,
    token: username || password ? `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` : undefined,
    proxyTls: toProxy,
    requestTls: toServer,
    // A tunnel needs `connect`, which only the root module gives to every dispatcher.
    clientFactory: (origin, options) =>
      Object.assign(new Pool(origin, { ...poolOptions(options), headersTimeout: toProxy.timeout }), {
        connect,
      }),
  })
}

/** `signal` ends every socket that the dispatcher opens. */
export async function createDispatcher(
  { tls, connectTimeoutMs }: HttpTarget,
  proxy: ProxyServer | undefined,
  signal: AbortSignal,
): Promise<Dispatcher> {
  const limits = { timeout: connectTimeoutMs }
  const toServer = { ...limits, ...tlsOptions(tls) }
  if (!proxy) return new Wrapper(new Agent({ connect: endedBy(signal, buildConnector(toServer)) }))
  if (proxy.url.startsWith('socks')) {
    const { socksConnector } = await import('./socks.ts')
    return new Wrapper(new Agent({ connect: socksConnector(proxy, limits, toServer, signal) }))
  }
  return new Wrapper(await httpProxyAgent(proxy, { ...limits, ...tlsOptions({ ca: tls.ca }) }, toServer, signal))
}
