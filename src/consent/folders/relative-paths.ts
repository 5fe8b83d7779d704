// Whether a server's settings, or a call's arguments, hold a path that starts at the folder in which the server runs.
import { existsSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { outerPlaceholdersIn } from '../../settings/placeholders.ts'
import type { Spec } from '../../settings/schema.ts'
import { splice } from '../../settings/secrets/spans.ts'
import { isScriptOption, splitWords } from '../../platform/command-line.ts'
import type { Host } from '../../platform/host.ts'
import { isObject, type Json } from '../../platform/json/json.ts'

const MAX_PATH_LENGTH = 1024
/** What may stand before a path: `--db=`, `file:` or `sqlite:///`. */
const BEFORE_PATH = /^(?:[\w.-]+=)?(?:[a-z][\w+]+:(?:\/\/\/)?)?/i
/** One that is an item of a list, or a field in JSON. There only `.` and `..` show that it is a path. */
const INNER_PATH = /(?<=[,;:="])\.\.?(?:[\\/][^,;:"]*)?(?=[,;:"]|$)/g
const CURRENT_FOLDER = /\$PWD\b|\$\(pwd\)|%CD%/gi
const PATH_PARAMETER = /path|file|dir|folder|repo|root|cwd|project/i

function isRelative(word: string): boolean {
  return word !== '' && word.length <= MAX_PATH_LENGTH && !isAbsolute(word) && !/^~|[\n\0]/.test(word)
}

function withVariables(text: string, host: Host): string {
  const filled = outerPlaceholdersIn(text).map(({ name, fallback, ...span }) => ({
    ...span,
    text:
      host.environment()[name] || withVariables(fallback ? text.slice(fallback.start, fallback.end) : '/unknown', host),
  }))
  return splice(text, filled)
}

/** A program's bare name is looked up on PATH, and is no path. */
function withoutBareProgram([program = '', ...args]: readonly string[]): string[] {
  return /[\\/]/.test(program) ? [program, ...args] : args
}

/** The words of a shell's script, as far as it stays in the folder where it starts. */
function wordsOfScript(script: string): string[] {
  const commands = script
    .replace(CURRENT_FOLDER, '.')
    .split(/[&|;\n]+/)
    .map(splitWords)
  const move = commands.findIndex(([program = '']) => /^(cd|pushd|set-location)$/i.test(program))
  return commands.slice(0, move === -1 ? undefined : move + 1).flatMap(withoutBareProgram)
}

/** The values in the settings that could be relative paths. */
export function possiblePaths({ command = '', args, env, envFile = '' }: Spec, host: Host): string[] {
  const filled = (value?: string | null): string => withVariables(value ?? '', host)
  const inArgs = args
    .map(filled)
    .flatMap((word, at) => (isScriptOption(args[at - 1]) && /\s/.test(word) ? wordsOfScript(word) : word))
  const values = [...withoutBareProgram([command, envFile]).map(filled), ...inArgs, ...Object.values(env).map(filled)]
  const paths = values.flatMap(value => [value.replace(BEFORE_PATH, ''), ...(value.match(INNER_PATH) ?? [])])
  return [...new Set(paths)].filter(isRelative)
}

/** The first of these that starts with a dot, or names something in one of the folders. */
export function firstRelativePath(words: readonly string[], folders: readonly string[]): string | undefined {
  return words.find(word => word.startsWith('.') || folders.some(folder => existsSync(join(folder, word))))
}

/** A path in a call that was meant for the workspace. Any text can be an argument, so its parameter must be named like a path. */
export function pathIntoWorkspace(value: Json, workspace: string, parameter = ''): string | undefined {
  if (typeof value === 'string')
    return PATH_PARAMETER.test(parameter) && isRelative(value) ? firstRelativePath([value], [workspace]) : undefined
  const parts = isObject(value)
    ? Object.entries(value)
    : Array.isArray(value)
      ? value.map(item => [parameter, item] as const)
      : []
  for (const [name, part] of parts) {
    const path = pathIntoWorkspace(part, workspace, name)
    if (path !== undefined) return path
  }
  return undefined
}
