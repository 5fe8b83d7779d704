// The secrets that settings name as `${secret:NAME}`. They are sealed as a sign-in is, under the same key.
import * as v from 'valibot'
import { t, type Text } from '../../../language/text.ts'
import type { OAuthSettings } from '../../../settings/schema.ts'
import { Fault, wordsOf } from '../../../fault/fault.ts'
import { shellCommand } from '../../../platform/fix-commands.ts'
import type { Host } from '../../../platform/host.ts'
import { mapValues } from '../../../platform/json/json.ts'
import { credentialsFolder, secretsPath } from '../../../platform/paths.ts'
import { PRIVATE_FILE, UNLOCK_KEYRING } from '../../../platform/system.ts'
import { ignore, NEVER_ABORTED } from '../../../platform/time.ts'
import { UserData } from '../../../platform/files/user-data.ts'
import { decrypt, encrypt, Sealed } from './envelope.ts'
import { findKey, keyForStore } from './keyring.ts'

const Secret = v.union([v.looseObject({ value: v.string() }), v.looseObject({ sealed: Sealed })])
const Content = v.looseObject({ version: v.number(), secrets: v.record(v.string(), Secret) })
type Content = v.InferOutput<typeof Content>

const REPAIR = t`repair or restore it: nothing is written to it until then. To give up its secrets, move it away, and store each again`

export class SecretStore {
  readonly #host: Host
  readonly #folder: string
  readonly #file: UserData<Content>

  constructor(host: Host) {
    this.#host = host
    this.#folder = credentialsFolder(host.home)
    const format = { schema: Content, empty: { version: 1, secrets: {} }, repair: REPAIR }
    this.#file = new UserData(secretsPath(host.home), format)
  }

  async names(): Promise<string[]> {
    return Object.keys((await this.#file.read()).secrets)
  }

  /** Rejects with a fault if there is no such secret, or it cannot be opened. */
  async read(name: string): Promise<string> {
    const { secrets } = await this.#file.read()
    const storeIt = t`run ${shellCommand(this.#host, `secret set ${name}`)}`
    if (!Object.hasOwn(secrets, name))
      throw new Fault('missing-secret', t`the secret ${name} is not in ${this.#file.path}`, storeIt)
    const { value, sealed } = secrets[name]!
    if (typeof value === 'string') return value
    try {
      const key = await findKey((sealed as Sealed).keyId, this.#host, NEVER_ABORTED)
      return decrypt(sealed as Sealed, key)
    } catch (error) {
      const forCron = t`for SSH and cron, run ${shellCommand(this.#host, 'set NAME oauth.store=file')} where the keyring works`
      const message = t`the secret ${name} in ${this.#file.path} cannot be read: ${wordsOf(error)}`
      throw new Fault('store-unavailable', message, t`${UNLOCK_KEYRING}, or ${storeIt}; ${forCron}`)
    }
  }

  /** Resolves to a sentence that says how the values are kept. */
  async save(values: Readonly<Record<string, string>>, store: OAuthSettings['store']): Promise<Text> {
    const { key, reason } = await keyForStore(store, this.#folder, this.#host, NEVER_ABORTED)
    const added = mapValues(values, value => (key ? { sealed: encrypt(value, key) } : { value }))
    await this.#file.update(this.#host, content => ({ ...content, secrets: { ...content.secrets, ...added } }))
    return key ? t`encrypted under a key in the OS keyring` : t`unencrypted, in ${PRIVATE_FILE}, because ${reason}`
  }

  /** Resolves to a function that gives these names the values that they have now, or none. */
  async remember(names: readonly string[]): Promise<() => Promise<void>> {
    const before = names.length === 0 ? undefined : await this.#file.read().catch(ignore)
    return () => this.#replace(names, before?.secrets ?? {})
  }

  delete(names: readonly string[]): Promise<void> {
    return this.#replace(names, {})
  }

  async #replace(names: readonly string[], source: Content['secrets']): Promise<void> {
    if (names.length === 0) return
    const replaced = new Set(names)
    await this.#file.update(this.#host, content => {
      const kept = Object.entries(content.secrets).filter(([name]) => !replaced.has(name))
      const restored = Object.entries(source).filter(([name]) => replaced.has(name))
      return { ...content, secrets: Object.fromEntries([...kept, ...restored]) }
    })
  }
}
