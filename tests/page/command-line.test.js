import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { wordsOfCommandLine } from '../../src/page/shell-words.ts'
import { SEEDED } from '../support/util.js'

const LINES = [
  { what: 'spaces', line: '  npx   -y server ', words: ['npx', '-y', 'server'] },
  { what: 'quotes inside a word', line: `run --name="a b"c '' '|'`, words: ['run', '--name=a bc', '', '|'] },
  { what: 'Windows paths', line: 'C:\\bin\\x.exe "D:\\My Files\\"', words: ['C:\\bin\\x.exe', 'D:\\My Files\\'] },
  {
    what: 'a quoted folder before another quoted word',
    line: 'x "D:\\a\\" "E:\\b"',
    words: ['x', 'D:\\a\\', 'E:\\b'],
  },
  { what: 'JSON in double quotes', line: 'x "{\\"a\\": \\"b\\"}"', words: ['x', '{"a": "b"}'] },
  { what: 'an escaped space', line: 'x My\\ Files', words: ['x', 'My Files'] },
  {
    what: 'several lines, pasted into one',
    line: 'docker run \\   -i \\ image',
    words: ['docker', 'run', '-i', 'image'],
  },
  {
    what: 'the home folder',
    line: 'x ~/My\\ Files ~ "~/a" a~/b ~c',
    words: ['x', '/me/My Files', '/me', '~/a', 'a~/b', '~c'],
  },
  { what: 'JSON as it is', line: 'x a=[1,"b c"] {"d":"\\""}', words: ['x', 'a=[1,"b c"]', '{"d":"\\""}'] },
  { what: 'a quote after a placeholder', line: 'x ${HOME}/"a b"', words: ['x', '${HOME}/a b'] },
  { what: 'a quote after a letter', line: `x -p'a b' Key:"c d"`, words: ['x', '-pa b', 'Key:c d'] },
  {
    what: 'folders that end in a backslash',
    line: 'x C:\\ D:\\a\\ .\\ y',
    words: ['x', 'C:\\', 'D:\\a\\', '.\\', 'y'],
  },
  { what: 'the quotes of a Chinese keyboard', line: 'x “我的 文件”', words: ['x', '我的 文件'] },
]

for (const { what, line, words } of LINES)
  test(`a command line with ${what}`, () => assert.deepEqual(wordsOfCommandLine(line, '/me'), words))

test('a line that needs a shell, or has an open quote, is refused', () => {
  assert.throws(() => wordsOfCommandLine('cd app && node server.js'), { refusal: 'shell-operator' })
  assert.throws(() => wordsOfCommandLine('node server.js 2> log'), { refusal: 'shell-operator' })
  assert.throws(() => wordsOfCommandLine('node "server.js'), { refusal: 'open-quote' })
})

test('words that are quoted for a POSIX shell come back as they were', () => {
  const quoted = word => `'${word.replaceAll("'", `'"'"'`)}'`
  fc.assert(
    fc.property(fc.array(fc.string()), words =>
      assert.deepEqual(wordsOfCommandLine(words.map(quoted).join(' ')), words),
    ),
    SEEDED,
  )
})
