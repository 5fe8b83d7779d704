// Models send an object as JSON text when its schema hides behind a reference or a union. This undoes that.
import { isObject, type Json, type JsonObject, mapValues, parseJson } from '../platform/json.ts'
import { dereferenced } from './schema-walk.ts'

const MOST_ALTERNATIVES = 64

/** The plain schemas of which a value may match one, or `[{}]` if that cannot be told. */
function alternatives(root: JsonObject, schema: Json | undefined): JsonObject[] {
  const plain: JsonObject[] = []
  const queue = [schema]
  for (const next of queue) {
    const node = dereferenced(root, next)
    const branches = node.anyOf ?? node.oneOf ?? node.allOf
    if (node.type !== undefined || !Array.isArray(branches)) plain.push(node)
    else if (queue.length + branches.length > MOST_ALTERNATIVES) return [{}]
    else queue.push(...branches)
  }
  return plain
}

function allows({ type }: JsonObject, name: string): boolean {
  return type === undefined || [type].flat().includes(name)
}

function restore(root: JsonObject, schema: Json | undefined, value: Json): Json {
  const structured = typeof value === 'string' ? /^\s*[[{]/.test(value) : typeof value === 'object' && value !== null
  if (!structured || schema === undefined) return value
  const options = alternatives(root, schema)
  if (typeof value === 'string') {
    const parsed = options.some(option => allows(option, 'string')) ? undefined : parseJson(value)
    return parsed === undefined ? value : parsed
  }
  const [only, ...others] = options.filter(option => allows(option, Array.isArray(value) ? 'array' : 'object'))
  if (!only || others.length > 0) return value
  if (Array.isArray(value)) return only.prefixItems ? value : value.map(item => restore(root, only.items, item))
  const properties = isObject(only.properties) ? only.properties : {}
  return mapValues(value as JsonObject, (item, name) => restore(root, properties[name], item))
}

/** Parses a string only where the schema cannot take one. */
export function restoreArguments(schema: JsonObject, args: JsonObject): JsonObject {
  return restore(schema, schema, args) as JsonObject
}
