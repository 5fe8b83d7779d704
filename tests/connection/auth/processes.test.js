// Several processes that share one sign-in.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { hostWith, linkIn, printed, WAIT } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { consent, startOidc } from '../../support/oidc.js'
import { opensLink, signIn, startProvider } from '../../support/provider.js'
import { freePort, until } from '../../support/util.js'
import { startWorker } from '../../support/workers.js'

async function signedIn(t, options) {
  const oidc = await startOidc(t, options)
  const host = await hostWith(t, oidc.config, { answer: card => consent(linkIn(card)).then(() => WAIT) })
  await host.call('mcp_connect', { server: 'fx' })
  await host.dispose()
  return { oidc, home: host.home }
}

test('8 processes call in parallel across 50 expiries with no replay, no failure and no second consent', async t => {
  const { oidc, home } = await signedIn(t)
  const workers = await Promise.all(Array.from({ length: 8 }, () => startWorker(t, oidc.config, home)))
  for (let expiry = 1; expiry <= 50; expiry++) {
    oidc.expireTokens()
    const texts = await Promise.all(workers.map(worker => worker.calls(2)))
    assert.deepEqual(texts.flat(), Array(16).fill('echo:hi'))
  }
  assert.equal(oidc.refreshes, 50)
  assert.deepEqual(oidc.refusals, [])
  assert.equal(oidc.consents, 1)
})

test('a lock holder that is killed while it waits for the token endpoint blocks nobody', async t => {
  const { oidc, home } = await signedIn(t)
  const [holder, waiter] = await Promise.all([1, 2].map(() => startWorker(t, oidc.config, home)))
  await Promise.all([holder.calls(1), waiter.calls(1)])
  let held = 0
  oidc.intercept = req => req.url === '/token' && ++held
  oidc.expireTokens()
  holder.child.send(1)
  await until(() => held)
  // The second call is refused before it waits for the lock.
  const refusals = oidc.unauthorized
  const waiting = waiter.calls(1)
  await until(() => oidc.unauthorized > refusals)
  assert.equal(held, 1)
  oidc.intercept = undefined
  holder.child.kill('SIGKILL')
  assert.deepEqual(await waiting, ['echo:hi'])
  assert.deepEqual(oidc.refusals, [])
})

test('a sign-in and a logout reach another host by themselves', async t => {
  const provider = await startProvider(t)
  const other = await hostWith(t, provider.config)
  await until(() => provider.seen('/register').length)
  const host = await signIn(t, provider, {}, { home: other.home })
  assert.ok((await other.reaches('connected')).toolCount > 0)
  await slashMcp(host, 'logout fx')
  assert.equal((await other.reaches('needs-auth')).toolCount, 0)
})

test('a host that waits for a sign-in does not poll the network, however long it waits', async t => {
  const provider = await startProvider(t)
  const waiting = await hostWith(t, provider.config)
  await until(() => provider.seen('/register').length)
  const requests = () => provider.mcp.requests.length + provider.requests.length
  const before = requests()
  // A host with the same retry delays, whose server is down, measures the time.
  const down = await startHttp(t, { intercept: (_req, res) => res.writeHead(503).end() })
  const retrying = await hostWith(t, down.config)
  await until(() => retrying.status().attempt > 10)
  assert.equal(waiting.status().state, 'needs-auth')
  assert.equal(requests(), before)
})

test('a sign-in that somebody asked for takes a fixed port over from one that nobody did', async t => {
  const provider = await startProvider(t)
  const config = { ...provider.config, serverName: 'port', oauth: { clientId: 'app', callbackPort: await freePort() } }
  const first = await hostWith(t, config)
  await until(() => printed.some(line => line.includes('port needs a sign-in')))
  const second = await hostWith(t, { ...config, startupWaitMs: 0 }, { home: first.home, answer: opensLink })
  await second.reaches('needs-auth', 'port')
  assert.match(await slashMcp(second, 'login port --no-browser'), /^Signed in/)
  await first.reaches('connected', 'port')
})
