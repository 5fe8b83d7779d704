// The provider has rotated the refresh token, and its answer is slow to reach us. To lose it would end the sign-in.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { describe, test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { grantFile, signIn, startProvider } from '../../support/provider.js'
import { NEEDS_SIGHUP, notOnWindows } from '../../support/systems.js'
import { sendJson, sleep, until } from '../../support/util.js'
import { startWorker } from '../../support/workers.js'

const savedRefreshToken = home => JSON.parse(readFileSync(grantFile(home), 'utf8')).grant.tokens?.refresh

/** A saved sign-in. `holdRefresh()` expires its access token, and resolves when the next refresh has been granted. */
async function signedIn(t) {
  const provider = await startProvider(t)
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  const holdRefresh = () =>
    new Promise(resolve => {
      provider.grants.clear()
      provider.routes['/token'] = ({ params }, res) => {
        provider.routes = {}
        provider.refreshTokens.delete(params.refresh_token)
        const tokens = provider.issue()
        resolve({ refreshToken: tokens.refresh_token, answer: () => sendJson(res, 200, tokens) })
        return true
      }
    })
  return { provider, home, holdRefresh, config: { ...provider.config, oauth: { requestTimeoutMs: 1000 } } }
}

test('calls time out, no process sends the token again, and the late answer is saved', async t => {
  const { provider, home, config, holdRefresh } = await signedIn(t)
  const [host, other] = [await hostWith(t, config, { home }), await startWorker(t, config, home)]
  await Promise.all([host.echo(), other.calls(1)])
  const held = holdRefresh()
  assert.match(await host.echo(), /auth-server-unavailable.*no answer within 1000 ms/)
  assert.match((await other.calls(1))[0], /another process is still renewing/)
  const { answer } = await held
  answer()
  await host.reaches('connected')
  await until(async () => (await other.calls(1))[0] === 'echo:hi')
  assert.equal(provider.refreshes().length, 1)
})

test('a host that closes after its call timed out stays for the answer', async t => {
  const { home, config, holdRefresh } = await signedIn(t)
  const held = holdRefresh()
  const host = await hostWith(t, config, { home })
  await host.faultIs('auth-server-unavailable')
  const closed = host.dispose()
  const { answer, refreshToken } = await held
  // The provider is slower than any short grace period.
  await sleep(3500)
  answer()
  await closed
  assert.equal(savedRefreshToken(home), refreshToken)
})

// These wait until the request counts as lost, so they wait together.
describe('an answer that comes after the refresh was sent again', { concurrency: true }, () => {
  async function sentAgain(t, arrange) {
    const { provider, home, config, holdRefresh } = await signedIn(t)
    const oldToken = savedRefreshToken(home)
    const held = holdRefresh()
    const host = await hostWith(t, config, { home })
    const late = await held
    arrange?.(provider, oldToken)
    await until(() => provider.refreshes().length === 2, 60_000)
    return { provider, home, host, ...late }
  }

  test('brings back the sign-in that the second request ended', async t => {
    const { home, host, answer, refreshToken } = await sentAgain(t)
    await host.faultIs('sign-in-required')
    answer()
    await until(() => savedRefreshToken(home) === refreshToken)
    assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
    assert.equal(host.cards.length, 0)
  })

  test('does not replace the tokens of the second request', async t => {
    const { home, host, answer } = await sentAgain(t, (provider, oldToken) => provider.refreshTokens.set(oldToken, {}))
    await host.reaches('connected')
    const newer = savedRefreshToken(home)
    answer()
    await host.echo()
    await host.dispose()
    assert.equal(savedRefreshToken(home), newer)
  })

  test('does not undo a logout', async t => {
    const { home, host, answer } = await sentAgain(t)
    await slashMcp(host, 'logout fx')
    answer()
    await host.call('mcp_connect', { server: 'fx' })
    await host.dispose()
    assert.equal(grantFile(home), undefined)
  })
})

test(
  'a process that is paused for longer than the time limit reads the answer when it continues',
  notOnWindows('SIGSTOP'),
  async t => {
    const { provider, home, config, holdRefresh } = await signedIn(t)
    const worker = await startWorker(t, { ...config, oauth: { requestTimeoutMs: 2000 } }, home)
    await worker.calls(1)
    const held = holdRefresh()
    const call = worker.calls(1)
    const { answer } = await held
    worker.child.kill('SIGSTOP')
    answer()
    await sleep(2500)
    worker.child.kill('SIGCONT')
    assert.deepEqual(await call, ['echo:hi'])
    assert.equal(provider.refreshes().length, 1)
  },
)

test('SIGHUP during a refresh ends the process after the answer is saved', NEEDS_SIGHUP, async t => {
  const { home, provider, holdRefresh } = await signedIn(t)
  const { child, calls } = await startWorker(t, provider.config, home)
  await calls(1)
  const held = holdRefresh()
  child.send(1)
  const { answer, refreshToken } = await held
  const exited = once(child, 'exit')
  child.kill('SIGHUP')
  answer()
  const [, signal] = await exited
  assert.equal(signal, 'SIGHUP')
  assert.equal(savedRefreshToken(home), refreshToken)
})
