// What the user has decided about folders, and about the servers that a folder's own file lists.
import * as v from 'valibot';
import { toFault } from '../fault/fault.js';
import { dataPath } from '../platform/paths.js';
import { detach, ignore } from '../platform/time.js';
import { UserData } from '../platform/user-data.js';
const FolderDecision = v.looseObject({ folder: v.string(), trusted: v.boolean() });
/** It holds only for the entry that has this `digest`. */
const EntryDecision = v.looseObject({ folder: v.string(), name: v.string(), digest: v.string(), approved: v.boolean() });
/** An entry as the user last read it, until they decide on it. */
const ShownEntry = v.looseObject({ folder: v.string(), name: v.string(), digest: v.string() });
const Decisions = v.looseObject({
    version: v.literal(1),
    folders: v.array(FolderDecision),
    entries: v.array(EntryDecision),
    shown: v.optional(v.array(ShownEntry)),
});
const NONE = { version: 1, folders: [], entries: [] };
const isOtherThan = ({ folder, name }) => (other) => other.folder !== folder || other.name !== name;
const byHome = new Map();
/** Keeps the file in memory, since a snapshot cannot wait for the disk. Each `folder` is a result of `realFolder`. */
export class TrustStore {
    #file;
    #listeners = new Set();
    #decisions = NONE;
    #problem;
    #reading;
    #unwatch = ignore;
    constructor(home) {
        this.#file = new UserData(dataPath(home, 'trust.json'), { schema: Decisions, empty: NONE });
    }
    static of(home) {
        if (!byHome.has(home))
            byHome.set(home, new TrustStore(home));
        return byHome.get(home);
    }
    get decisions() {
        return this.#decisions;
    }
    /** Why the file cannot be read. Nothing is trusted or approved then. */
    get problem() {
        return this.#problem;
    }
    /** Undefined if the user has not decided. */
    trusts(folder) {
        return this.#decisions.folders.find(decision => decision.folder === folder)?.trusted;
    }
    /** The user's last decision on an entry of this name, which may have changed since. */
    decisionOn(folder, name) {
        return this.#decisions.entries.find(decision => decision.folder === folder && decision.name === name);
    }
    /** Resolves once the file has been read. While there is a listener, later changes arrive by themselves. */
    loaded() {
        return this.#reading ?? this.reload();
    }
    /** Never rejects. */
    reload() {
        const read = () => this.#file.read().then(decisions => this.#take(decisions, undefined), (error) => this.#take(NONE, toFault(error)));
        return (this.#reading = (this.#reading ?? Promise.resolve()).then(read).catch(ignore));
    }
    /** Calls `listener` after a decision in any process. Returns a function that removes it. */
    onChange(listener) {
        if (this.#listeners.size === 0) {
            this.#unwatch = this.#file.watch(() => detach(this.reload()));
            detach(this.reload());
        }
        this.#listeners.add(listener);
        return () => {
            if (this.#listeners.delete(listener) && this.#listeners.size === 0)
                this.#unwatch();
        };
    }
    decideFolder(folder, trusted) {
        return this.#update(({ folders }) => ({
            folders: [...folders.filter(other => other.folder !== folder), { folder, trusted }],
        }));
    }
    decideEntry(decision) {
        return this.#update(({ entries, shown }) => ({
            entries: [...entries.filter(isOtherThan(decision)), decision],
            shown: shown?.filter(isOtherThan(decision)),
        }));
    }
    /** The digest that the entry had when the user last read it, if they have not decided since. */
    shownDigest(folder, name) {
        return this.#decisions.shown?.find(entry => entry.folder === folder && entry.name === name)?.digest;
    }
    /** Reading is no decision, so it never replaces a damaged file. */
    async recordShown({ folder, name, digest }) {
        if (this.#problem || this.shownDigest(folder, name) === digest)
            return;
        const entry = { folder, name, digest };
        await this.#update(({ shown = [] }) => ({ shown: [...shown.filter(isOtherThan(entry)), entry] }));
    }
    /** Takes back the approval of one entry in `folder`, or of all. */
    withdrawEntries(folder, name) {
        const isMeant = (entry) => entry.folder === folder && entry.name === (name ?? entry.name);
        return this.#update(({ entries }) => ({
            entries: entries.map(entry => (isMeant(entry) ? { ...entry, approved: false } : entry)),
        }));
    }
    async #update(change) {
        await this.#file.update(decisions => ({ ...decisions, ...change(decisions) }));
        await this.reload();
    }
    #take(decisions, problem) {
        const isSame = JSON.stringify([decisions, problem]) === JSON.stringify([this.#decisions, this.#problem]);
        this.#decisions = decisions;
        this.#problem = problem;
        if (!isSame)
            for (const listener of this.#listeners)
                listener();
    }
}
