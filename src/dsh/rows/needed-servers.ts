// What happens when a server that the user has marked as needed fails at the start.
import { describeFault } from '../../fault/fault.ts'
import type { Host } from '../../platform/host.ts'
import { realPath } from '../../platform/paths.ts'
import { abortable, ignore } from '../../platform/time.ts'
import type { Server } from '../../servers/server.ts'
import type { Context } from '../context.ts'
import { exitOf, isHeadless, servesWebPage, startsWithFailedRows } from '../features.ts'

/** Resolves if dsh is to go on. `ended` aborts when the row is disposed of. */
export async function requireServers(
  ctx: Context,
  host: Host,
  needed: readonly Server[],
  ended: AbortSignal,
): Promise<void> {
  const problems = needed.flatMap(server => {
    const { fault, refusal = fault } = server.forWorkspace(realPath(host.cwd)).snapshot
    return refusal ? `MCP server ${server.name} (failOnStartupError): ${describeFault(refusal)}` : []
  })
  // In `dsh web` the user can mend the server, and other conversations do not need it.
  if (problems.length === 0 || servesWebPage(ctx)) return
  const exit = isHeadless(ctx) && exitOf(ctx)
  if (exit) {
    for (const problem of problems) host.warn(`the run ends, since it needs the ${problem}`)
    exit(1)
    // dsh calls the model as soon as its rows have started, so this one does not.
    return abortable(new Promise<void>(ignore), ended).catch(ignore)
  }
  // Where dsh starts without a failed row, failing would only hide the server and its fault, and end its retries.
  if (!(await startsWithFailedRows())) throw new Error(problems.join('\n'))
}
