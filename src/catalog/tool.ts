// Turns one entry of a server's tool list into a tool, or into the reason for skipping it.
import { hash } from 'node:crypto'
import { excerpt } from '../fault/redact.ts'
import { t, type Words } from '../language/text.ts'
import { clean, MAX_JSON_DEPTH } from '../platform/json/json-clean.ts'
import { isObject, type Json, type JsonObject, stringOr } from '../platform/json/json.ts'
import type { Skipped, Tool } from './catalog.ts'
import { publicName } from './naming.ts'
import { repairSchema } from './schema/repair.ts'
import { walkSchema } from './schema/walk.ts'

const MAX_TOOL_CHARS = 1 << 20
const MAX_TITLE_CHARS = 200

/** The value as text, with its keys sorted. Approvals files hold hashes of this text, so its form must never change. */
function canonical(value: Json | undefined): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`
  let text = '{'
  for (const key of Object.keys(value).sort()) text += `${JSON.stringify(key)}:${canonical(value[key])},`
  return `${text}}`
}

/**
 * A tool can ask for some arguments to be sent as HTTP headers too. A client must skip it if such a request is invalid.
 * @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#x-mcp-header
 */
function hasValidHeaders(schema: JsonObject): boolean {
  const seen = new Set<string>()
  let valid = true
  walkSchema(schema, true, (node, throughProperties, keyword) => {
    const reachable = throughProperties && (keyword ?? 'properties') === 'properties'
    const header = node['x-mcp-header']
    if (header === undefined) return reachable
    const name = stringOr(header, '').toLowerCase()
    const primitive = ['string', 'integer', 'boolean'].includes(node.type as string)
    valid &&= reachable && primitive && /^[\w!#$%&'*+.^`|~-]+$/.test(name) && !seen.has(name)
    seen.add(name)
    return reachable
  })
  return valid
}

/**
 * MCP Apps lets a server list tools that only its own user interface calls, and leaves it to the client to hide them.
 * @see https://github.com/modelcontextprotocol/ext-apps/blob/main/specification/2026-01-26/apps.mdx
 */
function isOnlyForApp(meta: Json | undefined): boolean {
  const visibility = isObject(meta) && isObject(meta.ui) ? meta.ui.visibility : undefined
  return Array.isArray(visibility) && !visibility.includes('model')
}

/**
 * `destructiveHint` is true by default. We apply that only to a tool which says that it writes: most tools say nothing
 * of themselves, and none of those could run unattended.
 */
function isDestructive(annotations: Json | undefined, meta: Json | undefined): boolean {
  if (isObject(meta) && meta['anthropic/requiresUserInteraction'] === true) return true
  const { readOnlyHint, destructiveHint } = isObject(annotations) ? annotations : ({} as JsonObject)
  return readOnlyHint !== true && (destructiveHint === true || (readOnlyHint === false && destructiveHint !== false))
}

/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool */
export function parseTool(server: string, listed: Json, mirrorsHeaders: boolean): Tool | Skipped {
  if (!isObject(listed) || typeof listed.name !== 'string' || listed.name === '') {
    return { name: '(unnamed)', reason: t`it has no name` }
  }
  const { name } = listed
  const skip = (reason: Words): Skipped => ({ name: excerpt(name, 128), reason })
  if (name.length > 1024 || !name.isWellFormed()) return skip(t`its name is too long, or is not valid Unicode`)
  let tooDeep = false
  const { title, description, inputSchema, outputSchema, annotations, execution, _meta } = clean(
    listed,
    () => (tooDeep = true),
  )
  if (tooDeep) return skip(t`it is nested more than ${MAX_JSON_DEPTH} levels deep`)
  if (isOnlyForApp(_meta)) return skip(t`it is only for the server's app, not for a model`)
  const readOnly = isObject(annotations) && annotations.readOnlyHint === true
  const needsTasks = isObject(execution) && execution.taskSupport === 'required'
  const identity = canonical([name, description ?? '', inputSchema ?? null, outputSchema ?? null, readOnly, needsTasks])
  if (identity.length > MAX_TOOL_CHARS) return skip(t`its definition is over ${MAX_TOOL_CHARS} characters`)
  if (mirrorsHeaders && isObject(inputSchema) && !hasValidHeaders(inputSchema))
    return skip(t`it has an invalid x-mcp-header`)
  const repaired = repairSchema(inputSchema)
  if ('problem' in repaired) return skip(repaired.problem)
  return {
    name,
    publicName: publicName(server, name),
    title:
      stringOr(title, isObject(annotations) ? stringOr(annotations.title, '') : '').slice(0, MAX_TITLE_CHARS) ||
      undefined,
    description: stringOr(description, ''),
    inputSchema: repaired.schema,
    listedSchema: repaired.repairs.length > 0 ? (inputSchema as JsonObject) : undefined,
    aliases: repaired.aliases.length > 0 ? repaired.aliases : undefined,
    outputSchema: isObject(outputSchema) ? outputSchema : undefined,
    readOnly,
    idempotent: isObject(annotations) && annotations.idempotentHint === true,
    destructive: isDestructive(annotations, _meta),
    destructiveHint: isObject(annotations) && annotations.destructiveHint === true,
    needsTasks,
    repairs: repaired.repairs,
    size: identity.length + repaired.addedChars,
    fingerprint: hash('sha256', identity, 'base64url'),
  }
}
