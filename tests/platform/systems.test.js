// What differs between Windows, macOS and Linux.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { copyFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import fc from 'fast-check'
import { callKeyring } from '../../src/connection/auth/store/keyring-process.ts'
import { identifyFile } from '../../src/inventory/dialects/identify.ts'
import { appendLogEntries, readLogEntries } from '../../src/connection/log/log-file.ts'
import { networkFault } from '../../src/connection/net/classify.ts'
import { openLink } from '../../src/platform/processes/browser.ts'
import { Child, runChild } from '../../src/platform/processes/child.ts'
import { writePrivate } from '../../src/platform/files/files.ts'
import { shellCommand } from '../../src/platform/fix-commands.ts'
import { fileStem, realPath } from '../../src/platform/paths.ts'
import { profileWith } from '../support/cli.js'
import { putFile, useNewHome } from '../support/client-files.js'
import { hostWith } from '../support/host.js'
import { recordingOpener } from '../support/opener.js'
import { stdioServer } from '../support/stdio-server.js'
import { holdOpen, notOnWindows, ONLY_WINDOWS, writeProgram } from '../support/systems.js'
import { SEEDED, tempDir, until } from '../support/util.js'

const NEVER = new AbortController().signal
const run = (command, args, { env = process.env, cwd = tempDir() } = {}) =>
  runChild({ command, args, env, cwd }, 'command', '', NEVER)
const node = (source, cwd = tempDir()) =>
  new Child({ command: process.execPath, args: ['-e', source], env: process.env, cwd }, 'command')

test('a command is found on PATH, and never in the folder that it starts in', async () => {
  const [installed, project] = [tempDir(), tempDir()]
  writeProgram(installed, 'tool', "console.log('installed')")
  for (const name of ['tool', 'other']) writeProgram(project, name, "console.log('planted')")
  const options = { env: { PATH: installed }, cwd: project }
  assert.equal((await run('tool', [], options)).stdout, 'installed\n')
  await assert.rejects(run('other', [], options), { cause: 'command-not-found' })
})

test('cmd.exe is told not to look in the current folder either', ONLY_WINDOWS, async () => {
  const { stdout } = await run(process.execPath, ['-p', 'process.env.NoDefaultCurrentDirectoryInExePath'])
  assert.equal(stdout, '1\n')
})

test("a project's taskkill.exe is not the one that ends a server", ONLY_WINDOWS, async t => {
  const [project, before] = [tempDir(), process.cwd()]
  copyFileSync(process.execPath, join(project, 'taskkill.exe'))
  process.chdir(project)
  t.after(() => process.chdir(before))
  const child = node("console.log('ready'); setInterval(() => {}, 1000)", project)
  t.after(() => child.process.kill())
  await once(child.process.stdout, 'data')
  await child.stop(0)
  assert.notEqual(child.process.exitCode, null)
})

test('a server that saves its work when its input ends has closeTimeoutMs for that', ONLY_WINDOWS, async () => {
  const folder = tempDir()
  const save = "setTimeout(() => require('fs').writeFileSync('saved', ''), 2000)"
  const child = node(`console.log('ready'); process.stdin.resume().on('end', () => ${save})`, folder)
  await once(child.process.stdout, 'data')
  await child.stop(60_000)
  assert.ok(existsSync(join(folder, 'saved')))
})

test('a file is replaced although another process has it open for a moment', ONLY_WINDOWS, async t => {
  const path = join(tempDir(), 'sign-in.json')
  writeFileSync(path, 'old')
  await holdOpen(t, path, 1500)
  await writePrivate(path, 'new')
  assert.equal(readFileSync(path, 'utf8'), 'new')
})

test('a full log is started afresh although another process has it open for a moment', ONLY_WINDOWS, async t => {
  const folder = tempDir()
  const path = putFile(folder, 'fx.log', ' '.repeat(500_000))
  await holdOpen(t, putFile(folder, 'fx.log.1', ''), 1500)
  const entry = { at: new Date().toISOString(), source: 'client', text: 'connected' }
  await appendLogEntries(path, [entry])
  assert.deepEqual((await readLogEntries(path)).entries, [entry])
})

test('a folder is the same in any letter case, for trust and as the home folder', ONLY_WINDOWS, () => {
  const home = useNewHome()
  assert.equal(realPath(home.toLowerCase()), realPath(home.toUpperCase()))
  assert.equal(identifyFile(join(home.toLowerCase(), '.mcp.json'), {}).project, undefined)
})

test('the command in a fix runs as it is printed, from a home with a space', ONLY_WINDOWS, async () => {
  const home = join(tempDir(), 'Li Ming & co')
  const installed = join(home, 'profiles', 'web', 'node_modules', 'dsh-mcp-client-plus')
  putFile(installed, 'lib/cli/main.js', 'console.log(process.argv.slice(2).join())')
  const line = shellCommand({ home, profile: 'web' }, 'login fx')
  assert.doesNotMatch(line, /^"/, 'PowerShell takes that for a string')
  assert.equal((await run('cmd', ['/d', '/s', '/c', line])).stdout, 'login,fx\n')
})

test("a row's variable wins over an inherited one that differs only in case", ONLY_WINDOWS, async t => {
  process.env.TEST_LOG_LEVEL = 'inherited'
  const host = await hostWith(t, { ...stdioServer().config, env: { test_log_level: 'own' } })
  const { env } = JSON.parse((await host.call('mcp__fx__env')).text)
  const values = Object.keys(env).flatMap(name => (/^test_log_level$/i.test(name) ? env[name] : []))
  assert.deepEqual(values, ['own'])
})

test('a large exit code is shown as Windows documents it', ONLY_WINDOWS, async () => {
  assert.equal((await run(process.execPath, ['-e', 'process.exit(0xC0000135 | 0)'])).how.english, 'code 0xC0000135')
})

test(
  'a script with a full path finds the node beside it, on the short PATH of an app',
  notOnWindows('#! lines'),
  async () => {
    const folder = tempDir()
    symlinkSync(process.execPath, join(folder, 'node'))
    writeFileSync(join(folder, 'npx'), "#!/usr/bin/env node\nconsole.log('started')", { mode: 0o755 })
    assert.equal((await run(join(folder, 'npx'), [], { env: { PATH: tempDir() } })).stdout, 'started\n')
  },
)

test('a missing program in a folder with a space is not taken for a command line', async () => {
  await assert.rejects(run(join(tempDir(), 'Program Files', 'server.exe'), []), { fix: /correct the path in command/ })
})

test('last words that are not UTF-8 are reported as such', async t => {
  const inGbk = 'process.stderr.write(Buffer.from([0xb2, 0xbb, 0xca, 0xc7])); process.exitCode = 1'
  const host = await hostWith(t, { command: process.execPath, args: ['-e', inGbk], cwd: '.' })
  assert.match((await host.faultIs('exited')).message, /this output is not UTF-8/)
})

test('two servers never share a file where case is ignored, and no file has a name that Windows reserves', () => {
  const name = fc.oneof(fc.stringMatching(/^[aA][bB]?$/), fc.constantFrom('aux', 'CON', 'nul', 'com1', 'lpt9'))
  const holds = (one, other) => {
    assert.equal(fileStem(one).toLowerCase() === fileStem(other).toLowerCase(), one === other)
    assert.doesNotMatch(fileStem(one), /^(aux|con|nul|com1|lpt9)$/i)
  }
  fc.assert(fc.property(name, name, holds), SEEDED)
})

test("a host that cannot be reached brings a hint at the system's proxy, unless it is this machine", () => {
  const refused = Object.assign(new Error('refused'), { code: 'ECONNREFUSED', syscall: 'connect' })
  assert.match(networkFault(refused, new URL('https://mcp.example.com')).fix, /HTTPS_PROXY/)
  assert.doesNotMatch(networkFault(refused, new URL('http://localhost:3000')).fix, /proxy/i)
  const untrusted = Object.assign(new Error('untrusted'), { code: 'SELF_SIGNED_CERT_IN_CHAIN' })
  assert.match(networkFault(untrusted, new URL('https://mcp.example.com')).fix, /NODE_USE_SYSTEM_CA=1/)
})

test('the program in BROWSER gets the whole link', async () => {
  const opener = recordingOpener()
  const link = 'http://127.0.0.1:1/authorize?a=1&redirect_uri=http%3A%2F%2Flocalhost'
  await openLink(link, { home: tempDir(), environment: () => ({ ...process.env, ...opener.env }) })
  assert.deepEqual(await until(() => opener.links().length > 0 && opener.links()), [link])
})

test('DSH_MCP_KEYRING=off leaves the keyring alone', async () => {
  const host = { environment: () => ({ ...process.env, DSH_MCP_KEYRING: 'off' }) }
  await assert.rejects(
    callKeyring({ service: 'test', account: 'test' }, host, NEVER),
    /switched off by DSH_MCP_KEYRING/,
  )
})

test('under dsh plugin exec in a shell with no PWD, a relative path is refused, and a package is not', async t => {
  const profile = profileWith(t, [])
  const inProfile = (...args) => profile.start(args, { cwd: dirname(profile.path), env: { PWD: undefined } }).done
  for (const args of [['add', 'db', 'node', 'server.js'], ['trust'], ['import', 'mcp.json']]) {
    const { code, stdout, stderr } = await inProfile(...args)
    assert.notEqual(code, 0)
    assert.match(stdout + stderr, /give the full path of/)
  }
  assert.equal((await inProfile('add', 'db', '--dry-run', '--', 'npx', '-y', '@scope/server.js')).code, 0)
})

test('doctor names a .env file that PowerShell saved as UTF-16', async t => {
  const profile = profileWith(t, [])
  writeFileSync(join(profile.home, '.env'), '\uFEFFTOKEN=abc\r\n', 'utf16le')
  assert.match((await profile.run('doctor')).stdout, /\.env is not UTF-8/)
})
