// The servers of one folder's own .mcp.json, while that folder is in use.
import { askOnce } from '../../consent/folders/ask.ts'
import { folderStamp, isForWorkspace, PROJECT_FILE, projectFilePath } from '../../consent/folders/folder.ts'
import { TrustStore } from '../../consent/folders/trust-store.ts'
import { approvalOf, entryQuestion } from '../../consent/project-approval.ts'
import { faultText } from '../../fault/fault.ts'
import { resolve, type Source } from '../../inventory/resolve.ts'
import { ServerSet } from '../../inventory/server-set.ts'
import { readProjectFile } from '../../inventory/sources/project-file.ts'
import { watch } from '../../platform/files/files.ts'
import { t } from '../../language/text.ts'
import type { Decider, Host } from '../../platform/host.ts'
import { isInside } from '../../platform/paths.ts'
import { SerialQueue } from '../../platform/serial-queue.ts'
import { detach, ignore } from '../../platform/time.ts'
import type { Context } from '../context.ts'
import type { OffSwitch } from '../rows/off-switch.ts'
import type { ServerRegistry } from '../server-registry.ts'
import { isBusy } from './workspace.ts'

export interface ProjectOptions {
  readonly ctx: Context
  readonly host: Host
  readonly registry: ServerRegistry
  readonly offSwitch: OffSwitch
  readonly folder: string
  readonly onServersChange: () => void
  /** Nothing has used it for a while. */
  readonly onIdle: () => void
}

const IDLE_WITHOUT_SERVERS_MS = 1_800_000

export class Project {
  readonly set: ServerSet
  readonly #options: ProjectOptions
  readonly #trust: TrustStore
  readonly #closed = new AbortController()
  readonly #stopListening: (() => void)[]
  readonly #refreshes = new SerialQueue()
  #idleTimer: NodeJS.Timeout | undefined
  #shownFault: string | undefined

  constructor(options: ProjectOptions) {
    const { ctx, folder, host, offSwitch, registry } = options
    this.#options = options
    this.#trust = TrustStore.of(host.home)
    this.set = new ServerSet((_, server) => registry.hooksFor({ ctx, host, scope: this }, server))
    const refresh = (): void => detach(this.refresh())
    this.#stopListening = [
      this.#trust.onChange(refresh),
      ...[projectFilePath(folder), offSwitch.path(host)].map(path => watch(path, refresh)),
    ]
  }

  /** Starts the servers as the file has them now. With a `decider`, the user is asked about new entries. */
  async enter(decider?: Decider): Promise<void> {
    clearTimeout(this.#idleTimer)
    try {
      await this.#trust.reload()
      await this.refresh()
      if (decider) {
        await this.#showFileFault(decider)
        await this.#askAboutEntries(decider)
        for (const server of this.set.servers) if (!server.snapshot.active) this.#options.registry.report(server)
      }
      await Promise.all(this.set.members.flatMap(({ started }) => started ?? []))
    } finally {
      this.#waitForIdle()
    }
  }

  refresh(): Promise<unknown> {
    const { folder, host, registry, offSwitch, onServersChange } = this.#options
    const refresh = async (): Promise<void> => {
      const entries = (await offSwitch.isOff(host)) ? [] : await readProjectFile(folder)
      if (this.#closed.signal.aborted) return
      const own: Source = {
        origin: { kind: 'project', file: projectFilePath(folder) },
        entries,
        stamp: folderStamp(folder),
      }
      const list = resolve([...registry.rows.map(({ source }) => source), own], {
        approvalOf: entry => approvalOf(this.#trust, entry),
        isHere: spec => isForWorkspace(spec, folder),
        only: registry.only,
      })
      const { added, removed } = this.set.apply(list.filter(({ source }) => source === own))
      if (added.length + removed.length > 0) onServersChange()
      for (const member of added)
        detach(this.set.start(member, { signal: this.#closed.signal, afterBoot: async () => {} }))
    }
    return this.#refreshes.run(refresh).catch(ignore)
  }

  async dispose(): Promise<void> {
    this.#closed.abort()
    clearTimeout(this.#idleTimer)
    for (const stop of this.#stopListening) stop()
    await this.set.dispose()
  }

  /** Nothing else tells the user why a whole file has no effect. Each fault is shown once. */
  async #showFileFault({ prompter, signal }: Decider): Promise<void> {
    const fault = this.set.members.find(({ listed }) => listed.standing === 'unreadable')?.listed.fault
    const text = fault && faultText(fault)
    if (text?.english === this.#shownFault) return
    this.#shownFault = text?.english
    if (!text) return
    const title = t`This project's ${PROJECT_FILE} cannot be used`
    await prompter?.ask({ kind: 'notice', title, text, options: [t`Go on`] }, signal)
    await this.refresh()
  }

  /** After a card that is closed or skipped, no more are shown, so that a file cannot flood the user with cards. */
  async #askAboutEntries(decider: Decider): Promise<void> {
    const awaited = this.set.servers.flatMap(({ snapshot }) => snapshot.awaitedEntry ?? [])
    for (const question of awaited.map(entry => entryQuestion(this.#options.host, entry))) {
      await askOnce(this.#trust, question, decider)
      if (!question.isAnswered()) break
    }
    // A decision starts a refresh by itself.
    await this.#refreshes.finished()
  }

  #waitForIdle(): void {
    clearTimeout(this.#idleTimer)
    if (this.#closed.signal.aborted) return
    const { ctx, folder, onIdle } = this.#options
    const limits = this.set.servers.flatMap(({ snapshot }) => snapshot.spec?.idleDisconnectMs ?? [])
    const ms = limits.length > 0 ? Math.max(...limits) : IDLE_WITHOUT_SERVERS_MS
    const endIfIdle = (): void =>
      isBusy(ctx, workspace => isInside(workspace, folder)) ? this.#waitForIdle() : onIdle()
    this.#idleTimer = setTimeout(endIfIdle, ms).unref()
  }
}
