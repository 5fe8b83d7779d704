// The placeholders of editors, and the folder that a project's server starts in.
import { homedir } from 'node:os'
import { basename, sep } from 'node:path'
import { classifyName, withoutScheme } from '../../fault/recognize.ts'
import { t } from '../../language/text.ts'
import { digest, isObject, type Json, valueAt } from '../../platform/json/json.ts'
import { resolvePath } from '../../platform/paths.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import type { Source } from './dialect.ts'
import type { Draft } from './draft.ts'

/** Our placeholders have no escape, but what one is filled with is not read again. */
const DOLLAR_SIGN = '${DOLLAR_SIGN:-$}'

/**
 * For a client that fills in nothing, so that `logs/${date}.txt` stays that text. Only a key or a token that is
 * nothing but `${NAME}` cannot be meant as text.
 */
export function keepAsText(draft: Draft, { isCopied }: Source): void {
  if (!JSON.stringify(draft.settings).includes('${')) return
  const isVariable = (text: string, key: string): boolean =>
    classifyName(key).mentionsSecret && /^\$\{(env:)?\w+\}$/.test(withoutScheme(text))
  draft.changeText((text, key) => (isVariable(text, key) ? text : text.replaceAll('${', () => `${DOLLAR_SIGN}{`)))
  if (!JSON.stringify(draft.settings).includes(DOLLAR_SIGN)) return
  draft.note(t`its client fills in no \${NAME}, so that stays text, with ${DOLLAR_SIGN} for its $`)
  const { http_headers: headers = {}, ...settings } = draft.settings
  if (isCopied && Object.values(extractSecrets('', { ...settings, headers }).secrets).includes('$'))
    draft.refuse(
      t`a secret holds the characters \${`,
      t`add the server with dsh-mcp add, and store that secret by itself`,
    )
}

/** An input's variable as release 0.2.0 named it, whatever its source. */
export function withoutInputScope(text: string): string {
  return text.replace(/(?<=\$\{INPUT_)[\dA-F]{6}_/g, '')
}

/**
 * VS Code asks the user for an input, once for each workspace or profile. We take it from a variable, whose name has a
 * tag for that source: many vendors call their input `api-key`, and one's key must not go to another.
 */
function inputsAsVariables(draft: Draft, { root, inputScope }: Source): void {
  draft.replaceText(/\$\{input:([^{}]+)\}/g, (whole, id) => {
    if (!inputScope && /[^\x20-\x7e]/.test(id)) return whole
    const tag = inputScope ? `${digest([inputScope, id]).slice(0, 6)}_` : ''
    const words = id.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\W+/g, '_')
    const fallback = inputsIn(root).find(input => input.id === id)?.default
    const hasFallback = typeof fallback === 'string' && !/[{}]/.test(fallback)
    return `\${INPUT_${(tag + words).toUpperCase()}${hasFallback ? `:-${fallback}` : ''}}`
  })
}

function inputsIn(root: Json): Record<string, Json>[] {
  return [valueAt(root, ['inputs']) ?? valueAt(root, ['mcp', 'inputs']) ?? []].flat().filter(isObject)
}

/** The project is the one that holds the file, never the folder that dsh runs in: that could be any cloned repository. */
export function fillPlaceholders(draft: Draft, source: Source): void {
  const { project } = draft
  inputsAsVariables(draft, source)
  const values = new Map([
    ['userHome', homedir()],
    ['pathSeparator', sep],
    ['/', sep],
    ['workspaceRoot', project ?? '${workspaceFolder}'],
  ])
  if (project) values.set('workspaceFolder', project).set('workspaceFolderBasename', basename(project))
  draft.replaceText(/\$\{(\w+|\/)\}/g, (whole, name) => values.get(name) ?? whole)
  if (!project) return
  draft.replaceText(/\$\{CLAUDE_PROJECT_DIR(?::-[^{}]*)?\}/g, () => project)
  if (draft.settings.command === undefined) return
  if (!draft.settings.cwd) {
    draft.take('cwd')
    draft.implied.cwd = project
  }
  for (const key of ['cwd', 'envFile']) {
    const path = draft.settings[key]
    if (typeof path === 'string' && !path.startsWith('${')) draft.settings[key] = resolvePath(project, path)
  }
}
