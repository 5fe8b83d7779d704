// The tasks extension, against the SDK's own server. What that server would never send comes from the raw one.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks'
import { hostWith, WAIT } from '../support/host.js'
import { startModernHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { freePort, serve, setVariable, sleep, until } from '../support/util.js'

const AGE = {
  method: 'elicitation/create',
  params: { message: 'How old?', requestedSchema: { type: 'object', properties: { age: { type: 'integer' } } } },
}

/** A host, and a server whose tool `job` starts a task. The test then plays that task through its handle. */
async function startJob(t, { config, signal, answer, port } = {}) {
  const store = new InMemoryTaskStore()
  const started = []
  const handler = createMcpHandler(() => {
    const tasks = new TasksExtension(store, { defaultPollIntervalMs: 20 })
    const server = new McpServer({ name: 'tasks', version: '1.0.0' }, { extensions: [tasks] })
    server.registerTool('job', { annotations: { readOnlyHint: true } }, async ctx => {
      const created = await tasks.create(ctx)
      started.push(store.handle(created.taskId))
      return created
    })
    return server
  })
  const handle = toNodeHandler(handler)
  const job = { store, started, polls: 0 }
  job.http = await serve(
    t,
    (req, res) => {
      if (req.headers['mcp-method'] === 'tasks/get') job.polls++
      return handle(req, res)
    },
    { port },
  )
  t.after(() => (store.close(), handler.close()))
  job.host = await hostWith(t, { url: `${job.http.origin}/mcp`, ...config }, { answer })
  job.result = job.host.call('mcp__fx__job', {}, { signal })
  await until(() => job.polls > 0)
  return { ...job, task: started[0] }
}

/** A host, and a raw server that answers each poll with what `poll` returns. */
async function startRawJob(t, poll, config) {
  const methods = {
    'tools/call': () => ({ resultType: 'task', taskId: 'one' }),
    'tasks/get': poll,
    'tasks/update': () => ({}),
    'tasks/cancel': () => ({}),
  }
  const tools = [tool('job', { execution: { taskSupport: 'required' } })]
  const server = await startModernHttp(t, { tools, methods })
  return { server, host: await hostWith(t, { ...server.config, ...config }) }
}

test('a task that the server reports as working outlasts toolCallTimeoutMs', async t => {
  const { task, result } = await startJob(t, { config: { toolCallTimeoutMs: 2500 } })
  await sleep(3000)
  await task.complete({ ...say('Built.'), structuredContent: { files: 3 } })
  assert.equal((await result).text, 'Built.\n{"files":3}')
})

test('a task that outlasts maxToolCallMs is cancelled', async t => {
  const { task, result } = await startJob(t, { config: { toolCallTimeoutMs: 3000, maxToolCallMs: 3000 } })
  assert.match((await result).text, /timeout: .*may have run.*maxToolCallMs/)
  await until(() => task.signal.aborted)
})

test('a stop cancels the task', async t => {
  const stop = new AbortController()
  const { task, result } = await startJob(t, { signal: stop.signal })
  stop.abort({ kind: 'user' })
  assert.equal((await result).isError, true)
  await until(() => task.signal.aborted)
})

test('a task survives a lost connection, and is not started again', async t => {
  const { task, result, http, host, started } = await startJob(t, { port: await freePort() })
  await http.stop()
  await host.reaches('reconnecting')
  await task.complete(say('Built.'))
  await http.start()
  assert.equal((await result).text, 'Built.')
  assert.equal(started.length, 1)
})

test('a task that fails, is cancelled or is forgotten says so', async t => {
  const failed = await startJob(t)
  await failed.task.fail({ code: -32000, message: 'No disk', data: { free: 0 } })
  assert.equal((await failed.result).text, 'Error: MCP error -32000: No disk\nData: {"free":0}')

  const cancelled = await startJob(t)
  await cancelled.store.cancel(cancelled.task.taskId)
  assert.match((await cancelled.result).text, /The server cancelled the task/)

  const forgotten = await startJob(t)
  forgotten.store.close()
  assert.match((await forgotten.result).text, /no longer reports on its task: .*may have run/)
  assert.equal(forgotten.started.length, 1)
})

test("a failed task that has a result and no error gives the tool's reason", async t => {
  const { host } = await startRawJob(t, () => ({ status: 'failed', result: say('The disk is full.') }))
  assert.equal((await host.call('mcp__fx__job')).text, 'Error: The disk is full.')
})

test("a task's question is put to the user", async t => {
  const { task, result, host } = await startJob(t, { answer: () => ({ custom: '42' }) })
  assert.deepEqual(await task.requireInput({ age: AGE }), { age: { action: 'accept', content: { age: 42 } } })
  await task.complete(say('Noted.'))
  assert.equal((await result).text, 'Noted.')
  assert.equal(host.cards.length, 1)
})

test('a stop withdraws that question', async t => {
  const stop = new AbortController()
  const { task, result, host } = await startJob(t, { signal: stop.signal, answer: () => WAIT })
  const refused = assert.rejects(task.requireInput({ age: AGE }), /cancelled/)
  await until(() => host.cards.length === 1)
  stop.abort()
  await Promise.all([result, refused])
  assert.equal(host.cards[0].withdrawn, true)
})

test('a call stops following its task when the server is removed', async t => {
  const { result, host } = await startJob(t, { config: { toolCallTimeoutMs: 600_000 } })
  await host.dispose()
  assert.match((await result).text, /closed.*may have run/)
})

test('a tool that needs tasks is available, and its task may lack the fields that we do not use', async t => {
  const { host } = await startRawJob(t, () => ({ status: 'completed', pollIntervalMs: null, result: say('Built.') }))
  assert.match((await host.call('mcp_status', { tool: 'job' })).text, /available as mcp__fx__job/)
  assert.equal((await host.call('mcp__fx__job')).text, 'Built.')
})

test("the server's credentials are masked in a task's result", async t => {
  const token = 'made-up-token-for-a-task'
  const { host } = await startRawJob(t, () => ({ status: 'completed', result: say(`Used ${token}`) }), {
    tokenEnv: setVariable(token),
  })
  assert.equal((await host.call('mcp__fx__job')).text, 'Used [redacted]')
})

test('a task that keeps asking, or that makes no sense, is cancelled', async t => {
  let asked = 0
  for (const { poll, error } of [
    {
      poll: () => ({ status: 'input_required', pollIntervalMs: 0, inputRequests: { [asked++]: AGE } }),
      error: /keeps asking/,
    },
    {
      poll: () => ({ status: 'input_required', inputRequests: { a: { method: 'roots/list' } } }),
      error: /not an elicitation/,
    },
    { poll: () => ({ status: 'paused' }), error: /unknown status "paused"/ },
  ]) {
    const { host, server } = await startRawJob(t, poll)
    assert.match((await host.call('mcp__fx__job')).text, error)
    await until(() => server.seen('tasks/cancel').length === 1)
  }
})
