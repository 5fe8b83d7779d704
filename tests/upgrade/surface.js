// What scripts and settings rely on. A release's `surface.json` has what that release gave.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { REMEDIES } from '../../src/fault/fault.ts'
import { KEYS, normalize } from '../../src/settings/keys.ts'
import { toSpec } from '../../src/settings/spec.ts'

/** Each plain value inside, by its path. The items of a list share one path. */
function leaves(value, path = []) {
  if (value === null || typeof value !== 'object') return [[path.join('.'), value]]
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, Array.isArray(value) ? '*' : key]))
}

const missingFrom = (present, wanted) => wanted.filter(item => !present.includes(item))

/** `homeOf(t)` makes a home as the release left it, whose `run` is dsh-mcp. */
export function testSurface(samples, { changedDefaults, homeOf }) {
  const released = JSON.parse(readFileSync(join(samples, 'surface.json'), 'utf8'))

  test('every key, other spelling and cause is still known', () => {
    assert.deepEqual(missingFrom(KEYS, released.keys), [])
    assert.deepEqual(missingFrom(Object.keys(REMEDIES), released.causes), [])
    assert.deepEqual(normalize(released.spellings.written, []), released.spellings.read)
  })

  test('a default differs only if the changelog gives a step for it', () => {
    // Lazy, because release 0.1.0 used idleDisconnectMs only there.
    const now = Object.fromEntries(leaves(toSpec({ serverName: 'x', url: released.defaults.url, lifecycle: 'lazy' })))
    const changed = Object.keys(released.defaults).filter(key => now[key] !== released.defaults[key])
    assert.deepEqual(changed, changedDefaults)
  })

  for (const [line, { code, fields }] of Object.entries(released.commands)) {
    test(`dsh-mcp ${line} keeps its exit code and its JSON fields`, async t => {
      const run = await (await homeOf(t)).run('--json', ...line.split(' '))
      const present = run.stdout
        ? leaves(JSON.parse(run.stdout)).map(([path, value]) => `${path}: ${typeof value}`)
        : []
      assert.deepEqual({ code: run.code, missing: missingFrom(present, fields) }, { code, missing: [] })
    })
  }
}
