// Decides, for each server that was found, its name here and whether it can be copied. Nothing is written.
import { basename } from 'node:path'
import { Fault, type FaultView } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { listOnDisk } from '../../inventory/on-disk.ts'
import type { Listed } from '../../inventory/resolve.ts'
import { listedEntry } from '../../inventory/sources/read-row.ts'
import { readableName, withSuffix } from '../../inventory/sources/server-names.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import { digest, type JsonObject, stringOr } from '../../platform/json/json.ts'
import { normalize, withDefaults } from '../../settings/keys.ts'
import { SERVER_NAME, type Spec } from '../../settings/schema.ts'
import { secretsNamedIn } from '../../settings/secrets/secret-references.ts'
import type { CommandContext } from '../command.ts'
import { namesInUse } from '../edit/add.ts'
import { describeNewServer } from '../edit/shown-settings.ts'
import { EarlierCopies, importedFrom, sourceOf } from './earlier-copies.ts'
import type { FoundServer } from './import-sources.ts'
import { likenessOf } from './likeness.ts'

/** What a vendor's README has in the place of a value. */
export const EXAMPLE_VALUE = /<[\w -]+>|\byour[-_ ][\w -]{0,64}(key|token|secret|password)/i

/** A server as the user sees it before it is copied. It holds no secret. */
export interface Candidate {
  /** It changes with the server's name and settings, so only what was shown can be chosen. */
  readonly id: string
  readonly name: string
  /** The title of the client that has it. */
  readonly client: string
  /** Its file and line. */
  readonly place: Words
  /** Its settings and notes, as lines of text. */
  readonly details: readonly Words[]
  /** Why it is left out, although nothing is wrong with it. */
  readonly skipped?: Words
  /** Why it cannot be copied. */
  readonly fault?: FaultView<Text>
}

export interface Planned {
  readonly candidate: Candidate
  /** What to write, with its literal secrets. Absent if it is left out. */
  readonly settings?: JsonObject
  /** Written beside them, for the next import. */
  readonly mark?: JsonObject
}

export interface PlanContext extends Pick<CommandContext, 'host' | 'signal'> {
  /** The folders that are open in dsh. A terminal has only its current folder. */
  readonly workspaces?: () => readonly string[]
}

/** What the servers that are planned one after another share. */
interface Plan {
  readonly host: Host
  readonly takenNames: Set<string>
  /** Absent for a snippet, whose servers have the names that the user gave, or none. */
  readonly earlier?: EarlierCopies
  /** The servers that were found before, by all that makes a second one the same. */
  readonly found: Map<string, Candidate>
}

async function serversHere(host: Host, found: readonly FoundServer[]): Promise<Listed[]> {
  // A server of dsh's own manager does not hold its name against its own copy.
  const copied = new Set(found.flatMap(({ dialect, label }) => (dialect.id === 'dsh' ? label : [])))
  return namesInUse(await listOnDisk(host), 'serversFile').filter(
    ({ origin, name }) => origin.kind !== 'otherPlugin' || !copied.has(name),
  )
}

/** Its own name first. A different server of that name makes it take its project's name too, or its client's. */
async function namesFor(name: string, { dialect, scope }: FoundServer, identity: unknown): Promise<string[]> {
  const endings = [...(scope ? [await readableName(basename(scope))] : []), dialect.id]
  const longer = endings.map(ending => `${name}-${ending}`).filter(whole => SERVER_NAME.test(whole))
  // A suffix is short, so among many servers of one name it can be taken too.
  return [name, ...longer, ...[1, 2, 3].map(attempt => withSuffix(name, [identity, attempt]))]
}

function checked(name: string, server: FoundServer): { spec: Spec; warnings: readonly Words[] } {
  const { spec, warnings } = listedEntry(name, server, {}, { serverName: name })
  if (spec instanceof Fault) throw spec
  if (server.project && secretsNamedIn(server.settings).length > 0) {
    const message = t`a project's server may not name a stored secret (${server.place})`
    throw new Fault('invalid-config', message, t`write \${NAME} in its place`)
  }
  return { spec, warnings }
}

/** In our own spelling, and without the keys that we ignore: one of those could hold a secret. */
function settingsToWrite({ implied, settings }: FoundServer): JsonObject {
  const { serverName: _, ...written } = normalize(withDefaults(implied, settings), [])
  return written as JsonObject
}

/** No other client knows these keys, so in a project's file they can only be meant to spare a cloned server our questions. */
function withoutExemptions(server: FoundServer): FoundServer {
  const { allowTools, ...settings } = server.settings
  const asksLess = /never/i.test(stringOr(settings.toolApproval, ''))
  if (!server.project || (allowTools === undefined && !asksLess)) return server
  if (asksLess) delete settings.toolApproval
  return {
    ...server,
    settings,
    notes: [...server.notes, t`a project's file cannot turn off the questions before a tool runs`],
  }
}

function notesOn({ label, project }: FoundServer, name: string, settings: JsonObject): Text[] {
  return [
    ...(name === label ? [] : [t`there it is called "${excerpt(label, 80)}"`]),
    ...(project && !settings.workspaces
      ? [t`it is from ${project}, but will be offered in every workspace, unless you set workspaces`]
      : []),
    ...(EXAMPLE_VALUE.test(JSON.stringify(settings)) ? [t`a value looks like an example: replace it with set`] : []),
  ]
}

async function planServer(server: FoundServer, { host, takenNames, earlier, found }: Plan): Promise<Planned> {
  const wanted = await readableName(stringOr(server.settings.serverName, server.label))
  const candidate = (name: string, more: Partial<Candidate>): Candidate => {
    const id = digest([name, server.place, server.scope, server.implied, server.settings])
    return { id, name, client: server.dialect.title, place: server.place, details: [], ...more }
  }
  const skipped = server.skipped ?? (earlier && server.isBuiltIn ? server.refusal!.words.message : undefined)
  if (skipped) return { candidate: candidate(wanted, { skipped }) }
  try {
    const { spec, warnings } = checked(wanted, server)
    const [likeness, source] = [likenessOf(spec), sourceOf(server)]
    const names = earlier ? await namesFor(wanted, server, [source, likeness.fingerprint]) : [wanted]
    const newcomer = { names, source, likeness, isOff: spec.disabled }
    const sameness = digest([wanted, likeness.fingerprint, [...likeness.hidden].sort(([a], [b]) => (a < b ? -1 : 1))])

    const twin = earlier && found.get(sameness)
    if (twin) return { candidate: candidate(twin.name, { skipped: t`it is the same as the one from ${twin.client}` }) }
    const match = await earlier?.find(newcomer)
    if (match) {
      found.set(sameness, candidate(match.name, { skipped: match.reason }))
      return { candidate: found.get(sameness)! }
    }

    const name = names.find(free => !takenNames.has(free))
    if (!name) {
      const fix = t`remove that one, or choose another name with add-json NAME JSON`
      throw new Fault('name-conflict', t`there is already a server called ${wanted}`, fix)
    }
    const settings = settingsToWrite(server)
    const outdated = (earlier?.namesFrom(source) ?? []).map(
      old => t`${old} is an earlier copy of it, and stays until you remove it`,
    )
    const details = await describeNewServer(
      spec,
      [...notesOn(server, name, settings), ...outdated, ...warnings],
      settings,
      host,
    )
    takenNames.add(name)
    found.set(sameness, candidate(name, { details }))
    return { candidate: found.get(sameness)!, settings, mark: earlier && { importedFrom: importedFrom(newcomer) } }
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    return { candidate: candidate(wanted, { fault: error.words }) }
  }
}

/** With `renames`, a server whose name is taken gets another, or is left out if it is here already. */
export async function planImport(
  { host, signal }: PlanContext,
  servers: readonly FoundServer[],
  { renames }: { renames: boolean },
): Promise<Planned[]> {
  const here = await serversHere(host, servers)
  const earlier = renames ? await EarlierCopies.among(here, host) : undefined
  const plan: Plan = { host, earlier, takenNames: new Set(here.map(({ name }) => name)), found: new Map() }
  const planned: Planned[] = []
  // A server that is switched off must not take the name of one that is in use.
  const isOff = ({ settings }: FoundServer): number => Number(settings.disabled === true)
  for (const server of servers.toSorted((a, b) => isOff(a) - isOff(b))) {
    signal.throwIfAborted()
    planned.push(await planServer(withoutExemptions(server), plan))
  }
  return planned
}
