// One server's current catalog: cached, reviewed, filtered, and published whole.
import type { Spec } from '../settings/schema.ts'
import type { Target } from '../settings/target.ts'
import type { Host } from '../platform/host.ts'
import { SerialQueue } from '../platform/serial-queue.ts'
import { detach } from '../platform/time.ts'
import { type CatalogReview, ToolBaseline } from '../consent/tool-changes/tool-baseline.ts'
import { CachedCatalog, forgetCatalogs } from '../catalog/cache.ts'
import type { Catalog } from '../catalog/catalog.ts'
import { labelOf } from '../catalog/skills/skill.ts'
import { Habits } from './habits.ts'
import { type CatalogHooks, type Listing, NOTHING_LISTED, PublishedTools } from './published-tools.ts'
import { toolFilter, type ToolLists } from '../catalog/tool-filter.ts'
import type { Change } from '../consent/tool-changes/compare.ts'

/** A server that restarts or reloads may list nothing for a moment. Removing its tools would cost the prefix cache. */
const EMPTY_LIST_GRACE_MS = 5000

export class CatalogStore {
  readonly habits = new Habits()
  #filteredBy: (name: string) => string | undefined
  readonly #spec: Spec
  readonly #home: string
  readonly #published: PublishedTools
  /** False where no model gets the tools, as in `dsh-mcp`. */
  readonly #hasModel: boolean
  readonly #baseline: ToolBaseline
  readonly #unwatch: () => void
  readonly #disk = new SerialQueue()
  #cache: CachedCatalog | undefined
  /** The catalog that is, or is about to be, the current one. */
  #wanted: Catalog | undefined
  #emptyListTimer: NodeJS.Timeout | undefined

  constructor(spec: Spec, host: Host, hooks: CatalogHooks) {
    this.#spec = spec
    this.#home = host.home
    this.#published = new PublishedTools(spec, hooks)
    this.#hasModel = hooks.publish !== undefined
    this.#filteredBy = toolFilter(spec)
    this.#baseline = new ToolBaseline(host, spec)
    this.#unwatch = this.#baseline.onApproval(() => this.#wanted && detach(this.#show(this.#wanted)))
  }

  get listing(): Listing {
    return this.#published.listing
  }

  get loading(): PublishedTools['loading'] {
    return this.#published.loading
  }

  /** Sets the settings and account that the catalog belongs to. Tools that were listed for others are removed at once. */
  async setIdentity(target: Target, account: string | undefined): Promise<void> {
    const cache = new CachedCatalog(this.#home, this.#spec, target, account)
    if (cache.path === this.#cache?.path) return
    if (cache.family !== this.#cache?.family) this.#clear()
    this.#cache = cache
    await this.habits.load(cache.path)
  }

  /** Shows the cached tools. False if there are none for exactly these settings, so the server must be asked now. */
  async restore(): Promise<boolean> {
    const cache = this.#cache
    const exact = await cache?.read()
    const catalog = exact ?? (await cache?.readRelated())
    if (catalog && !this.#wanted && cache === this.#cache) await this.#show(catalog)
    return exact !== undefined && this.listing.catalog !== undefined
  }

  async accept(listed: Catalog): Promise<void> {
    const catalog = listed.skills ? listed : { ...listed, skills: this.listing.catalog?.skills }
    if (catalog.tools.length === 0 && this.listing.exposed.tools.size > 0 && this.#hasModel) {
      this.#emptyListTimer ??= setTimeout(() => detach(this.#store(catalog)), EMPTY_LIST_GRACE_MS).unref()
    } else await this.#store(catalog)
  }

  /** Filters the same catalog again. Throws if a tool that is now included cannot be published. */
  setToolLists(lists: ToolLists): void {
    this.#filteredBy = toolFilter({ ...this.#spec, ...lists })
    const { catalog, review } = this.listing
    if (catalog) this.#publish(catalog, review)
  }

  recordShown(catalog: Catalog): Promise<void> {
    return this.#disk.run(() => this.#baseline.recordShown(catalog))
  }

  async approve(catalog: Catalog): Promise<Change | undefined> {
    const accepted = await this.#disk.run(() => this.#baseline.approve(catalog))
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
    this.#published.leaveBudget()
    await this.#disk.finished()
  }

  #clear(): void {
    this.#cancelEmptyList()
    this.#wanted = undefined
    if (this.listing.catalog) this.#published.set(NOTHING_LISTED)
  }

  #cancelEmptyList(): void {
    clearTimeout(this.#emptyListTimer)
    this.#emptyListTimer = undefined
  }

  async #store(catalog: Catalog): Promise<void> {
    this.#cancelEmptyList()
    const cache = this.#cache
    await this.#show(catalog)
    this.habits.set({ wasSlow: undefined })
    detach(this.#disk.run(async () => cache?.write(catalog)))
  }

  async #show(catalog: Catalog): Promise<void> {
    this.#wanted = catalog
    const reviewed = this.#disk.run(() => this.#baseline.review(catalog))
    // It is queued at once, so that the next review reads what this one writes.
    const saved = this.#disk.run(async () => (await reviewed).save?.())
    const publish = (review: CatalogReview | undefined): void => {
      if (!review || this.#wanted !== catalog) return
      try {
        this.#publish(catalog, review)
      } catch (error) {
        this.#wanted = this.listing.catalog
        throw error
      }
    }
    publish((await reviewed).review)
    // A command reports once, so it waits to learn whether the write has failed.
    if (this.#hasModel) detach(saved.then(publish))
    else publish(await saved)
  }

  #publish(catalog: Catalog, review: CatalogReview): void {
    const { held } = review
    const withheld = new Set([...(held?.added ?? []), ...(held?.changed.map(({ name }) => name) ?? [])])
    const admitted = catalog.tools.filter(({ name }) => !withheld.has(name) && !this.#filteredBy(name))
    const tools = new Map(admitted.map(tool => [tool.name, tool]))
    const instructions = held?.instructions ? '' : catalog.instructions
    const skills = catalog.skills?.filter(skill => !withheld.has(labelOf(skill))) ?? []
    const exposed = { tools, direct: tools, skills, instructions, resources: catalog.resources }
    this.#published.set({ catalog, review, exposed })
  }
}
