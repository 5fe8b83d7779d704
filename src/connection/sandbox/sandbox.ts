// The sandbox of one process: the command that starts it confined, and all that must last as long as it does.
import { existsSync, rmSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Fault, outOfResources, wordsOf } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { makePrivateFolder, readText, writePrivate } from '../../platform/files/files.ts'
import type { Host } from '../../platform/host.ts'
import { realPath } from '../../platform/paths.ts'
import { assertStartable, type ChildCommand } from '../../platform/processes/child.ts'
import { onProcessEnd } from '../../platform/processes/signals.ts'
import { ownFolderOnPath } from '../../platform/processes/spawn.ts'
import { MACOS } from '../../platform/system.ts'
import { ignore } from '../../platform/time.ts'
import type { HostRules, SandboxRules } from '../../settings/sandbox.ts'
import type { Spec } from '../../settings/schema.ts'
import { NEUTRAL_FOLDER } from '../../settings/working-folder.ts'
import type { OnClose } from './on-close.ts'
import { type BlockedHost, explain } from './explain.ts'
import { type Folders, foldersFor } from './folders.ts'
import { cacheVariables, registryHosts, userNpmrc, confinedNpmrc } from './launchers.ts'
import { sandboxFolder } from './own-folder.ts'
import { holdPlaceholder } from './placeholder.ts'
import { type ProxyAddress, startProxy } from './proxy.ts'
import { watchForReplacement } from './replacement.ts'
import { onLinux, onMacOS, setupFault, unavailable } from './systems.ts'
import { behindProxy, FETCH_THROUGH_PROXY, outerVariables, RUN_START_SCRIPT, withOwnVariables } from './variables.ts'

const MAX_BLOCKED_HOSTS = 8

export interface SandboxEvents {
  /** For the log. */
  blocked(host: string): void
  /** The process must end, since a rule no longer holds. */
  broken(fault: Fault): void
}

export class Sandbox {
  readonly #spec: Spec
  readonly #host: Host
  readonly #events: SandboxEvents
  readonly #cleanups: (() => void)[] = []
  /** The latest ones, oldest first. */
  readonly #blocked = new Map<string, BlockedHost & { readonly at: number }>()
  #folders: Folders | undefined

  constructor(spec: Spec, host: Host, events: SandboxEvents) {
    this.#spec = spec
    this.#host = host
    this.#events = events
  }

  /** The command that runs `server` confined. Call `close` afterwards, also if this rejects. */
  async confine(server: ChildCommand, rules: SandboxRules): Promise<ChildCommand> {
    if (!MACOS && process.platform !== 'linux')
      throw unavailable(t`only Linux and macOS have one`, t`on Windows, run dsh in WSL 2`)
    this.#cleanups.push(onProcessEnd(() => this.close()))
    try {
      return await this.#confine(
        { ...server, env: { ...server.env, ...ownFolderOnPath(server.command, server.env) } },
        rules,
      )
    } catch (error) {
      if (error instanceof Fault) throw error
      throw (
        outOfResources(t`its sandbox cannot be made`, error, { didNotRun: true }) ??
        unavailable(wordsOf(error), t`check that the dsh home and /tmp can be written`)
      )
    }
  }

  /** The hosts that were blocked since then, and that the user has not denied. `since` is a time of `performance.now()`. */
  hostsToOffer(since: number): string[] {
    return this.#blockedSince(since).flatMap(({ host, isDenied }) => (isDenied ? [] : host))
  }

  /** What the sandbox is known to have stopped since then. `failure` is what the server said, if it failed. */
  explain(since: number, failure = ''): Text[] {
    const blocked = this.#blockedSince(since)
    if (!this.#folders || (blocked.length === 0 && !failure)) return []
    return explain({ blocked, failure, folders: this.#folders }, this.#spec, this.#host)
  }

  /** The fault, if the process ended with this output because the system refused to confine it. */
  refusalIn(output: string): Fault | undefined {
    return setupFault(output)
  }

  close(): void {
    for (const cleanup of this.#cleanups.splice(0)) {
      try {
        cleanup()
      } catch {
        // What cannot be removed does no harm, but an error here could end dsh.
      }
    }
  }

  async #confine(server: ChildCommand, { filesystem, network }: SandboxRules): Promise<ChildCommand> {
    const { home } = this.#host
    const onClose: OnClose = cleanup => void this.#cleanups.push(cleanup)
    const own = sandboxFolder(home, this.#spec)
    const [cache, temporary, config] = [join(own, 'cache'), join(own, 'tmp'), join(own, 'config')]
    await Promise.all([cache, temporary, config].map(makePrivateFolder))
    // Our own code must not become writable.
    const cwd = server.cwd === NEUTRAL_FOLDER ? temporary : server.cwd
    assertStartable({ ...server, cwd }, 'command')
    const needed = { allowWrite: [cache, temporary], allowRead: [config, FETCH_THROUGH_PROXY] }
    const folders = (this.#folders = foldersFor(filesystem, { home, cwd, own: needed }))
    if (!MACOS) await this.#keepMounted(folders, onClose)
    this.#keepGitInPlace(folders, onClose)

    const proxy = network === true ? undefined : await this.#startProxy(server, network, onClose)
    const ours = { ...cacheVariables(cache), ...(await this.#npmrc(server.env, config)), TMPDIR: temporary, PWD: cwd }
    const env = withOwnVariables(proxy ? behindProxy(server.env) : server.env, ours)

    const confinement = { command: RUN_START_SCRIPT, folders, proxy, env: this.#host.environment(), onClose }
    const [command, ...args] = await (MACOS ? onMacOS : onLinux)(confinement)
    return { command: command!, args, cwd, env: outerVariables({ ...server, env, cwd }) }
  }

  async #startProxy(
    { command, args, env, secrets }: ChildCommand,
    rules: HostRules,
    onClose: OnClose,
  ): Promise<ProxyAddress> {
    const allowedDomains = [...rules.allowedDomains, ...(await registryHosts([command, ...args], env))]
    return startProxy({ ...rules, allowedDomains }, env, onClose, (host, isDenied) =>
      this.#block(secrets?.maskFault(host) ?? host, isDenied),
    )
  }

  /** Gives npm a copy of the user's .npmrc, where the sandbox hides that. */
  async #npmrc(env: NodeJS.ProcessEnv, config: string): Promise<NodeJS.ProcessEnv> {
    const [path, copy] = [userNpmrc({}), join(config, 'npmrc')]
    const isHidden = userNpmrc(env) === path && this.#folders!.denyRead.includes(realPath(path))
    const text = isHidden ? await readText(path).catch(ignore) : undefined
    if (text === undefined) return {}
    if ((await readText(copy)) !== confinedNpmrc(text)) await writePrivate(copy, confinedNpmrc(text))
    return { npm_config_userconfig: copy }
  }

  /** On Linux each rule is a mount, which needs a file to stand on. */
  async #keepMounted({ denyRead, denyWrite }: Folders, onClose: OnClose): Promise<void> {
    for (const path of denyWrite) {
      if (basename(path) === '.mcp.json') onClose(holdPlaceholder(path))
      // The library would put a file there, and the user could add no hook.
      else if (path.endsWith('/.git/hooks')) await mkdir(path).catch(ignore)
    }
    watchForReplacement([...denyRead, ...denyWrite.filter(path => existsSync(path))], onClose, path => {
      const message = t`${path} was made or replaced, so the server was stopped until its sandbox protects that`
      this.#events.broken(
        new Fault('connection-lost', message, t`try again: it starts again by itself`, { fatal: true }),
      )
    })
  }

  /** A file `commondir` makes git take its hooks from elsewhere. Nothing can stand in its place, since git would read that. */
  #keepGitInPlace({ denyWrite }: Folders, onClose: OnClose): void {
    const gitDirs = denyWrite.filter(path => path.endsWith('/.git/hooks')).map(dirname)
    const files = gitDirs.map(gitDir => join(gitDir, 'commondir')).filter(path => !existsSync(path))
    for (const path of files) onClose(() => rmSync(path, { force: true }))
    watchForReplacement(files, onClose, path => {
      // Also at once, since the server takes a moment to end.
      rm(path, { force: true }).catch(ignore)
      const message = t`the server made ${path}, from which git would take other hooks, so it was stopped and the file removed`
      this.#events.broken(
        new Fault('connection-lost', message, t`switch this server off, unless you trust it`, { fatal: true }),
      )
    })
  }

  #blockedSince(since: number): BlockedHost[] {
    return [...this.#blocked.values()].filter(({ at }) => at >= since)
  }

  #block(host: string, isDenied: boolean): void {
    if (!this.#blocked.delete(host)) this.#events.blocked(host)
    this.#blocked.set(host, { host, isDenied, at: performance.now() })
    if (this.#blocked.size > MAX_BLOCKED_HOSTS) this.#blocked.delete(this.#blocked.keys().next().value!)
  }
}
