// The structure of a JSON Schema: which keywords hold other schemas, and where a JSON Pointer leads.
import { unescape } from 'node:querystring'
import { isObject, type Json, type JsonObject, mapValues, valueAt } from '../../platform/json/json.ts'

/** Keywords whose value is a schema, or a list of schemas. */
export const SCHEMA_KEYWORDS = new Set([
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'contentSchema',
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
])

/** Keywords whose value maps names to schemas. */
export const SCHEMA_MAP_KEYWORDS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  '$defs',
  'definitions',
])

export function isSchema(value: Json | undefined): value is JsonObject | boolean {
  return isObject(value) || typeof value === 'boolean'
}

/** The subschemas under one keyword. Boolean schemas are left out, since they hold nothing. */
export function subschemas(schema: JsonObject, keyword: string): JsonObject[] {
  const value = schema[keyword]
  if (SCHEMA_KEYWORDS.has(keyword)) return (Array.isArray(value) ? value : [value]).filter(isObject)
  return SCHEMA_MAP_KEYWORDS.has(keyword) && isObject(value) ? Object.values(value).filter(isObject) : []
}

/** The value of a keyword, with each of its subschemas replaced. */
export function mapSubschemas(keyword: string, value: Json, map: (schema: JsonObject) => Json): Json {
  const one = (item: Json): Json => (isObject(item) ? map(item) : item)
  if (SCHEMA_KEYWORDS.has(keyword)) return Array.isArray(value) ? value.map(one) : one(value)
  return SCHEMA_MAP_KEYWORDS.has(keyword) && isObject(value) ? mapValues(value, one) : value
}

/** Calls `visit` on a schema and then on each one inside it. What `visit` returns is the context of its subschemas. */
export function walkSchema<T>(
  schema: JsonObject,
  context: T,
  visit: (node: JsonObject, context: T, keyword?: string) => T,
  keyword?: string,
): void {
  const inner = visit(schema, context, keyword)
  for (const key in schema) for (const child of subschemas(schema, key)) walkSchema(child, inner, visit, key)
}

/**
 * The keys that a reference of the form `#/a/b` goes through. Undefined for any other form.
 * @see https://www.rfc-editor.org/rfc/rfc6901#section-6
 */
export function parsePointer(ref: string): string[] | undefined {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined
  return ref
    .split('/')
    .slice(1)
    .map(part => unescape(part).replaceAll('~1', '/').replaceAll('~0', '~'))
}

/** What a reference of the form `#/a/b` points at. */
export function resolvePointer(root: JsonObject, ref: string): Json | undefined {
  const keys = parsePointer(ref)
  return keys && valueAt(root, keys)
}

export function allowsType({ type }: JsonObject, name: string): boolean {
  return type === undefined || [type].flat().includes(name)
}

/** Adds a sentence to the description. */
export function describe(node: JsonObject, sentence: string): void {
  node.description =
    typeof node.description === 'string' && node.description ? `${node.description} ${sentence}` : sentence
}
