// A model API wants one object at the root of a schema, where a server may have a union or a reference.
import { isObject, type Json, type JsonObject, stringsIn } from '../platform/json.ts'
import { dereferenced, describe } from './schema-walk.ts'

const UNIONS = ['allOf', 'anyOf', 'oneOf']
/** References can make unions inside unions go on for ever. */
const MOST_NESTED_UNIONS = 32

/** Joins the properties of the branches into `node`. Of alternatives, only what all of them need stays required. */
function join(node: JsonObject, keyword: string, branches: JsonObject[]): void {
  const all = keyword === 'allOf'
  const variants = new Map<string, Map<string, Json>>()
  for (const [name, schema] of branches.flatMap(({ properties }) =>
    Object.entries(isObject(properties) ? properties : {}),
  )) {
    variants.set(name, (variants.get(name) ?? new Map<string, Json>()).set(JSON.stringify(schema), schema))
  }
  const joined = [...variants].map(([name, forms]) => {
    const schemas = structuredClone([...forms.values()])
    return [name, schemas.length === 1 ? schemas[0] : { [all ? 'allOf' : 'anyOf']: schemas }]
  })
  const needs = branches.map(branch => new Set(stringsIn(branch.required)))
  const required = all
    ? needs.flatMap(need => [...need])
    : [...needs[0]!].filter(name => needs.every(need => need.has(name)))
  node.properties = { ...Object.fromEntries(joined), ...(node.properties as JsonObject) }
  node.required = [...new Set([...stringsIn(node.required), ...required])]
  if (!all && needs.every(need => need.size > required.length)) {
    describe(node, `Give one of these sets of arguments: ${needs.map(need => `(${[...need].join(', ')})`).join(', ')}.`)
  }
  delete node[keyword]
}

/** Changes `root` in place, and tells `note` of each change. */
export function flattenRoot(root: JsonObject, note: (repair: string) => void): void {
  let nested = 0
  function flatten(node: JsonObject, keyword: string): void {
    const distinct = new Map((node[keyword] as Json[]).map(branch => [JSON.stringify(branch), branch]))
    const branches = [...distinct.values()].map(branch => dereferenced(root, branch))
    for (const branch of branches) {
      for (const inner of UNIONS)
        if (Array.isArray(branch[inner]) && nested++ < MOST_NESTED_UNIONS) flatten(branch, inner)
    }
    join(node, keyword, branches)
  }

  if (typeof root.$ref === 'string') {
    Object.assign(root, structuredClone(dereferenced(root, root)))
    delete root.$ref
    note('the reference at the root was inlined')
  }
  // Beside properties of the root's own, allOf only adds constraints.
  for (const keyword of root.properties ? ['anyOf', 'oneOf'] : UNIONS) {
    if (!Array.isArray(root[keyword])) continue
    flatten(root, keyword)
    note(`the ${keyword} at the root was flattened`)
  }
}
