// How soon bad things end.
import assert from 'node:assert/strict'
import { hostWith } from '../../tests/support/host.js'
import { startHttp } from '../../tests/support/http-server.js'
import { signIn, startProvider } from '../../tests/support/provider.js'
import { slashMcp } from '../../tests/support/command.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { until } from '../../tests/support/util.js'
import { startWorker } from '../../tests/support/workers.js'
import { apart, briefly } from './apart.js'
import { report, reportLimit, timed } from './report.js'

export async function oversize(t) {
  const over = async options => ({ url: await apart(t, 'serve', options) })
  const transports = {
    stdio: stdioServer().config,
    'HTTP, JSON': await over({}),
    'HTTP, streamed': await over({ streams: true }),
    'legacy SSE': await over({ legacySse: true }),
  }
  for (const [name, config] of Object.entries(transports)) {
    const { ms, megabytes } = await briefly('refuse', config)
    reportLimit(`200 MB reply on ${name}, refused in`, ms, 'ms', 3000)
    reportLimit(`200 MB reply on ${name}, peak memory added`, megabytes, 'MB', 150)
  }
}

/** Between two processes that share a sign-in. */
export async function handover(t) {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  const [holder, other] = [
    await startWorker(t, provider.config, host.home),
    await startWorker(t, provider.config, host.home),
  ]
  const echoes = async () => (await other.calls(1))[0] === 'echo:hi'

  assert.deepEqual([await holder.calls(1), await echoes()], [['echo:hi'], true])
  provider.grants.clear()
  provider.routes['/token'] = () => true
  holder.child.send(1)
  await until(() => provider.refreshes().length > 0)
  delete provider.routes['/token']
  const blocked = echoes()
  holder.child.kill('SIGKILL')
  reportLimit(
    "from the lock holder's death to another's answered call",
    await timed(async () => assert.ok(await blocked)),
    'ms',
    1000,
  )

  await slashMcp(host, 'logout fx')
  reportLimit(
    'a logout reaches another process',
    await timed(() => until(async () => (await other.state()) === 'needs-auth')),
    'ms',
    2000,
  )
  await host.call('mcp_connect', { server: 'fx' })
  reportLimit(
    'a sign-in reaches another process',
    await timed(() => until(async () => (await other.state()) === 'connected')),
    'ms',
    2000,
  )
}

/** Node's fetch gives up on a silent response after 300 s, unless told not to. */
export async function long(t) {
  const silent = async ([name, options]) => {
    const host = await hostWith(t, { ...(await startHttp(t, options)).config, toolCallTimeoutMs: 400_000 })
    const { text } = await host.call('mcp__fx__wait', { ms: 310_000 })
    report(`a call that is silent for 310 s, ${name}`, text, text === 'waited')
  }
  await Promise.all(Object.entries({ 'streamable HTTP': {}, 'legacy SSE': { legacySse: true } }).map(silent))
}
