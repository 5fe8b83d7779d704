// What a result adds about things that the server's sandbox stopped during the call.
import type { Caller } from '../calls/caller.ts'
import { type ToolValue, withNotes } from '../calls/results/result.ts'
import type { Sandbox } from '../connection/sandbox/sandbox.ts'
import type { Diagnostics } from '../connection/transport/diagnostics.ts'
import { Fault } from '../fault/fault.ts'

/** The first call to a process also tells what was stopped while that started. */
const called = new WeakSet<Sandbox>()

/** A call that succeeds gets them too, since many servers report a failed request as ordinary text. */
export async function withSandboxNotes(
  server: string,
  diagnostics: Diagnostics,
  caller: Caller,
  call: () => Promise<ToolValue>,
): Promise<ToolValue> {
  const startedAt = performance.now()
  const end = (failure?: string): string[] => {
    const { sandbox } = diagnostics
    if (!sandbox) return []
    const since = called.has(sandbox) ? startedAt : 0
    called.add(sandbox)
    for (const host of sandbox.hostsToOffer(since)) caller.onBlockedHost?.(host)
    return sandbox.explain(since, failure).map(note => `[${server}: ${note.english}]`)
  }
  try {
    return withNotes(await call(), end())
  } catch (error) {
    // A fault has them in its fix. Any other error is the tool's own answer.
    if (error instanceof Error && !(error instanceof Fault))
      error.message = [error.message, ...end(error.message)].join('\n')
    else end()
    throw error
  }
}
