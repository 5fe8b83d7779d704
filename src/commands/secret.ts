// secret set, secret list and secret remove: the values behind `${secret:NAME}`.
import { SecretStore } from '../connection/auth/store/secret-store.ts'
import { Fault } from '../fault/fault.ts'
import { Edit, type EditContext } from '../inventory/edit/edit.ts'
import { usersOf } from '../inventory/edit/secret-changes.ts'
import { listOnDisk } from '../inventory/on-disk.ts'
import type { Listed } from '../inventory/resolve.ts'
import { t, type Text } from '../language/text.ts'
import { shellCommand } from '../platform/fix-commands.ts'
import { count } from '../platform/plural.ts'
import { closestWord } from '../platform/typos.ts'
import { secretReference } from '../settings/secrets/secret-references.ts'
import { type Report, UsageError } from './command.ts'

export const MAX_SECRET_BYTES = 1 << 20

export interface SecretStatus {
  readonly name: string
  readonly isSet: boolean
  /** The servers whose settings name it. */
  readonly servers: readonly string[]
}

const namesOf = (users: readonly Listed[] = []): string[] => [...new Set(users.map(({ name }) => name))]

/** It may be typed as the settings have it. What is no name is not quoted back, since it may hold the value. */
export function secretName(typed: string): string {
  const name = /^(?:\$\{)?(?:secret:)?(\w{1,200})\}?$/.exec(typed)?.[1]
  // The store's schema would drop these three.
  if (name && !['__proto__', 'prototype', 'constructor'].includes(name)) return name
  throw new UsageError(t`a secret's name has only A-Z, a-z, 0-9 and _, and its value is asked for afterwards`)
}

function checkedValue(typed: string): string {
  const value = typed.trim()
  if (value === '') throw new UsageError(t`the value is empty, so nothing was stored`)
  if (value.includes('\0')) throw new UsageError(t`the value has a NUL character, as text in UTF-16 does; use UTF-8`)
  if (Buffer.byteLength(value) > MAX_SECRET_BYTES)
    throw new UsageError(t`the value is larger than ${MAX_SECRET_BYTES >> 20} MiB`)
  return value
}

/** For a secret that no server names. A server's name, or a slip in the secret's, is the likely cause. */
function unusedNote(name: string, users: ReadonlyMap<string, readonly Listed[]>): Text {
  const named = [...users.keys()]
  const meant = closestWord(name, named, 2) ?? named.find(other => namesOf(users.get(other)).includes(name))
  const advice = meant ? t`Did you mean ${meant}?` : t`To use it, write ${secretReference(name)} in a server's settings`
  return t`note: no server names ${name}. ${advice}`
}

/** Stores or replaces one secret. No settings change, and a running dsh connects its servers again. */
export async function setSecret(context: EditContext, typedName: string, value: string): Promise<Report<SecretStatus>> {
  const [name, checked] = [secretName(typedName), checkedValue(value)]
  const [users, { notes }] = await Edit.run(context, false, async edit => {
    edit.secrets.set(name, checked)
    return usersOf(await edit.list())
  })
  const servers = namesOf(users.get(name))
  const use = servers.length > 0 ? t`It is used by ${servers.join(', ')}` : unusedNote(name, users)
  return { ok: true, lines: [...notes, use], json: { name, isSet: true, servers } }
}

/** Those that are stored, and those that a server names. It opens none. */
export async function listSecrets({
  host,
  workspace,
}: Omit<EditContext, 'signal'>): Promise<Report<{ secrets: SecretStatus[] }>> {
  const [stored, users] = await Promise.all([new SecretStore(host).names(), listOnDisk(host, workspace).then(usersOf)])
  const secrets = [...new Set([...stored, ...users.keys()])]
    .sort()
    .map(name => ({ name, isSet: stored.includes(name), servers: namesOf(users.get(name)) }))
  const missing = secrets.length - stored.length
  const lines = secrets.flatMap(({ name, isSet, servers }) => [
    t`${isSet ? '✓' : '✗'} ${name}${isSet ? '' : t` is missing`} · used by ${servers.join(', ') || t`no server`}`,
    ...(isSet ? [] : [t`  Fix: ${shellCommand(host, `secret set ${name}`)}`]),
  ])
  const summary = t`${count(stored.length, 'stored secret')}${missing > 0 ? t`, and ${missing} missing` : ''}`
  return { ok: missing === 0, lines: [summary, ...lines], json: { secrets } }
}

export async function removeSecret(context: EditContext, typedName: string): Promise<Report<SecretStatus>> {
  const { host } = context
  const name = secretName(typedName)
  const [servers] = await Edit.run(context, false, async edit => {
    if (!(await new SecretStore(host).names()).includes(name))
      throw new Fault('missing-secret', t`no stored secret has that name`, t`run ${shellCommand(host, 'secret list')}`)
    edit.secrets.remove(name)
    return namesOf(usersOf(await edit.list()).get(name))
  })
  const again = shellCommand(host, `secret set ${name}`)
  const notes = servers.length > 0 ? [t`note: ${servers.join(', ')} cannot connect until you run: ${again}`] : []
  return { ok: true, lines: [t`Deleted the secret ${name}`, ...notes], json: { name, isSet: false, servers } }
}
