import { detach, ignore, sleep } from '../../platform/time.js';
import { ToolHolder } from '../bridge/tool-holder.js';
import { loaderOf } from '../context.js';
import { onSecretsChanged } from '../dsh-host.js';
import { isHeadless, scopes } from '../features.js';
import { SharedPlugin } from '../shared-plugin.js';
import { failRowUnlessMet } from './needed-servers.js';
import { listingFinisher } from './one-shot.js';
/**
 * Starting processes would slow the boot and the first request of a one-shot run, which can follow it by half a second.
 * So servers with cached tools connect this long after the boot, or at a call.
 */
const AFTER_BOOT_MS = 1000;
export class Row {
    ctx;
    host;
    scope;
    holder;
    source;
    #shared;
    #disposed = new AbortController();
    #finishListing;
    constructor(ctx, host, origin, entries) {
        this.ctx = ctx;
        this.host = host;
        this.scope = scopes?.scopeOf(ctx);
        this.source = { origin, entries, owner: this };
        this.#shared = SharedPlugin.of(ctx);
        this.#finishListing = listingFinisher(ctx);
        const { registry } = this.#shared;
        this.holder = new ToolHolder({
            ctx,
            audience: registry.audience,
            onChange: () => this.#shared.updateTools(this.scope),
            onSkillsChange: () => registry.onSkillsChange?.(),
        });
    }
    get signal() {
        return this.#disposed.signal;
    }
    afterBoot = async () => {
        const loader = loaderOf(this.ctx);
        if (!loader)
            return;
        await loader.await().catch(ignore);
        await sleep(AFTER_BOOT_MS, this.signal);
    };
    async activate() {
        const { ctx } = this;
        // Cordis runs no disposer until activation has ended, so we watch for disposal here to end the start-up wait.
        ctx.on('internal/plugin', fiber => {
            if (fiber === ctx.fiber && fiber.uid === null)
                this.#disposed.abort();
        });
        const joined = this.#shared.join(this);
        onSecretsChanged(ctx, this.host, () => {
            for (const server of this.#servers)
                detach(server.secretChanged());
        });
        ctx.inject(['mcpResources'], inner => {
            inner.effect(() => {
                this.holder.offerResources(inner.get('mcpResources'));
                return () => this.holder.offerResources(undefined);
            });
        });
        const members = this.#shared.registry.membersOf(this);
        await Promise.all([joined, ...members.flatMap(({ started }) => started ?? [])]);
        if (isHeadless(ctx))
            await this.#shared.prepareHeadlessRun(this);
        else
            await failRowUnlessMet(ctx, this.host, members);
    }
    async dispose() {
        this.#disposed.abort();
        if (this.#finishListing) {
            // What is listed while the row ends is only for the cache.
            this.holder.setServers([]);
            await this.#finishListing(this.#servers);
        }
        await this.#shared.leave(this);
    }
    /** A server whose entry is unchanged goes on running. */
    setEntries(entries) {
        this.source = { ...this.source, entries };
        if (!this.signal.aborted)
            detach(this.#shared.join(this));
    }
    get #servers() {
        return this.#shared.registry.membersOf(this).map(({ server }) => server);
    }
}
