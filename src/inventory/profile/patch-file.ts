// A dsh patch file, read so that it can be written back with its comments and `!!js` values.
import {
  type Document,
  isMap,
  isSeq,
  LineCounter,
  parseDocument,
  type ScalarTag,
  type Tags,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'
import { stringifyString } from 'yaml/util'
import { codeOf, Fault } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { readText } from '../../platform/files/files.ts'
import { holds } from '../../platform/json/json.ts'

/** A value that dsh evaluates when it loads the row. */
export interface Expression {
  readonly __jsExpr: string
}

export function isExpression(value: unknown): value is Expression {
  return typeof value === 'object' && value !== null && '__jsExpr' in value
}

/** Whether there is an expression anywhere inside `value`. */
export function hasExpression(value: unknown): boolean {
  return holds(value, isExpression)
}

const JS_TAG: ScalarTag = {
  tag: 'tag:yaml.org,2002:js',
  identify: isExpression,
  resolve: (source): Expression => ({ __jsExpr: source }),
  stringify: ({ value, type }, ...rest) => stringifyString({ value: (value as Expression).__jsExpr, type }, ...rest),
}

/** Writes a number back as it was spelled: `007` and a long id would otherwise lose digits. */
function keepingSpelling(tag: Tags[number]): Tags[number] {
  if (typeof tag === 'string' || tag.collection || !/:(int|float)$/.test(tag.tag)) return tag
  return { ...tag, stringify: (node, ...rest) => node.source ?? tag.stringify!(node, ...rest) }
}

export interface PatchFile {
  readonly path: string
  /** Undefined if there is no such file. */
  readonly text: string | undefined
  readonly document: Document
  readonly patches: YAMLSeq
  lineOf(node: YAMLMap): number
}

export function parsePatchFile(path: string, text: string | undefined): PatchFile {
  const lineCounter = new LineCounter()
  // A lone CR ends a line in YAML and for dsh, but not for this parser.
  const source = (text ?? '').replace(/\r(?!\n)/g, '\n')
  const document: Document = parseDocument(source, {
    customTags: tags => [...tags.map(keepingSpelling), JS_TAG],
    lineCounter,
    prettyErrors: false,
  })
  const refuse = (problem: Text, offset: number): Fault =>
    new Fault(
      'invalid-config',
      t`${path}, line ${lineCounter.linePos(offset).line}: ${problem}`,
      t`correct that line; the file was not changed`,
    )
  const [error] = document.errors
  const placeholder = source.search(/^\[\]\s*$/m)
  if (error && placeholder !== -1)
    throw refuse(t`"[]" stands for an empty list, and must go once there are rows`, placeholder)
  if (error) throw refuse(t`not valid YAML (${error.code})`, error.pos[0])
  document.contents ??= document.createNode([])
  const patches = document.contents
  if (!isSeq(patches)) throw refuse(t`the file must be a list, each item starting with "- "`, patches.range?.[0] ?? 0)
  try {
    document.toJS()
  } catch {
    throw refuse(t`an alias has no anchor`, text?.search(/(?<=[\s[,])\*\w/) ?? 0)
  }
  return { path, text, document, patches, lineOf: node => lineCounter.linePos(node.range?.[0] ?? 0).line }
}

export async function readPatchFile(path: string): Promise<PatchFile> {
  const text = await readText(path).catch((error: unknown) => {
    throw new Fault('invalid-config', t`${path} cannot be read (${codeOf(error)})`, t`make it a file that you can read`)
  })
  return parsePatchFile(path, text)
}

export function mapsIn(list: unknown): YAMLMap[] {
  return isSeq(list) ? list.items.filter(item => isMap(item)) : []
}
