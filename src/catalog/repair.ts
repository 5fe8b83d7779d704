// One schema that a model API refuses fails every request. This mends such schemas, and leaves all others as they are.
import { isObject, type Json, type JsonObject, stringsIn } from '../platform/json.ts'
import { flattenRoot } from './flatten.ts'
import { describe, HOLDS_SCHEMAS, MAPS_SCHEMAS, pointee, walk } from './schema-walk.ts'

export type Repaired = { readonly schema: JsonObject; readonly repairs: string[] } | { readonly problem: string }
type Note = (repair: string) => void

const TYPES = new Set(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'])
const OTHER_TYPE_NAMES = new Map(
  Object.entries({
    int: 'integer',
    float: 'number',
    double: 'number',
    bool: 'boolean',
    str: 'string',
    dict: 'object',
    list: 'array',
  }),
)
const LISTS = new Set(['enum', 'required', 'allOf', 'anyOf', 'oneOf', 'prefixItems'])
const TEXTS = new Set(['description', 'title', 'format', 'pattern', '$ref', '$schema'])
const NUMBERS = /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf)$/
/** Each is a copy of part of the schema, so their number is bounded. */
const MOST_HOISTED = 16

const isSchema = (value: Json | undefined): boolean => isObject(value) || typeof value === 'boolean'

function fits(keyword: string, value: Json): boolean {
  if (value === null) return keyword === 'const' || keyword === 'default'
  if (TEXTS.has(keyword)) return typeof value === 'string'
  if (MAPS_SCHEMAS.has(keyword)) return isObject(value)
  if (keyword === 'required') return Array.isArray(value)
  if (keyword === 'enum') return Array.isArray(value) && value.length > 0
  if (LISTS.has(keyword) || (keyword === 'items' && Array.isArray(value))) {
    return Array.isArray(value) && value.length > 0 && value.every(isSchema)
  }
  if (HOLDS_SCHEMAS.has(keyword)) return isSchema(value)
  return !NUMBERS.test(keyword) || typeof value === 'number'
}

function isPortable(pattern: string): boolean {
  if (/\0|\\(0|x00|u0000)/.test(pattern)) return false
  try {
    return new RegExp(pattern) instanceof RegExp
  } catch {
    return false
  }
}

function repairType(node: JsonObject, note: Note): void {
  const written = [node.type].flat()
  if (
    written.length > 0 &&
    written.every(type => TYPES.has(type as string)) &&
    new Set(written).size === written.length
  )
    return
  const names = written
    .map(type => (typeof type === 'string' ? type.toLowerCase() : ''))
    .map(type => OTHER_TYPE_NAMES.get(type) ?? type)
  if (names.length > 0 && names.every(type => TYPES.has(type)))
    node.type = names.length > 1 ? [...new Set(names)] : names[0]!
  else delete node.type
  note('a type that JSON Schema does not have was replaced')
}

function repairKeywords(node: JsonObject, note: Note): void {
  for (const keyword in node) {
    const value = node[keyword]!
    if (!fits(keyword, value)) {
      delete node[keyword]
      note('a keyword with a null or ill-formed value was removed')
    } else if (MAPS_SCHEMAS.has(keyword)) {
      const members = value as JsonObject
      for (const name in members) {
        if (isSchema(members[name])) continue
        members[name] = {}
        note('a property without a schema was given an open one')
      }
    }
  }
  if (node.type !== undefined) repairType(node, note)
  if (Array.isArray(node.required)) {
    const names = [...new Set(stringsIn(node.required))]
    if (names.length !== node.required.length) note('the required list was cleaned')
    node.required = names
  }
  if (typeof node.pattern === 'string' && !isPortable(node.pattern)) {
    describe(node, `Must match the pattern ${JSON.stringify(node.pattern)}.`)
    delete node.pattern
    note('a pattern that is not portable was moved to the description')
  }
}

const isDefinition = (ref: string): boolean => /^#\/(\$defs|definitions)\/[^/]+$/.test(ref)
const isInRootBranch = (ref: string): boolean => /^#\/(any|one|all)Of\//.test(ref)

function referrers(schema: JsonObject): JsonObject[] {
  const found: JsonObject[] = []
  walk(schema, undefined, node => {
    if (typeof node.$ref === 'string') found.push(node)
  })
  return found
}

/** Drops references that lead nowhere, and moves into $defs the targets that recurse or that flattening will remove. */
function repairReferences(root: JsonObject, note: Note): void {
  const anchors = new Set<string>()
  walk(
    root,
    undefined,
    ({ $anchor, $id }) => void anchors.add(typeof $anchor === 'string' ? `#${$anchor}` : ($id as string)),
  )
  const moved = new Map<string, string>()
  const hoisted: JsonObject = {}
  const recursive = new Map<string, boolean>()
  const queue = referrers(root)
  for (const node of queue) {
    const ref = node.$ref as string
    const target = pointee(root, ref)
    const sound = typeof target === 'boolean' ? !isInRootBranch(ref) : isObject(target) && isDefinition(ref)
    if (sound || anchors.has(ref)) continue
    if (isObject(target) && !recursive.has(ref)) {
      recursive.set(ref, isInRootBranch(ref) || referrers(target).some(inner => !isDefinition(inner.$ref as string)))
    }
    if (recursive.get(ref) === false) continue
    if (isObject(target) && !moved.has(ref) && moved.size < MOST_HOISTED) {
      const name = `hoisted${moved.size + 1}`
      const { $defs: _, definitions: __, $schema: ___, $id: ____, ...copy } = structuredClone(target)
      moved.set(ref, `#/$defs/${name}`)
      hoisted[name] = copy
      queue.push(...referrers(copy).filter(inner => !(inner.$ref as string).startsWith('#/$defs/hoisted')))
    }
    if (moved.has(ref)) node.$ref = moved.get(ref)!
    else delete node.$ref
    note(moved.has(ref) ? 'a recursive reference was moved into $defs' : 'a reference that leads nowhere was removed')
  }
  if (moved.size > 0) root.$defs = { ...(root.$defs as JsonObject), ...hoisted }
}

/** Takes a schema that is ours to change, and mends it in place. */
export function repairSchema(schema: Json | undefined): Repaired {
  if (!isObject(schema)) return { problem: 'it has no input schema' }
  const repairs = new Set<string>()
  const note: Note = repair => repairs.add(repair)
  let hasReferences = false
  walk(schema, undefined, node => {
    repairKeywords(node, note)
    hasReferences ||= '$ref' in node
  })
  if (hasReferences) repairReferences(schema, note)
  flattenRoot(schema, note)
  if (schema.type !== undefined && ![schema.type].flat().includes('object'))
    return { problem: 'its input is not an object' }
  if (schema.type !== 'object') {
    schema.type = 'object'
    schema.properties ??= {}
    note('the root was given the type object')
  }
  return { schema, repairs: [...repairs] }
}
