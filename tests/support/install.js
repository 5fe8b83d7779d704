// Installs the plugin into a profile as a user does. Its dependencies come from a registry on loopback.
import { execFile } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import spawn from 'cross-spawn'
import { dsh, launch, NEWER_DSH, TEST_PATH } from './launch.js'
import { startRegistry } from './registry.js'
import { notUnderWine, WINDOWS } from './systems.js'
import { ROOT, tempDir } from './util.js'

const run = promisify(execFile)
const store = tempDir()

export async function packTarball() {
  const folder = tempDir()
  const args = ['pack', '--silent', '--no-update-notifier', '--pack-destination', folder]
  const { status, stderr } = spawn.sync('npm', args, { cwd: ROOT, encoding: 'utf8' })
  if (status !== 0) throw new Error(`npm pack failed:\n${stderr}`)
  return join(folder, readdirSync(folder)[0])
}

/** A repository of the working tree, so that uncommitted work is what gets tested. */
async function gitUrl() {
  const folder = tempDir()
  for (const name of [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'cordis.patch.yml',
    '.gitignore',
    '.npmrc',
    'lib',
    'src',
  ]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']])
    await run('git', args, { cwd: folder })
  return `git+${pathToFileURL(folder).href}`
}

export const SOURCES = [
  { from: 'a tarball', source: packTarball, options: {} },
  { from: 'a git URL', source: gitUrl, options: notUnderWine('git') },
]

/** `npm install -g`, into a throwaway prefix. Resolves to what a terminal of that user has: `env`, and `dsh-mcp` as `start`. */
export async function installGlobally(t, { source, home = tempDir() } = {}) {
  const [prefix, registry] = [tempDir(), await startRegistry(t)]
  const globalBin = WINDOWS ? prefix : join(prefix, 'bin')
  const env = {
    PATH: [globalBin, ...(NEWER_DSH ? [dirname(process.env.DSH_BIN)] : []), TEST_PATH].join(delimiter),
    npm_config_prefix: prefix,
    npm_config_registry: registry,
    npm_config_update_notifier: 'false',
    pnpm_config_registry: registry,
    pnpm_config_store_dir: store,
  }
  const args = ['install', '--global', '--no-audit', '--no-fund', source ?? (await packTarball())]
  const { code, stderr } = await launch(t, 'npm', args, { home, env }).done
  if (code !== 0) throw new Error(`npm install -g failed:\n${stderr}`)
  const start = (words, options) => launch(t, 'dsh-mcp', words, { home, ...options, env: { ...env, ...options?.env } })
  return {
    home,
    env,
    start,
    folder: join(prefix, WINDOWS ? '' : 'lib', 'node_modules', 'dsh-mcp-client-plus'),
  }
}

/** Resolves to the dsh home. */
export async function install(t, profile, { source, home = tempDir() } = {}) {
  const env = { pnpm_config_registry: await startRegistry(t), pnpm_config_store_dir: store }
  const { code, stdout, stderr } = await dsh(
    t,
    ['plugin', '--profile', profile, 'add', source ?? (await packTarball())],
    { home, env },
  ).done
  if (code !== 0) throw new Error(`the install failed:\n${stdout}${stderr}`)
  return home
}
