// setup for a user who starts dsh only through npx. The npx is real. The package in its cache is a stand-in for dsh.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { test } from 'node:test'
import { create } from 'tar'
import { programsOnPath } from '../../src/platform/processes/path-lookup.ts'
import { CLI } from '../support/cli.js'
import { putFile } from '../support/client-files.js'
import { launch, TEST_PATH } from '../support/launch.js'
import { notUnderWine } from '../support/systems.js'
import { sendJson, serve, tempDir } from '../support/util.js'

const PATH = TEST_PATH.split(delimiter)
  .filter(folder => programsOnPath('dsh', { PATH: folder }).length === 0)
  .join(delimiter)

/** Serves a dsh that writes its arguments to `journal`. */
async function startRegistry(t, journal) {
  const [cwd, requests] = [tempDir(), []]
  const manifest = { name: '@deepseek-ai/dsh', version: '1.0.0', bin: { dsh: 'bin.js' } }
  const source = `require('node:fs').writeFileSync(${JSON.stringify(journal)}, process.argv.slice(2).join(' '))`
  putFile(cwd, 'package/package.json', manifest)
  putFile(cwd, 'package/bin.js', `#!/usr/bin/env node\n${source}`)
  const tarball = await buffer(create({ cwd, gzip: true }, ['package']))
  const { origin } = await serve(t, (req, res) => {
    requests.push(req.url)
    if (req.url === '/dsh.tgz') return res.end(tarball)
    const versions = { '1.0.0': { ...manifest, dist: { tarball: `${origin}/dsh.tgz` } } }
    return sendJson(res, 200, { name: manifest.name, versions, 'dist-tags': { latest: '1.0.0' } })
  })
  return { origin, requests }
}

const OUTSIDE_PROJECT = notUnderWine('junctions, so its temporary folders are in the project, where npx finds a dsh')

test('setup uses the dsh that npx has, and never downloads one', OUTSIDE_PROJECT, async t => {
  const [home, journal] = [tempDir(), join(tempDir(), 'journal')]
  const { origin, requests } = await startRegistry(t, journal)
  const env = { PATH, npm_config_registry: origin, npm_config_update_notifier: 'false', npm_config_audit: 'false' }
  const setup = () => launch(t, process.execPath, [CLI, 'setup', 'web'], { home, env }).done
  assert.match((await setup()).stdout, /npx has no copy of it/)
  assert.deepEqual(requests, [])

  assert.equal((await launch(t, 'npx', ['--yes', '@deepseek-ai/dsh', 'web'], { home, env }).done).code, 0)
  requests.length = 0
  assert.match((await setup()).stdout, /^Installed/)
  assert.match(readFileSync(journal, 'utf8'), /^plugin --profile web add file:/)
  assert.deepEqual(requests, [])
})
