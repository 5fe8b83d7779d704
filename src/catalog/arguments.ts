// From the arguments that a model wrote to those that the server expects.
import { isObject, type Json, type JsonObject, mapValues, parseJson } from '../platform/json.ts'
import type { Tool } from './catalog.ts'
import { allowsType, resolvePointer } from './schema/walk.ts'

const MAX_ALTERNATIVES = 64
const MAX_REFERENCE_HOPS = 8

/** Models send an object as JSON text when its schema is behind a reference or a union. This parses such text. */
class ArgumentParser {
  readonly #root: JsonObject
  /** These two keep the work on a schema from being repeated for each item of a long array. */
  readonly #resolved = new Map<JsonObject, JsonObject>()
  readonly #alternatives = new Map<Json, JsonObject[]>()

  constructor(root: JsonObject) {
    this.#root = root
  }

  /** Parses a string only where the schema cannot take one. */
  parse(schema: Json | undefined, value: Json): Json {
    const structured = typeof value === 'string' ? /^\s*[[{]/.test(value) : typeof value === 'object' && value !== null
    if (!structured || schema === undefined) return value
    if (!this.#alternatives.has(schema)) this.#alternatives.set(schema, this.#findAlternatives(schema))
    const options = this.#alternatives.get(schema)!
    if (typeof value === 'string')
      return options.some(option => allowsType(option, 'string')) ? value : (parseJson(value) ?? value)
    const [only, ...others] = options.filter(option => allowsType(option, Array.isArray(value) ? 'array' : 'object'))
    if (!only || others.length > 0) return value
    if (Array.isArray(value)) return only.prefixItems ? value : value.map(item => this.parse(only.items, item))
    const properties = isObject(only.properties) ? only.properties : {}
    return mapValues(value as JsonObject, (item, name) => this.parse(properties[name], item))
  }

  /** The plain schemas of which a value may match one, or `[{}]` if there are too many. */
  #findAlternatives(schema: Json): JsonObject[] {
    const plain: JsonObject[] = []
    const queue = [schema]
    for (const next of queue) {
      const node = this.#resolve(next, MAX_REFERENCE_HOPS)
      const branches = node.anyOf ?? node.oneOf ?? node.allOf
      if (node.type !== undefined || !Array.isArray(branches)) plain.push(node)
      else if (queue.length + branches.length > MAX_ALTERNATIVES) return [{}]
      else queue.push(...branches)
    }
    return plain
  }

  /** The keywords that matter here, from the schema itself or else from the target of its reference. */
  #resolve(schema: Json | undefined, hops: number): JsonObject {
    if (!isObject(schema)) return {}
    if (typeof schema.$ref !== 'string' || hops === 0) return schema
    if (!this.#resolved.has(schema)) {
      const target = this.#resolve(resolvePointer(this.#root, schema.$ref), hops - 1)
      const keywords = ['type', 'anyOf', 'oneOf', 'allOf', 'properties', 'items', 'prefixItems']
      this.#resolved.set(schema, Object.fromEntries(keywords.map(key => [key, (schema[key] ?? target[key])!])))
    }
    return this.#resolved.get(schema)!
  }
}

/** The arguments with JSON text parsed, and each alias replaced by the server's own name. */
export function restoreArguments(
  { inputSchema, aliases }: Pick<Tool, 'inputSchema' | 'aliases'>,
  args: JsonObject,
): JsonObject {
  const parsed = new ArgumentParser(inputSchema).parse(inputSchema, args) as JsonObject
  if (!aliases) return parsed
  const names = new Map(aliases)
  return Object.fromEntries(Object.entries(parsed).map(([key, value]) => [names.get(key) ?? key, value]))
}
