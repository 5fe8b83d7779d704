// Where a local server runs for one workspace, or why it does not.
import { t } from '../../language/text.ts'
import type { Spec } from '../../settings/schema.ts'
import { needsWorkspace } from '../../settings/working-folder.ts'
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import type { Host } from '../../platform/host.ts'
import { realPath } from '../../platform/paths.ts'
import { folderStamp, shownFolder } from './folder.ts'
import { privateFolder } from './private-folder.ts'
import { firstRelativePath, possiblePaths } from './relative-paths.ts'
import { TrustStore } from './trust-store.ts'
import { untrustedFault } from './untrusted.ts'

export type Place =
  | { readonly kind: 'workspace'; readonly folder: string; readonly stamp: string }
  | { readonly kind: 'private'; readonly folder: string }
  /** `undecided` and `refused` are for a server that depends on the folder. A refusal is the user's choice, and no fault. */
  | { readonly kind: 'undecided' | 'refused' | 'gone'; readonly why: Fault }

/** Asks the disk, and so holds only for now: a path can come to lead elsewhere. */
export function placeFor(spec: Spec, path: string, host: Host): Place {
  const workspace = realPath(path)
  const trusted = TrustStore.of(host.home).trusts(workspace)
  if (trusted) {
    const stamp = folderStamp(workspace)
    if (stamp) return { kind: 'workspace', folder: workspace, stamp }
    const message = t`the workspace ${shownFolder(workspace)} does not exist any more`
    const fix = t`make that folder again, or go on in a conversation of another workspace`
    return { kind: 'gone', why: new Fault('invalid-config', message, fix, { didNotRun: true }) }
  }
  const folder = privateFolder(host.home, spec.serverName, workspace)
  const need = needsWorkspace(spec)
    ? '${workspaceFolder}'
    : firstRelativePath(possiblePaths(spec, host), [workspace, folder])
  if (need === undefined) return { kind: 'private', folder }
  const why = untrustedFault(host, workspace, t`its settings depend on the folder (${excerpt(need, 100)})`)
  return { kind: trusted === false ? 'refused' : 'undecided', why }
}

export function isSamePlace(one: Place, other: Place): boolean {
  const identity = (place: Place): string => JSON.stringify('why' in place ? [place.kind, place.why.message] : place)
  return identity(one) === identity(other)
}
