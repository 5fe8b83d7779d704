// The placeholders of editors, and the folder that a project's server starts in.
import { homedir } from 'node:os'
import { basename, sep } from 'node:path'
import { isObject, type Json, valueAt } from '../../platform/json/json.ts'
import { resolvePath } from '../../platform/paths.ts'
import type { Draft } from './draft.ts'

/** VS Code asks the user for an input. We take it from a variable, with a prefix so that `path` is not PATH. */
function inputsAsVariables(draft: Draft, root: Json): void {
  const inputs = [valueAt(root, ['inputs']) ?? valueAt(root, ['mcp', 'inputs']) ?? []].flat().filter(isObject)
  draft.replaceText(/\$\{input:([^{}]+)\}/g, (whole, id) => {
    if (/[^\x20-\x7e]/.test(id)) return whole
    const words = id.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\W+/g, '_')
    const fallback = inputs.find(input => input.id === id)?.default
    const hasFallback = typeof fallback === 'string' && !/[{}]/.test(fallback)
    return `\${INPUT_${words.toUpperCase()}${hasFallback ? `:-${fallback}` : ''}}`
  })
}

/** The project is the one that holds the file, never the folder that dsh runs in: that could be any cloned repository. */
export function fillPlaceholders(draft: Draft, root: Json): void {
  const { project } = draft
  inputsAsVariables(draft, root)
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
