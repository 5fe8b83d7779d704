// A JSON file of decisions that the user made. It is versioned, owner-only, and shared by all processes.
import * as v from 'valibot';
import { codeOf, Fault, outOfResources } from '../../fault/fault.js';
import { readText, watch, writePrivate } from './files.js';
import { isObject, parseJson } from '../json/json.js';
import { withLock } from './lock.js';
import { setAside } from './set-aside.js';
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
        return (await this.readIfPresent()) ?? this.#format.empty;
    }
    async readIfPresent() {
        const content = await this.#load();
        if (content === 'damaged')
            throw this.#damaged();
        return content;
    }
    /** Saves what `change` makes of the current content, under a lock. A damaged file is set aside, and counts as empty. */
    async update(host, change) {
        const { empty, repair, compact, lockFile } = this.#format;
        const onWait = () => host.warn(`waiting for another process, which is changing ${this.path}`);
        const late = new AbortController();
        const timer = setTimeout(() => late.abort(), LOCK_TIMEOUT_MS);
        try {
            return await withLock(this.path, { signal: late.signal, lockFile, onWait }, async () => {
                const current = (await this.#load()) ?? empty;
                if (current === 'damaged' && repair)
                    throw this.#damaged();
                const next = change(current === 'damaged' ? empty : current);
                const beforeReplace = current === 'damaged' ? () => setAside(this.path, host) : undefined;
                await writePrivate(this.path, `${JSON.stringify(next, undefined, compact ? 0 : 2)}\n`, { beforeReplace });
                return next;
            });
        }
        catch (error) {
            throw this.#toFault('written', error);
        }
        finally {
            clearTimeout(timer);
        }
    }
    /** Calls `onChange` soon after any process has changed the file. Returns a function that ends the watch. */
    watch(onChange) {
        return watch(this.path, onChange);
    }
    async #load() {
        const { schema, empty } = this.#format;
        const text = await readText(this.path).catch((error) => {
            throw this.#toFault('read', error);
        });
        if (text === undefined)
            return undefined;
        const content = parseJson(text);
        if (isObject(content) && typeof content.version === 'number' && content.version > empty.version) {
            throw new Fault('store-unavailable', `${this.path} is from a newer version of this plugin`, 'upgrade the plugin');
        }
        return v.is(schema, content) ? content : 'damaged';
    }
    #damaged() {
        const fix = this.#format.repair ?? 'restore it, or decide again, which starts a new file and keeps this one beside it';
        return new Fault('store-unavailable', `${this.path} is damaged`, fix);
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
