// Which servers exist, and which one wins a name. The plugin, the page and dsh-mcp all get their answer here. Pure.
import { isDeepStrictEqual } from 'node:util'
import { PROJECT_FILE } from '../consent/folders/folder.ts'
import type { Approval, ProjectEntry } from '../consent/project-approval.ts'
import { Fault } from '../fault/fault.ts'
import { t, type Words } from '../language/text.ts'
import type { Origin, Provenance, Standing } from '../servers/snapshot.ts'
import type { Spec } from '../settings/schema.ts'
import type { Entry } from './sources/read-row.ts'

/** A server of which only the name is known. */
export interface UncheckedEntry {
  readonly name: string
  readonly unchecked: Words
}

/** One place in which servers are written. A new kind of place needs a reader in `sources/`, and a rank below. */
export interface Source {
  readonly origin: Origin
  readonly entries: readonly (Entry | ProjectEntry | UncheckedEntry)[]
  /** A row that dsh does not load. It holds no name. */
  readonly isOff?: boolean
  /** A row of another profile than the one in use. */
  readonly isForeign?: boolean
  /** What the caller knows this source by. */
  readonly owner?: object
  /** Its servers start again when this changes. */
  readonly stamp?: string
}

export interface Listed extends Provenance {
  readonly name: string
  readonly source: Source
  readonly entry: Source['entries'][number]
  readonly spec?: Spec
  readonly fault?: Fault
  readonly notes: readonly Words[]
  /** A headless run cannot do without it. */
  readonly isNeeded: boolean
  /** Of a project's server. */
  readonly approval?: Approval
}

export interface Circumstances {
  readonly approvalOf?: (entry: ProjectEntry) => Approval
  /** Whether a server with `workspaces` exists here. Left out, the list is for all workspaces. */
  readonly isHere?: (spec: Spec) => boolean
  /** The only names that this run has. */
  readonly only?: ReadonlySet<string>
}

/** Lower ranks win a name. */
function rankOf({ origin: { kind }, isOff, isForeign }: Source): number {
  if (kind === 'otherPlugin') return 6
  if (isForeign) return isOff ? 5 : 4
  if (isOff) return 3
  return { row: 0, configFile: 0, serversFile: 1, project: 2 }[kind]
}

const STANDING_OF: Record<Approval, Standing> = {
  approved: 'runs',
  refused: 'refused',
  changed: 'unapproved',
  new: 'unapproved',
}

function conflict({ name, origin }: Listed): Fault {
  const fix =
    origin.kind === 'configFile'
      ? t`rename this one in ${origin.file}, or leave it out: add "servers: { ${name}: { disabled: true } }" beside that configFile`
      : t`give each its own serverName`
  return new Fault('name-conflict', t`another server is already called ${name}`, fix)
}

/** The server as it would stand if no other had its name. */
function alone(source: Source, entry: Listed['entry'], { approvalOf, isHere, only }: Circumstances): Listed {
  const { name } = entry
  const configFile = 'configFile' in entry ? entry.configFile : undefined
  const origin: Origin = configFile ? { ...source.origin, kind: 'configFile', file: configFile } : source.origin
  const foreign = source.isForeign ? [t`this is a row of the profile ${origin.profile}`] : []
  const isNeeded = only ? only.has(name) : 'failOnStartupError' in entry && entry.failOnStartupError
  const known = { name, source, entry, origin, isNeeded }
  const unless = (standing: Standing): Standing =>
    origin.kind === 'otherPlugin' || only?.has(name) === false ? 'hidden' : source.isOff ? 'off' : standing
  if ('unchecked' in entry) return { ...known, settings: {}, notes: [entry.unchecked], standing: unless('unchecked') }

  const { spec, settings } = entry
  const read = { ...known, settings, notes: [...entry.warnings, ...foreign] }
  if (spec instanceof Fault) {
    const isFile = 'digest' in entry ? !entry.path : entry.isFileFault
    if (source.isOff) return { ...read, standing: unless('off') }
    return { ...read, fault: spec, standing: isFile ? 'unreadable' : unless('invalid') }
  }
  if (spec.disabled) return { ...read, spec, standing: unless('off') }
  if (isHere?.(spec) === false)
    return {
      ...read,
      spec,
      standing: unless('elsewhere'),
      notes: [...read.notes, t`it exists only in the workspaces ${spec.workspaces!.join(', ') || t`(none)`}`],
    }
  const approval = 'digest' in entry ? (approvalOf?.(entry) ?? 'new') : undefined
  return { ...read, spec, approval, standing: unless(STANDING_OF[approval ?? 'approved']) }
}

/** `earlier` are the servers of the same name that come before it. */
function beside(earlier: readonly Listed[], listed: Listed): Listed {
  const { source, origin, standing } = listed
  if (standing === 'hidden' || standing === 'unreadable' || standing === 'elsewhere') return listed
  const isPeer = (other: Listed): boolean =>
    rankOf(other.source) === rankOf(source) && other.origin.profile === origin.profile
  const winner = earlier.find(
    other => !isPeer(other) && !other.source.isOff && !['hidden', 'elsewhere'].includes(other.standing),
  )
  if (winner && source.isForeign) return { ...listed, standing: 'hidden' }
  if (winner && !source.isOff) {
    const [file, by] =
      origin.kind === 'project'
        ? [t`the workspace's ${PROJECT_FILE}`, t`one of the user's own servers`]
        : ['servers.json', t`a row of the profile`]
    const note = t`this entry of ${file} is not used, because ${by} has the same name and wins`
    return { ...listed, standing: 'shadowed', fault: undefined, isNeeded: false, notes: [note] }
  }
  const rival = standing === 'runs' && earlier.find(other => isPeer(other) && other.standing === 'runs')
  if (!rival) return listed
  // Two clients' files often list the very same server.
  const isCopy = origin.kind === 'configFile' && isDeepStrictEqual(rival.spec, listed.spec)
  return isCopy ? { ...listed, standing: 'hidden' } : { ...listed, standing: 'conflict', fault: conflict(listed) }
}

/** Every entry of every source, in the order in which names are won. */
export function resolve(sources: readonly Source[], circumstances: Circumstances = {}): Listed[] {
  const byName = new Map<string, Listed[]>()
  return sources
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .flatMap(source =>
      source.entries.map(entry => {
        const earlier = byName.get(entry.name) ?? []
        const listed = beside(earlier, alone(source, entry, circumstances))
        byName.set(entry.name, [...earlier, listed])
        return listed
      }),
    )
}
