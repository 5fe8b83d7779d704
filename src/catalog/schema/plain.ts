// A schema in the few keywords from which dsh can write a type: one `type` or a `oneOf`, `properties`, `required`,
// `additionalProperties`, `items` and `enum`. It accepts at least what the original does, and its descriptions say the rest.
import { isObject, type Json, type JsonObject, mapValues, stringOr, stringsIn } from '../../platform/json/json.ts'
import { type Budget, withinBudget } from './budget.ts'
import { References } from './references.ts'
import { subschemas } from './walk.ts'

/** What a type cannot say, and the model should still know. */
const QUOTED_KEYWORDS = [
  'default',
  'format',
  'pattern',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'uniqueItems',
  'deprecated',
]
/** How many references deep to follow. A schema that grows too much is tried again with fewer. */
const REFERENCE_DEPTHS = [8, 2, 0]
const MAX_GROWTH = 8
/** What one schema costs, besides its description. */
const NODE_COST = 8

const descriptionOf = ({ description }: JsonObject): string => stringOr(description, '')
const sentences = (texts: readonly string[]): string => [...new Set(texts)].filter(Boolean).join(' ')

const typeOf = (value: Json): string => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value)

function constraintsOf(node: JsonObject): string {
  // Some generators give every integer the limits of JavaScript, and every optional parameter the default null.
  const saysSomething = (value: Json | undefined): boolean =>
    value !== undefined && value !== null && Math.abs(value as number) !== Number.MAX_SAFE_INTEGER
  const given = QUOTED_KEYWORDS.filter(keyword => saysSomething(node[keyword]))
  return given.length > 0 ? `(${given.map(keyword => `${keyword}: ${JSON.stringify(node[keyword])}`).join(', ')})` : ''
}

/** dsh shows a description only on a property, so those of the branches move up. */
function union(branches: readonly JsonObject[]): JsonObject {
  const description = sentences(branches.map(descriptionOf))
  const types = branches.flatMap(
    ({ description: _moved, ...type }) => (type.oneOf as JsonObject[] | undefined) ?? [type],
  )
  const distinct = new Map(types.map(type => [JSON.stringify(type), type]))
  if (distinct.size === 0 || distinct.has('{}')) return { description }
  return distinct.size === 1 ? { ...types[0], description } : { oneOf: [...distinct.values()], description }
}

const isTyped = ({ type, oneOf }: JsonObject): boolean => type !== undefined || oneOf !== undefined
const saysOnlyType = (node: JsonObject): boolean => !node.oneOf && !node.enum && !node.items && !node.properties

/** A schema that accepts at least the values that both accept. */
function intersection(first: JsonObject, second: JsonObject): JsonObject {
  const description = sentences([first, second].map(descriptionOf))
  if (first.properties && second.properties) {
    const own = first.properties as JsonObject
    const merged = mapValues(second.properties as JsonObject, (property, name) =>
      Object.hasOwn(own, name) ? intersection(own[name] as JsonObject, property as JsonObject) : property,
    )
    const properties = { ...own, ...merged }
    const required = [...new Set([first, second].flatMap(({ required }) => stringsIn(required)))]
    return { ...first, properties, required, description }
  }
  if (first.properties && second.oneOf) {
    const variants = (second.oneOf as JsonObject[]).map(branch => intersection({ ...first, description: '' }, branch))
    return { ...union(variants), description }
  }
  return { ...(saysOnlyType(first) && isTyped(second) ? second : first), description }
}

class Simplifier {
  readonly #references: References
  readonly #budget: Budget
  readonly #maxReferences: number
  /** The targets of the references that are being followed. */
  readonly #open = new Set<Json>()

  constructor(references: References, budget: Budget, maxReferences: number) {
    this.#references = references
    this.#budget = budget
    this.#maxReferences = maxReferences
  }

  simplify(node: Json): JsonObject {
    if (!isObject(node)) return {}
    const description = sentences([descriptionOf(node), constraintsOf(node)])
    this.#budget.spend(NODE_COST + description.length)
    const plain = this.#budget.descend(() => {
      const unions = ['anyOf', 'oneOf'].map(keyword => [node[keyword] ?? []].flat().map(item => this.simplify(item)))
      const parts = subschemas(node, 'allOf').map(part => this.simplify(part))
      const others = [this.#referenced(node), ...parts, ...unions.map(union)].filter(isTyped)
      return others.reduce((both, next) => this.#paid(intersection(both, next)), this.#own(node))
    })
    const nullable = node.nullable === true ? union([plain, { type: 'null' }]) : plain
    return { ...nullable, description: sentences([description, descriptionOf(nullable)]) }
  }

  /** An object beside a union is copied into each branch. */
  #paid(node: JsonObject): JsonObject {
    if (node.oneOf) this.#budget.spend(JSON.stringify(node).length / 2)
    return node
  }

  /** A type cannot refer to itself here, so a recursive reference takes any value. */
  #referenced(node: JsonObject): JsonObject {
    const target = typeof node.$ref === 'string' ? this.#references.targetOf(node)?.schema : undefined
    if (!target || this.#open.has(target) || this.#open.size >= this.#maxReferences) return {}
    this.#open.add(target)
    const plain = this.simplify(target)
    this.#open.delete(target)
    return plain
  }

  #own(node: JsonObject): JsonObject {
    const choices = node.const === undefined ? node.enum : [node.const]
    if (Array.isArray(choices)) {
      this.#budget.spend(JSON.stringify(choices).length)
      const isScalar = (type: string): boolean => type !== 'object' && type !== 'array'
      const byType = [...Map.groupBy(choices, typeOf)]
      return union(byType.map(([type, values]): JsonObject => (isScalar(type) ? { type, enum: values } : { type })))
    }
    const implied = node.properties ? 'object' : node.items ? 'array' : []
    return union(stringsIn([node.type ?? implied].flat()).map(type => this.#ofType(node, type)))
  }

  #ofType(node: JsonObject, type: string): JsonObject {
    if (type === 'array') {
      const tuple = [node.prefixItems ?? []].flat()
      const rest = typeof node.maxItems === 'number' && node.maxItems <= tuple.length ? [] : [node.items ?? {}]
      const { description, ...items } = union([...tuple, ...rest].map(item => this.simplify(item)))
      return { type, items, description: description ? `Items: ${description as string}` : '' }
    }
    if (type !== 'object' || !isObject(node.properties)) return { type }
    const properties = mapValues(node.properties, property => this.simplify(property))
    const required = stringsIn(node.required).filter(name => Object.hasOwn(properties, name))
    const isClosed = node.additionalProperties === false && !node.patternProperties
    return { type, properties, required, additionalProperties: !isClosed }
  }
}

/** Undefined if the schema is too complex. The work is linear in its size. */
export function plainSchema(schema: JsonObject): JsonObject | undefined {
  const references = new References(schema)
  const limit = JSON.stringify(schema).length * MAX_GROWTH
  for (const depth of REFERENCE_DEPTHS) {
    const plain = withinBudget(limit, budget => new Simplifier(references, budget, depth).simplify(schema))
    if (plain) return plain
  }
  return undefined
}
