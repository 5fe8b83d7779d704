// The member names that a schema declares for an object, through all of its references and branches.
import { isObject, type Json, type JsonObject, stringsIn } from '../../platform/json/json.ts'
import type { Aliases } from './aliases.ts'
import { References } from './references.ts'
import { allowsType, subschemas } from './walk.ts'

/** These say more about the value that their parent describes. */
const BRANCH_KEYWORDS = ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']
/** With one of these, a schema takes further names, or names that cannot be told. */
const OPENING_KEYWORDS = ['additionalProperties', 'unevaluatedProperties', 'patternProperties', '$dynamicRef']

const propertiesOf = ({ properties }: JsonObject): [string, Json][] =>
  isObject(properties) ? Object.entries(properties) : []

/** What is known of one place in a tool's arguments. Each place is worked out once, however many values stand there. */
export class DeclaredNames {
  /** Each name, with the schemas that declare it. */
  readonly #members = new Map<string, Json[]>()
  readonly #nodes = new Set<JsonObject>()
  readonly #references: References
  readonly #inner = new Map<string | undefined, DeclaredNames>()
  #items: DeclaredNames | undefined
  /** Whether one of the schemas takes any object, or cannot be followed. Nothing is then known of a member either. */
  #isFree = false
  readonly takesAnyName: boolean

  private constructor(schemas: readonly Json[], references: References) {
    this.#references = references
    this.#collect(schemas)
    const isOpen = [...this.#nodes].some(node => OPENING_KEYWORDS.some(keyword => node[keyword]))
    this.takesAnyName = this.#isFree || isOpen || this.#members.size === 0
    for (const name of [...this.#nodes].flatMap(({ required }) => stringsIn(required))) this.#declare(name, [])
  }

  /** `schema` is the server's own, since a repair can hide that it takes further names. */
  static of(schema: JsonObject, aliases: Aliases = []): DeclaredNames {
    const root = new DeclaredNames([schema], new References(schema))
    for (const [alias, name] of aliases) root.#declare(alias, root.#members.get(name) ?? [])
    return root
  }

  get names(): string[] {
    return [...this.#members.keys()]
  }

  has(name: string): boolean {
    return this.#members.has(name)
  }

  ofMember(name: string): DeclaredNames {
    const key = this.has(name) ? name : undefined
    if (!this.#inner.has(key)) {
      const schemas = this.#members.get(name) ?? this.#valuesOf('additionalProperties', 'patternProperties')
      this.#inner.set(key, new DeclaredNames(this.#isFree ? [] : schemas, this.#references))
    }
    return this.#inner.get(key)!
  }

  get ofItems(): DeclaredNames {
    return (this.#items ??= new DeclaredNames(this.#valuesOf('prefixItems', 'items'), this.#references))
  }

  #valuesOf(...keywords: string[]): Json[] {
    return [...this.#nodes].flatMap(node => keywords.flatMap(keyword => subschemas(node, keyword)))
  }

  #declare(name: string, schemas: readonly Json[]): void {
    const known = this.#members.get(name) ?? []
    for (const schema of schemas) known.push(schema)
    this.#members.set(name, known)
  }

  #collect(schemas: readonly Json[]): void {
    const queue = schemas.map(schema => ({ schema, isBesideProperties: false }))
    for (const { schema, isBesideProperties } of queue) {
      this.#isFree ||= schema === true
      if (!isObject(schema) || this.#nodes.has(schema)) continue
      this.#nodes.add(schema)
      const properties = propertiesOf(schema)
      for (const [name, member] of properties) this.#declare(name, [member])
      const branches: Json[] = BRANCH_KEYWORDS.flatMap(keyword => subschemas(schema, keyword))
      if (typeof schema.$ref === 'string') branches.push(this.#references.targetOf(schema)?.schema ?? true)
      const hasProperties = isBesideProperties || properties.length > 0
      const saysNothing = !hasProperties && branches.length === 0 && !isObject(schema.additionalProperties)
      this.#isFree ||= saysNothing && allowsType(schema, 'object')
      for (const branch of branches) queue.push({ schema: branch, isBesideProperties: hasProperties })
    }
  }
}
