// The folder of ours that holds a confined server's cache and temporary files. It is never deleted: some servers keep data there.
import { existsSync } from 'node:fs'
import { t, type Text } from '../../language/text.ts'
import { digest } from '../../platform/json/json.ts'
import { dataPath, fileStem } from '../../platform/paths.ts'
import type { Spec } from '../../settings/schema.ts'

export function sandboxFolder(home: string, { serverName, project }: Spec): string {
  return dataPath(home, 'sandboxes', fileStem(serverName) + (project ? `.${digest(project).slice(0, 12)}` : ''))
}

/** Where its other data is, since switching the sandbox changes the cache that its package runs from. */
export function cacheNotes(home: string, spec: Spec | undefined): Text[] {
  if (!spec?.command) return []
  const [name, folder] = [spec.serverName, sandboxFolder(home, spec)]
  if (spec.sandbox)
    return [
      t`${name} runs in a sandbox, with its own package cache in ${folder}. It does not see data that it kept inside its package without the sandbox, which stays in the shared cache, such as ~/.npm/_npx`,
    ]
  return existsSync(folder)
    ? [
        t`${name} has no sandbox now. It does not see data that it kept inside its package while it had one, which stays in ${folder}`,
      ]
    : []
}
