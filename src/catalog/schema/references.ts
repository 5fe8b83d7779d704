// Where each `$ref` of a schema leads. Nothing is ever fetched.
import { t } from '../../language/text.ts'
import { isObject, type JsonObject, valueAt } from '../../platform/json/json.ts'
import type { ReportRepair } from './keywords.ts'
import { isSchema, parsePointer, walkSchema } from './walk.ts'

export interface ReferenceTarget {
  readonly schema: JsonObject | boolean
  /** A name for it under `$defs`. Two targets can have the same one. */
  readonly name: string
  /** It was found only by reading the reference in a way that JSON Schema does not. */
  readonly misplaced?: boolean
}

export const isDefinition = (ref: string): boolean => /^#\/(\$defs|definitions)\/[^/]+$/.test(ref)
const hasOwnBase = ({ $id }: JsonObject): boolean => typeof $id === 'string' && !$id.startsWith('#')

/** @see https://json-schema.org/draft/2020-12/json-schema-core#section-8.2 */
export class References {
  readonly #root: JsonObject
  /** Has every subschema as a key. */
  readonly #parents = new Map<JsonObject, JsonObject | undefined>()
  /** By `$id`, and by `$anchor` with its `#`. */
  readonly #named = new Map<string, JsonObject>()
  readonly #targets = new Map<JsonObject, ReferenceTarget | undefined>()

  constructor(root: JsonObject) {
    this.#root = root
    walkSchema<JsonObject | undefined>(root, undefined, (node, parent) => {
      this.#parents.set(node, parent)
      if (typeof node.$id === 'string') this.#named.set(node.$id, node)
      if (typeof node.$anchor === 'string') this.#named.set(`#${node.$anchor}`, node)
      return node
    })
  }

  /** What the `$ref` of this node points at, if that is a schema. */
  targetOf(node: JsonObject): ReferenceTarget | undefined {
    if (!this.#targets.has(node)) this.#targets.set(node, this.#resolve(node))
    return this.#targets.get(node)
  }

  /** Reports each kind of reference that a model API cannot follow. */
  check(report: ReportRepair): void {
    const referrers = [...this.#parents.keys()].filter(node => typeof node.$ref === 'string')
    const outsideDefs = new Set(referrers.filter(node => !isDefinition(node.$ref as string)))
    // Only a schema that holds such a reference can be part of a cycle that avoids `$defs`.
    const mayRecurse = new Set([...outsideDefs].flatMap(node => this.#ancestry(node)))
    for (const node of referrers) {
      const target = this.targetOf(node)
      if (!target) report(t`a reference that leads nowhere was removed`.english)
      else if (target.misplaced || (isObject(target.schema) && !this.#parents.has(target.schema)))
        report(t`a reference to a misplaced definition was resolved`.english)
      else if (outsideDefs.has(node) && isObject(target.schema) && mayRecurse.has(target.schema))
        report(t`a reference that may be recursive was inlined, or moved into $defs`.english)
    }
  }

  /** The node, then the schemas around it, from the inside out. */
  #ancestry(node: JsonObject): JsonObject[] {
    const nodes = []
    for (let at: JsonObject | undefined = node; at; at = this.#parents.get(at)) nodes.push(at)
    return nodes
  }

  #resolve(node: JsonObject): ReferenceTarget | undefined {
    const ref = node.$ref as string
    const keys = parsePointer(ref)
    if (!keys) {
      const schema = this.#named.get(ref)
      return schema && { schema, name: ref }
    }
    const ancestry = this.#ancestry(node)
    const base = ancestry.find(hasOwnBase) ?? this.#root
    // Spring AI 1.x puts `$defs` inside a parameter, and refers to them as if they were at the root.
    for (const scope of [base, ...(isDefinition(ref) ? ancestry : []), this.#root]) {
      const schema = valueAt(scope, keys)
      if (isSchema(schema)) return { schema, name: keys.at(-1) ?? 'root', misplaced: scope !== base }
    }
    return undefined
  }
}
