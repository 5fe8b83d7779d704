import assert from 'node:assert/strict'
import { test } from 'node:test'
import { terminalLines } from '../../src/page/terminal-line.ts'

const VALUES = [
  { what: 'a space', value: 'a b', posix: '"k=a b"', windows: '"k=a b"' },
  { what: 'a quote and a dollar', value: "it's $5", posix: String.raw`'k=it'\''s $5'`, windows: "'k=it''s $5'" },
  { what: 'a network path', value: '\\\\host\\a', posix: "'k=\\\\host\\a'", windows: '"k=\\\\host\\a"' },
]

for (const { what, value, posix, windows } of VALUES)
  test(`a value with ${what} is quoted for the system that dsh runs on`, () => {
    const quoted = onWindows => terminalLines({ type: 'save', name: 'fx' }, [[`k=${value}`]], onWindows)[0]
    assert.deepEqual({ posix: quoted(false), windows: quoted(true) }, { posix, windows })
  })

test('on Windows the -- before a command is quoted, so that PowerShell passes it on', () => {
  const lines = terminalLines(
    { type: 'add-command', name: 'fx', commandLine: 'run -y', variables: [] },
    undefined,
    true,
  )
  assert.deepEqual(lines, ['add --scope user fx "--" run -y'])
})
