// Reads a workspace's own .mcp.json. It came with the repository, so it is not trusted.
import { realpath, stat } from 'node:fs/promises'
import { t, type Words } from '../../language/text.ts'
import { listServersIn, noServersFault } from './config-file.ts'
import { rulesConcern, settingsIn, userSettings } from '../dialects/claude-code-rules.ts'
import { type Dialect, standard, standardDrafts } from '../dialects/dialect.ts'
import { parseJsonDocument } from '../dialects/document.ts'
import { serverNames } from './server-names.ts'
import { isPlaceholder } from '../../connection/sandbox/placeholder.ts'
import { codeOf, Fault, toFault } from '../../fault/fault.ts'
import { readText } from '../../platform/files/files.ts'
import { isObject } from '../../platform/json/json.ts'
import { isInside } from '../../platform/paths.ts'
import { PROJECT_FILE, projectFilePath } from '../../consent/folders/folder.ts'
import type { ProjectEntry } from '../../consent/project-approval.ts'
import { projectEntry, refusedEntry } from './project-entry.ts'

const MAX_BYTES = 256 << 10
const MAX_ENTRIES = 50

/** Claude Code's form, without the files beside it: an entry must mean only what its approval shows. */
const dialect: Dialect = {
  ...standard,
  read(source) {
    const drafts = standardDrafts(source)
    if (drafts && drafts.length > MAX_ENTRIES)
      throw new Fault('invalid-config', t`${source.name} lists more than ${MAX_ENTRIES} servers`, t`remove some`)
    for (const { settings, implied } of drafts ?? [])
      if (isObject(settings.oauth) && settings.oauth.callbackPort) implied.oauth = { callbackHost: 'localhost' }
    return drafts
  },
}

/** Undefined if there is no such file. */
export async function readProjectText(folder: string, path = projectFilePath(folder)): Promise<string | undefined> {
  const unusable = (reason: Words | undefined): Fault =>
    new Fault('invalid-config', t`${path} is not read (${reason})`, t`correct or remove that file`)
  try {
    const real = await realpath(path)
    if (!isInside(real, folder)) throw unusable(t`it is a link that leaves the workspace`)
    const stats = await stat(real)
    if (!stats.isFile()) throw unusable(t`it is not a file`)
    if (stats.size > MAX_BYTES) throw unusable(t`it is larger than ${MAX_BYTES >> 10} KiB`)
    return isPlaceholder(real) ? undefined : await readText(real)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error instanceof Fault ? error : unusable(codeOf(error))
  }
}

/** For each of Claude Code's files of settings that can be read, whether it has rules for a server of some name. */
async function claudeRulesIn(folder: string): Promise<((label: string) => boolean)[]> {
  const texts = [readText(userSettings()), ...settingsIn(folder).map(path => readProjectText(folder, path))]
  const tests = texts.map(async text => rulesConcern(parseJsonDocument((await text) ?? '{}', '').root))
  return (await Promise.allSettled(tests)).flatMap(test => (test.status === 'fulfilled' ? test.value : []))
}

/** Throws if the text as a whole cannot be used. An entry that cannot be used has its own fault. */
export async function projectEntriesIn(text: string, folder: string): Promise<ProjectEntry[]> {
  if (text.trim() === '') return []
  const name = projectFilePath(folder)
  const document = parseJsonDocument(text, name)
  if (isObject(document.root) && Object.keys(document.root).length === 0) return []
  const listed = await listServersIn(document, dialect, { name, project: folder, cwd: folder })
  if (!listed) throw noServersFault(name)
  const [names, rules] = await Promise.all([serverNames(listed), claudeRulesIn(folder)])
  return listed.map((server, at) => ({
    ...projectEntry(folder, names[at]!, server),
    hasClaudeRules: rules.some(concern => concern(server.label)),
  }))
}

/** Never rejects. A file that cannot be used gives one entry, which holds the fault. */
export async function readProjectFile(folder: string): Promise<ProjectEntry[]> {
  try {
    return await projectEntriesIn((await readProjectText(folder)) ?? '', folder)
  } catch (error) {
    return [refusedEntry(folder, PROJECT_FILE, toFault(error))]
  }
}
