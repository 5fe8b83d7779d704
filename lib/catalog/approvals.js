// The file that says which tools of a server are trusted. It is user data, kept apart from the cache.
import { join } from 'node:path';
import * as v from 'valibot';
import { codeOf, Fault, messageOf, outOfResources } from '../fault/fault.js';
import { shortageOf } from '../fault/shortage.js';
import { readText, setAsideIfUnreadable, writePrivate } from '../platform/files.js';
import { digest, parseJson } from '../platform/json.js';
import { dataFolder } from '../platform/paths.js';
import { compare, trust, Trusted } from './changes.js';
export class Approvals {
    path;
    #holds;
    constructor(home, { serverName, url, command, toolChanges }) {
        // Arguments and queries are left out: a new package version or key is no reason to trust afresh.
        const identity = digest(url?.split('?')[0] ?? command);
        this.path = join(dataFolder(home, 'approvals'), `${serverName}-${identity}.json`);
        this.#holds = toolChanges === 'hold';
    }
    /** Trusts a first list. Later ones are recorded under `notify`, and held under `hold`. Never rejects. */
    async review(catalog) {
        try {
            const trusted = await this.#read();
            const change = trusted && compare(trusted, catalog);
            if (trusted && (this.#holds || !change))
                return { held: change, lastChange: trusted.lastChange };
            await this.#write(trust(catalog, change));
            return { lastChange: change };
        }
        catch (error) {
            // With no record of what was trusted, nothing is.
            const held = this.#holds ? compare(trust({ tools: [], instructions: '' }), catalog) : undefined;
            const shortage = shortageOf(error);
            const why = shortage ? `: ${shortage.reason}. Fix: ${shortage.fix}` : ` (${codeOf(error) ?? messageOf(error)})`;
            return { held, problem: `the approvals in ${this.path} cannot be used${why}` };
        }
    }
    async approve(catalog, change) {
        try {
            await this.#write(trust(catalog, change));
        }
        catch (error) {
            const what = `${this.path} cannot be written`;
            throw (outOfResources(what, error) ??
                new Fault('store-unavailable', `${what} (${codeOf(error)})`, 'make its folder writable'));
        }
    }
    async #read() {
        const text = await readText(this.path);
        if (text === undefined)
            return undefined;
        const value = parseJson(text);
        if (v.is(Trusted, value))
            return value;
        throw new Error('the file is damaged, or from a newer version of this plugin');
    }
    async #write(trusted) {
        // A damaged file goes only once its successor is ready: with no file, the next list would be trusted.
        const beforeReplace = () => setAsideIfUnreadable(this.path, () => this.#read());
        await writePrivate(this.path, `${JSON.stringify(trusted)}\n`, { beforeReplace });
    }
}
