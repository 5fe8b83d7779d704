// How long dsh takes over the requests of Settings → MCP.
import assert from 'node:assert/strict'
import { startHttp } from '../../tests/support/http-server.js'
import { startBackend } from '../../tests/support/page-backend.js'
import { generatedTool } from '../../tests/support/protocol.js'
import { lifetime, until } from '../../tests/support/util.js'
import { medians, report, reportLimit, timed } from './report.js'

const TOOLS = Array.from({ length: 25 }, (_, n) => generatedTool(n))
const REQUESTS = {
  overview: {},
  waitingProjects: {},
  server: { name: 's0' },
  tools: { name: 's0' },
  search: { query: 'records page' },
  permissions: {},
}

async function measure(t, count) {
  const what = `${count} ${count === 1 ? 'server' : 'servers'} of ${TOOLS.length} tools`
  const { url } = await startHttp(t, { tools: TOOLS, forgetful: true })
  const servers = Array.from({ length: count }, (_, n) => [
    `s${n}`,
    { url, headers: { 'X-Api-Key': `made-up-4f9a8b7c6d5e${n}` } },
  ])
  const { read, run } = await startBackend(t, Object.fromEntries(servers))
  await until(async () => (await read('overview')).servers.every(({ state }) => state === 'connected'), 300_000)
  const asks = Object.entries(REQUESTS).map(([method, params]) => [
    method,
    () => timed(async () => assert.notEqual(await read(method, params), undefined)),
  ])
  for (const [method, ms] of Object.entries(await medians(21, Object.fromEntries(asks))))
    reportLimit(`${what}, ${method}`, ms, 'ms', 100)
  let isOn = true
  async function press() {
    isOn = !isOn
    assert.match((await run({ type: isOn ? 'enable' : 'disable', name: 's0' })).done, /abled$/)
  }
  const { ms } = await medians(5, { ms: () => timed(press) })
  report(`${what}, from a switch until dsh has followed`, `${Math.round(ms)} ms`)
}

export async function settingsPage() {
  for (const count of [1, 40, 400]) {
    const t = lifetime()
    await measure(t, count).finally(() => t.end())
  }
}
