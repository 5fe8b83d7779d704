// The machine has run out of something, such as disk space. No setting is wrong, and the problem can end by itself.
import { t, type Text } from '../language/text.ts'

export interface Shortage {
  readonly reason: Text
  readonly fix: Text
}

const FREE_SPACE = t`free some space on that disk`
const CLOSE_PROGRAMS = t`close some programs, or use fewer servers`

const SHORTAGES = new Map<unknown, Shortage>([
  ['ENOSPC', { reason: t`the disk is full`, fix: FREE_SPACE }],
  ['EDQUOT', { reason: t`the disk quota is used up`, fix: t`${FREE_SPACE}, or raise the quota` }],
  [
    'EFBIG',
    { reason: t`there is no room for a file of this size`, fix: t`${FREE_SPACE}, or raise the limit (ulimit -f)` },
  ],
  [
    'EMFILE',
    { reason: t`this process has too many open files`, fix: t`raise the limit (ulimit -n), or use fewer servers` },
  ],
  ['ENFILE', { reason: t`the system has too many open files`, fix: CLOSE_PROGRAMS }],
  ['ENOMEM', { reason: t`the system is out of memory`, fix: CLOSE_PROGRAMS }],
])

/** From `spawn`, EAGAIN means this. */
const PROCESSES: Shortage = {
  reason: t`there are too many processes`,
  fix: t`${CLOSE_PROGRAMS}, or raise the limit (ulimit -u)`,
}

/** The shortage that a system error reports, if any. Its reason ends with the error's code. */
export function shortageOf(error: unknown): Shortage | undefined {
  if (!(error instanceof Error)) return undefined
  const { code, syscall } = error as NodeJS.ErrnoException
  const shortage = code === 'EAGAIN' && syscall?.startsWith('spawn') ? PROCESSES : SHORTAGES.get(code)
  return shortage && { reason: t`${shortage.reason} (${code})`, fix: shortage.fix }
}
