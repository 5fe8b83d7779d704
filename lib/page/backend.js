// The settings page's half in dsh: it answers each request of the browser's half.
import { listImports } from '../commands/import/import.js';
import { logs } from '../commands/logs.js';
import { shellCommand } from '../platform/fix-commands.js';
import { WINDOWS } from '../platform/system.js';
import { promptBytes, promptCost, totalCost } from '../servers/status/prompt-cost.js';
import { findServer } from '../servers/servers.js';
import { foldersOf } from './folders.js';
import { Jobs } from './jobs.js';
import { performAction } from './perform-action.js';
import { problemOf } from './problem.js';
import { parseRequest } from './requests.js';
import { toolTitles } from './tool-titles.js';
import { detailOf, serverSummaryOf, troubledFirst } from './views.js';
export class PageBackend {
    #dsh;
    #jobs;
    constructor(dsh) {
        this.#dsh = dsh;
        this.#jobs = new Jobs(dsh.signal);
    }
    /** Never rejects. */
    async reply(payload) {
        try {
            return { result: await this.#resultOf(parseRequest(payload)) };
        }
        catch (error) {
            return { problem: problemOf(error) };
        }
    }
    async #resultOf(request) {
        switch (request.method) {
            case 'overview':
                return this.#overview();
            case 'ownsCommand':
                return this.#dsh.ownsCommand;
            case 'toolTitles':
                return toolTitles(this.#dsh.allServers());
            case 'server':
                return this.#detail(request.name);
            case 'log':
                return (await logs(this.#context, request.name)).json.entries;
            case 'imports':
                return listImports(this.#context);
            case 'folders':
                return foldersOf(this.#context, this.#jobs);
            case 'start':
                return this.#jobs.start(request.action, caller => performAction({ ...this.#context, ...caller }, request.action));
            case 'progress':
                return this.#jobs.progress(request.id);
            case 'answer':
                this.#jobs.runningFor(request)?.answer(request.address?.trim());
                return null;
        }
    }
    get #context() {
        return { ...this.#dsh, servers: this.#dsh.currentServers() };
    }
    #overview() {
        const { servers, host, hasLogin } = this.#context;
        const summaries = servers.map(server => {
            const shadowed = findServer(servers, server.name) !== server;
            return serverSummaryOf(server.snapshot, shadowed ? undefined : this.#jobs.runningFor({ name: server.name }), shadowed);
        });
        return {
            servers: troubledFirst(summaries),
            promptBytes: promptBytes(totalCost(servers.map(({ snapshot }) => promptCost(snapshot)))),
            hasLogin,
            cli: shellCommand(host, '').trimEnd(),
            onWindows: WINDOWS,
        };
    }
    async #detail(name) {
        const context = this.#context;
        if (!context.servers.some(server => server.name === name))
            return null;
        return detailOf(context, findServer(context.servers, name).snapshot);
    }
}
