// What add, remove and migrate share.
import type { YAMLMap } from 'yaml'
import { hasPackage, MANAGER, type Profile } from '../profile/profile.ts'
import { Fault } from '../fault/fault.ts'
import { PACKAGE } from '../platform/package.ts'
import type { Report, CommandContext } from '../commands/command.ts'
import { appendPatch, savePatchFile } from './patch-edit.ts'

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

/** What a command did to the file, such as `{ action: 'add', object: 'linear to the profile web' }`. */
interface Change {
  readonly action: keyof typeof PAST_TENSE
  readonly object: string
}

const PAST_TENSE = { add: 'Added', remove: 'Removed', move: 'Moved' }

export async function saveAndReport(
  profile: Profile,
  context: CommandContext,
  dryRun: boolean,
  { action, object }: Change,
  details: string[],
): Promise<Report> {
  const backup = await savePatchFile(profile.file, dryRun, context.signal)
  const { path } = profile.file
  const summary = dryRun ? `Would ${action} ${object}` : `${PAST_TENSE[action]} ${object}`
  const lines = [dryRun ? `Dry run, nothing written. ${summary}` : summary, ...details]
  return {
    ok: true,
    lines: [...lines, `file: ${path}`, ...(backup ? [`backup: ${backup}`] : [])],
    json: { dryRun, file: path, backup, summary, details },
  }
}

export function requirePackage({ name, folder }: Profile): void {
  if (hasPackage(folder)) return
  const fix = `run dsh plugin --profile ${name} add <this plugin's git URL or tarball> first`
  throw new Fault(
    'invalid-config',
    `the profile ${name} does not have ${PACKAGE.name}, so dsh could not load its rows`,
    fix,
  )
}
