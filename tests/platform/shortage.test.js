// A full disk and too many open files, in real processes. A limit on the size of files stands in for the full disk:
// it cuts a write short in the same way, and needs no privileges.
import assert from 'node:assert/strict'
import { lstatSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { shortageOf } from '../../src/fault/shortage.ts'
import { CLI, profileWith } from '../support/cli.js'
import { startHttp } from '../support/http-server.js'
import { launch } from '../support/launch.js'
import { tool } from '../support/protocol.js'
import { grantFile, startProvider } from '../support/provider.js'
import { NEEDS_LINKS, notOnWindows } from '../support/systems.js'
import { filesUnder, ROOT, tempDir, until } from '../support/util.js'

const KB = 1024
const NO_ROOM = /no room for a file of this size \(EFBIG\)[^]*free some space/
const NEEDS_ULIMIT = notOnWindows('ulimit')
const UNUSED_URL = 'http://127.0.0.1:1/mcp'

const read = path => readFileSync(path, 'utf8')

const nodeUnder = (t, limit, args, options) =>
  launch(t, 'sh', ['-c', `ulimit ${limit}; exec "$@"`, 'sh', process.execPath, ...args], options)

/** Starts dsh-mcp with no room for a file of more than `bytes`. */
const withRoom = (t, { home }, bytes, ...args) =>
  nodeUnder(t, `-f ${bytes / 512}`, [CLI, '--dsh-profile', 'web', ...args], { home })

async function logIn(run) {
  await fetch(await until(() => /^ {2}(http\S+)\n/m.exec(run.stderr)?.[1]))
  return run.done
}

async function signedIn(t) {
  const provider = await startProvider(t)
  const profile = profileWith(t, [{ serverName: 'fx', ...provider.config }])
  assert.equal((await logIn(profile.start(['login', 'fx', '--no-browser']))).code, 0)
  return { provider, profile, path: grantFile(profile.home) }
}

const padded = tokens => ({ ...tokens, refresh_token: 'r'.repeat(80 * KB) })

test(
  'an edit that does not fit fails, and leaves the patch file whole and nothing beside it',
  NEEDS_ULIMIT,
  async t => {
    const before = `${'# '.padEnd(16 * KB - 10, '-')}\n[]\n`
    const profile = profileWith(t, before)
    const { code, stdout } = await withRoom(t, profile, 16 * KB, 'add', 'extra', UNUSED_URL).done
    assert.equal(code, 1)
    assert.match(stdout, NO_ROOM)
    assert.equal(profile.text(), before)
    assert.deepEqual(
      readdirSync(dirname(profile.path)).filter(name => /\.(tmp|bak)$/.test(name)),
      [],
    )
  },
)

test('an edit of a patch file that is a link leaves the link', NEEDS_LINKS, async t => {
  const web = profileWith(t, '[]\n')
  const other = profileWith(t, '', { home: web.home, name: 'other' })
  rmSync(other.path)
  symlinkSync(web.path, other.path)
  await other.run('add', 'extra', UNUSED_URL)
  assert.match(web.text(), /extra/)
  assert.ok(lstatSync(other.path).isSymbolicLink())
})

test('a refresh token is not spent while there is no room for the next', NEEDS_ULIMIT, async t => {
  const { provider, profile, path } = await signedIn(t)
  const before = read(path)
  provider.grants.clear()
  const { stdout, stderr } = await withRoom(t, profile, 8 * KB, 'call', 'fx', 'echo').done
  assert.match(stdout + stderr, NO_ROOM)
  assert.equal(provider.refreshes().length, 0)
  assert.equal(read(path), before)
  assert.equal((await profile.run('call', 'fx', 'echo')).code, 0)
})

test(
  'renewed tokens that outgrow the room leave the saved sign-in whole, and the user is told',
  NEEDS_ULIMIT,
  async t => {
    const { provider, profile, path } = await signedIn(t)
    const before = read(path)
    provider.grants.clear()
    provider.shape = padded
    const { stderr } = await withRoom(t, profile, 64 * KB, 'call', 'fx', 'echo').done
    assert.match(stderr, /renewed sign-in to fx is not saved/)
    assert.match(stderr, NO_ROOM)
    assert.equal(read(path), before)
  },
)

test('a sign-in that cannot be saved is not reported as one', NEEDS_ULIMIT, async t => {
  const provider = await startProvider(t, { shape: padded })
  const profile = profileWith(t, [{ serverName: 'fx', ...provider.config }])
  const { code, stdout, stderr } = await logIn(withRoom(t, profile, 64 * KB, 'login', 'fx', '--no-browser'))
  assert.equal(code, 1)
  assert.match(stdout + stderr, NO_ROOM)
  assert.equal(grantFile(profile.home), undefined)
})

test('approvals that do not fit stay as they were, and no cut catalog is cached', NEEDS_ULIMIT, async t => {
  const server = await startHttp(t)
  const profile = profileWith(t, [{ serverName: 'fx', ...server.config }])
  await profile.run('list')
  const stored = () =>
    ['approvals', 'cache'].flatMap(folder => filesUnder(join(profile.home, 'mcp-client-plus', folder))).map(read)
  const before = stored()
  server.tools = Array.from({ length: 200 }, (_, n) => tool(`tool${n}`))
  const { stdout } = await withRoom(t, profile, 8 * KB, 'get', 'fx').done
  assert.match(stdout, NO_ROOM)
  assert.deepEqual(stored(), before)
})

test(
  'too many open files is the cause when a command, a connection or a file cannot be opened',
  NEEDS_ULIMIT,
  async t => {
    const server = await startHttp(t)
    const script = `
    import { closeSync, openSync } from 'node:fs'
    import { CredentialFile } from './src/connection/auth/store/credential-file.ts'
    import { Network } from './src/connection/net/network.ts'
    import { runChild } from './src/platform/processes/child.ts'
    const { signal } = new AbortController()
    const target = { url: '${server.url}', tls: {}, connectTimeoutMs: 60_000 }
    const connect = () => new Network(target).fetch(new URL(target.url), { method: 'GET', headers: {}, signal })
    const file = new CredentialFile(${JSON.stringify(join(tempDir(), 'fx.json'))}, 'fx', target, {}, signal)
    await connect()
    const opened = []
    try {
      for (;;) opened.push(openSync('/dev/null'))
    } catch {}
    const attempts = {
      command: () => runChild({ command: process.execPath, args: ['-v'], env: {}, cwd: '.' }, 'command', '', signal),
      connection: connect,
      read: () => file.read(),
      write: () => file.assertWritable(),
      lock: () => file.lock(signal),
    }
    const faults = {}
    for (const [name, attempt] of Object.entries(attempts)) faults[name] = await attempt().catch(fault => fault)
    opened.forEach(descriptor => closeSync(descriptor))
    console.log(JSON.stringify(faults))
    process.exit()`
    const { stdout, stderr } = await nodeUnder(t, '-n 256', ['--input-type=module', '-e', script], { cwd: ROOT }).done
    assert.ok(stdout, stderr)
    const faults = JSON.parse(stdout)
    for (const name of ['command', 'connection', 'read', 'write', 'lock']) {
      assert.equal(faults[name].cause, 'out-of-resources', `${name}: ${JSON.stringify(faults[name])}`)
      assert.match(faults[name].message, /too many open files/)
      assert.match(faults[name].fix, /ulimit -n/)
    }
  },
)

test('a full disk is named, and EAGAIN is a shortage only when a process is started', () => {
  const reason = fields => shortageOf(Object.assign(new Error('failed'), fields))?.reason.english
  assert.equal(reason({ code: 'ENOSPC' }), 'the disk is full (ENOSPC)')
  assert.equal(reason({ code: 'EAGAIN', syscall: 'spawn npx' }), 'there are too many processes (EAGAIN)')
  assert.equal(reason({ code: 'EAGAIN', syscall: 'read' }), undefined)
  assert.equal(reason({ code: 'EACCES' }), undefined)
})
