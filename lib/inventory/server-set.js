// Keeps the servers of a list running, as that list changes.
import { isDeepStrictEqual } from 'node:util';
import { ignore, settlesWithin } from '../platform/time.js';
import { createServer } from './create-server.js';
/** How long a server waits for the one that it replaces to stop. A token request can hang for longer. */
const HANDOVER_MS = 3000;
/** All that a server depends on, but for its lists of tools. */
function essenceOf({ standing, approval, origin, spec, fault, notes, entry, source }) {
    const digest = 'digest' in entry && entry.digest;
    // One that does not run keeps the settings that it was made with, and those are shown.
    const settings = spec && standing === 'runs'
        ? { ...spec, includeTools: undefined, excludeTools: undefined }
        : 'settings' in entry && entry.settings;
    return [standing, approval, origin, settings, fault, notes, digest, source.stamp];
}
/** Switching a tool on or off must not end a server's open calls, or lose what its process holds. */
function canGoOn({ listed: old, server }, next) {
    if (old.source.owner !== next.source.owner)
        return false;
    if (old.entry === next.entry && old.standing === next.standing && old.source.stamp === next.source.stamp)
        return true;
    if (!isDeepStrictEqual(essenceOf(old), essenceOf(next)))
        return false;
    const [before, lists] = [old, next].map(({ spec }) => ({
        includeTools: spec?.includeTools,
        excludeTools: spec?.excludeTools,
    }));
    return isDeepStrictEqual(before, lists) || server.setToolLists?.(lists) === true;
}
export class ServerSet {
    #members = [];
    #stopped = Promise.resolve();
    #hooksFor;
    constructor(hooksFor) {
        this.#hooksFor = hooksFor;
    }
    get members() {
        return this.#members;
    }
    get servers() {
        return this.#members.map(({ server }) => server);
    }
    /** Resolves when every server that has left the set has stopped. */
    get stopped() {
        return this.#stopped;
    }
    /** A server whose entry and standing are unchanged goes on running. Those that are added are not started yet. */
    apply(list) {
        const before = Map.groupBy(this.#members, ({ listed }) => listed.name);
        const added = [];
        this.#members = list
            .filter(({ standing }) => standing !== 'hidden')
            .map(listed => {
            const namesakes = before.get(listed.name) ?? [];
            const at = namesakes.findIndex(member => canGoOn(member, listed));
            if (at !== -1)
                return Object.assign(namesakes.splice(at, 1)[0], { listed });
            const hooks = { ...this.#hooksFor(listed, () => member.server), listed: () => member.listed };
            const member = { listed, server: createServer(listed, hooks) };
            added.push(member);
            return member;
        });
        const removed = [...before.values()].flat();
        if (removed.length > 0)
            this.#stopped = Promise.allSettled([this.#stopped, ...removed.map(({ server }) => server.dispose())]).then(ignore);
        return { added, removed };
    }
    /** Starts it once, after the servers that it replaces have stopped. Never rejects. */
    start(member, options) {
        const start = async () => {
            await settlesWithin(HANDOVER_MS, this.#stopped);
            if (!options.signal.aborted && this.#members.includes(member))
                await member.server.start({ ...options, required: member.listed.isNeeded });
        };
        return (member.started ??= start().catch(ignore));
    }
    async dispose() {
        this.apply([]);
        await this.#stopped;
    }
}
