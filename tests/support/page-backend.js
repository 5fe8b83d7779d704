// The settings page's half in dsh, on dsh's own tool registry in this process.
import { readFileSync } from 'node:fs'
import { followEditsNow } from '../../src/dsh/rows/watched-entries.ts'
import { SharedPlugin } from '../../src/dsh/shared-plugin.ts'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { PageBackend } from '../../src/page/backend.ts'
import { startHostWithAgents } from './conversations.js'
import { writeServers } from './settings-page.js'
import { tempDir, until } from './util.js'

export async function startBackend(t, servers, { hasLogin = true, answer } = {}) {
  const host = await startHostWithAgents(t, { answer })
  writeServers(host.home, servers)
  await host.mount({ serversFile: true }, { defaults: {} })
  const { registry } = SharedPlugin.of(host.ctx)
  const workspace = tempDir()
  const unloaded = new AbortController()
  t.after(() => unloaded.abort())
  const backend = new PageBackend({
    host: registry.host,
    hasLogin,
    signal: unloaded.signal,
    currentServers: () => registry.visibleTo(undefined),
    allServers: () => registry.allWithProjects(),
    workspaces: () => [workspace],
    followEditsNow,
  })
  const read = async (method, params) => (await backend.reply({ method, ...params })).result
  async function run(action) {
    const { id } = await read('start', { action })
    return until(async () => (await read('progress', { id })).outcome)
  }

  /**
   * Saves a server's form as the browser does. `rows` has, for each key, a function from the rows that are shown to the new ones.
   * `strays` has, for each key that is no setting, whether it is to be respelled.
   */
  async function save(name, rows, strays = {}) {
    const { settings } = (await read('server', { name })).form
    const fields = Object.entries(rows).map(([key, change]) => {
      const { stamp, rows: shown } = settings.find(setting => setting.key === key)
      const changed = change(shown.map(({ name, text }, from) => ({ name, text, from })))
      return { key, stamp, rows: changed.map(row => ({ replaced: {}, ...row })) }
    })
    const edit = { fields, strays: Object.entries(strays).map(([key, respell]) => ({ key, respell })) }
    return run({ type: 'save', name, edit })
  }
  return { save, host, workspace, backend, read, run, file: () => readFileSync(serversFilePath(host.home), 'utf8') }
}
