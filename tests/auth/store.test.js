import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { CredentialFile, credentialPath } from '../../lib/auth/store/credential-file.js'
import { parseEnvelope, unseal } from '../../lib/auth/store/envelope.js'
import { Secrets } from '../../lib/fault/secrets.js'
import { slashMcp } from '../support/command.js'
import { grantFile, signIn, startProvider } from '../support/provider.js'
import { ROOT, sendJson, until } from '../support/util.js'

const sample = name => join(ROOT, 'tests', 'samples', name)

test('format 1 opens, plain and sealed, and keeps its file name', async () => {
  const target = {
    url: 'https://mcp.example.com/mcp',
    oauth: { credentialKey: 'sample', storePath: '/store' },
    secrets: new Secrets(),
  }
  assert.equal(credentialPath(target), '/store/sample-731f6b5d66e288684af65c7e5c1f1bd1.json')
  const { grant } = await new CredentialFile(sample('credential-v1.json'), 'sample', target).read()
  assert.deepEqual(grant, JSON.parse(readFileSync(sample('credential-v1.json'), 'utf8')).grant)
  assert.equal(grant.tokens.refresh, 'sample-refresh-token')
  const { sealed } = parseEnvelope(readFileSync(sample('credential-v1-sealed.json'), 'utf8'))
  assert.deepEqual(unseal(sealed, { bytes: Buffer.alloc(32, 1) }), grant)
  assert.throws(() => unseal(sealed, { bytes: Buffer.alloc(32, 2) }), /another key/)
})

test('storePath names a folder that only its owner can enter', async t => {
  const host = await signIn(t, await startProvider(t), { storePath: 'vault/tokens.json' })
  const folder = join(host.home, 'vault', 'tokens')
  assert.equal(statSync(folder).mode & 0o777, 0o700)
  assert.deepEqual(
    new Set(readdirSync(folder).map(name => statSync(join(folder, name)).mode & 0o777)),
    new Set([0o600]),
  )
})

for (const [state, damage, words] of [
  ['torn', text => text.slice(0, 80), /it is damaged/],
  ['empty', () => '', /it is damaged/],
  ['newer', text => text.replace('"version": 1', '"version": 2'), /format 2, from a newer version/],
]) {
  test(`a ${state} file is explained and kept, also by a new sign-in`, async t => {
    const provider = await startProvider(t)
    const { home, dispose } = await signIn(t, provider)
    await dispose()
    const path = grantFile(home)
    const damaged = damage(readFileSync(path, 'utf8'))
    writeFileSync(path, damaged)
    const host = await signIn(t, provider, {}, { home })
    assert.match(host.outcome, /store-unavailable.*dsh-mcp login fx/)
    assert.match(host.outcome, words)
    assert.equal(readFileSync(path, 'utf8'), damaged)
    assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
    const aside = readdirSync(dirname(path)).find(name => name.includes('.unreadable-'))
    assert.equal(readFileSync(join(dirname(path), aside), 'utf8'), damaged)
  })
}

test('a folder that cannot be written is found out before the user is asked', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider, { storePath: '/dev/null/credentials' })
  assert.match(host.outcome, /store-unavailable/)
  assert.deepEqual(host.cards, [])
})

test('a rotated token that cannot be saved is used, and saved as soon as that works', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  const path = grantFile(host.home)
  const issued = provider.issue()
  provider.routes['/token'] = (_request, res) => {
    renameSync(path, `${path}.away`)
    mkdirSync(path)
    return sendJson(res, 200, issued)
  }
  provider.allows = (_message, grant) => grant === provider.grants.get(issued.access_token)
  assert.deepEqual([await host.echo(), await host.echo()], ['echo:hi', 'echo:hi'])
  rmdirSync(path)
  await until(() => statSync(path, { throwIfNoEntry: false })?.isFile())
  assert.equal(JSON.parse(readFileSync(path, 'utf8')).grant.tokens.refresh, issued.refresh_token)
  assert.equal(provider.refreshes().length, 1)
})

test('logout --all also revokes and forgets a grant that no row names', async t => {
  const provider = await startProvider(t)
  const { home, dispose } = await signIn(t, provider, { credentialKey: 'forgotten' })
  await dispose()
  const host = await signIn(t, provider, {}, { home })
  assert.match(
    await slashMcp(host, 'logout --all'),
    /^Signed out of 2 servers, in every profile\n {2}fx: .*\n {2}forgotten at http/,
  )
  assert.equal(grantFile(home), undefined)
  assert.equal(provider.seen('/revoke').length, 4)
  assert.deepEqual(readdirSync(join(home, 'mcp-client-plus', 'cache')), [])
})
