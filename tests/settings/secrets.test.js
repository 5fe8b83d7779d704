import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { hostWith, startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { say } from '../support/protocol.js'
import { stdioServer } from '../support/stdio-server.js'
import { sendJson, setVariable, tempDir, until } from '../support/util.js'

const childSees = async host => JSON.parse((await host.call('mcp__fx__env')).text)

test('names fill in the token, the headers and the url', async t => {
  const server = await startHttp(t)
  const [token, key] = [setVariable('Bearer token-one\n'), setVariable('key-two')]
  const headers = { A: `\${${key}}`, B: `\${env:${key}}`, C: `\${credential:${key}}`, D: '${UNSET_NAME:-plain}' }
  await hostWith(t, { url: `${server.url}?k=\${${key}}`, tokenEnv: token, headerEnv: { E: key }, headers })
  const { url, headers: sent } = server.seen('tools/list')[0]
  assert.equal(url, '/mcp?k=key-two')
  assert.equal(sent.authorization, 'Bearer token-one')
  assert.equal(sent.a, 'key-two')
  assert.equal(sent.b, 'key-two')
  assert.equal(sent.c, 'key-two')
  assert.equal(sent.d, 'plain')
  assert.equal(sent.e, 'key-two')
  assert.match(sent['user-agent'], /^dsh-mcp-client-plus\//)
})

for (const [config, words] of [
  [{ tokenEnv: 'UNSET_NAME' }, /UNSET_NAME, named in tokenEnv, is unset or blank \(looked in the environment/],
  [{ headerEnv: { A: setVariable('  ') } }, /named in headerEnv\.A/],
  [{ headers: { A: 'x ${UNSET_NAME}' } }, /named in headers\.A/],
  ...['Bearer ', 'Bearer undefined', 'Bearer null', undefined].map(Authorization => [
    { headers: { Authorization } },
    /headers\.Authorization has no value/,
  ]),
]) {
  test(`${JSON.stringify(config)} is missing-secret, and nothing is sent`, async t => {
    const server = await startHttp(t)
    const { state, fault } = (await hostWith(t, { ...server.config, ...config })).status()
    assert.equal(state, 'failed')
    assert.equal(fault.cause, 'missing-secret')
    assert.equal(server.requests.length, 0)
    assert.match(fault.message, words)
  })
}

test('a value with a line break cannot add a header', async t => {
  const server = await startHttp(t)
  const host = await hostWith(t, { ...server.config, tokenEnv: setVariable('abcd\r\nX-Evil: 1') })
  assert.equal(host.status().fault.cause, 'invalid-config')
  assert.equal(server.requests.length, 0)
})

test("a child gets the parent's variables without credentials, and its own on top", async t => {
  Object.assign(process.env, { SOME_API_KEY: 'k', DSH_PRIVATE: 'd', HARMLESS: 'h' })
  const { config } = stdioServer()
  const name = setVariable('named')
  const host = await hostWith(t, {
    ...config,
    args: [...config.args, `\${${name}}`],
    env: { MY_TOKEN: `\${${name}}`, EMPTY: '' },
  })
  const { env, argv } = await childSees(host)
  assert.equal(env.SOME_API_KEY, undefined)
  assert.equal(env.DSH_PRIVATE, undefined)
  assert.equal(env.HARMLESS, 'h')
  assert.equal(env.MY_TOKEN, '[redacted]')
  assert.equal(env.EMPTY, '')
  assert.ok(env.PATH.startsWith(process.env.PATH))
  assert.deepEqual(argv, ['named'])
})

test('expandTemplates turns placeholders on everywhere, or off', async t => {
  const { config } = stdioServer()
  const placeholder = `\${${setVariable('a b; c')}}`
  const row = { ...config, args: [...config.args, placeholder], env: { V: placeholder } }
  assert.deepEqual((await childSees(await hostWith(t, { ...row, expandTemplates: true }))).argv, ['a b; c'])
  assert.equal((await childSees(await hostWith(t, { ...row, expandTemplates: false }))).env.V, placeholder)
})

test("a server that lacks a secret comes up when dsh's credentials get it, and follows a change", async t => {
  const server = await startHttp(t)
  const host = await startHost(t)
  const { default: Credentials } = await import('@deepseek-ai/dsh-credentials-local')
  await host.ctx.plugin(Credentials, { dshHome: host.home, watch: false })
  await host.mount({ ...server.config, tokenEnv: 'STORED_TOKEN' })
  assert.equal(host.status().fault.cause, 'missing-secret')
  for (const token of ['first-token', 'second-token']) {
    await host.ctx.get('credentials').set('STORED_TOKEN', token)
    await until(() => server.seen('tools/list').at(-1)?.headers.authorization === `Bearer ${token}`)
  }
  await host.reaches('connected')
})

test('a refused token names its variable, starts no sign-in, and is not sent again', async t => {
  const challenge = { 'www-authenticate': 'Bearer resource_metadata="http://127.0.0.1/x"' }
  const server = await startHttp(t, {
    intercept: (req, res) => sendJson(res, 401, { echo: req.headers.authorization }, challenge),
  })
  const tokenEnv = setVariable('wrong-token')
  const host = await hostWith(t, { ...server.config, tokenEnv })
  const { state, fault } = host.status()
  assert.equal(state, 'failed')
  assert.equal(fault.cause, 'token-rejected')
  assert.equal(fault.fix, `put a valid token in ${tokenEnv}`)
  assert.doesNotMatch(fault.message, /wrong-token/)
  // A server that is down is retried under the same policy, which shows that there was time for retries.
  const down = await startHttp(t, { intercept: (_req, res) => sendJson(res, 503, {}) })
  await host.mount({ ...down.config, serverName: 'down' })
  await until(() => down.requests.length >= 8)
  assert.equal(server.requests.length, 1)
})

test('a token that a server echoes in a result does not reach the model', async t => {
  const server = await startHttp(t, { actions: { echo: () => say(server.requests.at(-1).headers.authorization) } })
  const host = await hostWith(t, { ...server.config, tokenEnv: setVariable('a-long-enough-token-value') })
  assert.equal(await host.echo(), 'Bearer [redacted]')
})

test('headersHelper runs in the dsh home, and once more after a 401 however many calls met it', async t => {
  const home = tempDir()
  const script = `fs.appendFileSync('runs', 'x'); console.log(JSON.stringify({ 'X-Key': 'key-' + fs.readFileSync('runs').length }))`
  writeFileSync(join(home, 'helper.cjs'), `const fs = require('fs'); ${script}`)
  let valid = 'key-1'
  const server = await startHttp(t, {
    intercept: (req, res) => req.headers['x-key'] !== valid && sendJson(res, 401, {}),
  })
  const host = await hostWith(t, { ...server.config, headersHelper: [process.execPath, 'helper.cjs'] }, { home })
  valid = 'key-2'
  assert.deepEqual(await Promise.all([host.echo(), host.echo(), host.echo()]), Array(3).fill('echo:hi'))
  valid = 'never'
  assert.match(await host.echo(), /token-rejected.*headersHelper/)
})

test('a headersHelper that fails says how', async t => {
  const { config } = await startHttp(t)
  const faultOf = async script =>
    (await hostWith(t, { ...config, headersHelper: [process.execPath, '-e', script] })).status().fault
  assert.match(
    (await faultOf('console.error("vault is sealed"); process.exit(4)')).message,
    /code 4, "vault is sealed"/,
  )
  assert.equal((await faultOf('console.log("hello")')).cause, 'invalid-config')
})

test("an editor's prompt is refused with what to write in its place", async t => {
  const server = await startHttp(t)
  const { fault } = (await hostWith(t, { ...server.config, headers: { 'X-Key': '${input:api-key}' } })).status()
  assert.equal(fault.cause, 'invalid-config')
  assert.ok(fault.fix.includes('${NAME}'))
  assert.deepEqual(server.requests, [])
})

test("a key among a command's arguments is masked when the server prints it", async t => {
  const args = ['--api-key', 'the-first-key', '--auth-type', 'interactive']
  const { config } = stdioServer({ stderr: `${args.join(' ')}\n`, exit: 1 })
  const host = await hostWith(t, { ...config, args: [...config.args, ...args] })
  assert.match(host.status().fault.message, /--api-key \[redacted\] --auth-type interactive/)
})
