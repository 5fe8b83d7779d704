// The settings page's half in dsh: it answers each request of the browser's half.
import { listImports } from '../commands/import/import.js';
import { logs } from '../commands/logs.js';
import { shellCommand } from '../platform/fix-commands.js';
import { WINDOWS } from '../platform/system.js';
import { promptBytes, promptCost, totalCost } from '../servers/status/prompt-cost.js';
import { findServer } from '../servers/servers.js';
import { Jobs } from './jobs.js';
import { performAction } from './perform-action.js';
import { permissionsOf, waitingProjects } from './permissions.js';
import { problemOf } from './problem.js';
import { parseRequest } from './requests.js';
import { bestMatches } from './search.js';
import { changesOf } from './tool-changes.js';
import { toolTitles } from './tool-titles.js';
import { detailOf, inListOrder, serverSummaryOf, skillsOf, toolsOf } from './views.js';
const MAX_HITS = 30;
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
                return this.#about(request.name, snapshot => detailOf(this.#dsh.host, snapshot));
            case 'tools':
                return this.#about(request.name, snapshot => ({
                    tools: toolsOf(snapshot),
                    skills: skillsOf(snapshot),
                    changes: changesOf(snapshot),
                }));
            case 'search':
                return this.#search(request.query);
            case 'log':
                return (await logs(this.#context, request.name)).json.entries;
            case 'imports':
                return listImports(this.#context);
            case 'permissions':
                return permissionsOf(this.#context, this.#jobs);
            case 'waitingProjects':
                return waitingProjects(this.#context, this.#jobs);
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
        const namesakes = Map.groupBy(servers, ({ name }) => name);
        const summaries = servers.map(server => {
            const shadowed = findServer(namesakes.get(server.name), server.name) !== server;
            return serverSummaryOf(server.snapshot, shadowed ? undefined : this.#jobs.runningFor({ name: server.name }), shadowed);
        });
        return {
            servers: inListOrder(summaries),
            promptBytes: promptBytes(totalCost(servers.map(({ snapshot }) => promptCost(snapshot)))),
            hasLogin,
            cli: shellCommand(host, '').trimEnd(),
            onWindows: WINDOWS,
        };
    }
    #about(name, viewOf) {
        const named = this.#dsh.currentServers().filter(server => server.name === name);
        return named.length > 0 ? viewOf(findServer(named, name).snapshot) : null;
    }
    #search(query) {
        const all = this.#dsh
            .currentServers()
            .flatMap(({ snapshot }) => snapshot.catalog?.tools.map(tool => ({ snapshot, tool })) ?? []);
        const found = bestMatches(all, query, ({ snapshot, tool }) => [tool.name, snapshot.name, tool.description]);
        const hits = found
            .slice(0, MAX_HITS)
            .map(({ snapshot, tool }) => ({ server: snapshot.name, tool: toolsOf(snapshot, [tool])[0] }));
        return { hits, count: found.length };
    }
}
