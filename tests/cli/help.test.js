// Help for each command, and completion in real shells.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { test } from 'node:test'
import { parseCommandLine, TERMINAL_COMMANDS } from '../../src/cli/command-line.ts'
import { helpText } from '../../src/cli/help.ts'
import { splitWords } from '../../src/platform/command-line.ts'
import { CLI, homeWith } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { launch, TEST_PATH } from '../support/launch.js'
import { stdioServer } from '../support/stdio-server.js'
import { LINUX, writeProgram } from '../support/systems.js'
import { tempDir, until } from '../support/util.js'

test("each command's help has its own options, and examples that it takes", () => {
  for (const [name, { options = {} }] of Object.entries(TERMINAL_COMMANDS)) {
    for (const args of [
      [name, '--help'],
      ['-h', name],
      ['help', name],
    ])
      assert.deepEqual(parseCommandLine(args), { helpOn: name })
    const [text, examples = ''] = helpText(name).split('Examples:')
    const shown = Array.from(text.matchAll(/^ {2}(?:-\w,| {3}) --([\w-]+)/gm), ([, option]) => option)
    assert.deepEqual(shown, [...Object.keys(options), 'json', 'dsh-profile'])
    for (const [, words] of examples.matchAll(/(?:dsh-mcp(?:\.cmd)?|main\.js") (.*)/g))
      assert.equal(parseCommandLine(splitWords(words)).name, name)
  }
  assert.throws(() => helpText('lsit'), /Did you mean list/)
})

test('set loads no server and no SDK, and help reads no settings', async t => {
  const user = homeWith(t, '{ "mcpServers": { "fx": { "command": "fx" } } }')
  const hook = `import { registerHooks } from 'node:module'
    registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) })`
  const loadedBy = async (...args) => {
    const words = ['--import', `data:text/javascript,${encodeURIComponent(hook)}`, CLI, ...args]
    return (await launch(t, process.execPath, words, { home: user.home }).done).stderr
  }
  const [set, help] = await Promise.all([loadedBy('set', 'fx', 'lifecycle=lazy'), loadedBy('--help')])
  assert.match(set, /chunks\/edit\.js/)
  assert.doesNotMatch(set, /chunks\/(plugin-)?run\.js|@modelcontextprotocol/)
  assert.match(help, /chunks\/cli\.js/)
  assert.doesNotMatch(help, /chunks\/edit|valibot|yaml/)
})

/** What is typed, and what the line is after a Tab. */
const LINES = {
  doc: 'doctor ',
  'get tr': 'get tracker ',
  'approve tracker sh': 'approve tracker shared ',
  '--dsh-profile he': '--dsh-profile headless ',
  '--dsh-profile web rename tr': '--dsh-profile web rename tracker ',
  'set tracker cwd=a lifec': 'set tracker cwd=a lifecycle=',
  'set tracker --uns': 'set tracker --unset ',
  'add --scope lo': 'add --scope local ',
  'add tr': 'add tr',
  'add fx node ser': 'add fx node server.js ',
  'secret set TR': 'secret set TRACKER_KEY ',
  'call tracker $(touch ran) zz': 'call tracker $(touch ran) zz',
}

const SHELLS = {
  bash: {
    start: 'bash --norc',
    setUp: `eval "$(dsh-mcp completion bash)"; bind -x '"\\C-t": echo "$READLINE_LINE" >> lines; READLINE_LINE='`,
  },
  zsh: {
    start: 'zsh -f',
    setUp: `autoload compinit; compinit -u; eval "$(dsh-mcp completion zsh)"; keep() { print -r -- $BUFFER >> lines; BUFFER= }; zle -N keep; bindkey '^T' keep`,
  },
}

for (const [shell, { start, setUp }] of Object.entries(SHELLS)) {
  const skip = !(LINUX && spawnSync(shell, ['--version']).status === 0) && `it needs ${shell}, and Linux's \`script\``
  test(`Tab completes in ${shell}, and starts nothing`, { skip }, async t => {
    const [server, cwd, bin] = [stdioServer(), tempDir(), tempDir()]
    const tracker = { ...server.config, env: { KEY: '${secret:TRACKER_KEY}' } }
    const { home } = homeWith(t, JSON.stringify({ mcpServers: { tracker } }))
    putFile(cwd, '.mcp.json', { mcpServers: { shared: server.config } })
    putFile(cwd, 'server.js', '')
    writeProgram(bin, 'dsh-mcp', `import(${JSON.stringify(CLI)})`)
    const env = { TERM: 'xterm', PATH: [bin, TEST_PATH].join(delimiter) }
    const { child } = launch(t, 'script', ['-qec', start, '/dev/null'], { home, cwd, env })
    const lines = () => readFileSync(join(cwd, 'lines'), 'utf8').split('\n').slice(0, -1)
    child.stdin.write(`${setUp}; touch lines\r`)
    await until(() => existsSync(join(cwd, 'lines')))
    for (const [at, [typed, completed]] of Object.entries(LINES).entries()) {
      child.stdin.write(`dsh-mcp ${typed}\t\x14`)
      assert.equal(await until(() => lines()[at]), `dsh-mcp ${completed}`)
    }
    assert.ok(!existsSync(join(cwd, 'ran')))
    assert.deepEqual(server.seen('tools/list'), [])
  })
}
