// A tool's public name has only ASCII letters, so nothing is left there of a name in Chinese.
import { excerpt } from '../fault/redact.ts'
import type { Server } from '../servers/server.ts'

/** The server's and the tool's own names, by the public name. */
export function toolTitles(servers: readonly Server[]): Record<string, string> {
  return Object.fromEntries(
    servers.flatMap(({ name: server, snapshot }) =>
      [...snapshot.exposed.tools.values()]
        .filter(({ name }) => /\P{ASCII}/u.test(name))
        .map(({ name, publicName }) => [publicName, `${server} · ${excerpt(name, 128)}`]),
    ),
  )
}
