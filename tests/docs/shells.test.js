// Every command in the manual and in --help means the same in bash, zsh, PowerShell and cmd. This looks for the usual
// offenders, and runs no shell.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { homeWith } from '../support/cli.js'
import { all, blocks, PAGES, read } from '../support/manual.js'

/** Each is looked for in a line whose double-quoted parts are emptied, unless it matters `inQuotes` too. */
const OFFENDERS = [
  { pattern: /(^| )#/, example: 'dsh-mcp list # all', why: 'an interactive zsh and cmd have no comments' },
  { pattern: /'/, example: "dsh-mcp set a 'b=c d'", why: 'cmd has no single quotes' },
  { pattern: /[&;]|\|\|/, example: 'npm ci && npm test', why: 'no way to join commands works in every shell' },
  { pattern: /[<>]/, example: 'dsh-mcp add-json - < a.json', why: 'PowerShell has no <, and its > writes UTF-16' },
  { pattern: /[*?[\]]/, example: 'dsh-mcp set a b=[c*]', why: 'zsh refuses a pattern that matches no file' },
  { pattern: /[{}(),^]/, example: 'npm install a@^1', why: 'PowerShell or cmd takes this character for itself' },
  { pattern: / -- /, example: 'dsh-mcp add a -- node', why: "PowerShell drops -- before npm's shim sees it" },
  { pattern: /^(export |\w+=)/, example: 'A=1 dsh-mcp list', why: 'each shell sets a variable in its own way' },
  { pattern: /\\/, example: 'dsh-mcp list \\', why: 'only bash and zsh take a backslash as an escape' },
  { pattern: /[$`!]|%\w+%/, inQuotes: true, example: 'dsh-mcp set a "b=${C}"', why: 'only some shells fill this in' },
  { pattern: /\\"/, inQuotes: true, example: 'dsh-mcp call a b "{\\"c\\":1}"', why: 'PowerShell has no \\"' },
]

function offences(line) {
  const unquoted = line.replace(/"[^"]*"/g, '""')
  return OFFENDERS.filter(({ pattern, inQuotes }) => pattern.test(inQuotes ? line : unquoted)).map(({ why }) => why)
}

function assertPortable(commands) {
  assert.ok(commands.length >= 5)
  assert.deepEqual(
    commands.flatMap(line => offences(line).map(why => `${line}: ${why}`)),
    [],
  )
}

test('each kind of offender is found, and double quotes hide most', () => {
  for (const { example, why } of OFFENDERS) assert.ok(offences(example).includes(why), example)
  assert.deepEqual(offences('dsh-mcp set db "includeTools=[read_*, list]" "url=https://a.test/?b&c"'), [])
})

test('a block marked sh works in every shell', () => {
  assertPortable(blocks('sh').flatMap(block => block.trimEnd().split('\n')))
})

test('a block for bash has one for PowerShell or cmd beside it', () => {
  for (const page of PAGES) {
    const languages = all(read(page), /^```(\w+)/gm).join(' ')
    assert.doesNotMatch(languages, /\bbash\b(?! (powershell|bat))/, page)
  }
})

test('a command in running text works in every shell', () => {
  const commands = PAGES.flatMap(page => all(read(page), /`((?:\w+=\S+ )?(?:dsh-mcp|dsh|npm|npx) [^`\n]*)`/g))
  // `[DIR]` stands for a word that may be left out.
  assertPortable(commands.map(line => line.replace(/ \[[A-Z]+\]/g, '')))
})

test('the examples in --help work in every shell', async t => {
  const { stdout } = await homeWith(t).run('--help')
  // The start of each line is this machine's way to run the command.
  assertPortable(all(stdout.split('Examples:')[1], /^ {2}.*(?:dsh-mcp(?:\.cmd)?|main\.js") (.*)/gm))
})
