// Adding servers: to servers.json, as a row of one profile, or to a project's .mcp.json.
import { isDeepStrictEqual } from 'node:util'
import { Fault } from '../../fault/fault.ts'
import { type Destination, Edit, type EditContext } from '../../inventory/edit/edit.ts'
import { nameTaken } from '../../inventory/edit/json-draft.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { t, type Words } from '../../language/text.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import type { Report } from '../command.ts'
import { type EditOptions, editReport } from './edit-report.ts'
import { describeNewServer } from './shown-settings.ts'
import { withOwnSignIn, writtenKeysIn } from './sign-in-key.ts'

/** Its JSON also has the names of the new servers. */
export type AddReport = Report<{ readonly names: readonly string[] }>

export interface AddOptions extends Pick<EditOptions, 'dryRun'> {
  readonly destination?: Destination
  /** An import has shown the servers already, and has chosen their names. */
  readonly isPlanned?: boolean
}

/** The names that a new server cannot have. A project's entry holds none against the user's own, and neither does another profile. */
export function namesInUse(list: readonly Listed[], destination: Destination): Listed[] {
  return list.filter(
    ({ origin, source }) => !source.isForeign && (origin.kind !== 'project' || destination === 'project'),
  )
}

/** Adds all of these servers, or none. Their keys are their names. A literal secret goes to our store. */
export async function addServers(
  context: EditContext,
  servers: Readonly<Record<string, JsonObject>>,
  { destination = 'serversFile', dryRun = false, isPlanned }: AddOptions = {},
): Promise<AddReport> {
  const [{ names, place, details }, saved] = await Edit.run(context, dryRun, async edit => {
    const draft = await edit.draftOf(destination)
    const isInDraft = ({ origin }: Listed): boolean => origin.file === draft.path && origin.kind === destination
    const before = await edit.list()
    edit.secrets.reserveNamesIn(servers)
    const written: JsonObject[] = []
    // The sign-in of a project's server has a key of its own.
    const keysInUse = writtenKeysIn(destination === 'project' ? [] : before)
    for (const [key, settings] of Object.entries(servers))
      written.push(await edit.add(destination, key, withOwnSignIn(key, settings, keysInUse)))

    const old = new Map(before.filter(isInDraft).map(listed => [listed.name, listed.settings]))
    const after = (await edit.list()).filter(isInDraft)
    const holders = namesInUse(before, destination).filter(({ origin }) => !isPlanned || origin.kind !== 'otherPlugin')
    const taken = new Set(holders.map(({ name }) => name))
    const isOld = ({ name, settings }: Listed): boolean =>
      isDeepStrictEqual(old.get(name), settings) && old.delete(name)
    const added = after.filter(listed => !isOld(listed))
    const clash = added.find(({ name }) => taken.has(name) || !taken.add(name))
    if (clash) throw nameTaken(clash.name)
    if (old.size > 0)
      throw new Fault(
        'name-conflict',
        t`that would change another server of ${draft.path}`,
        t`choose another name, and keep all servers under mcpServers`,
      )

    const lines: Words[] = []
    for (const { name, spec, fault, notes, settings } of added) {
      if (fault) throw fault
      const { serverName: _, ...own } = written.length === 1 ? written[0]! : settings
      if (spec && !isPlanned) lines.push(`${name}:`, ...(await describeNewServer(spec, notes, own, edit.secrets.host)))
    }
    return { names: added.map(({ name }) => name), place: draft.place, details: lines }
  })
  const report = editReport({ action: 'add', object: t`${names.join(', ')} to ${place}`, details }, saved, dryRun)
  return { ...report, json: { ...report.json, names } }
}
