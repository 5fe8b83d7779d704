// The files in which a client restricts its servers, and the rule for what we cannot read there: every tool asks first.
import { dirname } from 'node:path'
import { checkoutOf } from '../../platform/repository.ts'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { t } from '../../language/text.ts'
import { isObject, type Json, stringOr, valueAt } from '../../platform/json/json.ts'
import { isEmpty, KEYS } from '../../settings/keys.ts'
import { isServer, type Source } from './dialect.ts'
import { readDocument } from './document.ts'
import type { Draft } from './draft.ts'

export interface RuleFile {
  readonly path: string
  readonly root: Json
}

const RESTRICTS = /permission|polic(y|ies)|hooks|den(y|ied)|disable|exclude|block|allow|restrict|(black|white)_?list/i

/** The folders whose settings hold for the source's servers: its project or the current folder, up to the repository's top. */
export function projectFolders({ project, cwd }: Source): string[] {
  const folders = [project ?? cwd]
  const top = checkoutOf(folders[0]!)?.top
  while (top !== undefined && folders.at(-1) !== top) folders.push(dirname(folders.at(-1)!))
  return folders
}

/** Those of the files that exist. One that cannot be read could hold any rule for `drafts`. */
export async function readRuleFiles(paths: readonly string[], drafts: readonly Draft[]): Promise<RuleFile[]> {
  const files = [...new Set(drafts.length > 0 ? paths : [])].map(async path => {
    try {
      const document = await readDocument(path)
      return document ? [{ path, root: document.root }] : []
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      for (const draft of drafts) draft.askAlways(t`${error.words.message}, and it may have rules for it`)
      return []
    }
  })
  return (await Promise.all(files)).flat()
}

/** The source itself, and then its client's other files. */
export async function ruleFilesOf(
  source: Source,
  paths: readonly string[],
  drafts: readonly Draft[],
): Promise<RuleFile[]> {
  const others = source.isInPlace ? paths.filter(path => path !== source.name) : []
  return [{ path: source.name, root: source.root }, ...(await readRuleFiles(others, drafts))]
}

/** A matcher is a regular expression. It is not run: it may come from a cloned repository, and we know no tool's name yet. */
function mayMatch(matcher: string, prefix: string): boolean {
  return matcher.split('|').some(alternative => {
    const [, start = '', rest = ''] = /^[\s(^]*([\w-]*)[\s)$]*(.*)/s.exec(alternative)!
    // The clients' own tools have plain or capitalized names. A pattern such as `delete.*` matches inside any name.
    return prefix.startsWith(start) || start.startsWith(prefix) || (/^(?!mcp)[a-z_]/.test(start) && rest !== '')
  })
}

/** A hook is a program that may refuse a call. `prefix` starts the name of each of the server's tools in that client. */
export function askIfHooked(draft: Draft, { path, root }: RuleFile, event: string, prefix = ''): void {
  const hooks = [valueAt(root, ['hooks', event]) ?? []].flat()
  if (hooks.some(hook => mayMatch(stringOr(valueAt(hook, ['matcher']), ''), prefix)))
    draft.askAlways(t`a ${event} hook in ${path} may refuse its calls, and dsh does not run that hook`)
}

/** For a file of a client that we do not know. `readKeys` are those whose rules have been obeyed. */
export function askIfOtherRules(
  drafts: readonly Draft[],
  { name, root }: Source,
  readKeys: readonly string[] = [],
): void {
  const serverKeys = new Set(drafts.flatMap(({ path }) => [path[0], `${path[0]}.${path[1]}`]))
  const entriesOf = (value: Json): [string, Json][] =>
    isObject(value) && !isServer(value) ? Object.entries(value) : []
  const entries = entriesOf(root).flatMap(([key, value]): [string, Json][] =>
    RESTRICTS.test(key) ? [[key, value]] : entriesOf(value).map(([inner, part]) => [`${key}.${inner}`, part]),
  )
  for (const [key, value] of entries) {
    if (!RESTRICTS.test(key) || isEmpty(value) || serverKeys.has(key)) continue
    if (readKeys.some(read => `${key}.`.startsWith(`${read}.`))) continue
    const text = JSON.stringify([key, value]).toLowerCase()
    const concernsAll = /mcp|tool|server|"\*"/.test(text)
    for (const draft of drafts) {
      if (concernsAll || text.includes(draft.label.toLowerCase()))
        draft.askAlways(t`"${excerpt(key, 60)}" in ${name} may restrict it, and dsh cannot read those rules`)
    }
  }
}

/** A map or a list that switches something off or selects it, unlike the descriptions of tools that some clients keep. */
function selects(value: Json, levels = 2): boolean {
  if (levels === 0 || typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(
    ([key, inner]) => inner === false || key === 'include' || RESTRICTS.test(key) || selects(inner, levels - 1),
  )
}

/** For the keys of one entry that are left once its client's have been translated. */
export function askIfOtherKeys(draft: Draft): void {
  for (const [key, value] of Object.entries(draft.settings)) {
    if (KEYS.includes(key) || isEmpty(value) || value === 'never') continue
    if (/filter|(?<!auto.?)approv|confirm|polic(y|ies)|hooks/i.test(key) || (/tool/i.test(key) && selects(value)))
      draft.askAlways(t`its key "${excerpt(key, 60)}" may restrict its tools, and dsh cannot read that`)
  }
}
