// What a server costs that writes 10 MB a second to stderr, while it has a secret to be masked.
import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { hostWith } from '../../tests/support/host.js'
import { stdioServer } from '../../tests/support/stdio-server.js'
import { filesUnder, sleep } from '../../tests/support/util.js'
import { heapMegabytes, median, report, reportLimit, reportRatio, timed } from './report.js'

const SECONDS = 10

async function run(t, stderrPerSecond) {
  const { config } = stdioServer({ lean: true, stderrPerSecond })
  const host = await hostWith(t, { ...config, env: { API_KEY: 'sk-live-4f9a8b7c6d5e' } })
  const [heap, cpu, times] = [heapMegabytes(), process.cpuUsage(), []]
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; await sleep(5)) {
    times.push(await timed(async () => assert.equal(await host.echo(), 'echo:hi')))
  }
  const { user, system } = process.cpuUsage(cpu)
  const megabytes = heapMegabytes() - heap
  await host.dispose()
  const files = filesUnder(join(host.home, 'mcp-client-plus', 'logs'))
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0)
  return { ms: median(times), cpu: (user + system) / SECONDS / 10_000, megabytes, bytes }
}

export async function flood(t) {
  await run(t, 0)
  const [quiet, loud] = [await run(t, 0), await run(t, 10_000_000)]
  reportRatio('a call under the flood / without it', loud.ms, quiet.ms, 'ms', 1.5)
  report('share of one core, with and without it', `${loud.cpu.toFixed(0)}% and ${quiet.cpu.toFixed(0)}%`)
  reportLimit(`heap added in ${SECONDS} s`, loud.megabytes, 'MB', 5)
  reportLimit(`log after ${SECONDS} s`, loud.bytes, 'bytes', 300_000)
}
