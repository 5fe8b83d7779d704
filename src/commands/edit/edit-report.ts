// How a command says what it changed in a file.
import type { Saved } from '../../inventory/edit/edit.ts'
import type { Report } from '../command.ts'

const PAST_TENSE = {
  add: 'Added',
  remove: 'Removed',
  move: 'Moved',
  change: 'Changed',
  rename: 'Renamed',
  enable: 'Enabled',
  disable: 'Disabled',
}

export interface EditOptions {
  /** Check and report, but write nothing. */
  readonly dryRun?: boolean
  /** Set if the user means the entry of this folder's .mcp.json. */
  readonly inProject?: boolean
}

/** What a command did, such as `{ action: 'add', object: 'linear to the profile web' }`. */
export interface Done {
  readonly action: keyof typeof PAST_TENSE
  readonly object: string
  readonly details: readonly string[]
}

export function editReport({ action, object, details: own }: Done, saved: Saved, dryRun = false): Report {
  const summary = dryRun ? `Would ${action} ${object}` : `${PAST_TENSE[action]} ${object}`
  const details = [...own, ...saved.notes]
  const places = [...saved.files.map(file => `file: ${file}`), ...saved.backups.map(file => `backup: ${file}`)]
  return {
    ok: true,
    lines: [dryRun ? `Dry run, nothing written. ${summary}` : summary, ...details, ...places],
    json: { dryRun, file: saved.files[0], backup: saved.backups[0], summary, details },
  }
}
