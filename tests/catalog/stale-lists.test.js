import assert from 'node:assert/strict'
import { test } from 'node:test'
import { row, runTurn } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp, startModernHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { sleep, tempDir, until } from '../support/util.js'

test('a list is fetched again at the first use after its ttlMs, but not at every call', async t => {
  const tools = [tool('echo')]
  const server = await startModernHttp(t, { methods: { 'tools/list': () => ({ tools, ttlMs: 0 }) } })
  const host = await hostWith(t, server.config)
  for (let calls = 0; calls < 5; calls++) await host.echo()
  assert.equal(server.seen('tools/list').length, 1)

  t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
  for (const { name, use } of [
    { name: 'after_call', use: () => host.echo() },
    { name: 'after_connect', use: () => host.call('mcp_connect', { server: 'fx' }) },
  ]) {
    tools.push(tool(name))
    t.mock.timers.tick(31_000)
    await use()
    // `until` needs a clock that moves.
    for (let tries = 0; tries < 3000 && !host.has(`mcp__fx__${name}`); tries++) await sleep(10)
    assert.ok(host.has(`mcp__fx__${name}`), name)
  }
})

test('a list is fetched again when the server does not know a tool', async t => {
  for (const refusal of [
    { rpcError: { code: -32602, message: 'Unknown tool: old' } },
    { ...say("Unknown tool: 'old'"), isError: true },
    { ...say('MCP error -32602: Tool old not found'), isError: true },
    { ...say("Tool 'old' is not registered"), isError: true },
    { rpcError: { code: -32000, message: 'Invalid tool name: old' } },
  ]) {
    const server = await startHttp(t, { tools: [tool('old')], actions: { old: () => refusal } })
    const host = await hostWith(t, server.config)
    server.tools = [tool('renamed')]
    assert.equal((await host.call('mcp__fx__old')).isError, true)
    await until(() => host.has('mcp__fx__renamed') && !host.has('mcp__fx__old'))
    assert.equal(server.executions('old'), 1)
  }
})

test('a one-shot run, however short, leaves the cached tools current for the next, and waits in vain only once', async t => {
  const server = await startHttp(t, { tools: [tool('echo')] })
  const options = { home: tempDir(), rows: [row({ serverName: 'fx', ...server.config, startupWaitMs: 60_000 })] }
  await runTurn(t, options)

  const answered = Promise.withResolvers()
  server.tools = [tool('echo'), tool('added')]
  const soonAfter = answered.promise.then(() => sleep(500))
  server.intercept = () => soonAfter
  await runTurn(t, { ...options, script: [() => (answered.resolve(), { text: 'done' })] })

  // The server hangs, so only the cache can know the tool. The run still ends.
  server.intercept = () => true
  const { code, requests } = await runTurn(t, options)
  assert.equal(code, 0)
  assert.match(JSON.stringify(requests[0]), /mcp__fx__added/)

  // After that wasted wait, a run ends without the list that it would get by waiting.
  server.tools = [tool('echo'), tool('late')]
  const answeredAgain = Promise.withResolvers()
  server.intercept = () => answeredAgain.promise.then(() => sleep(500))
  const listings = server.seen('tools/list').length
  await runTurn(t, { ...options, script: [() => (answeredAgain.resolve(), { text: 'done' })] })
  assert.equal(server.seen('tools/list').length, listings)
})

test('a server that lists nothing while it warms up is asked again, and mcp_connect always asks', async t => {
  let tools = []
  const server = await startHttp(t, { methods: { 'tools/list': () => ({ tools }) } })
  const host = await hostWith(t, server.config)
  assert.equal(host.status().toolCount, 0)
  tools = [tool('echo')]
  await until(() => host.has('mcp__fx__echo'))
  tools = [tool('echo'), tool('late')]
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /2 tools/)
})
