// dsh-mcp run by itself, on a profile that links to this package. That is quicker than an install and `dsh plugin exec`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'jsonc-parser'
import { launch, PACKAGE, patchPath, row, writeRows } from './dsh.js'
import { linkPackage } from './links.js'
import { ROOT, tempDir } from './util.js'

export const CLI = join(ROOT, 'lib', 'cli', 'main.js')

/** `content` is the text of the patch file, or a list of servers' configs. */
export function profileWith(t, content, { home = tempDir(), name = 'web', linked = true } = {}) {
  const path = patchPath(home, name)
  mkdirSync(join(dirname(path), 'node_modules'), { recursive: true })
  if (linked) linkPackage(join(dirname(path), 'node_modules', PACKAGE))
  if (Array.isArray(content))
    writeRows(
      home,
      name,
      content.map(config => row(config, PACKAGE)),
    )
  else writeFileSync(path, content)
  const start = (args, options) =>
    launch(t, process.execPath, [CLI, '--dsh-profile', name, ...args], { home, ...options })
  const run = (...args) => start(args).done
  return {
    home,
    path,
    start,
    run,
    json: async (...args) => JSON.parse((await run('--json', ...args)).stdout),
    text: () => readFileSync(path, 'utf8'),
  }
}

/** dsh-mcp on its own, in a home whose web and headless profiles have the plugin. `content` is the text of servers.json. */
export function homeWith(t, content, { env } = {}) {
  const home = tempDir()
  const [web, headless] = ['web', 'headless'].map(name => profileWith(t, '[]\n', { home, name }))
  const path = join(home, 'mcp-client-plus', 'servers.json')
  mkdirSync(dirname(path))
  if (content !== undefined) writeFileSync(path, content)
  const start = (args, options) => launch(t, process.execPath, [CLI, ...args], { home, env, ...options })
  const text = () => readFileSync(path, 'utf8')
  return {
    home,
    path,
    web,
    headless,
    start,
    run: (...args) => start(args).done,
    text,
    servers: () => parse(text()).mcpServers,
  }
}
