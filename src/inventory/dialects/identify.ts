// Whose a file or a pasted text is, and which project it belongs to.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { checkoutOf } from '../../platform/repository.ts'
import { type Json, stringsIn } from '../../platform/json/json.ts'
import { dshHome, isInside, isSamePath } from '../../platform/paths.ts'
import { cline, CLINE_FILE, DIALECTS } from './clients.ts'
import { commandWords } from './common-keys.ts'
import { applicationFolder, type Dialect, type Source, standard } from './dialect.ts'
import type { Draft } from './draft.ts'
import { askIfOtherRules } from './rule-files.ts'

export interface Identified extends Pick<Source, 'project' | 'isInPlace'> {
  readonly dialect: Dialect
}

const unlessHome = (folder: string): string | undefined => (isSamePath(folder, homedir()) ? undefined : resolve(folder))

/** A text may be of a client that only shares its form with one that we know, and has other rules. */
export function dialectOfText(root: Json): Dialect {
  const dialect = DIALECTS.find(known => known.recognizes?.(root)) ?? standard
  return {
    ...dialect,
    async read(source) {
      const drafts = await dialect.read(source)
      askIfOtherRules(drafts ?? [], source, dialect.ruleKeys)
      return drafts
    },
  }
}

/** Clients keep a project's file in a hidden folder of that project, as in `.roo/mcp.json` and `.kiro/settings/mcp.json`. */
function projectAround(path: string): string | undefined {
  const hidden = [dirname(path), dirname(dirname(path))].find(folder => basename(folder).startsWith('.'))
  return hidden === undefined || isInside(hidden, dshHome()) ? undefined : unlessHome(dirname(hidden))
}

/** Whether the server's command line has a relative path that leads to something from `folder`. */
function namesFileIn(folder: string, { settings: { command, args, envFile, cwd } }: Draft): boolean {
  const words = stringsIn([commandWords(command, folder) ?? command, args, envFile].flat()).map(word =>
    word.replace(/^-[\w-]+=/, ''),
  )
  const paths = cwd ? stringsIn([cwd]) : words.filter(word => /[./\\]/.test(word))
  return paths.some(path => /\w/.test(path) && !isAbsolute(path) && existsSync(join(folder, path)))
}

/** For a file whose place says nothing. It may be the user's list for all projects, so each server is judged by itself. */
function withProjectsByEvidence(dialect: Dialect, path: string): Dialect {
  const folders = [dirname(path), checkoutOf(dirname(path))?.top].flatMap(
    folder => (folder && unlessHome(folder)) ?? [],
  )
  return {
    ...dialect,
    async read(source) {
      const drafts = await dialect.read(source)
      for (const draft of drafts ?? []) draft.project ??= folders.find(folder => namesFileIn(folder, draft))
      return drafts
    },
  }
}

/** By its place, and else by what it holds. A file in the user's home folder is no project's. */
export function identifyFile(path: string, root: Json): Identified {
  const owner = DIALECTS.find(dialect => dialect.userFiles().some(file => isSamePath(file, path)))
  if (owner) return { dialect: owner, isInPlace: true }
  if (basename(path) === CLINE_FILE) return { dialect: cline }
  for (const dialect of DIALECTS) {
    const file = dialect.projectFiles.find(name => path.endsWith(sep + join(name)))
    if (file) return { dialect, project: unlessHome(path.slice(0, -file.length)), isInPlace: true }
  }
  const [dialect, project] = [dialectOfText(root), projectAround(path)]
  return project ? { dialect, project } : { dialect: withProjectsByEvidence(dialect, path) }
}

/** A row that runs VS Code's main file has the plain names, as in `INPUT_API_KEY`. No other source then gets those. */
export function inputScopeOf(path: string, isCopied: boolean): string | undefined {
  return !isCopied && isSamePath(dirname(path), join(applicationFolder('Code'), 'User')) ? undefined : path
}
