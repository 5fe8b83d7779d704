// Ending a child together with the processes that it started. POSIX has process groups for that, and Windows has taskkill.
import { type ChildProcess, execFile, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { WINDOWS } from '../system.ts'
import { settlesWithin, sleep } from '../time.ts'
import { watchGroups } from './watchdog.ts'

/** How long a child has to exit by itself once its input has closed, before it gets SIGTERM. */
const EOF_GRACE_MS = 300
/** How long children have between SIGTERM and SIGKILL when the terminal closes. */
const HANGUP_GRACE_MS = 300

export interface ProcessTrees {
  /** For `spawn`. */
  readonly detached: boolean
  /** Ends a child whose input has been closed, and gives it `graceMs` to save its work. */
  end(child: ChildProcess, exited: Promise<unknown>, graceMs: number): Promise<void>
  /** Ends all of them at once, because this process is ending. */
  endAllNow(children: readonly ChildProcess[], reason: 'exit' | 'hangup'): void
  /** Says which children must end if this process is killed. */
  track(children: readonly ChildProcess[]): void
}

/** Returns false if no process of the group exists any more. */
function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid!, signal)
  } catch {
    return false
  }
}

const POSIX_TREES: ProcessTrees = {
  // A process group of its own lets one signal reach wrappers such as npx and all below them.
  detached: true,
  async end(child, exited, graceMs) {
    await settlesWithin(Math.min(EOF_GRACE_MS, graceMs), exited)
    const deadline = performance.now() + graceMs
    let alive = signalGroup(child, 'SIGTERM')
    while (alive && performance.now() < deadline) {
      await sleep(10)
      alive = signalGroup(child, 0)
    }
    if (alive) signalGroup(child, 'SIGKILL')
  },
  endAllNow(children, reason) {
    if (reason === 'hangup') {
      for (const child of children) signalGroup(child, 'SIGTERM')
      // The wait blocks, so that dsh neither reports the servers as lost nor starts them again.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HANGUP_GRACE_MS)
    }
    for (const child of children) signalGroup(child, 'SIGKILL')
  },
  track: children => watchGroups(new Set(children.map(({ pid }) => pid!))),
}

const TASKKILL = join(process.env.SystemRoot ?? String.raw`C:\Windows`, 'System32', 'taskkill.exe')

/** Windows soon reuses the id of a process that has ended, so such a child is never named to taskkill. */
function isRunning({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode === null && signalCode === null
}

function taskkillArguments(children: readonly ChildProcess[]): string[] {
  return ['/t', '/f', ...children.flatMap(({ pid }) => ['/pid', String(pid)])]
}

const WINDOWS_TREES: ProcessTrees = {
  detached: false,
  async end(child, exited, graceMs) {
    // There is no SIGTERM, so the end of its input is the only notice that a child gets.
    await settlesWithin(graceMs, exited)
    if (!isRunning(child)) return
    await new Promise(resolve => execFile(TASKKILL, taskkillArguments([child]), { windowsHide: true }, resolve))
  },
  endAllNow(children) {
    const running = children.filter(isRunning)
    if (running.length > 0) spawnSync(TASKKILL, taskkillArguments(running), { windowsHide: true })
  },
  // Node puts its children in a job object, which ends them when it dies.
  track() {},
}

export const processTrees = WINDOWS ? WINDOWS_TREES : POSIX_TREES
