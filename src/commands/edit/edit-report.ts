// How a command says what it changed in a file.
import type { Saved } from '../../inventory/edit/edit.ts'
import { t, type Text, type Words } from '../../language/text.ts'
import type { Report } from '../command.ts'

const ACTIONS = {
  add: what => ({ done: t`Added ${what}`, planned: t`Would add ${what}` }),
  remove: what => ({ done: t`Removed ${what}`, planned: t`Would remove ${what}` }),
  move: what => ({ done: t`Moved ${what}`, planned: t`Would move ${what}` }),
  change: what => ({ done: t`Changed ${what}`, planned: t`Would change ${what}` }),
  rename: what => ({ done: t`Renamed ${what}`, planned: t`Would rename ${what}` }),
  enable: what => ({ done: t`Enabled ${what}`, planned: t`Would enable ${what}` }),
  disable: what => ({ done: t`Disabled ${what}`, planned: t`Would disable ${what}` }),
} satisfies Record<string, (what: Words) => Record<'done' | 'planned', Text>>

export interface EditOptions {
  /** Check and report, but write nothing. */
  readonly dryRun?: boolean
  /** Set if the user means the entry of this folder's .mcp.json. */
  readonly inProject?: boolean
  /** Set if the user means a server that is only for this project, as `add --scope local` makes one. */
  readonly isLocal?: boolean
}

/** What a command did, such as `{ action: 'add', object: 'linear to the profile web' }`. */
export interface Done {
  readonly action: keyof typeof ACTIONS
  readonly object: Words
  readonly details: readonly Words[]
}

export function editReport({ action, object, details: own }: Done, saved: Saved, dryRun = false): Report {
  const summary = ACTIONS[action](object)[dryRun ? 'planned' : 'done']
  const details = [...own, ...saved.notes]
  const places = [...saved.files.map(file => t`file: ${file}`), ...saved.backups.map(file => t`backup: ${file}`)]
  return {
    ok: true,
    lines: [dryRun ? t`Dry run, nothing written. ${summary}` : summary, ...details, ...places],
    json: { dryRun, file: saved.files[0], backup: saved.backups[0], summary, details },
  }
}
