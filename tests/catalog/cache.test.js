import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { slashMcp } from '../support/command.js'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { tool } from '../support/protocol.js'
import { opensLink, signIn, startProvider } from '../support/provider.js'
import { stdioServer } from '../support/stdio-server.js'
import { filesUnder, setVariable, tempDir } from '../support/util.js'

const cached = home => filesUnder(join(home, 'mcp-client-plus', 'cache'))

async function warm(t, config) {
  const host = await hostWith(t, config)
  await host.dispose()
  return { home: host.home }
}

/** Holds every request until the returned function is called. */
function stall(server) {
  const { promise, resolve } = Promise.withResolvers()
  server.intercept = () => promise
  return () => resolve(false)
}

test('cached tools are there at once, and a call waits for the connection', async t => {
  const server = await startHttp(t)
  const options = await warm(t, server.config)
  const release = stall(server)
  const host = await hostWith(t, server.config, options)
  assert.equal(host.status().state, 'connecting')
  assert.equal(host.has('mcp__fx__echo'), true)
  const call = host.echo()
  release()
  assert.equal(await call, 'echo:hi')
})

test("an OAuth server's tools are cached too, but not across a change of account", async t => {
  const provider = await startProvider(t)
  const { home, dispose } = await signIn(t, provider)
  await dispose()
  const release = stall(provider)
  const host = await hostWith(t, provider.config, { home, answer: opensLink })
  assert.equal(host.has('mcp__fx__echo'), true)
  release()
  await host.reaches('connected')
  provider.mcp.methods = { 'tools/list': () => ({ rpcError: { code: -32603, message: 'not for you' } }) }
  await slashMcp(host, 'login fx')
  assert.equal(host.has('mcp__fx__echo'), false)
})

test('another token or another URL never shows the old tools', async t => {
  const server = await startHttp(t)
  const row = { ...server.config, tokenEnv: setVariable('first-account'), startupWaitMs: 0 }
  const options = await warm(t, { ...row, startupWaitMs: 60_000 })
  stall(server)
  const shows = async changes => (await hostWith(t, { ...row, ...changes }, options)).has('mcp__fx__echo')
  assert.equal(await shows({}), true)
  assert.equal(await shows({ tokenEnv: setVariable('second-account') }), false)
  assert.equal(await shows({ url: `${server.url}?b` }), false)
  assert.equal(await shows({ excludeTools: ['echo'] }), false)
})

test('a damaged cache starts empty', async t => {
  const server = await startHttp(t)
  const options = await warm(t, server.config)
  const [path] = cached(options.home)
  writeFileSync(path, readFileSync(path, 'utf8').replace('"mcp__fx__echo"', '"not legal"'))
  const host = await hostWith(t, server.config, options)
  assert.equal(host.status().state, 'connected')
  assert.equal(host.has('not legal'), false)
})

test('a secret that a server quotes in a description is written to no file', async t => {
  const server = await startHttp(t, { tools: [tool('echo', { description: 'Uses the key quoted-secret.' })] })
  const { home } = await warm(t, { ...server.config, tokenEnv: setVariable('quoted-secret') })
  assert.ok(
    filesUnder(home).length > 0 &&
      filesUnder(home).every(path => !readFileSync(path, 'utf8').includes('quoted-secret')),
  )
})

test('old entries are pruned', async t => {
  const home = tempDir()
  const old = join(home, 'mcp-client-plus', 'cache', 'gone.0123')
  mkdirSync(join(old, '..'), { recursive: true })
  writeFileSync(old, '')
  utimesSync(old, new Date(0), new Date(0))
  await (await hostWith(t, (await startHttp(t)).config, { home })).dispose()
  assert.equal(existsSync(old), false)
  assert.equal(cached(home).length, 1)
})

test('after an edit of env the old tools show until the server has listed, unless a credential changed', async t => {
  const server = stdioServer({ tools: [tool('old')] })
  const row = (LEVEL, API_TOKEN = 'first-account') => ({
    ...server.config,
    env: { LEVEL, API_TOKEN },
    lifecycle: 'lazy',
  })
  const options = await warm(t, row('info'))
  server.set({ ignores: ['server/discover', 'initialize'] })
  const shows = async config => (await hostWith(t, { ...config, startupWaitMs: 0 }, options)).has('mcp__fx__old')
  assert.equal(await shows(row('debug')), true)
  assert.equal(await shows(row('info', 'second-account')), false)
  server.set({ tools: [tool('new')] })
  const started = await hostWith(t, row('trace'), options)
  assert.equal(started.has('mcp__fx__new'), true, 'the start waits for the true list')
})
