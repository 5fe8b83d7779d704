// `toolLoading: auto`: whether the tools of all servers still fit in the prompt together.
import { t, type Text, type Words } from '../language/text.ts'
import type { Spec } from '../settings/schema.ts'
import type { Tool } from './catalog.ts'

const MAX_DIRECT_TOOLS = 100
const MAX_DIRECT_BYTES = 100_000
/** Some model APIs refuse a request with more tools than this. */
const MAX_TOOLS_OF_APIS = 128

const definitionSizes = new WeakMap<Tool, number>()

/** What the tool adds to each request while it is direct. */
export function definitionBytes(tool: Tool): number {
  const { publicName: name, description, inputSchema: parameters } = tool
  if (!definitionSizes.has(tool))
    definitionSizes.set(tool, Buffer.byteLength(JSON.stringify({ name, description, parameters })))
  return definitionSizes.get(tool)!
}

/** One server's place in the budget. */
export interface BudgetShare {
  readonly onDemand: boolean
  /** Those of its tools that are on demand even while the server is not. */
  readonly oversized: ReadonlySet<string>
  /** Set for one server only, the one with the most direct tools, since it is the one to change. */
  readonly warning: Text | undefined
  /** `alwaysLoaded` is the part of `tools` that stays direct when the server is on demand. */
  report(tools: readonly Tool[], alwaysLoaded: readonly Tool[]): void
  leave(): void
}

export interface BudgetHost {
  /** Whether a running conversation has seen the tools. Once on demand, they then stay so. */
  isInUse(): boolean
  /** Why the model could not call a tool that is on demand, if it could not. */
  obstacle(): Words | undefined
}

interface BudgetMember {
  readonly scope: object | undefined
  readonly toolLoading: Spec['toolLoading']
  readonly onChange: () => void
  tools: readonly Tool[]
  alwaysLoaded: readonly Tool[]
  oversized: ReadonlySet<string>
  onDemand: boolean
  warning?: Text
}

const directTools = ({ onDemand, tools, alwaysLoaded }: BudgetMember): readonly Tool[] =>
  onDemand ? alwaysLoaded : tools
const sum = <T>(items: readonly T[], size: (item: T) => number): number =>
  items.reduce((total, item) => total + size(item), 0)

/** Tools that the user has put on demand cost next to nothing, so they do not count. */
function exceedsLimits(members: readonly BudgetMember[]): boolean {
  const lists = members.map(member => (member.toolLoading === 'on-demand' ? member.alwaysLoaded : member.tools))
  return sum(lists, list => list.length) > MAX_DIRECT_TOOLS || sum(lists.flat(), definitionBytes) > MAX_DIRECT_BYTES
}

export class ToolBudget {
  readonly #host: BudgetHost
  readonly #members = new Set<BudgetMember>()
  /** The scopes whose `auto` servers are on demand. It is not kept on the server, since an edit of the settings replaces that. */
  readonly #scopesOnDemand = new WeakSet<object>()

  constructor(host: BudgetHost = { isInUse: () => false, obstacle: () => undefined }) {
    this.#host = host
  }

  /**
   * `onChange` is called when another server's tools have changed `onDemand` for this one. Servers in a `scope` are
   * counted together with those in none, since an agent sees both.
   */
  join(toolLoading: Spec['toolLoading'], onChange: () => void, scope?: object): BudgetShare {
    const onDemand = toolLoading === 'auto' ? this.#scopesOnDemand.has(scope ?? this) : toolLoading === 'on-demand'
    const member: BudgetMember = {
      scope,
      toolLoading,
      onChange,
      tools: [],
      alwaysLoaded: [],
      oversized: new Set(),
      onDemand,
    }
    this.#members.add(member)
    return {
      get onDemand() {
        return member.onDemand
      },
      get oversized() {
        return member.oversized
      },
      get warning() {
        return member.warning
      },
      report: (tools, alwaysLoaded) => {
        const oversized = toolLoading === 'auto' ? this.#oversized(tools, alwaysLoaded) : new Set<string>()
        Object.assign(member, { tools: tools.filter(({ name }) => !oversized.has(name)), alwaysLoaded, oversized })
        this.#review(member)
      },
      leave: () => this.#members.delete(member) && this.#review(member),
    }
  }

  /** A tool that is over the limit by itself goes on demand alone, so that the other tools can stay direct. */
  #oversized(tools: readonly Tool[], alwaysLoaded: readonly Tool[]): Set<string> {
    const found = tools.filter(tool => definitionBytes(tool) > MAX_DIRECT_BYTES && !alwaysLoaded.includes(tool))
    return new Set(found.length > 0 && !this.#host.obstacle() ? found.map(({ name }) => name) : [])
  }

  #review(cause: BudgetMember): void {
    const byScope = Map.groupBy(this.#members, ({ scope }) => scope)
    const global = byScope.get(undefined) ?? []
    const changed = this.#decide(this, global, global)
    for (const [scope, own] of byScope) if (scope) changed.push(...this.#decide(scope, own, [...global, ...own]))
    for (const member of changed) if (member !== cause) member.onChange()
  }

  /** Returns those of `own` that it has changed. `visible` are all the servers that an agent in this scope sees. */
  #decide(scope: object, own: readonly BudgetMember[], visible: readonly BudgetMember[]): BudgetMember[] {
    const wasOnDemand = this.#scopesOnDemand.has(scope)
    const wanted = (wasOnDemand && this.#host.isInUse()) || exceedsLimits(visible)
    const obstacle = wanted && !wasOnDemand ? this.#host.obstacle() : undefined
    const onDemand = wanted && !obstacle
    if (onDemand) this.#scopesOnDemand.add(scope)
    else this.#scopesOnDemand.delete(scope)

    const auto = own.filter(({ toolLoading }) => toolLoading === 'auto')
    const changed = auto.filter(member => member.onDemand !== onDemand)
    for (const member of changed) member.onDemand = onDemand

    for (const member of own) member.warning = undefined
    const [largest] = own.toSorted((a, b) => directTools(b).length - directTools(a).length)
    const direct = sum(visible, member => directTools(member).length)
    if (largest) largest.warning = warningOf(direct, auto.length > 0 ? obstacle : undefined)
    return changed
  }
}

function warningOf(direct: number, obstacle: Words | undefined): Text | undefined {
  const risk = t`some model APIs refuse more than ${MAX_TOOLS_OF_APIS}`
  if (obstacle) {
    return t`toolLoading: auto keeps all ${direct} MCP tools direct, because ${obstacle}; ${risk}. Fix: choose fewer with includeTools`
  }
  if (direct <= MAX_TOOLS_OF_APIS) return undefined
  return t`${direct} MCP tools are direct, and ${risk}. Fix: set toolLoading to auto, or choose fewer with includeTools or alwaysLoadTools`
}
