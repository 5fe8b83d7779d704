import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { startHttp, startModernHttp } from '../../support/http-server.js'
import { sdkStdio, startSdkServer } from '../../support/sdk-server.js'
import { until } from '../../support/util.js'

const MODERN = '2026-07-28'

for (const [kind, start] of Object.entries({
  HTTP: async t => (await startSdkServer(t, { modernOnly: true })).config,
  stdio: () => sdkStdio('modern-only'),
  'stdio, too slow for the probe': () => sdkStdio('modern-only', 'slow'),
})) {
  test(`a server of ${MODERN} alone is called, and its list changes are followed (${kind})`, async t => {
    const host = await hostWith(t, await start(t))
    assert.equal(host.status().protocolVersion, MODERN)
    assert.equal(await host.echo(), 'echo:hi')
    await host.call('mcp__fx__grow')
    await until(() => host.has('mcp__fx__grown'))
  })
}

test('a subscription that is cut is opened again, and what changed meanwhile is seen', async t => {
  const server = await startSdkServer(t)
  const host = await hostWith(t, server.config)
  server.state.extra.push('meanwhile')
  server.http.server.closeAllConnections()
  await until(() => host.has('mcp__fx__meanwhile'))
  server.state.extra = ['later']
  await until(() => {
    server.handler.notify.toolsChanged()
    return host.has('mcp__fx__later')
  })
})

test('protocolVersion pins the era or the revision', async t => {
  const [both, old] = await Promise.all([startSdkServer(t), startHttp(t)])
  const agreed = async (server, protocolVersion) => {
    const status = (await hostWith(t, { ...server.config, protocolVersion })).status()
    return status.protocolVersion ?? status.fault.cause
  }
  assert.equal(await agreed(both, 'auto'), MODERN)
  assert.equal(await agreed(both, 'legacy'), '2025-11-25')
  assert.equal(await agreed(old, '2025-03-26'), '2025-03-26')
  assert.equal(old.seen('server/discover').length, 0)
  assert.equal(await agreed(old, MODERN), 'protocol')
})

test('a subscription that the server accepts for none of its topics is closed', async t => {
  const acknowledge = (_params, wire, id) => {
    const params = { notifications: {}, _meta: { 'io.modelcontextprotocol/subscriptionId': id } }
    wire.send({ jsonrpc: '2.0', method: 'notifications/subscriptions/acknowledged', params })
  }
  const discover = () => ({ supportedVersions: ['2026-07-28'], capabilities: { tools: { listChanged: true } } })
  const server = await startModernHttp(t, {
    methods: { 'server/discover': discover, 'subscriptions/listen': acknowledge },
  })
  const host = await hostWith(t, server.config)
  await until(() => server.seen('subscriptions/listen')[0].closed)
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(server.seen('subscriptions/listen').length, 1)
})
