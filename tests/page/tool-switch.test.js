import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { toolFilter } from '../../src/catalog/tool-filter.ts'
import { isOffByPattern, toolSwitches } from '../../src/page/tool-switch.ts'
import { SEEDED } from '../support/util.js'

const serverName = 'fx'
const switched = (spec, on, off, names = [...on, ...off]) => ({ ...spec, ...toolSwitches(spec, names, on, off) })
const toolsOn = (spec, names) => names.filter(name => !toolFilter(spec)(name))

test('switches change their own tools and no others, whatever the names', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', 'b', 'mcp__fx__', ...'*?[]{},|()!+.'),
    minLength: 1,
    maxLength: 3,
  })
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 2, maxLength: 30 }), fc.nat(30), (names, count) => {
      const [some, others] = [names.slice(0, count), names.slice(count)]
      const off = switched({ serverName }, [], some, names)
      assert.deepEqual(toolsOn(off, names), others)
      assert.deepEqual(toolsOn(switched(off, some, others), names), some)
    }),
    SEEDED,
  )
})

test('a tool that includeTools leaves out is added to it', () => {
  assert.deepEqual(toolSwitches({ serverName, includeTools: ['get_*'] }, ['send'], ['send'], []), {
    includeTools: ['get_*', 'send'],
  })
})

test('a pattern in excludeTools is never given up for one tool', () => {
  assert.equal(toolSwitches({ serverName, excludeTools: ['delete_*'] }, ['delete_one'], ['delete_one'], []), undefined)
})

test('a name that was imported locks no switch, and its other spellings stay off', () => {
  const names = ['send_mail', 'send.mail', 'drop_all']
  const spec = { serverName, excludeTools: ['send[_\\W]mail', 'drop[_\\W]*'] }
  assert.deepEqual(names.filter(isOffByPattern(spec)), ['drop_all'])
  assert.deepEqual(switched(spec, ['send_mail'], [], names).excludeTools, ['drop[_\\W]*', 'send.mail'])
})
