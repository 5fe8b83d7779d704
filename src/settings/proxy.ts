// The address of a proxy, as a setting or a variable gives it.
import { unescape } from 'node:querystring'
import { Fault } from '../fault/fault.ts'
import { excerpt } from '../fault/redact.ts'
import { t } from '../language/text.ts'

export interface ProxyServer {
  /** May hold a user name and password. */
  readonly url: string
  /** The setting or the variable that names it. */
  readonly source: string
}

const PROXY_SCHEMES = ['http:', 'https:', 'socks:', 'socks5:', 'socks5h:', 'socks4:', 'socks4a:']

/** Reads a proxy's address as curl does: with no scheme, it is http. Throws `invalid-config`. */
export function parseProxy(text: string, source: string): ProxyServer {
  const address = text.trim()
  const url = URL.parse(address.includes('://') ? address : `http://${address}`)
  // A /, ? or # in a password ends the host early, and the password would be taken for a part of the address.
  const isWhole = url?.hostname && !`${url.pathname}${url.search}${url.hash}`.includes('@')
  if (isWhole && PROXY_SCHEMES.includes(url.protocol)) return { url: url.href, source }
  const quoted = excerpt(address.replace(/^(\w+:\/\/)?.*@/s, '$1'), 80)
  throw new Fault(
    'invalid-config',
    t`${source} is not the address of an HTTP or SOCKS proxy: "${quoted}"`,
    t`write ${source} as http://host:port or socks5://host:port, and percent-encode any user name and password`,
  )
}

/** The user name and password in a proxy's URL, decoded. A % that starts no escape stands for itself. */
export function proxyCredentials({ url }: ProxyServer): { username: string; password: string } {
  const { username, password } = new URL(url)
  return { username: unescape(username), password: unescape(password) }
}
