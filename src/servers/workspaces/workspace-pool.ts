// The running copies of a local server that follows the workspace: one for each workspace in use.
import { t, type Words } from '../../language/text.ts'
import { mergeListings, NOTHING_LISTED, PublishedTools } from '../published-tools.ts'
import type { ToolLists } from '../../catalog/tool-filter.ts'
import type { Spec } from '../../settings/schema.ts'
import { connectionLost } from '../../fault/fault.ts'
import { realPath } from '../../platform/paths.ts'
import { ignore } from '../../platform/time.ts'
import { folderStamp, isForWorkspace, workspacesOf } from '../../consent/folders/folder.ts'
import { isSamePlace, type Place, placeFor } from '../../consent/folders/place.ts'
import { TrustStore } from '../../consent/folders/trust-store.ts'
import { ActiveServer } from '../active-server.ts'
import type { OwnedServer, ServerHooks, StartOptions } from '../server.ts'

export interface Copy {
  readonly place: Place
  /** Absent where it cannot run. */
  readonly server?: ActiveServer
  /** Resolves once the copies that it replaces have ended: two could fight over a port or a file. */
  readonly mayConnect: Promise<unknown>
  /** Resolves once its tools are known, or the wait for them has ended. Absent until the front end has started the server. */
  started?: Promise<void>
  openCalls: number
}

/** Who uses the server. A use by the `frontEnd`, such as a button that reconnects, does not mark a workspace as in use. */
export type UsedBy = 'conversation' | 'plugin' | 'frontEnd'

/** Thrown before anything is sent, by a copy whose workspace has become another place. */
export const PLACE_CHANGED = connectionLost(t`the folder that it runs in has changed`, { didNotRun: true })

export class WorkspacePool {
  spec: Spec
  readonly warnings: readonly Words[]
  readonly hooks: ServerHooks
  readonly trust: TrustStore
  /** The tools of all copies. They stay when a copy ends, since a change of tools costs the prefix cache. */
  readonly tools: PublishedTools
  /** The workspace of the start-up, and of calls from no conversation. */
  readonly launchFolder: string
  readonly #copies = new Map<string, Copy>()
  /** The workspaces in use, each with the timer that ends its use. */
  readonly #inUse = new Map<string, NodeJS.Timeout | undefined>()
  readonly #stopListening: () => void
  /** Until something uses the server, the launch folder is only a guess at where it will be needed. */
  #isGuessing = true
  #startOptions: StartOptions | undefined
  #ending: Promise<unknown> = Promise.resolve()
  #isDisposed = false

  constructor(spec: Spec, warnings: readonly Words[], hooks: ServerHooks) {
    this.spec = spec
    this.warnings = warnings
    this.hooks = hooks
    this.trust = TrustStore.of(hooks.host.home)
    this.tools = new PublishedTools(spec, hooks)
    const launchFolder = realPath(hooks.host.cwd)
    this.launchFolder = isForWorkspace(spec, launchFolder) ? launchFolder : (workspacesOf(spec)[0] ?? launchFolder)
    this.#guess()
    this.#stopListening = this.trust.onChange(() => this.#placeAllAgain())
  }

  get workspaces(): string[] {
    return [...this.#inUse.keys()]
  }

  get running(): OwnedServer[] {
    return [...this.#copies.values()].flatMap(({ server }) => server ?? [])
  }

  get isDisposed(): boolean {
    return this.#isDisposed
  }

  copyFor(workspace: string): Copy | undefined {
    return this.#copies.get(workspace)
  }

  /** Where it would run if it started now. */
  placeFor(workspace: string): Place {
    return placeFor(this.spec, workspace, this.hooks.host)
  }

  /** Whether this copy is still where its workspace's server belongs. It is asked for each call, so the usual case is quick. */
  isInPlace(workspace: string, { place }: Pick<Copy, 'place'>): boolean {
    if (place.kind === 'workspace') return folderStamp(workspace) === place.stamp
    return isSamePlace(place, this.placeFor(workspace))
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

  async use<T>(workspace: string, user: UsedBy, work: (server: OwnedServer, copy: Copy) => Promise<T>): Promise<T> {
    await this.trust.loaded()
    this.#markUsed(workspace, user)
    const copy = this.#open(workspace)
    if (!copy) throw connectionLost(t`${this.spec.serverName} was closed or removed`, { didNotRun: true })
    if ('why' in copy.place) throw copy.place.why
    copy.openCalls++
    try {
      await copy.mayConnect
      return await work(copy.server!, copy)
    } catch (error) {
      if (error !== PLACE_CHANGED) throw error
    } finally {
      copy.openCalls--
      this.#inUse.get(workspace)?.refresh()
      this.#endUnused()
    }
    return this.use(workspace, user, work)
  }

  /** False if no copy has tools to filter: those that an ended copy left behind would stay as they are. */
  setToolLists(lists: ToolLists): boolean {
    this.spec = { ...this.spec, ...lists }
    const { running } = this
    return running.some(({ snapshot }) => snapshot.catalog) && running.every(server => server.setToolLists?.(lists))
  }

  async dispose(): Promise<void> {
    this.#isDisposed = true
    this.#stopListening()
    for (const timer of this.#inUse.values()) clearTimeout(timer)
    for (const workspace of this.#copies.keys()) this.#end(workspace)
    this.tools.set(NOTHING_LISTED)
    this.tools.leaveBudget()
    this.hooks.onStateChange?.()
    await this.#ending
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
  }

  #endIfIdle(workspace: string): void {
    const isBusy = this.#copies.get(workspace)?.openCalls || this.hooks.isBusy?.(workspace)
    if (isBusy) return void this.#inUse.get(workspace)?.refresh()
    this.#inUse.delete(workspace)
    this.#endUnused()
    this.hooks.onStateChange?.()
  }

  #open(workspace: string): Copy | undefined {
    if (this.#isDisposed) return undefined
    let copy = this.#copies.get(workspace)
    if (!copy || !this.isInPlace(workspace, copy)) {
      this.#end(workspace)
      this.#copies.set(workspace, (copy = this.#create(workspace)))
    }
    const [{ server, mayConnect }, options] = [copy, this.#startOptions]
    if (server && options) copy.started ??= mayConnect.then(() => server.start(options)).catch(ignore)
    return copy
  }

  #create(workspace: string): Copy {
    const place = this.placeFor(workspace)
    const copy = { place, mayConnect: this.#ending, openCalls: 0 }
    if ('why' in place) return copy
    const isCurrent = (): boolean => this.#copies.get(workspace)?.server === server
    // A process also starts with no call, as after a crash.
    const checkPlace = (): void => {
      if (isSamePlace(place, this.placeFor(workspace))) return
      if (isCurrent()) this.#placeAllAgain()
      throw PLACE_CHANGED
    }
    const server: ActiveServer = new ActiveServer(specAt(this.spec, place), this.warnings, {
      ...this.hooks,
      host: { ...this.hooks.host, checkPlace },
      budget: undefined,
      publish: () => isCurrent() && this.#merge(server),
      onStateChange: () => isCurrent() && this.hooks.onStateChange?.(),
    })
    return { ...copy, server }
  }

  #merge(newest: OwnedServer): void {
    const others = this.running.filter(server => server !== newest)
    this.tools.set(mergeListings([...others, newest].map(({ snapshot }) => snapshot)))
  }

  /** A copy that is no longer in its place ends at once, even if calls are open. */
  #placeAllAgain(): void {
    for (const [workspace, { place }] of this.#copies)
      if (!isSamePlace(place, this.placeFor(workspace))) this.#end(workspace)
    for (const workspace of this.#inUse.keys()) this.#open(workspace)
    this.hooks.onStateChange?.()
  }

  #endUnused(): void {
    for (const [workspace, { openCalls }] of this.#copies)
      if (openCalls === 0 && !this.#inUse.has(workspace)) this.#end(workspace)
  }

  #end(workspace: string): void {
    const server = this.#copies.get(workspace)?.server
    this.#copies.delete(workspace)
    if (server) this.#ending = Promise.all([this.#ending, server.dispose().catch(ignore)]).then(ignore)
  }
}

export function specAt(spec: Spec, { kind, folder }: Place & { folder: string }): Spec {
  return kind === 'workspace' ? { ...spec, workspace: folder } : { ...spec, privateFolder: folder }
}
