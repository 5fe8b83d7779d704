// Decides, for each server that was found, its name here and whether it can be copied. Nothing is written.
import { normalize, withDefaults } from '../../settings/keys.ts'
import { listedEntry } from '../../inventory/sources/read-row.ts'
import { SERVER_NAME, type Spec } from '../../settings/schema.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import { readableName, withSuffix } from '../../inventory/sources/server-names.ts'
import { Fault, type FaultView } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { digest, type JsonObject } from '../../platform/json/json.ts'
import type { CommandContext } from '../command.ts'
import { namesInUse } from '../edit/add.ts'
import { describeNewServer } from '../edit/shown-settings.ts'
import { listOnDisk } from '../../inventory/on-disk.ts'
import type { FoundServer } from './import-sources.ts'

/** What a vendor's README has in the place of a value. */
const EXAMPLE_VALUE = /<[\w -]+>|\byour[-_ ][\w -]{0,64}(key|token|secret|password)/i

/** A server as the user sees it before it is copied. It holds no secret. */
export interface Candidate {
  /** It changes with the server's name and settings, so only what was shown can be chosen. */
  readonly id: string
  readonly name: string
  /** The title of the client that has it. */
  readonly client: string
  /** Its file and line. */
  readonly place: string
  /** Its settings and notes, as lines of text. */
  readonly details: readonly string[]
  /** Why it is left out, although nothing is wrong with it. */
  readonly skipped?: string
  /** Why it cannot be copied. */
  readonly fault?: FaultView
}

export interface Planned {
  readonly candidate: Candidate
  /** What to write, with its literal secrets. Absent if it is left out. */
  readonly settings?: JsonObject
}

export type PlanContext = Pick<CommandContext, 'host' | 'signal'>

/** What a server runs or reaches, whether its secrets are written out or stored. */
function endpointOf({ command = '', args, url = '', cwd }: Spec): string {
  const { settings } = extractSecrets('', { command, args, url, cwd })
  return JSON.stringify(settings).replace(/\$\{secret:\w+\}/g, '')
}

/** The names in use, each with its server's endpoint where that is known. */
async function endpointsInUse(
  { host }: PlanContext,
  found: readonly FoundServer[],
): Promise<Map<string, string | undefined>> {
  // A server of dsh's own manager does not hold its name against its own copy.
  const copied = new Set(found.flatMap(({ dialect, label }) => (dialect.id === 'dsh' ? label : [])))
  const list = namesInUse(await listOnDisk(host), 'serversFile').filter(
    ({ origin, name }) => origin.kind !== 'otherPlugin' || !copied.has(name),
  )
  return new Map(list.toReversed().map(({ name, spec }) => [name, spec && endpointOf(spec)]))
}

/** Its own name first. A different server of that name makes it take its client's name too. */
function namesFor(name: string, endpoint: string, { dialect }: FoundServer): string[] {
  return [name, ...[`${name}-${dialect.id}`].filter(longer => SERVER_NAME.test(longer)), withSuffix(name, endpoint)]
}

function checked(name: string, server: FoundServer): { spec: Spec; warnings: readonly string[] } {
  const { spec, warnings } = listedEntry(name, server, {}, { serverName: name })
  if (spec instanceof Fault) throw spec
  if (server.project && secretsNamedIn(server.settings).length > 0) {
    const message = `a project's server may not name a stored secret (${server.place})`
    throw new Fault('invalid-config', message, 'write ${NAME} in its place')
  }
  return { spec, warnings }
}

/** In our own spelling, and without the keys that we ignore: one of those could hold a secret. */
function settingsToWrite({ implied, settings }: FoundServer): JsonObject {
  const { serverName: _, ...written } = normalize(withDefaults(implied, settings), [])
  return written as JsonObject
}

async function plan(
  server: FoundServer,
  inUse: Map<string, string | undefined>,
  { host }: PlanContext,
  renames: boolean,
): Promise<Planned> {
  const { serverName } = server.settings
  const wanted = await readableName(typeof serverName === 'string' ? serverName : server.label)
  const candidate = (name: string, more: Partial<Candidate>): Candidate => {
    const id = digest([name, server.place, server.implied, server.settings])
    return { id, name, client: server.dialect.title, place: server.place, details: [], ...more }
  }
  if (server.skipped) return { candidate: candidate(wanted, { skipped: server.skipped }) }
  try {
    const { spec, warnings } = checked(wanted, server)
    const endpoint = endpointOf(spec)
    const names = renames ? namesFor(wanted, endpoint, server) : [wanted]
    const twin = renames ? names.find(name => inUse.get(name) === endpoint) : undefined
    if (twin)
      return { candidate: candidate(twin, { skipped: 'a server of this name and command or URL is here already' }) }
    const name = names.find(free => !inUse.has(free))
    if (!name) {
      const fix = 'remove that one, or choose another name with add-json NAME JSON'
      throw new Fault('name-conflict', `there is already a server called ${wanted}`, fix)
    }
    const settings = settingsToWrite(server)
    const notes = [
      ...(name === server.label ? [] : [`there it is called "${excerpt(server.label, 80)}"`]),
      ...warnings,
      ...(EXAMPLE_VALUE.test(JSON.stringify(settings)) ? ['a value looks like an example: replace it with set'] : []),
    ]
    const details = await describeNewServer(spec, notes, settings, host)
    inUse.set(name, endpoint)
    return { candidate: candidate(name, { details }), settings }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    return { candidate: candidate(wanted, { fault: error.toJSON() }) }
  }
}

/** With `renames`, a server whose name is taken gets another, or is left out if it is the same server. */
export async function planImport(
  context: PlanContext,
  servers: readonly FoundServer[],
  { renames }: { renames: boolean },
): Promise<Planned[]> {
  const inUse = await endpointsInUse(context, servers)
  const planned: Planned[] = []
  // A server that is switched off must not take the name of one that is in use.
  const isOff = ({ settings }: FoundServer): number => Number(settings.disabled === true)
  for (const server of servers.toSorted((a, b) => isOff(a) - isOff(b))) {
    context.signal.throwIfAborted()
    planned.push(await plan(server, inUse, context, renames))
  }
  return planned
}
