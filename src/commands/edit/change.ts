// set, enable and disable. They edit a server wherever it is written, and never write a configFile.
import { isDeepStrictEqual } from 'node:util'
import { cacheNotes } from '../../connection/sandbox/own-folder.ts'
import { Allowances } from '../../consent/calls/allowances.ts'
import { Fault, faultText } from '../../fault/fault.ts'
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
  wholeValueOf,
  withChanges,
} from '../../inventory/edit/setting-changes.ts'
import { isExpression } from '../../inventory/profile/patch-file.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import type { Json, JsonObject } from '../../platform/json/json.ts'
import { idForAllowances } from '../../settings/identity.ts'
import { isEmpty, normalize } from '../../settings/keys.ts'
import { checkValues } from '../../settings/spec.ts'
import { type CommandContext, type Report, UsageError } from '../command.ts'
import { backupNotes, literalSecretCount } from './backup-notes.ts'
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

function keysOf(changes: SettingChanges, lists: readonly ListChange[]): string[] {
  return [...new Set([...Object.keys(changes), ...lists.map(({ key }) => key)])]
}

/** Throws if the change has brought a fault that `add` would refuse. Resolves to a line for any other fault that is there now. */
async function checkChange(before: Listed, after: Listed, hosts: { before: Host; after: Host }): Promise<Text[]> {
  if (after.standing === 'invalid') {
    if (before.standing !== 'invalid') throw after.fault
    return [faultText(after.fault!)]
  }
  const fault = after.spec && !after.spec.disabled && (await targetFault(after.spec, hosts.after))
  if (!fault) return []
  const old = before.spec ? await targetFault(before.spec, hosts.before) : fault
  if (fault.cause === 'invalid-config' && fault.message !== old?.message) throw fault
  return [faultText(fault)]
}

/** Moves the arguments that stand in `command` to `args`, so that either key can change without the other. */
function withProgramOnly(settings: JsonObject): JsonObject {
  const [program, ...args] = commandWords(settings.command, undefined) ?? []
  if (typeof program !== 'string' || args.length === 0) return settings
  // A string with a space could be read as a command line again.
  const command = /\s/.test(program) ? [program] : program
  return { ...settings, command, args: [...args, ...[settings.args ?? []].flat()] }
}

/**
 * A list starts as it is written, so that its placeholders and expressions stay. If the entry does not have all of it,
 * it starts from what is in effect, which may come from the row or from another client's file.
 */
function withListChanges(
  { spec, settings }: Listed,
  written: JsonObject,
  changes: SettingChanges,
  lists: readonly ListChange[],
): SettingChanges {
  return lists.reduce((all, change) => {
    const { key } = change
    const inEffect = valueOf((spec as unknown as JsonObject | undefined) ?? settings, key)
    const before = key in all ? all[key] : (wholeValueOf(written, key) ?? inEffect)
    if (isExpression(before))
      throw new Fault('invalid-config', t`${key} is a !!js expression`, t`change it by hand, or set the whole list`)
    return { ...all, [key]: changedList(before, change) }
  }, changes)
}

/** An expression that the row already has gets its value only in dsh. */
function checkNewValues(changes: SettingChanges): void {
  const known = Object.entries(changes).flatMap(([key, value]): [string, Json][] =>
    value === null ? [] : [[key, Array.isArray(value) ? value.filter(item => !isExpression(item)) : value]],
  )
  const values = withChanges({}, Object.fromEntries(known))
  refuseUnknownKeys(values)
  checkValues({ ...normalize(values, []), serverName: 'any' })
}

async function apply(edit: Edit, listed: Listed, given: SettingChanges, lists: readonly ListChange[]): Promise<void> {
  const read = await (await edit.draftOf(listed)).read(listed)
  const keys = keysOf(given, lists)
  const isWholeLine = (commandWords(given.command, undefined)?.length ?? 0) > 1
  const written = !isWholeLine && (keys.includes('command') || keys.includes('args')) ? withProgramOnly(read) : read
  const changes = withListChanges(listed, written, given, lists)
  checkNewValues(changes)
  const settings = withChanges(written, replacingOtherSpellings(changes))
  if (isWholeLine && !isEmpty(settings.args))
    throw new UsageError(t`args would be added to that command line. Set command to the program alone, and set args`)
  await edit.put(listed, withPlaceholders(settings, edit.secrets.host, [written, listed.settings]), keys)
  if ('oauth.store' in changes) await edit.secrets.reseal(settings)
}

/** Of the keys that were set, and of any other whose value has changed with them. */
function differenceLines(keys: readonly string[], before: Listed, after: Listed): Text[] {
  const [old, now] = [before, after].map(({ settings }) => maskedSettings(settings))
  const shown = (value: Json | undefined): Words =>
    value === undefined ? t`(not set)` : excerpt(visibleJson(value), 1000)
  const others = Object.keys({ ...old, ...now }).filter(
    key => !isDeepStrictEqual(old![key], now![key]) && !keys.some(set => `${set}.`.startsWith(`${key}.`)),
  )
  return [...keys, ...others].map(key => t`  ${key}: ${shown(valueOf(old!, key))} → ${shown(valueOf(now!, key))}`)
}

/** Otherwise the user would learn of it from the next headless run that is refused. */
async function permissionNotes(host: Host, before: Listed, after: Listed): Promise<Text[]> {
  const [old, now] = [before, after].map(({ spec }) => spec && idForAllowances(spec, host.cwd))
  if (old === now) return []
  const stored = await new Allowances(host).all().catch(() => [])
  return stored.some(({ serverId, conversation }) => serverId === old && !conversation)
    ? [
        t`note: the tools that you had allowed are not allowed with these settings. To allow them again: allow ${after.name}`,
      ]
    : []
}

async function change(
  context: CommandContext,
  name: string,
  changes: SettingChanges,
  action: Done['action'],
  options: ChangeOptions,
): Promise<Report> {
  const { listChanges = [], dryRun = false } = options
  const keys = keysOf(changes, listChanges)
  const [{ details, losesSecret }, saved] = await Edit.run(context, dryRun, async edit => {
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
    const details = [
      ...(action === 'change' ? differenceLines(keys, listed, after) : []),
      ...(await checkChange(listed, after, { before: context.host, after: edit.secrets.host })),
      ...(removedNothing
        ? [t`note: the server's settings are the same as before. Check the key's spelling, and where it is set`]
        : []),
      ...(switchesSandbox ? cacheNotes(context.host.home, after.spec).map(note => t`note: ${note}`) : []),
      ...(await permissionNotes(context.host, listed, after)),
      ...notes,
    ]
    return { details, losesSecret: literalSecretCount(after.settings) < literalSecretCount(listed.settings) }
  })
  if (losesSecret && !dryRun) details.push(...(await backupNotes(saved, new Set([name]))))
  return editReport(
    { action, object: action === 'change' ? t`${keys.join(', ')} of ${name}` : name, details },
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
    throw new UsageError(t`to give a server another name, use rename ${name} NEW`)
  return change(context, name, changes, 'change', options)
}

/** `false` is written out, since the row's own keys or a configFile may say `true`. A project's file has neither. */
export function enableServer(context: CommandContext, name: string, options: EditOptions = {}): Promise<Report> {
  return change(context, name, { disabled: options.inProject ? null : false }, 'enable', options)
}

export function disableServer(context: CommandContext, name: string, options: EditOptions = {}): Promise<Report> {
  return change(context, name, { disabled: true }, 'disable', options)
}
