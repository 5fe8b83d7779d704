import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { toolFilter } from '../../lib/catalog/tool-filter.js'
import { toolSwitch } from '../../lib/page/tool-switch.js'
import { SEEDED } from '../support/util.js'

const serverName = 'fx'
const switched = (spec, name, on) => ({ ...spec, ...toolSwitch(spec, name, on) })
const toolsOn = (spec, names) => names.filter(name => !toolFilter(spec)(name))

test('a switch changes its own tool and no other, whatever the names', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', 'b', 'mcp__fx__', ...'*?[]{},|()!+.'),
    minLength: 1,
    maxLength: 3,
  })
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 2, maxLength: 30 }), names => {
      const off = switched({ serverName }, names[0], false)
      assert.deepEqual(toolsOn(off, names), names.slice(1))
      assert.deepEqual(toolsOn(switched(off, names[0], true), names), names)
    }),
    SEEDED,
  )
})

test('a tool that includeTools leaves out is added to it', () => {
  assert.deepEqual(toolSwitch({ serverName, includeTools: ['get_*'] }, 'send', true), {
    includeTools: ['get_*', 'send'],
  })
})

test('a pattern in excludeTools is never given up for one tool', () => {
  assert.equal(toolSwitch({ serverName, excludeTools: ['delete_*'] }, 'delete_one', true), undefined)
})
