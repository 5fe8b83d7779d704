// set, enable and disable. They edit a server wherever it is written, and never write a configFile.
import { isDeepStrictEqual } from 'node:util'
import { cacheNotes } from '../../connection/sandbox/own-folder.ts'
import { describeFault } from '../../fault/fault.ts'
import { excerpt, visibleJson } from '../../fault/redact.ts'
import { commandWords } from '../../inventory/dialects/common-keys.ts'
import { Edit } from '../../inventory/edit/edit.ts'
import {
  changedList,
  type ListChange,
  refuseUnknownKeys,
  replacingOtherSpellings,
  type SettingChanges,
  valueOf,
  withChanges,
} from '../../inventory/edit/setting-changes.ts'
import type { Listed } from '../../inventory/resolve.ts'
import type { Host } from '../../platform/host.ts'
import type { Json, JsonObject } from '../../platform/json/json.ts'
import { normalize } from '../../settings/keys.ts'
import { checkValues } from '../../settings/spec.ts'
import { type CommandContext, type Report, UsageError } from '../command.ts'
import { type Done, type EditOptions, editReport } from './edit-report.ts'
import { find, findAgain } from './find.ts'
import { withPlaceholders } from './shell-variables.ts'
import { maskedSettings, targetFault } from './shown-settings.ts'

export interface ChangeOptions extends EditOptions {
  /** They are applied after the other changes. */
  readonly listChanges?: readonly ListChange[]
  /** New values of stored secrets, which are saved together with the change or not at all. */
  readonly secrets?: Readonly<Record<string, string>>
}

/** Throws if the change has brought a fault that `add` would refuse. Resolves to a line for any other fault that is there now. */
async function checkChange(before: Listed, after: Listed, hosts: { before: Host; after: Host }): Promise<string[]> {
  if (after.standing === 'invalid') {
    if (before.standing !== 'invalid') throw after.fault
    return [describeFault(after.fault!)]
  }
  const fault = after.spec && !after.spec.disabled && (await targetFault(after.spec, hosts.after))
  if (!fault) return []
  const old = before.spec ? await targetFault(before.spec, hosts.before) : fault
  if (fault.cause === 'invalid-config' && fault.message !== old?.message) throw fault
  return [describeFault(fault)]
}

/** Takes the arguments out of `command`, where they would come before any new `args`. */
function withProgramOnly(settings: JsonObject): JsonObject {
  const [program, ...args] = commandWords(settings.command, undefined) ?? []
  if (typeof program !== 'string' || args.length === 0) return settings
  // A string with a space could be read as a command line again.
  return { ...settings, command: /\s/.test(program) ? [program] : program }
}

/** A list starts from what the server has in effect, which may come from its row or from another client's file. */
function withListChanges(
  listed: Listed,
  written: JsonObject,
  changes: SettingChanges,
  lists: readonly ListChange[],
): SettingChanges {
  // A project's entry is in effect with its folder filled in, which must not get into the file.
  const inEffect =
    listed.origin.kind === 'project' ? written : ((listed.spec as unknown as JsonObject | undefined) ?? listed.settings)
  return lists.reduce((all, change) => {
    const before =
      change.key in all ? all[change.key] : (valueOf(inEffect, change.key) ?? valueOf(listed.settings, change.key))
    return { ...all, [change.key]: changedList(before, change) }
  }, changes)
}

async function apply(edit: Edit, listed: Listed, given: SettingChanges, lists: readonly ListChange[]): Promise<void> {
  const written = await (await edit.draftOf(listed)).read(listed)
  const changes = withListChanges(listed, written, given, lists)
  const values = withChanges({}, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null)))
  refuseUnknownKeys(values)
  checkValues({ ...normalize(values, []), serverName: 'any' })
  const settings = withChanges('args' in changes ? withProgramOnly(written) : written, replacingOtherSpellings(changes))
  await edit.put(
    listed,
    withPlaceholders(settings, edit.secrets.host, [written, listed.settings]),
    Object.keys(changes),
  )
  if ('oauth.store' in changes) await edit.secrets.reseal(settings)
}

function differenceLines(keys: readonly string[], before: Listed, after: Listed): string[] {
  const [old, now] = [before, after].map(({ settings }) => maskedSettings(settings))
  const shown = (value: Json | undefined): string =>
    value === undefined ? '(not set)' : excerpt(visibleJson(value), 1000)
  return keys.map(key => `  ${key}: ${shown(valueOf(old!, key))} → ${shown(valueOf(now!, key))}`)
}

async function change(
  context: CommandContext,
  name: string,
  changes: SettingChanges,
  action: Done['action'],
  options: ChangeOptions,
): Promise<Report> {
  const { listChanges = [], dryRun = false } = options
  const keys = [...new Set([...Object.keys(changes), ...listChanges.map(({ key }) => key)])]
  const [details, saved] = await Edit.run(context, dryRun, async edit => {
    const { listed, peers, notes } = find(context, await edit.list(), name, options)
    for (const [secret, value] of Object.entries(options.secrets ?? {})) edit.secrets.set(secret, value)
    await apply(edit, listed, changes, listChanges)
    for (const peer of peers) {
      // Two clients' files count as one server only while their settings stay the same.
      if (peer.standing === 'hidden') await apply(edit, peer, changes, listChanges)
      // Otherwise the next row with this name would take over, and the server would seem to stay on.
      else if (changes.disabled === true) await apply(edit, peer, { disabled: true }, [])
    }
    const after = findAgain(await edit.list(), listed, name)!
    const removedNothing = Object.values(changes).includes(null) && isDeepStrictEqual(listed.settings, after.settings)
    const switchesSandbox = !listed.spec?.sandbox !== !after.spec?.sandbox
    return [
      ...(action === 'change' ? differenceLines(keys, listed, after) : []),
      ...(await checkChange(listed, after, { before: context.host, after: edit.secrets.host })),
      ...(removedNothing
        ? ["note: the server's settings are the same as before. Check the key's spelling, and where it is set"]
        : []),
      ...(switchesSandbox ? cacheNotes(context.host.home, after.spec).map(note => `note: ${note}`) : []),
      ...notes,
    ]
  })
  return editReport(
    { action, object: action === 'change' ? `${keys.join(', ')} of ${name}` : name, details },
    saved,
    dryRun,
  )
}

/** A literal secret among the new values goes to our store. */
export async function changeServer(
  context: CommandContext,
  name: string,
  changes: SettingChanges,
  options: ChangeOptions = {},
): Promise<Report> {
  if ('serverName' in changes || 'name' in changes)
    throw new UsageError(`to give a server another name, use rename ${name} NEW`)
  return change(context, name, changes, 'change', options)
}

/** `false` is written out, since the row's own keys or a configFile may say `true`. A project's file has neither. */
export function enableServer(context: CommandContext, name: string, options: EditOptions = {}): Promise<Report> {
  return change(context, name, { disabled: options.inProject ? null : false }, 'enable', options)
}

export function disableServer(context: CommandContext, name: string, options: EditOptions = {}): Promise<Report> {
  return change(context, name, { disabled: true }, 'disable', options)
}
