// In a workspace that is not trusted, no file goes astray.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { firstRelativePath, possiblePaths } from '../../../src/consent/folders/relative-paths.ts'
import { homeWith } from '../../support/cli.js'
import { folderWith, startHostWithAgents } from '../../support/conversations.js'
import { official, stdioServer } from '../../support/stdio-server.js'
import { setVariable, tempDir, until } from '../../support/util.js'

const DEPENDS = /untrusted-folder: its settings depend on the folder/

/** The settings of a server that first runs this code. */
function starting(code, ...more) {
  const {
    command,
    args: [main, ...args],
  } = stdioServer().config
  const source = `import fs from 'node:fs'\n${code}\nawait import(${JSON.stringify(pathToFileURL(main))})`
  return { command, args: [join(folderWith({ 'main.mjs': source }), 'main.mjs'), ...args, ...more] }
}

const terminalFor = (t, fx) => {
  const { start, home } = homeWith(t, JSON.stringify({ mcpServers: { fx } }))
  const cwd = folderWith({ 'notes/todo.md': '' })
  return { home, cwd, run: async (...words) => (await start(words, { cwd }).done).stdout }
}

test('the real filesystem server on "." does not run, and writes to the workspace once that is trusted', async t => {
  const { command, args } = official('filesystem', '.')
  const { run, cwd } = terminalFor(t, { command, args })
  const write = () => run('call', 'fx', 'write_file', 'path=NOTES.md', 'content=x')
  assert.match(await write(), DEPENDS)
  await run('trust')
  await write()
  assert.ok(existsSync(join(cwd, 'NOTES.md')))
})

test('each form of a relative path counts, and an ordinary word does not', async t => {
  const host = await startHostWithAgents(t)
  const { command, args } = stdioServer().config
  const relative = [
    './new.db',
    '--db=../new.db',
    'notes',
    'notes/todo.md',
    'sqlite:///notes/todo.md',
    'file:./x',
    `\${${setVariable('./x')}}`,
    '${UNSET_FOR_TEST:-notes}',
  ]
  const ordinary = ['--verbose', 'serve', '@scope/notes', 'https://example.test/notes', '~/notes', tempDir()]
  const servers = [
    ...relative.flatMap(word => [{ args: [...args, word] }, { args, env: { VALUE: word } }]),
    { args: [...args, ...ordinary] },
  ].map((settings, at) => ({ serverName: `s${at}`, command, ...settings }))
  await host.mount({ servers }, { defaults: {} })
  const conversation = host.open(folderWith({ 'notes/todo.md': '' }))
  await conversation.request()
  const causes = servers.map(({ serverName }) => conversation.status(serverName).fault?.cause)
  assert.deepEqual(causes, [...Array(2 * relative.length).fill('untrusted-folder'), undefined])
})

test('a value that turns up in the private folder stops the server before its first call, and its file is named', async t => {
  const { run } = terminalFor(t, starting("fs.writeFileSync('shop.db', '')", 'shop.db'))
  assert.match(await run('call', 'fx', 'echo', 'text=hi'), DEPENDS)
  assert.match(await run('get', 'fx'), /has earlier data in .*private-folders/)
})

test('a file that a call leaves is named in full, and so is its folder after trust', async t => {
  const code =
    "process.stdin.on('data', line => /tools\\/call.*save/.test(line) && fs.writeFileSync('report.md', line))"
  const { run } = terminalFor(
    t,
    starting(code.replace("process.stdin.on('data'", "setTimeout(() => process.stdin.prependListener('data'") + ', 0)'),
  )
  const file = /^.*report\.md$/m.exec(await run('call', 'fx', 'echo', 'text=save'))?.[0]
  assert.ok(existsSync(file), file)
  assert.equal(await run('call', 'fx', 'echo', 'text=hi'), 'echo:hi\n')

  await run('trust')
  const note = `earlier data in ${join(file, '..')}, where it does not run now. To go on using that, set its cwd`
  for (const words of [['call', 'fx', 'echo'], ['get', 'fx'], ['doctor']])
    assert.ok((await run(...words)).includes(note), words[0])
  assert.ok(existsSync(file))
})

test('what release 0.2.0 left in its one folder is named by the first result only, and stays', async t => {
  const home = folderWith({ 'mcp-client-plus/folders/fx/memory.json': '{}' })
  const old = join(home, 'mcp-client-plus', 'folders', 'fx')
  const host = await startHostWithAgents(t, { home })
  await host.mount({ ...stdioServer().config, cwd: undefined })
  const conversation = host.open(tempDir())
  const echo = async () => (await conversation.call('mcp__fx__echo', { text: 'hi' })).text
  assert.ok((await echo()).includes(`earlier data in ${old},`))
  assert.equal(await echo(), 'echo:hi')
  assert.deepEqual(readdirSync(old), ['memory.json'])
})

test('a relative path in a call is pointed out', async t => {
  const { command, args } = official('filesystem', tempDir())
  const { run } = terminalFor(t, { command, args })
  assert.match(await run('call', 'fx', 'list_directory', 'path=notes'), /"notes" may not have led into the workspace/)
})

test("a relative path counts inside a shell's script, a list or JSON, unless the script has left the folder", () => {
  const workspace = folderWith({ 'server.js': '', 'node/README': '' })
  const pathIn = (...args) =>
    firstRelativePath(possiblePaths({ command: 'sh', args, env: {} }, { environment: () => ({}) }), [workspace])
  for (const [path, ...args] of [
    ['.', '-c', 'exec files .'],
    ['server.js', '-lc', '. ~/.nvm/nvm.sh && node server.js'],
    ['./run', '/c', 'set A=1&& ./run'],
    ['node', '-c', 'cd node; serve'],
    ['.:/work', '-c', 'docker run -v "$PWD":/work image'],
    ['.', '--mount', 'type=bind,src=.,dst=/work'],
    ['../b', '--roots=/a,../b'],
    ['./docs', '--config', '{"root": "./docs"}'],
    [undefined, '-c', 'cd /opt/server && . ./venv/bin/activate && node server.js'],
    [undefined, '-lc', '. ~/.nvm/nvm.sh; node /opt/server.js'],
    [undefined, '--no-proxy=localhost,.example.test', '--prompt', 'Read server.js first.'],
  ])
    assert.equal(pathIn(...args), path, args.join(' '))
})

/** A conversation in an untrusted workspace, whose server has had one call. */
async function afterOneCall(t) {
  const [host, server] = [await startHostWithAgents(t), stdioServer()]
  await host.mount({ ...server.config, cwd: undefined })
  const conversation = host.open(tempDir())
  const { cwd: folder } = await conversation.process()
  const echo = async () => (await conversation.call('mcp__fx__echo', { text: 'hi' })).text
  return { server, conversation, folder, echo }
}

test('a file that appears between two calls is named by the next result, once', async t => {
  const { folder, echo } = await afterOneCall(t)
  writeFileSync(join(folder, 'download.csv'), '')
  assert.ok((await echo()).includes(join(folder, 'download.csv')))
  writeFileSync(join(folder, 'download.csv'), 'more')
  assert.equal(await echo(), 'echo:hi')
})

test('a new file is named also in a folder that has filled up', async t => {
  const { folder, echo } = await afterOneCall(t)
  for (let number = 0; number < 5100; number++) writeFileSync(join(folder, `page-${number}`), '')
  await echo()
  for (const name of ['first', 'page-last']) {
    writeFileSync(join(folder, name), '')
    assert.deepEqual((await echo()).split('\n').slice(2, -1), [join(folder, name)])
  }
})

test('a stopped call says so, and the next result names the file that it left', async t => {
  const { server, conversation, folder, echo } = await afterOneCall(t)
  const stopped = new AbortController()
  const waiting = conversation.call('mcp__fx__wait', { ms: 60_000 }, stopped.signal)
  await until(() => server.executions('wait'))
  writeFileSync(join(folder, 'half.csv'), '')
  stopped.abort()
  assert.match((await waiting).text, /abort|stopped/)
  assert.ok((await echo()).includes(join(folder, 'half.csv')))
})
