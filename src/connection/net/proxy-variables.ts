// HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.
import { isIP } from 'node:net'
import { parseProxy, type ProxyServer } from '../../settings/proxy.ts'
import { isInSubnet, withoutBrackets } from './address.ts'

/** The first of these variables that has a value. The lower-case spelling wins, as in curl. */
function firstSet(env: NodeJS.ProcessEnv, ...names: string[]): { name: string; value: string } | undefined {
  return names
    .flatMap(name => [name, name.toUpperCase()])
    .map(name => ({ name, value: env[name]?.trim() ?? '' }))
    .find(({ value }) => value !== '')
}

/** The proxy that the variables name for `url`: false where NO_PROXY exempts it, and undefined where none is set. */
export function proxyFromEnvironment(url: URL, env: NodeJS.ProcessEnv): ProxyServer | false | undefined {
  const variable = firstSet(env, url.protocol === 'https:' ? 'https_proxy' : 'http_proxy', 'all_proxy')
  if (!variable) return undefined
  const exemptions = firstSet(env, 'no_proxy')?.value.split(/[\s,]+/) ?? []
  return exemptions.some(entry => exempts(entry.toLowerCase(), url)) ? false : parseProxy(variable.value, variable.name)
}

/**
 * Whether one entry of NO_PROXY covers `url`. Ranges are curl's; ports and `*.domain` are undici's.
 * @see https://curl.se/libcurl/c/CURLOPT_NOPROXY.html
 */
function exempts(entry: string, url: URL): boolean {
  const [, pattern = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? []
  if (port && Number(port) !== Number(url.port || (url.protocol === 'https:' ? 443 : 80))) return false
  if (pattern === '*') return true

  const [, start = '', prefix] = /^(.*?)(?:\/(\d+))?$/.exec(pattern)!
  if (isIP(withoutBrackets(start))) return isInSubnet(url.hostname, start, prefix ? Number(prefix) : undefined)
  if (isIP(withoutBrackets(url.hostname))) return false

  const host = url.hostname.replace(/\.$/, '')
  const domain = pattern.replace(/^\*?\.|\.$/g, '')
  return domain !== '' && (host.endsWith(`.${domain}`) || (host === domain && !pattern.startsWith('*')))
}
