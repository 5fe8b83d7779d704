import assert from 'node:assert/strict'
import { test } from 'node:test'
import { headersIn, variablesIn } from '../../src/page/typed-lines.ts'

test('variables are read as a .env file or a shell has them', () => {
  const pasted = `# keys\r\nexport A="one two"\r\n\r\nB = 'x'\n$env:C="y"\nD＝“值”`
  assert.deepEqual(variablesIn(pasted), ['A=one two', 'B=x', 'C=y', 'D=值'])
})

test('the rest of a value stays as it is, and so does a line that is no variable', () => {
  const lines = ['A=p#ss=w "x"', 'B="a" "b"', 'C=', 'D="', 'PASSED_ON', 'E: 1']
  assert.deepEqual(variablesIn(lines.join('\n')), lines)
})

test('a full-width colon ends the name of a header, and stays in its value', () => {
  assert.deepEqual(headersIn('X-One：a：b\nX-Two: c：d'), ['X-One:a：b', 'X-Two: c：d'])
})
