// A process's view of one credential: what it last read, and changes made one at a time across all processes.
import { Fault, toFault } from '../../../fault/fault.ts'
import { t } from '../../../language/text.ts'
import type { OAuthTarget } from '../../../settings/target.ts'
import { watch } from '../../../platform/files/files.ts'
import { SerialQueue } from '../../../platform/serial-queue.ts'
import { detach, ignore, onAbort, sleep } from '../../../platform/time.ts'
import type { CredentialFile, StoredGrant } from './credential-file.ts'
import type { GrantChange, GrantStore } from './grant-store.ts'

const SAVE_RETRY_MS = 500
/** How long `close` keeps trying to save renewed tokens. */
const MAX_CLOSE_WAIT_MS = 2000
const MAX_LOCK_WAIT_MS = 600_000

export class TokenStore implements GrantStore {
  readonly file: CredentialFile
  /** As of the last `account()`, which needs no key. */
  #exists = false
  readonly #settings: OAuthTarget
  readonly #closed: AbortSignal
  readonly #unwatch: () => void
  readonly #updates = new SerialQueue()
  #reading: Promise<StoredGrant | undefined> | undefined
  #latest: StoredGrant | undefined
  /** A grant that could not be written. The lock stays held meanwhile, or another process would replay the old token. */
  #unsaved: { stored: StoredGrant; release: () => void; retry: NodeJS.Timeout } | undefined
  /** A grant that is being written. On Windows that can take seconds. */
  #writing: StoredGrant | undefined

  constructor(file: CredentialFile, settings: OAuthTarget, closed: AbortSignal, onChange: () => void) {
    this.file = file
    this.#settings = settings
    this.#closed = closed
    this.#unwatch = watch(file.path, () => {
      if (!this.#newerThanFile) this.#reading = undefined
      onChange()
    })
  }

  get latest(): StoredGrant | undefined {
    return this.#latest
  }

  get exists(): boolean {
    return this.#exists
  }

  async account(): Promise<string | undefined> {
    const account = this.#newerThanFile?.account ?? (await this.file.account())
    this.#exists = account !== undefined
    return account
  }

  /** From memory, unless the file has changed. */
  read(): Promise<StoredGrant | undefined> {
    return (this.#reading ??= this.#load().catch((error: unknown) => {
      this.#reading = undefined
      throw error
    }))
  }

  reread(): Promise<StoredGrant | undefined> {
    if (!this.#newerThanFile) this.#reading = undefined
    return this.read()
  }

  /** `change` runs under the lock, which keeps other processes out. */
  update<T extends StoredGrant | undefined>(change: GrantChange<T>): Promise<T> {
    return this.#updates.run(() => this.#update(change))
  }

  assertWritable(): Promise<void> {
    return this.file.assertWritable()
  }

  async close(): Promise<void> {
    this.#unwatch()
    await this.#updates.finished()
    for (const deadline = performance.now() + MAX_CLOSE_WAIT_MS; this.#unsaved && performance.now() < deadline;) {
      await this.update(read => read()).catch(ignore)
      if (this.#unsaved) await sleep(SAVE_RETRY_MS)
    }
    if (this.#unsaved) this.file.warnLost()
    clearTimeout(this.#unsaved?.retry)
    this.#unsaved?.release()
    this.#unsaved = undefined
  }

  get #newerThanFile(): StoredGrant | undefined {
    return this.#writing ?? this.#unsaved?.stored
  }

  async #update<T extends StoredGrant | undefined>(change: GrantChange<T>): Promise<T> {
    const unsaved = this.#unsaved
    const release = unsaved?.release ?? (await this.#lock())
    clearTimeout(unsaved?.retry)
    let onDisk: StoredGrant | undefined
    let toSave = unsaved?.stored
    try {
      const next = await change(async () => unsaved?.stored ?? (onDisk = await this.file.read()))
      // A new sign-in may fail here, since it has used up no older token. A refreshed grant must be kept and saved later.
      if (next && next.account !== (unsaved?.stored.account ?? onDisk?.account)) {
        await this.file.write(next)
        onDisk = next
      }
      this.#latest = next
      this.#reading = Promise.resolve(next)
      toSave = next === onDisk ? undefined : next
      if (!next) await this.file.remove()
      return next
    } finally {
      this.#writing = toSave
      const failure = toSave && (await this.file.write(toSave).then(ignore, toFault))
      if (failure && !unsaved) this.file.warnUnsaved(failure)
      this.#unsaved = toSave && failure ? { stored: toSave, release, retry: this.#retryLater() } : undefined
      this.#writing = undefined
      if (!failure) release()
    }
  }

  #retryLater(): NodeJS.Timeout {
    return setTimeout(() => detach(this.update(read => read())), SAVE_RETRY_MS).unref()
  }

  async #lock(): Promise<() => void> {
    const giveUp = new AbortController()
    const late = (): void =>
      giveUp.abort(
        new Fault(
          'auth-server-unavailable',
          t`another process is still renewing this sign-in`,
          t`wait, or end a dsh process that is suspended`,
        ),
      )
    const timer = setTimeout(late, Math.min(3 * this.#settings.requestTimeoutMs, MAX_LOCK_WAIT_MS))
    const unlisten = onAbort(this.#closed, reason => giveUp.abort(reason))
    try {
      // Not `withDeadline`, which is a race: a lock that was won a moment too late must still reach its holder.
      return await this.file.lock(giveUp.signal)
    } finally {
      clearTimeout(timer)
      unlisten()
    }
  }

  async #load(): Promise<StoredGrant | undefined> {
    const stored = (this.#latest = await this.file.read())
    const { store } = this.#settings
    if (!stored || store === 'auto' || (store === 'keyring') === (stored.key !== undefined)) return stored
    const key = await this.file.keyFor(store)
    return this.update(async read => {
      const current = await read()
      return current && { ...current, key }
    })
  }
}
