// Signing in at a real Keycloak, for a FastMCP server that checks its tokens.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { lifetime, setVariable } from '../support/util.js'
import { AUDIENCE, CLIENT_SECRET, startKeycloak } from './support/keycloak.js'
import { turnWith } from './support/plugin.js'
import { startServer } from './support/servers.js'
import { accountFor, signInRenewAndSignOut } from './support/sign-in.js'
import { PYTHON } from './support/stacks.js'

const wholeFile = lifetime()
after(() => wholeFile.end())
const keycloak = await startKeycloak(wholeFile)
const REALM_URL = await keycloak.createRealm()

async function protectedServer(t, settings) {
  const env = { AUTHORIZATION: 'keycloak', REALM_URL, ...settings }
  return (await startServer(t, PYTHON.fastMcp4, 'http', { entry: 'oauth_server.py', env })).config
}

test('a URL is enough: the client registers itself', async t => {
  await signInRenewAndSignOut(t, await protectedServer(t, { SCOPES: 'profile' }))
})

test('a URL is enough where the server asks for openid, which Keycloak refuses in a registration', async t => {
  await signInRenewAndSignOut(t, await protectedServer(t, { SCOPES: 'openid' }))
})

test("a URL is enough behind FastMCP's OIDC proxy", async t => {
  const server = await protectedServer(t, { AUTHORIZATION: 'proxy', CLIENT_SECRET: 'made-up', SCOPES: 'openid' })
  await signInRenewAndSignOut(t, server)
})

test('a refresh keeps the audience of a scope that tokens do not name', async t => {
  const server = await protectedServer(t, { AUDIENCE })
  await signInRenewAndSignOut(t, { ...server, oauth: { clientId: 'public', scopes: ['openid', 'mcp'] } })
})

test('a user without the offline_access role can sign in', async t => {
  const server = await protectedServer(t, { REALM_URL: await keycloak.createRealm({ userHasDefaultRoles: false }) })
  await signInRenewAndSignOut(t, { ...server, oauth: { clientId: 'public' } })
})

test('a device code works', async t => {
  await signInRenewAndSignOut(t, { ...(await protectedServer(t)), oauth: { grant: 'device_code', clientId: 'public' } })
})

test('a device code works for a client that must use PKCE', async t => {
  await signInRenewAndSignOut(t, { ...(await protectedServer(t)), oauth: { grant: 'device_code', clientId: 'pkce' } })
})

test('client credentials work', async t => {
  const clientSecretEnv = setVariable(CLIENT_SECRET)
  const oauth = { grant: 'client_credentials', clientId: 'service', clientSecretEnv }
  await signInRenewAndSignOut(t, { ...(await protectedServer(t)), oauth }, { [clientSecretEnv]: CLIENT_SECRET })
})

test('a real dsh uses the sign-in that dsh-mcp made', async t => {
  const server = await protectedServer(t, { SCOPES: 'profile' })
  const { home, run } = accountFor(t, server)
  await run('login', 'fx', '--no-browser')
  const { results } = await turnWith(t, { fx: server }, [{ call: 'mcp__fx__echo', args: { text: 'hi' } }], { home })
  assert.deepEqual(results, ['echo:hi'])
})
