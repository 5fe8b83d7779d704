// Installs the plugin into a profile as a user does. Its dependencies come from a loopback registry that serves node_modules.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { dsh } from './dsh.js'
import { ROOT, sendJson, serve, tempDir } from './util.js'

const run = promisify(execFile)
const readJson = path => JSON.parse(readFileSync(path, 'utf8'))
const tarballs = new Map()
const store = tempDir()

function tarballOf(folder) {
  const args = ['-cz', '--exclude', `${basename(folder)}/node_modules`, '-C', dirname(folder), basename(folder)]
  if (!tarballs.has(folder))
    tarballs.set(
      folder,
      run('tar', args, { encoding: 'buffer', maxBuffer: 1 << 28 }).then(({ stdout }) => stdout),
    )
  return tarballs.get(folder)
}

async function startRegistry(t) {
  const { packages } = readJson(join(ROOT, 'package-lock.json'))
  const paths = Object.keys(packages).filter(path => path && !packages[path].dev && existsSync(join(ROOT, path)))
  const { origin } = await serve(t, async (req, res) => {
    const [name, file] = decodeURIComponent(req.url.slice(1)).split('/-/')
    const versions = {}
    for (const path of paths.filter(candidate => candidate.endsWith(`node_modules/${name}`))) {
      const manifest = readJson(join(ROOT, path, 'package.json'))
      const bytes = await tarballOf(join(ROOT, path))
      if (file?.endsWith(`-${manifest.version}.tgz`)) return res.end(bytes)
      const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`
      versions[manifest.version] = {
        ...manifest,
        dist: { integrity, tarball: `${origin}/${name}/-/${basename(name)}-${manifest.version}.tgz` },
      }
    }
    const [latest] = Object.keys(versions)
    const time = Object.fromEntries(
      [...Object.keys(versions), 'modified'].map(version => [version, '2020-01-01T00:00:00Z']),
    )
    return latest ? sendJson(res, 200, { name, versions, time, 'dist-tags': { latest } }) : sendJson(res, 404, {})
  })
  return origin
}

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
