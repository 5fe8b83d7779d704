// One edit of the inventory: read the files, change drafts of them, resolve again, and save it all or nothing.
import { PROJECT_FILE, projectFilePath, projectFolderOf } from '../../consent/folders/folder.ts'
import { TrustStore } from '../../consent/folders/trust-store.ts'
import { decideOnEntry, type ProjectEntry } from '../../consent/project-approval.ts'
import { t, type Words } from '../../language/text.ts'
import { throwUnwritable } from '../../platform/files/files.ts'
import { withLock } from '../../platform/files/lock.ts'
import type { Host } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import { type Files, listIn, readFiles } from '../on-disk.ts'
import type { PatchFile } from '../profile/patch-file.ts'
import { configLocation, otherProfiles, type Profile, withRows } from '../profile/profile.ts'
import type { Listed } from '../resolve.ts'
import { projectEntriesIn, readProjectText } from '../sources/project-file.ts'
import { entriesInServersText, readServersText, SERVERS_FILE, serversFilePath } from '../sources/servers-file.ts'
import type { Draft } from './draft.ts'
import { JsonDraft } from './json-draft.ts'
import { RowDraft, rowOf } from './row-draft.ts'
import { SecretChanges } from './secret-changes.ts'
import { inSharedForm, ownKeyNotes } from './shared-form.ts'

export interface EditContext {
  readonly host: Host
  readonly signal: AbortSignal
  /** The conversation's folder. Where there is no conversation, `host.cwd` stands in for it. */
  readonly workspace?: string
}

/** Where a new server can be written. */
export type Destination = 'serversFile' | 'row' | 'project'

export interface Saved {
  readonly files: readonly string[]
  readonly backups: readonly string[]
  /** For the user. */
  readonly notes: readonly Words[]
}

/** A row fills in `${secret:NAME}` here only if it is told to. */
const NOT_EXPANDED_IN_ROWS = ['command', 'proxy', 'headersHelper']

export class Edit {
  readonly #files: Files
  readonly #host: Host
  /** Of the profiles that this edit does not see. Their rows may name a secret too. */
  readonly #unseen: readonly Profile[]
  /** By path. */
  readonly #drafts = new Map<string, Draft>()
  /** The project's entries that are approved as they will be, since the user wrote or had approved all of them. */
  readonly #toApprove = new Set<string>()
  readonly #notes: Words[] = []
  secrets!: SecretChanges

  private constructor(files: Files, host: Host, unseen: readonly Profile[]) {
    this.#files = files
    this.#host = host
    this.#unseen = unseen
  }

  /** If `work` throws, nothing changes. All processes share one lock for this. A dry run takes none, and saves nothing. */
  static async run<T>(context: EditContext, dryRun: boolean, work: (edit: Edit) => Promise<T>): Promise<[T, Saved]> {
    const { host, signal, workspace } = context
    const perform = async (): Promise<[T, Saved]> => {
      const unseen = host.spansProfiles ? [] : await otherProfiles(host.home, host.profile)
      const edit = new Edit(await readFiles(host, workspace), host, unseen)
      edit.secrets = await SecretChanges.begin(host, edit.#namedSecrets())
      const result = await work(edit)
      for (const draft of edit.#drafts.values()) draft.render()
      signal.throwIfAborted()
      return [
        result,
        dryRun ? { files: [...edit.#drafts.keys()], backups: [], notes: edit.#notes } : await edit.#save(),
      ]
    }
    if (dryRun) return perform()
    const path = serversFilePath(host.home)
    try {
      const onWait = (): void => host.warn(t`waiting for another command, which is changing the servers`)
      return await withLock(path, { signal, onWait }, perform)
    } catch (error) {
      throwUnwritable(path, error)
    }
  }

  /** The profile that this edit is for. */
  get profile(): Profile {
    return this.#files.profiles[0]!
  }

  /** The inventory as it will be. */
  async list(): Promise<Listed[]> {
    const files = this.#files
    const [serversFile, project] = [serversFilePath(this.#host.home), this.#projectPath].map(path =>
      this.#drafts.get(path)?.render(),
    )
    return listIn(
      {
        ...files,
        profiles: files.profiles.map(withRows),
        serversFile:
          serversFile === undefined ? files.serversFile : await entriesInServersText(serversFile, this.#host.home),
        project:
          project === undefined ? files.project : await projectEntriesIn(project, projectFolderOf(files.workspace)),
      },
      this.#host,
    )
  }

  /** The draft of the file in which this server is written, or to which such servers are added. */
  async draftOf(place: Listed | Destination): Promise<Draft> {
    const kind = typeof place === 'string' ? place : place.origin.kind
    if (kind === 'serversFile' || kind === 'project') return this.#jsonDraft(kind)
    if (typeof place === 'string') return this.rowDraft()
    const { profile, row } = rowOf(place)
    return this.rowDraft(profile, configLocation(row).file)
  }

  rowDraft(profile = this.profile, file: PatchFile = profile.file): RowDraft {
    if (!this.#drafts.has(file.path)) this.#drafts.set(file.path, new RowDraft(profile, file, this.#host))
    return this.#drafts.get(file.path) as RowDraft
  }

  /** Resolves to the settings as they are written. */
  async add(destination: Destination, name: string, given: JsonObject): Promise<JsonObject> {
    const draft = await this.draftOf(destination)
    const settings = this.#toWrite(destination, name, given)
    draft.add(name, settings)
    if (destination === 'project') this.#toApprove.add(name)
    return settings
  }

  /** Only the secrets among `changedKeys` are taken out, and one that gets a new value keeps its name. */
  async put(listed: Listed, given: JsonObject, changedKeys: readonly string[]): Promise<void> {
    const draft = await this.draftOf(listed)
    const before = await draft.read(listed)
    await draft.put(listed, given)
    const named = this.#namedSecrets()
    const released = new Set(secretsNamedIn(before).filter(name => !named.has(name)))
    const kind = listed.origin.kind === 'serversFile' || listed.origin.kind === 'project' ? listed.origin.kind : 'row'
    await draft.put(listed, this.#toWrite(kind, listed.name, given, { before, keys: changedKeys, released }))
    const { folder, name, digest } = listed.entry as ProjectEntry
    const decision = kind === 'project' && TrustStore.of(this.#host.home).decisionOn(folder, name)
    if (decision && decision.approved && decision.digest === digest) this.#toApprove.add(name)
  }

  get #projectPath(): string {
    return projectFilePath(projectFolderOf(this.#files.workspace))
  }

  #toWrite(
    kind: Destination,
    name: string,
    given: JsonObject,
    change?: Parameters<SecretChanges['takeFrom']>[2],
  ): JsonObject {
    if (kind === 'project') {
      const shared = inSharedForm(given, change?.keys)
      this.#notes.push(...ownKeyNotes(shared))
      return shared
    }
    const { settings, keys } = this.secrets.takeFrom(name, given, change)
    return kind === 'row' && keys.some(key => NOT_EXPANDED_IN_ROWS.includes(key))
      ? { ...settings, expandTemplates: true }
      : settings
  }

  /** Throws if the file cannot be used: nothing in it may be lost. */
  async #jsonDraft(kind: 'serversFile' | 'project'): Promise<Draft> {
    const path = kind === 'project' ? this.#projectPath : serversFilePath(this.#host.home)
    if (this.#drafts.has(path)) return this.#drafts.get(path)!
    const folder = projectFolderOf(this.#files.workspace)
    const text = await (kind === 'project' ? readProjectText(folder) : readServersText(path))
    await (kind === 'project'
      ? projectEntriesIn(text ?? '', folder)
      : entriesInServersText(text ?? '', this.#host.home))
    // A backup of a project's file would end up in the repository.
    const draft =
      kind === 'project'
        ? new JsonDraft(path, t`this folder's ${PROJECT_FILE}`, text, { keepsBackup: false })
        : new JsonDraft(path, SERVERS_FILE, text, { mode: 0o600 })
    this.#drafts.set(path, draft)
    return draft
  }

  #namedSecrets(): Set<string> {
    const draft = this.#drafts.get(serversFilePath(this.#host.home)) as JsonDraft | undefined
    const rows = [...this.#files.profiles.map(withRows), ...this.#unseen].flatMap(profile => profile.rows)
    const inFile = draft?.root ?? this.#files.serversFile.map(({ settings }) => settings)
    return new Set(secretsNamedIn([inFile, rows.map(({ fields }) => fields)]))
  }

  async #save(): Promise<Saved> {
    const list = await this.list()
    const toApprove = list.filter(({ origin, name }) => origin.kind === 'project' && this.#toApprove.has(name))
    const backups: (string | undefined)[] = []
    // While servers.json cannot be read, no secret is known to be unused.
    const isComplete = !list.some(({ origin, standing }) => origin.kind === 'serversFile' && standing === 'unreadable')
    const notes = await this.secrets.save(list, isComplete ? this.#namedSecrets() : undefined, async () => {
      // Approved first, so that a running dsh does not ask about the entries in between.
      for (const { entry } of toApprove) await decideOnEntry(this.#host, entry as ProjectEntry, true)
      for (const draft of this.#drafts.values()) backups.push(await draft.save())
    })
    const approved =
      toApprove.length > 0
        ? [
            toApprove.length === 1
              ? t`It is approved for you in this folder. Everyone else who gets the file is asked.`
              : t`They are approved for you in this folder. Everyone else who gets the file is asked.`,
          ]
        : []
    return {
      files: [...this.#drafts.keys()],
      backups: backups.filter(path => path !== undefined),
      notes: [...this.#notes, ...approved, ...notes],
    }
  }
}
