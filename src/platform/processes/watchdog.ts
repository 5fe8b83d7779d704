// Ends our children if this process dies with no chance to do so, as by SIGKILL or when it runs out of memory.
import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { ignore } from '../time.ts'

/** It keeps the last line that it reads. Its input ends when this process does, however that happens. */
const SCRIPT = `
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
kill -s TERM -- $groups
sleep 1
kill -s KILL -- $groups`

let watchdog: ChildProcess | undefined

function start(): ChildProcess {
  // A session of its own keeps it out of reach of the signal that ends this process.
  const child = spawn('/bin/sh', ['-c', SCRIPT, 'dsh-mcp-watchdog'], {
    cwd: '/',
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const forget = (): void => {
    if (watchdog === child) watchdog = undefined
  }
  child.on('error', forget).on('exit', forget).unref()
  ;(child.stdin as Socket | undefined)?.on('error', ignore).unref()
  return child
}

/** Says which process groups to end. With none, the watchdog ends too. Only for POSIX systems. */
export function watchGroups(leaders: ReadonlySet<number>): void {
  try {
    if (leaders.size > 0) watchdog ??= start()
  } catch {
    // A server is still of use without it, and the next change tries again.
  }
  watchdog?.stdin?.write(`${[...leaders].map(pid => `-${pid}`).join(' ')}\n`)
  if (leaders.size > 0) return
  watchdog?.stdin?.end()
  watchdog = undefined
}
