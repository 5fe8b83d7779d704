// Finds where the server that a command names is written.
import { readServersFile, SERVERS_FILE } from '../../inventory/sources/servers-file.ts'
import { Fault } from '../../fault/fault.ts'
import type { Host } from '../../platform/host.ts'
import { findInRows, type RowServer } from '../../inventory/profile/locate.ts'
import { configLocation, otherProfiles, ourServerNames, readProfile } from '../../inventory/profile/profile.ts'
import { noSuchServer } from '../../servers/servers.ts'
import { PROJECT_FILE } from '../../consent/folders/folder.ts'
import { readProjectFile } from '../../inventory/sources/project-file.ts'
import { folderMeant } from '../trust.ts'

export interface FoundSettings {
  /** Absent if the server is in servers.json. */
  readonly inRow?: RowServer
  /** The servers of this name in the other rows of the same patch file. */
  readonly namesakes: readonly RowServer[]
  /** A note for each other server of this name, which the command leaves alone. */
  readonly notes: readonly string[]
}

/** Looks in the order in which a name is won: the rows of the host's profile, servers.json, and the other profiles. */
export async function findSettings(host: Host, name: string): Promise<FoundSettings> {
  const { home } = host
  const own = await readProfile(home, host.profile)
  const others = host.spansProfiles ? await otherProfiles(home, own.name) : []
  const inFile = await readServersFile(home)
  const byProfile = await Promise.all([own, ...others].map(profile => findInRows(profile, name, home)))
  const [inOwn, ...inOthers] = byProfile.map(([server]) => server)
  const isInFile = inFile.some(entry => entry.name === name && !entry.isFileFault)
  const [first, ...rest] = [inOwn, isInFile ? SERVERS_FILE : undefined, ...inOthers].filter(
    place => place !== undefined,
  )
  if (typeof first === 'string') return { namesakes: [], notes: rest.map(alsoIn) }
  if (first) {
    const { file } = configLocation(first.row)
    const namesakes = byProfile.flat().filter(other => other !== first && configLocation(other.row).file === file)
    return { inRow: first, namesakes, notes: rest.map(alsoIn) }
  }

  const broken = inFile.find(entry => entry.isFileFault)?.spec
  if (broken instanceof Fault) throw broken
  if ((await readProjectFile(folderMeant({ host }))).some(entry => entry.name === name)) {
    const fix = `edit that file, or use approve ${name} and untrust --server ${name}`
    throw new Fault(
      'invalid-config',
      `${name} is in this folder's ${PROJECT_FILE}, which this command does not change`,
      fix,
    )
  }
  const rows = [own, ...others].flatMap(profile => profile.rows)
  const known = new Set([...(await ourServerNames(rows, home)), ...inFile.map(entry => entry.name)])
  throw noSuchServer(name, [...known])
}

function alsoIn(place: RowServer | string): string {
  if (typeof place === 'string') return `note: ${place} has a server of this name too, which was not changed`
  const { name } = place.profile
  return `note: the profile ${name} has its own server of this name. To change that one, add --dsh-profile ${name}`
}
