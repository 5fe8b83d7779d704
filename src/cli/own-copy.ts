// This package as a folder that pnpm can install. A profile then gets exactly the code of this command, from no git host.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { cp, readdir, rm } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { LIB_FOLDER, PACKAGE, PACKAGE_FOLDER } from '../platform/package.ts'

const TOP_FILES = ['package.json', 'cordis.patch.yml']
/** Inside the profile, so that the source is a relative path: on Windows, dsh hands it to a shell without quotes. */
const COPIES = 'mcp-client-plus-source'

let knownName: string | undefined

/** The name of this build's copy. It holds a hash, because pnpm takes a source that it has seen before to be up to date. */
function copyName(): string {
  if (knownName) return knownName
  const code = readdirSync(LIB_FOLDER, { recursive: true, withFileTypes: true })
    .filter(entry => entry.name.endsWith('.js'))
    .map(entry => relative(PACKAGE_FOLDER, join(entry.parentPath, entry.name)))
  const hash = createHash('sha256')
  for (const file of [...TOP_FILES, ...code.toSorted()]) hash.update(readFileSync(join(PACKAGE_FOLDER, file)))
  return (knownName = `${PACKAGE.version}-${hash.digest('hex').slice(0, 12)}`)
}

/** What the profile's package.json says once this copy is installed. */
export function ownSource(): string {
  return `file:${COPIES}/${copyName()}`
}

export function isCopySource(source: string | undefined): boolean {
  return source?.includes(COPIES) ?? false
}

export function isOwnSource(source: string | undefined): boolean {
  return isCopySource(source) && source!.endsWith(copyName())
}

export async function copyInto(profileFolder: string): Promise<void> {
  const copy = join(profileFolder, COPIES, copyName())
  // pnpm links to these files, so they are replaced and never written over.
  await rm(copy, { recursive: true, force: true, maxRetries: 5 })
  for (const entry of [...TOP_FILES, 'lib'])
    await cp(join(PACKAGE_FOLDER, entry), join(copy, entry), { recursive: true })
}

export async function removeOtherCopies(profileFolder: string): Promise<void> {
  const folder = join(profileFolder, COPIES)
  for (const entry of await readdir(folder))
    if (entry !== copyName()) await rm(join(folder, entry), { recursive: true, force: true, maxRetries: 5 })
}
