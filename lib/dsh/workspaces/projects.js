// Finds the .mcp.json of each workspace in use. The code that reads one is loaded only when there is one.
import { stat } from 'node:fs/promises';
import { detach, ignore } from '../../platform/time.js';
import { projectFilePath } from '../../workspace/folder.js';
import { createHost, onSecretsChanged } from '../dsh-host.js';
import { admitsNewTools } from '../features.js';
import { realWorkspaceOf } from './workspace.js';
export class Projects {
    #shared;
    #open = new Map();
    #admitted = new WeakMap();
    #closing = Promise.resolve();
    #isDisposed = false;
    constructor(ctx, registry, offSwitch) {
        const host = createHost(ctx, registry.withheldVariables.names);
        this.#shared = { ctx, host, registry, offSwitch };
        onSecretsChanged(ctx, host, () => {
            for (const server of [...this.#open.values()].flatMap(({ servers }) => servers))
                detach(server.secretChanged());
        });
        ctx.effect(() => () => this.#dispose());
    }
    /** Gives the agent its workspace's servers. With a `decider`, the user is asked about new or changed entries. */
    async enter(agent, decider) {
        const { ctx } = this.#shared;
        const folder = realWorkspaceOf(ctx, agent);
        if (!folder || !agent.ctx)
            return;
        if (!this.#open.has(folder) && !(await stat(projectFilePath(folder)).catch(ignore)))
            return;
        if (!this.#admitted.has(agent))
            this.#admitted.set(agent, admitsNewTools(ctx, agent));
        if (!this.#admitted.get(agent))
            return;
        const [{ Project }] = await Promise.all([import('./project.js'), this.#closing]);
        if (this.#isDisposed)
            return;
        const project = this.#open.get(folder) ?? new Project({ ...this.#shared, folder, onIdle: () => this.#close(folder) });
        this.#open.set(folder, project);
        await project.enter(agent, decider);
    }
    #close(folder) {
        this.#closing = Promise.allSettled([this.#closing, this.#open.get(folder)?.dispose()]).then(ignore);
        this.#open.delete(folder);
    }
    async #dispose() {
        this.#isDisposed = true;
        for (const folder of this.#open.keys())
            this.#close(folder);
        await this.#closing;
    }
}
