import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { restoreArguments } from '../../src/calls/arguments.ts'
import { parseTool } from '../../src/catalog/tool.ts'
import { profileWith } from '../support/cli.js'
import { NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { official } from '../support/stdio-server.js'
import { SEEDED, tempDir } from '../support/util.js'

const [STRING, BOOLEAN] = [{ type: 'string' }, { type: 'boolean' }]
const objectOf = (properties, extra) => ({ type: 'object', properties, ...extra })
const EDIT = objectOf({ oldText: STRING, newText: STRING })
const sent = (inputSchema, args) => restoreArguments(parseTool('fx', { name: 'x', inputSchema }, false), args)

test('a name that differs only in case or separators is restored, with its type, at any depth', () => {
  const schema = objectOf(
    {
      dryRun: BOOLEAN,
      edits: { anyOf: [{ type: 'array', items: { $ref: '#/$defs/edit' } }, { type: 'null' }] },
      byFile: { type: 'object', additionalProperties: { $ref: '#/$defs/edit' } },
    },
    { $defs: { edit: EDIT } },
  )
  for (const name of ['dry_run', 'DRY-RUN', 'dry run', 'dry.run', '--dry-run'])
    assert.deepEqual(sent(schema, { [name]: 'true' }), { dryRun: true })
  assert.deepEqual(sent(schema, { Edits: '[{"old_text":1}]' }), { edits: [{ oldText: '1' }] })
  assert.deepEqual(sent(schema, { by_file: { a_b: { NewText: 'x' } } }), { byFile: { a_b: { newText: 'x' } } })
})

test('any other name stops a tool that may write, and the error has the right names', () => {
  const schema = objectOf({ dryRun: BOOLEAN, userId: STRING, user_id: STRING, edits: { type: 'array', items: EDIT } })
  assert.throws(() => sent(schema, { dryRn: true, preview: true, edits: [{}, { text: 'x' }, { text: 'y' }] }), {
    message:
      'This tool has no argument "dryRn" (did you mean "dryRun"?) or "preview". It takes only: dryRun, userId, user_id, edits. ' +
      'The argument "edits[1]" has no member "text". It takes only: oldText, newText. The tool was not run.',
  })
  for (const args of [{ UserID: 'a' }, { dryRun: false, dry_run: true }, { dry_run: true, DryRun: false }])
    assert.throws(() => sent(schema, args), /has no argument.*was not run/)
  const many = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`name${n}`, n]))
  assert.throws(
    () => sent(schema, many),
    ({ message }) => message.length < 500,
  )
})

test('a schema with no properties, or that openly takes further ones, takes anything as it was written', () => {
  const known = { dryRun: BOOLEAN }
  for (const schema of [
    { type: 'object' },
    objectOf({}, { additionalProperties: false }),
    objectOf(known, { additionalProperties: true }),
    objectOf(known, { additionalProperties: {} }),
    objectOf(known, { unevaluatedProperties: true }),
    objectOf(known, { patternProperties: { '^(?=d)': {} } }),
    objectOf(known, { $ref: 'https://example.test/more.json' }),
    { anyOf: [objectOf(known), objectOf({ a: STRING }, { additionalProperties: true })] },
    { anyOf: [objectOf(known), { type: 'object' }] },
  ]) {
    const args = { dry_run: true, other: { a_b: 1 } }
    assert.deepEqual(sent(schema, args), args)
    assert.deepEqual(sent(objectOf({ inner: schema }), { inner: args }), { inner: args })
  }
})

test('a name is known wherever the schema declares it', () => {
  const [a, b] = [objectOf({ a: STRING }), objectOf({ b: STRING })]
  for (const inner of [
    { allOf: [a, b] },
    { ...a, oneOf: [b, { required: ['a'] }] },
    { ...a, $ref: '#/$defs/b' },
    { ...a, if: { required: ['a'] }, else: b },
    { ...a, dependentSchemas: { a: b } },
    { ...a, required: ['b'] },
  ]) {
    const schema = objectOf({ inner }, { $defs: { b } })
    assert.deepEqual(sent(schema, { inner: { a: '1', b: '2' } }), { inner: { a: '1', b: '2' } })
    assert.throws(() => sent(schema, { inner: { unheard: '3' } }), /"inner" has no member "unheard"/)
  }
})

test("a parameter with an alias may be given by that, or by the server's own name", () => {
  const schema = objectOf({ 'filter[id]': EDIT })
  for (const name of ['filter[id]', 'filter_id', 'filterId'])
    assert.deepEqual(sent(schema, { [name]: { old_text: 'a' } }), { 'filter[id]': { oldText: 'a' } })
})

test('a call that is not refused loses no value, and sends only declared names', () => {
  const name = fc.string({ unit: fc.constantFrom(...'abAB_-'), minLength: 1, maxLength: 3 })
  const names = fc.uniqueArray(name, { minLength: 1, maxLength: 4 })
  const holds = (declared, given) => {
    const schema = objectOf(Object.fromEntries(declared.map(key => [key, {}])))
    let restored
    try {
      restored = sent(schema, Object.fromEntries(given.map((key, at) => [key, at])))
    } catch (error) {
      assert.match(error.message, /was not run/)
      return assert.ok(given.some(key => !declared.includes(key)))
    }
    assert.deepEqual(Object.values(restored), [...given.keys()])
    assert.ok(Object.keys(restored).every(key => declared.includes(key)))
  }
  fc.assert(fc.property(names, names, holds), { ...SEEDED, numRuns: 2000 })
})

/** The real filesystem server, which ignores a name that it does not know. */
function notes() {
  const folder = tempDir()
  const path = join(folder, 'notes.txt')
  writeFileSync(path, 'before')
  return {
    config: { serverName: 'fx', ...official('filesystem', folder), allowTools: ['edit_file'] },
    path,
    edit: { path, edits: [{ oldText: 'before', newText: 'after' }] },
    text: () => readFileSync(path, 'utf8'),
  }
}

for (const toolLoading of ['eager', 'on-demand']) {
  test(`a misspelled preview writes nothing, and a read names what it was not asked (${toolLoading})`, async t => {
    const { config, path, edit, text } = notes()
    const host = await hostWith(t, { ...config, toolLoading })
    const call = (tool, args) =>
      toolLoading === 'eager'
        ? host.call(`mcp__fx__${tool}`, args)
        : host.call('mcp_call', { server: 'fx', tool, arguments: args })
    assert.match((await call('edit_file', { ...edit, dry_run: true })).text, /\+after/)
    assert.match((await call('edit_file', { ...edit, preview: true })).text, /"preview".*dryRun.*was not run/)
    assert.equal(text(), 'before')
    const read = await call('read_text_file', { path, lines: 1 })
    assert.equal(read.isError, false)
    assert.match(read.text, /^before\n\[The server may have ignored.*"lines".*head/)
    assert.match((await call('read_text_file', { file: path })).text, /^Error: [^]*no argument "file"/)
  })
}

test('the same holds for dsh-mcp call', async t => {
  const { config, edit, text } = notes()
  const call = word =>
    profileWith(t, [config]).run('call', 'fx', 'edit_file', JSON.stringify({ ...edit, [word]: true }))
  assert.match((await call('dry_run')).stdout, /\+after/)
  const refused = await call('preview')
  assert.equal(refused.code, 1)
  assert.match(refused.stdout, /"preview".*dryRun/)
  assert.equal(text(), 'before')
})

test('the same holds in Code Mode', async t => {
  const { config, edit, text } = notes()
  const program = word => `return await tools.mcp__fx__edit_file(${JSON.stringify({ ...edit, [word]: true })})`
  const { results } = await runTurn(t, {
    rows: [row(config)],
    env: NEWER_DSH ? { DSH_TOOLS_MODE: 'ptc', DSH_PERMISSION_MODE: 'read-only' } : { DSH_TOOLS_MODE: 'code' },
    script: ['dry_run', 'preview'].map(word => ({
      call: 'run_code',
      args: { code: program(word), description: 'Edit' },
    })),
  })
  assert.match(results[0], /\+after/)
  assert.match(results[1], /"preview".*dryRun/)
  assert.equal(text(), 'before')
})
