import assert from 'node:assert/strict'
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { sharedCredentialKey } from '../../../src/connection/auth/oauth/identity-provider.ts'
import { CredentialFile, credentialPath } from '../../../src/connection/auth/store/credential-file.ts'
import { formatEnvelope, parseEnvelope, unseal } from '../../../src/connection/auth/store/envelope.ts'
import { Secrets } from '../../../src/settings/secrets/secrets.ts'
import { putFile } from '../../support/client-files.js'
import { slashMcp } from '../../support/command.js'
import { hostWith, printed } from '../../support/host.js'
import { verifyJwt } from '../../support/jwt.js'
import { grantFile, signIn, startProvider } from '../../support/provider.js'
import { assertOwnerOnly, holdOpen, ONLY_WINDOWS } from '../../support/systems.js'
import { filesUnder, ROOT, sendJson, sleep, tempDir, until } from '../../support/util.js'

const sample = name => join(ROOT, 'tests', 'samples', name)
const savedRefreshToken = path => JSON.parse(readFileSync(path, 'utf8')).grant.tokens.refresh

test('format 1 opens, plain and sealed, and keeps its file name', async () => {
  const target = {
    url: 'https://mcp.example.com/mcp',
    oauth: { credentialKey: 'sample', storePath: '/store' },
    secrets: new Secrets(),
  }
  assert.equal(credentialPath(target), join('/store', 'sample-731f6b5d66e288684af65c7e5c1f1bd1.json'))
  const { grant } = await new CredentialFile(sample('credential-v1.json'), 'sample', target).read()
  assert.deepEqual(grant, JSON.parse(readFileSync(sample('credential-v1.json'), 'utf8')).grant)
  assert.equal(grant.tokens.refresh, 'sample-refresh-token')
  const { sealed } = parseEnvelope(readFileSync(sample('credential-v1-sealed.json'), 'utf8'))
  assert.deepEqual(unseal(sealed, { bytes: Buffer.alloc(32, 1) }), grant)
  assert.throws(() => unseal(sealed, { bytes: Buffer.alloc(32, 2) }), /another key/)
})

test('format 1 opens with a DPoP key and a replaced sign-in, and as the sign-in at an identity provider', async t => {
  const provider = await startProvider(t, { allows: () => true })
  const target = { url: provider.mcp.url, oauth: { credentialKey: 'fx', storePath: tempDir() }, secrets: new Secrets() }
  for (const name of ['credential-v1-dpop.json', 'credential-v1-identity.json']) {
    const { grant } = await new CredentialFile(sample(name), 'sample', target).read()
    assert.deepEqual(grant, JSON.parse(readFileSync(sample(name), 'utf8')).grant)
    const key = { id: 'sample', bytes: Buffer.alloc(32, 1) }
    assert.deepEqual(unseal(JSON.parse(formatEnvelope({}, grant, key)).sealed, key), grant)
  }
  const credentialKey = sharedCredentialKey({ issuer: 'https://login.example.com/', clientId: 'dsh' })
  const shared = credentialPath({ url: 'https://login.example.com', oauth: { credentialKey, storePath: '/store' } })
  assert.equal(shared, join('/store', 'client_dsh_of_https___login_example_com-ea12ca9c14dc547eb8c673de4f5fc2ba.json'))

  copyFileSync(sample('credential-v1-dpop.json'), credentialPath(target))
  await hostWith(t, { ...provider.config, oauth: { storePath: target.oauth.storePath } })
  const { authorization, dpop } = provider.mcp.requests.at(-1).headers
  assert.deepEqual([authorization, verifyJwt(dpop).header.alg], ['DPoP sample-access-token', 'ES256'])
})

test('storePath names a folder that only its owner can enter', async t => {
  const host = await signIn(t, await startProvider(t), { storePath: 'vault/tokens.json' })
  const folder = join(host.home, 'vault', 'tokens')
  for (const path of [folder, ...filesUnder(folder)]) assertOwnerOnly(path)
  assert.ok(filesUnder(folder).some(path => path.endsWith('.json')))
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
    assert.match(host.outcome, /store-unavailable.* login fx/)
    assert.match(host.outcome, words)
    assert.equal(readFileSync(path, 'utf8'), damaged)
    assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
    const aside = readdirSync(dirname(path)).find(name => name.includes('.unreadable-'))
    assert.equal(readFileSync(join(dirname(path), aside), 'utf8'), damaged)
    assert.ok(printed.some(line => line.includes(aside)))
  })
}

test('a folder that cannot be written is found out before the user is asked', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider, { storePath: join(putFile(tempDir(), 'a-file', ''), 'credentials') })
  assert.match(host.outcome, /store-unavailable/)
  assert.deepEqual(host.cards, [])
})

/** Resolves once a renewal has given tokens that could not be saved, because a folder has taken the file's place. */
async function withUnsavedTokens(t) {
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
  assert.equal(await host.echo(), 'echo:hi')
  printed.length = 0
  return { provider, host, path, refreshToken: issued.refresh_token }
}

test('a rotated token that cannot be saved is used, and saved as soon as that works', async t => {
  const { provider, host, path, refreshToken } = await withUnsavedTokens(t)
  assert.equal(await host.echo(), 'echo:hi')
  rmdirSync(path)
  await until(() => statSync(path, { throwIfNoEntry: false })?.isFile())
  assert.equal(savedRefreshToken(path), refreshToken)
  assert.equal(provider.refreshes().length, 1)
})

test('the end of dsh waits a moment for a rotated token to be saved', async t => {
  const { host, path, refreshToken } = await withUnsavedTokens(t)
  const disposed = host.dispose()
  await sleep(600)
  rmdirSync(path)
  await disposed
  assert.equal(savedRefreshToken(path), refreshToken)
  assert.deepEqual(printed, [])
})

test('a rotated token that is never saved does not keep dsh from ending, and the user is told', async t => {
  const { host } = await withUnsavedTokens(t)
  await host.dispose()
  assert.match(printed.join(''), /renewed sign-in to fx could not be saved.*login fx/)
})

test('a renewal is saved although another process has the sign-in open for a moment', ONLY_WINDOWS, async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  const path = grantFile(host.home)
  const issued = provider.issue()
  provider.routes['/token'] = async (_request, res) => {
    await holdOpen(t, path, 3500)
    return sendJson(res, 200, issued)
  }
  provider.allows = (_message, grant) => grant === provider.grants.get(issued.access_token)
  printed.length = 0
  assert.equal(await host.echo(), 'echo:hi')
  await host.dispose()
  assert.equal(savedRefreshToken(path), issued.refresh_token)
  assert.deepEqual(printed, [])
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
