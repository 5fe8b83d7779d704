// Starting a program, in the same way on every system.
import type { ChildProcess, SpawnOptions } from 'node:child_process'
import { basename, delimiter, dirname, isAbsolute } from 'node:path'
import crossSpawn from 'cross-spawn'
import { programsOnPath } from './path-lookup.ts'
import { mergeVariables, readVariable, WINDOWS } from '../system.ts'

/**
 * Windows looks for a bare name in the current folder before PATH. This stops that in cmd.exe, which runs npm's shims.
 * @see https://learn.microsoft.com/windows/win32/api/processenv/nf-processenv-needcurrentdirectoryforexepathw
 */
const ONLY_PATH = WINDOWS ? { NoDefaultCurrentDirectoryInExePath: '1' } : {}

function fullPath(command: string, env: NodeJS.ProcessEnv): string {
  if (!WINDOWS || basename(command) !== command) return command
  const [found] = programsOnPath(command, env)
  if (!found) throw Object.assign(new Error(`${command} is not on PATH`), { code: 'ENOENT' })
  return found
}

/** A script such as npx needs the `node` beside it, and an app that starts from the Dock of macOS has a short PATH. */
export function ownFolderOnPath(command: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const path = readVariable(env, 'PATH')
  if (!path || !isAbsolute(command) || path.split(delimiter).includes(dirname(command))) return {}
  return { PATH: path + delimiter + dirname(command) }
}

/** After `/s /c`, cmd.exe takes one line between plain quotes. It does not know the `\"` that Node would write. */
function isCmdLine(command: string, args: readonly string[]): boolean {
  return WINDOWS && /^cmd(\.exe)?$/i.test(basename(command)) && /^(\/d )?\/s \/c$/i.test(args.slice(0, -1).join(' '))
}

/** Each argument arrives as it is given, also through a `.cmd` file. */
export function spawnProgram(
  command: string,
  args: readonly string[],
  { env, ...options }: SpawnOptions & { readonly env: NodeJS.ProcessEnv },
): ChildProcess {
  const childEnv = mergeVariables(env, ownFolderOnPath(command, env), ONLY_PATH)
  const windowsVerbatimArguments = isCmdLine(command, args)
  const words = windowsVerbatimArguments ? args.with(-1, `"${args.at(-1)}"`) : args
  return crossSpawn(fullPath(command, env), words, {
    windowsHide: true,
    windowsVerbatimArguments,
    ...options,
    env: childEnv,
  })
}
