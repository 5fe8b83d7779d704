// Finding one's way in a JSON Schema.
import { unescape } from 'node:querystring'
import { isObject, type Json, type JsonObject } from '../platform/json.ts'

/** Keywords whose value is a schema or a list of them, and those whose value maps names to schemas. */
export const HOLDS_SCHEMAS = new Set(
  'items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames allOf anyOf oneOf not if then else'.split(
    ' ',
  ),
)
export const MAPS_SCHEMAS = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions'])

/** What the schema holds under this key, if the key is one that holds schemas. */
export function heldUnder(schema: JsonObject, key: string): Json[] {
  const value = schema[key]!
  if (HOLDS_SCHEMAS.has(key)) return Array.isArray(value) ? value : [value]
  return MAPS_SCHEMAS.has(key) && isObject(value) ? Object.values(value) : []
}

/** Calls `visit` on a schema and then on each one inside it, with the keyword that it was found under. */
export function walk<T>(
  schema: JsonObject,
  context: T,
  visit: (node: JsonObject, context: T, keyword?: string) => T,
  keyword?: string,
): void {
  const inner = visit(schema, context, keyword)
  for (const key in schema)
    for (const child of heldUnder(schema, key)) if (isObject(child)) walk(child, inner, visit, key)
}

/** What a reference of the form `#/a/b` points at. */
export function pointee(root: JsonObject, ref: string): Json | undefined {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined
  let node: Json | undefined = root
  for (const part of ref.split('/').slice(1)) {
    const key = unescape(part).replaceAll('~1', '/').replaceAll('~0', '~')
    node = typeof node === 'object' && node !== null && Object.hasOwn(node, key) ? (node as JsonObject)[key] : undefined
  }
  return node
}

/** The schema, with what its reference points at, through a chain of at most `hops`. */
export function dereferenced(root: JsonObject, schema: Json | undefined, hops = 8): JsonObject {
  if (!isObject(schema)) return {}
  const { $ref, ...own } = schema
  return typeof $ref === 'string' && hops > 0 ? { ...dereferenced(root, pointee(root, $ref), hops - 1), ...own } : own
}

/** Adds a sentence to the description. */
export function describe(node: JsonObject, sentence: string): void {
  node.description =
    typeof node.description === 'string' && node.description ? `${node.description} ${sentence}` : sentence
}
