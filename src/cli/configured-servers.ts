// The configured servers, as this process runs them for one command.
import { ToolBudget } from '../catalog/tool-budget.ts'
import { excerpt } from '../fault/redact.ts'
import { listIn, readFiles } from '../inventory/on-disk.ts'
import { ServerSet } from '../inventory/server-set.ts'
import { credentialVariablesOf } from '../inventory/sources/profile-rows.ts'
import { detach } from '../platform/time.ts'
import type { Server } from '../servers/server.ts'
import { progress } from './progress.ts'
import type { TerminalHost } from './terminal-host.ts'

/** A local server that is silent for longer is most likely being fetched by its launcher. */
const USUAL_START_MS = 5000

function waitingFor(servers: readonly Server[], waitedMs: number): string {
  const starting = servers.map(({ snapshot }) => snapshot).filter(({ state }) => state.tag === 'connecting')
  if (starting.length === 0) return 'Working'
  const local = waitedMs > USUAL_START_MS ? starting.find(({ spec }) => spec?.command) : undefined
  const detail = local && `: ${excerpt(local.output?.stderr.at(-1) ?? 'a first start may have to download the server')}`
  return `Connecting to ${starting.map(({ name }) => name).join(', ')}${detail ?? ''}`
}

/** Shows which of the `awaited` servers are still starting while `work` runs. */
export function withProgress<T>(awaited: readonly Server[], work: () => Promise<T>): Promise<T> {
  return progress.during(waitedMs => waitingFor(awaited, waitedMs), work)
}

/** The servers that dsh would have here, in the host's profile. With `spansProfiles`, also those that only other profiles have. */
export async function withServers<T>(host: TerminalHost, work: (servers: Server[]) => Promise<T>): Promise<T> {
  const files = await readFiles(host)
  const ofRows = await Promise.all(files.profiles.map(profile => credentialVariablesOf(profile, host.home)))
  for (const name of [...ofRows.flat(), ...files.serversFile.flatMap(entry => entry.credentialVariables)])
    host.credentialVariables.add(name)

  const budget = new ToolBudget()
  const set = new ServerSet(({ origin, source }) => {
    // As in dsh, the tools of a project or of another profile can put only their own servers on demand.
    const scope =
      origin.kind === 'project' ? source : files.profiles.slice(1).find(({ name }) => name === origin.profile)
    return { host, retriesInBackground: false, budget, scope }
  })
  set.apply(await listIn(files, host))
  try {
    return await work(set.servers.map(server => server.forWorkspace(files.workspace)))
  } finally {
    // The answer need not wait for a server to end. The process still does.
    detach(set.dispose())
  }
}
