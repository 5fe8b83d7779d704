// An npm registry on loopback that serves the production dependencies in node_modules.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { create } from 'tar'
import { ROOT, sendJson, serve } from './util.js'

const readJson = path => JSON.parse(readFileSync(path, 'utf8'))
const tarballs = new Map()

function tarballOf(folder) {
  const [cwd, name] = [dirname(folder), basename(folder)]
  const filter = path => path !== `${name}/node_modules`
  if (!tarballs.has(folder)) tarballs.set(folder, buffer(create({ cwd, gzip: true, filter }, [name])))
  return tarballs.get(folder)
}

/** One folder for each version. npm may install a version twice, and the copies pack to different bytes. */
function foldersOf(name, withDev) {
  const { packages } = readJson(join(ROOT, 'package-lock.json'))
  return new Map(
    Object.entries(packages)
      .filter(
        ([path, { dev }]) => (withDev || !dev) && path.endsWith(`node_modules/${name}`) && existsSync(join(ROOT, path)),
      )
      .map(([path, { version }]) => [version, join(ROOT, path)]),
  )
}

/** Resolves to the registry's URL. With `withDev`, it serves the other packages too. */
export async function startRegistry(t, { withDev = false } = {}) {
  const { origin } = await serve(t, async (req, res) => {
    const [name, file] = decodeURIComponent(req.url.slice(1)).split('/-/')
    const versions = {}
    for (const [version, folder] of foldersOf(name, withDev)) {
      const bytes = await tarballOf(folder)
      const fileName = `${basename(name)}-${version}.tgz`
      if (file === fileName) return res.end(bytes)
      const integrity = `sha512-${createHash('sha512').update(bytes).digest('base64')}`
      versions[version] = {
        ...readJson(join(folder, 'package.json')),
        dist: { integrity, tarball: `${origin}/${name}/-/${fileName}` },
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
