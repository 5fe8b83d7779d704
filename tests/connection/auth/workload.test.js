// Workload identity, against oidc-provider with a stand-in for the JWT grant.
import assert from 'node:assert/strict'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { toSpec } from '../../../src/settings/spec.ts'
import { startAssertionServer, workloadToken } from '../../support/assertions.js'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { advanceClock, startProvider } from '../../support/provider.js'
import { stdioServer } from '../../support/stdio-server.js'
import { filesUnder, replaceFile, sendJson, setVariable, tempDir } from '../../support/util.js'

/** `content(oidc)` gives what the token file holds at the start, if it exists. */
async function job(t, { content = workloadToken, oauth, server, ...options } = {}) {
  const oidc = await startAssertionServer(t, server)
  const assertionFile = join(tempDir(), 'token')
  const written = content(oidc)
  if (written !== undefined) writeFileSync(assertionFile, written)
  const config = { url: oidc.mcp.url, oauth: { grant: 'jwt_bearer', clientId: 'app', assertionFile, ...oauth?.(oidc) } }
  return { oidc, assertionFile, config, host: await hostWith(t, config, options) }
}

test('a job connects with nobody to ask, follows its rotated file, and stores nothing', async t => {
  const { oidc, host, assertionFile } = await job(t)
  assert.equal(await host.echo(), 'echo:hi')
  advanceClock(t, 3_590_000)
  replaceFile(assertionFile, workloadToken(oidc, { sub: 'rotated' }))
  assert.equal(await host.echo(), 'echo:hi')
  assert.deepEqual([oidc.subject, oidc.assertions.length, oidc.unauthorized], ['rotated', 2, 1])
  assert.match(await slashMcp(host, 'get fx'), /^(?![^]*no refresh token)[^]*renews itself · kept in memory only/)
  const secrets = [...oidc.assertions, ...oidc.issued.map(({ access_token }) => access_token)]
  for (const text of secrets) assert.equal((await host.call('mcp__fx__echo', { text })).text, 'echo:[redacted]')
  await host.dispose()
  assert.equal(existsSync(join(host.home, 'mcp-client-plus', 'credentials')), false)
  for (const path of filesUnder(host.home))
    assert.ok(secrets.every(secret => !readFileSync(path, 'utf8').includes(secret)))
})

test('a later job in the same home does not get the token of an earlier one', async t => {
  const { oidc, host, config, assertionFile } = await job(t)
  replaceFile(assertionFile, workloadToken(oidc, { aud: 'another' }))
  await (await hostWith(t, config, { home: host.home })).faultIs('token-rejected')
})

test('a variable is read at each use, needs no client, and is withheld from local servers', async t => {
  const provider = await startProvider(t)
  provider.routes['/token'] = (_request, res) => sendJson(res, 200, provider.issue())
  const assertionEnv = setVariable('plain-first')
  const host = await hostWith(t, { url: provider.mcp.url, oauth: { grant: 'jwt_bearer', assertionEnv } })
  process.env[assertionEnv] = 'plain-second'
  provider.grants.clear()
  assert.equal(await host.echo(), 'echo:hi')
  const form = assertion => ({
    grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
    assertion,
    resource: provider.mcp.url,
  })
  assert.deepEqual(
    provider.seen('/token').map(({ params }) => params),
    [form('plain-first'), form('plain-second')],
  )
  assert.deepEqual(provider.seen('/register'), [])
  await host.mount({ ...stdioServer().config, serverName: 'local' })
  assert.match(await slashMcp(host, 'get local'), new RegExp(assertionEnv))
})

for (const [form, content] of Object.entries({
  'a line break': oidc => `${workloadToken(oidc)}\r\n`,
  'a byte order mark': oidc => `\ufeff${workloadToken(oidc)}`,
  'UTF-16': oidc => Buffer.from(`\ufeff${workloadToken(oidc)}\r\n`, 'utf16le'),
})) {
  test(`a file with ${form} is read`, async t => {
    assert.equal(await (await job(t, { content })).host.echo(), 'echo:hi')
  })
}

test('a file that is not there yet sends nothing, and is found by itself once it is', async t => {
  const { oidc, host, assertionFile } = await job(t, { content: () => undefined })
  assert.match((await host.faultIs('missing-secret')).message, /oauth\.assertionFile.*ENOENT/)
  assert.equal(oidc.unauthorized, 0)
  assert.match(await slashMcp(host, 'doctor fx'), /✓ metadata: .*\n.*✗ assertion: missing-secret/)
  writeFileSync(assertionFile, workloadToken(oidc))
  await host.reaches('connected')
  assert.match(
    await slashMcp(host, 'doctor fx'),
    /✓ assertion: .*subject job, with the audience http.*\n.*✓ token: .*memory/,
  )
})

for (const [what, options, cause] of [
  ['an empty file', { content: () => '\n' }, 'missing-secret'],
  ['JSON around the token', { content: oidc => JSON.stringify({ value: workloadToken(oidc) }) }, 'invalid-config'],
  ['a large file', { content: () => 'x'.repeat(70_000) }, 'invalid-config'],
  ['a folder', { oauth: () => ({ assertionFile: tempDir() }) }, 'invalid-config'],
]) {
  test(`${what} is named, and not sent`, async t => {
    const { oidc, host } = await job(t, options)
    assert.match(JSON.stringify(await host.faultIs(cause)), /oauth\.assertionFile/)
    assert.deepEqual(oidc.assertions, [])
  })
}

test('a refused token is presented once, is masked in the fault, and brings no other grant', async t => {
  const { oidc, host, assertionFile } = await job(t, {
    content: server => workloadToken(server, { exp: 1 }),
    answer: () => ({}),
  })
  const { message, fix } = await host.faultIs('token-rejected')
  assert.match(message, /invalid_grant, "not trusted: \[redacted\]"/)
  assert.match(fix, /has expired/)
  assert.deepEqual([oidc.assertions.length, oidc.registrations, host.cards], [1, 0, []])
  replaceFile(assertionFile, workloadToken(oidc))
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
})

test('a token for another service goes only to an issuer that the user has named', async t => {
  const content = oidc => workloadToken(oidc, { aud: ['https://cluster.example.test'] })
  const unnamed = await job(t, { content })
  assert.match(
    (await unnamed.host.faultIs('token-rejected')).message,
    /was not sent: its audience is https:\/\/cluster/,
  )
  assert.deepEqual(unnamed.oidc.assertions, [])
  const named = await job(t, { content, oauth: oidc => ({ issuer: oidc.provider.issuer }) })
  assert.equal(named.oidc.assertions.length, 1)
})

test('it works with DPoP, and login and logout revoke the token in use', async t => {
  const { oidc, host } = await job(t, { server: { dpop: 'required', nonce: 'n' } })
  assert.equal(oidc.scheme, 'DPoP')
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  assert.match(await slashMcp(host, 'logout fx'), /provider revoked/)
  const found = await Promise.all(
    oidc.issued.map(({ access_token }) => oidc.provider.ClientCredentials.find(access_token)),
  )
  assert.deepEqual(found, [undefined, undefined])
})

test('settings that do not fit together are named', () => {
  const provider = { issuer: 'https://id.example.test', clientId: 'a' }
  for (const [oauth, words] of [
    [{ grant: 'jwt_bearer' }, /set either oauth\.assertionFile or/],
    [{ grant: 'jwt_bearer', assertionFile: 'a', assertionEnv: 'B' }, /set either/],
    [{ assertionEnv: 'B' }, /set oauth\.grant: jwt_bearer/],
    [{ grant: 'enterprise' }, /set oauth\.identityProvider/],
    [{ identityProvider: provider }, /set oauth\.grant: enterprise/],
    [{ grant: 'enterprise', identityProvider: 'https://id.example.test' }, /must be a map with issuer and clientId/],
    [{ grant: 'enterprise', identityProvider: { clientId: 'a' } }, /identityProvider\.issuer must be set/],
    [{ grant: 'enterprise', identityProvider: { ...provider, clientSecret: 's' } }, /clientSecret must be left out/],
  ]) {
    assert.throws(() => toSpec({ serverName: 'a', url: 'https://example.test', oauth }), { fix: words })
  }
})
