// One credential's file, its key and its lock.
import { dirname, join } from 'node:path'
import { joined, t, type Text, type Words } from '../../../language/text.ts'
import { idForSignIn } from '../../../settings/identity.ts'
import type { HttpTarget, OAuthTarget } from '../../../settings/target.ts'
import { codeOf, Fault, outOfResources, wordsOf } from '../../../fault/fault.ts'
import { assertRoomFor, followLinks, readText, removeFile, writePrivate } from '../../../platform/files/files.ts'
import { shellCommand } from '../../../platform/fix-commands.ts'
import type { Host } from '../../../platform/host.ts'
import { acquireLock } from '../../../platform/files/lock.ts'
import { setAsideIfUnreadable } from '../../../platform/files/set-aside.ts'
import { PRIVATE_FILE, UNLOCK_KEYRING } from '../../../platform/system.ts'
import { ignore } from '../../../platform/time.ts'
import { type Envelope, formatEnvelope, parseEnvelope, unseal } from './envelope.ts'
import type { Grant } from './grant.ts'
import { type EncryptionKey, findKey, keyForStore } from './keyring.ts'

/** Room for a new pair of large tokens. */
const MAX_EXPECTED_GROWTH_BYTES = 32 * 1024

/** A grant, with what it takes to write it back. */
export interface StoredGrant {
  readonly account: string
  readonly grant: Grant
  readonly key: EncryptionKey | undefined
}

export function credentialPath(target: HttpTarget): string {
  const { oauth } = target
  const readable = oauth.credentialKey.replace(/[^A-Za-z0-9_-]/g, '_').slice(0, 40)
  return join(oauth.storePath, `${readable}-${idForSignIn(target)}.json`)
}

function secretsOf({ tokens, client }: Pick<Grant, 'tokens' | 'client'>): (string | undefined)[] {
  return [tokens?.access, tokens?.refresh, tokens?.id, tokens?.dpopKey?.privateJwk.d, client.registration?.secret]
}

export class CredentialFile {
  readonly path: string
  readonly #name: string
  readonly #target: HttpTarget
  readonly #host: Host
  readonly #closed: AbortSignal
  /** Why the keyring gave no key, until the user has been told. */
  #noKeyReason: Words | undefined

  constructor(path: string, name: string, target: HttpTarget, host: Host, closed: AbortSignal) {
    this.path = path
    this.#name = name
    this.#target = target
    this.#host = host
    this.#closed = closed
  }

  sibling(extension: 'claim' | 'opened' | 'client'): string {
    return this.path.replace(/json$/, extension)
  }

  /** Which sign-in the file holds. Needs no key, and never fails. */
  async account(): Promise<string | undefined> {
    return this.#envelope().then(envelope => envelope?.account, ignore)
  }

  /** Undefined only when there is no file. One that cannot be read is a fault, never "signed out". */
  async read(): Promise<StoredGrant | undefined> {
    const envelope = await this.#envelope().catch((error: unknown) => {
      throw this.#unreadable(error, t`repair or restore the file, or update this plugin`)
    })
    if (!envelope) return undefined
    if ('grant' in envelope)
      return this.#registerSecrets({ account: envelope.account, grant: envelope.grant, key: undefined })
    try {
      const key = await findKey(envelope.sealed.keyId, this.#host, this.#closed)
      return this.#registerSecrets({ account: envelope.account, grant: unseal(envelope.sealed, key), key })
    } catch (error) {
      const fix = t`${UNLOCK_KEYRING}; for SSH and cron, set oauth.store: file and start dsh once where the keyring works`
      throw this.#unreadable(error, fix)
    }
  }

  /** The caller holds the lock. */
  async write(stored: StoredGrant): Promise<void> {
    const { account, grant, key } = this.#registerSecrets(stored)
    const label = { credentialKey: this.#target.oauth.credentialKey, url: new URL(this.#target.url).origin, account }
    await writePrivate(this.path, formatEnvelope(label, grant, key)).catch((error: unknown) => {
      throw this.#unwritable(error)
    })
    if (!key && this.#noKeyReason) {
      this.#host.warn(
        joined([
          t`the sign-in to ${this.#name} was saved unencrypted, in ${PRIVATE_FILE}, because ${this.#noKeyReason}. `,
          t`To encrypt it once the keyring works, set oauth.store: keyring`,
        ]),
      )
    }
    this.#noKeyReason = undefined
  }

  /** Moves a file that cannot be read out of the way of a new sign-in. The caller holds the lock. */
  async setAsideIfUnreadable(): Promise<void> {
    await setAsideIfUnreadable(this.path, this.#host, () => this.read())
  }

  async remove(): Promise<void> {
    await removeFile(this.path)
  }

  /** Throws unless a write would work now. */
  async assertWritable(): Promise<void> {
    await assertRoomFor(this.path, MAX_EXPECTED_GROWTH_BYTES).catch((error: unknown) => {
      throw this.#unwritable(error)
    })
  }

  /** Tells the user that renewed tokens exist only in memory. */
  warnUnsaved({ words: { message, fix } }: Fault): void {
    this.#host.warn(
      t`the renewed sign-in to ${this.#name} is not saved, and is lost if this process ends first: ${message}. Fix: ${fix}`,
    )
  }

  warnLost(): void {
    const login = shellCommand(this.#host, `login ${this.#name}`)
    this.#host.warn(
      t`the renewed sign-in to ${this.#name} could not be saved. If it is refused next time, run ${login}`,
    )
  }

  /** The key that `store` calls for, if any. */
  async keyFor(store: OAuthTarget['store']): Promise<EncryptionKey | undefined> {
    const { key, reason } = await keyForStore(store, dirname(this.path), this.#host, this.#closed)
    if (!key && store === 'auto') this.#noKeyReason = reason
    return key
  }

  async lock(signal: AbortSignal): Promise<() => void> {
    try {
      // Homes that link to one file share its lock.
      const lockFile = `${(await followLinks(this.path)).replace(/\.json$/, '')}.lock`
      return await acquireLock(this.path, { signal, lockFile })
    } catch (error) {
      signal.throwIfAborted()
      throw this.#unwritable(error)
    }
  }

  async #envelope(): Promise<Envelope | undefined> {
    const text = await readText(this.path)
    return text === undefined ? undefined : parseEnvelope(text)
  }

  #registerSecrets(stored: StoredGrant): StoredGrant {
    const { secrets } = this.#target
    const { grant } = stored
    secrets.register('tokens', ...secretsOf(grant))
    secrets.register('replaced', ...(grant.replaced ?? []).flatMap(secretsOf))
    return stored
  }

  #unreadable(error: unknown, fix: Text): Fault {
    const what = t`the sign-in saved in ${this.path} cannot be read`
    const message = t`${what}: ${codeOf(error) ?? wordsOf(error)}`
    const login = shellCommand(this.#host, `login ${this.#name}`)
    return (
      outOfResources(what, error) ??
      new Fault('store-unavailable', message, t`${fix}. Or sign in again, which keeps a copy of the file: ${login}`)
    )
  }

  #unwritable(error: unknown): Fault {
    const what = t`a sign-in cannot be saved in ${dirname(this.path)}`
    const message = t`${what} (${codeOf(error) ?? wordsOf(error)})`
    return (
      outOfResources(what, error) ??
      new Fault('store-unavailable', message, t`make that folder writable, or set oauth.storePath`)
    )
  }
}
