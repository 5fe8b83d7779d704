// Which of a server's settings its form shows, and where a fix opens it. All pure.
import { BULLETS, type Form, type Secret, type ServerSummary, type Setting, type SettingKey } from '../../protocol.ts'
import { fixOf } from '../server/fixes.ts'
import { type Group, groupOf } from '../words/settings.ts'
import { type Draft, rowsOf, tokenRow, withRows } from './draft.ts'

/** The groups that are folded until the user opens them. */
export const FOLDED = ['sandboxRules', 'process', 'credentials', 'oauth', 'network', 'tools', 'time', 'other'] as const
const ONLY_LOCAL: readonly Group[] = ['local', 'sandboxRules', 'process']
const ONLY_HOSTED: readonly Group[] = ['hosted', 'credentials', 'oauth', 'network']
/** Switches write these, and there may be hundreds of rows. */
const SWITCHED: readonly SettingKey[] = ['disabled', 'includeTools', 'excludeTools']
/** Where a hosted server's key may be, the likeliest first. */
const KEY_PLACES: readonly SettingKey[] = ['tokenEnv', 'headers', 'headerEnv', 'url']

export const isSet = ({ rows }: Setting): boolean => rows.length > 0

export function settingOf({ settings }: Form, key: SettingKey): Setting {
  return settings.find(setting => setting.key === key)!
}

/** Whether it means something to a server of this kind. One with neither a command nor a URL may become either. */
export function applies(form: Form, setting: Setting): boolean {
  const [isLocal, isHosted] = [isSet(settingOf(form, 'command')), isSet(settingOf(form, 'url'))]
  const excluded = isLocal === isHosted ? [] : isLocal ? ONLY_HOSTED : ONLY_LOCAL
  return isSet(setting) || !excluded.includes(groupOf(setting.key))
}

/** A sandbox that is off has no rules, and one with an open network has none for hosts. */
export function isSwitchedOff(form: Form, draft: Draft, { key }: Setting): boolean {
  const isOn = (flag: SettingKey): boolean => rowsOf(draft, settingOf(form, flag))[0]?.text === 'true'
  return (
    (key.startsWith('sandbox.') && !isOn('sandbox')) || (key.startsWith('sandbox.network.') && isOn('sandbox.network'))
  )
}

export function isUnfolded(setting: Setting): boolean {
  if (SWITCHED.includes(setting.key)) return setting.isInvalid
  return isSet(setting) || !FOLDED.some(group => group === groupOf(setting.key))
}

export interface Mending {
  /** With the box for a new secret open, if that is what is needed. */
  draft: Draft
  /** To unfold. */
  keys: readonly SettingKey[]
  /** The setting, or the key that is none, that gets the focus. */
  first?: string
}

/** Opens the box of the first secret that is meant. Of several in one row, the last is the likeliest key. */
function withBoxFor(
  settings: readonly Setting[],
  draft: Draft,
  isMeant: (secret: Secret) => boolean,
): Omit<Mending, 'keys'> | undefined {
  const setting = settings.find(({ rows }) => rows.some(({ secrets }) => secrets.some(isMeant)))
  if (!setting) return undefined
  const from = setting.rows.findIndex(({ secrets }) => secrets.some(isMeant))
  const { label, canReplace } = setting.rows[from]!.secrets.findLast(isMeant)!
  const rows = rowsOf(draft, setting).map(row =>
    row.from === from && canReplace ? { ...row, replaced: { [label]: '', ...row.replaced } } : row,
  )
  return { draft: withRows(draft, setting, rows), first: setting.key }
}

function withBoxForKey(form: Form, draft: Draft, mayAdd: boolean): Omit<Mending, 'keys'> {
  const ofOldKey = withBoxFor(
    KEY_PLACES.map(key => settingOf(form, key)),
    draft,
    ({ canReplace }) => canReplace,
  )
  if (ofOldKey) return ofOldKey
  if (isSet(settingOf(form, 'headersHelper'))) return { draft, first: 'headersHelper' }
  const headers = settingOf(form, 'headers')
  const rows = rowsOf(draft, headers)
  const hasOne = rows.some(({ name, text }) => /^authorization$/i.test(name ?? '') || text.includes(BULLETS))
  return { draft: hasOne || !mayAdd ? draft : withRows(draft, headers, [...rows, tokenRow(rows)]), first: 'headers' }
}

/** The keys that are set and that a fix names. They are spelled the same in every language. */
function namedIn(fix: string, { settings }: Form): Setting[] {
  const words = fix.match(/\w+(\.\w+)*/g) ?? []
  return words.flatMap(word => settings.filter(setting => setting.key === word && isSet(setting)))
}

export function mendingOf(server: ServerSummary, form: Form, draft: Draft, hasLogin: boolean): Mending {
  const fix = fixOf(server)
  const keys = (fix && 'keys' in fix ? fix.keys : []).filter(key => applies(form, settingOf(form, key)))
  const broken = form.strays.find(({ isFault }) => isFault) ?? form.settings.find(({ isInvalid }) => isInvalid)
  if (broken) return { draft, keys: [], first: broken.key }
  const missing = withBoxFor(form.settings, draft, secret => !secret.isSet)
  if (missing) return { ...missing, keys }
  // With no login a new row cannot be left empty, so it is not added where another setting may be the fix.
  const mayAdd = hasLogin || keys.length === 0
  if (fix?.by === 'key' && isSet(settingOf(form, 'url'))) return { keys, ...withBoxForKey(form, draft, mayAdd) }
  const named = keys.length === 0 ? namedIn(server.fault?.fix ?? '', form)[0]?.key : undefined
  return { draft, keys, first: named ?? keys[0] ?? (isSet(settingOf(form, 'url')) ? 'url' : 'command') }
}
