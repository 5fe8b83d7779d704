// The same command can be another server in another folder.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { TrustStore } from '../../src/consent/folders/trust-store.ts'
import { hostWith } from '../support/host.js'
import { stdioServer } from '../support/stdio-server.js'
import { tempDir } from '../support/util.js'

/** A project folder with a `server.mjs` of its own. */
function project(server) {
  const folder = tempDir()
  writeFileSync(join(folder, 'server.mjs'), `import ${JSON.stringify(pathToFileURL(server.config.args[0]))}`)
  return folder
}

for (const { title, row, shared } of [
  {
    title: 'a script that is named by a relative path has a cache for each project',
    row: ({ config, folder }) => ({ ...config, cwd: '', args: ['server.mjs', folder] }),
    shared: false,
  },
  {
    title: 'a row with cwd has a cache for each folder',
    row: ({ config }, cwd) => ({ ...config, cwd }),
    shared: false,
  },
  {
    title: 'a command that names nothing in the project has one cache',
    row: ({ config }) => ({ ...config, cwd: '' }),
    shared: true,
  },
]) {
  test(title, async t => {
    const [server, home, original] = [stdioServer(), tempDir(), process.cwd()]
    t.after(() => process.chdir(original))
    const hasToolsAtStart = async (folder, startupWaitMs) => {
      process.chdir(folder)
      await TrustStore.of(home).decideFolder(folder, true)
      const host = await hostWith(t, { ...row(server, folder), startupWaitMs }, { home })
      const found = host.has('mcp__fx__echo')
      await host.dispose()
      return found
    }
    const [first, second] = [project(server), project(server)]
    assert.equal(await hasToolsAtStart(first, 60_000), true)

    server.set({ ignores: ['initialize', 'server/discover'] })
    assert.equal(await hasToolsAtStart(first, 0), true, 'in the same project')
    assert.equal(await hasToolsAtStart(second, 0), shared, 'in another project')
  })
}
