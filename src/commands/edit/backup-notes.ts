// The backups that still hold a secret, after an edit has taken it out of the file.
import { parse } from 'jsonc-parser'
import { backupsOf } from '../../inventory/edit/draft.ts'
import type { Saved } from '../../inventory/edit/edit.ts'
import { parsePatchFile } from '../../inventory/profile/patch-file.ts'
import { t, type Text } from '../../language/text.ts'
import { readText } from '../../platform/files/files.ts'
import { holds, isObject, type Json } from '../../platform/json/json.ts'
import { extractSecrets } from '../../settings/secrets/extract-secrets.ts'

export function literalSecretCount(settings: Json | undefined): number {
  return isObject(settings) ? Object.keys(extractSecrets('', settings).secrets).length : 0
}

async function holdsSecretOf(backup: string, names: ReadonlySet<unknown>): Promise<boolean> {
  const text = (await readText(backup)) ?? ''
  const content: unknown = /\.ya?ml\./.test(backup) ? parsePatchFile(backup, text).document.toJS() : parse(text)
  return holds(
    content,
    part =>
      isObject(part) &&
      ((names.has(part.serverName) && literalSecretCount(part) > 0) ||
        Object.keys(part).some(key => names.has(key) && literalSecretCount(part[key]) > 0)),
  )
}

/** A note for each backup of the saved files in which one of these servers has a secret written out. */
export async function backupNotes({ files }: Saved, names: ReadonlySet<string>): Promise<Text[]> {
  const backups = (await Promise.all(files.map(backupsOf))).flat()
  const holding = await Promise.all(backups.map(backup => holdsSecretOf(backup, names).catch(() => false)))
  return backups
    .filter((_, at) => holding[at])
    .map(backup => t`note: this backup still holds a secret that was written in the file: ${backup}`)
}
