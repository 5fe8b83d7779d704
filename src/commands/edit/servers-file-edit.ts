// Edits servers.json, and the secrets that it names. An edit keeps comments, and is whole or fails.
import { isDeepStrictEqual } from 'node:util'
import { SecretStore } from '../../connection/auth/store/secret-store.ts'
import type { Entry } from '../../inventory/sources/read-row.ts'
import type { OAuthSettings } from '../../settings/schema.ts'
import { type Change, extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { isSecretName, secretsNamedIn, storedName } from '../../settings/secrets/secret-references.ts'
import { entriesOfServers, readServersText, serversFilePath } from '../../inventory/sources/servers-file.ts'
import { parseServersText, SERVERS_KEY } from '../../inventory/sources/servers-text.ts'
import { Fault } from '../../fault/fault.ts'
import { throwUnwritable, writePrivate } from '../../platform/files/files.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, type Json, type JsonObject, valueAt } from '../../platform/json/json.ts'
import { setJsonValue } from '../../platform/json/jsonc-edit.ts'
import { withLock } from '../../platform/files/lock.ts'
import { ignore } from '../../platform/time.ts'
import { allProfiles } from '../../inventory/profile/profile.ts'

export interface EditOptions {
  /** Check and report, but write nothing. */
  readonly dryRun?: boolean
}

/** servers.json as it will be once it is saved. Each `key` is a server's key in the file, which need not be its name. */
export class ServersDraft {
  readonly path: string
  readonly #host: Host
  readonly #store: SecretStore
  readonly #original: { readonly text: string; readonly servers: JsonObject }
  #text: string
  /** The secrets to save, by the key of their server. */
  readonly #newSecrets = new Map<string, Record<string, string>>()

  private constructor(host: Host, path: string, text: string) {
    this.path = path
    this.#host = host
    this.#store = new SecretStore(host)
    this.#original = { text, servers: parseServersText(path, text).servers }
    this.#text = text
  }

  static async read(host: Host): Promise<ServersDraft> {
    const path = serversFilePath(host.home)
    return new ServersDraft(host, path, (await readServersText(path)) ?? '')
  }

  get servers(): JsonObject {
    return parseServersText(this.path, this.#text).servers
  }

  /** A host that also knows the secrets which are not saved yet. */
  get host(): Host {
    const unsaved = this.#unsaved()
    const lookUp: Host['lookUp'] = async (name, trusted) =>
      (isSecretName(name) && unsaved[storedName(name)]) || this.#host.lookUp(name, trusted)
    return { ...this.#host, lookUp }
  }

  /** The entries by their keys. */
  async entries(): Promise<Map<string, Entry>> {
    const { servers } = this
    const entries = await entriesOfServers(servers, this.#host.home)
    return new Map(Object.keys(servers).map((key, at) => [key, entries[at]!]))
  }

  async find(name: string): Promise<{ key: string; entry: Entry } | undefined> {
    for (const [key, entry] of await this.entries()) if (entry.name === name) return { key, entry }
    return undefined
  }

  /**
   * Gives a server these settings, or removes it. Literal secrets go to the store, and only what differs is rewritten.
   * With `changedKeys`, that holds for those keys alone, and a secret that gets a new value keeps its name.
   */
  async put(key: string, given: JsonObject | undefined, changedKeys?: readonly string[]): Promise<void> {
    const named = secretsNamedIn([this.#original.servers, this.servers, given])
    const taken = [...(await this.#store.names().catch(() => [])), ...named]
    const change = given && changedKeys && (await this.#changeOf(key, given, changedKeys))
    const { settings, secrets } = given ? extractSecrets(key, given, taken, change) : {}
    if (settings?.expandTemplates === false && Object.keys(secrets!).length > 0) {
      const message = `${key} has a secret, which cannot be kept out of the file while expandTemplates is false`
      throw new Fault(
        'invalid-config',
        message,
        'remove expandTemplates, or name the secret with tokenEnv or headerEnv',
      )
    }
    this.#newSecrets.set(key, { ...this.#newSecrets.get(key), ...secrets })
    this.#rewrite([SERVERS_KEY, key], valueAt(this.servers, [key]), settings)
  }

  /** Saves the secrets of a server again, as its `oauth.store` now says. */
  async resealSecrets(key: string): Promise<void> {
    const secrets = { ...this.#newSecrets.get(key) }
    for (const name of secretsNamedIn(this.servers[key])) secrets[name] ??= await this.#store.read(name)
    this.#newSecrets.set(key, secrets)
  }

  /** Secrets are saved before the file that names them, and deleted after it. Resolves to notes for the user. */
  async save(): Promise<string[]> {
    if (this.#original.text.includes('\uFFFD'))
      throw new Fault('invalid-config', `${this.path} is not UTF-8`, 'save it as UTF-8; it was not changed')
    const notes: string[] = []
    const undo = await this.#store.remember(Object.keys(this.#unsaved()))
    try {
      for (const [key, entry] of await this.entries()) {
        const secrets = this.#newSecrets.get(key) ?? {}
        if (Object.keys(secrets).length === 0) continue
        const how = await this.#store.save(secrets, storeOf(entry))
        notes.push(`Stored ${Object.keys(secrets).join(', ')} outside the file: ${how}`)
      }
      if (this.#text !== this.#original.text) await writePrivate(this.path, this.#text)
    } catch (error) {
      await undo().catch(ignore)
      throw error
    }
    return [...notes, ...(await this.#deleteUnused(secretsNamedIn(this.#original.servers)))]
  }

  async #changeOf(key: string, given: JsonObject, keys: readonly string[]): Promise<Change> {
    const { servers } = this
    const before = isObject(servers[key]) ? servers[key] : {}
    return {
      before,
      keys,
      released: new Set(await this.#unusedBy({ ...servers, [key]: given }, secretsNamedIn(before))),
    }
  }

  /** The secrets among `names` that neither these servers nor the rows of any profile name. */
  async #unusedBy(servers: JsonObject, names: readonly string[]): Promise<string[]> {
    if (names.length === 0) return []
    const rows = (await allProfiles(this.#host.home)).flatMap(profile => profile.rows)
    const inUse = new Set(secretsNamedIn([servers, rows.map(({ fields }) => fields)]))
    return names.filter(name => !inUse.has(name))
  }

  async #deleteUnused(candidates: readonly string[]): Promise<string[]> {
    const unused = await this.#unusedBy(this.servers, candidates)
    return this.#store.delete(unused).then(
      () => unused.map(name => `Deleted the secret ${name}`),
      (fault: Fault) => [`note: ${unused.join(', ')} could not be deleted: ${fault.message}`],
    )
  }

  #unsaved(): Record<string, string> {
    return Object.assign({}, ...this.#newSecrets.values())
  }

  #rewrite(path: readonly string[], before: Json | undefined, after: Json | undefined): void {
    if (isDeepStrictEqual(before, after)) return
    if (!isObject(before) || !isObject(after)) this.#text = setJsonValue(this.#text, path, after)
    else {
      for (const key of Object.keys({ ...before, ...after }))
        this.#rewrite([...path, key], valueAt(before, [key]), valueAt(after, [key]))
    }
  }
}

function storeOf({ spec }: Entry): OAuthSettings['store'] {
  return spec instanceof Fault ? 'auto' : spec.oauth.store
}

/**
 * Runs `edit` on the file as it is now, and saves the result, under a lock that all processes share. If `edit` throws,
 * nothing changes. Resolves to the lines that `edit` gave, and those about secrets and the file.
 */
export async function editServersFile(
  { host, signal }: { readonly host: Host; readonly signal: AbortSignal },
  { dryRun }: EditOptions,
  edit: (draft: ServersDraft) => Promise<string[]>,
): Promise<string[]> {
  const path = serversFilePath(host.home)
  if (dryRun) return edit(await ServersDraft.read(host))
  try {
    return await withLock(path, { signal }, async () => {
      const draft = await ServersDraft.read(host)
      return [...(await edit(draft)), ...(await draft.save())]
    })
  } catch (error) {
    throwUnwritable(path, error)
  }
}
