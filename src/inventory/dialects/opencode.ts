// opencode: the servers under `mcp`, and the rules under `tools` and `permission` that name their tools.
// @see https://opencode.ai/docs/mcp-servers/
import { join } from 'node:path'
import { isObject, type Json, valueAt } from '../../platform/json/json.ts'
import { callbackKeys } from './common-keys.ts'
import { type Dialect, draftsAt, folderFrom, isServer } from './dialect.ts'
import type { Draft } from './draft.ts'

const FILES = ['opencode.json', 'opencode.jsonc']

/** What is left of a pattern with `*` and `?` once it has matched `char`. */
function after(pattern: string, char: string): string[] {
  if (pattern.startsWith('*')) return [pattern, ...after(pattern.replace(/^\*+/, ''), char)]
  return pattern.startsWith(char) || pattern.startsWith('?') ? [pattern.slice(char.length)] : []
}

/** opencode calls a tool SERVER_TOOL. Returns the globs on the server's own tool names that `pattern` comes to. */
function toolGlobs(pattern: string, server: string): string[] {
  if (pattern === server) return ['*']
  let rests = [pattern]
  for (const char of `${server.replace(/[^\w-]/g, '_')}_`)
    rests = [...new Set(rests.flatMap(rest => after(rest, char)))]
  return rests.filter(Boolean)
}

/** Later rules win. One that allows again only a part of what was denied cannot be followed, so that part stays denied. */
function obey(draft: Draft, root: Json): void {
  const rules = ['tools', 'permission'].flatMap(key => {
    const value = valueAt(root, [key])
    return Object.entries(isObject(value) ? value : value ? { '*': value } : {})
  })
  const lists = { excludeTools: [] as string[], askTools: [] as string[] }
  for (const [pattern, rule] of rules) {
    const globs = toolGlobs(pattern, draft.label)
    const action = isObject(rule) ? (rule['*'] ?? 'ask') : rule
    const remains = (glob: string): boolean => !globs.includes('*') && !globs.includes(glob)
    lists.excludeTools = lists.excludeTools.filter(remains)
    lists.askTools = lists.askTools.filter(remains)
    if (action === 'ask') lists.askTools.push(...globs)
    else if (action !== true && action !== 'allow') lists.excludeTools.push(...globs)
  }
  if (lists.excludeTools.includes('*')) draft.switchOff("opencode's tools or permission setting denies its tools")
  else draft.addTools('excludeTools', lists.excludeTools)
  draft.addTools('askTools', lists.askTools)
}

function translate(draft: Draft, root: Json): Draft {
  obey(draft, root)
  // It counts milliseconds, but snippets such as `"timeout": 60` are common.
  if (Number(draft.settings.timeout) >= 1000) draft.rename({ timeout: 'discoveryTimeoutMs' })
  draft.replaceText(/(?<!\$)\{(?:env|file):[^{}]+\}/g, placeholder => `$${placeholder}`)
  if (valueAt(draft.settings, ['oauth', 'clientId']))
    draft.implied.oauth = callbackKeys('http://127.0.0.1:19876/mcp/oauth/callback')!
  return draft
}

export const opencode: Dialect = {
  id: 'opencode',
  title: 'opencode',
  userFiles: () => FILES.map(file => join(folderFrom('XDG_CONFIG_HOME', '.config'), 'opencode', file)),
  projectFiles: [...FILES.map(file => `.opencode/${file}`), ...FILES],
  recognizes: root => Object.values(valueAt(root, ['mcp']) ?? {}).some(isServer),
  read: source =>
    draftsAt(source, valueAt(source.root, ['mcp', 'servers']) ? ['mcp', 'servers'] : ['mcp'])
      // An entry with nothing but `enabled` switches a server that is defined elsewhere.
      ?.filter(({ settings }) => Object.keys(settings).join() !== 'enabled')
      .map(draft => translate(draft, source.root)),
}
