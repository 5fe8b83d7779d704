// Servers on the official Java SDK, and on Spring AI.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { callsFromDsh, CHECKS, ordinaryJob } from './support/ordinary-job.js'
import { connect, turnWith } from './support/plugin.js'
import { startServer } from './support/servers.js'
import { JAVA } from './support/stacks.js'

const { sdk0_17, sdk0_18, sdk1, sdk2, spring1_0, spring1_1 } = JAVA
const { progress, longResult, ask, askInResult, listChange } = CHECKS

ordinaryJob(sdk1, 'http', [progress, longResult, ask, listChange])
// This server sometimes closes its socket just after a reply. A call that is sent in that moment fails as "may have run".
ordinaryJob(sdk2, 'http', [progress, longResult, ask, listChange], { pauseMs: 250 })
ordinaryJob(sdk2, 'stdio', [progress, longResult, askInResult, listChange], { entry: 'ModernServer' })
ordinaryJob(spring1_0, 'sse', [longResult])
ordinaryJob(spring1_1, 'http', [longResult])

callsFromDsh([
  { stack: sdk2, mode: 'stdio' },
  { stack: spring1_1, mode: 'http' },
])

for (const stack of [sdk0_17, sdk0_18]) {
  test(`${stack.name}, which refuses an initialize with fields that it does not know, connects and can ask`, async t => {
    const client = await connect(t, (await startServer(t, stack, 'http')).config)
    assert.match(await client.read('ask'), /^hello /)
  })
}

test(`${spring1_1.name}, which refuses those fields when it is stateless, connects`, async t => {
  const client = await connect(t, (await startServer(t, spring1_1, 'stateless')).config)
  assert.match(await client.read('echo', { text: 'hi' }), /echo:hi/)
})

test(`${sdk0_17.name}, which reads a body as Latin-1, gets Chinese arguments and answers unchanged`, async t => {
  const client = await connect(t, (await startServer(t, sdk0_17, 'http')).config)
  assert.equal(await client.read('echo', { text: '你好😀' }), 'echo:你好😀')
  assert.equal(await client.read('ask'), 'hello 测试')
})

// When two replies are ready at once, this SDK can lose one and exit. That is a race, so it takes many steps to meet it.
test(`${sdk1.name} over stdio: no read-only call is lost when a real dsh makes eight at a time`, async t => {
  const { config } = await startServer(t, sdk1, 'stdio')
  const steps = Array.from({ length: 60 }, (_, step) => Array.from('abcdefgh', letter => `${step}${letter}`))
  const script = steps.map(texts => ({ calls: texts.map(text => ({ call: 'mcp__fx__echo', args: { text } })) }))
  const { results } = await turnWith(t, { fx: config }, script)
  const wrong = steps.flat().flatMap((text, at) => (results[at] === `echo:${text}` ? [] : `${text}: ${results[at]}`))
  assert.deepEqual(wrong, [])
})
