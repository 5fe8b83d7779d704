// A local server's own sign-in reaches the person.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../support/cli.js'
import { slashMcp } from '../support/command.js'
import { hostWith, linkIn, printed, WAIT } from '../support/host.js'
import { consent, startOidc } from '../support/oidc.js'
import { LINK, mcpRemote, NEEDS_XDG_OPEN, signingServer } from '../support/signing-server.js'
import { stdioServer } from '../support/stdio-server.js'
import { setVariable, sleep, until } from '../support/util.js'

const CONNECT = ['mcp_connect', { server: 'fx' }]
const AT_ONCE = { startupWaitMs: 0 }
const CANCEL = { selected: ['Cancel sign-in'] }
const signsInAfter = (server, ms) => () =>
  sleep(ms)
    .then(server.signIn)
    .then(() => WAIT)

test('at its start the link is on stderr, and the model learns that the user must act, but not the link', async t => {
  const server = signingServer()
  printed.length = 0
  const host = await hostWith(t, { ...server.config, ...AT_ONCE })
  assert.equal((await host.reaches('needs-auth')).fault.cause, 'sign-in-required')
  assert.equal(printed.length, 1)
  assert.ok(printed[0].includes(`open ${LINK} or run:`), printed[0])
  const told = [(await host.prompt()).context, (await host.call('mcp_status')).text, (await host.call(...CONNECT)).text]
  for (const text of told) {
    assert.match(text, /sign-in-required.*the user.*run \/mcp login fx/)
    assert.doesNotMatch(text, /example\.test|Call mcp_status|call mcp_connect/)
  }
  server.signIn()
  await host.reaches('connected')
  assert.equal(server.seen('start').length, 1)
})

test('with no card open its time runs out, and it is not started again until it is wanted', async t => {
  const server = signingServer()
  const answer = signsInAfter(server, 0)
  const host = await hostWith(t, { ...server.config, connectTimeoutMs: 2000, closeTimeoutMs: 50 }, { answer })
  await until(() => server.running().length === 0)
  await sleep(500)
  assert.deepEqual([host.status().state, server.seen('start').length], ['needs-auth', 1])
  assert.match((await host.call(...CONNECT)).text, /\[connected\]/)
  assert.doesNotMatch(await slashMcp(host, 'get fx'), /version probe/)
})

for (const at of ['start', 'initialize', 'tools/list']) {
  test(`the clock waits while a card is open (${at})`, async t => {
    const server = signingServer({ at })
    const config = { ...server.config, ...AT_ONCE, connectTimeoutMs: 2500, discoveryTimeoutMs: 1500 }
    const host = await hostWith(t, config, { answer: signsInAfter(server, 3000) })
    assert.match((await host.call(...CONNECT)).text, /\[connected\]/)
    assert.deepEqual(
      host.cards.map(card => [linkIn(card), card.withdrawn]),
      [[LINK, true]],
    )
    assert.equal(server.seen('start').length, 1)
  })
}

test('it waits no longer than for any sign-in, and cancelling ends the process', async t => {
  for (const [answer, why] of [
    [() => WAIT, /sign-in-failed.*authorizationTimeoutMs/],
    [() => CANCEL, /cancelled by the user.*do not ask again/],
  ]) {
    const server = signingServer()
    const config = { ...server.config, ...AT_ONCE, closeTimeoutMs: 50, oauth: { authorizationTimeoutMs: 1000 } }
    const host = await hostWith(t, config, { answer })
    assert.match((await host.call(...CONNECT)).text, why)
    await until(() => server.running().length === 0)
    assert.equal(host.status().state, 'needs-auth')
  }
})

test('a link that only its words show counts once the server has kept us waiting', async t => {
  const server = signingServer({ prints: 'Please sign in at https://example.test/7d44\n' })
  const host = await hostWith(t, { ...server.config, ...AT_ONCE }, { answer: signsInAfter(server, 0) })
  assert.match((await host.call(...CONNECT)).text, /\[connected\]/)
  assert.equal(linkIn(host.cards[0]), 'https://example.test/7d44')
})

test('during calls a card shows the link and the code, and their clocks wait', async t => {
  const prints = 'Visit https://example.test/device\nand enter the code WDJB-MJHT\n'
  const server = signingServer({ at: 'tools/call', prints, on: 'stdout' })
  const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 1500 }, { answer: signsInAfter(server, 2500) })
  assert.deepEqual(await Promise.all([host.echo(), host.echo()]), ['echo:hi', 'echo:hi'])
  assert.equal(server.executions('echo'), 2)
  assert.match(host.cards[0].shown, /example\.test\/device[^]*WDJB-MJHT/)
  assert.ok(host.cards.every(({ withdrawn }) => withdrawn))
  assert.equal(host.status().warnings, undefined)
})

test('a call that gets no sign-in says so, and is not sent again', async t => {
  for (const [answer, why] of [
    [undefined, /sign-in-required.*may have run.*leave it to the user, who can run \/mcp login fx/],
    [() => CANCEL, /cancelled by the user.*may have run.*do not ask again/],
  ]) {
    const server = signingServer({ at: 'tools/call' })
    printed.length = 0
    const host = await hostWith(t, { ...server.config, toolCallTimeoutMs: 1500 }, { answer })
    const text = await host.echo()
    assert.match(text, why)
    assert.doesNotMatch(text, /example\.test/)
    assert.ok(printed.join('').includes(LINK))
    assert.equal(server.executions('echo'), 1)
  }
})

test('a server that prints its link and fails the call at once has the link shown by mcp_connect', async t => {
  const server = signingServer({ at: 'tools/call', waits: false })
  const answer = () => (server.signIn(), { selected: ['I have signed in'] })
  const host = await hostWith(t, server.config, { answer })
  await host.echo()
  await until(() => host.status().warnings)
  assert.match(await host.echo(), /No access\n\[sign-in-required.*call mcp_connect/)
  assert.doesNotMatch((await host.call(...CONNECT)).text, /sign-in/)
  assert.equal(linkIn(host.cards.at(-1)), LINK)
  assert.equal(await host.echo(), 'echo:hi')
})

test('a server that gives up waiting needs a sign-in, and is not restarted for ever', async t => {
  const server = signingServer({ exits: 700 })
  const host = await hostWith(t, server.config)
  assert.equal(host.status().state, 'needs-auth')
  assert.match(host.status().fault.message, /it has ended since: code 1/)
})

test("only the server's own secrets are masked in the link, and the log has no query", async t => {
  const server = signingServer({ prints: `Please sign in: ${LINK.replace('app', '$APP_KEY')}&key=$API_TOKEN\n` })
  const env = { API_TOKEN: `\${${setVariable('s3cr3t-value-9')}}`, APP_KEY: `\${${setVariable('public-app-77')}}` }
  const host = await hostWith(t, { ...server.config, ...AT_ONCE, env }, { answer: () => CANCEL })
  await host.call(...CONNECT)
  assert.equal(linkIn(host.cards[0]), `${LINK.replace('app', 'public-app-77')}&key=[redacted]`)
  assert.doesNotMatch(printed.join('') + host.cards[0].shown, /s3cr3t/)
  assert.doesNotMatch(await slashMcp(host, 'logs fx'), /7d44/)
})

test('a healthy server that mentions a place to log in gets no card, even in a slow call', async t => {
  const stderr = 'Docs: https://example.test/docs\nTo change the account, please log in at http://localhost:9/admin\n'
  const host = await hostWith(t, stdioServer({ stderr }).config, { answer: () => WAIT })
  printed.length = 0
  assert.equal((await host.call('mcp__fx__wait', { ms: 2000 })).text, 'waited')
  assert.deepEqual([host.cards, printed, host.status().warnings], [[], [], undefined])
})

test('login shows the link and waits, list says what to run, and a server that asks for nothing says so', async t => {
  const server = signingServer()
  const profile = profileWith(t, [{ serverName: 'fx', ...server.config, connectTimeoutMs: 2500, closeTimeoutMs: 50 }])
  const listed = await profile.run('list')
  assert.match(listed.stdout, /fx \[needs-auth\][^]*login fx/)
  assert.doesNotMatch(listed.stderr, /example\.test/, 'a link would end with the command')
  const login = profile.start(['login', 'fx'])
  login.child.stdin.end()
  await until(() => login.stderr.includes(LINK))
  await sleep(3000)
  server.signIn()
  assert.match((await login.done).stdout, /^Signed in to fx: \d+ tools/)
  assert.match((await profile.run('login', 'fx')).stdout, /^fx asked for no sign-in when it started/)
})

test('the real mcp-remote signs in on a card, at its start and again during a call', NEEDS_XDG_OPEN, async t => {
  const oidc = await startOidc(t)
  const { config } = mcpRemote(oidc)
  const answer = card => consent(linkIn(card)).then(() => WAIT)
  const host = await hostWith(t, { ...config, ...AT_ONCE }, { answer })
  assert.match((await host.call(...CONNECT)).text, /\[connected\]/)
  assert.equal(await host.echo(), 'echo:hi')

  await oidc.endGrants()
  assert.equal(await host.echo(), 'echo:hi')
  assert.deepEqual([oidc.consents, host.cards.length], [2, 2])
})

test(
  'login signs the real mcp-remote in from a browser on another machine, and by a device code',
  NEEDS_XDG_OPEN,
  async t => {
    const oidc = await startOidc(t)
    const rows = { pasted: mcpRemote(oidc), device: mcpRemote(oidc, '--device-code') }
    const profile = profileWith(
      t,
      Object.entries(rows).map(([serverName, { config }]) => ({ serverName, ...config })),
    )
    const linkOf = login => until(() => /^ {2}(http\S+)\n/m.exec(login.stderr)?.[1])

    const pasted = profile.start(['login', 'pasted'])
    const address = await consent(await linkOf(pasted), { elsewhere: true })
    pasted.child.stdin.write(`${address.replace('state=', 'state=other')}\n`)
    await until(() => pasted.stderr.includes('That was not the address'))
    pasted.child.stdin.write(`${address}\n`)
    assert.match((await pasted.done).stdout, /^Signed in to pasted/)
    assert.equal((await profile.run('call', 'pasted', 'echo', 'text=hi')).stdout, 'echo:hi\n')

    const device = profile.start(['login', 'device'])
    await consent(await linkOf(device))
    assert.match(device.stderr, /confirm the code [A-Z]{4}-[A-Z]{4}/)
    assert.match((await device.done).stdout, /^Signed in to device/)
  },
)

test('doctor does not wait for the time limit of a server that has printed a link', async t => {
  const { config } = signingServer()
  const profile = profileWith(t, [{ ...config, serverName: 'fx', connectTimeoutMs: 3_600_000 }])
  const { stdout } = await profile.run('doctor', 'fx')
  assert.match(stdout, /✓ spawn.*✗ handshake: sign-in-required: .*login fx/s)
})
