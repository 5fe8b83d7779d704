// A local server that follows the workspace, as one workspace has it. Each command goes to that workspace's copy.
import { type Catalog, NO_TOOLS } from '../../catalog/catalog.ts'
import type { ToolValue } from '../../calls/results/result.ts'
import type { ToolLists } from '../../catalog/tool-filter.ts'
import type { Change } from '../../consent/tool-changes/compare.ts'
import { Fault, faultText } from '../../fault/fault.ts'
import { distinct, t } from '../../language/text.ts'
import type { Decider } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { realPath } from '../../platform/paths.ts'
import { abortable, ignore } from '../../platform/time.ts'
import { askOnce, folderQuestion } from '../../consent/folders/ask.ts'
import { shownFolder } from '../../consent/folders/folder.ts'
import type { Place } from '../../consent/folders/place.ts'
import { withTrustAsSuspect } from '../../consent/folders/untrusted.ts'
import type { Caller } from '../../calls/caller.ts'
import type { DiagnosisStep } from '../diagnosis.ts'
import { dataNotes, type Placement, withFolderNotes } from './folder-notes.ts'
import type { OwnedServer, ServerInWorkspace, SignInOptions, SignOutResult, StartOptions } from '../server.ts'
import type { ServerSnapshot } from '../snapshot.ts'
import { type Copy, PLACE_CHANGED, specAt, type UsedBy, type WorkspacePool } from './workspace-pool.ts'

/** The places that stderr has named as a reason why a server does not run. */
const reported = new WeakSet<Place>()

export class WorkspaceServer implements OwnedServer, ServerInWorkspace {
  readonly name: string
  readonly #pool: WorkspacePool
  /** Undefined for the server as a whole, which is what a row holds. */
  readonly #workspace: string | undefined
  readonly #views: Map<string | undefined, WorkspaceServer>

  constructor(pool: WorkspacePool, workspace?: string, views = new Map<string | undefined, WorkspaceServer>()) {
    this.name = pool.spec.serverName
    this.#pool = pool
    this.#workspace = workspace
    this.#views = views.set(workspace, this)
  }

  get spec(): WorkspacePool['spec'] {
    return this.#pool.spec
  }

  /** The server as a whole has the tools of all workspaces. It is in trouble only if it is so wherever it can run. */
  get snapshot(): ServerSnapshot {
    if (this.#workspace !== undefined) return this.#snapshotIn(this.#workspace)
    const all = this.#workspaces.map(workspace => ({ workspace, snapshot: this.#snapshotIn(workspace) }))
    const possible = all.filter(({ workspace }) => this.#canRunIn(workspace)).map(({ snapshot }) => snapshot)
    const shown = possible.findLast(({ fault }) => !fault) ?? possible.at(-1) ?? this.#stopped
    const notes = all.flatMap(({ workspace, snapshot: { fault, refusal = fault } }) =>
      refusal && refusal !== shown.fault ? t`in ${shownFolder(workspace)}: ${faultText(refusal)}` : [],
    )
    return { ...shown, ...this.#pool.tools.listing, warnings: [...shown.warnings, ...notes] }
  }

  forWorkspace(workspace: string | undefined): WorkspaceServer {
    return this.#views.get(workspace) ?? new WorkspaceServer(this.#pool, workspace, this.#views)
  }

  start(options: StartOptions): Promise<void> {
    return this.#pool.start(options)
  }

  async enter(decider?: Decider): Promise<void> {
    const workspace = this.#ownWorkspace
    await this.#pool.enter(workspace)
    // It has no tools here, so no call would bring the question.
    if (decider && this.#placeOf(workspace).kind === 'undecided') {
      await this.askToRun(decider)
      await this.#pool.enter(workspace)
    }
    const place = this.#placeOf(workspace)
    if (place.kind !== 'undecided' || reported.has(place)) return
    reported.add(place)
    this.#pool.hooks.host.warn(t`${this.name} [failed] ${faultText(place.why)}`)
  }

  async askToRun(decider: Decider): Promise<void> {
    const [workspace, { trust, hooks }] = [this.#workspace, this.#pool]
    if (workspace === undefined) return
    const copy = this.#pool.copyFor(workspace)
    if (copy?.place.kind === 'workspace' && this.#pool.isInPlace(workspace, copy)) return
    await askOnce(trust, folderQuestion(hooks.host, realPath(workspace), this.name), decider)
  }

  connect(signal: AbortSignal): Promise<void> {
    return this.#useEach(server => server.connect(signal))
  }

  reconnect(signal: AbortSignal): Promise<void> {
    return this.#useEach(server => server.reconnect(signal))
  }

  restoreTools(): Promise<void> {
    return this.#useEach(server => server.restoreTools()).catch(ignore)
  }

  loadTools(signal: AbortSignal): Promise<void> {
    return this.#use(this.#latestWorkspace, async (server, { started }) => {
      // The start may bring cached tools, and then no process is needed.
      if (started) await abortable(started, signal)
      await server.loadTools(signal)
    })
  }

  callTool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue> {
    const workspace = this.#ownWorkspace
    const call = (server: OwnedServer, copy: Copy): Promise<ToolValue> => {
      // A server shows that a setting is a relative path by making that file when it starts, which may be for this call.
      const mayMakeFile = copy.place.kind === 'private' && server.snapshot.state.tag !== 'connected'
      const checkTool: Caller['checkTool'] = tool => {
        if (mayMakeFile && !this.#pool.isInPlace(workspace, copy)) throw PLACE_CHANGED
        caller.checkTool?.(tool)
      }
      const checking: Caller = Object.create(caller, { checkTool: { value: checkTool } })
      const placement = this.#placement(workspace, copy.place)
      return withFolderNotes(placement, args, caller.signal, () => server.callTool(name, args, checking))
    }
    return this.#use(workspace, call, 'plugin')
  }

  request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject> {
    return this.#use(this.#ownWorkspace, server => server.request(method, params, caller), 'plugin')
  }

  signIn(caller: Caller, options: SignInOptions): Promise<boolean> {
    return this.#use(this.#latestWorkspace, server => server.signIn(caller, options))
  }

  async signOut(): Promise<SignOutResult> {
    return { outcome: 'not-signed-in' }
  }

  recordShown(catalog: Catalog): Promise<void> {
    return this.#use(this.#latestWorkspace, server => server.recordShown(catalog))
  }

  approve(catalog: Catalog): Promise<Change | undefined> {
    return this.#use(this.#latestWorkspace, server => server.approve(catalog))
  }

  async diagnose(signal: AbortSignal): Promise<DiagnosisStep[]> {
    const [{ diagnose }] = await Promise.all([import('../diagnose.ts'), this.#pool.trust.reload()])
    const workspace = this.#latestWorkspace
    const place = this.#pool.placeFor(workspace)
    if (place.kind === 'refused')
      return [{ stage: 'config', detail: t`it was not checked: ${place.why.words.message}` }]
    if ('why' in place) return [{ stage: 'config', fault: place.why.words }]
    const steps = await diagnose(specAt(this.#pool.spec, place), this.#pool.hooks.host, signal)
    const now = this.#pool.placeFor(workspace)
    if ('why' in now) return [{ stage: 'config', fault: now.why.words }]
    return steps.map(({ fault, ...step }) => ({
      ...step,
      fault: fault && this.#explain(new Fault(fault.cause, fault.message, fault.fix), workspace).words,
    }))
  }

  setToolLists(lists: ToolLists): boolean {
    return this.#pool.setToolLists(lists)
  }

  async secretChanged(): Promise<void> {
    await Promise.all(this.#pool.running.map(server => server.secretChanged()))
  }

  async finishListing(signal: AbortSignal): Promise<void> {
    const finish = async (server: OwnedServer): Promise<void> => server.finishListing?.(signal)
    await Promise.all(this.#pool.running.map(finish))
  }

  dispose(): Promise<void> {
    return this.#pool.dispose()
  }

  get #ownWorkspace(): string {
    return this.#workspace ?? this.#pool.launchFolder
  }

  /** The workspaces that this stands for. There is at least one. */
  get #workspaces(): string[] {
    const inUse = this.#workspace === undefined ? this.#pool.workspaces : []
    return inUse.length > 0 ? inUse : [this.#ownWorkspace]
  }

  get #latestWorkspace(): string {
    return this.#workspaces.findLast(workspace => this.#canRunIn(workspace)) ?? this.#workspaces.at(-1)!
  }

  #placeOf(workspace: string): Place {
    return this.#pool.copyFor(workspace)?.place ?? this.#pool.placeFor(workspace)
  }

  #canRunIn(workspace: string): boolean {
    return 'folder' in this.#placeOf(workspace)
  }

  #placement(workspace: string, place: Place): Placement {
    return { server: this.name, host: this.#pool.hooks.host, workspace, place }
  }

  /** `otherwise` is who uses the server when no conversation does. */
  async #use<T>(
    workspace: string,
    work: (server: OwnedServer, copy: Copy) => Promise<T>,
    otherwise: UsedBy = 'frontEnd',
  ): Promise<T> {
    try {
      return await this.#pool.use(workspace, this.#workspace === undefined ? otherwise : 'conversation', work)
    } catch (error) {
      throw error instanceof Fault && error.details.didNotRun ? this.#explain(error, workspace) : error
    }
  }

  /** Where the server cannot run, its snapshot says why. */
  async #useEach(work: (server: OwnedServer) => Promise<unknown>): Promise<void> {
    await this.#pool.trust.reload()
    const checked = (workspace: string) => async (server: OwnedServer, copy: Copy) => {
      await work(server)
      if (!this.#pool.isInPlace(workspace, copy)) throw PLACE_CHANGED
    }
    const useIn = (workspace: string): Promise<void> =>
      this.#use(workspace, checked(workspace)).catch((error: unknown) => {
        if (this.#canRunIn(workspace)) throw error
      })
    await Promise.all(this.#workspaces.map(useIn))
  }

  #explain(fault: Fault, workspace: string): Fault {
    return this.#placeOf(workspace).kind === 'private'
      ? withTrustAsSuspect(fault, this.#pool.hooks.host, workspace)
      : fault
  }

  /** The snapshot of this server while it has no process. */
  get #stopped(): ServerSnapshot {
    const { spec, tools, trust, isDisposed } = this.#pool
    const warnings = this.#pool.warnings.concat(
      trust.problem ? t`no workspace is trusted: ${faultText(trust.problem)}` : [],
    )
    const { onDemand, warning = [] } = tools.loading
    const state = { tag: isDisposed ? 'removed' : 'idle' } as const
    const nothing = { review: {}, exposed: NO_TOOLS, workarounds: [] }
    return {
      name: this.name,
      listed: this.#pool.hooks.listed?.(),
      active: true,
      spec,
      warnings: warnings.concat(warning),
      onDemand,
      state,
      ...nothing,
    }
  }

  #snapshotIn(workspace: string): ServerSnapshot {
    const { tools, isDisposed } = this.#pool
    if (isDisposed) return this.#stopped
    const place = this.#placeOf(workspace)
    const stopped = { ...this.#stopped, dataNotes: () => dataNotes(this.#placement(workspace, place)) }
    if (place.kind === 'refused') return { ...stopped, active: false, state: { tag: 'disabled' }, refusal: place.why }
    if ('why' in place) return { ...stopped, state: { tag: 'failed', fault: place.why }, fault: place.why }
    const own = this.#pool.copyFor(workspace)?.server?.snapshot ?? stopped
    const { spec, onDemand } = stopped
    const snapshot: ServerSnapshot = {
      ...stopped,
      ...own,
      spec,
      onDemand,
      warnings: distinct([...stopped.warnings, ...own.warnings]),
      // The model has the other copies' tools until this one has listed its own.
      ...(own.catalog ? { exposed: tools.withDirect(own.exposed) } : !own.fault && tools.listing),
      ...(place.kind === 'workspace' ? { workspace: place.folder } : { privateFolder: place.folder }),
    }
    if (!('fault' in own.state)) return snapshot
    const fault = this.#explain(own.state.fault, workspace)
    return { ...snapshot, state: { ...own.state, fault }, fault }
  }
}
