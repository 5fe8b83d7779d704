// Servers that have no OAuth: open ones, and those whose key is part of their URL.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { profileWith } from '../../support/cli.js'
import { slashMcp } from '../../support/command.js'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { opensLink, startProvider } from '../../support/provider.js'
import { sendJson, setVariable } from '../../support/util.js'

const KEY = 'x7Kq2mZ9vB4nT8wL3pR6yD1sF5'
const refusing = t => startHttp(t, { intercept: (_req, res) => sendJson(res, 401, { error: 'expired' }) })

test('login on an open server says that it needs none', async t => {
  const { config } = await startHttp(t)
  const host = await hostWith(t, config, { answer: opensLink })
  for (const flags of ['', ' --device'])
    assert.match(await slashMcp(host, `login fx${flags}`), /^fx needs no sign-in: 7 tools/)
  assert.deepEqual(host.cards, [])
  const { code, stdout } = await profileWith(t, [{ serverName: 'fx', ...config }]).run('login', 'fx')
  assert.deepEqual([code, stdout.split('\n')[0]], [0, 'fx needs no sign-in: 7 tools'])
  const told = await hostWith(t, { ...config, auth: 'oauth' }, { answer: opensLink })
  assert.match(await slashMcp(told, 'login fx'), /asks for no credentials.*remove auth: oauth/)
})

test('an expired key in the path is named, by status, login and doctor', async t => {
  const { origin } = (await refusing(t)).http
  for (const key of [KEY, `\${${setVariable(KEY)}}`]) {
    const host = await hostWith(t, { url: `${origin}/s/${key}/mcp` }, { answer: opensLink })
    assert.match((await host.faultIs('token-rejected')).fix, /^put a valid key in url/)
    for (const command of ['login fx', 'doctor fx']) {
      const text = await slashMcp(host, command)
      assert.match(text, /token-rejected.*put a valid key in url/)
      assert.doesNotMatch(text, new RegExp(`clientId|authorization server is|${KEY}`))
    }
  }
})

test('where the key in a URL is not recognized, the fix still names url', async t => {
  const host = await hostWith(t, { url: `${(await refusing(t)).http.origin}/sesame/mcp` }, { answer: opensLink })
  assert.match(await slashMcp(host, 'login fx'), /no sign of OAuth.*part of url/)
})

test('an id in the path of a server that has OAuth is no key', async t => {
  const provider = await startProvider(t)
  const { origin } = provider.mcp.http
  provider.intercept = (req, res) =>
    req.url === '/.well-known/oauth-protected-resource' &&
    sendJson(res, 200, { authorization_servers: [provider.origin] })
  const host = await hostWith(t, { url: `${origin}/${KEY}/mcp` }, { answer: opensLink })
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
})
