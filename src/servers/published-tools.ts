// The tools that one server gives to the model: which of them are direct, and handing them to the front end.
import type { Spec } from '../settings/schema.ts'
import type { CatalogReview } from '../consent/tool-changes/tool-baseline.ts'
import { type Catalog, type ExposedTools, NO_TOOLS } from '../catalog/catalog.ts'
import { type BudgetShare, ToolBudget } from '../catalog/tool-budget.ts'
import { isAlwaysLoaded } from '../catalog/tool-filter.ts'

export interface CatalogHooks {
  /** Gives the tools to the model. If it throws, the previous ones must still be in place. */
  readonly publish?: (exposed: ExposedTools) => void
  /** What this server shares with the others that the model sees. Without it, the server is counted alone. */
  readonly budget?: ToolBudget
  /** Set if only some agents see the server. It is the same object for all servers of those agents. */
  readonly scope?: object
}

/** What a server has listed, and the part of it that the model may use. */
export interface Listing {
  readonly catalog?: Catalog
  readonly review: CatalogReview
  readonly exposed: ExposedTools
}

export const NOTHING_LISTED: Listing = { catalog: undefined, review: {}, exposed: NO_TOOLS }

/** One listing for several copies of a server. Where two define a tool differently, the later one counts. */
export function mergeListings(copies: readonly Listing[]): Listing {
  const listed = copies.filter(({ catalog }) => catalog)
  const { catalog, review, exposed } = listed.at(-1) ?? NOTHING_LISTED
  const tools = new Map(listed.flatMap(copy => [...copy.exposed.tools]))
  const resources = listed.some(copy => copy.exposed.resources)
  return { catalog, review, exposed: { ...exposed, tools, resources } }
}

export class PublishedTools {
  readonly #publish: CatalogHooks['publish']
  readonly #isAlwaysLoaded: (name: string) => boolean
  readonly #share: BudgetShare
  readonly #withDirectOf = new WeakMap<
    ExposedTools,
    Pick<BudgetShare, 'onDemand' | 'oversized'> & { result: ExposedTools }
  >()
  #listing = NOTHING_LISTED

  constructor(spec: Spec, { publish, budget = new ToolBudget(), scope }: CatalogHooks) {
    this.#publish = publish
    this.#isAlwaysLoaded = isAlwaysLoaded(spec)
    this.#share = budget.join(spec.toolLoading, () => this.#loadingChanged(), scope)
  }

  get listing(): Listing {
    return this.#listing
  }

  get loading(): Pick<BudgetShare, 'onDemand' | 'warning'> {
    return this.#share
  }

  /** Decides which tools of `next` are direct, and publishes them. If this throws, nothing has changed. */
  set(next: Listing): void {
    const previous = this.#listing
    this.#reportToBudget(next)
    this.#listing = { ...next, exposed: this.withDirect(next.exposed) }
    try {
      this.#publish?.(this.#listing.exposed)
    } catch (error) {
      this.#listing = previous
      this.#reportToBudget(previous)
      throw error
    }
  }

  /** These tools, with `direct` as the budget of all servers now has it. The same object while nothing changes, since others cache by it. */
  withDirect(exposed: ExposedTools): ExposedTools {
    const { onDemand, oversized } = this.#share
    const known = this.#withDirectOf.get(exposed)
    if (known?.onDemand === onDemand && known.oversized === oversized) return known.result
    const others = (): ExposedTools['direct'] => new Map([...exposed.tools].filter(([name]) => !oversized.has(name)))
    const result = {
      ...exposed,
      direct: onDemand ? this.#alwaysLoaded(exposed) : oversized.size > 0 ? others() : exposed.tools,
    }
    this.#withDirectOf.set(exposed, { onDemand, oversized, result })
    return result
  }

  leaveBudget(): void {
    this.#share.leave()
  }

  #alwaysLoaded({ tools }: ExposedTools): ExposedTools['direct'] {
    return new Map([...tools].filter(([name]) => this.#isAlwaysLoaded(name)))
  }

  #reportToBudget({ exposed }: Listing): void {
    this.#share.report([...exposed.tools.values()], [...this.#alwaysLoaded(exposed).values()])
  }

  #loadingChanged(): void {
    try {
      this.set(this.#listing)
    } catch {
      // Another plugin has one of the names. The tools stay on demand, and the next list reports the conflict.
    }
  }
}
