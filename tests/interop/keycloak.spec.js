// Signing in at a real Keycloak, for a FastMCP server that checks its tokens.
import assert from 'node:assert/strict'
import { after, test } from 'node:test'
import { startCompany } from '../support/assertions.js'
import { putFile } from '../support/client-files.js'
import { slashMcp } from '../support/command.js'
import { hostWith, linkIn, WAIT } from '../support/host.js'
import { signJwt } from '../support/jwt.js'
import { consent } from '../support/oidc.js'
import { lifetime, setVariable, tempDir } from '../support/util.js'
import { startDpopServer } from './support/dpop-server.js'
import { AUDIENCE, CLIENT_SECRET, PLATFORM, startKeycloak } from './support/keycloak.js'
import { connect, turnWith } from './support/plugin.js'
import { startServer } from './support/servers.js'
import { accountFor, callUntilRenewed, signInRenewAndSignOut } from './support/sign-in.js'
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
  await signInRenewAndSignOut(
    t,
    { ...(await protectedServer(t)), oauth },
    { env: { [clientSecretEnv]: CLIENT_SECRET }, logins: 0 },
  )
})

for (const [client, settings, oauth] of [
  ['a client that registers itself', { SCOPES: 'profile' }],
  ['a configured client', {}, { clientId: 'public' }],
  ["a client behind FastMCP's OIDC proxy", { AUTHORIZATION: 'proxy', CLIENT_SECRET: 'made-up', SCOPES: 'openid' }],
]) {
  test(`the second sign-in of ${client} outlasts the first`, async t => {
    await signInRenewAndSignOut(t, { ...(await protectedServer(t, settings)), oauth }, { logins: 2 })
  })
}

test('DPoP needs only the URL, where the server asks for it', async t => {
  await signInRenewAndSignOut(t, await startDpopServer(t, REALM_URL))
})

for (const grant of ['authorization_code', 'device_code']) {
  test(`DPoP works with ${grant}, where only Keycloak insists on it`, async t => {
    const server = await startDpopServer(t, REALM_URL, { scheme: 'Bearer' })
    await signInRenewAndSignOut(t, { ...server, oauth: { grant, clientId: 'bound' } })
  })
}

for (const type of ['bearer', 'DPoP']) {
  test(`a job gets ${type} tokens for the token in its file`, async t => {
    const server = await (type === 'DPoP' ? startDpopServer(t, REALM_URL) : protectedServer(t))
    const assertionFile = putFile(tempDir(), 'token', signJwt({ ...PLATFORM, aud: REALM_URL }))
    // Keycloak takes this grant only from a client that proves who it is.
    const oauth = { grant: 'jwt_bearer', assertionFile, clientId: 'job', clientSecretEnv: setVariable(CLIENT_SECRET) }
    await callUntilRenewed(await connect(t, { ...server, oauth }))
  })
}

test("FastMCP's proxy takes the grant of a company's identity provider, which is a stand-in", async t => {
  const company = await startCompany(t)
  const { url } = await protectedServer(t, {
    AUTHORIZATION: 'proxy',
    CLIENT_SECRET: 'made-up',
    IDENTITY_PROVIDER: company.provider.issuer,
  })
  const registration = {
    grant_types: ['authorization_code', 'refresh_token'],
    redirect_uris: ['http://127.0.0.1/callback'],
  }
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(registration),
  }
  const { client_id } = await (await fetch(new URL('/register', url), request)).json()
  company.clientId = client_id
  const config = company.rowFor({ mcp: { url } })
  const host = await hostWith(t, config, { answer: card => consent(linkIn(card)).then(() => WAIT) })
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  await callUntilRenewed(await connect(t, config, { home: host.home, typed: '' }))
})

test('a real dsh uses the sign-in that dsh-mcp made', async t => {
  const server = await protectedServer(t, { SCOPES: 'profile' })
  const { home, run } = accountFor(t, server)
  await run('login', 'fx', '--no-browser')
  const { results } = await turnWith(t, { fx: server }, [{ call: 'mcp__fx__echo', args: { text: 'hi' } }], { home })
  assert.deepEqual(results, ['echo:hi'])
})
