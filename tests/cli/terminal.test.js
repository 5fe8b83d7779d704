// How dsh-mcp behaves as a command: exit codes, JSON, colour, progress, signals and browsers.
import assert from 'node:assert/strict'
import { delimiter } from 'node:path'
import { test } from 'node:test'
import { CLI, homeWith, profileWith } from '../support/cli.js'
import { launch, PACKAGE, row } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { consent, startOidc } from '../support/oidc.js'
import { TEST_PATH } from '../support/launch.js'
import { recordingOpener } from '../support/opener.js'
import { say, STANDARD_TOOLS, tool } from '../support/protocol.js'
import { grantFile, signIn, startProvider } from '../support/provider.js'
import { official, stdioServer } from '../support/stdio-server.js'
import { notOnWindows, onlyOnLinux, printedCommand, writeProgram } from '../support/systems.js'
import { tempDir, until } from '../support/util.js'

const ESCAPES = '\x1b[2J\x1b]0;title\x07\x9b1m\r\u202e'
// oxlint-disable-next-line no-control-regex
const CONTROL = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]/

test('it exits with 2 on wrong usage, 1 on a fault and 0 on help', async t => {
  const { run } = profileWith(t, '[]')
  const wrong = [
    ['lst'],
    ['get'],
    ['get', 'a', 'b'],
    ['list', '--device'],
    ['--nope'],
    ['logout'],
    ['call', 'a', 'b', '{'],
    ['add', 'a'],
  ]
  for (const { code, stdout, stderr } of await Promise.all(wrong.map(args => run(...args)))) {
    assert.equal(code, 2)
    assert.equal(stdout, '')
    assert.match(stderr, /^dsh-mcp: /)
  }
  const [fault, help] = await Promise.all([run('get', 'a', '--json'), run('--help')])
  assert.equal(fault.code, 1)
  assert.deepEqual(Object.keys(JSON.parse(fault.stdout)), ['error'])
  assert.equal(help.code, 0)
  assert.match(help.stdout, /^usage: [^]*migrate /)
  assert.match(help.stdout, printedCommand('web', '.COMMAND'))
})

test('list --json is what mcp_status gives', async t => {
  const servers = [
    { serverName: 'fx', ...(await startHttp(t)).config },
    { serverName: 'gone', command: 'no-such-server' },
  ]
  const host = await hostWith(t, { servers })
  const { stdout } = await profileWith(t, servers, { home: host.home }).start(['list', '--json'], {
    cwd: process.cwd(),
  }).done
  assert.deepEqual(JSON.parse(stdout), (await host.call('mcp_status')).value)
})

test("no text of a server's can drive the terminal", async t => {
  const tools = [...STANDARD_TOOLS, tool(`a${ESCAPES}`, { description: ESCAPES }), { name: `b${ESCAPES}` }]
  const loud = stdioServer({ tools, stderr: `warn${ESCAPES}\n`, banner: `hello${ESCAPES}\n` })
  const dead = stdioServer({ stderr: `bye${ESCAPES}\n`, exit: 1 })
  const { run } = profileWith(t, [
    { serverName: 'fx', ...loud.config },
    { serverName: 'dead', ...dead.config },
  ])
  const call = ['call', 'fx', 'reply', JSON.stringify({ result: say(`text${ESCAPES}`) })]
  const runs = await Promise.all(
    [['list'], ['get', 'fx'], ['tools', 'fx'], ['doctor'], call, [...call, '--json']].map(args => run(...args)),
  )
  for (const { stdout, stderr } of runs) assert.doesNotMatch(stdout + stderr, CONTROL)
  assert.match(runs[0].stdout, /bye/)
  assert.match(runs[1].stdout, /stderr: warn/)
  assert.deepEqual(JSON.parse(runs[5].stdout), say(`text${ESCAPES}`))
})

test('a pipe gets one line of progress, and no colour', async t => {
  const piped = await profileWith(t, [{ serverName: 'fx', ...stdioServer({ delay: 1000 }).config }]).run()
  assert.equal(piped.stderr, 'Connecting to fx…\n')
  assert.doesNotMatch(piped.stdout, CONTROL)
})

test('a slow first start and a slow setup say what they wait for', async t => {
  const slow = stdioServer({ delay: 12_000, stderr: 'Downloading numpy\n' })
  const { home, run } = profileWith(t, [
    { serverName: 'fx', ...slow.config },
    { serverName: 'other', command: 'node' },
  ])
  const folder = tempDir()
  writeProgram(folder, 'dsh', `console.log('Progress: resolved 7'); setTimeout(() => {}, 12_000)`)
  const env = { PATH: [folder, TEST_PATH].join(delimiter) }
  const [tools, setup] = await Promise.all([
    run('tools', 'fx'),
    launch(t, process.execPath, [CLI, 'setup', 'work'], { home, env }).done,
  ])
  assert.match(tools.stderr, /^Connecting to fx: Downloading numpy \(\d+s\)$/m)
  assert.match(setup.stderr, /^Installing the plugin in the profile work: Progress: resolved 7 \(\d+s\)$/m)
})

test('a terminal gets colour and a spinner', onlyOnLinux('the `script` that gives this test a terminal'), async t => {
  const { home } = profileWith(t, [{ serverName: 'fx', ...stdioServer({ delay: 1000 }).config }])
  const shown = await launch(t, 'script', ['-qec', `node "${CLI}"`, '/dev/null'], { home, env: { TERM: 'xterm' } }).done
  assert.ok(shown.stdout.includes('\x1b[32m[connected]'))
  assert.match(shown.stdout, /⠋ \ds Connecting to fx/)
})

test(
  'add in a terminal counts the destructive tools, and offers to allow them',
  onlyOnLinux('the `script` that gives this test a terminal'),
  async t => {
    const { home, run } = homeWith(t)
    const { command, args } = official('filesystem', home)
    const adding = launch(
      t,
      'script',
      ['-qec', `node "${CLI}" add files "${command}" ${args.join(' ')}`, '/dev/null'],
      { home },
    )
    await until(() => adding.stdout.includes('Type y to allow them'))
    assert.match(adding.stdout, /files has 3 destructive tools/)
    adding.child.stdin.write('y\n')
    await adding.done
    assert.match((await run('allowed')).stdout, /files write_file, edit_file, move_file/)
  },
)

test('an interrupt ends the servers that it started', notOnWindows('way to send SIGINT'), async t => {
  const server = stdioServer({ stubborn: true, ignores: ['tools/list'] })
  const run = profileWith(t, [{ serverName: 'fx', ...server.config }]).start(['list'])
  await until(() => server.seen('tools/list').length)
  run.child.kill('SIGINT')
  assert.equal((await run.done).code, 1)
  assert.equal(run.stdout, 'Interrupted.\n')
  assert.deepEqual(server.running(), [])
})

test('login opens the browser on the link, and needs no input', async t => {
  const [oidc, opener] = [await startOidc(t), recordingOpener()]
  const login = profileWith(t, [{ serverName: 'fx', url: oidc.mcp.url }]).start(['login', 'fx'], opener)
  login.child.stdin.end()
  await consent(await until(() => opener.links()[0]))
  assert.equal((await login.done).code, 0)
  assert.equal(oidc.consents, 1)
})

for (const words of [['fx'], ['--all']]) {
  test(`logout ${words} ends a sign-in whose row is gone`, async t => {
    const { home, dispose } = await signIn(t, await startProvider(t))
    await dispose()
    const { logouts } = await profileWith(t, '[]', { home }).json('logout', ...words)
    assert.deepEqual(
      logouts.map(({ outcome }) => outcome),
      ['revoked'],
    )
    assert.equal(grantFile(home), undefined)
  })
}

test('login --device shows a code, and with oauth.openBrowser: false opens nothing', async t => {
  const [oidc, opener] = [await startOidc(t), recordingOpener()]
  const login = profileWith(t, [{ serverName: 'fx', ...oidc.config, oauth: { openBrowser: false } }]).start(
    ['login', 'fx', '--device'],
    opener,
  )
  await consent(await until(() => /confirm the code [A-Z-]+\.\s+(http\S+)\n/.exec(login.stderr)?.[1]))
  assert.equal((await login.done).code, 0)
  assert.deepEqual(opener.links(), [])
})

test('a browser that fails to open is reported, and the link still works', async t => {
  const oidc = await startOidc(t)
  const login = profileWith(t, [{ serverName: 'fx', ...oidc.config }]).start(['login', 'fx'], {
    env: { BROWSER: writeProgram(tempDir(), 'browser', 'process.exit(1)') },
  })
  await until(() => login.stderr.includes('no browser could be opened'))
  await consent(/^ {2}(http\S+)$/m.exec(login.stderr)[1])
  assert.equal((await login.done).code, 0)
})

test("logout of a name that this profile lacks leaves another profile's sign-in alone", async t => {
  const provider = await startProvider(t)
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  profileWith(t, [{ serverName: 'fx', ...provider.config }], { home, name: 'work' })
  assert.match((await profileWith(t, '[]', { home }).run('logout', 'fx')).stdout, printedCommand('work', 'logout fx'))
  assert.deepEqual(provider.seen('/revoke'), [])
  assert.ok(grantFile(home))
})

for (const [how, settings] of Object.entries({
  'its row': { disabled: true },
  'its config': { config: { disabled: true } },
})) {
  test(`logout ends a sign-in that every profile has disabled in ${how}`, async t => {
    const provider = await startProvider(t)
    const { home, dispose } = await signIn(t, provider)
    await dispose()
    const config = { serverName: 'fx', ...provider.config, ...settings.config }
    const text = JSON.stringify([{ insert: [{ ...row(config, PACKAGE), disabled: settings.disabled }] }])
    profileWith(t, text, { home, name: 'work' })
    assert.match((await profileWith(t, text, { home }).run('logout', 'fx')).stdout, /provider revoked the tokens/)
  })
}
