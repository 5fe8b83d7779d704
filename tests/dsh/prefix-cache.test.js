// The raw requests of a real dsh. A model API reuses a request only as far as it begins like an earlier one.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { generatedTool, LIST_CHANGED, say, tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir, until } from '../support/util.js'
import { CODE_MODE, program, SUBAGENT } from '../support/writing.js'

const many = count => Array.from({ length: count }, (_, n) => generatedTool(n))
const STATUS = { call: 'mcp_status' }
const IDENTITY = /You are an AI agent/g
const after = act => async () => {
  await act()
  return STATUS
}
const withoutCacheMarks = value => JSON.stringify(value, (key, item) => (key === 'cache_control' ? undefined : item))

/** Each request has the system prompt and the messages of the one before it, and has lost or changed no tool. */
function assertOnlyGrows(requests) {
  requests.slice(1).forEach(({ body, tools }, at) => {
    const before = requests[at]
    const start = body.messages.slice(0, before.body.messages.length)
    assert.equal(withoutCacheMarks(start), withoutCacheMarks(before.body.messages), `messages of request ${at + 1}`)
    assert.deepEqual(body.system, before.body.system)
    const kept = tools.filter(({ name }) => before.toolNames.includes(name))
    assert.equal(withoutCacheMarks(kept), withoutCacheMarks(before.tools), `tools of request ${at + 1}`)
  })
  assert.equal(JSON.stringify(requests.at(-1).body).match(IDENTITY).length, 1, 'the system prompt is sent once')
}

test('an empty list, giving up and an edit of env change nothing that was sent', async t => {
  const [flaky, doomed, edited] = [await startHttp(t, { listens: true }), stdioServer(), stdioServer()]
  const configFile = join(tempDir(), 'mcp.json')
  const setLevel = LEVEL =>
    writeFileSync(configFile, JSON.stringify({ mcpServers: { edited: { ...edited.config, env: { LEVEL } } } }))
  setLevel('info')
  const reconnect = { initialDelayMs: 1, maxAttempts: 1 }
  const rows = [
    row({ serverName: 'flaky', url: flaky.url }),
    row({ serverName: 'doomed', ...doomed.config, protocolVersion: 'legacy', reconnect }),
    row({ configFile }),
  ]
  const relist = async tools => {
    const listed = flaky.seen('tools/list').length
    flaky.tools = tools
    flaky.notify(LIST_CHANGED)
    await until(() => flaky.seen('tools/list')[listed]?.closed)
  }
  const script = [
    after(() => until(() => flaky.open.size).then(() => relist([]))),
    after(() => relist(undefined)),
    () => {
      doomed.set({ exit: 1 })
      return { call: 'mcp__doomed__drop' }
    },
    after(() => until(() => doomed.seen('start').length === 2 && doomed.running().length === 0)),
    after(() => {
      edited.set({ ignores: ['server/discover', 'initialize'] })
      setLevel('debug')
      return until(() => edited.seen('start').length === 2)
    }),
    STATUS,
  ]
  const { requests, results } = await runTurn(t, { rows, script })
  assert.match(results.at(-1), /^doomed \[failed\].*maxAttempts/m)
  assert.match(results.at(-1), /^edited \[connecting\]/m)
  assertOnlyGrows(requests)
  assert.deepEqual(requests.at(-1).body.tools, requests[0].body.tools)
})

test('a late server that passes the limit only adds to the conversation', async t => {
  const gate = Promise.withResolvers()
  const first = await startHttp(t, { tools: many(60) })
  const late = await startHttp(t, { tools: many(60), instructions: 'Be brief.', intercept: () => gate.promise })
  const rows = [
    row({ serverName: 'first', url: first.url }),
    row({ serverName: 'late', url: late.url, startupWaitMs: 0 }),
  ]
  const script = [
    () => {
      gate.resolve(false)
      return { call: 'mcp_connect', args: { server: 'late' } }
    },
    { call: 'mcp__first__tool_1', args: { query: 'x' } },
    { call: 'mcp__late__tool_2' },
    { call: 'mcp_call', args: { server: 'late', tool: 'tool_2', arguments: { query: 'x' } } },
  ]
  const { requests, results } = await runTurn(t, { rows, script })
  const [connected, kept, direct, throughCall] = results
  assert.match(connected, /60 tools on demand/)
  assert.equal(kept, 'called:tool_1')
  assert.match(direct, /unknown tool.*\nIt is loaded on demand: .*mcp_call with server "late" and tool "tool_2"/)
  assert.equal(throughCall, 'called:tool_2')
  assertOnlyGrows(requests)
  assert.match(requests.at(-1).text, /^late: tool_0, [^]*Be brief\./m)
})

test("in Code Mode, a tool that mcp_call is running is not in a subagent's prompt", async t => {
  const [running, release] = [Promise.withResolvers(), Promise.withResolvers()]
  const slow = () => {
    running.resolve()
    return release.promise
  }
  const tools = [tool('slow', { annotations: { readOnlyHint: true } })]
  const { url } = await startHttp(t, { tools, actions: { slow } })
  const inBackground = { ...SUBAGENT, args: { ...SUBAGENT.args, ...(!NEWER_DSH && { run_in_background: true }) } }
  const parent = [program(inBackground, { call: 'mcp_call', args: { server: 'far', tool: 'slow' } })]
  const seenByChild = []
  async function step(request) {
    if (
      !request.messages.some(
        ({ role, content }) => role === 'user' && (content[0]?.text ?? content).startsWith?.(SUBAGENT.args.prompt),
      )
    )
      return parent.shift() ?? { text: 'done' }
    if (seenByChild.push(request) === 1) return running.promise.then(() => program())
    release.resolve(say('finished'))
    return { text: 'child done' }
  }
  const { results } = await runTurn(t, {
    rows: [row({ serverName: 'far', url, toolLoading: 'on-demand' })],
    env: { ...CODE_MODE, DSH_PERMISSION_MODE: 'read-only' },
    script: Array(8).fill(step),
  })
  assert.equal(results[0], 'ran\nran')
  assert.equal(seenByChild.length, 2)
  assert.doesNotMatch(JSON.stringify(seenByChild[1].body), /mcp__far__slow/)
  assertOnlyGrows(seenByChild)
})
