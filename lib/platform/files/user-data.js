// A JSON file of decisions that the user made. It is versioned, owner-only, and shared by all processes.
import * as v from 'valibot';
import { codeOf, Fault, outOfResources } from '../../fault/fault.js';
import { followLinks, readText, setAsideIfUnreadable, watch, writePrivate } from './files.js';
import { isObject, parseJson } from '../json/json.js';
import { withLock } from './lock.js';
const LOCK_TIMEOUT_MS = 10_000;
export class UserData {
    path;
    #format;
    constructor(path, format) {
        this.path = path;
        this.#format = format;
    }
    /** Rejects with a fault if the file cannot be used. The caller must then allow nothing. */
    async read() {
        const content = await this.#load();
        if (content)
            return content;
        const fix = 'restore it, or decide again, which starts a new file and keeps this one beside it';
        throw new Fault('store-unavailable', `${this.path} is damaged`, fix);
    }
    /** Saves what `change` makes of the current content, under a lock. A damaged file is set aside, and counts as empty. */
    async update(change) {
        try {
            return await withLock(`${await followLinks(this.path)}.lock`, AbortSignal.timeout(LOCK_TIMEOUT_MS), async () => {
                const current = await this.#load();
                const next = change(current ?? this.#format.empty);
                const beforeReplace = current ? undefined : () => setAsideIfUnreadable(this.path, () => this.read());
                await writePrivate(this.path, `${JSON.stringify(next, undefined, 2)}\n`, { beforeReplace });
                return next;
            });
        }
        catch (error) {
            throw this.#toFault('written', error);
        }
    }
    /** Calls `onChange` soon after any process has changed the file. Returns a function that ends the watch. */
    watch(onChange) {
        return watch(this.path, onChange);
    }
    /** Undefined if the file is damaged. */
    async #load() {
        const { schema, empty } = this.#format;
        const text = await readText(this.path).catch((error) => {
            throw this.#toFault('read', error);
        });
        if (text === undefined)
            return empty;
        const content = parseJson(text);
        if (isObject(content) && typeof content.version === 'number' && content.version > empty.version) {
            throw new Fault('store-unavailable', `${this.path} is from a newer version of this plugin`, 'upgrade the plugin');
        }
        return v.is(schema, content) ? content : undefined;
    }
    #toFault(action, error) {
        if (error instanceof Fault)
            return error;
        const what = `${this.path} cannot be ${action}`;
        const reason = codeOf(error) ?? 'another process holds its lock';
        const fix = 'check the permissions of the file and its folder, and try again';
        return outOfResources(what, error) ?? new Fault('store-unavailable', `${what} (${reason})`, fix);
    }
}
