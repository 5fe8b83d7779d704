// Changes one value in a JSON text that may have comments. All other text stays as it is.
// The parser's own `modify` drops the comments beside a property that it removes, and can leave a stray comma.
import { createScanner, type Node, parseTree } from 'jsonc-parser'
import type { Json } from './json.ts'

interface Layout {
  readonly newline: string
  readonly indent: string
}

function layoutOf(text: string): Layout {
  return { newline: /\r\n?|\n/.exec(text)?.[0] ?? '\n', indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' }
}

const endOf = ({ offset, length }: Node): number => offset + length
const splice = (text: string, from: number, to: number, added = ''): string =>
  text.slice(0, from) + added + text.slice(to)

function format(value: Json, depth: number, { newline, indent }: Layout): string {
  return JSON.stringify(value, undefined, indent).replaceAll('\n', newline + indent.repeat(depth))
}

/** Where the comma after `node` is, if it has one. */
function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true)
  scanner.setPosition(endOf(node))
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}

function appendProperty(text: string, object: Node, key: string, value: Json, depth: number): string {
  const layout = layoutOf(text)
  const lineAt = (level: number): string => layout.newline + layout.indent.repeat(level)
  const close = endOf(object) - 1
  const contentEnd = text.slice(0, close).trimEnd().length
  const property = `${lineAt(depth)}${JSON.stringify(key)}: ${format(value, depth, layout)}${lineAt(depth - 1)}`
  const appended = splice(text, contentEnd, close, property)
  const last = object.children!.at(-1)
  return last && commaAfter(text, last) === undefined ? splice(appended, endOf(last), endOf(last), ',') : appended
}

function removeProperty(text: string, property: Node): string {
  const siblings = property.parent!.children!
  const previous = siblings[siblings.indexOf(property) - 1]
  const ownComma = commaAfter(text, property)
  let rest = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1)
  const hadOwnLines = /^[ \t]*[\r\n]/.test(rest.slice(endOf(property)))
  const from = hadOwnLines ? text.slice(0, property.offset).trimEnd().length : property.offset
  rest = splice(rest, from, endOf(property))
  if (ownComma !== undefined || !previous) return rest
  const comma = commaAfter(text, previous)!
  return splice(rest, comma, comma + 1)
}

/**
 * Sets the value at `path`, making the objects on the way, or removes it if `value` is undefined. `text` must hold an
 * object, or nothing but comments. Only the comments inside the old value go with it.
 */
export function setJsonValue(text: string, path: readonly string[], value: Json | undefined): string {
  let node = parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true })
  if (!node) {
    const { newline } = layoutOf(text)
    return setJsonValue(`${text.trim() && text.trimEnd() + newline}{}${newline}`, path, value)
  }
  const nested = (from: number): Json => path.slice(from).reduceRight((inner, key) => ({ [key]: inner }), value!)
  let depth = 0
  for (; depth < path.length && node.type === 'object'; depth++) {
    const key = path[depth]!
    const property: Node | undefined = node.children!.find(({ children }) => children![0]!.value === key)
    if (!property) return value === undefined ? text : appendProperty(text, node, key, nested(depth + 1), depth + 1)
    node = property.children![1]!
  }
  if (value !== undefined) return splice(text, node.offset, endOf(node), format(nested(depth), depth, layoutOf(text)))
  return depth === path.length ? removeProperty(text, node.parent!) : text
}
