// Windows refuses to replace or remove a file that is open elsewhere, as in a virus scanner or a sync client.
import { codeOf } from '../../fault/fault.ts'
import { WINDOWS } from '../system.ts'
import { sleep } from '../time.ts'

const MAX_WAIT_MS = 5000
const POLL_MS = 20

/** Runs `operation` again, for a few seconds, while it fails for that reason. */
export async function retryWhileBusy<T>(operation: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + MAX_WAIT_MS
  for (;;) {
    try {
      return await operation()
    } catch (error) {
      const isBusy = WINDOWS && /^(EPERM|EBUSY|EACCES)$/.test(codeOf(error) ?? '')
      if (!isBusy || performance.now() > deadline) throw error
    }
    await sleep(POLL_MS * (0.5 + Math.random()))
  }
}
