// Against a real keyring.
import assert from 'node:assert/strict'
import { chmodSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { homeWith, profileWith } from '../../support/cli.js'
import { putFile } from '../../support/client-files.js'
import { row, runTurn, startTurn } from '../../support/dsh.js'
import { hostWith, printed } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { NEEDS_KEYRING, useKeyring } from '../../support/keyring.js'
import { grantFile, signIn, startProvider } from '../../support/provider.js'
import { onlyOnLinux, WINDOWS } from '../../support/systems.js'
import { tempDir, until } from '../../support/util.js'
import { startWorker } from '../../support/workers.js'

const LOCKABLE = { skip: NEEDS_KEYRING.skip || onlyOnLinux('a keyring that a test can lock').skip }
const isSealed = home => 'sealed' in JSON.parse(readFileSync(grantFile(home), 'utf8'))

test(
  'unlocked: the file is encrypted, other processes open it, and calls no longer need the keyring',
  NEEDS_KEYRING,
  async t => {
    const [keyring, provider] = await Promise.all([useKeyring(t), startProvider(t)])
    const home = tempDir()
    const [host] = await Promise.all([
      signIn(t, provider, {}, { home }),
      signIn(t, provider, { credentialKey: 'second' }, { home }),
    ])
    assert.equal(isSealed(home), true)
    assert.equal(host.status().signIn.store, 'keyring')
    assert.doesNotMatch(readFileSync(grantFile(home), 'utf8'), /access-|refresh-/)
    const workers = await Promise.all(
      [{}, { credentialKey: 'second' }].map(oauth => startWorker(t, { ...provider.config, oauth }, home, keyring.env)),
    )
    for (const worker of workers) assert.deepEqual(await worker.calls(1), ['echo:hi'])
    keyring.lock?.()
    provider.grants.clear()
    for (const worker of workers) assert.deepEqual(await worker.calls(1), ['echo:hi'])
    assert.equal(isSealed(home), true)
  },
)

test(
  'locked or absent: the grant is unreadable, not signed out, and the fix covers SSH and cron',
  LOCKABLE,
  async t => {
    const [keyring, provider] = await Promise.all([useKeyring(t), startProvider(t)])
    const { home, dispose } = await signIn(t, provider)
    await dispose()
    const before = readFileSync(grantFile(home), 'utf8')
    keyring.lock()
    for (const env of [keyring.env, undefined]) {
      const [text] = await (await startWorker(t, provider.config, home, env)).calls(1)
      assert.match(text, /store-unavailable.*keyring is locked or absent.*SSH and cron, set oauth\.store: file/)
    }
    assert.equal(readFileSync(grantFile(home), 'utf8'), before)
    assert.equal(isSealed((await signIn(t, provider)).home), false)
  },
)

test(
  'oauth.store: file converts a grant while it can be read, after which it needs no keyring',
  NEEDS_KEYRING,
  async t => {
    const [keyring, provider] = await Promise.all([useKeyring(t), startProvider(t)])
    const { home } = await signIn(t, provider)
    const config = { ...provider.config, oauth: { store: 'file' } }
    await (await hostWith(t, config, { home })).echo()
    keyring.leave()
    assert.equal(isSealed(home), false)
    assert.deepEqual(await (await startWorker(t, config, home)).calls(1), ['echo:hi'])
  },
)

test('absent: a sign-in is saved unencrypted with a warning, unless oauth.store says which to do', async t => {
  const provider = await startProvider(t)
  const signInWith = async oauth => {
    printed.length = 0
    const host = await signIn(t, provider, oauth)
    return { host, warnings: printed.filter(line => line.includes('unencrypted')) }
  }
  const byDefault = await signInWith({})
  assert.equal(byDefault.host.status().signIn.store, 'file')
  assert.equal(byDefault.warnings.length, 1)
  assert.match(
    byDefault.warnings[0],
    /sign-in to fx was saved unencrypted.*because the OS keyring is (locked or absent|switched off)/,
  )
  assert.deepEqual((await signInWith({ store: 'file' })).warnings, [])
  assert.match((await signInWith({ store: 'keyring' })).host.outcome, /store-unavailable: oauth\.store is keyring/)
})

test('doctor says whether a sign-in is encrypted', NEEDS_KEYRING, async t => {
  const [keyring, provider] = await Promise.all([useKeyring(t), startProvider(t)])
  const doctorAfterSignIn = async oauth => {
    const { home } = await signIn(t, provider, oauth)
    const profile = profileWith(t, [{ serverName: 'fx', ...provider.config }], { home })
    return (await profile.start(['doctor'], { env: keyring.env }).done).stdout
  }
  assert.match(await doctorAfterSignIn({}), /✓ token: there is a sign-in, encrypted/)
  assert.match(await doctorAfterSignIn({ store: 'file' }), /✓ token: there is a sign-in, saved unencrypted/)
})

test('a real dsh opens a sign-in that another process encrypted', NEEDS_KEYRING, async t => {
  const [keyring, provider] = await Promise.all([useKeyring(t), startProvider(t)])
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  assert.equal(isSealed(home), true)
  const { results } = await runTurn(t, {
    home,
    env: keyring.env,
    rows: [row({ serverName: 'fx', ...provider.config })],
    script: [{ call: 'mcp__fx__echo', args: { text: 'hi' } }],
  })
  assert.deepEqual(results, ['echo:hi'])
})

test('a real dsh encrypts a sign-in, and dsh-mcp opens it', NEEDS_KEYRING, async t => {
  const [keyring, provider] = await Promise.all([useKeyring(t), startProvider(t)])
  const [home, env] = [tempDir(), keyring.env]
  const config = { serverName: 'fx', ...provider.config }
  const turn = await startTurn(t, {
    home,
    env,
    rows: [row(config)],
    script: [{ call: 'mcp_connect', args: { server: 'fx' } }, approveInBrowser],
  })
  async function approveInBrowser() {
    await fetch(await until(() => /needs a sign-in: open (\S+)/.exec(turn.stderr)?.[1]))
    await until(() => grantFile(home))
    return { text: 'done' }
  }
  await turn.done
  assert.equal(isSealed(home), true)
  const { stdout } = await profileWith(t, [config], { home }).start(['call', 'fx', 'echo', '{"text":"hi"}'], { env })
    .done
  assert.equal(stdout, 'echo:hi\n')
})

test(
  'where the executable runs no script, the Node on the PATH is used, or its absence is named',
  NEEDS_KEYRING,
  async t => {
    const [, provider] = await Promise.all([useKeyring(t), startProvider(t)])
    const { execPath, env } = process
    const { PATH } = env
    t.after(() => {
      process.execPath = execPath
      env.PATH = PATH
    })
    process.execPath = putFile(tempDir(), WINDOWS ? 'app.cmd' : 'app', WINDOWS ? '@exit 0' : '#!/bin/sh\n')
    chmodSync(process.execPath, 0o755)
    env.PATH = dirname(execPath)
    assert.equal(isSealed((await signIn(t, provider)).home), true)
    env.PATH = tempDir()
    assert.match((await signIn(t, provider, { store: 'keyring' })).outcome, /cannot be used without Node on the PATH/)
  },
)

test(
  'a secret of servers.json is sealed, and oauth.store=file opens it for runs with no keyring',
  NEEDS_KEYRING,
  async t => {
    const [keyring, server, token] = [await useKeyring(t), await startHttp(t), 'sk-0123456789abcdefghij']
    const user = homeWith(t, undefined, { env: keyring.env })
    const inCron = () => user.start(['call', 'fx', 'echo', '{"text":"hi"}'], { env: {} }).done
    assert.match((await user.run('add', 'fx', server.url, '-H', `X-Api-Key: ${token}`)).stdout, /encrypted under a key/)
    assert.ok(!readFileSync(join(user.home, 'mcp-client-plus', 'credentials', 'secrets.json'), 'utf8').includes(token))
    assert.equal((await user.run('tools', 'fx')).code, 0)
    assert.equal(server.requests.at(-1).headers['x-api-key'], token)
    assert.match((await inCron()).stdout, /store-unavailable.*set NAME oauth\.store=file/)
    await user.run('set', 'fx', 'oauth.store=file')
    assert.equal((await inCron()).stdout, 'echo:hi\n')
  },
)
