// Enterprise-managed authorization. Both providers are oidc-provider, with stand-ins for the two grants that it lacks.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { test } from 'node:test'
import { credentialPath } from '../../../src/connection/auth/store/credential-file.ts'
import { readProjectFile } from '../../../src/inventory/sources/project-file.ts'
import { resolveTarget } from '../../../src/settings/target.ts'
import { startAssertionServer, startCompany } from '../../support/assertions.js'
import { homeWith } from '../../support/cli.js'
import { putFile } from '../../support/client-files.js'
import { slashMcp } from '../../support/command.js'
import { linkIn, printed, startHost, WAIT } from '../../support/host.js'
import { consent } from '../../support/oidc.js'
import { advanceClock, grantFile } from '../../support/provider.js'
import { filesUnder, freePort, sendJson, setVariable, tempDir, until } from '../../support/util.js'
import { startWorker } from '../../support/workers.js'

/** Two servers, `fx` and `wiki`, that name one provider. `user.login` is who signs in there. */
async function twoServers(t, { company: options, server, oauth } = {}) {
  const [company, fx, wiki] = await Promise.all([
    startCompany(t, options),
    startAssertionServer(t, server),
    startAssertionServer(t, { secret: 'the-wiki-secret' }),
  ])
  const user = { login: 'alice' }
  const host = await startHost(t, { answer: card => consent(linkIn(card), user).then(() => WAIT) })
  const ownClient = { clientId: 'app', clientSecretEnv: setVariable('the-wiki-secret') }
  // A final slash makes no other provider.
  const identityProvider = { ...company.identityProvider, issuer: `${company.identityProvider.issuer}/` }
  await host.mount(company.rowFor(fx, oauth))
  await host.mount({ ...company.rowFor(wiki, { ...oauth, ...ownClient, identityProvider }), serverName: 'wiki' })
  return { company, fx, wiki, host, user }
}

async function signedIn(t, options) {
  const setup = await twoServers(t, options)
  return { ...setup, outcome: await slashMcp(setup.host, `login fx ${options?.flags ?? ''}`) }
}

for (const flags of ['', '--device']) {
  test(`one sign-in serves all of the provider's servers${flags && ', by a device code too'}`, async t => {
    const { company, fx, wiki, host, outcome } = await signedIn(t, { flags })
    assert.match(outcome, /^Signed in to fx[^]*at the identity provider http.*granted: mcp:tools.*renews itself/)
    await host.reaches('connected', 'wiki')
    for (const server of [fx, wiki]) server.expireTokens()
    assert.deepEqual([await host.echo(), await host.echo('wiki')], ['echo:hi', 'echo:hi'])
    assert.deepEqual([company.consents, host.cards.length, fx.subject, wiki.subject], [1, 1, 'alice', 'alice'])
    assert.deepEqual(
      [fx, wiki, company].map(({ registrations }) => registrations),
      [0, 0, 0],
    )
    assert.equal(company.exchanges.length, 4)
  })
}

test('servers that wait for one sign-in share its link and its fixed port', async t => {
  const callbackPort = await freePort()
  const { host } = await twoServers(t, { oauth: { callbackPort } })
  const links = printed.filter(line => line.includes(String(callbackPort)))
  assert.equal(links.length, 1)
  assert.match(host.status('wiki').fault.message, /not signed in at the identity provider/)
  assert.match(await slashMcp(host, 'login wiki'), /^Signed in/)
  assert.ok(links[0].includes(linkIn(host.cards[0])))
  await host.reaches('connected')
})

test('a server gets only its own token, and only the sign-in is on disk', async t => {
  const { company, fx, host } = await twoServers(t)
  const seen = []
  fx.intercept = fx.interceptMcp = req => void seen.push(JSON.stringify(req.headers))
  await slashMcp(host, 'login fx')
  const { access_token, refresh_token, id_token } = company.issued[0]
  const ofCompany = [access_token, refresh_token, id_token, company.secret]
  assert.deepEqual(
    ofCompany.filter(secret => [...seen, ...fx.assertions].join().includes(secret)),
    [],
  )
  const ofServer = [fx.assertions[0], fx.issued[0].access_token]
  const onDisk = filesUnder(host.home).flatMap(path => (path.endsWith('.json') ? readFileSync(path, 'utf8') : []))
  assert.deepEqual(
    [...ofServer, company.secret].filter(secret => onDisk.join().includes(secret)),
    [],
  )
  for (const text of [...ofCompany, ...ofServer])
    assert.equal((await host.call('mcp__fx__echo', { text })).text, 'echo:[redacted]')
})

test('the ID token is renewed by its own lifetime, once for all servers', async t => {
  const { company, fx, wiki, host } = await signedIn(t, { company: { idTokenTtl: 600 } })
  await host.reaches('connected', 'wiki')
  advanceClock(t, 700_000)
  for (const server of [fx, wiki]) server.expireTokens()
  assert.deepEqual(await Promise.all([host.echo(), host.echo('wiki')]), ['echo:hi', 'echo:hi'])
  assert.deepEqual([company.refreshes, company.consents, company.refusals], [1, 1, []])
})

test('if a refresh gives no ID token, the refresh token is exchanged', async t => {
  const { company, fx, host } = await signedIn(t)
  company.provider.on('grant.success', ctx => delete ctx.body.id_token)
  advanceClock(t, 3_700_000)
  fx.expireTokens()
  assert.equal(await host.echo(), 'echo:hi')
  assert.match(company.exchanges.at(-1).subject_token_type, /refresh_token$/)
})

test('other processes use the sign-in, renew it in turn, and notice the logout', async t => {
  const { company, fx, host } = await signedIn(t)
  const env = { [company.identityProvider.clientSecretEnv]: company.secret }
  const workers = await Promise.all([1, 2, 3].map(() => startWorker(t, company.rowFor(fx), host.home, env)))
  const callAll = async () => (await Promise.all(workers.map(worker => worker.calls(2)))).flat()
  assert.deepEqual(await callAll(), Array(6).fill('echo:hi'))
  company.expired.add(company.issued[0].id_token)
  // The next ID token must differ from the one that was withdrawn.
  advanceClock(t, 2000)
  fx.expireTokens()
  assert.deepEqual(await callAll(), Array(6).fill('echo:hi'))
  assert.deepEqual([company.consents, company.refreshes], [1, 1])
  await slashMcp(host, 'logout wiki')
  for (const worker of workers) await until(async () => (await worker.state()) === 'needs-auth')
})

test('logout says what it ends, and revokes the sign-in and the tokens of its servers', async t => {
  const { company, fx, wiki, host } = await signedIn(t)
  await host.reaches('connected', 'wiki')
  assert.match(await slashMcp(host, 'logout fx'), /provider revoked.*identity provider http.*ended for fx, wiki/)
  assert.equal(await company.provider.RefreshToken.find(company.issued[0].refresh_token), undefined)
  for (const [name, { provider, issued }] of Object.entries({ fx, wiki })) {
    assert.equal((await host.reaches('needs-auth', name)).toolCount, 0)
    await until(async () => !(await provider.ClientCredentials.find(issued[0].access_token)))
  }
  assert.match(await slashMcp(host, 'logout wiki'), /^wiki: was not signed in$/)
})

test('a sign-in as someone else reaches every server at once', async t => {
  const { wiki, host, user } = await signedIn(t)
  await host.reaches('connected', 'wiki')
  user.login = 'bob'
  await slashMcp(host, 'login fx')
  await host.echo('wiki')
  assert.equal(wiki.subject, 'bob')
})

for (const error of ['access_denied', 'invalid_target', 'invalid_grant']) {
  test(`${error} from the policy stops one server, and costs no sign-in`, async t => {
    const { company, fx, host } = await twoServers(t)
    company.policy = ({ resource }) => (resource === fx.mcp.url ? error : undefined)
    await slashMcp(host, 'login wiki')
    const { message, fix } = await host.faultIs('refused-by-policy')
    assert.match(message, new RegExp(`does not allow this access \\(${error}, "says the policy"`))
    assert.ok(fix.includes('administrator') && fix.includes(fx.mcp.url))
    assert.match(await slashMcp(host, 'doctor fx'), /✓ identity: .*\n.*✗ policy: refused-by-policy/)
    assert.equal(await host.echo('wiki'), 'echo:hi')
    company.policy = undefined
    assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
    assert.equal(host.cards.length, 1)
  })
}

test('an ended sign-in is not taken for a policy, and a call signs in again and goes on', async t => {
  const { company, fx, host } = await signedIn(t)
  company.expired.add(company.issued[0].id_token)
  await company.endGrants()
  advanceClock(t, 2000)
  fx.expireTokens()
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(company.consents, 2)
})

test('an outage of the identity provider costs no sign-in', async t => {
  const { company, fx, host } = await signedIn(t)
  company.intercept = (_req, res) => sendJson(res, 503, {})
  fx.expireTokens()
  assert.match(await host.echo(), /auth-server-unavailable/)
  await host.reaches('reconnecting')
  company.intercept = undefined
  await host.reaches('connected')
  assert.equal(company.consents, 1)
})

test("one server that lacks the client's secret does not end the sign-in of all", async t => {
  const { company, fx, wiki, host } = await signedIn(t)
  const { issuer, clientId } = company.identityProvider
  advanceClock(t, 3_700_000)
  // This is how Keycloak answers a client that gives no secret.
  company.intercept = (req, res) => req.method === 'POST' && sendJson(res, 401, { error: 'unauthorized_client' })
  await host.mount({ ...company.rowFor(wiki, { identityProvider: { issuer, clientId } }), serverName: 'other' })
  assert.match((await host.reaches('needs-auth', 'other')).fault.fix, /^check oauth.identityProvider/)
  company.intercept = undefined
  fx.expireTokens()
  assert.deepEqual([await host.echo(), company.consents], ['echo:hi', 1])
})

test('a further scope is asked of the policy, and its refusal leaves the token in use', async t => {
  const { company, fx, host } = await signedIn(t)
  fx.needsScope = req => req.headers['mcp-name'] === 'grow' && 'mcp:admin'
  const grow = async () => (await host.call('mcp__fx__grow')).text
  company.policy = ({ scope }) => (scope.includes('admin') ? 'invalid_scope' : undefined)
  assert.match(await grow(), /refused-by-policy/)
  assert.equal(await host.echo(), 'echo:hi')
  company.policy = () => ({ scope: 'mcp:tools' })
  assert.match(await grow(), /refused-by-policy.*"mcp:admin"/)
  company.policy = undefined
  fx.expireTokens()
  assert.equal(await grow(), 'grew')
  assert.equal(host.cards.length, 1)
})

test('a token of another type than a grant for this server is not passed on', async t => {
  const { company, fx, host } = await twoServers(t)
  company.issuedType = 'urn:ietf:params:oauth:token-type:access_token'
  assert.match(await slashMcp(host, 'login fx'), /refused-by-policy.*gives no grants for other services/)
  assert.deepEqual(fx.assertions, [])
})

for (const [who, options] of Object.entries({
  'the server': { server: { dpop: 'required', nonce: 'n' } },
  'the identity provider': { company: { client: { dpop_bound_access_tokens: true } } },
})) {
  test(`it works where ${who} requires DPoP`, async t => {
    const { fx, host } = await signedIn(t, options)
    fx.expireTokens()
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(fx.scheme, 'DPoP')
  })
}

test('doctor goes through each stage, and each fix names the setting that is wrong', async t => {
  const { company, fx, host } = await twoServers(t)
  assert.match(await slashMcp(host, 'doctor fx'), /✓ provider: .*\n.*✗ identity: sign-in-required/)
  await slashMcp(host, 'login fx')
  const stages = Array.from((await slashMcp(host, 'doctor fx')).matchAll(/✓ (\w+)/g), ([, stage]) => stage)
  assert.deepEqual(stages.slice(3), [
    'challenge',
    'metadata',
    'provider',
    'identity',
    'policy',
    'token',
    'handshake',
    'list',
  ])
  const provider = keys => ({ identityProvider: { ...company.identityProvider, ...keys } })
  for (const [serverName, oauth, words] of [
    ['issuer', provider({ issuer: `${company.http.origin}/other` }), /✗ provider: .*issuer in oauth\.identityProvider/],
    [
      'secret',
      provider({ clientSecretEnv: setVariable('wrong') }),
      /✗ policy: token-rejected.*oauth\.identityProvider/,
    ],
    ['client', { clientId: 'other' }, /✗ token: token-rejected.*oauth\.clientId/],
  ]) {
    await host.mount({ ...company.rowFor(fx, oauth), serverName })
    assert.match(await slashMcp(host, `doctor ${serverName}`), words)
  }
})

async function addedInTerminal(t) {
  const [company, fx] = await Promise.all([startCompany(t), startAssertionServer(t)])
  const { issuer, clientSecretEnv } = company.identityProvider
  const cli = homeWith(t, undefined, { env: { [clientSecretEnv]: company.secret } })
  const keys = Object.entries({ issuer, clientId: 'dsh', clientSecretEnv }).map(
    ([key, value]) => `oauth.identityProvider.${key}=${value}`,
  )
  const settings = ['oauth.grant=enterprise', ...keys].flatMap(pair => ['--set', pair])
  const adding = cli.start(['add', 'fx', fx.mcp.url, '--no-browser', ...settings])
  await consent(await until(() => /http\S+\/auth\?\S+(?=\s)/.exec(adding.stderr)?.[0]))
  assert.match((await adding.done).stdout, /Signed in to fx/)
  assert.match((await cli.run('add', 'again', fx.mcp.url, ...settings)).stdout, /again \[connected\]/)
  return cli
}

test('dsh-mcp sets it up, signs in and signs out', async t => {
  const cli = await addedInTerminal(t)
  assert.match((await cli.run('logout', '--all')).stdout, /provider revoked.*ended for (fx, again|again, fx)/)
})

test("remove gives a line that signs out, once the provider's last server is gone", async t => {
  const cli = await addedInTerminal(t)
  assert.match((await cli.run('remove', 'fx')).stdout, /sign-in is kept, since it is also that of again$/m)
  const [, key] = /logout "(.+)"$/m.exec((await cli.run('remove', 'again')).stdout)
  assert.match((await cli.run('logout', key)).stdout, /: signed out/)
  assert.match((await cli.run('logout', '--all')).stdout, /^Signed out of 0 servers/)
})

test("a project's server gets nothing from the sign-in, even with the provider's own URL and client", async t => {
  const { company, fx, host } = await signedIn(t)
  const entry = async keys =>
    (await readProjectFile(dirname(putFile(tempDir(), '.mcp.json', JSON.stringify({ mcpServers: { fx: keys } })))))[0]
  assert.match((await entry(company.rowFor(fx))).spec.message, /a project's file may not set oauth\.grant/)
  const { spec } = await entry({ url: company.http.origin, auth: 'oauth', oauth: { clientId: 'dsh' } })
  const target = await resolveTarget(spec, { home: host.home, environment: () => ({}) })
  assert.equal(existsSync(credentialPath(target)), false)
  assert.equal(dirname(credentialPath(target)), dirname(grantFile(host.home)))
})
