// The language in which the user reads dsh-mcp.
import { dictionaryFor } from '../language/languages.ts'
import type { Dictionary } from '../language/text.ts'
import { WINDOWS } from '../platform/system.ts'

/** Windows sets none of the variables. Elsewhere `Intl` would only read them, and takes milliseconds to start. */
export function terminalDictionary(): Promise<Dictionary> {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  const named = LC_ALL || LC_MESSAGES || LANG
  return dictionaryFor(named || (WINDOWS ? new Intl.Collator().resolvedOptions().locale : undefined))
}
