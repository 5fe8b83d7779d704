// import and add-json: copy servers from another client, or from a pasted text, into servers.json.
import { Fault, faultText, type FaultView } from '../../fault/fault.ts'
import { mapText, t, type Text, type Words } from '../../language/text.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { UsageError } from '../command.ts'
import { type AddOptions, type AddReport, addServers } from '../edit/add.ts'
import { withChanges } from '../../inventory/edit/setting-changes.ts'
import { type Candidate, type PlanContext, planImport, type Planned } from './import-plan.ts'
import { findServers, type FoundServer, serversInSnippet } from './import-sources.ts'

export interface ImportList {
  readonly candidates: readonly Candidate[]
  /** Of files that could not be read. */
  readonly faults: readonly FaultView<Text>[]
}

export interface CopyOptions extends AddOptions {
  /** Added to the settings of each server. */
  readonly keys?: JsonObject
  /** Sees the settings of each server before any is written, and throws to refuse them all. */
  readonly check?: (settings: JsonObject) => void
}

export interface SnippetOptions extends CopyOptions {
  /** The OAuth client secret of the snippet's only server. */
  readonly clientSecret?: string
}

export function canBeCopied({ skipped, fault }: Candidate): boolean {
  return !skipped && !fault
}

export function candidateLines({ name, client, place, details, skipped, fault }: Candidate): Words[] {
  if (fault) return [t`✗ ${name} cannot be copied. ${faultText(fault)}`]
  if (skipped) return [t`- ${name} (${place}) is left out: ${skipped}`]
  return [
    t`${name}, from ${client} (${place})`,
    ...details.map(line => mapText(line, text => text.replace(/^(?! )/, '  '))),
  ]
}

function copy(context: PlanContext, planned: readonly Planned[], options: CopyOptions): Promise<AddReport> {
  for (const { settings = {} } of planned) options.check?.(settings)
  const servers = planned.map(({ candidate, settings, mark }) => [
    candidate.name,
    { ...settings, ...options.keys, ...mark },
  ])
  return addServers(context, Object.fromEntries(servers), { ...options, isPlanned: true })
}

function changedMeanwhile(): Fault {
  return new Fault('invalid-config', t`the servers changed after they were listed, so none was copied`, t`try again`)
}

/** What `importServers` would copy. `what` is a client or a file; left out, it means every client. */
export async function listImports(context: PlanContext, what?: string): Promise<ImportList> {
  const { servers, faults } = await findServers(what, context.host, context.workspaces?.())
  const planned = await planImport(context, servers, { renames: true })
  return { candidates: planned.map(({ candidate }) => candidate), faults: faults.map(fault => fault.words) }
}

/** Copies all the candidates with these ids, as `listImports` showed them, or none. */
export async function importServers(
  context: PlanContext,
  what: string | undefined,
  ids: readonly string[],
  options: CopyOptions = {},
): Promise<AddReport> {
  const { servers } = await findServers(what, context.host, context.workspaces?.())
  const wanted = new Set(ids)
  const planned = await planImport(context, servers, { renames: true })
  const chosen = planned.filter(({ candidate, settings }) => settings && wanted.has(candidate.id))
  if (chosen.length === 0 || chosen.length < wanted.size) throw changedMeanwhile()
  return copy(context, chosen, options)
}

function withClientSecret(servers: readonly FoundServer[], secret: string): FoundServer[] {
  const [server, ...others] = servers
  if (!server || server.settings.command !== undefined || others.length > 0)
    throw new UsageError(t`--client-secret is for one hosted server; if the JSON has several, give the NAME of one`)
  return [{ ...server, settings: withChanges(server.settings, { 'oauth.clientSecret': secret }) }]
}

/** Throws if any server of the snippet cannot be added. */
async function planSnippet(
  context: PlanContext,
  text: string,
  name: string | undefined,
  { clientSecret }: SnippetOptions,
): Promise<Planned[]> {
  const found = await serversInSnippet(text, name, context.host)
  const servers = clientSecret === undefined ? found : withClientSecret(found, clientSecret)
  const planned = await planImport(context, servers, { renames: false })
  const refused = planned.find(({ candidate }) => candidate.fault)?.candidate
  if (refused?.fault)
    throw new Fault(refused.fault.cause, t`${refused.name}: ${refused.fault.message}`, refused.fault.fix)
  return planned
}

/** Adds all the servers of a vendor's snippet, or none. `name` names its only server, or picks one of several. */
export async function addJson(
  context: PlanContext,
  text: string,
  name?: string,
  options: SnippetOptions = {},
): Promise<AddReport> {
  const planned = await planSnippet(context, text, name, options)
  const { lines, ...report } = await copy(context, planned, options)
  const shown = planned.flatMap(({ candidate }) => [`${candidate.name}:`, ...candidate.details])
  return { ...report, lines: [lines[0]!, ...shown, ...lines.slice(1)] }
}
