// migrate, for the servers of dsh's own manager: each becomes a row of ours.
import { isMap, isScalar, type YAMLMap } from 'yaml'
import type { Edit } from '../inventory/edit/edit.ts'
import { isObject, type JsonObject } from '../platform/json/json.ts'
import type { ManagedServer } from '../inventory/profile/manager.ts'
import { isExpression } from '../inventory/profile/patch-file.ts'
import { configLocation } from '../inventory/profile/profile.ts'

/** The manager fills in `${credential:NAME}` in every key. We do so only in `url`, `headers` and `env`, unless told to. */
function needsExpandTemplates({ url: _url, headers: _headers, env: _env, ...others }: JsonObject): boolean {
  return JSON.stringify(others).includes('${credential:')
}

/** Makes the manager's settings of a server mean the same to us. */
export function adaptManagedConfig(config: YAMLMap, settings: JsonObject): void {
  // The manager has an empty string for the key of the transport that is not in use.
  for (const key of ['command', 'url']) if (settings[key] === '') config.delete(key)
  if (needsExpandTemplates(settings)) config.set('expandTemplates', true)
}

/**
 * Moves the server's own YAML into a new row, so that its comments and `!!js` values stay. Returns that row, or undefined
 * if an alias, an expression or a parent row decides on the server, which only the user can move.
 */
export function moveManagedServer({ name, settings, enabled, row }: ManagedServer, edit: Edit): YAMLMap | undefined {
  const servers = configLocation(row).node.getIn(['config', 'servers'])
  if (!isMap(servers) || !isObject(settings) || row.parent) return undefined
  const pair = servers.items.find(({ key }) => String(key) === name)
  const config = pair?.value
  if (!pair || !isMap(config) || isExpression(settings.enabled) || isExpression(row.fields.disabled)) return undefined

  const { document } = edit.profile.file
  servers.items.splice(servers.items.indexOf(pair), 1)
  // An empty map stays, since without the key the manager would go back to the servers that it inherits.
  if (servers.items.length === 0) servers.flow = true

  config.items.unshift(document.createPair('serverName', name))
  config.delete('enabled')
  adaptManagedConfig(config, settings)
  if (!enabled) config.set('disabled', true)
  const inserted = edit.rowDraft().addRow(name, config)
  if (isScalar(pair.key)) inserted.commentBefore = pair.key.commentBefore
  return inserted
}
