// VS Code's sandbox has our keys, but another switch, and rules for a whole file.
// @see https://code.visualstudio.com/docs/agents/reference/mcp-configuration#_sandbox-configuration
import { t } from '../../language/text.ts'
import { isObject, type Json, valueAt } from '../../platform/json/json.ts'
import { mergeSandbox } from '../../settings/sandbox.ts'
import type { Draft } from './draft.ts'

/** Of the rules at the top of a file, only these apply. */
const FILE_RULES = [
  ['filesystem', 'denyRead'],
  ['filesystem', 'denyWrite'],
  ['network', 'deniedDomains'],
] as const
/** Earlier versions of VS Code wrote these there too. */
const SERVER_RULES = [
  ['filesystem', 'allowWrite'],
  ['network', 'allowedDomains'],
] as const

/** In a file that is known to be VS Code's, a server's rules apply only together with `sandboxEnabled`. */
export function applyFileRules(draft: Draft, root: Json): void {
  const { settings } = draft
  if (!settings.sandboxEnabled) {
    if (!isObject(settings.sandbox)) return
    draft.take('sandbox')
    return void draft.notes.push(t`sandbox is ignored, as in VS Code, since sandboxEnabled is not set`)
  }
  const ofFile = valueAt(root, ['sandbox']) ?? valueAt(root, ['mcp', 'sandbox'])
  for (const path of SERVER_RULES)
    if (valueAt(ofFile, path))
      draft.notes.push(
        t`sandbox.${path.join('.')} at the top of the file is ignored, as in VS Code: set it for this server`,
      )
  for (const path of FILE_RULES) {
    const shared = valueAt(ofFile, path)
    if (!shared) continue
    const both = [valueAt(settings.sandbox, path) ?? [], shared].flat()
    settings.sandbox = mergeSandbox(settings.sandbox, { [path[0]]: { [path[1]]: both } }) as Json
  }
}

export function sandboxSwitch(draft: Draft): void {
  const isEnabled = draft.take('sandboxEnabled')
  if (isEnabled === true) draft.settings.sandbox ??= true
  else if (isEnabled === false && isObject(draft.settings.sandbox)) draft.take('sandbox')
  else if (isEnabled) draft.refuse(t`sandboxEnabled is not valid`, t`sandboxEnabled must be true or false`)
}
