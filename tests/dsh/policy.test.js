import assert from 'node:assert/strict'
import { test } from 'node:test'
import { row, runTurn } from '../support/dsh.js'
import { tool } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'

test('a change of permissions holds for the very next call, with no step of the model between', async t => {
  const { config } = stdioServer({ tools: [tool('echo')] })
  const changer = { id: 'changer', name: new URL('changing-policy.js', import.meta.url).href }
  const { results } = await runTurn(t, {
    rows: [row({ serverName: 'fx', ...config }), changer],
    script: [{ call: 'change' }],
  })
  assert.deepEqual(results, ['ran refused ran refused ran refused'])
})
