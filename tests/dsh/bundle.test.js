// The row that our bundle inserts, in a real dsh.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { PACKAGE, row, runTurn, startWeb, writeRows } from '../support/dsh.js'
import { install } from '../support/install.js'
import { stdioServer } from '../support/stdio-server.js'
import { until } from '../support/util.js'

function saveServers(home, mcpServers) {
  mkdirSync(dirname(serversFilePath(home)), { recursive: true })
  writeFileSync(serversFilePath(home), JSON.stringify({ mcpServers }))
}

test('with no server the model hears nothing of MCP, and an entry whose name a row has never starts', async t => {
  const [home, inFile, inRow] = [await install(t, 'headless'), stdioServer(), stdioServer()]
  const { requests, stderr } = await runTurn(t, { home })
  assert.doesNotMatch(requests[0].text + stderr, /mcp_|MCP server|mcp: /)

  saveServers(home, { fx: inFile.config })
  // A user may well have given a row the plugin's name as its id.
  const own = {
    ...row({ serverName: 'fx', ...inRow.config, failOnStartupError: true }, PACKAGE),
    id: 'mcp-client-plus',
  }
  writeRows(home, 'headless', [own])
  const { results } = await runTurn(t, { home, script: [{ call: 'mcp_status' }] })
  assert.match(results[0], /^fx \[connected\][^]*servers\.json is not used/)
  assert.deepEqual(inFile.seen('start'), [])
})

test('dsh web follows servers.json, and stops its rows when the plugin is taken out of the bundles', async t => {
  const [home, inFile, inRow] = [await install(t, 'web'), stdioServer(), stdioServer()]
  writeRows(home, 'web', [row({ serverName: 'row', ...inRow.config }, PACKAGE)])
  const web = await startWeb(t, { home })
  saveServers(home, { file: inFile.config })
  await until(() => inFile.running().length === 1 && inRow.running().length === 1)

  // The switch on the Plugins page of dsh 0.2 makes this edit.
  const path = join(home, 'profiles', 'web', 'package.json')
  const manifest = JSON.parse(readFileSync(path, 'utf8'))
  manifest.dsh.profile.bundles = manifest.dsh.profile.bundles.filter(name => name !== PACKAGE)
  writeFileSync(path, JSON.stringify(manifest))
  await until(() => web.stderr.includes('mcp: dsh-mcp-client-plus is switched off in the profile web'))
  await until(() => inFile.running().length + inRow.running().length === 0)
})
