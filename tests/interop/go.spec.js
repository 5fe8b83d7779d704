// Servers on the official Go SDK, and on mcp-go.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { asksOnOlderRevision, callsFromDsh, CHECKS, ordinaryJob } from './support/ordinary-job.js'
import { connect } from './support/plugin.js'
import { startServer } from './support/servers.js'
import { GO } from './support/stacks.js'

const { sdk1_1, sdk1_9, mcpGo0, mcpGo1 } = GO
const { progress, cancel, longResult, ask, askInResult, listChange } = CHECKS

const structs = {
  title: 'a struct works as arguments and as a result',
  async run({ client }) {
    const args = { tags: ['a'], limit: 3, labels: { b: 2 }, any: [true], orders: [{ id: 7 }] }
    assert.deepEqual(JSON.parse(await client.read('shapes', args)), args)
  },
}

// go-sdk 1.1 rounds its own 64-bit results.
ordinaryJob(sdk1_1, 'sse', [structs, progress, cancel, ask, listChange])
ordinaryJob(sdk1_9, 'stdio', [structs, progress, cancel, longResult, askInResult, listChange])
ordinaryJob(sdk1_9, 'http', [structs, progress, cancel, longResult, ask, listChange])
ordinaryJob(mcpGo0, 'sse', [progress, listChange])
ordinaryJob(mcpGo1, 'http', [structs, progress, cancel, longResult, askInResult, listChange])

callsFromDsh([
  { stack: sdk1_9, mode: 'stdio' },
  { stack: mcpGo0, mode: 'http' },
  { stack: mcpGo1, mode: 'http' },
])

asksOnOlderRevision(sdk1_9, 'stdio')
asksOnOlderRevision(mcpGo1, 'stdio')

test(`${mcpGo0.name}: a result is read from the event stream of a 202, where it goes after progress`, async t => {
  const client = await connect(t, (await startServer(t, mcpGo0, 'http')).config)
  assert.equal(await client.read('slow', { ms: 400 }), 'done')
})

test(`${sdk1_9.name}: its pings are answered under revision 2026-07-28 too, so that it does not exit`, async t => {
  const server = await startServer(t, sdk1_9, 'stdio', { env: { KEEP_ALIVE: '3s' } })
  const client = await connect(t, server.config)
  assert.equal(await client.read('slow', { ms: 7000 }), 'done')
})
