// Time limits that do not count a pause of the process, such as a sleeping laptop or Ctrl-Z.
// After a pause, an ordinary timer fires before the process has read the replies that arrived meanwhile.
import { abortable, detach, onAbort, settlesWithin } from './time.ts'

const MAX_STEP_MS = 1000
const MIN_STEPS = 4

/** Whether `work` settles within `ms` of running time. The wait goes in steps, and a pause uses up only one. */
export async function settlesWhileAwake(ms: number, work: Promise<unknown>): Promise<boolean> {
  const steps = Math.max(Math.ceil(ms / MAX_STEP_MS), MIN_STEPS)
  for (let step = 0; step < steps; step++) if (await settlesWithin(ms / steps, work)) return true
  return false
}

/** Like `withDeadline`, but `ms` is running time. */
export async function withAwakeDeadline<T>(
  ms: number,
  late: () => Error,
  parent: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  parent.throwIfAborted()
  const controller = new AbortController()
  const unlisten = onAbort(parent, reason => controller.abort(reason))
  const result = abortable(work(controller.signal), controller.signal)
  detach(settlesWhileAwake(ms, result).then(settled => settled || controller.abort(late())))
  return result.finally(unlisten)
}
