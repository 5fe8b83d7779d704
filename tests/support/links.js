// Links to folders. A junction needs no privilege on Windows, and is a symbolic link elsewhere.
import { cpSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { putFile } from './client-files.js'
import { WINE } from './systems.js'
import { ROOT } from './util.js'

export const linkFolder = (target, path) => symlinkSync(target, path, 'junction')

/** Makes this package appear at `path`. Wine has no links, so there it is a package that only re-exports this one. */
export function linkPackage(path) {
  if (!WINE) return linkFolder(ROOT, path)
  putFile(path, 'lib/index.js', `export * from '${pathToFileURL(join(ROOT, 'lib', 'index.js')).href}'`)
  for (const file of ['package.json', 'cordis.patch.yml', 'lib/client.js']) cpSync(join(ROOT, file), join(path, file))
}
