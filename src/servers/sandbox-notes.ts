// What a result adds about things that the server's sandbox stopped during the call.
import type { Caller } from '../calls/caller.ts'
import type { ToolValue } from '../calls/results/result.ts'
import type { Diagnostics } from '../connection/transport/diagnostics.ts'
import { Fault } from '../fault/fault.ts'

/** A call that succeeds gets them too, since many servers report a failed request as ordinary text. */
export async function withSandboxNotes(
  server: string,
  diagnostics: Diagnostics,
  caller: Caller,
  call: () => Promise<ToolValue>,
): Promise<ToolValue> {
  const startedAt = performance.now()
  const notes = (failure?: string): string[] =>
    diagnostics.sandbox?.explain(startedAt, failure).map(note => `[${server}: ${note}]`) ?? []
  try {
    const value = await call()
    return { ...value, content: [...value.content, ...notes().map(text => ({ type: 'text', text }))] }
  } catch (error) {
    // A fault has them in its fix. Any other error is the tool's own answer.
    if (error instanceof Error && !(error instanceof Fault))
      error.message = [error.message, ...notes(error.message)].join('\n')
    throw error
  } finally {
    for (const { host, isDenied } of diagnostics.sandbox?.blockedSince(startedAt) ?? [])
      if (!isDenied) caller.onBlockedHost?.(host)
  }
}
