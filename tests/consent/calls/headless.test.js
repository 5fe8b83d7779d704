// The real filesystem server in a real headless dsh, where nobody can be asked.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../../support/cli.js'
import { runTurn } from '../../support/dsh.js'
import { tempDir } from '../../support/util.js'
import { CODE_MODE, filesystem, program, SUBAGENT, withSubagents } from '../../support/writing.js'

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

test('under Workspace Write a destructive tool is refused, until the line on stderr has been run', async t => {
  const [files, home, cwd] = [filesystem(), tempDir(), tempDir()]
  const terminal = profileWith(
    t,
    files.rows.map(({ config }) => config),
    { home, name: 'terminal' },
  )
  const turn = () => {
    const script = withSubagents([files.direct('a'), files.throughCall('b'), SUBAGENT], [files.direct('c')])
    return runTurn(t, { home, cwd, rows: files.rows, env: { DSH_PERMISSION_MODE: 'workspace-write' }, script })
  }
  const { results, stderr } = await turn()
  assert.match(results[0], /destructive.* nobody to ask/)
  assert.deepEqual(files.written(), [])
  const lines = Array.from(stderr.matchAll(/^mcp: files: write_file was refused.* (allow .*)$/gm), ([, line]) => line)
  assert.deepEqual(lines, ['allow files write_file'])

  assert.equal((await terminal.start(lines[0].split(' '), { cwd }).done).code, 0)
  await turn()
  assert.deepEqual(files.written(), ['a', 'c'])
})
