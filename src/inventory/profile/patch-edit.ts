// Edits a profile's patch file, keeping its comments and formatting.
import { isDeepStrictEqual } from 'node:util'
import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  Pair,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'
import { t } from '../../language/text.ts'
import { type PatchFile, parsePatchFile } from './patch-file.ts'
import { Fault, wordsOf } from '../../fault/fault.ts'

const joined = (...comments: (string | null | undefined)[]): string | undefined =>
  comments.filter(Boolean).join('\n') || undefined

/** The whole-line comments in and around an item. */
function commentLines(item: unknown): string | undefined {
  const [before, after]: [(string | null | undefined)[], (string | null | undefined)[]] = [[], []]
  for (const root of (isPair(item) ? [item.key, item.value] : [item]).filter(isNode)) {
    visit(root, {
      Node(_key, node) {
        before.push(node.commentBefore)
        after.unshift(isCollection(node) && !node.flow ? node.comment : node.comment?.replace(/^.*\n?/, ''))
      },
    })
  }
  return joined(...before, ...after)
}

/** Removes an item. Whole-line comments stay, since they may be about more than that item. */
export function removeItem(collection: YAMLSeq | YAMLMap, item: unknown): void {
  const items: unknown[] = collection.items
  const head = (entry: unknown): Node | undefined => [isPair(entry) ? entry.key : entry].find(isNode)
  const at = items.indexOf(item)
  const comment = commentLines(item)
  items.splice(at, 1)
  const next = head(items[at])
  if (next) next.commentBefore = joined(comment, next.commentBefore)
  else if (items.length > 0) collection.comment = joined(comment, collection.comment)
  else collection.commentBefore = joined(collection.commentBefore, comment)
}

/** dsh's parser reads more strings as numbers than ours does, such as 0b1, so these are quoted. */
function quoteNumberLikeStrings(node: Node): Node {
  visit(node, {
    Scalar(_key, scalar) {
      if (typeof scalar.value === 'string' && /^[-+]?\d/.test(scalar.value)) scalar.type = 'QUOTE_DOUBLE'
    },
  })
  return node
}

export function appendPatch({ document, patches }: PatchFile, patch: object): void {
  // A new profile's file holds `[]`, whose flow style would put everything on one line.
  if (patches.items.length === 0) patches.flow = false
  patches.add(quoteNumberLikeStrings(document.createNode(patch, { flow: patches.flow })))
}

/** The items that stay keep their comments and their spelling, and so does one that only gets a new value. */
function setItems({ document }: PatchFile, list: YAMLSeq, values: readonly unknown[]): void {
  const nodeOf = (value: unknown): Node => quoteNumberLikeStrings(document.createNode(value))
  const isSameLength = list.items.length === values.length
  let at = 0
  for (const item of list.items.slice() as Node[]) {
    if (at < values.length && isDeepStrictEqual(item.toJS(document), values[at])) at++
    else if (!isSameLength) removeItem(list, item)
    else
      list.items[at] = Object.assign(nodeOf(values[at++]), { comment: item.comment, commentBefore: item.commentBefore })
  }
  list.items.push(...values.slice(at).map(nodeOf))
}

/** Sets the value at `path` in `map`, making the maps on the way, or removes it if `value` is undefined. */
export function setValue(file: PatchFile, map: YAMLMap, [key, ...rest]: readonly string[], value: unknown): void {
  const pair = map.items.find(item => String(item.key) === key)
  const old = pair?.value
  if (rest.length > 0) {
    if (old === undefined && value === undefined) return
    const inner = old === undefined || (isScalar(old) && old.value === null) ? file.document.createNode({}) : old
    if (!isMap(inner) || inner.anchor) {
      const fix = t`change it by hand in ${file.path}, line ${file.lineOf(map)}`
      throw new Fault('invalid-config', t`${key} is an alias, an anchor or an expression`, fix)
    }
    if (inner !== old) setValue(file, map, [key!], inner)
    setValue(file, inner, rest, value)
  } else if (value === undefined) {
    if (pair) removeItem(map, pair)
  } else if (isSeq(old) && !old.anchor && Array.isArray(value)) {
    setItems(file, old, value)
  } else {
    const node = quoteNumberLikeStrings(file.document.createNode(value))
    if (isNode(old)) node.comment = old.comment
    if (pair) pair.value = node
    else map.items.push(new Pair(quoteNumberLikeStrings(file.document.createNode(key)), node))
  }
}

export function renderPatchFile({ path, text = '', document }: PatchFile): string {
  try {
    const output = document.toString({ lineWidth: 0, indentSeq: true })
    parsePatchFile(path, output)
    return text.includes('\r\n') ? output.replace(/\r?\n/g, '\r\n') : output
  } catch (error) {
    throw new Fault(
      'invalid-config',
      t`the change would break ${path} (${wordsOf(error)})`,
      t`edit the file by hand; it was not changed`,
    )
  }
}
