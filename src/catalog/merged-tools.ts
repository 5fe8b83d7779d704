// The tools of several copies of one server, as the one set that dsh has for all workspaces.
import type { Spec } from '../config/schema.ts'
import type { CatalogReview } from './approvals.ts'
import type { CatalogHooks } from './catalog-store.ts'
import { type Catalog, type ExposedTools, NO_TOOLS } from './catalog.ts'
import { type BudgetShare, ToolBudget, withoutOversized } from './tool-budget.ts'
import { isAlwaysLoaded } from './tool-filter.ts'

interface Listing {
  readonly catalog?: Catalog
  readonly review: CatalogReview
  readonly exposed: ExposedTools
}

const NOTHING_LISTED: Listing = { catalog: undefined, review: {}, exposed: NO_TOOLS }

export class MergedTools {
  readonly #publish: CatalogHooks['publish']
  readonly #isAlwaysLoaded: (name: string) => boolean
  readonly #share: BudgetShare
  readonly #alwaysLoadedOf = new WeakMap<ExposedTools['tools'], ExposedTools['direct']>()
  #listing = NOTHING_LISTED

  constructor(spec: Spec, { publish, budget = new ToolBudget(), scope }: CatalogHooks) {
    this.#publish = publish
    this.#isAlwaysLoaded = isAlwaysLoaded(spec)
    this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope)
  }

  /** It stays when a copy ends, since a change of tools costs the prefix cache. */
  get listing(): Listing {
    return this.#listing
  }

  get loading(): Pick<BudgetShare, 'onDemand' | 'warning'> {
    return this.#share
  }

  /** Where two copies define a tool differently, the later one counts. If this throws, nothing has changed. */
  set(copies: readonly Listing[]): void {
    const listed = copies.filter(({ catalog }) => catalog)
    const { catalog, review, exposed } = listed.at(-1) ?? NOTHING_LISTED
    const tools = new Map(listed.flatMap(copy => [...copy.exposed.tools]))
    const resources = listed.some(copy => copy.exposed.resources)
    const previous = this.#listing
    this.#claimBudget({ catalog, review, exposed: { ...exposed, tools, resources } })
    try {
      this.#publish?.(this.#listing.exposed)
    } catch (error) {
      this.#claimBudget(previous)
      throw error
    }
  }

  /** A copy does not know which of its tools are direct, since that depends on all servers. */
  asLoaded(exposed: ExposedTools): ExposedTools {
    if (!this.#share.onDemand) return { ...exposed, direct: withoutOversized(exposed.tools, this.#share) }
    return { ...exposed, direct: this.#alwaysLoaded(exposed) }
  }

  close(): void {
    this.set([])
    this.#share.leave()
  }

  /** Remembered, since every snapshot needs it. */
  #alwaysLoaded({ tools }: ExposedTools): ExposedTools['direct'] {
    if (!this.#alwaysLoadedOf.has(tools))
      this.#alwaysLoadedOf.set(tools, new Map([...tools].filter(([name]) => this.#isAlwaysLoaded(name))))
    return this.#alwaysLoadedOf.get(tools)!
  }

  #claimBudget(listing: Listing): void {
    this.#share.report([...listing.exposed.tools.values()], [...this.#alwaysLoaded(listing.exposed).values()])
    this.#listing = { ...listing, exposed: this.asLoaded(listing.exposed) }
  }

  #loadingChanged(): void {
    try {
      this.set([this.#listing])
    } catch {
      // Another plugin has one of the names. The next list reports the conflict.
    }
  }
}
