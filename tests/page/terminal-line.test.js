import assert from 'node:assert/strict'
import { test } from 'node:test'
import { terminalWords } from '../../lib/page/terminal-line.js'

const VALUES = [
  { what: 'a space', value: 'a b', posix: '"k=a b"', windows: '"k=a b"' },
  { what: 'a quote and a dollar', value: "it's $5", posix: String.raw`'k=it'\''s $5'`, windows: "'k=it''s $5'" },
  { what: 'a network path', value: '\\\\host\\a', posix: "'k=\\\\host\\a'", windows: '"k=\\\\host\\a"' },
]

for (const { what, value, posix, windows } of VALUES)
  test(`a value with ${what} is quoted for the system that dsh runs on`, () => {
    const quoted = onWindows => terminalWords({ type: 'set', name: 'fx', key: 'k', value }, onWindows).at(-1)
    assert.deepEqual({ posix: quoted(false), windows: quoted(true) }, { posix, windows })
  })

test('on Windows the -- before a command is quoted, so that PowerShell passes it on', () => {
  const words = terminalWords({ type: 'add-command', name: 'fx', commandLine: 'run -y', variables: [] }, true)
  assert.equal(words.join(' '), 'add --scope user fx "--" run -y')
})
