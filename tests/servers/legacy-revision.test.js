// A tool that asks its question in the old way cannot work under revision 2026-07-28.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { startSdkServer } from '../support/sdk-server.js'

const NO_BACK_CHANNEL = 'this transport context has no back-channel for server-initiated requests.'

async function serverThatSays(t, words, options) {
  const onEcho = text => {
    if (text === 'ask') throw new Error(words)
  }
  return startSdkServer(t, { onEcho, ...options })
}

const ask = async host => (await host.call('mcp__fx__echo', { text: 'ask' })).text

for (const [sdk, words] of [
  ['Python', `Cannot send 'elicitation/create': ${NO_BACK_CHANNEL}`],
  ['Go', '"elicitation/create" cannot be sent while serving a request on protocol version 2026-07-28'],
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
