import assert from 'node:assert/strict'
import { test } from 'node:test'
import { BUILT_IN, NEWER_DSH, row, runTurn } from '../support/dsh.js'
import { stdioServer } from '../support/stdio-server.js'
import { freePort } from '../support/util.js'

const proxyVariablesIn = result =>
  Object.fromEntries(Object.entries(JSON.parse(result).env).filter(([name]) => /proxy/i.test(name)))

test('a local server gets the same proxy variables from us as from the built-in bridge', async t => {
  const proxy = `http://127.0.0.1:${await freePort()}`
  const { results } = await runTurn(t, {
    env: { HTTPS_PROXY: proxy },
    rows: [
      row({ serverName: 'ours', ...stdioServer().config }),
      row({ serverName: 'theirs', transport: 'stdio', ...stdioServer().config }, BUILT_IN),
    ],
    script: [{ call: 'mcp__ours__env' }, { call: 'mcp__theirs__env' }],
  })
  const [ours, theirs] = results.map(proxyVariablesIn)
  assert.deepEqual(ours, theirs)
  assert.equal(ours.HTTPS_PROXY, proxy)
  assert.equal(ours.NODE_USE_ENV_PROXY, NEWER_DSH ? '1' : undefined)
})
