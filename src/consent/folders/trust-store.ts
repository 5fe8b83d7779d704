// What the user has decided about folders, and about the servers that a folder's own file lists.
import * as v from 'valibot'
import { type Fault, toFault } from '../../fault/fault.ts'
import type { Host } from '../../platform/host.ts'
import { dataPath, isInside } from '../../platform/paths.ts'
import { detach, ignore } from '../../platform/time.ts'
import { UserData } from '../../platform/files/user-data.ts'
import { checkoutOf, inMainCheckout } from '../../platform/repository.ts'
import { decisionFor, type FolderDecision } from './trust-rule.ts'

const StoredFolder = v.looseObject({
  folder: v.string(),
  trusted: v.boolean(),
  checkout: v.optional(v.looseObject({ top: v.string(), gitDir: v.string() })),
})
/** It holds only for the entry that has this `digest`. */
const EntryDecision = v.looseObject({ folder: v.string(), name: v.string(), digest: v.string(), approved: v.boolean() })
/** An entry as the user last read it, until they decide on it. */
const ShownEntry = v.looseObject({ folder: v.string(), name: v.string(), digest: v.string() })
const Decisions = v.looseObject({
  version: v.literal(1),
  folders: v.array(StoredFolder),
  entries: v.array(EntryDecision),
  shown: v.optional(v.array(ShownEntry)),
})

export type EntryDecision = v.InferOutput<typeof EntryDecision>
type ShownEntry = v.InferOutput<typeof ShownEntry>
type Decisions = v.InferOutput<typeof Decisions>

const NONE: Decisions = { version: 1, folders: [], entries: [] }

const isOtherThan =
  ({ folder, name }: ShownEntry) =>
  (other: ShownEntry): boolean =>
    other.folder !== folder || other.name !== name

const byHome = new Map<string, TrustStore>()

/** Keeps the file in memory, since a snapshot cannot wait for the disk. Each `folder` is a result of `realPath`. */
export class TrustStore {
  readonly #file: UserData<Decisions>
  readonly #listeners = new Set<() => void>()
  #decisions = NONE
  #problem: Fault | undefined
  #reading: Promise<void> | undefined
  #unwatch: () => void = ignore

  private constructor(home: string) {
    this.#file = new UserData(dataPath(home, 'trust.json'), { schema: Decisions, empty: NONE })
  }

  static of(home: string): TrustStore {
    if (!byHome.has(home)) byHome.set(home, new TrustStore(home))
    return byHome.get(home)!
  }

  get decisions(): Readonly<Decisions> {
    return this.#decisions
  }

  /** Why the file cannot be read. Nothing is trusted or approved then. */
  get problem(): Fault | undefined {
    return this.#problem
  }

  /** The decision that holds for this folder, as the disk is now. It may have been made for a folder above it. */
  decisionFor(folder: string): FolderDecision | undefined {
    const { folders } = this.#decisions
    return folders.length > 0 ? decisionFor(folders, folder, checkoutOf(folder)) : undefined
  }

  /** Undefined if the user has not decided. */
  trusts(folder: string): boolean | undefined {
    return this.decisionFor(folder)?.trusted
  }

  /** The user's last decision on an entry of this name, which may have changed since. A trusted worktree has those of its main checkout. */
  decisionOn(folder: string, name: string): EntryDecision | undefined {
    const madeIn = (place: string | undefined): EntryDecision | undefined =>
      this.#decisions.entries.find(decision => decision.folder === place && decision.name === name)
    return madeIn(folder) ?? (this.trusts(folder) ? madeIn(inMainCheckout(folder)) : undefined)
  }

  /** The approvals that a "no" for this folder takes back. */
  approvalsUnder(folder: string): EntryDecision[] {
    const refusal = [{ folder, trusted: false, checkout: checkoutOf(folder) }]
    return this.#decisions.entries.filter(
      entry =>
        entry.approved &&
        isInside(entry.folder, folder) &&
        decisionFor(refusal, entry.folder, checkoutOf(entry.folder)),
    )
  }

  /** Resolves once the file has been read. While there is a listener, later changes arrive by themselves. */
  loaded(): Promise<void> {
    return this.#reading ?? this.reload()
  }

  /** Never rejects. */
  reload(): Promise<void> {
    const read = (): Promise<void> =>
      this.#file.read().then(
        decisions => this.#take(decisions, undefined),
        (error: unknown) => this.#take(NONE, toFault(error)),
      )
    return (this.#reading = (this.#reading ?? Promise.resolve()).then(read).catch(ignore))
  }

  /** Calls `listener` after a decision in any process. Returns a function that removes it. */
  onChange(listener: () => void): () => void {
    if (this.#listeners.size === 0) {
      this.#unwatch = this.#file.watch(() => detach(this.reload()))
      detach(this.reload())
    }
    this.#listeners.add(listener)
    return () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#unwatch()
    }
  }

  /** A "no" also takes back the approvals of the project's own servers. */
  async decideFolder(folder: string, trusted: boolean, host: Host): Promise<void> {
    await this.reload()
    const checkout = checkoutOf(folder)
    const decision = { folder, trusted, checkout: checkout && { ...checkout } }
    const withdrawn = trusted ? [] : this.approvalsUnder(folder)
    await this.#update(host, ({ folders, entries }) => ({
      folders: [...folders.filter(other => other.folder !== folder), decision],
      entries: entries.map(entry => (withdrawn.every(isOtherThan(entry)) ? entry : { ...entry, approved: false })),
    }))
  }

  decideEntry(decision: EntryDecision, host: Host): Promise<void> {
    return this.#update(host, ({ entries, shown }) => ({
      entries: [...entries.filter(isOtherThan(decision)), decision],
      shown: shown?.filter(isOtherThan(decision)),
    }))
  }

  forgetEntry(folder: string, name: string, host: Host): Promise<void> {
    return this.#update(host, ({ entries }) => ({ entries: entries.filter(isOtherThan({ folder, name, digest: '' })) }))
  }

  /** The digest that the entry had when the user last read it, if they have not decided since. */
  shownDigest(folder: string, name: string): string | undefined {
    return this.#decisions.shown?.find(entry => entry.folder === folder && entry.name === name)?.digest
  }

  /** Reading is no decision, so it never replaces a damaged file. */
  async recordShown(
    { folder, name, digest }: Pick<ShownEntry, 'folder' | 'name' | 'digest'>,
    host: Host,
  ): Promise<void> {
    if (this.#problem || this.shownDigest(folder, name) === digest) return
    const entry = { folder, name, digest }
    await this.#update(host, ({ shown = [] }) => ({ shown: [...shown.filter(isOtherThan(entry)), entry] }))
  }

  async #update(host: Host, change: (decisions: Decisions) => Partial<Decisions>): Promise<void> {
    await this.#file.update(host, decisions => ({ ...decisions, ...change(decisions) }))
    await this.reload()
  }

  #take(decisions: Decisions, problem: Fault | undefined): void {
    const isSame = JSON.stringify([decisions, problem]) === JSON.stringify([this.#decisions, this.#problem])
    this.#decisions = decisions
    this.#problem = problem
    if (!isSame) for (const listener of this.#listeners) listener()
  }
}
