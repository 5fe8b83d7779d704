// VS Code's settings that switch its servers off, or make a tool ask.
import { dirname, join } from 'node:path'
import { t } from '../../language/text.ts'
import { isObject, valueAt } from '../../platform/json/json.ts'
import { applicationFolder, type Source } from './dialect.ts'
import type { Draft } from './draft.ts'
import { type RuleFile, ruleFilesOf } from './rule-files.ts'
import { obeyToolRules, patternsAfter } from './tool-rules.ts'

function obey(draft: Draft, { path, root }: RuleFile): void {
  if (valueAt(root, ['chat.mcp.access']) === 'none' || valueAt(root, ['chat.mcp.enabled']) === false)
    draft.switchOff(t`${path} switches off all MCP servers`)
  const eligible = valueAt(root, ['chat.tools.eligibleForAutoApproval'])
  // A key is `SERVER/TOOL`, or a tool's name alone.
  const patterns = Object.entries(isObject(eligible) ? eligible : {})
    .filter(([, isEligible]) => isEligible === false)
    .flatMap(([key]) => (key.includes('/') ? patternsAfter(`${draft.label}/`, key) : key))
  obeyToolRules(draft, [{ patterns, effect: 'ask' }], path, { exactNames: true })
}

export async function obeyVscodeSettings(source: Source, drafts: readonly Draft[]): Promise<void> {
  const profile = source.project ? join(applicationFolder('Code'), 'User') : dirname(source.name)
  const paths = [profile, join(source.project ?? source.cwd, '.vscode')].map(folder => join(folder, 'settings.json'))
  for (const file of await ruleFilesOf(source, paths, drafts)) for (const draft of drafts) obey(draft, file)
}
