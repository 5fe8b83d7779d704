// What a result adds about the folder of a server that follows the workspace, so that no file goes astray.
import { type ToolValue, withNotes } from '../../calls/results/result.ts'
import { Fault } from '../../fault/fault.ts'
import { t, type Words } from '../../language/text.ts'
import type { Host } from '../../platform/host.ts'
import type { JsonObject } from '../../platform/json/json.ts'
import { realPath } from '../../platform/paths.ts'
import type { Place } from '../../consent/folders/place.ts'
import { type FileStamps, fileStamps, foldersWithData } from '../../consent/folders/private-folder.ts'
import { pathIntoWorkspace } from '../../consent/folders/relative-paths.ts'
import { filesLeftNote, oldDataNote, strayPathNote } from '../../consent/folders/untrusted.ts'

export interface Placement {
  readonly server: string
  readonly host: Host
  readonly workspace: string
  readonly place: Place
}

/** The places at which a result has named the old data, and those at which stderr has named a file. */
const [toldOfOldData, toldOfFiles] = [new WeakSet<Place>(), new WeakSet<Place>()]

/** The files of each private folder when a result last had the chance to name them. */
const knownFiles = new WeakMap<Place, FileStamps>()

function isFirstTime(told: WeakSet<Place>, place: Place): boolean {
  return !told.has(place) && !!told.add(place)
}

/** The data that the server has in folders of ours, for `get` and `doctor`. Only `old` leaves out the folder in use. */
export function dataNotes({ server, host, workspace, place }: Placement, only?: 'old'): Words[] {
  return foldersWithData(host.home, server, realPath(workspace)).flatMap(folder => {
    if (place.kind !== 'private' || folder !== place.folder) return oldDataNote(server, folder)
    return only
      ? []
      : t`${server} keeps its data for this workspace in ${folder}. With that as its cwd, it goes on using it if the workspace is trusted`
  })
}

/**
 * Gives a function for the files that are written from now on. It also gives those that no result has named yet: a
 * download can end after its call, and a call can be stopped.
 */
function watchFiles(place: Place & { kind: 'private' }): () => string[] {
  const before = fileStamps(place.folder)
  const known = knownFiles.get(place) ?? before
  knownFiles.set(place, known)
  return () => {
    const after = fileStamps(place.folder)
    knownFiles.set(place, after)
    const isWritten = ([file, stamp]: [string, string | undefined]): boolean =>
      !known.has(file) || !before.has(file) || (stamp !== undefined && stamp !== (before.get(file) ?? stamp))
    return [...after].filter(isWritten).map(([file]) => file)
  }
}

/** Call this before the request is sent. The function that it returns gives the notes, once the request has ended. */
function watchFolder(placement: Placement, args: JsonObject): () => Words[] {
  const { server, host, workspace, place } = placement
  const filesWritten = place.kind === 'private' && watchFiles(place)
  return () => {
    const notes = isFirstTime(toldOfOldData, place) ? dataNotes(placement, 'old') : []
    if (!filesWritten) return notes
    const written = filesWritten()
    if (written.length > 0) {
      if (isFirstTime(toldOfFiles, place)) host.warn(`${server}: ${filesLeftNote(written, host, workspace)}`)
      return [...notes, filesLeftNote(written, host, workspace)]
    }
    const path = pathIntoWorkspace(args, workspace)
    return path === undefined ? notes : [...notes, strayPathNote(path, host, workspace)]
  }
}

export async function withFolderNotes(
  placement: Placement,
  args: JsonObject,
  signal: AbortSignal,
  call: () => Promise<ToolValue>,
): Promise<ToolValue> {
  const notesOfCall = watchFolder(placement, args)
  const texts = (): string[] => notesOfCall().map(note => `[${String(note)}]`)
  try {
    return withNotes(await call(), texts())
  } catch (error) {
    // Any other error is the tool's own answer.
    if (!signal.aborted && error instanceof Error && !(error instanceof Fault) && !('didNotRun' in error))
      error.message = [error.message, ...texts()].join('\n')
    throw error
  }
}
