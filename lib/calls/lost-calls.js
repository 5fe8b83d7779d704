const MAX_BURSTS_KEPT = 4;
export class LostCalls {
    /** For the latest bursts in which calls were lost: whether they were all answered when they were sent alone. */
    #workedAlone = new Map();
    record(lostIn, answeredAlone) {
        this.#workedAlone.set(lostIn, answeredAlone && this.#workedAlone.get(lostIn) !== false);
        const [oldest] = this.#workedAlone.keys();
        if (this.#workedAlone.size > MAX_BURSTS_KEPT)
            this.#workedAlone.delete(oldest);
    }
    /** Over streamable HTTP the usual cause of lost calls is the network, so there it has to happen twice. */
    needOneAtATime(transport) {
        const times = [...this.#workedAlone.values()].filter(Boolean).length;
        return times >= (transport === 'streamable-http' ? 2 : 1);
    }
}
