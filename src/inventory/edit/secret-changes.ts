// What one edit does to the stored secrets. They are saved before the file that names them, and deleted after it.
import { SecretStore } from '../../connection/auth/store/secret-store.ts'
import { Allowances } from '../../consent/calls/allowances.ts'
import { Fault } from '../../fault/fault.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import { readText, removeFile, writePrivate } from '../../platform/files/files.ts'
import type { Host } from '../../platform/host.ts'
import { type JsonObject, parseJson, stringsIn } from '../../platform/json/json.ts'
import { dataPath } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'
import type { OAuthSettings } from '../../settings/schema.ts'
import { addressIn } from '../../settings/secrets/address.ts'
import { type Change, extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { isSecretName, secretsNamedIn, storedName } from '../../settings/secrets/secret-references.ts'
import type { Listed } from '../resolve.ts'

/** The servers that name each secret. A project's file may name none. */
export function usersOf(list: readonly Listed[]): Map<string, Listed[]> {
  const users = new Map<string, Listed[]>()
  for (const listed of list.filter(({ origin }) => origin.kind !== 'project'))
    for (const name of secretsNamedIn(listed.settings)) users.set(name, [...(users.get(name) ?? []), listed])
  return users
}

export class SecretChanges {
  /** It also knows the secrets that are not saved yet. */
  readonly host: Host
  readonly #store: SecretStore
  readonly #unsaved = new Map<string, string>()
  readonly #removed = new Set<string>()
  readonly #taken: Set<string>
  readonly #storedBefore: ReadonlySet<string>
  readonly #namedBefore: ReadonlySet<string>
  /** Names the secrets that an edit is about to save or delete, so that the next one can finish if it is killed. */
  readonly #journal: string

  private constructor(host: Host, named: ReadonlySet<string>, stored: readonly string[]) {
    const lookUp: Host['lookUp'] = async (name, trusted) =>
      (isSecretName(name) && this.#unsaved.get(storedName(name))) || host.lookUp(name, trusted)
    this.host = { ...host, lookUp }
    this.#store = new SecretStore(host)
    this.#namedBefore = named
    this.#storedBefore = new Set(stored)
    this.#taken = new Set([...named, ...stored])
    this.#journal = dataPath(host.home, 'unfinished-edit.json')
  }

  /** `named` are the secrets that any settings name now. */
  static async begin(host: Host, named: ReadonlySet<string>): Promise<SecretChanges> {
    return new SecretChanges(host, named, await new SecretStore(host).names().catch(() => []))
  }

  /** No new secret gets a name that these settings use, or one server would be sent the secret of another. */
  reserveNamesIn(settings: unknown): void {
    for (const name of secretsNamedIn(settings)) this.#taken.add(name)
  }

  /** The settings, with a name in the place of each literal secret. */
  takeFrom(server: string, given: JsonObject, change?: Change): { settings: JsonObject; keys: readonly string[] } {
    this.reserveNamesIn(given)
    const { settings, secrets, keys } = extractSecrets(server, given, this.#taken, change)
    if (settings.expandTemplates === false && keys.length > 0) {
      const message = t`${server} has a secret, which cannot be kept out of the file while expandTemplates is false`
      throw new Fault(
        'invalid-config',
        message,
        t`remove expandTemplates, or name the secret with tokenEnv or headerEnv`,
      )
    }
    for (const [name, value] of Object.entries(secrets)) this.set(name, value)
    return { settings, keys }
  }

  set(name: string, value: string): void {
    this.#unsaved.set(name, value)
    this.#taken.add(name)
  }

  remove(name: string): void {
    this.#removed.add(name)
  }

  /** Has the secrets of these settings saved again, as when their `oauth.store` has changed. */
  async reseal(settings: JsonObject): Promise<void> {
    for (const name of secretsNamedIn(settings))
      if (this.#storedBefore.has(name) && !this.#unsaved.has(name)) this.set(name, await this.#store.read(name))
  }

  /** If `saveFiles` fails, the secrets are as they were. `list` and `named` are as after the edit, if that is known. Resolves to lines for the user. */
  async save(
    list: readonly Listed[],
    named: ReadonlySet<string> | undefined,
    saveFiles: () => Promise<void>,
  ): Promise<Words[]> {
    const leftOver = stringsIn(parseJson((await readText(this.#journal).catch(ignore)) ?? ''))
    const unused = [...new Set([...this.#namedBefore, ...leftOver])].filter(
      name => named?.has(name) === false && !this.#unsaved.has(name) && this.#storedBefore.has(name),
    )
    const names = [...this.#unsaved.keys()]
    // One that the user stores ahead of the settings that will name it is no leftover.
    const atRisk = [...names.filter(name => !this.#storedBefore.has(name) && named?.has(name) !== false), ...unused]
    if (atRisk.length > 0) await writePrivate(this.#journal, JSON.stringify(atRisk))
    const undo = await this.#store.remember(names)
    const lines: Text[] = []
    try {
      lines.push(...(await this.#saveUnsaved(list)))
      await saveFiles()
      await this.#store.delete([...this.#removed])
    } catch (error) {
      await undo()
        .then(() => (leftOver.length === 0 ? removeFile(this.#journal) : undefined))
        .catch(ignore)
      throw error
    }
    try {
      await this.#store.delete(unused)
      await removeFile(this.#journal)
      return [
        ...lines,
        ...unused.filter(name => this.#namedBefore.has(name)).map(name => t`Deleted the secret ${name}`),
      ]
    } catch (error) {
      return [...lines, t`note: ${unused.join(', ')} could not be deleted: ${(error as Error).message}`]
    }
  }

  async #saveUnsaved(list: readonly Listed[]): Promise<Text[]> {
    const users = usersOf(list)
    await this.#endOpenPermissions(users)
    const storeOf = ([name]: [string, string]): OAuthSettings['store'] => {
      const wanted = users.get(name)?.map(({ spec }) => spec?.oauth.store) ?? []
      return (['keyring', 'file'] as const).find(store => wanted.includes(store)) ?? 'auto'
    }
    const lines: Text[] = []
    for (const [store, secrets] of Map.groupBy(this.#unsaved, storeOf)) {
      const how = await this.#store.save(Object.fromEntries(secrets), store)
      lines.push(t`Stored ${secrets.map(([name]) => name).join(', ')} outside the file: ${how}`)
    }
    return lines
  }

  /** A permission that release 0.2.0 stored does not say which address it is for, until its first use. */
  async #endOpenPermissions(users: ReadonlyMap<string, readonly Listed[]>): Promise<void> {
    for (const [name, value] of this.#unsaved) {
      if (!this.#namedBefore.has(name)) continue
      if (addressIn((await this.#store.read(name).catch(ignore)) ?? '') === addressIn(value)) continue
      const servers = new Set(users.get(name)?.map(listed => listed.name))
      await new Allowances(this.host).remove(({ server, addresses }) => servers.has(server) && addresses === undefined)
    }
  }
}
