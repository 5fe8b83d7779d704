// A home as release 0.2.0 left it. That release wrote each sample; only the user's folder in them was renamed.
//   tracker   signed in at oidc-provider                keyed   a stored token
//   vendor    a stored key, and `added_later` is held   db      a stored password in an address
//   files     the filesystem server on `.`, which wrote notes.txt in its empty folder
//   team      the same, in the approved .mcp.json of the trusted folder `shop`. The folder `refused` is not trusted
// `write_file` of files, and `reply` of vendor and of db, are always allowed.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { CLI, profileWith } from '../support/cli.js'
import { launch } from '../support/launch.js'
import { tool } from '../support/protocol.js'
import { startSocksProxy } from '../support/proxy.js'
import { startSdkServer } from '../support/sdk-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { ROOT, sendJson, tempDir } from '../support/util.js'

export const SAMPLES = join(ROOT, 'tests', 'samples', 'release-0.2.0')
const sample = path => JSON.parse(readFileSync(join(SAMPLES, 'data', path), 'utf8'))
const { grant } = sample('credentials/tracker-759cb44f53768d558ccecced1a0ce18c.json')
const { mcpServers } = sample('servers.json')

/** A stand-in for the two hosted servers and the provider. A sign-in belongs to its address, so a proxy leads there. */
async function startHostedServers(t) {
  const { issuer, tokenEndpoint, revocationEndpoint, resourceMetadataUrl } = grant.server
  const { http } = await startSdkServer(t, {
    async guard(req, res) {
      const url = `http://${req.headers.host}${req.url}`
      if (url === resourceMetadataUrl)
        return sendJson(res, 200, { resource: grant.resource, authorization_servers: [issuer] })
      if (url === revocationEndpoint) return sendJson(res, 200, {})
      if (url === tokenEndpoint) {
        const form = new URLSearchParams(await text(req))
        return form.get('refresh_token') === grant.tokens.refresh && form.get('client_id') === grant.client.id
          ? sendJson(res, 200, { access_token: 'renewed-token', token_type: 'Bearer', expires_in: 3600 })
          : sendJson(res, 400, { error: 'invalid_grant' })
      }
      const token = { [mcpServers.tracker.url]: 'renewed-token', [mcpServers.keyed.url]: 'sample-token-4f9a1c7e2b' }[
        url
      ]
      return req.headers.authorization !== `Bearer ${token}` && sendJson(res, token ? 401 : 404, {})
    },
  })
  return `socks5://${(await startSocksProxy(t, { to: http.port })).address}`
}

/** `env` has the variables that the settings name. `run` is dsh-mcp in the folder `shop`. */
export async function restoreRelease(t, home = tempDir()) {
  const [data, user] = [join(home, 'mcp-client-plus'), tempDir()]
  const [shop, refused] = ['shop', 'refused'].map(name => join(user, name))
  cpSync(join(SAMPLES, 'data'), data, { recursive: true })
  for (const folder of [shop, refused]) mkdirSync(folder)
  cpSync(join(SAMPLES, 'project.json'), join(shop, '.mcp.json'))
  const moved = (key, value) => (key === 'folder' ? join(value.replace('/home/user', user)) : value)
  writeFileSync(join(data, 'trust.json'), JSON.stringify(sample('trust.json'), moved))
  const proxy = await startHostedServers(t)
  const routed = (_key, value) => (value.url ? { ...value, proxy } : value)
  writeFileSync(join(data, 'servers.json'), JSON.stringify({ mcpServers }, routed))

  const reply = tool('reply', { annotations: { destructiveHint: true } })
  const local = stdioServer({ tools: [tool('env'), reply, tool('added_later')] })
  const env = {
    SERVERS: join(ROOT, 'node_modules', '@modelcontextprotocol'),
    SUPPORT: join(ROOT, 'tests', 'support'),
    VENDOR: local.folder,
  }
  const run = (...args) => launch(t, process.execPath, [CLI, ...args], { home, env, cwd: shop }).done
  return { home, data, shop, refused, env, run }
}

/** With the plugin in its profiles, for tests that start no dsh. */
export async function releasedHome(t) {
  const released = await restoreRelease(t)
  for (const name of ['web', 'headless']) profileWith(t, '[]\n', { home: released.home, name })
  return released
}
