// The running agents that have been sent a prompt. A change to what they were sent costs the model's prefix cache.
import type { Agent } from '../context.ts'

export class Audience {
  readonly #agents = new Set<Agent>()
  /** A prompt was made for something that is not an agent, so nothing will tell us when it has ended. */
  #hasOthers = false

  get isEmpty(): boolean {
    return this.#agents.size === 0 && !this.#hasOthers
  }

  get agents(): Agent[] {
    return [...this.#agents]
  }

  add(agent: Agent | undefined): void {
    if (!agent?.ctx) this.#hasOthers = true
    if (!agent?.ctx || this.#agents.has(agent)) return
    agent.ctx.effect(() => {
      this.#agents.add(agent)
      return () => void this.#agents.delete(agent)
    })
  }
}
