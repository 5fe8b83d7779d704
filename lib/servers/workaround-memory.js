const KEPT_MS = 7 * 86_400_000;
/** One from the future was learned under a wrong clock. */
const isFresh = ({ at }) => Math.abs(Date.now() - at) < KEPT_MS;
/** The others shape a connection, so they last until the next one is made. */
const isInUse = (learned) => !learned.isSuspected && (!learned.name.endsWith('AtATime') || isFresh(learned));
export class WorkaroundMemory {
    #habits;
    #forgottenAt = -Infinity;
    constructor(habits) {
        this.#habits = habits;
    }
    get names() {
        return this.#all.filter(isInUse).map(({ name }) => name);
    }
    has(name) {
        return this.#all.some(learned => learned.name === name && isInUse(learned));
    }
    add(name, version) {
        if (!this.has(name))
            this.#set([...this.#otherThan(name), { name, at: Date.now(), version }]);
    }
    delete(name) {
        this.#set(this.#otherThan(name));
    }
    /** This also covers those that are not read from the disk yet. */
    forget() {
        this.#forgottenAt = Date.now();
        this.#set([]);
    }
    forNewConnection() {
        this.#set(this.#all.filter(learned => isFresh(learned) && learned.at > this.#forgottenAt));
        return new Set(this.names);
    }
    connected({ serverVersion: version, newWorkarounds, suspected }) {
        const own = this.#all.filter(learned => (learned.version ?? version) === version);
        const kept = own.filter(({ isSuspected }) => !isSuspected).map(learned => ({ ...learned, version }));
        const learned = (name) => ({ name, at: Date.now(), version });
        const guess = suspected && { ...learned(suspected), isSuspected: !own.some(({ name }) => name === suspected) };
        this.#set([...kept, ...newWorkarounds.map(learned), ...(guess ? [guess] : [])]);
    }
    get #all() {
        return this.#habits.known.workarounds ?? [];
    }
    #otherThan(name) {
        return this.#all.filter(learned => learned.name !== name);
    }
    #set(workarounds) {
        this.#habits.set({ workarounds: workarounds.length > 0 ? workarounds : undefined });
    }
}
