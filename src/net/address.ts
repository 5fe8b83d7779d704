// Which addresses a server may send us to. All pure.
import { BlockList, isIP } from 'node:net'

function ranges(...subnets: [address: string, prefix: number][]): (host: string) => boolean {
  const family = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4')
  let list: BlockList | undefined
  return host => {
    const address = host.replace(/^\[|\]$/g, '')
    if (isIP(address) === 0) return false
    // Built at first use, since Node's first look at an IPv6 address takes long enough to show in dsh's boot.
    if (!list) {
      list = new BlockList()
      for (const [start, prefix] of subnets) list.addSubnet(start, prefix, family(start))
    }
    return list.check(address, family(address))
  }
}

// Connecting to the unspecified address reaches this machine too.
const inLoopbackRange = ranges(['127.0.0.0', 8], ['0.0.0.0', 8], ['::1', 128], ['::', 128])

const isLinkLocal = ranges(['169.254.0.0', 16], ['fe80::', 10])

export function isLoopback(host: string): boolean {
  return /(^|\.)localhost\.?$/i.test(host) || inLoopbackRange(host)
}

/** Why a URL that the MCP server at `serverUrl` named may not be fetched or opened, if it may not. */
export function objectionTo(text: string, serverUrl: string | undefined): string | undefined {
  const url = URL.parse(text)
  if (!url) return 'it is not a URL'
  if (url.username || url.password) return 'it holds a user name or password'
  if (isLinkLocal(url.hostname)) return 'it is a link-local address'
  if (!isLoopback(url.hostname)) return url.protocol === 'https:' ? undefined : 'it is not https'
  // A server with no URL is a local process.
  if (serverUrl !== undefined && !isLoopback(new URL(serverUrl).hostname)) return 'it points at this machine'
  return url.protocol === 'https:' || url.protocol === 'http:' ? undefined : 'it is not http or https'
}
