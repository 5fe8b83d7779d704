// A local server that follows the workspace, as one workspace has it. Each command goes to that workspace's copy.
import { type Catalog, NO_TOOLS } from '../catalog/catalog.ts'
import type { ToolValue } from '../catalog/results/result.ts'
import type { ToolLists } from '../catalog/tool-filter.ts'
import type { Change } from '../catalog/trusted-tools.ts'
import { Fault } from '../fault/fault.ts'
import type { JsonObject } from '../platform/json.ts'
import { abortable, ignore } from '../platform/time.ts'
import { askOnce, folderQuestion } from '../workspace/ask.ts'
import { announceEmptyFolder, withTrustAsCause, emptyFolderNote, needsWorkspaceFault } from '../workspace/untrusted.ts'
import type { Caller } from './caller.ts'
import type { Copies, UsedBy } from './copies.ts'
import type { DiagnosisStep } from './diagnose.ts'
import type { OwnedServer, ServerInWorkspace, SignInOptions, SignOutResult, StartOptions } from './server.ts'
import type { ServerSnapshot } from './snapshot.ts'

export class WorkspaceServer implements OwnedServer, ServerInWorkspace {
  readonly name: string
  readonly #copies: Copies
  /** Undefined for the server as a whole, which is what a row holds. */
  readonly #workspace: string | undefined
  readonly #views: Map<string | undefined, WorkspaceServer>

  constructor(copies: Copies, workspace?: string, views = new Map<string | undefined, WorkspaceServer>()) {
    this.name = copies.spec.serverName
    this.#copies = copies
    this.#workspace = workspace
    this.#views = views.set(workspace, this)
  }

  /** The server as a whole has the tools of all workspaces, and the state of the one that most needs attention. */
  get snapshot(): ServerSnapshot {
    if (this.#workspace !== undefined) return this.#snapshotIn(this.#workspace)
    const snapshots = this.#workspaces.map(workspace => this.#snapshotIn(workspace))
    return { ...(snapshots.find(({ fault }) => fault) ?? snapshots.at(-1)!), ...this.#copies.tools.listing }
  }

  forWorkspace(workspace: string | undefined): ServerInWorkspace {
    return this.#views.get(workspace) ?? new WorkspaceServer(this.#copies, workspace, this.#views)
  }

  start(options: StartOptions): Promise<void> {
    return this.#copies.start(options)
  }

  async enter(): Promise<void> {
    await this.#copies.enter(this.#ownWorkspace)
    this.#announceEmptyFolder()
  }

  async askToRun(caller: Caller): Promise<void> {
    const { trust } = this.#copies
    if (this.#workspace === undefined || trust.trusts(this.#workspace) !== undefined) return
    await askOnce(trust, folderQuestion(trust, this.#workspace, this.name), caller)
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
    const workspace = this.#workspaces.at(-1)!
    return this.#use(workspace, async server => {
      // The start may bring cached tools, and then no process is needed.
      await abortable(this.#copies.started(workspace), signal)
      await server.loadTools(signal)
    })
  }

  callTool(name: string, args: JsonObject, caller: Caller): Promise<ToolValue> {
    return this.#call(server => server.callTool(name, args, caller))
  }

  request(method: string, params: JsonObject | undefined, caller: Caller): Promise<JsonObject> {
    return this.#call(server => server.request(method, params, caller))
  }

  signIn(caller: Caller, options: SignInOptions): Promise<boolean> {
    return this.#use(this.#ownWorkspace, server => server.signIn(caller, options))
  }

  async signOut(): Promise<SignOutResult> {
    return { outcome: 'not-signed-in' }
  }

  recordShown(catalog: Catalog): Promise<void> {
    return this.#use(this.#workspaces.at(-1)!, server => server.recordShown(catalog))
  }

  approve(catalog: Catalog): Promise<Change | undefined> {
    return this.#use(this.#workspaces.at(-1)!, server => server.approve(catalog))
  }

  async diagnose(signal: AbortSignal): Promise<DiagnosisStep[]> {
    const [{ diagnose }] = await Promise.all([import('./diagnose.ts'), this.#copies.trust.reload()])
    const { spec, trust, hooks } = this.#copies
    const workspace = this.#workspaces.at(-1)!
    if (trust.trusts(workspace)) return diagnose({ ...spec, workspace }, hooks.host, signal)
    if (!this.#copies.canRunIn(workspace))
      return [{ stage: 'config', fault: needsWorkspaceFault(hooks.host, workspace).toJSON() }]
    return (await diagnose(spec, hooks.host, signal)).map(({ stage, detail, fault }) => {
      if (fault)
        return { stage, fault: this.#explain(new Fault(fault.cause, fault.message, fault.fix), workspace).toJSON() }
      return { stage, detail: stage === 'spawn' ? `${detail} ${emptyFolderNote(hooks.host, workspace)}` : detail }
    })
  }

  setToolLists(lists: ToolLists): boolean {
    return this.#copies.setToolLists(lists)
  }

  async secretChanged(): Promise<void> {
    await Promise.all(this.#copies.running.map(server => server.secretChanged()))
  }

  dispose(): Promise<void> {
    return this.#copies.dispose()
  }

  get #ownWorkspace(): string {
    return this.#workspace ?? this.#copies.launchFolder
  }

  /** The workspaces that this stands for. There is at least one. */
  get #workspaces(): string[] {
    const inUse = this.#workspace === undefined ? this.#copies.workspaces : []
    return inUse.length > 0 ? inUse : [this.#ownWorkspace]
  }

  #call<T>(send: (server: OwnedServer) => Promise<T>): Promise<T> {
    const announceAndSend = (server: OwnedServer): Promise<T> => {
      this.#announceEmptyFolder()
      return send(server)
    }
    return this.#use(this.#ownWorkspace, announceAndSend, 'plugin')
  }

  /** `otherwise` is who uses the server when no conversation does. */
  async #use<T>(
    workspace: string,
    work: (server: OwnedServer) => Promise<T>,
    otherwise: UsedBy = 'frontEnd',
  ): Promise<T> {
    try {
      return await this.#copies.use(workspace, this.#workspace === undefined ? otherwise : 'conversation', work)
    } catch (error) {
      throw error instanceof Fault && error.details.didNotRun ? this.#explain(error, workspace) : error
    }
  }

  /** Where the server cannot run, its snapshot says why. */
  async #useEach(work: (server: OwnedServer) => Promise<unknown>): Promise<void> {
    await this.#copies.trust.reload()
    const possible = this.#workspaces.filter(workspace => this.#copies.canRunIn(workspace))
    await Promise.all(possible.map(workspace => this.#use(workspace, work)))
  }

  #announceEmptyFolder(): void {
    const { trust, hooks } = this.#copies
    const workspace = this.#ownWorkspace
    if (!trust.trusts(workspace) && this.#copies.canRunIn(workspace)) announceEmptyFolder(hooks.host, workspace)
  }

  #explain(fault: Fault, workspace: string): Fault {
    const { spec, trust, hooks } = this.#copies
    return trust.trusts(workspace) ? fault : withTrustAsCause(fault, spec, hooks.host, workspace)
  }

  #snapshotIn(workspace: string): ServerSnapshot {
    const { spec, tools, trust, hooks, isDisposed } = this.#copies
    const { onDemand, warning } = tools.loading
    const warnings = [...this.#copies.warnings, ...(warning ? [warning] : [])]
    const base = { name: this.name, active: true, spec, warnings, onDemand }
    const stopped = { ...base, review: {}, exposed: NO_TOOLS, workarounds: [] }
    if (isDisposed) return { ...stopped, state: { tag: 'removed' } }
    if (!this.#copies.canRunIn(workspace)) {
      const fault = needsWorkspaceFault(hooks.host, workspace)
      return { ...stopped, state: { tag: 'failed', fault }, fault }
    }
    const own: ServerSnapshot = this.#copies.runningFor(workspace)?.snapshot ?? { ...stopped, state: { tag: 'idle' } }
    const snapshot = {
      ...own,
      ...base,
      // The model has the other copies' tools until this one has listed its own.
      ...(own.catalog ? { exposed: tools.withDirect(own.exposed) } : !own.fault && tools.listing),
      ...(trust.trusts(workspace) ? { workspace } : { emptyFolderNote: () => emptyFolderNote(hooks.host, workspace) }),
    }
    if (!('fault' in own.state)) return snapshot
    const fault = this.#explain(own.state.fault, workspace)
    // If the folder has a part in the fault, the fault says so.
    return { ...snapshot, state: { ...own.state, fault }, fault, emptyFolderNote: undefined }
  }
}
