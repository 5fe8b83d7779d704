// Installs the plugin into a profile as a user does. Its dependencies come from a registry on loopback.
import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { dsh } from './launch.js'
import { startRegistry } from './registry.js'
import { ROOT, tempDir } from './util.js'

const run = promisify(execFile)
const store = tempDir()

export async function packTarball() {
  const folder = tempDir()
  const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ROOT })
  return join(folder, stdout.trim())
}

/** A repository of the working tree, so that uncommitted work is what gets tested. */
export async function gitUrl() {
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
