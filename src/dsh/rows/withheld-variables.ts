// The variables that the rows of one dsh name as credentials, which other local servers do not inherit.
import type { Entry } from '../../inventory/sources/read-row.ts'
import { readEntries } from '../../inventory/sources/servers-file.ts'
import { isObject } from '../../platform/json/json.ts'
import { type Context, loaderOf } from '../context.ts'

/** Our rows, and those of the built-in bridge. */
const MCP_PLUGIN = /dsh-mcp-client/

export class WithheldVariables {
  /** A name stays when its row goes, since the variable still holds a credential. */
  readonly names = new Set<string>()
  readonly #entriesByConfig = new WeakMap<object, Promise<Entry[]>>()

  /**
   * Adds the names in a row that is loading, and in the profile's other rows, which may load later or not at all.
   * Returns whether a server that is already running may have inherited one of them.
   */
  async addRow(ctx: Context, entries: readonly Entry[], home: string): Promise<boolean> {
    const ownPlugin = (ctx.fiber as { entry?: { options: { name?: string } } }).entry?.options.name
    const rows = [...(loaderOf(ctx)?.entries() ?? [])].map(({ options }) => options)
    const others = rows.flatMap(({ name = '', config }) =>
      (name === ownPlugin || MCP_PLUGIN.test(name)) && isObject(config) ? [this.#entriesOf(config, home)] : [],
    )
    const added = [entries, ...(await Promise.all(others))]
      .flat()
      .flatMap(entry => entry.credentialVariables)
      .filter(name => !this.names.has(name))
    for (const name of added) this.names.add(name)
    return added.some(name => name in process.env)
  }

  #entriesOf(config: object, home: string): Promise<Entry[]> {
    if (!this.#entriesByConfig.has(config)) this.#entriesByConfig.set(config, readEntries(config, '', home))
    return this.#entriesByConfig.get(config)!
  }
}
