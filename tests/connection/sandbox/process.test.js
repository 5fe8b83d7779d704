import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { quote } from '@anthropic-ai/sandbox-runtime/dist/utils/shell-quote.js'
import { onMacOS, wordsOf } from '../../../src/connection/sandbox/systems.ts'
import { programsOnPath } from '../../../src/platform/processes/path-lookup.ts'
import { homeWith } from '../../support/cli.js'
import { folderWith } from '../../support/conversations.js'
import { startRegistry } from '../../support/registry.js'
import {
  CONFINED_MAIN,
  confined,
  confinedConfig,
  NEEDS_SANDBOX,
  processesWith,
  userHomeWith,
} from '../../support/sandbox.js'
import { notOnWindows, ONLY_WINDOWS } from '../../support/systems.js'
import { filesUnder, SEEDED, tempDir, until } from '../../support/util.js'

const ODD = ['', 'two words', `it's "$HOME" \`id\` $(id)`, 'a\nb', '*', '--', '\\', '中文 !', '--tmpfs']

test('each argument and variable arrives as it is written, and no variable shows in ps', NEEDS_SANDBOX, async t => {
  const cwd = folderWith({ file: '' }, join(tempDir(), `it's a [folder]`))
  const env = { ...Object.fromEntries(ODD.map((text, at) => [`V${at}`, text])), 'my.name': 'x', MARK: randomUUID() }
  const { does } = await confined(t, { cwd, args: [CONFINED_MAIN, ...ODD], env, expandTemplates: false })
  const seen = JSON.parse(await does('env'))
  assert.deepEqual([seen.argv, seen.cwd], [ODD, cwd])
  for (const [name, value] of Object.entries(env)) assert.equal(seen.env[name], value)
  assert.deepEqual(processesWith(env.MARK), [])
  assert.equal(await does('write', { path: 'new' }), 'done')
})

test("the library's quoting is undone exactly", () => {
  const word = fc.string({ unit: fc.constantFrom(...`a= '"\\\n$中`) })
  fc.assert(
    fc.property(fc.array(word), words => assert.deepEqual(wordsOf(quote(words)), words)),
    SEEDED,
  )
})

test('its variables do not reach the programs that confine it', NEEDS_SANDBOX, async t => {
  const script = 'touch "$(dirname "${BASH_SOURCE[0]}")/ran"'
  const cwd = userHomeWith({ 'env.sh': script })
  const sandbox = { filesystem: { allowWrite: [cwd] } }
  const host = await confined(t, { cwd, sandbox, env: { BASH_ENV: join(cwd, 'env.sh') } })
  assert.equal(await host.echo(), 'echo:hi')
  assert.ok(!existsSync(join(cwd, 'ran')))
})

test('it gets time to save its work, and then all its processes end, even a daemon', NEEDS_SANDBOX, async t => {
  const mark = randomUUID()
  const host = await confined(t, { closeTimeoutMs: 3000, args: [CONFINED_MAIN, mark] })
  await host.does('daemon', { mark })
  await host.does('saveAtEnd', { path: 'saved', afterMs: 200 })
  assert.equal(processesWith(mark).length, 2)
  await host.dispose()
  assert.equal(readFileSync(join(host.cwd, 'saved'), 'utf8'), 'saved')
  await until(() => processesWith(mark).length === 0 && processesWith(host.cwd).length === 0)
})

test('the filesystem and memory servers work through npx, from their first download', NEEDS_SANDBOX, async t => {
  const registry = await startRegistry(t, { withDev: true })
  const user = userHomeWith({ '.npmrc': `registry=${registry}\n${registry.slice(5)}/:_authToken=made-up-token\n` })
  const cwd = folderWith({ note: 'hello' })
  const npx = (name, ...args) => ({ command: 'npx', args: ['-y', `@modelcontextprotocol/server-${name}`, ...args] })
  const host = await confined(t, { cwd, ...npx('filesystem', cwd), startupWaitMs: 120_000 })
  assert.match(await host.does('read_text_file', { path: join(cwd, 'note') }), /hello/)
  await host.does('write_file', { path: join(cwd, 'new'), content: 'made' })
  assert.equal(readFileSync(join(cwd, 'new'), 'utf8'), 'made')

  const memory = { serverName: 'memory', cwd, sandbox: true, ...npx('memory'), startupWaitMs: 120_000 }
  const stop = await host.mount(memory)
  await host.does('create_entities', { entities: [{ name: 'Ada', entityType: 'x', observations: [] }] }, 'memory')
  await stop()
  await host.mount(memory)
  assert.match(await host.does('read_graph', {}, 'memory'), /Ada/)

  assert.deepEqual(readdirSync(user), ['.npmrc'])
  const copies = filesUnder(host.home).filter(path => path.endsWith('config/npmrc'))
  assert.deepEqual(new Set(copies.map(path => readFileSync(path, 'utf8'))), new Set([`registry=${registry}\n`]))
})

test('a missing command or folder has its usual fault', NEEDS_SANDBOX, async t => {
  assert.match(
    (await (await confined(t, { command: 'no-such-program' })).faultIs('command-not-found')).message,
    /not found/,
  )
  assert.match((await (await confined(t, { cwd: '/no/such' })).faultIs('invalid-config')).message, /does not exist/)
})

/** Runs doctor with only these programs on PATH. A text is a stand-in's shell script. */
async function doctorWith(t, programs) {
  const [bin, cwd] = [tempDir(), tempDir()]
  for (const [name, script] of Object.entries({ bash: true, which: true, ...programs })) {
    if (script === false) continue
    if (script === true) symlinkSync(programsOnPath(name)[0], join(bin, name))
    else writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  }
  const fx = { command: '/bin/sh', args: ['-c', ': > started'], cwd, sandbox: true }
  const { stdout, code } = await homeWith(t, JSON.stringify({ mcpServers: { fx } }), { env: { PATH: bin } }).run(
    'doctor',
  )
  assert.deepEqual([code, readdirSync(cwd)], [1, []])
  return stdout
}

test('without bubblewrap or socat it does not start, and doctor says what to install', NEEDS_SANDBOX, async t => {
  const fault = name => new RegExp(`✗ spawn: sandbox-unavailable: .*${name} is not installed.*apt install`)
  assert.match(await doctorWith(t, { socat: true }), fault('bubblewrap'))
  assert.match(await doctorWith(t, { bwrap: true }), fault('socat'))
  assert.match(await doctorWith(t, { bwrap: true, socat: true, which: false }), fault('which'))
})

test('a program that it could have written is not run to make its sandbox', NEEDS_SANDBOX, async t => {
  const cwd = folderWith({ 'node_modules/.bin/other': '' })
  const PATH = `${cwd}/node_modules/.bin:${process.env.PATH}`
  const { run } = homeWith(t, JSON.stringify({ mcpServers: { fx: { ...confinedConfig(), cwd } } }), { env: { PATH } })
  const standIn = name =>
    writeFileSync(join(cwd, 'node_modules/.bin', name), `#!/bin/sh\n: > ${cwd}/ran\n`, { mode: 0o755 })
  for (const name of ['bwrap', 'socat', 'bash']) standIn(name)
  assert.match((await run('doctor')).stdout, /^No fault/)
  standIn('which')
  assert.match((await run('doctor')).stdout, /sandbox-unavailable: .*\.bin\/which/)
  assert.ok(!existsSync(join(cwd, 'ran')))
})

test('without user namespaces it does not start, and doctor says how to allow them', NEEDS_SANDBOX, async t => {
  // The real bubblewrap, inside another one that forbids further namespaces.
  const [real] = programsOnPath('bwrap')
  const bwrap = `exec ${real} --unshare-user --disable-userns --dev-bind / / ${real} "$@"`
  assert.match(
    await doctorWith(t, { socat: true, bwrap }),
    /✗ spawn: sandbox-unavailable: .*bwrap: .*allow user namespaces/,
  )
})

test('doctor says that it starts in its sandbox', NEEDS_SANDBOX, async t => {
  const { stdout } = await homeWith(t, JSON.stringify({ mcpServers: { fx: confinedConfig() } })).run('doctor')
  assert.match(stdout, /^No fault[^]*✓ spawn: the command starts in its sandbox/)
})

test('on Windows it does not start', ONLY_WINDOWS, async t => {
  assert.match((await (await confined(t)).faultIs('sandbox-unavailable')).fix, /WSL 2/)
})

test('the profile for macOS has the rules, and only the port of its proxy', notOnWindows('bash'), async () => {
  const folders = { allowWrite: ['/w'], denyWrite: ['/w/.mcp.json'], denyRead: ['/keys'], allowRead: [] }
  const words = await onMacOS({ command: 'true', folders, proxy: { port: 4321, token: 'x' } })
  const profile = words[words.indexOf('/usr/bin/sandbox-exec') + 2]
  assert.match(profile, /\(deny default/)
  assert.match(profile, /\(deny file-read\*\s+\(subpath "\/keys"\)/)
  assert.match(profile, /\(allow file-write\*[^]*\(subpath "\/w"\)[^]*\(deny file-write\*[^]*\.mcp\W*json/)
  assert.deepEqual(profile.match(/\(allow network-outbound.*/g), [
    '(allow network-outbound (remote ip "localhost:4321"))',
  ])
})
