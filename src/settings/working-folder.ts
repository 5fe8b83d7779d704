// The folder in which a local server starts. Its files, such as .npmrc or npx.cmd, can decide what a command runs.
import { basename } from 'node:path'
import { makePrivateFolder } from '../platform/files/files.ts'
import type { Host } from '../platform/host.ts'
import { LIB_FOLDER } from '../platform/package.ts'
import { resolvePath } from '../platform/paths.ts'
import type { Spec } from './schema.ts'

const WORKSPACE_PLACEHOLDER = /(\$\{workspaceFolder(?:Basename)?\})/

/** Where a server runs that has no other folder. Nobody else can put files there: it is our own code's. */
export const NEUTRAL_FOLDER = LIB_FOLDER

export function needsWorkspace({ command, cwd, args, env, envFile, sandbox, expandTemplates }: Spec): boolean {
  if (command === undefined || expandTemplates === false) return false
  const paths = Object.values(sandbox?.filesystem ?? {}).flat()
  return [command, cwd, envFile, ...args, ...Object.values(env), ...paths].some(text =>
    WORKSPACE_PLACEHOLDER.test(text ?? ''),
  )
}

/** Whether the server has a process for each workspace. */
export function followsWorkspace(spec: Spec): boolean {
  return spec.command !== undefined && (spec.cwd === '' || needsWorkspace(spec))
}

/** Puts the workspace into `text`. Only the rest goes through `expandRest`, so a folder's name cannot read a variable. */
export async function withWorkspace(
  text: string,
  { workspace, expandTemplates }: Spec,
  expandRest: (text: string) => string | Promise<string>,
): Promise<string> {
  if (workspace === undefined || expandTemplates === false) return expandRest(text)
  const pieces = text.split(WORKSPACE_PLACEHOLDER).map(async (piece, at) => {
    if (at % 2 === 0) return expandRest(piece)
    return piece === '${workspaceFolder}' ? workspace : basename(workspace)
  })
  return (await Promise.all(pieces)).join('')
}

/** `cwd` is the setting, with its placeholders expanded. Throws if the server may not start there now. */
export async function workingFolder(cwd: string, { workspace, privateFolder }: Spec, host: Host): Promise<string> {
  host.checkPlace?.()
  if (cwd !== '') return resolvePath(host.cwd, cwd)
  if (privateFolder === undefined) return workspace ?? NEUTRAL_FOLDER
  // A read-only home or a full disk must not cost the server.
  return makePrivateFolder(privateFolder).then(
    () => privateFolder,
    () => NEUTRAL_FOLDER,
  )
}
