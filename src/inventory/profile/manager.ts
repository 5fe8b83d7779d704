// The servers of dsh's own MCP manager, which web and desktop profiles have from dsh 0.2.2.
import { isObject, type Json } from '../../platform/json/json.ts'
import { isExpression } from './patch-file.ts'
import { isDisabled, MANAGER, type Profile, type ProfileRow } from './profile.ts'

export interface ManagedServer {
  readonly name: string
  readonly settings: Json
  readonly enabled: boolean
  /** The server's own row, or else the manager's, which has it under `config.servers`. */
  readonly row: ProfileRow
  readonly hasOwnRow: boolean
}

export function managedServers({ rows }: Profile): ManagedServer[] {
  return rows.flatMap((row): ManagedServer[] => {
    const { name: plugin, config } = row.fields
    if (plugin === `${MANAGER.name}/server` && isObject(config)) {
      const { serverName: name, ...settings } = config
      return typeof name === 'string' ? [{ name, settings, enabled: !isDisabled(row), row, hasOwnRow: true }] : []
    }
    if (plugin !== MANAGER.name || !isObject(config) || !isObject(config.servers) || isExpression(config.servers))
      return []
    return Object.entries(config.servers).map(([name, settings]) => {
      const enabled = !isDisabled(row) && !(isObject(settings) && settings.enabled === false)
      return { name, settings, enabled, row, hasOwnRow: false }
    })
  })
}
