// All our rows in one dsh, and their servers.
import type { Host } from '../platform/host.ts'
import { detach } from '../platform/time.ts'
import { type ServerStatus, statusOf } from '../status/view.ts'
import type { Server } from '../supervisor/server.ts'
import { activeServers } from '../supervisor/servers.ts'
import type { Bridge } from './bridge.ts'
import type { Context } from './context.ts'
import { scopes } from './features.ts'
import { WithheldVariables } from './withheld-variables.ts'

/** What others may know of a row. */
export interface RowHandle {
  readonly ctx: Context
  readonly host: Host
  /** Undefined for a global row. */
  readonly scope: object | undefined
  readonly servers: readonly Server[]
  readonly bridges: ReadonlyMap<Server, Bridge>
  /** Whether it is the bundle's own row, whose servers give way to those of any other. */
  readonly isServersFile: boolean
  /** Starts those of its servers whose names have become free, and stops those that must give way. */
  refresh(): void
}

export class ServerRegistry {
  /** The names of our tools and commands that another plugin has taken, by whoever tried to register them. */
  readonly takenNames = new Map<object, ReadonlySet<string>>()
  readonly withheldVariables = new WithheldVariables()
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

  inScope(scope: object | undefined): Server[] {
    const winnersFirst = this.rows.toSorted((a, b) => Number(a.isServersFile) - Number(b.isServersFile))
    return winnersFirst.flatMap(row => (row.scope === scope ? row.servers : []))
  }

  /** The global servers, and those of the agent's presets. A preset's server hides a global one of the same name. */
  visibleTo(agent: object | undefined): Server[] {
    const nearestFirst = [...(scopes?.scopeChainOf(agent) ?? []), undefined].map(scope => this.inScope(scope))
    return nearestFirst.reduce((nearer, outer) => [
      ...outer.filter(({ name }) => !nearer.some(near => near.name === name)),
      ...nearer,
    ])
  }

  /** The active servers of every scope. */
  all(): Server[] {
    return activeServers(this.rows.flatMap(({ servers }) => servers))
  }

  bridgeOf(server: Server): Bridge {
    const bridge = this.rows.find(({ bridges }) => bridges.has(server))?.bridges.get(server)
    if (!bridge) throw new Error(`The MCP server ${server.name} was removed.`)
    return bridge
  }

  /** The public names of the tools that are registered only for a call. */
  lent(): string[] {
    return this.rows.flatMap(({ bridges }) => [...bridges.values()].flatMap(({ lent }) => lent))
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
}
