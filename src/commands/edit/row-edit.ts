// What the commands that edit a profile's rows share.
import type { YAMLMap } from 'yaml'
import { Fault } from '../../fault/fault.ts'
import { PACKAGE } from '../../platform/package.ts'
import { appendPatch, savePatchFile } from '../../inventory/profile/patch-edit.ts'
import type { PatchFile } from '../../inventory/profile/patch-file.ts'
import { hasPackage, MANAGER, type Profile } from '../../inventory/profile/profile.ts'
import type { Report, CommandContext } from '../command.ts'
import { type Edit, editReport } from './edit-report.ts'

/** The ids of dsh's own rows that look like ours. */
const RESERVED_IDS = [MANAGER.id, 'mcp-resources']

/** Appends a row for one server to the profile's own file, and returns it. */
export function insertRow({ file, rows }: Profile, serverName: string, config: object): YAMLMap {
  const taken = [...RESERVED_IDS, ...rows.map(({ fields }) => fields.id)]
  let id = `mcp-${serverName}`
  for (let n = 2; taken.includes(id); n++) id = `mcp-${serverName}-${n}`
  const row = file.document.createNode({ id, name: PACKAGE.name, config }) as YAMLMap
  appendPatch(file, { insert: [row] })
  return row
}

export async function saveAndReport(
  file: PatchFile,
  { signal }: Pick<CommandContext, 'signal'>,
  dryRun: boolean,
  edit: Edit,
  details: string[],
): Promise<Report> {
  const backup = await savePatchFile(file, dryRun, signal)
  return editReport(edit, { dryRun, file: file.path, backup, details })
}

export function requirePackage({ name, folder }: Profile): void {
  if (hasPackage(folder)) return
  const fix = `run dsh-mcp setup ${name} first`
  throw new Fault(
    'invalid-config',
    `the profile ${name} does not have ${PACKAGE.name}, so dsh could not load its rows`,
    fix,
  )
}
