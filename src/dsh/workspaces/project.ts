// The servers of one workspace's own .mcp.json, while that workspace is in use.
import { isDeepStrictEqual } from 'node:util'
import { describeFault } from '../../fault/fault.ts'
import { watch } from '../../platform/files/files.ts'
import type { Decider, Host } from '../../platform/host.ts'
import { isInside } from '../../platform/paths.ts'
import { SerialQueue } from '../../platform/serial-queue.ts'
import { detach, ignore } from '../../platform/time.ts'
import { createProjectServer, type Standing, standingOf } from '../../inventory/project-server.ts'
import type { OwnedServer } from '../../servers/server.ts'
import { askOnce } from '../../consent/folders/ask.ts'
import { folderStamp, PROJECT_FILE, projectFilePath } from '../../consent/folders/folder.ts'
import { entryQuestion } from '../../consent/project-approval.ts'
import type { ProjectEntry } from '../../consent/project-approval.ts'
import { readProjectFile } from '../../inventory/sources/project-file.ts'
import { TrustStore } from '../../consent/folders/trust-store.ts'
import type { Agent, Context } from '../context.ts'
import { FaultReporter } from '../fault-reporter.ts'
import type { OffSwitch } from '../rows/off-switch.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { ProjectTools } from './project-tools.ts'
import { isBusy } from './workspace.ts'

export interface ProjectOptions {
  readonly ctx: Context
  readonly host: Host
  readonly registry: ServerRegistry
  readonly offSwitch: OffSwitch
  readonly folder: string
  /** Nothing has used it for a while. */
  readonly onIdle: () => void
}

interface ProjectMember {
  readonly entry: ProjectEntry
  readonly standing: Standing
  /** Of the folder in which it runs. */
  readonly stamp: string | undefined
  readonly server: OwnedServer
  readonly reporter: FaultReporter
  started?: Promise<void>
}

const IDLE_WITHOUT_SERVERS_MS = 1_800_000

export class Project {
  readonly #options: ProjectOptions
  readonly #trust: TrustStore
  readonly #agents = new Map<Agent, ProjectTools>()
  readonly #closed = new AbortController()
  readonly #stopListening: (() => void)[]
  readonly #refreshes = new SerialQueue()
  #members: ProjectMember[] = []
  #ending: Promise<unknown> = Promise.resolve()
  #idleTimer: NodeJS.Timeout | undefined
  #shownFault: string | undefined

  constructor(options: ProjectOptions) {
    const { folder, host, offSwitch } = options
    this.#options = options
    this.#trust = TrustStore.of(host.home)
    const refresh = (): void => detach(this.#refresh())
    this.#stopListening = [
      this.#trust.onChange(refresh),
      ...[projectFilePath(folder), offSwitch.path(host)].map(path => watch(path, refresh)),
    ]
  }

  get servers(): OwnedServer[] {
    return this.#members.map(({ server }) => server)
  }

  /** Gives the agent the workspace's servers as the file has them now. With a `decider`, the user is asked about new entries. */
  async enter(agent?: Agent, decider?: Decider): Promise<void> {
    clearTimeout(this.#idleTimer)
    try {
      await this.#trust.reload()
      await this.#refresh()
      if (agent) this.attach(agent)
      if (decider) {
        await this.#showFileFault(decider)
        await this.#askAboutEntries(decider)
        for (const { server, reporter } of this.#members) if (!server.snapshot.active) reporter.report(server.snapshot)
      }
      await Promise.all(this.#members.flatMap(({ started }) => started ?? []))
    } finally {
      this.#waitForIdle()
    }
  }

  async dispose(): Promise<void> {
    this.#closed.abort()
    clearTimeout(this.#idleTimer)
    for (const stop of this.#stopListening) stop()
    for (const agent of this.#agents.keys()) this.detach(agent)
    this.#setMembers([])
    await this.#ending
  }

  /** Nothing else tells the user why a whole file has no effect. Each fault is shown once. */
  async #showFileFault({ prompter, signal }: Decider): Promise<void> {
    const fault = this.servers.find(({ name }) => name === PROJECT_FILE)?.snapshot.fault
    const text = fault && describeFault(fault)
    if (text === this.#shownFault) return
    this.#shownFault = text
    if (!text) return
    await prompter?.ask({ title: `This project's ${PROJECT_FILE} cannot be used`, text, options: ['Go on'] }, signal)
    await this.#refresh()
  }

  /** After a card that is closed or skipped, no more are shown, so that a file cannot flood the user with cards. */
  async #askAboutEntries(decider: Decider): Promise<void> {
    const awaited = this.servers.flatMap(({ snapshot }) => snapshot.awaitedEntry ?? [])
    for (const question of awaited.map(entry => entryQuestion(this.#options.host, entry))) {
      await askOnce(this.#trust, question, decider)
      if (!question.isAnswered()) break
    }
    // A decision starts a refresh by itself.
    await this.#refreshes.finished()
  }

  #refresh(): Promise<unknown> {
    const { folder, host, registry, offSwitch } = this.#options
    const refresh = async (): Promise<void> => {
      const entries = (await offSwitch.isOff(host)) ? [] : await readProjectFile(folder)
      if (this.#closed.signal.aborted) return
      const ownNames = new Set(registry.rows.flatMap(({ servers }) => servers.map(({ name }) => name)))
      this.#setMembers(entries.map(entry => this.#memberFor(entry, standingOf(entry, this.#trust, ownNames))))
    }
    return this.#refreshes.run(refresh).catch(ignore)
  }

  /** A server goes on running while its entry, its standing and its folder stay the same. */
  #memberFor(entry: ProjectEntry, standing: Standing): ProjectMember {
    const old = this.#members.find(member => member.entry.name === entry.name)
    const stamp = folderStamp(entry.folder)
    if (
      old?.standing === standing &&
      old.stamp === stamp &&
      isDeepStrictEqual(old.entry.spec, entry.spec) &&
      old.entry.digest === entry.digest
    )
      return old
    const { ctx, host, registry } = this.#options
    const reporter = new FaultReporter(host)
    const server: OwnedServer = createProjectServer(entry, standing, {
      host,
      retriesInBackground: true,
      budget: registry.budget,
      scope: this,
      publish: exposed => {
        for (const tools of this.#agents.values()) tools.publish(server, exposed)
        registry.announce(server)
      },
      onStateChange: () => {
        reporter.report(server.snapshot)
        registry.announce(server)
      },
      mayOpenBrowser: () => ctx.get('webServer') !== undefined,
    })
    return { entry, standing, stamp, server, reporter }
  }

  #setMembers(members: ProjectMember[]): void {
    const removed = this.#members.filter(member => !members.includes(member))
    this.#members = members
    for (const tools of this.#agents.values()) tools.setServers(this.servers)
    this.#ending = Promise.allSettled([this.#ending, ...removed.map(({ server }) => server.dispose())]).then(ignore)
    const options = { signal: this.#closed.signal, required: false, afterBoot: async () => {} }
    for (const member of members) member.started ??= this.#ending.then(() => member.server.start(options)).catch(ignore)
  }

  attach(agent: Agent): void {
    if (this.#agents.has(agent) || this.#closed.signal.aborted) return
    const { ctx, registry } = this.#options
    const tools = new ProjectTools(ctx, agent, registry, () => this.detach(agent))
    this.#agents.set(agent, tools)
    tools.setServers(this.servers)
  }

  detach(agent: Agent): void {
    const tools = this.#agents.get(agent)
    this.#agents.delete(agent)
    tools?.dispose()
  }

  #waitForIdle(): void {
    clearTimeout(this.#idleTimer)
    if (this.#closed.signal.aborted) return
    const { ctx, folder, onIdle } = this.#options
    const limits = this.servers.flatMap(({ snapshot }) => snapshot.spec?.idleDisconnectMs ?? [])
    const ms = limits.length > 0 ? Math.max(...limits) : IDLE_WITHOUT_SERVERS_MS
    this.#idleTimer = setTimeout(
      () => (isBusy(ctx, workspace => isInside(workspace, folder)) ? this.#waitForIdle() : onIdle()),
      ms,
    ).unref()
  }
}
