// How `tools` shows one tool.
import type { Tool } from '../catalog/catalog.ts'
import { excerpt } from '../fault/redact.ts'
import { listOf, t, type Words } from '../language/text.ts'
import { isObject, type Json, stringsIn } from '../platform/json/json.ts'

const MAX_CHOICES = 6

function typeText(schema: Json | undefined): string {
  if (!isObject(schema)) return 'any'
  const { type, items, enum: choices } = schema
  if (Array.isArray(choices) && choices.length <= MAX_CHOICES)
    return choices.map(choice => (typeof choice === 'string' ? choice : JSON.stringify(choice))).join('|')
  if (type === 'array') return `list of ${typeText(items)}`
  const alternatives = schema.anyOf ?? schema.oneOf
  const types = Array.isArray(alternatives) ? alternatives.map(typeText) : stringsIn([type ?? []].flat())
  return [...new Set(types)].filter(name => name !== 'null').join('|') || 'any'
}

/** Its parameters are written as `call` takes them, the optional ones in brackets. */
export function toolLines(server: string, tool: Tool): Words[] {
  const { name, publicName, readOnly, destructive, description, inputSchema } = tool
  const { properties, required } = inputSchema
  // A conversation shows only the public name, which says little if it had to be hashed.
  const notes = [
    readOnly && t`read-only`,
    destructive && t`destructive`,
    publicName !== `mcp__${server}__${name}` && t`shown as ${publicName}`,
  ]
  const aside = notes.some(Boolean) ? t` (${listOf(notes)})` : ''
  const needed = new Set(stringsIn(required))
  const parameters = Object.entries(isObject(properties) ? properties : {}).map(([key, schema]) => {
    const word = `${key}=<${excerpt(typeText(schema), 80)}>`
    return needed.has(key) ? word : `[${word}]`
  })
  return [
    t`  ${excerpt(name, 128)}${aside}: ${excerpt(description, 100)}`,
    ...(parameters.length > 0 ? [`      ${excerpt(parameters.join(' '), 1000)}`] : []),
  ]
}
