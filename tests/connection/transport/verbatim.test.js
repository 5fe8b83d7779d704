// We rely on the SDK to pass a result through untouched. This runs the real SDK over a transport in memory.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Secrets } from '../../../src/settings/secrets/secrets.ts'
import { negotiate } from '../../../src/connection/transport/negotiation.ts'
import { SdkAdapter } from '../../../src/connection/transport/sdk-adapter.ts'

const ANY_RESULT = { '~standard': { version: 1, vendor: 'test', validate: value => ({ value }) } }
const ODD_RESULT = { completion: null, tools: 7, content: 'x', _meta: [], extra: { kept: true } }
const IN_BOTH = ['tools/list', 'tools/call', 'resources/read', 'prompts/get', 'completion/complete', 'vendor/custom']
const METHODS = {
  '2025-11-25': [...IN_BOTH, 'ping', 'tasks/get', 'logging/setLevel'],
  '2026-07-28': [...IN_BOTH, 'tasks/get'],
}

function connect(protocolVersion) {
  const hello = { protocolVersion, supportedVersions: [protocolVersion] }
  const transport = events => ({
    kind: 'stdio',
    async send({ id, method }) {
      events.message({ value: { id, result: ['initialize', 'server/discover'].includes(method) ? hello : ODD_RESULT } })
    },
  })
  const options = {
    spec: { protocolVersion },
    workarounds: new Set(),
    setHandlers() {},
    signal: new AbortController().signal,
  }
  return negotiate(options, new SdkAdapter(transport, {}, new Secrets()), false)
}

for (const [revision, methods] of Object.entries(METHODS)) {
  test(`under ${revision}, the result of any method arrives as the server sent it`, async () => {
    const { client } = await connect(revision)
    for (const method of methods)
      assert.deepEqual((await client.request({ method }, ANY_RESULT)).verbatim, ODD_RESULT, method)
  })
}
