// Connections through a SOCKS proxy. undici's own support is experimental: it prints a warning, drops a user name
// that has no password, and does not notice a proxy that hangs up.
import type { Socket } from 'node:net'
import type { SecureContext } from 'node:tls'
import { promisify } from 'node:util'
import { SocksClient } from 'socks'
import buildConnector from 'undici/lib/core/connect.js'
import { proxyCredentials, type ProxyServer } from '../../settings/proxy.ts'
import { withoutBrackets } from './address.ts'
import { proxyFault, reasonOf } from './classify.ts'
import { endedBy } from './connector.ts'

export interface SocketOptions {
  /** For connecting, in milliseconds. */
  readonly timeout: number
  readonly secureContext?: SecureContext
}

const DEFAULT_PORT = '1080'

/**
 * The proxy always resolves the server's name, under `socks5` too: where a proxy is needed, local DNS often fails.
 * @see https://www.rfc-editor.org/rfc/rfc1928
 */
export function socksConnector(
  proxy: ProxyServer,
  toProxy: SocketOptions,
  toServer: SocketOptions,
  signal: AbortSignal,
): buildConnector.connector {
  const address = new URL(proxy.url)
  const [host, port] = [withoutBrackets(address.hostname), address.port || DEFAULT_PORT]
  const type = address.protocol.startsWith('socks4') ? 4 : 5
  const { username, password } = proxyCredentials(proxy)
  const connectToProxy = promisify(endedBy(signal, buildConnector(toProxy)))
  const startTls = endedBy(signal, buildConnector(toServer))

  async function openTunnel(server: buildConnector.Options): Promise<Socket> {
    const { socket } = await SocksClient.createConnection({
      command: 'connect',
      existing_socket: (await connectToProxy({ protocol: 'http:', hostname: host, port }))!,
      proxy: { type, host, port: Number(port), userId: username, password },
      destination: { host: server.hostname, port: Number(server.port || (server.protocol === 'https:' ? 443 : 80)) },
      timeout: toProxy.timeout,
    })
    return socket
  }

  return (server, done) => {
    openTunnel(server)
      .then(socket =>
        server.protocol === 'https:' ? startTls({ ...server, httpSocket: socket }, done) : done(null, socket),
      )
      .catch((error: unknown) => done(proxyFault(proxy, server.host ?? server.hostname, reasonOf(error)), null))
  }
}
