// One row of the profile, as a source of servers, from activation to disposal.
import type { Source } from '../../inventory/resolve.ts'
import type { Entry } from '../../inventory/sources/read-row.ts'
import type { Host } from '../../platform/host.ts'
import { detach, ignore, sleep } from '../../platform/time.ts'
import type { OwnedServer } from '../../servers/server.ts'
import type { Origin } from '../../servers/snapshot.ts'
import { ToolHolder } from '../bridge/tool-holder.ts'
import { type Context, loaderOf } from '../context.ts'
import { onSecretsChanged } from '../dsh-host.ts'
import { isHeadless, scopes } from '../features.ts'
import type { RowHandle } from '../server-registry.ts'
import { SharedPlugin } from '../shared-plugin.ts'
import { failRowUnlessMet } from './needed-servers.ts'
import { listingFinisher } from './one-shot.ts'

/**
 * Starting processes would slow the boot and the first request of a one-shot run, which can follow it by half a second.
 * So servers with cached tools connect this long after the boot, or at a call.
 */
const AFTER_BOOT_MS = 1000

export class Row implements RowHandle {
  readonly ctx: Context
  readonly host: Host
  readonly scope: object | undefined
  readonly holder: ToolHolder
  source: Source
  readonly #shared: SharedPlugin
  readonly #disposed = new AbortController()
  readonly #finishListing: ReturnType<typeof listingFinisher>

  constructor(ctx: Context, host: Host, origin: Origin, entries: readonly Entry[]) {
    this.ctx = ctx
    this.host = host
    this.scope = scopes?.scopeOf(ctx)
    this.source = { origin, entries, owner: this }
    this.#shared = SharedPlugin.of(ctx)
    this.#finishListing = listingFinisher(ctx)
    const { registry } = this.#shared
    this.holder = new ToolHolder({
      ctx,
      audience: registry.audience,
      onChange: () => this.#shared.updateTools(this.scope),
      onSkillsChange: () => registry.onSkillsChange?.(),
    })
  }

  get signal(): AbortSignal {
    return this.#disposed.signal
  }

  readonly afterBoot = async (): Promise<void> => {
    const loader = loaderOf(this.ctx)
    if (!loader) return
    await loader.await().catch(ignore)
    await sleep(AFTER_BOOT_MS, this.signal)
  }

  async activate(): Promise<void> {
    const { ctx } = this
    // Cordis runs no disposer until activation has ended, so we watch for disposal here to end the start-up wait.
    ctx.on('internal/plugin', fiber => {
      if (fiber === ctx.fiber && fiber.uid === null) this.#disposed.abort()
    })
    const joined = this.#shared.join(this)
    onSecretsChanged(ctx, this.host, () => {
      for (const server of this.#servers) detach(server.secretChanged())
    })
    ctx.inject(['mcpResources'], inner => {
      inner.effect(() => {
        this.holder.offerResources(inner.get('mcpResources'))
        return () => this.holder.offerResources(undefined)
      })
    })
    const members = this.#shared.registry.membersOf(this)
    await Promise.all([joined, ...members.flatMap(({ started }) => started ?? [])])
    if (isHeadless(ctx)) await this.#shared.prepareHeadlessRun(this)
    else await failRowUnlessMet(ctx, this.host, members)
  }

  async dispose(): Promise<void> {
    this.#disposed.abort()
    if (this.#finishListing) {
      // What is listed while the row ends is only for the cache.
      this.holder.setServers([])
      await this.#finishListing(this.#servers)
    }
    await this.#shared.leave(this)
  }

  /** A server whose entry is unchanged goes on running. */
  setEntries(entries: readonly Entry[]): void {
    this.source = { ...this.source, entries }
    if (!this.signal.aborted) detach(this.#shared.join(this))
  }

  get #servers(): OwnedServer[] {
    return this.#shared.registry.membersOf(this).map(({ server }) => server)
  }
}
