// Whatever a model or a user sends comes back as a result or an error. The test runner fails a test that leaves a
// rejection unhandled, which would end a real dsh.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as nextTurn } from 'node:timers/promises'
import Commands from '@deepseek-ai/dsh-commands'
import fc from 'fast-check'
import { row, runTurn } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say, tool } from '../support/protocol.js'
import { SEEDED, until } from '../support/util.js'

/** How JavaScript words a mistake in our own code, as opposed to an error that was written for the reader. */
const PROGRAMMING_ERROR = /Cannot (read|destructure|convert)|is not (a function|iterable|defined)|\[object Object\]/

const SERVER = {
  tools: [tool('echo')],
  actions: { echo: args => say(JSON.stringify(args)) },
  capabilities: { resources: {}, prompts: {} },
  methods: {
    'resources/list': () => ({ resources: [] }),
    'resources/templates/list': () => ({ resourceTemplates: [] }),
    'resources/read': ({ uri }) => ({ contents: [{ uri, text: 'text' }] }),
    'prompts/list': () => ({ prompts: [{ name: 'echo' }] }),
    'prompts/get': () => ({ messages: [{ role: 'user', content: { type: 'text', text: 'text' } }] }),
  },
}

/** Servers that are on demand, eager, failed, invalid and disabled. */
async function hostWithEveryKind(t) {
  const server = await startHttp(t, SERVER)
  const host = await hostWith(t, { ...server.config, toolLoading: 'on-demand' })
  await host.mount({ ...server.config, serverName: 'eager' })
  await host.mount({ serverName: 'down', command: 'no-such-server' })
  await host.mount({ serverName: 'invalid' })
  await host.mount({ ...server.config, serverName: 'off', disabled: true })
  return { server, host }
}

const name = fc.constantFrom(
  'fx',
  'eager',
  'down',
  'invalid',
  'off',
  'echo',
  'mcp__fx__echo',
  '',
  '__proto__',
  '\ud800',
)
const value = fc.oneof(name, fc.jsonValue({ maxDepth: 2 }))

/** Mostly the tool's own parameters, so that many calls get past the first check. */
function argumentsFor({ properties = {} }) {
  const own = Object.fromEntries(Object.keys(properties).map(key => [key, fc.oneof(name, value)]))
  const plausible = fc.record(own, { requiredKeys: [], noNullPrototype: true })
  return fc.oneof({ arbitrary: plausible, weight: 5 }, plausible.map(JSON.stringify), value, fc.string())
}

async function checkEveryTool(host) {
  for (const { name: toolName, parameters } of host.ctx.tools.schemas()) {
    const answers = async args => {
      const { text } = await host.call(toolName, args)
      assert.notEqual(text, '', toolName)
      assert.doesNotMatch(text, PROGRAMMING_ERROR, toolName)
      await nextTurn()
    }
    await fc.assert(fc.asyncProperty(argumentsFor(parameters), answers), { ...SEEDED, numRuns: 150 })
  }
}

test('every tool answers any arguments', async t => {
  const { host, server } = await hostWithEveryKind(t)
  assert.deepEqual(host.toolNames().toSorted(), [
    'list_mcp_resource_templates',
    'list_mcp_resources',
    'mcp__eager__echo',
    'mcp_call',
    'mcp_connect',
    'mcp_status',
    'mcp_tool_search',
    'read_mcp_resource',
  ])
  await checkEveryTool(host)
  assert.notEqual(server.seen('resources/read').length, 0)
  assert.equal(await host.echo('eager'), '{"text":"hi"}')
})

test("the provider for the host's resource service answers any arguments", async t => {
  const { host, server } = await hostWithEveryKind(t)
  await host.ctx.plugin((await import('@deepseek-ai/dsh-mcp-resources')).default)
  await until(() => /parameterized/.test(host.schema('list_mcp_resource_templates')?.description))
  await checkEveryTool(host)
  assert.notEqual(server.seen('resources/read').length, 0)
})

test('/mcp answers any input', async t => {
  const { host } = await hostWithEveryKind(t)
  await host.ctx.plugin(Commands)
  const { handler } = await until(() => host.ctx.get('commands').find(undefined, 'mcp'))
  const command = fc.constantFrom(
    ...'list get tools login logout doctor approve prompts prompt reconnect help'.split(' '),
  )
  // No word may be an address, because doctor would connect to it.
  const noise = fc.string({ unit: fc.constantFrom(...'a-="\'“” \n\0\x1b{%中') })
  const word = fc.oneof(name, noise, fc.constantFrom('--all', '--device', '--no-browser', '--', 'k=v'))
  const answers = async (first, words) => {
    const rawInput = [first, ...words].join(' ')
    const { kind, text } = await handler({ rawInput, agent: { followup() {} }, signal: new AbortController().signal })
    assert.match(kind, /^(success|error)$/)
    assert.notEqual(text, '')
    assert.doesNotMatch(text, PROGRAMMING_ERROR)
    await nextTurn()
  }
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: command, weight: 5 }, word), fc.array(word, { maxLength: 2 }), answers),
    SEEDED,
  )
})

test('mcp_call never runs a tool without the arguments that were meant for it', async t => {
  const { host, server } = await hostWithEveryKind(t)
  const target = { server: 'fx', tool: 'echo' }
  const refusal = async args => (await host.call('mcp_call', args)).text
  assert.match(
    await refusal({ ...target, args: { text: 'hi' } }),
    /"args" is unknown. Use only: server, tool, arguments/,
  )
  assert.match(await refusal({ ...target, text: 'hi' }), /"text" is unknown.*as in "arguments": \{"text": …\}/)
  assert.match(await refusal({ ...target, arguments: '{"text":' }), /must be one JSON object/)
  assert.match(await refusal({ ...target, arguments: ['hi'] }), /must be one JSON object/)
  assert.match(await refusal(JSON.stringify(target)), /not a string/)
  assert.deepEqual(server.ran, [])
})

test('null for an optional argument, a number in quotes and nested arguments as JSON text are understood', async t => {
  const { host } = await hostWithEveryKind(t)
  assert.equal((await host.call('mcp_tool_search', { query: null, limit: '1' })).value.tools.length, 1)
  assert.equal((await host.call('mcp_call', { server: 'fx', tool: 'echo', arguments: '{"a":1}' })).text, '{"a":1}')
})

test('a real dsh goes on after mcp_call without a server', async t => {
  const { url } = await startHttp(t)
  const script = [{ tool: 'echo' }, { server: 'fx', tool: 'echo' }].map(args => ({ call: 'mcp_call', args }))
  const turn = await runTurn(t, { rows: [row({ serverName: 'fx', url, toolLoading: 'on-demand' })], script })
  assert.equal(turn.code, 0)
  assert.match(turn.results[0], /"server" is required/)
  assert.equal(turn.results[1], 'echo:')
})
