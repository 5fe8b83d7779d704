// What large settings cost.
import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { PageBackend } from '../../src/page/backend.ts'
import { createTerminalHost } from '../../src/cli/terminal-host.ts'
import { homeWith } from '../../tests/support/cli.js'
import { folderWith } from '../../tests/support/conversations.js'
import { tempDir } from '../../tests/support/util.js'
import { briefly } from './apart.js'
import { inTurns, median, medians, reportLimit, reportRatio, timed } from './report.js'

const range = (length, make) => Array.from({ length }, (_, n) => make(n))
const named = (length, name, make) => Object.fromEntries(range(length, n => [`${name}${n}`, make(n)]))
const fileWith = (name, content) => join(folderWith({ [name]: content }), name)

/** Claude Code's file, in which each project has a server after its history. */
function claudeJson(historyLength, indent) {
  const history = range(historyLength, n => ({
    display: `please fix the bug number ${n} in the parser and run all the tests again`,
    pastedContents: {},
  }))
  const mcpServers = { fx: { command: 'server', args: ['--port', 8080] } }
  return JSON.stringify(
    { projects: named(190, '/project/', () => ({ history, mcpServers })), mcpServers },
    null,
    indent,
  )
}

export async function largeConfig() {
  const indented = claudeJson(660, 2)
  const forms = [
    { form: 'on one line', plain: claudeJson(1000) },
    { form: 'indented', plain: indented },
    { form: 'with a comment', plain: indented, comment: '// mine\n' },
  ]
  for (const { form, plain, comment = '' } of forms) {
    const path = fileWith('.claude.json', comment + plain)
    const plainPath = fileWith('plain.json', plain)
    const { ours, parse } = await inTurns(7, {
      ours: () => briefly('readConfig', { path }),
      parse: () => briefly('readConfig', { path: plainPath, parseOnly: true }),
    })
    const what = `${Math.round(statSync(path).size / 1e6)} MB ${form}, ours / JSON.parse`
    const both = key => [ours, parse].map(runs => median(runs.map(run => run[key])))
    reportRatio(`${what}, time`, ...both('ms'), 'ms', 2)
    reportRatio(`${what}, peak memory added`, ...both('megabytes'), 'MB', 2)
  }
}

/** The request that Settings → MCP repeats every second. */
export async function unapprovedProject() {
  const args = range(1300, n => `a${n % 10}`)
  const folder = folderWith({ '.mcp.json': { mcpServers: named(10, 's', () => ({ command: 'server', args })) } })
  const host = { ...(await createTerminalHost('web', console.error)), home: tempDir() }
  const [none, signal] = [() => [], new AbortController().signal]
  const page = new PageBackend({ host, signal, workspaces: () => [folder], currentServers: none, allServers: none })
  const ask = async () => assert.equal((await page.reply({ method: 'waitingProjects' })).result, 10)
  const { ms } = await medians(7, { ms: () => timed(ask) })
  reportLimit(`a .mcp.json of ${Math.round(statSync(join(folder, '.mcp.json')).size / 1000)} kB`, ms, 'ms', 500)
}

export async function largeImport(t) {
  const server = n => ({ command: 'server', args: [`--id=${n}`], env: { API_KEY: `sk-live-4f9a8b7c6d5e${n}` } })
  const importOf = count => async () => {
    const [user, path] = [homeWith(t), fileWith('mcp.json', { mcpServers: named(count, 's', server) })]
    const ms = await timed(() => user.run('import', path, '--yes'))
    assert.equal(Object.keys(user.servers()).length, count)
    return ms
  }
  const { many, few } = await medians(3, { many: importOf(1000), few: importOf(100) })
  reportRatio('an import of 1,000 servers / of 100', many, few, 'ms', 10)
}
