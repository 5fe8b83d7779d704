import { findServer } from '../supervisor/servers.js';
import { perform } from './actions.js';
import { Jobs } from './jobs.js';
import { problemOf } from './problem.js';
import { parseRequest } from './requests.js';
import { detailOf, summaryOf, troubledFirst } from './views.js';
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
            case 'server':
                return this.#detail(request.name);
            case 'start':
                return this.#jobs.start(request.action, caller => perform({ ...caller, host: this.#dsh.host, servers: this.#dsh.servers() }, request.action));
            case 'progress':
                return this.#jobs.progress(request.id);
            case 'answer':
                this.#jobs.runningFor(request.name)?.answer(request.address?.trim());
                return null;
        }
    }
    #overview() {
        const servers = this.#dsh.servers().map(({ name, snapshot }) => summaryOf(snapshot, this.#jobs.runningFor(name)));
        return { servers: troubledFirst(servers), hasLogin: this.#dsh.hasLogin };
    }
    #detail(name) {
        const servers = this.#dsh.servers();
        return servers.some(server => server.name === name) ? detailOf(findServer(servers, name).snapshot) : null;
    }
}
