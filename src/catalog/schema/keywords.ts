// Repairs to the keywords of one schema, without a look at the schemas inside it.
import { t } from '../../language/text.ts'
import { isObject, type Json, type JsonObject, mapValues, stringsIn } from '../../platform/json/json.ts'
import { isPortablePattern } from './pattern.ts'
import { describe, isSchema, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS } from './walk.ts'

/** Is told of each repair. `loosens` means that the schema may now accept values that it refused before. */
export type ReportRepair = (repair: string, loosens?: boolean) => void
type Check = (value: Json) => boolean

/** Keywords that say nothing about which values are valid. */
export const ANNOTATIONS = new Set([
  'title',
  'description',
  'default',
  'examples',
  'deprecated',
  'readOnly',
  'writeOnly',
  '$comment',
])

const TYPES = new Set<Json>(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'])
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

const isString = (value: Json): value is string => typeof value === 'string'
const isSchemaList: Check = value => Array.isArray(value) && value.length > 0 && value.every(isSchema)
const isNameList: Check = value => Array.isArray(value) && new Set(stringsIn(value)).size === value.length
const each = (keywords: Iterable<string>, check: Check): [string, Check][] => [...keywords].map(name => [name, check])

/**
 * The form that each keyword's value must have. A later entry replaces an earlier one.
 * @see https://json-schema.org/draft/2020-12/json-schema-validation#section-6
 */
const FORMS = new Map([
  ...each(SCHEMA_KEYWORDS, isSchema),
  ...each(SCHEMA_MAP_KEYWORDS, isObject),
  ...each(['allOf', 'anyOf', 'oneOf', 'prefixItems'], isSchemaList),
  ...each(['items'], value => isSchema(value) || isSchemaList(value)),
  ...each(['const', 'default'], () => true),
  ...each(['title', 'description', 'format', 'pattern', 'contentEncoding', 'contentMediaType'], isString),
  ...each(['$ref', '$schema', '$comment'], isString),
  ...each(['$id'], value => isString(value) && /^[^#]*#?$/.test(value)),
  ...each(['$anchor', '$dynamicAnchor'], value => isString(value) && /^[A-Za-z_][\w.-]*$/.test(value)),
  ...each(['uniqueItems', 'deprecated', 'readOnly', 'writeOnly'], value => typeof value === 'boolean'),
  ...each(['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'], value => typeof value === 'number'),
  ...each(['multipleOf'], value => typeof value === 'number' && value > 0),
  ...each(
    ['Length', 'Items', 'Properties', 'Contains'].flatMap(counted => [`min${counted}`, `max${counted}`]),
    value => Number.isInteger(value) && (value as number) >= 0,
  ),
  ...each(['required', 'examples'], Array.isArray),
  ...each(['enum'], value => Array.isArray(value) && value.length > 0),
  ...each(['dependentRequired'], value => isObject(value) && Object.values(value).every(isNameList)),
])

function repairForms(node: JsonObject, report: ReportRepair): void {
  for (const keyword in node) {
    const value = node[keyword]!
    if (!(FORMS.get(keyword)?.(value) ?? value !== null)) {
      delete node[keyword]
      report(t`a keyword with a null or invalid value was removed`.english, !ANNOTATIONS.has(keyword))
    } else if (SCHEMA_MAP_KEYWORDS.has(keyword)) {
      const isMember: Check = member => isSchema(member) || (keyword === 'dependencies' && isNameList(member))
      if (Object.values(value as JsonObject).every(isMember)) continue
      node[keyword] = mapValues(value as JsonObject, member => (isMember(member) ? member : {}))
      report(t`a property without a schema now accepts any value`.english, true)
    }
  }
  if (node.required !== undefined && !isNameList(node.required)) {
    node.required = [...new Set(stringsIn(node.required))]
    report(t`repeated or invalid names were removed from required`.english)
  }
}

function repairType(node: JsonObject, report: ReportRepair): void {
  if (node.type === undefined || TYPES.has(node.type)) return
  const written = [node.type].flat()
  if (written.length > 0 && written.every(type => TYPES.has(type)) && isNameList(written)) return
  const names = written
    .map(type => (isString(type) ? type.toLowerCase() : ''))
    .map(type => OTHER_TYPE_NAMES.get(type) ?? type)
  const known = names.length > 0 && names.every(type => TYPES.has(type))
  if (known) node.type = names.length > 1 ? [...new Set(names)] : names[0]!
  else delete node.type
  report(t`a type that JSON Schema does not have was replaced`.english, !known)
}

/** Anthropic refuses a list as `items`, and OpenAI refuses an array whose `items` is not an object. */
function repairItems(node: JsonObject, report: ReportRepair): void {
  if (Array.isArray(node.items)) {
    node.prefixItems = node.items
    node.items = node.additionalItems ?? {}
    delete node.additionalItems
    report(t`a tuple was rewritten with prefixItems`.english)
  }
  if (isObject(node.items) || ![node.type].flat().includes('array')) return
  if (node.items === false) {
    const length = Array.isArray(node.prefixItems) ? node.prefixItems.length : 0
    node.maxItems = Math.min(length, (node.maxItems as number | undefined) ?? length)
  }
  node.items = {}
  report(t`an array was given a schema for its items`.english, 'unevaluatedItems' in node)
}

function repairPatterns(node: JsonObject, report: ReportRepair): void {
  const repair = t`a pattern that some model APIs refuse was moved to the description`.english
  if (typeof node.pattern === 'string' && !isPortablePattern(node.pattern)) {
    describe(node, `Must match the pattern ${JSON.stringify(node.pattern)}.`)
    delete node.pattern
    report(repair, true)
  }
  if (!isObject(node.patternProperties)) return
  const entries = Object.entries(node.patternProperties)
  const { portable = [], refused } = Object.groupBy(entries, ([key]) =>
    isPortablePattern(key) ? 'portable' : 'refused',
  )
  if (!refused) return
  describe(node, `Also takes properties whose names match ${refused.map(([key]) => JSON.stringify(key)).join(' or ')}.`)
  node.patternProperties = Object.fromEntries(portable)
  // It would now apply to the properties that those patterns matched.
  delete node.additionalProperties
  report(repair, true)
}

/** Sets and deletes keys of `node`, and changes nothing that those keys hold. */
export function repairKeywords(node: JsonObject, report: ReportRepair): void {
  repairForms(node, report)
  repairType(node, report)
  repairItems(node, report)
  repairPatterns(node, report)
}
