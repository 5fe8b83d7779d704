// Servers on the official Python SDK, `mcp`, and on FastMCP.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../support/cli.js'
import { until } from '../support/util.js'
import { asksOnOlderRevision, callsFromDsh, CHECKS, ordinaryJob } from './support/ordinary-job.js'
import { connect } from './support/plugin.js'
import { startServer } from './support/servers.js'
import { signInRenewAndSignOut, TOKEN_SECONDS } from './support/sign-in.js'
import { PYTHON } from './support/stacks.js'

const { mcp1_9, mcp1, mcp2, fastMcp2, fastMcp4 } = PYTHON
const { progress, cancel, ask, askInResult, listChange } = CHECKS

const models = {
  title: "pydantic's models work as arguments and as results",
  async run({ client }) {
    const root = { name: 'a', children: [{ name: 'b', colour: '绿' }] }
    const args = { root, pet: { kind: 'dog', tricks: [] }, pair: [1, 'z'], limit: null }
    assert.equal(await client.read('shapes', args), '绿 dog z None')
    assert.match(await client.read('report', { city: '北京' }), /2026-01-02/)
  },
}

ordinaryJob(mcp1_9, 'http', [models, progress, listChange])
ordinaryJob(mcp1, 'sse', [models, progress, cancel, ask, listChange])
ordinaryJob(mcp2, 'http', [models, progress, cancel, askInResult, listChange])
ordinaryJob(fastMcp2, 'http', [models, progress, cancel, ask, listChange])
ordinaryJob(fastMcp4, 'stdio', [models, progress, cancel, listChange])

callsFromDsh([
  { stack: mcp1, mode: 'stdio' },
  { stack: mcp2, mode: 'http' },
  { stack: fastMcp4, mode: 'http' },
])

asksOnOlderRevision(mcp2, 'stdio')
asksOnOlderRevision(fastMcp4, 'http')

test(`${mcp1.name}: a question with an Optional[int] field is asked, and the answer is a number`, async t => {
  const client = await connect(t, (await startServer(t, mcp1, 'stdio')).config, { typed: '42' })
  assert.equal(await client.read('ask_optional'), 'age 42')
})

for (const mode of ['stdio', 'http']) {
  test(`${fastMcp4.name} over ${mode}: tools run as tasks, and a stop cancels one`, async t => {
    const server = await startServer(t, fastMcp4, mode)
    const client = await connect(t, { ...server.config, toolCallTimeoutMs: 3000 })
    assert.equal(await client.read('task_optional'), 'done')
    assert.equal(await client.read('task_required', { ms: 3500 }), 'done')

    const stop = new AbortController()
    const call = client.call('task_required', { ms: 60_000 }, { signal: stop.signal })
    await until(() => server.count('task started') === 2)
    stop.abort()
    assert.equal((await call).isError, true)
    await until(() => server.count('task cancelled') === 1)
  })
}

test(`${fastMcp4.name}: under an older revision, status says that a tool that needs tasks cannot be run`, async t => {
  const client = await connect(t, { ...(await startServer(t, fastMcp4, 'stdio')).config, protocolVersion: 'legacy' })
  assert.match(await client.explain('task_required'), /cannot be run/)
  assert.equal(await client.read('task_optional'), 'done')
})

// In mcp 1.x, which FastMCP 2 is built on, the token and revocation endpoints look for the client in the form.
for (const stack of [mcp1, mcp2, fastMcp2]) {
  test(`${stack.name}: a URL is enough to sign in at its own authorization server`, async t => {
    const env = { AUTHORIZATION: 'own', TOKEN_SECONDS }
    const { config } = await startServer(t, stack, 'http', { entry: 'oauth_server.py', env })
    await signInRenewAndSignOut(t, config)
  })
}

test(`${mcp1.name}: its complaint about the version probe is not in its log`, async t => {
  const { run } = profileWith(t, [{ serverName: 'fx', ...(await startServer(t, mcp1, 'stdio')).config }])
  assert.equal((await run('list')).code, 0)
  const { stdout } = await run('logs', 'fx')
  assert.match(stdout, /does not know the version probe/)
  assert.doesNotMatch(stdout, /pydantic/)
})
