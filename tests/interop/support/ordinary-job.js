// What should work on every SDK.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { until } from '../../support/util.js'
import { connect, turnWith } from './plugin.js'
import { startServer } from './servers.js'

const TEXT = '你好😀'
const TIMEOUT_MS = 3000

/** Checks that only some SDKs can take part in. */
export const CHECKS = {
  progress: {
    title: 'progress keeps a call alive past its timeout',
    async run({ t, server }) {
      const client = await connect(t, { ...server.config, toolCallTimeoutMs: TIMEOUT_MS })
      assert.equal(await client.read('slow', { ms: TIMEOUT_MS + 600 }), 'done')
    },
  },
  cancel: {
    title: 'a cancelled call stops on the server',
    async run({ client, server }) {
      const [cancel, before] = [new AbortController(), server.count('started')]
      const call = client.call('slow', { ms: 120_000 }, { signal: cancel.signal })
      await until(() => server.count('started') > before)
      cancel.abort()
      await call
      await until(() => server.count('cancelled') === 1)
    },
  },
  longResult: {
    title: 'a 64-bit integer in a result keeps its digits',
    async run({ client }) {
      assert.match(await client.read('order'), /1234567890123456789/)
    },
  },
  ask: {
    title: "the server's question reaches the user, and the answer reaches the server",
    async run({ client }) {
      assert.equal(await client.read('ask'), 'hello 测试')
    },
  },
  askInResult: {
    title: 'a question in a result reaches the user, and the answer reaches the server',
    async run({ client }) {
      assert.equal(await client.read('ask_in_result'), 'hello 测试')
    },
  },
  listChange: {
    title: 'a tool that the server adds can be called',
    async run({ client }) {
      await client.read('grow')
      await until(() => client.has('grown'))
      assert.equal(await client.read('grown'), 'new')
    },
  },
}

async function survivesRestart({ client, server }) {
  const before = server.count('started')
  const call = client.call('slow', { ms: 120_000 })
  await until(() => server.count('started') > before)
  await server.restart()
  assert.match((await call).text, /may have run/)
  assert.match(await client.read('echo', { text: 'again' }), /echo:again/)
  assert.equal(server.count('started'), before + 1, 'the call that was cut off was sent again')
}

/** Defines the test. `checks` are the further ones to run. */
export function ordinaryJob(stack, mode, checks, { entry, pauseMs } = {}) {
  test(`the ordinary job on ${stack.name} over ${mode}${entry ? ` (${entry})` : ''}`, async t => {
    const server = await startServer(t, stack, mode, { entry })
    const client = await connect(t, server.config, { pauseMs })
    await t.test('text goes there and back unchanged', async () => {
      assert.match(await client.read('echo', { text: TEXT }), new RegExp(`echo:${TEXT}`))
    })
    await t.test("a tool's failure reaches the model as one", async () => {
      const { isError, text } = await client.call('fail')
      assert.match(text, /库存不足/)
      assert.equal(isError, true)
    })
    for (const { title, run } of checks) await t.test(title, subtest => run({ t: subtest, client, server }))
    if (mode !== 'stdio')
      await t.test('a restart fails the open call, does not repeat it, and leaves the next one working', () =>
        survivesRestart({ client, server }),
      )
  })
}

/** Defines a test in which the model of a real dsh calls each of `servers`, a list of stacks with their modes. */
export function callsFromDsh(servers) {
  test(`a real dsh calls ${servers.map(({ stack }) => stack.name).join(', ')}`, async t => {
    // mcp-go marks every tool as destructive unless told otherwise, and a headless run has nobody to ask.
    const configs = {}
    for (const { stack, mode } of servers)
      configs[stack.name.replaceAll('.', '_')] = { ...(await startServer(t, stack, mode)).config, allowTools: ['echo'] }
    const names = Object.keys(configs)
    const script = names.map(name => ({ call: `mcp__${name}__echo`, args: { text: `${TEXT} ${name}` } }))
    const { results } = await turnWith(t, configs, script)
    for (const [at, name] of names.entries()) assert.match(results[at], new RegExp(`echo:${TEXT} ${name}`))
  })
}

/** Defines the test for a tool that asks with a request of its own, which revision 2026-07-28 does not allow. */
export function asksOnOlderRevision(stack, mode) {
  test(`${stack.name} over ${mode}: a tool that needs the older revision to ask works by its second call`, async t => {
    const client = await connect(t, (await startServer(t, stack, mode)).config)
    const first = await client.call('ask')
    if (first.isError) assert.match(first.text, /again/, 'the model is not told to call again')
    assert.equal(await client.read('ask'), 'hello 测试')
  })
}
