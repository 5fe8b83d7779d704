// The decision whether to ask, as a pure function.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { parseTool } from '../../../src/catalog/tool.ts'
import { toSpec } from '../../../src/settings/spec.ts'
import { idForAllowances } from '../../../src/settings/identity.ts'
import { approvalRules, definitionOf, openReasons, reasonsToAsk } from '../../../src/consent/calls/decide.ts'
import { tool } from '../../support/protocol.js'
import { ROOT, SEEDED } from '../../support/util.js'

const specWith = settings => toSpec({ serverName: 'notes', url: 'https://notes.example.test/mcp', ...settings })
const parsed = (annotations, extra) => parseTool('notes', tool('save', { annotations, ...extra }), false)
const READER = parsed({ readOnlyHint: true, destructiveHint: true })
const UNMARKED = parsed()
const DESTROYER = parsed({ destructiveHint: true })
const allowing = (allowed, ...despite) => [{ tool: allowed.name, definition: definitionOf(allowed), despite }]

function outcome(called, { mode = 'full-access', planMode = false, settings, allowances = [] } = {}) {
  const reasons = reasonsToAsk(approvalRules(specWith(settings)), called, () => ({ mode, planMode }))
  return openReasons(reasons, called, allowances).length === 0 ? 'run' : 'ask'
}

const outcomes = facts => ({
  reader: outcome(READER, facts),
  unmarked: outcome(UNMARKED, facts),
  destroyer: outcome(DESTROYER, facts),
})
const forAll = expected => ({ reader: expected, unmarked: expected, destroyer: expected })

test("by default, asking follows the conversation's permissions", () => {
  const strict = { reader: 'run', unmarked: 'ask', destroyer: 'ask' }
  assert.deepEqual(outcomes({ mode: 'read-only' }), strict)
  assert.deepEqual(outcomes({ mode: 'full-access', planMode: true }), strict)
  assert.deepEqual(outcomes({ mode: 'workspace-write' }), { reader: 'run', unmarked: 'run', destroyer: 'ask' })
  assert.deepEqual(outcomes({ mode: 'full-access' }), forAll('run'))
})

test('a tool is destructive if it says so, says only that it writes, or needs the user', () => {
  const needsUser = { _meta: { 'anthropic/requiresUserInteraction': true } }
  const under = called => outcome(called, { mode: 'workspace-write' })
  for (const called of [
    parsed({ readOnlyHint: false }),
    parsed({}, needsUser),
    parsed({ readOnlyHint: true }, needsUser),
  ])
    assert.equal(under(called), 'ask')
  for (const called of [parsed({ readOnlyHint: false, destructiveHint: false }), parsed({ title: 'Save' })])
    assert.equal(under(called), 'run')
})

test('askTools wins over allowTools, and both over toolApproval', () => {
  const under = (mode, settings) => outcomes({ mode, settings })
  assert.deepEqual(under('read-only', { toolApproval: 'never' }), forAll('run'))
  assert.deepEqual(under('full-access', { toolApproval: 'always' }), forAll('ask'))
  assert.deepEqual(under('read-only', { toolApproval: 'always', allowTools: 'mcp__notes__s*' }), forAll('run'))
  const asked = { toolApproval: 'never', allowTools: '*', askTools: 'save' }
  assert.deepEqual(under('full-access', asked), forAll('ask'))
})

test('an allowance holds only for the reasons that the user was shown', () => {
  const casual = allowing(DESTROYER, 'destructive')
  assert.equal(outcome(DESTROYER, { mode: 'workspace-write', allowances: casual }), 'run')
  for (const facts of [{ mode: 'read-only' }, { planMode: true }, { settings: { askTools: 'save' } }])
    assert.equal(outcome(DESTROYER, { ...facts, allowances: casual }), 'ask', JSON.stringify(facts))
  for (const mode of ['read-only', 'workspace-write'])
    assert.equal(outcome(DESTROYER, { mode, allowances: allowing(DESTROYER, 'read-only', 'destructive') }), 'run', mode)
})

test('an allowance lapses when the definition changes', () => {
  const facts = { mode: 'read-only', allowances: allowing(UNMARKED, 'read-only') }
  assert.equal(outcome(parsed(), facts), 'run')
  const changed = [
    DESTROYER,
    parsed({}, { description: 'Also mails it.' }),
    parsed({}, { inputSchema: { required: ['to'] } }),
  ]
  for (const other of changed) assert.equal(outcome(other, facts), 'ask')
})

test('under Read Only, only a setting or an answer given there lets a tool write', () => {
  const despite = fc.subarray(['plan-mode', 'askTools', 'toolApproval', 'destructive'])
  const settings = fc.record({
    toolApproval: fc.constantFrom('auto', 'always'),
    askTools: fc.subarray(['save', 'other']),
    allowTools: fc.subarray(['other', 'sav']),
  })
  const isRefused = (called, planMode, given, reasons) =>
    outcome(called, { mode: 'read-only', planMode, settings: given, allowances: allowing(called, ...reasons) }) ===
    'ask'
  fc.assert(fc.property(fc.constantFrom(UNMARKED, DESTROYER), fc.boolean(), settings, despite, isRefused), SEEDED)
})

test("a read-only tool is decided without a look at the conversation's permissions", () => {
  const permissions = () => assert.fail('the permissions were read')
  assert.deepEqual(reasonsToAsk(approvalRules(specWith()), READER, permissions), [])
})

test('servers of one name differ by what they run and work on, and not by other settings', () => {
  const idOf = (settings, cwd = ROOT) =>
    idForAllowances(
      toSpec({ serverName: 'db', command: 'node', args: ['db.js'], env: { A: '1', B: '2' }, ...settings }),
      cwd,
    )
  const ids = [
    idOf(),
    idOf({ args: ['other.js'] }),
    idOf({ env: { A: '1', B: '3' } }),
    idOf({ cwd: '.' }),
    idOf({ envFile: 'test.env' }),
    idOf({ envFile: 'live.env' }),
    idForAllowances(specWith(), ROOT),
    idForAllowances({ ...specWith(), workspace: ROOT }, ROOT),
    idForAllowances({ ...specWith(), workspace: join(ROOT, 'other') }, ROOT),
    idOf({ cwd: '.' }, join(ROOT, 'other')),
    idForAllowances(specWith({ url: 'https://db.example.test/mcp?project=test' }), ROOT),
    idForAllowances(specWith({ url: 'https://db.example.test/mcp?project=live' }), ROOT),
  ]
  assert.equal(new Set(ids).size, ids.length)
  assert.equal(idOf({ env: { B: '2', A: '1' }, toolCallTimeoutMs: 5 }, join(ROOT, 'other')), idOf())
})

test('an allowance stored in format 1 still names the same server and definition', () => {
  const { allowances } = JSON.parse(readFileSync(join(ROOT, 'tests', 'samples', 'allowed-tools-v1.json'), 'utf8'))
  assert.equal(allowances[0].serverId, idForAllowances(specWith(), ROOT))
  assert.equal(outcome(UNMARKED, { mode: 'read-only', allowances }), 'run')
})
