// One server's catalog as it stands: cached, reviewed, filtered, and published whole.
import type { Spec } from '../config/schema.ts'
import type { Target } from '../config/target.ts'
import { watch } from '../platform/files.ts'
import { detach, ignore } from '../platform/time.ts'
import { Approvals, type Review } from './approvals.ts'
import { CachedCatalog, forgetCatalogs } from './cache.ts'
import { type Catalog, NO_TOOLS, type ExposedTools } from './catalog.ts'
import type { Change } from './changes.ts'
import { toolFilter } from './filter.ts'

/** Gives the tools to the model. If it throws, the previous ones must still be in place. */
type Publish = (exposed: ExposedTools) => void

export class CatalogStore {
  readonly #filteredBy: (name: string) => string | undefined
  readonly #spec: Spec
  readonly #home: string
  readonly #publish: Publish
  readonly #approvals: Approvals
  readonly #unwatch: () => void
  #cache: CachedCatalog | undefined
  #current: { catalog?: Catalog; review: Review; exposed: ExposedTools } = { review: {}, exposed: NO_TOOLS }
  /** The catalog that is, or is about to be, the current one. */
  #wanted: Catalog | undefined
  #disk: Promise<unknown> = Promise.resolve()

  constructor(spec: Spec, home: string, publish: Publish) {
    this.#spec = spec
    this.#home = home
    this.#publish = publish
    this.#filteredBy = toolFilter(spec)
    this.#approvals = new Approvals(home, spec)
    const approvedElsewhere = (): void => {
      if (this.#wanted) detach(this.#show(this.#wanted))
    }
    this.#unwatch = spec.toolChanges === 'hold' ? watch(this.#approvals.path, approvedElsewhere) : ignore
  }

  get catalog(): Catalog | undefined {
    return this.#current.catalog
  }

  get review(): Review {
    return this.#current.review
  }

  get exposed(): ExposedTools {
    return this.#current.exposed
  }

  get cache(): CachedCatalog | undefined {
    return this.#cache
  }

  /** Says whose catalog this is. Tools that were listed for another configuration or account go at once. */
  setIdentity(target: Target, account: string | undefined): void {
    const cache = new CachedCatalog(this.#home, this.#spec, target, account)
    if (cache.path === this.#cache?.path) return
    this.#cache = cache
    this.clear()
  }

  async restore(): Promise<void> {
    const cache = this.#cache
    const catalog = await cache?.read()
    if (catalog && !this.#wanted && cache === this.#cache) await this.#show(catalog)
  }

  async accept(catalog: Catalog): Promise<void> {
    const cache = this.#cache
    await this.#show(catalog)
    detach(this.#inTurn(async () => cache?.write(catalog)))
  }

  recordShown(catalog: Catalog): Promise<void> {
    return this.#inTurn(() => this.#approvals.recordShown(catalog))
  }

  async approve(catalog: Catalog): Promise<Change | undefined> {
    const accepted = await this.#inTurn(() => this.#approvals.approve(catalog))
    if (this.#wanted) await this.#show(this.#wanted)
    return accepted
  }

  clear(): void {
    this.#wanted = undefined
    if (this.#current.catalog) this.#set({ review: {}, exposed: NO_TOOLS })
  }

  /** Deletes every cached list of this server, after any write that is under way. */
  async deleteCached(): Promise<void> {
    await this.#inTurn(() => forgetCatalogs(this.#home, this.#spec.serverName))
  }

  async close(): Promise<void> {
    this.#unwatch()
    this.#cache = undefined
    this.clear()
    await this.#disk
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#disk.then(work)
    this.#disk = result.catch(ignore)
    return result
  }

  async #show(catalog: Catalog): Promise<void> {
    this.#wanted = catalog
    const review = await this.#inTurn(() => this.#approvals.review(catalog))
    if (this.#wanted !== catalog) return
    const { held } = review
    const withheld = new Set([...(held?.added ?? []), ...(held?.changed.map(({ name }) => name) ?? [])])
    const admitted = catalog.tools.filter(({ name }) => !withheld.has(name) && !this.#filteredBy(name))
    const exposed = {
      tools: new Map(admitted.map(tool => [tool.name, tool])),
      instructions: held?.instructions ? '' : catalog.instructions,
      resources: catalog.resources,
    }
    this.#set({ catalog, review, exposed })
  }

  #set(next: { catalog?: Catalog; review: Review; exposed: ExposedTools }): void {
    const previous = this.#current
    this.#current = next
    try {
      this.#publish(next.exposed)
    } catch (error) {
      this.#current = previous
      this.#wanted = previous.catalog
      throw error
    }
  }
}
