// How a command says what it changed in a file.
import type { Report } from '../command.ts'

const PAST_TENSE = {
  add: 'Added',
  remove: 'Removed',
  move: 'Moved',
  change: 'Changed',
  enable: 'Enabled',
  disable: 'Disabled',
}

/** What a command did, such as `{ action: 'add', object: 'linear to the profile web' }`. */
export interface Edit {
  readonly action: keyof typeof PAST_TENSE
  readonly object: string
}

export interface EditOutcome {
  readonly dryRun?: boolean
  readonly file: string
  readonly backup?: string
  readonly details: readonly string[]
}

export function editReport({ action, object }: Edit, { dryRun = false, file, backup, details }: EditOutcome): Report {
  const summary = dryRun ? `Would ${action} ${object}` : `${PAST_TENSE[action]} ${object}`
  const lines = [dryRun ? `Dry run, nothing written. ${summary}` : summary, ...details, `file: ${file}`]
  return {
    ok: true,
    lines: backup ? [...lines, `backup: ${backup}`] : lines,
    json: { dryRun, file, backup, summary, details },
  }
}

/** Its JSON also has the names of the new servers. */
export type AddReport = Report<{ readonly names: readonly string[] }>

export function addReport(names: readonly string[], place: string, outcome: EditOutcome): AddReport {
  const report = editReport({ action: 'add', object: `${names.join(', ')} to ${place}` }, outcome)
  return { ...report, json: { ...report.json, names } }
}
