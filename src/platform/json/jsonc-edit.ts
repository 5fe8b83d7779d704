// Rewrites a JSON text that may have comments, only where its value has changed. All other text stays as it is.
// The parser's own `modify` drops the comments beside a property that it removes, and parses the text again for each change.
import { isDeepStrictEqual } from 'node:util'
import { createScanner, type Node, parseTree, stripComments } from 'jsonc-parser'
import { isObject, type Json, type JsonObject, valueAt } from './json.ts'

type Splice = [from: number, to: number, added: string]

/** The new names of properties, by the new object that has them. A renamed property keeps its place and its comments. */
export type Renames = Pick<Map<JsonObject, { from: string; to: string }>, 'get'>

const endOf = ({ offset, length }: Node): number => offset + length
const keyOf = (property: Node): string => property.children![0]!.value

class Rewriter {
  readonly splices: Splice[] = []
  readonly #text: string
  readonly #renames: Renames | undefined
  readonly #newline: string
  readonly #indent: string

  constructor(text: string, renames: Renames | undefined) {
    this.#text = text
    this.#renames = renames
    this.#newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
    this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  }

  value(node: Node, before: Json | undefined, after: Json, depth: number): void {
    if (isDeepStrictEqual(before, after)) return
    if (isObject(before) && isObject(after)) this.#object(node, before, after, depth + 1)
    else if (Array.isArray(before) && Array.isArray(after) && this.#hasComment(node))
      this.#list(node, before, after, depth + 1)
    else this.splices.push([node.offset, endOf(node), this.#format(after, depth)])
  }

  #object(node: Node, before: JsonObject, after: JsonObject, depth: number): void {
    const rename = this.#renames?.get(after)
    const newKey = (property: Node): string => (keyOf(property) === rename?.from ? rename.to : keyOf(property))
    const properties = node.children!
    const kept = properties.filter(property => Object.hasOwn(after, newKey(property)))
    for (const property of properties) {
      const [[key, value], name] = [property.children as [Node, Node], newKey(property)]
      if (!Object.hasOwn(after, name)) this.#remove(property)
      else this.value(value, valueAt(before, [key.value]), after[name]!, depth)
      if (name !== key.value) this.splices.push([key.offset, endOf(key), JSON.stringify(name)])
    }
    const present = new Set(kept.map(newKey))
    const added = Object.keys(after).filter(key => !present.has(key))
    const lines = added.map(key => `${JSON.stringify(key)}: ${this.#format(after[key]!, depth)}`)
    this.#finish(node, kept.at(-1), lines, depth)
  }

  /** Item by item, so that the comments between them stay. */
  #list(node: Node, before: Json[], after: Json[], depth: number): void {
    const kept: Node[] = []
    for (const [at, item] of node.children!.entries()) {
      const next = after[kept.length]
      if (before.length === after.length || isDeepStrictEqual(before[at], next)) {
        this.value(item, before[at], next!, depth)
        kept.push(item)
      } else this.#remove(item)
    }
    const lines = after.slice(kept.length).map(item => this.#format(item, depth))
    this.#finish(node, kept.at(-1), lines, depth)
  }

  /** Adds `lines` to an object or a list, and sets the comma after `last`, the last member that stays. */
  #finish(node: Node, last: Node | undefined, lines: readonly string[], depth: number): void {
    const comma = last && this.#commaAfter(last)
    if (lines.length > 0) {
      if (last && comma === undefined) this.splices.push([endOf(last), endOf(last), ','])
      const added = lines.map(line => this.#lineAt(depth) + line).join(',')
      const close = endOf(node) - 1
      this.splices.push([this.#contentEnd(close), close, added + this.#lineAt(depth - 1)])
    } else if (comma !== undefined && this.#commaAfter(node.children!.at(-1)!) === undefined)
      this.splices.push([comma, comma + 1, ''])
  }

  #hasComment(node: Node): boolean {
    const text = this.#text.slice(node.offset, endOf(node))
    return stripComments(text) !== text
  }

  /** Only the comments inside its value go with it. */
  #remove(property: Node): void {
    const comma = this.#commaAfter(property)
    const hadOwnLines = /^[ \t,]*[\r\n]/.test(this.#text.slice(endOf(property), endOf(property) + 200))
    this.splices.push([hadOwnLines ? this.#contentEnd(property.offset) : property.offset, endOf(property), ''])
    if (comma !== undefined) this.splices.push([comma, comma + 1, ''])
  }

  /** Where the text before `offset` ends, without its blanks. */
  #contentEnd(offset: number): number {
    let end = offset
    while (/\s/.test(this.#text[end - 1]!)) end--
    return end
  }

  #commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.#text, true)
    scanner.setPosition(endOf(node))
    scanner.scan()
    return this.#text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
  }

  #lineAt(depth: number): string {
    return this.#newline + this.#indent.repeat(depth)
  }

  #format(value: Json, depth: number): string {
    return JSON.stringify(value, undefined, this.#indent).replaceAll('\n', this.#lineAt(depth))
  }
}

/** `text` holds the object `before`, or nothing but comments. */
export function rewriteJson(text: string, before: JsonObject, after: JsonObject, renames?: Renames): string {
  if (isDeepStrictEqual(before, after)) return text
  const root = parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true })
  if (!root) {
    const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
    return rewriteJson(`${text.trim() && text.trimEnd() + newline}{}${newline}`, before, after)
  }
  const rewriter = new Rewriter(text, renames)
  rewriter.value(root, before, after, 0)
  let [result, at] = ['', 0]
  for (const [from, to, added] of rewriter.splices.sort(([a], [b]) => a - b)) {
    result += text.slice(at, from) + added
    at = to
  }
  return result + text.slice(at)
}
