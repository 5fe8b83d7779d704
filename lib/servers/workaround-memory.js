// The workarounds that one server needs. They are kept beside its cached catalog, so they end when its settings
// change. They also end when the server reports another version.
import { rm } from 'node:fs/promises';
import { readText, writePrivate } from '../platform/files/files.js';
import { isObject, parseJson, stringOr } from '../platform/json/json.js';
import { SerialQueue } from '../platform/serial-queue.js';
import { detach, ignore } from '../platform/time.js';
import { WORKAROUNDS } from '../connection/transport/workarounds.js';
export class WorkaroundMemory {
    /** Each with the version of the server that needed it. An empty string stands for a version that is not known. */
    #versions = new Map();
    #path;
    #saves = new SerialQueue();
    get names() {
        return [...this.#versions.keys()];
    }
    has(name) {
        return this.#versions.has(name);
    }
    /** They can be found out again, so a file that cannot be read counts as empty. */
    async load(path) {
        if (path === this.#path)
            return;
        const saved = parseJson((await readText(path).catch(ignore)) ?? '');
        const known = Object.entries(isObject(saved) ? saved : {}).filter(([name]) => Object.hasOwn(WORKAROUNDS, name));
        this.#versions = new Map(known.map(([name, version]) => [name, stringOr(version, '')]));
        this.#path = path;
    }
    add(name, serverVersion = '') {
        if (this.has(name))
            return;
        this.#versions.set(name, serverVersion);
        this.#save();
    }
    delete(name) {
        if (this.#versions.delete(name))
            this.#save();
    }
    /** `needed` are those that this handshake newly needed. */
    connected(serverVersion, needed) {
        if (this.#versions.size + needed.length === 0)
            return;
        const kept = [...this.#versions].flatMap(([name, version]) => (!version || version === serverVersion ? name : []));
        this.#versions = new Map([...kept, ...needed].map(name => [name, serverVersion]));
        // Saved even if nothing has changed, because old files in the cache are deleted.
        this.#save();
    }
    /** Resolves once nothing is being written. */
    async close() {
        await this.#saves.finished();
    }
    #save() {
        const path = this.#path;
        if (!path)
            return;
        const text = this.#versions.size > 0 && JSON.stringify(Object.fromEntries(this.#versions));
        const write = () => (text ? writePrivate(path, text, { fsync: false }) : rm(path, { force: true }));
        detach(this.#saves.run(write));
    }
}
