// One schema that a model API refuses fails every request. This repairs such schemas, and leaves all others as they are.
import { t } from '../../language/text.ts'
import { isObject, type Json, type JsonObject } from '../../platform/json/json.ts'
import { aliasParameters, type Aliases, isPortableName } from './aliases.ts'
import { withinBudget } from './budget.ts'
import { flattenRoot, REFUSED_AT_ROOT } from './flatten.ts'
import { repairKeywords, type ReportRepair } from './keywords.ts'
import { DEFINITION_PREFIX, rebuild, type Rebuilt } from './rebuild.ts'
import { isDefinition, References } from './references.ts'
import { walkSchema } from './walk.ts'

export type Repaired =
  | { readonly schema: JsonObject; readonly repairs: string[]; readonly aliases: Aliases; readonly addedChars: number }
  | { readonly problem: string }

/** Following references may make a schema this many times as long, and may add this many characters. */
const MAX_GROWTH = 8
const MAX_ADDED_CHARS = 1 << 18
/** The budget for flattening, for each character of the schema. */
const MAX_FLATTENING_WORK = 32

const TOO_COMPLEX = { problem: t`its input schema is too complex to repair`.english }

function checkRoot(root: JsonObject, report: ReportRepair): void {
  for (const keyword of REFUSED_AT_ROOT) if (keyword in root) report(`the ${keyword} at the root was merged or removed`)
  if (root.type !== 'object') report(t`the root was given the type object`.english)
  if (!isObject(root.properties)) report(t`the root was given properties`.english)
  else if (!Object.keys(root.properties).every(isPortableName))
    report(t`a parameter whose name some model APIs refuse was given an alias`.english)
}

function onlyRequires(branches: Json | undefined): boolean {
  const isRequirement = ([keyword, value]: [string, Json]): boolean =>
    keyword === 'required' || (/^(all|any|one)Of$/.test(keyword) && onlyRequires(value))
  return (
    Array.isArray(branches) && branches.every(branch => isObject(branch) && Object.entries(branch).every(isRequirement))
  )
}

/**
 * A root union that only says which parameters are required can go without a change to anything else.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/basic#json-schema-usage
 */
function needsOnlyFlattening(root: JsonObject): boolean {
  const hasSoundProperties = isObject(root.properties) && Object.keys(root.properties).every(isPortableName)
  return hasSoundProperties && REFUSED_AT_ROOT.every(keyword => !(keyword in root) || onlyRequires(root[keyword]))
}

function addUsedDefinitions(root: JsonObject, definitions: Rebuilt['definitions']): void {
  const used = new Map<string, JsonObject>()
  const collect = ({ $ref }: JsonObject): void => {
    if (typeof $ref === 'string') used.set($ref.slice(DEFINITION_PREFIX.length), definitions.get($ref)!)
  }
  walkSchema(root, undefined, collect)
  for (const definition of used.values()) walkSchema(definition, undefined, collect)
  if (used.size > 0) root.$defs = Object.fromEntries(used)
}

/** Never changes `schema`, and returns that same object if it needs no repair. The work is linear in its size. */
export function repairSchema(schema: Json | undefined): Repaired {
  if (!isObject(schema)) return { problem: t`it has no input schema`.english }
  const repairs = new Set<string>()
  const report: ReportRepair = repair => repairs.add(repair)
  const refs: Json[] = []
  walkSchema(schema, undefined, node => {
    repairKeywords({ ...node }, report)
    if (node.$ref !== undefined) refs.push(node.$ref)
  })
  const checked = refs.length > 0 ? new References(schema) : undefined
  checked?.check(report)
  const isSoundInside = repairs.size === 0 && refs.every(ref => isDefinition(ref as string))
  checkRoot(schema, report)
  if (repairs.size === 0) return { schema, repairs: [], aliases: [], addedChars: 0 }

  const size = JSON.stringify(schema).length
  const maxSize = Math.min(size * MAX_GROWTH, size + MAX_ADDED_CHARS)
  const attempt = (inline: boolean): Rebuilt | undefined =>
    withinBudget(maxSize, budget => rebuild(schema, checked ?? new References(schema), { inline, budget, report }))
  const keepsLayout = isSoundInside && needsOnlyFlattening(schema)
  const rebuilt = keepsLayout ? { root: schema, definitions: new Map() } : (attempt(true) ?? attempt(false))
  const flattened =
    rebuilt && withinBudget(size * MAX_FLATTENING_WORK, budget => ({ root: flattenRoot(rebuilt, budget) }))
  if (!flattened) return TOO_COMPLEX
  const { root } = flattened
  if (!root) return { problem: t`its input is not an object`.english }
  const aliases = aliasParameters(root)
  if (!keepsLayout) addUsedDefinitions(root, rebuilt.definitions)
  // Through text, so that no two places share one object.
  const text = JSON.stringify(root)
  return { schema: JSON.parse(text), repairs: [...repairs], aliases, addedChars: Math.max(0, text.length - size) }
}
