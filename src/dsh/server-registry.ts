// All our rows in one dsh, and their servers.
import type { ExposedTools } from '../catalog/catalog.ts'
import { ToolBudget } from '../catalog/tool-budget.ts'
import { isForWorkspace } from '../consent/folders/folder.ts'
import { Fault } from '../fault/fault.ts'
import { resolve, type Source } from '../inventory/resolve.ts'
import { type Member, ServerSet } from '../inventory/server-set.ts'
import { t, type Words } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { detach } from '../platform/time.ts'
import type { OwnedServer, Server, ServerHooks, ServerInWorkspace, StartOptions } from '../servers/server.ts'
import { activeServers } from '../servers/servers.ts'
import { loadsOnDemand } from '../servers/snapshot.ts'
import { type ServerStatus, statusOf } from '../servers/status/view.ts'
import { Audience } from './bridge/audience.ts'
import type { Bridge } from './bridge/bridge.ts'
import type { ToolHolder } from './bridge/tool-holder.ts'
import type { Context } from './context.ts'
import { FaultReporter } from './fault-reporter.ts'
import { canNestCalls, isRegistered, scopes, servesWebPage } from './features.ts'
import { selectedServers } from './rows/needed-servers.ts'
import { WithheldVariables } from './rows/withheld-variables.ts'
import { isBusy, realWorkspaceOf } from './workspaces/workspace.ts'

/** Where some servers run. `scope` is undefined for those that every agent has. */
interface Setting {
  readonly ctx: Context
  readonly host: Host
  readonly scope: object | undefined
}

/** What others may know of a row. It is the `owner` of its source. */
export interface RowHandle extends Setting, Omit<StartOptions, 'required'> {
  readonly source: Source
  readonly holder: ToolHolder
}

/** The servers that one agent has because of its workspace. */
export interface AgentHandle {
  readonly servers: readonly OwnedServer[]
  readonly holder: ToolHolder
}

const rowOf = ({ source }: Member['listed']): RowHandle => source.owner as RowHandle

/** Whether only some workspaces have it. It then goes into the scopes of their agents, and not into its row's. */
const isLimited = ({ listed }: Member): boolean => listed.spec?.workspaces !== undefined

function bridgesOf(handles: readonly Pick<AgentHandle, 'holder'>[]): Bridge[] {
  return handles.flatMap(({ holder }) => [...holder.bridges.values()])
}

export class ServerRegistry {
  readonly agents = new Map<object | undefined, AgentHandle>()
  /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
  readonly takenNames = new Map<object, ReadonlySet<string>>()
  readonly withheldVariables = new WithheldVariables()
  readonly audience = new Audience()
  readonly budget = new ToolBudget({ isInUse: () => !this.audience.isEmpty, obstacle: () => this.#whyNotOnDemand() })
  onSkillsChange: (() => void) | undefined
  onRowsChange: (() => void) | undefined
  /** The only servers that this run has. */
  only: ReadonlySet<string> | undefined
  readonly #rows = new Set<RowHandle>()
  readonly #sets = new Map<object | undefined, ServerSet>()
  readonly #reporters = new WeakMap<Server, FaultReporter>()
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

  /** Adds the row, or takes its new entries. */
  put(row: RowHandle): void {
    if (this.#rows.size === 0) this.only = selectedServers(row.host)
    this.#rows.add(row)
    this.#apply(row.scope)
  }

  /** Resolves once its servers have stopped. */
  async remove(row: RowHandle): Promise<void> {
    this.#rows.delete(row)
    row.holder.setServers([])
    const set = this.#apply(row.scope)
    await set.stopped
    if (set.members.length === 0 && this.#sets.get(row.scope) === set) this.#sets.delete(row.scope)
  }

  membersOf(row: RowHandle): Member[] {
    return this.#membersIn(row.scope).filter(({ listed }) => rowOf(listed) === row)
  }

  /** The servers that every agent of this scope has. */
  inScope(scope: object | undefined): Member[] {
    return this.#membersIn(scope).filter(member => !isLimited(member))
  }

  /** The user's servers that this workspace has, and some others do not. */
  limitedTo(workspace: string, agent: object | undefined): Member[] {
    return this.#membersFor(agent).filter(member => isLimited(member) && isForWorkspace(member.listed.spec!, workspace))
  }

  /** The global servers, and those of the agent's presets and workspace. With no agent, those of any workspace too. */
  visibleTo(agent: object | undefined): ServerInWorkspace[] {
    const shared = this.#membersFor(agent).flatMap(member => (agent && isLimited(member) ? [] : member.server))
    const servers = [...shared, ...(this.agents.get(agent)?.servers ?? [])]
    const workspace = this.#rows.size > 0 ? realWorkspaceOf(this.rows[0]!.ctx, agent) : undefined
    return servers.map(server => server.forWorkspace(workspace))
  }

  /** The active servers of every row. */
  all(): OwnedServer[] {
    return activeServers([...this.#sets.values()].flatMap(({ servers }) => servers))
  }

  /** The active servers of every row, and of every project in use. */
  allWithProjects(): Server[] {
    return [...new Set([...this.all(), ...activeServers([...this.agents.values()].flatMap(({ servers }) => servers))])]
  }

  /** Resolves when nobody need wait for this server of a row any longer. */
  start(member: Member): Promise<void> {
    const row = rowOf(member.listed)
    return this.#sets.get(row.scope)!.start(member, { signal: row.signal, afterBoot: row.afterBoot })
  }

  hooksFor({ ctx, host, scope }: Setting, server: () => OwnedServer): ServerHooks {
    return {
      host,
      retriesInBackground: true,
      budget: this.budget,
      scope,
      publish: exposed => {
        // It may have no agent yet, and must still be the one that fails.
        if (scope && !this.#sets.has(scope)) this.refuseShadowing(ctx, exposed)
        for (const { holder } of [...this.#rows, ...this.agents.values()]) holder.publish(server(), exposed)
        this.#announce(server())
      },
      onStateChange: () => {
        this.report(server(), host)
        this.#announce(server())
      },
      isBusy: workspace => isBusy(ctx, other => other === workspace),
      mayOpenBrowser: () => servesWebPage(ctx),
    }
  }

  /** A tool in an agent's scope would silently hide a global one: `a__b` of the server `x` hides `b` of `x__a`. */
  refuseShadowing(ctx: Context, { tools }: ExposedTools): void {
    if (tools.size === 0) return
    const global = this.rows.flatMap(({ holder }) => [...holder.bridges.keys()])
    const ours = new Set(
      global.flatMap(({ snapshot }) => Array.from(snapshot.exposed.tools.values(), tool => tool.publicName)),
    )
    const taken = [...tools.values()].find(({ publicName }) => ours.has(publicName) || isRegistered(ctx, publicName))
    if (taken) throw new Fault('name-conflict', t`there is already a tool ${taken.publicName}`, t`rename this server`)
  }

  /** Prints the server's fault, if that is news. */
  report(server: Server, host = this.host): void {
    if (!this.#reporters.has(server)) this.#reporters.set(server, new FaultReporter(host))
    this.#reporters.get(server)!.report(server.snapshot)
  }

  bridgeOf(server: Server, agent: object | undefined): Bridge {
    const whole = server.forWorkspace(undefined)
    const bridge = this.#handlesFor(agent)
      .find(({ holder }) => holder.bridges.has(whole))
      ?.holder.bridges.get(whole)
    if (!bridge) throw new Error(`The MCP server ${server.name} was removed, or is only for other workspaces.`)
    return bridge
  }

  /** The public names of the tools that this agent would see only because they are registered for a call. */
  temporaryNames(agent: object | undefined): string[] {
    return bridgesOf(this.#handlesFor(agent)).flatMap(bridge => bridge.temporaryNames(agent))
  }

  /** Runs `read` while the registry holds no temporary tool. That ends when `read` returns, even if it returns a promise. */
  withoutTemporaryTools<T>(read: () => T): T {
    const resumes = bridgesOf([...this.rows, ...this.agents.values()]).map(bridge => bridge.suspendTemporary())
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
  #announce(server: Server): void {
    if (this.#listeners.size === 0) return
    const status = statusOf(server.snapshot)
    for (const listener of this.#listeners) detach(Promise.resolve(status).then(listener))
  }

  #apply(scope: object | undefined): ServerSet {
    const rows = this.rows.filter(row => row.scope === scope)
    const set =
      this.#sets.get(scope) ??
      new ServerSet((listed, server) => {
        const { ctx, host } = rowOf(listed)
        return this.hooksFor({ ctx, host, scope: listed.spec?.workspaces ? listed : scope }, server)
      })
    this.#sets.set(scope, set)
    const { added, removed } = set.apply(
      resolve(
        rows.map(({ source }) => source),
        { only: this.only },
      ),
    )
    const changed = new Set([...added, ...removed].map(({ listed }) => rowOf(listed)))
    for (const row of rows.filter(one => changed.has(one)))
      row.holder.setServers(this.membersOf(row).flatMap(member => (isLimited(member) ? [] : member.server)))
    if (changed.size > 0) this.onRowsChange?.()
    for (const { server } of [...removed, ...added]) this.#announce(server)
    for (const member of added) this.#welcome(member, set)
    return set
  }

  #welcome(member: Member, set: ServerSet): void {
    const { listed, server } = member
    const { ctx, host, afterBoot } = rowOf(listed)
    // At a reload dsh starts the new row before it stops the old one, so a conflict may be over in a moment.
    if (listed.standing === 'conflict')
      detach(afterBoot().then(() => set.members.includes(member) && this.report(server, host)))
    // The settings page shows a server of any workspace. Anywhere else it waits for a conversation of its own.
    else if (isLimited(member) && !servesWebPage(ctx)) return
    else if (listed.standing === 'runs') detach(this.start(member))
    else this.report(server, host)
  }

  #membersIn(scope: object | undefined): readonly Member[] {
    return this.#sets.get(scope)?.members ?? []
  }

  /** A preset's server hides a global one of the same name. */
  #membersFor(agent: object | undefined): readonly Member[] {
    const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.#membersIn(scope))
    return nearestFirst.reduce((nearer, outer) => [
      ...outer.filter(({ server }) => !nearer.some(near => near.server.name === server.name)),
      ...nearer,
    ])
  }

  #handlesFor(agent: object | undefined): Pick<AgentHandle, 'holder'>[] {
    const own = this.agents.get(agent)
    return own ? [...this.rows, own] : this.rows
  }

  #whyNotOnDemand(): Words | undefined {
    const ctx = this.rows[0]?.ctx
    const tools = ctx?.get('tools')
    if (tools && !canNestCalls(tools)) return t`this dsh does not let one tool call another`
    const areOurs = this.all().some(({ snapshot }) => loadsOnDemand(snapshot))
    const taken = ['mcp_call', 'mcp_tool_search'].find(name =>
      areOurs ? this.conflicts.has(name) : ctx && isRegistered(ctx, name),
    )
    return taken && t`another plugin owns ${taken}`
  }
}
