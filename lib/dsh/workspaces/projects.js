// Finds the .mcp.json of each workspace in use. The code that reads one is loaded only when there is one.
import { existsSync } from 'node:fs';
import { realPath } from '../../platform/paths.js';
import { detach, ignore } from '../../platform/time.js';
import { projectFilePath, projectFolderOf } from '../../consent/folders/folder.js';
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
        const folder = this.#folderOf(agent);
        for (const [other, project] of this.#open)
            if (other !== folder)
                project.detach(agent);
        if (!folder || !this.#hasServers(folder) || !this.#admits(agent))
            return;
        await (await this.#opened(folder))?.enter(agent, decider);
    }
    /** Starts the approved servers of a workspace that has no agent yet. */
    async prepare(workspace) {
        const folder = projectFolderOf(realPath(workspace));
        if (this.#hasServers(folder))
            await (await this.#opened(folder))?.enter();
    }
    /** Does at once what needs no waiting, so that a new agent has these tools from its first step. */
    attachIfOpen(agent) {
        const project = this.#open.size > 0 && this.#open.get(this.#folderOf(agent) ?? '');
        if (project && this.#admits(agent))
            project.attach(agent);
    }
    #folderOf(agent) {
        const workspace = agent?.ctx && realWorkspaceOf(this.#shared.ctx, agent);
        return workspace && projectFolderOf(workspace);
    }
    #hasServers(folder) {
        return this.#open.has(folder) || existsSync(projectFilePath(folder));
    }
    #admits(agent) {
        if (!this.#admitted.has(agent))
            this.#admitted.set(agent, admitsNewTools(this.#shared.ctx, agent));
        return this.#admitted.get(agent);
    }
    async #opened(folder) {
        const [{ Project }] = await Promise.all([import('./project.js'), this.#closing]);
        if (!this.#isDisposed && !this.#open.has(folder))
            this.#open.set(folder, new Project({ ...this.#shared, folder, onIdle: () => this.#close(folder) }));
        return this.#open.get(folder);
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
