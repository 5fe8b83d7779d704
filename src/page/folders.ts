// Workspaces, and what the user has decided about them.
import { listTrust } from '../commands/trust.ts'
import { realFolder } from '../workspace/folder.ts'
import { shownFolder } from '../workspace/untrusted.ts'
import type { PageContext } from './context.ts'
import type { Folder } from './protocol.ts'

/** dsh's workspaces, and each other folder that is trusted. */
export async function foldersOf(context: PageContext): Promise<Folder[]> {
  const { folders } = (await listTrust(context)).json
  const trusted = new Set(folders.filter(({ trusted }) => trusted).map(({ folder }) => folder))
  const paths = new Set([...context.workspaces().map(realFolder), ...trusted])
  return [...paths].map(path => ({ path, label: shownFolder(path), trusted: trusted.has(path) }))
}
