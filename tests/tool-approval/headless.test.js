// The real filesystem server in a real headless dsh, where nobody can be asked.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { runTurn } from '../support/dsh.js'
import { CODE_MODE, filesystem, program, SUBAGENT, withSubagents } from '../support/writing.js'

const READ_ONLY = { DSH_PERMISSION_MODE: 'read-only' }
const REFUSED = /write_file .* was not run.* is Read Only.* nobody to ask/

test('under Read Only nothing is written: directly, through mcp_call or from a subagent', async t => {
  const files = filesystem()
  const script = withSubagents([files.list, files.direct('a'), files.throughCall('b'), SUBAGENT], [files.direct('c')])
  const { results } = await runTurn(t, { rows: files.rows, env: READ_ONLY, script })
  const [listing, direct, throughCall, , fromSubagent] = results
  assert.doesNotMatch(listing, /Error/)
  for (const result of [direct, throughCall, fromSubagent]) assert.match(result, REFUSED)
  assert.deepEqual(files.written(), [])
})

test('under Read Only a program in Code Mode writes nothing', async t => {
  const files = filesystem()
  const script = [program(files.list, files.direct('a'), files.throughCall('b'))]
  const { results } = await runTurn(t, { rows: files.rows, env: { ...READ_ONLY, ...CODE_MODE }, script })
  const [listing, direct, throughCall] = results[0].split('\n')
  assert.equal(listing, 'ran')
  for (const result of [direct, throughCall]) assert.match(result, REFUSED)
  assert.deepEqual(files.written(), [])
})

test('under Workspace Write a destructive tool runs, unless the settings say to ask', async t => {
  const files = filesystem()
  files.rows[1].config.askTools = 'write_*'
  const script = withSubagents([files.direct('a'), files.throughCall('b'), SUBAGENT], [files.direct('c')])
  const { results } = await runTurn(t, { rows: files.rows, env: { DSH_PERMISSION_MODE: 'workspace-write' }, script })
  assert.match(results[1], /askTools.* nobody to ask/)
  assert.deepEqual(files.written(), ['a', 'c'])
})
