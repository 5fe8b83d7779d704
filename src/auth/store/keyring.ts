// The key that encrypts a folder's grants. The OS keyring holds the key and nothing else.
import { randomBytes, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { excerpt } from '../../fault/redact.ts'
import { readText, writePrivate } from '../../platform/files.ts'
import type { Host } from '../../platform/host.ts'
import { acquireLock } from '../../platform/lock.ts'
import { PACKAGE } from '../../platform/package.ts'
import { withDeadline } from '../../platform/time.ts'

/** Long enough for a person to answer an unlock prompt. */
const DEADLINE_MS = 20_000
const KEY_BYTES = 32

export interface Key {
  readonly id: string
  readonly bytes: Buffer
}

/** A key is fetched once per process, so the keyring is off the path of calls and refreshes. */
const fetched = new Map<string, Promise<Key | undefined>>()

async function call(id: string, secret: string | undefined, host: Host, closed: AbortSignal): Promise<Key | undefined> {
  const { runChild } = await import('../../platform/child.ts')
  const script = fileURLToPath(new URL('keyring-child.js', import.meta.url))
  const command = { command: process.execPath, args: [script], env: host.environment(), cwd: import.meta.dirname }
  const input = JSON.stringify({ service: PACKAGE.name, account: id, secret })
  const late = (): Error => new Error('the OS keyring did not answer')
  const result = await withDeadline(DEADLINE_MS, late, closed, signal =>
    runChild(command, 'oauth.store', input, signal),
  )
  if (!result.clean) throw new Error(`the OS keyring is locked or absent (${excerpt(result.stderr, 100)})`)
  const bytes = Buffer.from(result.stdout, 'base64')
  return bytes.length === KEY_BYTES ? { id, bytes } : undefined
}

/** Undefined if the keyring works and has no such key. */
export async function findKey(id: string, host: Host, closed: AbortSignal): Promise<Key | undefined> {
  const pending = fetched.get(id) ?? call(id, undefined, host, closed)
  fetched.set(id, pending)
  let key: Key | undefined
  try {
    return (key = await pending)
  } finally {
    if (!key) fetched.delete(id)
  }
}

/** The folder's key, made if it has none. A new key gets a new id, so none is ever overwritten. */
export async function folderKey(folder: string, host: Host, closed: AbortSignal): Promise<Key> {
  const release = await acquireLock(join(folder, 'key.lock'), closed)
  try {
    const idFile = join(folder, 'key-id')
    const id = await readText(idFile)
    // Asked afresh: a key that this process remembers may have been deleted since.
    const existing = id && (await call(id, undefined, host, closed))
    const key = existing || (await call(randomUUID(), randomBytes(KEY_BYTES).toString('base64'), host, closed))
    if (!key) throw new Error('the OS keyring did not keep the key')
    if (!existing) await writePrivate(idFile, key.id)
    fetched.set(key.id, Promise.resolve(key))
    return key
  } finally {
    release()
  }
}
