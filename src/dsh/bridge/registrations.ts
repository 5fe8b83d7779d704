// Tools that are registered in one scope, by the names that the server uses.
import type { Tool } from '../../catalog/catalog.ts'

type ToolMap = ReadonlyMap<string, Tool>
/** Puts a tool in the registry, and returns a function that takes it out. */
export type Register = (tool: Tool) => () => void

export class Registrations {
  readonly #register: Register
  readonly #entries = new Map<string, { tool: Tool; dispose: () => void }>()

  constructor(register: Register) {
    this.#register = register
  }

  get tools(): Tool[] {
    return [...this.#entries.values()].map(({ tool }) => tool)
  }

  has(name: string): boolean {
    return this.#entries.has(name)
  }

  /** Registers those that are new: all of them, or it throws and registers none. */
  add(tools: Iterable<Tool>): void {
    const added = [...tools].filter(({ name }) => !this.has(name))
    try {
      for (const tool of added) this.#entries.set(tool.name, { tool, dispose: this.#register(tool) })
    } catch (error) {
      for (const { name } of added) this.#remove(name)
      throw error
    }
  }

  /** Removes those that are not in `tools`, and replaces those that have changed. */
  update(tools: ToolMap): void {
    for (const { name, fingerprint } of this.tools) {
      const next = tools.get(name)
      if (next?.fingerprint === fingerprint) continue
      this.#remove(name)
      if (next) this.add([next])
    }
  }

  #remove(name: string): void {
    this.#entries.get(name)?.dispose()
    this.#entries.delete(name)
  }
}
