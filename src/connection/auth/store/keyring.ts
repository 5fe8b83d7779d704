// The key that encrypts a folder's grants. The OS keyring holds the key and nothing else.
import { randomBytes, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { t, type Words } from '../../../language/text.ts'
import type { OAuthSettings } from '../../../settings/schema.ts'
import { Fault, TextError, wordsOf } from '../../../fault/fault.ts'
import { readText, writePrivate } from '../../../platform/files/files.ts'
import type { Host } from '../../../platform/host.ts'
import { withLock } from '../../../platform/files/lock.ts'
import { PACKAGE } from '../../../platform/package.ts'
import { UNLOCK_KEYRING } from '../../../platform/system.ts'
import { abortable } from '../../../platform/time.ts'
import { callKeyring } from './keyring-process.ts'

const KEY_BYTES = 32

export interface EncryptionKey {
  readonly id: string
  readonly bytes: Buffer
}

/** One call to the keyring for all servers that need the same key, so that the user gets one unlock prompt. */
interface SharedLookup {
  readonly result: Promise<EncryptionKey | undefined>
  readonly controller: AbortController
  waiting: number
}

/** A key is fetched once per process, so that tool calls and refreshes never wait for the keyring. */
const keys = new Map<string, EncryptionKey>()
const lookups = new Map<string, SharedLookup>()

/** Reads the key from the keyring, after storing `secret` as that key if one is given. */
async function fetchKey(
  id: string,
  host: Host,
  signal: AbortSignal,
  secret?: string,
): Promise<EncryptionKey | undefined> {
  const bytes = Buffer.from(await callKeyring({ service: PACKAGE.name, account: id, secret }, host, signal), 'base64')
  if (bytes.length !== KEY_BYTES) return undefined
  const key = { id, bytes }
  keys.set(id, key)
  return key
}

function startLookup(id: string, host: Host): SharedLookup {
  const controller = new AbortController()
  const lookup = { result: fetchKey(id, host, controller.signal), controller, waiting: 0 }
  lookups.set(id, lookup)
  return lookup
}

/** Rejects if the keyring has no such key. `signal` ends the wait of this caller only. */
export async function findKey(id: string, host: Host, signal: AbortSignal): Promise<EncryptionKey> {
  const known = keys.get(id)
  if (known) return known
  const lookup = lookups.get(id) ?? startLookup(id, host)
  lookup.waiting++
  try {
    const key = await abortable(lookup.result, signal)
    if (!key) throw new TextError(t`its key is not in the OS keyring`)
    return key
  } finally {
    if (--lookup.waiting === 0) {
      lookups.delete(id)
      lookup.controller.abort()
    }
  }
}

/** The folder's key, made if it has none. A new key gets a new id, so none is ever overwritten. */
function folderKey(folder: string, host: Host, signal: AbortSignal): Promise<EncryptionKey> {
  const idFile = join(folder, 'key-id')
  return withLock(idFile, { signal, lockFile: join(folder, 'key.lock') }, async () => {
    const id = await readText(idFile)
    // Not `findKey`: a key that this process remembers may have been deleted from the keyring.
    const existing = id && (await fetchKey(id, host, signal))
    if (existing) return existing
    const key = await fetchKey(randomUUID(), host, signal, randomBytes(KEY_BYTES).toString('base64'))
    if (!key) throw new TextError(t`the OS keyring did not keep the key`)
    await writePrivate(idFile, key.id)
    return key
  })
}

/** The key that the setting `oauth.store` calls for in this folder, or else why there is none. */
export async function keyForStore(
  store: OAuthSettings['store'],
  folder: string,
  host: Host,
  signal: AbortSignal,
): Promise<{ key?: EncryptionKey; reason?: Words }> {
  if (store === 'file') return { reason: t`oauth.store is file` }
  try {
    return { key: await folderKey(folder, host, signal) }
  } catch (error) {
    if (store === 'auto') return { reason: wordsOf(error) }
    const message = t`oauth.store is keyring, but ${wordsOf(error)}`
    throw new Fault('store-unavailable', message, t`${UNLOCK_KEYRING}, or set oauth.store: file`)
  }
}
