// The running copies of a local server that follows the workspace: one for each trusted workspace in use, and one in
// the empty folder for all the others. A copy ends when no workspace in use has it.
import { mergeListings, NOTHING_LISTED, PublishedTools } from '../catalog/published-tools.ts'
import type { ToolLists } from '../catalog/tool-filter.ts'
import type { Spec } from '../config/schema.ts'
import { needsWorkspace } from '../config/working-folder.ts'
import { connectionLost } from '../fault/fault.ts'
import { ignore } from '../platform/time.ts'
import { realFolder } from '../workspace/folder.ts'
import { TrustStore } from '../workspace/trust-store.ts'
import { needsWorkspaceFault } from '../workspace/untrusted.ts'
import { ActiveServer } from './active-server.ts'
import type { OwnedServer, ServerHooks, StartOptions } from './server.ts'

interface Copy {
  readonly server: ActiveServer
  /** Resolves once the copies that it replaces have ended: two could fight over a port or a file. */
  readonly mayConnect: Promise<unknown>
  /** Resolves once its tools are known, or the wait for them has ended. Absent until the front end has started the server. */
  started?: Promise<void>
  openCalls: number
}

/** Who uses the server. A use by the `frontEnd`, such as a button that reconnects, does not mark a workspace as in use. */
export type UsedBy = 'conversation' | 'plugin' | 'frontEnd'

/** Stands for the empty folder, where a trusted workspace has its path. */
const EMPTY_FOLDER = ''

export class Copies {
  spec: Spec
  readonly warnings: readonly string[]
  readonly hooks: ServerHooks
  readonly trust: TrustStore
  /** The tools of all copies. They stay when a copy ends, since a change of tools costs the prefix cache. */
  readonly tools: PublishedTools
  /** The workspace of the start-up, and of calls from no conversation. */
  readonly launchFolder: string
  readonly #needsWorkspace: boolean
  readonly #copies = new Map<string, Copy>()
  /** The workspaces in use, each with the timer that ends its use. */
  readonly #inUse = new Map<string, NodeJS.Timeout | undefined>()
  readonly #stopListening: () => void
  /** Until something uses the server, the launch folder is only a guess at where it will be needed. */
  #isGuessing = true
  #startOptions: StartOptions | undefined
  #ending: Promise<unknown> = Promise.resolve()
  #isDisposed = false

  constructor(spec: Spec, warnings: readonly string[], hooks: ServerHooks) {
    this.spec = spec
    this.warnings = warnings
    this.hooks = hooks
    this.trust = TrustStore.of(hooks.host.home)
    this.tools = new PublishedTools(spec, hooks)
    this.launchFolder = realFolder(hooks.host.cwd)
    this.#needsWorkspace = needsWorkspace(spec)
    this.#guess()
    this.#stopListening = this.trust.onChange(() => this.#trustChanged())
  }

  get workspaces(): string[] {
    return [...this.#inUse.keys()]
  }

  get running(): OwnedServer[] {
    return [...this.#copies.values()].map(({ server }) => server)
  }

  canRunIn(workspace: string): boolean {
    return this.#placeOf(workspace) !== undefined
  }

  runningFor(workspace: string): OwnedServer | undefined {
    return this.#copyFor(workspace)?.server
  }

  /** Resolves once the tools of the workspace's copy are known, or the wait for them has ended. */
  async started(workspace: string): Promise<void> {
    await this.#copyFor(workspace)?.started
  }

  async start(options: StartOptions): Promise<void> {
    await this.trust.loaded()
    this.#startOptions = options
    await Promise.all(this.workspaces.map(async workspace => this.#open(workspace)?.started))
    this.#startOptions = { ...options, required: false }
  }

  /** Starts the workspace's copy if it has none. Resolves once its tools are known, or the wait for them has ended. */
  async enter(workspace: string): Promise<void> {
    await this.trust.loaded()
    this.#markUsed(workspace, 'conversation')
    await this.#open(workspace)?.started
  }

  async use<T>(workspace: string, user: UsedBy, work: (server: OwnedServer) => Promise<T>): Promise<T> {
    await this.trust.loaded()
    this.#markUsed(workspace, user)
    const copy = this.#open(workspace)
    if (this.#isDisposed) throw connectionLost(`${this.spec.serverName} was closed or removed`, { didNotRun: true })
    if (!copy) throw needsWorkspaceFault(this.hooks.host, workspace)
    copy.openCalls++
    try {
      await copy.mayConnect
      return await work(copy.server)
    } finally {
      copy.openCalls--
      this.#inUse.get(workspace)?.refresh()
      this.#endUnused()
    }
  }

  /** False if no copy has tools to filter: those that an ended copy left behind would stay as they are. */
  setToolLists(lists: ToolLists): boolean {
    this.spec = { ...this.spec, ...lists }
    const copies = [...this.#copies.values()].map(({ server }) => server)
    return copies.some(({ snapshot }) => snapshot.catalog) && copies.every(server => server.setToolLists(lists))
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true
    this.#stopListening()
    for (const timer of this.#inUse.values()) clearTimeout(timer)
    for (const place of this.#copies.keys()) this.#end(place)
    this.tools.set(NOTHING_LISTED)
    this.tools.leaveBudget()
    this.hooks.onStateChange?.()
    await this.#ending
  }

  get isDisposed(): boolean {
    return this.#isDisposed
  }

  /** Undefined if the server cannot run for this workspace. */
  #placeOf(workspace: string): string | undefined {
    if (this.trust.trusts(workspace)) return workspace
    return this.#needsWorkspace ? undefined : EMPTY_FOLDER
  }

  #copyFor(workspace: string): Copy | undefined {
    const place = this.#placeOf(workspace)
    return place === undefined ? undefined : this.#copies.get(place)
  }

  #guess(): void {
    this.#isGuessing = true
    this.#inUse.set(this.launchFolder, undefined)
  }

  #markUsed(workspace: string, user: UsedBy): void {
    if (this.#isDisposed) return
    if (user === 'frontEnd') {
      if (this.#inUse.size === 0) this.#guess()
      return
    }
    if (this.#isGuessing) this.#inUse.clear()
    this.#isGuessing = false
    if (this.#inUse.has(workspace)) return void this.#inUse.get(workspace)?.refresh()
    // We cannot know when another plugin has finished, so its copy keeps running.
    const endIfIdle = (): void => this.#endIfIdle(workspace)
    this.#inUse.set(
      workspace,
      user === 'plugin' ? undefined : setTimeout(endIfIdle, this.spec.idleDisconnectMs).unref(),
    )
    this.#endUnused()
    if (!this.canRunIn(workspace)) this.hooks.onStateChange?.()
  }

  #endIfIdle(workspace: string): void {
    const isBusy = this.#copyFor(workspace)?.openCalls || this.hooks.isBusy?.(workspace)
    if (isBusy) return void this.#inUse.get(workspace)?.refresh()
    this.#inUse.delete(workspace)
    this.#endUnused()
    this.hooks.onStateChange?.()
  }

  #open(workspace: string): Copy | undefined {
    const place = this.#placeOf(workspace)
    if (place === undefined || this.#isDisposed) return undefined
    const copy = this.#copies.get(place) ?? this.#create(place)
    this.#copies.set(place, copy)
    const options = this.#startOptions
    if (options) copy.started ??= copy.mayConnect.then(() => copy.server.start(options)).catch(ignore)
    return copy
  }

  #create(place: string): Copy {
    const isCurrent = (): boolean => this.#copies.get(place)?.server === server
    const spec = place === EMPTY_FOLDER ? this.spec : { ...this.spec, workspace: place }
    const server: ActiveServer = new ActiveServer(spec, this.warnings, {
      ...this.hooks,
      budget: undefined,
      publish: () => isCurrent() && this.#merge(server),
      onStateChange: () => isCurrent() && this.hooks.onStateChange?.(),
    })
    return { server, mayConnect: this.#ending, openCalls: 0 }
  }

  #merge(newest: OwnedServer): void {
    const others = this.running.filter(server => server !== newest)
    this.tools.set(mergeListings([...others, newest].map(({ snapshot }) => snapshot)))
  }

  #trustChanged(): void {
    // When a folder loses its trust, its copy ends at once, even if calls are open.
    for (const place of this.#copies.keys()) if (place !== EMPTY_FOLDER && !this.trust.trusts(place)) this.#end(place)
    this.#endUnused()
    for (const workspace of this.#inUse.keys()) this.#open(workspace)
    // Do not report that the server cannot run in the launch folder before something has tried to use it there.
    if (!this.#isGuessing) this.hooks.onStateChange?.()
  }

  #endUnused(): void {
    const wanted = this.workspaces.map(workspace => this.#placeOf(workspace))
    for (const [place, { openCalls }] of this.#copies) if (openCalls === 0 && !wanted.includes(place)) this.#end(place)
  }

  #end(place: string): void {
    const { server } = this.#copies.get(place)!
    this.#copies.delete(place)
    this.#ending = Promise.all([this.#ending, server.dispose().catch(ignore)]).then(ignore)
  }
}
