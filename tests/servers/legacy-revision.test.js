// A tool that asks its question in the old way cannot work under revision 2026-07-28.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../support/command.js'
import { hostWith } from '../support/host.js'
import { startSdkServer } from '../support/sdk-server.js'

const NO_BACK_CHANNEL =
  "Cannot send 'elicitation/create': this transport context has no back-channel for server-initiated requests."
const INSTEAD = 'instead (multi round-trip requests, SEP-2322)'

async function serverThatSays(t, words, options) {
  const onEcho = text => {
    if (text !== 'hi') throw new Error(words)
  }
  return startSdkServer(t, { onEcho, ...options })
}

const ask = async (host, text = 'ask') => (await host.call('mcp__fx__echo', { text })).text

for (const [sdk, words] of [
  ['Python', `Error executing tool echo: ${NO_BACK_CHANNEL}`],
  ['FastMCP', 'elicitation via server-initiated requests is unavailable on 2026-07-28 connections.'],
  [
    'Go',
    `"elicitation/create" cannot be sent while serving a request on protocol version 2026-07-28: return an InputRequests map ${INSTEAD}`,
  ],
  [
    'mcp-go',
    `"elicitation/create": server-initiated requests are not supported in protocol version 2026-07-28 or later: return an InputRequests map from the handler ${INSTEAD}`,
  ],
]) {
  test(`a server that says so in the words of the ${sdk} SDK moves to the older revision, and stays there`, async t => {
    const { config } = await serverThatSays(t, words)
    const host = await hostWith(t, config)
    assert.equal(host.status().protocolVersion, '2026-07-28')
    assert.match(await ask(host), /call the tool again/)
    assert.equal(host.status().protocolVersion, '2025-11-25')
    assert.doesNotMatch(await ask(host), /call the tool again/)
    await host.dispose()
    const next = await hostWith(t, config, { home: host.home })
    assert.equal((await next.reaches('connected')).protocolVersion, '2025-11-25')
  })
}

for (const [reason, options, settings] of [
  ['it speaks no other', { modernOnly: true }, {}],
  ['the user chose it', {}, { protocolVersion: '2026-07-28' }],
]) {
  test(`a server stays on the new revision if ${reason}`, async t => {
    const { config } = await serverThatSays(t, NO_BACK_CHANNEL, options)
    const host = await hostWith(t, { ...config, ...settings })
    assert.doesNotMatch(await ask(host), /call the tool again/)
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(host.status().protocolVersion, '2026-07-28')
  })
}

for (const [what, words, text] of [
  ['has a few of those words', 'No page matches "server-initiated requests"', 'ask'],
  ['repeats its argument', `No page matches "${NO_BACK_CHANNEL}"`, NO_BACK_CHANNEL],
  ['quotes the output of another program', `The tests failed:\nMcpError: ${NO_BACK_CHANNEL}`, 'ask'],
]) {
  test(`an error that ${what} changes nothing`, async t => {
    const host = await hostWith(t, (await serverThatSays(t, words)).config)
    assert.doesNotMatch(await ask(host, text), /call the tool again/)
    assert.equal(host.status().protocolVersion, '2026-07-28')
  })
}

test('reconnect brings the new revision back, and so does the first connection after a week', async t => {
  const { config } = await serverThatSays(t, NO_BACK_CHANNEL)
  const host = await hostWith(t, config)
  await ask(host)
  assert.match(await slashMcp(host, 'get fx'), /workaround: it is asked for a revision before/)
  await slashMcp(host, 'reconnect fx')
  assert.equal(host.status().protocolVersion, '2026-07-28')
  assert.match(await ask(host), /call the tool again/)
  await host.dispose()
  const { now } = Date
  t.mock.method(Date, 'now', () => now() + 7 * 86_400_000)
  const next = await hostWith(t, config, { home: host.home })
  assert.equal((await next.reaches('connected')).protocolVersion, '2026-07-28')
})
