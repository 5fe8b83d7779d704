// All our rows in one dsh, and their servers.
import { ToolBudget } from '../catalog/tool-budget.ts'
import type { Host } from '../platform/host.ts'
import { detach } from '../platform/time.ts'
import { type ServerStatus, statusOf } from '../servers/status/view.ts'
import type { OwnedServer, Server, ServerInWorkspace } from '../servers/server.ts'
import { activeServers } from '../servers/servers.ts'
import { loadsOnDemand } from '../servers/snapshot.ts'
import { Audience } from './bridge/audience.ts'
import type { Bridge } from './bridge/bridge.ts'
import type { Context } from './context.ts'
import { canNestCalls, isRegistered, scopes } from './features.ts'
import { WithheldVariables } from './rows/withheld-variables.ts'
import { realWorkspaceOf } from './workspaces/workspace.ts'

/** What others may know of a row. */
export interface RowHandle {
  readonly ctx: Context
  readonly host: Host
  /** Undefined for a global row. */
  readonly scope: object | undefined
  readonly servers: readonly OwnedServer[]
  readonly bridges: ReadonlyMap<Server, Bridge>
  /** Whether it is the bundle's own row, whose servers give way to those of any other. */
  readonly isServersFile: boolean
  /** Starts those of its servers whose names have become free, and stops those that must give way. */
  refresh(): void
}

/** The servers of a workspace's own file, as one agent has them. */
export type AgentServers = Pick<RowHandle, 'servers' | 'bridges'>

function bridgesOf(holders: readonly AgentServers[]): Bridge[] {
  return holders.flatMap(({ bridges }) => [...bridges.values()])
}

export class ServerRegistry {
  readonly projectServers = new Map<object | undefined, AgentServers>()
  /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
  readonly takenNames = new Map<object, ReadonlySet<string>>()
  readonly withheldVariables = new WithheldVariables()
  readonly audience = new Audience()
  readonly budget = new ToolBudget({ isInUse: () => !this.audience.isEmpty, obstacle: () => this.#whyNotOnDemand() })
  readonly #rows = new Set<RowHandle>()
  readonly #listeners = new Set<(status: ServerStatus) => void>()

  get rows(): RowHandle[] {
    return [...this.#rows]
  }

  /** Every row has the same host. */
  get host(): Host {
    return this.rows[0]!.host
  }

  get conflicts(): ReadonlySet<string> {
    return new Set([...this.takenNames.values()].flatMap(names => [...names]))
  }

  add(row: RowHandle): void {
    this.#rows.add(row)
  }

  remove(row: RowHandle): void {
    this.#rows.delete(row)
  }

  inScope(scope: object | undefined): OwnedServer[] {
    const winnersFirst = this.rows.toSorted((a, b) => Number(a.isServersFile) - Number(b.isServersFile))
    return winnersFirst.flatMap(row => (row.scope === scope ? row.servers : []))
  }

  /** The global servers, and those of the agent's presets and workspace. A preset's server hides a global one of the same name. */
  visibleTo(agent: object | undefined): ServerInWorkspace[] {
    const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.inScope(scope))
    const servers = nearestFirst.reduce((nearer, outer) => [
      ...outer.filter(({ name }) => !nearer.some(near => near.name === name)),
      ...nearer,
    ])
    const workspace = servers.length > 0 ? realWorkspaceOf(this.rows[0]!.ctx, agent) : undefined
    return [
      ...servers.map(server => server.forWorkspace(workspace)),
      ...(this.projectServers.get(agent)?.servers ?? []),
    ]
  }

  /** The active servers of every row. */
  all(): OwnedServer[] {
    return activeServers(this.rows.flatMap(({ servers }) => servers))
  }

  /** The active servers of every row, and of every project in use. */
  allWithProjects(): Server[] {
    const ofProjects = new Set([...this.projectServers.values()].flatMap(({ servers }) => servers))
    return [...this.all(), ...activeServers([...ofProjects])]
  }

  bridgeOf(server: Server, agent: object | undefined): Bridge {
    const whole = server.forWorkspace(undefined)
    const bridge = this.#holdersFor(agent)
      .find(({ bridges }) => bridges.has(whole))
      ?.bridges.get(whole)
    if (!bridge) throw new Error(`The MCP server ${server.name} was removed.`)
    return bridge
  }

  /** The public names of the tools that this agent would see only because they are registered for a call. */
  temporaryNames(agent: object | undefined): string[] {
    return bridgesOf(this.#holdersFor(agent)).flatMap(bridge => bridge.temporaryNames(agent))
  }

  /** Runs `read` while the registry holds no temporary tool. That ends when `read` returns, even if it returns a promise. */
  withoutTemporaryTools<T>(read: () => T): T {
    const resumes = bridgesOf([...this.rows, ...this.projectServers.values()]).map(bridge => bridge.suspendTemporary())
    try {
      return read()
    } finally {
      for (const resume of resumes) resume()
    }
  }

  /** Returns a function that removes the listener. */
  onChange(listener: (status: ServerStatus) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Each listener runs in its own promise, so that its failure cannot affect a server or another listener. */
  announce(server: Server): void {
    if (this.#listeners.size === 0) return
    const status = statusOf(server.snapshot)
    for (const listener of this.#listeners) detach(Promise.resolve(status).then(listener))
  }

  #holdersFor(agent: object | undefined): AgentServers[] {
    const project = this.projectServers.get(agent)
    return project ? [...this.rows, project] : this.rows
  }

  #whyNotOnDemand(): string | undefined {
    const ctx = this.rows[0]?.ctx
    const tools = ctx?.get('tools')
    if (tools && !canNestCalls(tools)) return 'this dsh does not let one tool call another'
    const areOurs = this.all().some(({ snapshot }) => loadsOnDemand(snapshot))
    const taken = ['mcp_call', 'mcp_tool_search'].find(name =>
      areOurs ? this.conflicts.has(name) : ctx && isRegistered(ctx, name),
    )
    return taken && `another plugin owns ${taken}`
  }
}
