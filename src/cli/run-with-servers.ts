// Runs a command that needs the servers themselves, and connects those whose state it shows.
import type { CommandContext, Report } from '../commands/command.ts'
import type { Invocation } from '../commands/invocation.ts'
import { readProfile } from '../inventory/profile/profile.ts'
import { t, type Text } from '../language/text.ts'
import type { Server } from '../servers/server.ts'
import { activeServers, findServer } from '../servers/servers.ts'
import { withProgress, withServers } from './configured-servers.ts'
import { countOtherTools } from './other-tools.ts'
import type { TerminalHost } from './terminal-host.ts'

const OWN_CONNECTIONS = t`(This command made its own connections. To see the state of a running dsh, use /mcp there.)`

async function hints(host: TerminalHost, shown: number): Promise<Text[]> {
  const { listHints } = await import('../commands/profile-checks.ts')
  return listHints(await readProfile(host.home, host.profile), host, shown)
}

export function runWithServers(
  { name, command, words, flags }: Invocation,
  context: CommandContext & { host: TerminalHost },
): Promise<Report> {
  const { host, signal } = context
  let hasServers = false
  const run = async (servers: Server[]): Promise<Report> => {
    hasServers = true
    const shown =
      command.needs === 'connections' ? activeServers(words[0] ? [findServer(servers, words[0])] : servers) : []
    await Promise.all(shown.map(server => server.connect(signal)))
    const uncounted = await countOtherTools(shown, servers)
    const report = await command.run({ ...context, servers }, words, flags)
    for (const note of uncounted) host.warn(note)
    const notes = [
      ...(name === 'list' ? await hints(host, servers.length) : []),
      ...(shown.length > 0 || name === 'doctor' || name === 'reconnect' ? [OWN_CONNECTIONS] : []),
    ]
    return { ...report, lines: [...report.lines, ...notes] }
  }
  const isForAll = (name === 'list' || name === 'doctor') && !words[0]
  const awaited = (servers: Server[]): Server[] => servers.filter(server => isForAll || server.name === words[0])
  return withServers(host, servers => withProgress(awaited(servers), () => run(servers))).catch((error: unknown) => {
    // The doctor reports a file that cannot be read as one of its findings.
    if (hasServers || name !== 'doctor') throw error
    return run([])
  })
}
