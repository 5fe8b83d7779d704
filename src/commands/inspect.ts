// list, get, tools and reconnect.
import { listOnDisk } from '../inventory/on-disk.ts'
import { cacheNotes } from '../connection/sandbox/own-folder.ts'
import { writtenSecrets } from '../settings/secrets/configured-secrets.ts'
import { faultText, toFault } from '../fault/fault.ts'
import { excerpt, redactUrls } from '../fault/redact.ts'
import { clauses, joined, recalled, t, type Text, type Words } from '../language/text.ts'
import type { Host } from '../platform/host.ts'
import { count } from '../platform/plural.ts'
import { changeDetail, changeDetailLines } from '../servers/status/change-detail.ts'
import { listLines } from '../servers/status/list-lines.ts'
import { promptBytes, promptCost, toolCost } from '../servers/status/prompt-cost.ts'
import { costText, statusLine, statusText, summaryLine, totalCostLines } from '../servers/status/text.ts'
import { statusForUser } from '../servers/status/view.ts'
import type { Spec } from '../settings/schema.ts'
import type { Server } from '../servers/server.ts'
import { findServer, findActiveServer } from '../servers/servers.ts'
import type { Origin, ServerSnapshot } from '../servers/snapshot.ts'
import { WORKAROUNDS } from '../connection/transport/workarounds.ts'
import { entryLines } from '../consent/project-approval.ts'
import type { ProjectEntry } from '../consent/project-approval.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import type { Report, CommandContext } from './command.ts'
import { maskedSettings, settingsLines } from './edit/shown-settings.ts'
import { toolLines } from './tool-lines.ts'

const MAX_REPAIRS_SHOWN = 20

export function list({ servers }: CommandContext): Report {
  const statuses = servers.map(({ snapshot }) => statusForUser(snapshot))
  const lines = [summaryLine(statuses), ...listLines(statuses), ...totalCostLines(statuses)]
  return { ok: statuses.every(({ fault }) => !fault), lines, json: { servers: statuses } }
}

type Part = Pick<Report, 'lines' | 'json'>

function details(snapshot: ServerSnapshot): Part {
  const tools = [...snapshot.exposed.tools.values()]
  const cost = promptCost(snapshot)
  const repaired = tools.filter(({ repairs }) => repairs.length > 0).slice(0, MAX_REPAIRS_SHOWN)
  const change = snapshot.review.held ?? snapshot.review.lastChange
  const changes = change && snapshot.catalog && changeDetail(change, snapshot.catalog)
  const { stderr = [], noise } = snapshot.output ?? {}
  return {
    lines: [
      costText(cost),
      ...snapshot.exposed.skills.map(({ name, description }) => t`skill ${name}: ${excerpt(description, 100)}`),
      ...snapshot.workarounds.map(name => t`workaround: ${WORKAROUNDS[name]}, for a week or until reconnect`),
      ...(snapshot.oauth?.notes ?? []).map(note => t`workaround: ${note}`),
      ...repaired.map(({ name, repairs }) => t`repaired ${excerpt(name, 64)}: ${clauses(repairs.map(recalled))}`),
      ...(changes ? changeDetailLines(changes) : []),
      ...(snapshot.withheld?.length ? [t`withheld as secrets: ${snapshot.withheld.join(', ')}`] : []),
      ...(noise ? [t`not a message, on stdout: ${noise}`] : []),
      ...stderr.map(line => `stderr: ${line}`),
    ],
    json: {
      promptBytes: promptBytes(cost),
      workarounds: snapshot.workarounds,
      changes,
      stderr,
      withheld: snapshot.withheld,
    },
  }
}

/** Resolves to a line for the user if that fails. */
async function recordReview(server: Server, host: Host): Promise<Text[]> {
  const { catalog, review, awaitedEntry } = server.snapshot
  try {
    if (awaitedEntry) await TrustStore.of(host.home).recordShown(awaitedEntry, host)
    if (catalog && review.held) await server.recordShown(catalog)
    return []
  } catch (error) {
    return [t`note: this review was not saved, so approve may accept a later change too (${faultText(toFault(error))})`]
  }
}

function entryDetails(entry: ProjectEntry | undefined): Part {
  if (!entry) return { lines: [], json: {} }
  const { settings, variables, digest } = entry
  return { lines: entryLines(entry), json: { entry: { settings, variables, digest } } }
}

const PLACES: Record<Origin['kind'], Words> = {
  row: t`a row`,
  configFile: t`a configFile`,
  serversFile: 'servers.json',
  project: t`the project's file`,
  otherPlugin: t`a row of another plugin`,
}

/** A running dsh does not say which file has a row, so the profile's files are searched for it. */
async function withFile(origin: Origin, name: string, { host }: CommandContext): Promise<Origin> {
  const list = origin.file ? [] : await listOnDisk(host).catch(() => [])
  return list.find(other => other.name === name && other.origin.kind === 'row' && !other.source.isOff)?.origin ?? origin
}

async function whereAndHow({ name, listed, awaitedEntry }: ServerSnapshot, context: CommandContext): Promise<Part> {
  if (!listed) return { lines: [], json: {} }
  const origin = await withFile(listed.origin, name, context)
  const settings = maskedSettings(listed.settings)
  const place = joined([PLACES[origin.kind], origin.profile && t`of the profile ${origin.profile}`], ' ')
  // An entry that waits for approval is shown whole, with nothing masked.
  const shown = awaitedEntry || Object.keys(settings).length === 0 ? [] : settingsLines(settings)
  return {
    lines: [
      t`origin: ${place}${origin.file ? `, ${origin.file}` : ''}`,
      ...(shown.length > 0 ? [t`settings:`, ...shown.map(line => `  ${redactUrls(line)}`)] : []),
    ],
    json: { origin, settings },
  }
}

function targetLine(spec: Spec): Words {
  const shown = excerpt(writtenSecrets(spec).maskFault(spec.command ?? spec.url!))
  return spec.command ? t`command: ${shown}` : `url: ${shown}`
}

export async function get(context: CommandContext, name: string): Promise<Report> {
  const { servers, host } = context
  const server = findServer(servers, name)
  const written = await whereAndHow(server.snapshot, context)
  const status = statusForUser(server.snapshot)
  const { spec, active, awaitedEntry } = server.snapshot
  const dataNotes = [...(server.snapshot.dataNotes?.() ?? []), ...cacheNotes(host.home, spec)]
  const more = active ? details(server.snapshot) : entryDetails(awaitedEntry)
  const lines = [
    ...(spec ? [targetLine(spec)] : []),
    ...(status.workspace ? [t`workspace: ${excerpt(status.workspace, 300)}`] : []),
    ...dataNotes.map(note => t`note: ${note}`),
    ...(status.protocolVersion ? [t`protocol: ${status.protocolVersion}`] : []),
    ...written.lines,
    ...more.lines,
    ...(await recordReview(server, host)),
  ]
  return {
    ok: !status.fault,
    lines: [statusText(status, true), ...lines.map(line => joined(['  ', line]))],
    json: { ...status, dataNotes, ...written.json, ...more.json },
  }
}

export function tools({ servers }: CommandContext, name: string): Report {
  const server = findActiveServer(servers, name)
  const status = statusForUser(server.snapshot)
  const offered = [...server.snapshot.exposed.tools.values()]
  const withheld = (server.snapshot.catalog?.tools.length ?? 0) - offered.length
  const summary = t`${name} has ${count(offered.length, 'tool')}${withheld > 0 ? t`, and ${withheld} filtered or held` : ''}`
  return {
    ok: !status.fault,
    lines: [status.fault ? statusLine(status) : summary, ...offered.flatMap(tool => toolLines(name, tool))],
    json: {
      server: status,
      tools: offered.map(tool => {
        const { name: raw, publicName, description, inputSchema, readOnly, destructive } = tool
        const cost = toolCost(server.snapshot.exposed, tool)
        return { name: raw, publicName, description, inputSchema, readOnly, destructive, ...cost }
      }),
    },
  }
}

export async function reconnect(context: CommandContext, name: string): Promise<Report> {
  const server = findActiveServer(context.servers, name)
  await server.reconnect(context.signal)
  const status = statusForUser(server.snapshot)
  return { ok: !status.fault, lines: [statusText(status)], json: status }
}
