// Child processes: starting them, and ending each one together with the processes that it started.
import type { ChildProcess, ChildProcessWithoutNullStreams } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { PassThrough } from 'node:stream'
import { codeOf, Fault, outOfResources, wordsOf } from '../../fault/fault.ts'
import { t, type Text } from '../../language/text.ts'
import { programsOnPath } from './path-lookup.ts'
import { processTrees } from './process-tree.ts'
import { onProcessEnd } from './signals.ts'
import { spawnProgram } from './spawn.ts'
import { describeExitCode } from '../system.ts'
import { abortable, ignore, settlesWithin } from '../time.ts'

/** How long the last output may take to arrive after an exit. A descendant can hold the pipes open for ever. */
const DRAIN_MS = 100

export interface ChildCommand {
  readonly command: string
  readonly args: readonly string[]
  readonly env: NodeJS.ProcessEnv
  readonly cwd: string
  /** Masked in a fault that quotes the command, which may be a whole command line. */
  readonly secrets?: { maskFault(text: string): string }
}

/** How a child ended: `code 1`, `signal SIGKILL`, or a fault if it never started. */
export type ChildExit = { readonly how: Text; readonly clean: boolean } | Fault

const running = new Set<ChildProcess>()
let stopWatchingProcess: (() => void) | undefined

function endAll(reason: 'exit' | 'hangup'): void {
  processTrees.endAllNow([...running], reason)
  running.clear()
  processTrees.track([])
}

function notStartedFix(command: string, key: string): Text {
  const hasArguments = isAbsolute(command) ? /\s-/.test(command) : /\s/.test(command)
  if (hasArguments) return t`give only the program in ${key}, and each argument separately`
  return isAbsolute(command)
    ? t`install it, or correct the path in ${key}`
    : t`install it, or give its full path in ${key}`
}

function notStarted(command: string, key: string, error: unknown): Fault {
  const shortage = outOfResources(t`the command "${command}" cannot be started`, error, { didNotRun: true })
  if (shortage) return shortage
  const message =
    codeOf(error) === 'ENOENT'
      ? t`the command "${command}" was not found`
      : t`the command "${command}" cannot be run (${codeOf(error) ?? wordsOf(error)})`
  const fix = notStartedFix(command, key)
  return new Fault('command-not-found', message, fix, { didNotRun: true })
}

function assertFolder(cwd: string): void {
  if (statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) return
  const fix = t`create it, or correct cwd. If it is a workspace that has moved, start a conversation in the new folder`
  throw new Fault('invalid-config', t`the folder ${cwd} does not exist`, fix)
}

/** Throws the fault that starting it would give. For a command that another program will start, on Linux or macOS. */
export function assertStartable({ command, env, cwd, secrets }: ChildCommand, key: string): void {
  assertFolder(cwd)
  try {
    accessSync(command.includes('/') ? resolve(cwd, command) : (programsOnPath(command, env)[0] ?? ''), constants.X_OK)
  } catch (error) {
    throw notStarted(secrets?.maskFault(command) ?? command, key, error)
  }
}

export class Child {
  readonly process: ChildProcessWithoutNullStreams
  /** Resolves once the child has ended and its last output was read. Never rejects. */
  readonly ended: Promise<ChildExit>
  #stopping: Promise<void> | undefined

  /** `key` is the setting that names the command, for faults. */
  constructor({ command, args, env, cwd, secrets }: ChildCommand, key: string) {
    const shown = secrets?.maskFault(command) ?? command
    assertFolder(cwd)
    try {
      const options = { env, cwd, detached: processTrees.detached }
      this.process = spawnProgram(command, args, options) as ChildProcessWithoutNullStreams
    } catch (error) {
      throw notStarted(shown, key, error)
    }
    const child = this.process
    // When file descriptors have run out, Node makes no pipes, and reports why in the next tick.
    if (!child.stdin)
      Object.assign(child, { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() })
    const closed = new Promise(resolve => child.once('close', resolve))
    this.ended = new Promise<ChildExit>(resolve => {
      child.on('error', error => resolve(notStarted(shown, key, error)))
      child.once('exit', (code, signal) => {
        const ending = { how: signal ? t`signal ${signal}` : describeExitCode(code!), clean: code === 0 }
        resolve(settlesWithin(DRAIN_MS, closed).then(() => ending))
      })
    })
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.on('error', ignore)
    if (child.pid === undefined) return
    if (running.size === 0) stopWatchingProcess = onProcessEnd(endAll)
    running.add(child)
    processTrees.track([...running])
  }

  /**
   * Closes the input, and ends the child and its descendants if they have not gone after `graceMs`.
   * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#shutdown
   */
  stop(graceMs: number): Promise<void> {
    return (this.#stopping ??= this.#stop(graceMs))
  }

  async #stop(graceMs: number): Promise<void> {
    const { pid, stdin } = this.process
    if (pid === undefined) return
    stdin.end()
    await processTrees.end(this.process, this.ended, graceMs)
    await settlesWithin(1000, this.ended)
    this.release()
  }

  /** Closes the pipes and stops tracking the child. Processes that it left running are not ended. */
  release(): void {
    const { stdin, stdout, stderr } = this.process
    for (const stream of [stdin, stdout, stderr]) stream.destroy()
    if (running.delete(this.process)) processTrees.track([...running])
    if (running.size === 0) stopWatchingProcess?.()
  }
}

const MAX_OUTPUT_LENGTH = 1 << 20

/** Runs a command to its end, or kills it when `signal` aborts. */
export async function runChild(
  command: ChildCommand,
  key: string,
  input: string,
  signal: AbortSignal,
): Promise<{ how: Text; clean: boolean; stdout: string; stderr: string }> {
  const child = new Child(command, key)
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child.process[name].setEncoding('utf8').on('data', (text: string) => {
      if (output[name].length < MAX_OUTPUT_LENGTH) output[name] += text
    })
  }
  child.process.stdin.end(input)
  try {
    const ending = await abortable(child.ended, signal)
    if (ending instanceof Fault) throw ending
    return { ...ending, ...output }
  } finally {
    // A helper that ended by itself may have left a background process running on purpose.
    if (signal.aborted) await child.stop(0)
    else child.release()
  }
}
