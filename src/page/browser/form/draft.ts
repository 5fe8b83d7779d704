// What the user has changed in a server's form, and has not saved yet. All pure.
import { BULLETS, type EditedField, type EditedRow, type Form, type FormEdit, type Setting } from '../../protocol.ts'

export interface DraftRow extends EditedRow {
  /** Stays while the rows around it come and go. */
  id: number
}

export interface Draft {
  fields: Readonly<Record<string, { stamp: string; rows: DraftRow[] }>>
  /** The keys that are no settings and are to go, each with whether its value moves to the key that was meant. */
  strays: Readonly<Record<string, boolean>>
}

export const NO_DRAFT: Draft = { fields: {}, strays: {} }

export function newRow(rows: readonly DraftRow[], name?: string): DraftRow {
  return { id: Math.max(-1, ...rows.map(({ id }) => id)) + 1, name, text: '', replaced: {} }
}

/** The header that most servers take their key in, with the box for that key open. */
export function tokenRow(rows: readonly DraftRow[]): DraftRow {
  return { ...newRow(rows, 'Authorization'), text: `Bearer ${BULLETS}`, replaced: { [BULLETS]: '' } }
}

/** A switch that is put back where it was changes nothing. */
export function flagRows({ rows }: Setting, on: boolean): DraftRow[] {
  return rows.length === 0 && !on ? [] : [{ id: 0, text: String(on), from: rows[0] && 0, replaced: {} }]
}

export function rowsOf(draft: Draft, { key, rows }: Pick<Setting, 'key' | 'rows'>): DraftRow[] {
  return draft.fields[key]?.rows ?? rows.map(({ name, text }, from) => ({ id: from, name, text, from, replaced: {} }))
}

/** A switch that has keys under it drops what was typed into those. */
export function withRows(draft: Draft, { key, stamp }: Setting, rows: DraftRow[]): Draft {
  const others = Object.entries(draft.fields).filter(([other]) => !other.startsWith(`${key}.`))
  return {
    ...draft,
    fields: { ...Object.fromEntries(others), [key]: { stamp: draft.fields[key]?.stamp ?? stamp, rows } },
  }
}

/** Without the fields that have been changed elsewhere since. */
export function withoutOutdated(draft: Draft, { settings }: Form): Draft {
  const isCurrent = (key: string, stamp: string): boolean =>
    settings.some(one => one.key === key && one.stamp === stamp)
  return {
    ...draft,
    fields: Object.fromEntries(Object.entries(draft.fields).filter(([key, { stamp }]) => isCurrent(key, stamp))),
  }
}

/** A box for a new secret that was left empty replaces nothing. With no login there is no box, since a terminal asks. */
function editedRows(rows: readonly DraftRow[], hasLogin: boolean): EditedRow[] {
  return rows.flatMap(({ name, text, from, replaced }) => {
    const given = Object.entries(replaced).filter(([, value]) => value.trim() !== '' || !hasLogin)
    const isEmpty = text.includes(BULLETS) ? given.length === 0 : !name && text === ''
    return from === undefined && isEmpty ? [] : { name, text, from, replaced: Object.fromEntries(given) }
  })
}

/** Undefined if there is nothing to save. */
export function editOf(draft: Draft, { settings, strays }: Form, hasLogin: boolean): FormEdit | undefined {
  const fields = settings.flatMap((setting): EditedField[] => {
    const { key, kind, isInvalid } = setting
    const rows = editedRows(rowsOf(draft, setting), hasLogin)
    const isSame = (row: EditedRow, at: number): boolean =>
      row.from === at &&
      row.name === setting.rows[at]!.name &&
      row.text === setting.rows[at]!.text &&
      Object.keys(row.replaced).length === 0
    // One value in the place of a list looks right in the form, and saving it makes it so.
    const isChanged = rows.length !== setting.rows.length || !rows.every(isSame) || (isInvalid && kind === 'list')
    return isChanged ? [{ key, stamp: draft.fields[key]?.stamp ?? setting.stamp, rows }] : []
  })
  const gone = strays.flatMap(({ key }) =>
    Object.hasOwn(draft.strays, key) ? { key, respell: draft.strays[key]! } : [],
  )
  return fields.length + gone.length > 0 ? { fields, strays: gone } : undefined
}
