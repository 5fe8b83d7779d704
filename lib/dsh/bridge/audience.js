export class Audience {
    #agents = new Set();
    /** A prompt was made for something that is not an agent, so nothing will tell us when it has ended. */
    #hasOthers = false;
    get isEmpty() {
        return this.#agents.size === 0 && !this.#hasOthers;
    }
    get agents() {
        return [...this.#agents];
    }
    add(agent) {
        if (!agent?.ctx)
            this.#hasOthers = true;
        if (!agent?.ctx || this.#agents.has(agent))
            return;
        agent.ctx.effect(() => {
            this.#agents.add(agent);
            return () => void this.#agents.delete(agent);
        });
    }
}
