// Which server wins a name.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { createServer } from '../../src/inventory/create-server.ts'
import { resolve } from '../../src/inventory/resolve.ts'
import { projectEntriesIn } from '../../src/inventory/sources/project-file.ts'
import { readRow } from '../../src/inventory/sources/read-row.ts'
import { tempDir } from '../support/util.js'

const folder = tempDir()
const entries = settings => readRow({ serverName: 'fx', command: 'fx', ...settings }, 'id', folder)
const source = async (origin, settings, more) => ({ origin, entries: await entries(settings), ...more })
const ROW = { kind: 'row', profile: 'web' }

const SOURCES = {
  row: await source(ROW),
  'second row': await source(ROW, { args: ['2'] }),
  'disabled row': await source(ROW, { disabled: true }),
  'unloaded row': await source(ROW, {}, { isOff: true }),
  'invalid row': await source(ROW, { lifecycle: 'never' }),
  'row for elsewhere': await source(ROW, { workspaces: [tempDir()] }),
  'foreign row': await source({ kind: 'row', profile: 'work' }, {}, { isForeign: true }),
  file: await source({ kind: 'serversFile' }),
  'disabled file': await source({ kind: 'serversFile' }, { disabled: true }),
  project: {
    origin: { kind: 'project' },
    entries: await projectEntriesIn('{ "mcpServers": { "fx": { "command": "fx" } } }', folder),
  },
  'other plugin': { origin: { kind: 'otherPlugin' }, entries: [{ name: 'fx', unchecked: 'not ours' }] },
}
const HERE = { approvalOf: () => 'approved', isHere: spec => !spec.workspaces }

function standings(names, circumstances = HERE) {
  const list = resolve(
    names.map(name => SOURCES[name]),
    circumstances,
  )
  return Object.fromEntries(names.map(name => [name, list.find(listed => listed.source === SOURCES[name]).standing]))
}

for (const expected of [
  { project: 'shadowed', file: 'shadowed', row: 'runs' },
  { row: 'runs', 'second row': 'conflict' },
  { 'disabled row': 'off', 'second row': 'runs' },
  { 'disabled row': 'off', file: 'shadowed' },
  { 'invalid row': 'invalid', file: 'shadowed' },
  { 'unloaded row': 'off', file: 'runs' },
  { 'unloaded row': 'off', project: 'runs' },
  { 'row for elsewhere': 'elsewhere', project: 'runs' },
  { 'disabled file': 'off', project: 'shadowed' },
  { 'foreign row': 'hidden', project: 'runs' },
  { 'foreign row': 'runs', 'unloaded row': 'off' },
  { 'other plugin': 'hidden', file: 'runs' },
]) {
  test(`who wins: ${JSON.stringify(expected)}`, () => assert.deepEqual(standings(Object.keys(expected)), expected))
}

test("a project's server runs only with its approval, and a run that chooses its servers needs just those", () => {
  assert.deepEqual(standings(['project'], {}), { project: 'unapproved' })
  assert.deepEqual(standings(['project'], { approvalOf: () => 'refused' }), { project: 'refused' })
  assert.deepEqual(standings(['row'], { only: new Set(['other']) }), { row: 'hidden' })
  assert.equal(resolve([SOURCES.row], { only: new Set(['fx']) })[0].isNeeded, true)
  assert.equal(resolve([SOURCES.row])[0].isNeeded, false)
})

test('in any order of any sources, every entry is listed, and at most one server of a name runs', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(Object.values(SOURCES)), sources => {
      const list = resolve(sources, HERE)
      assert.equal(list.length, sources.length)
      assert.ok(list.filter(({ standing }) => standing === 'runs').length <= 1)
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test("a project's server cannot look up a variable that the user was not shown", async t => {
  const text = JSON.stringify({ mcpServers: { fx: { url: 'http://127.0.0.1:1/${NOT_SHOWN}' } } })
  const [entry] = await projectEntriesIn(text, folder)
  const [listed] = resolve([{ origin: { kind: 'project' }, entries: [{ ...entry, variables: [] }] }], HERE)
  const host = { home: tempDir(), cwd: folder, environment: () => ({}), lookUp: async () => 'value', warn() {} }
  const server = createServer(listed, { host })
  t.after(() => server.dispose())
  await server.connect(new AbortController().signal)
  assert.equal(server.snapshot.fault.cause, 'missing-secret')
})
