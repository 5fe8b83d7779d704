// One server's catalog as it stands: cached, reviewed, filtered, and published whole.
import type { Spec } from '../config/schema.ts'
import type { Target } from '../config/target.ts'
import { watch } from '../platform/files.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import { detach, ignore } from '../platform/time.ts'
import { Approvals, type CatalogReview } from './approvals.ts'
import { CachedCatalog, forgetCatalogs } from './cache.ts'
import { type Catalog, NO_TOOLS, type ExposedTools, type Tool } from './catalog.ts'
import { ToolBudget, type BudgetShare, withoutOversized } from './tool-budget.ts'
import { isAlwaysLoaded, toolFilter } from './tool-filter.ts'
import type { Change } from './trusted-tools.ts'

/** A server that restarts or reloads may list nothing for a moment. Removing its tools would cost the prefix cache. */
const EMPTY_LIST_GRACE_MS = 5000

export interface CatalogHooks {
  /** Gives the tools to the model. If it throws, the previous ones must still be in place. */
  readonly publish?: (exposed: ExposedTools) => void
  /** What this server shares with the others that the model sees. Without it, the server is counted alone. */
  readonly budget?: ToolBudget
  /** Set if only some agents see the server. It is the same object for all servers of those agents. */
  readonly scope?: object
}

interface Shown {
  readonly catalog?: Catalog
  readonly review: CatalogReview
  readonly exposed: ExposedTools
}

const byName = (tools: readonly Tool[]): Map<string, Tool> => new Map(tools.map(tool => [tool.name, tool]))

export class CatalogStore {
  readonly #filteredBy: (name: string) => string | undefined
  readonly #spec: Spec
  readonly #home: string
  readonly #isAlwaysLoaded: (name: string) => boolean
  readonly #publish: CatalogHooks['publish']
  readonly #share: BudgetShare
  readonly #approvals: Approvals
  readonly #unwatch: () => void
  readonly #disk = new SerialQueue()
  #cache: CachedCatalog | undefined
  #current: Shown = { review: {}, exposed: NO_TOOLS }
  /** The catalog that is, or is about to be, the current one. */
  #wanted: Catalog | undefined
  #emptyListTimer: NodeJS.Timeout | undefined

  constructor(spec: Spec, home: string, { publish, budget = new ToolBudget(), scope }: CatalogHooks) {
    this.#spec = spec
    this.#home = home
    this.#publish = publish
    this.#filteredBy = toolFilter(spec)
    this.#isAlwaysLoaded = isAlwaysLoaded(spec)
    this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope)
    this.#approvals = new Approvals(home, spec)
    const approvedElsewhere = (): void => {
      if (this.#wanted) detach(this.#show(this.#wanted))
    }
    this.#unwatch = spec.toolChanges === 'hold' ? watch(this.#approvals.path, approvedElsewhere) : ignore
  }

  get catalog(): Catalog | undefined {
    return this.#current.catalog
  }

  get review(): CatalogReview {
    return this.#current.review
  }

  get exposed(): ExposedTools {
    return this.#current.exposed
  }

  get loading(): Pick<BudgetShare, 'onDemand' | 'warning'> {
    return this.#share
  }

  get cache(): CachedCatalog | undefined {
    return this.#cache
  }

  /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
  setIdentity(target: Target, account: string | undefined): void {
    const cache = new CachedCatalog(this.#home, this.#spec, target, account)
    if (cache.path === this.#cache?.path) return
    if (cache.family !== this.#cache?.family) this.#clear()
    this.#cache = cache
  }

  /** Shows the cached tools. False if there are none for exactly these settings, so the server must be asked now. */
  async restore(): Promise<boolean> {
    const cache = this.#cache
    const exact = await cache?.read()
    const catalog = exact ?? (await cache?.readRelated())
    if (catalog && !this.#wanted && cache === this.#cache) await this.#show(catalog)
    return exact !== undefined && this.catalog !== undefined
  }

  async accept(catalog: Catalog): Promise<void> {
    if (catalog.tools.length === 0 && this.exposed.tools.size > 0 && this.#publish) {
      this.#emptyListTimer ??= setTimeout(() => detach(this.#store(catalog)), EMPTY_LIST_GRACE_MS).unref()
    } else await this.#store(catalog)
  }

  recordShown(catalog: Catalog): Promise<void> {
    return this.#disk.run(() => this.#approvals.recordShown(catalog))
  }

  async approve(catalog: Catalog): Promise<Change | undefined> {
    const accepted = await this.#disk.run(() => this.#approvals.approve(catalog))
    if (this.#wanted) await this.#show(this.#wanted)
    return accepted
  }

  /** Deletes every cached list of this server, after any write that is under way. */
  async deleteCached(): Promise<void> {
    await this.#disk.run(() => forgetCatalogs(this.#home, this.#spec.serverName))
  }

  async close(): Promise<void> {
    this.#unwatch()
    this.#cache = undefined
    this.#clear()
    this.#share.leave()
    await this.#disk.finished()
  }

  #clear(): void {
    this.#cancelEmptyList()
    this.#wanted = undefined
    if (this.#current.catalog) this.#set({ review: {}, exposed: NO_TOOLS })
  }

  #cancelEmptyList(): void {
    clearTimeout(this.#emptyListTimer)
    this.#emptyListTimer = undefined
  }

  async #store(catalog: Catalog): Promise<void> {
    this.#cancelEmptyList()
    const cache = this.#cache
    await this.#show(catalog)
    detach(this.#disk.run(async () => cache?.write(catalog)))
  }

  async #show(catalog: Catalog): Promise<void> {
    this.#wanted = catalog
    const review = await this.#disk.run(() => this.#approvals.review(catalog))
    if (this.#wanted !== catalog) return
    const { held } = review
    const withheld = new Set([...(held?.added ?? []), ...(held?.changed.map(({ name }) => name) ?? [])])
    const admitted = catalog.tools.filter(({ name }) => !withheld.has(name) && !this.#filteredBy(name))
    const exposed = {
      tools: byName(admitted),
      instructions: held?.instructions ? '' : catalog.instructions,
      resources: catalog.resources,
    }
    this.#set({ catalog, review, exposed })
  }

  #loadingChanged(): void {
    try {
      this.#set(this.#current)
    } catch {
      // Another plugin has one of the names. The tools stay on demand, and the next list reports the conflict.
    }
  }

  #set(next: Omit<Shown, 'exposed'> & { exposed: Omit<ExposedTools, 'direct'> }): void {
    const previous = this.#current
    this.#current = { ...next, exposed: { ...next.exposed, direct: this.#claimBudget(next.exposed.tools) } }
    try {
      this.#publish?.(this.#current.exposed)
    } catch (error) {
      this.#current = previous
      this.#wanted = previous.catalog
      this.#claimBudget(previous.exposed.tools)
      throw error
    }
  }

  /** Returns those of the tools that are to be direct. */
  #claimBudget(tools: ExposedTools['tools']): ExposedTools['direct'] {
    const all = [...tools.values()]
    const alwaysLoaded = all.filter(({ name }) => this.#isAlwaysLoaded(name))
    this.#share.report(all, alwaysLoaded)
    return this.#share.onDemand ? byName(alwaysLoaded) : withoutOversized(tools, this.#share)
  }
}
