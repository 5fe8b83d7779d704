// `toolLoading: auto` depends on the tools of all servers, while a command may connect only one.
import type { CommandContext } from '../commands/command.ts'
import { t, type Text } from '../language/text.ts'
import type { Server } from '../servers/server.ts'
import { activeServers } from '../servers/servers.ts'

/** Whether the tools of other servers could still put this one's on demand. */
function dependsOnOthers({ snapshot: { spec, onDemand, exposed } }: Server): boolean {
  return spec?.toolLoading === 'auto' && !onDemand && exposed.tools.size > 0
}

/** Counts the other servers by their cached lists. Resolves to a note for the user if some have none, and that matters. */
export async function countOtherTools(connected: readonly Server[], all: readonly Server[]): Promise<Text[]> {
  if (!connected.some(dependsOnOthers)) return []
  const others = activeServers(all).filter(server => !connected.includes(server))
  await Promise.all(others.map(server => server.restoreTools()))
  const unknown = others.filter(({ snapshot }) => !snapshot.catalog).map(({ name }) => name)
  if (unknown.length === 0 || !connected.some(dependsOnOthers)) return []
  return [
    t`note: the tools of ${unknown.join(', ')} are not known yet, and may put these on demand. To count them, run list.`,
  ]
}

/** For a command that has connected one server by itself, and is about to show its status. Prints the note. */
export async function countToolsBeside(server: Server, { servers, host }: CommandContext): Promise<void> {
  for (const note of await countOtherTools([server], servers)) host.warn(note)
}
