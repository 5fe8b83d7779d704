// On a channel with no login, any program or user of this machine can act as the page. It must not get to run a
// command as dsh's user, or to send one of that user's secrets anywhere.
import { withPlaceholders } from '../commands/edit/shell-variables.ts'
import { type SettingChanges, valueOf, withChanges } from '../inventory/edit/setting-changes.ts'
import type { Json, JsonObject } from '../platform/json/json.ts'
import { extractSecrets } from '../settings/secrets/extract-secrets.ts'
import type { PageHost } from './page-context.ts'
import { Refused } from './problem.ts'
import type { Stray } from './protocol.ts'
import { fieldOf } from './settings/fields.ts'
import type { ReadForm } from './settings/read-form.ts'

/** With these and the numbers, nothing else runs, no secret goes elsewhere, and no question is left out. */
const HARMLESS_KEYS = [
  'transport',
  'protocolVersion',
  'disabled',
  'includeTools',
  'excludeTools',
  'lifecycle',
  'toolLoading',
  'alwaysLoadTools',
  'reconnect.enabled',
]
/** These are harmless too, for a server that has no secret. */
const PLAIN_KEYS = ['url', 'type', 'auth', 'expandTemplates']

function isHarmless(key: string): boolean {
  return HARMLESS_KEYS.includes(key) || (fieldOf(key)?.kind === 'number' && !key.startsWith('oauth.'))
}

/** Whether it is only a URL, with no secret, and no placeholder that would be filled in. */
function isPlain(settings: JsonObject): boolean {
  const hasPlainKeys = Object.keys(settings).every(
    key => PLAIN_KEYS.includes(key) || key === 'reconnect' || isHarmless(key),
  )
  // An edit turns `$NAME` into a placeholder too.
  const written = extractSecrets('', withPlaceholders(settings, { variable: () => '' })).settings
  return hasPlainKeys && !JSON.stringify(written).includes('${')
}

/** Whether this new value of a key under `sandbox` lets the server do no more than before. */
function narrowsSandbox(key: string, before: Json | undefined, after: Json): boolean {
  const [old, now] = [[before ?? []].flat(), [after ?? []].flat()]
  if (key === 'sandbox') return !before && after === true
  if (key === 'sandbox.network') return before === true && after === false
  if (/^sandbox\.\w+\.allow/.test(key)) return now.every(item => old.includes(item))
  return /^sandbox\.\w+\.den/.test(key) && old.every(item => now.includes(item))
}

export function requireLogin({ hasLogin }: Pick<PageHost, 'hasLogin'>): void {
  if (!hasLogin) throw new Refused('needs-login')
}

export function checkNewServer(dsh: Pick<PageHost, 'hasLogin'>, settings: JsonObject): void {
  if (!isPlain(settings)) requireLogin(dsh)
}

/** Whether the change may be made with no login. A misspelt key counts as the one that was meant. */
export function isSafeChange({ known, strays }: ReadForm, changes: SettingChanges): boolean {
  const isHarmlessStray = ({ isFault, meant = '' }: Stray): boolean => !isFault || isHarmless(meant)
  const staysPlain = strays.every(isHarmlessStray) && isPlain(known) && isPlain(withChanges(known, changes))
  return Object.entries(changes).every(([key, value]) => {
    const stray = strays.find(other => other.key === key)
    if (stray) return isHarmlessStray(stray)
    if (key.startsWith('sandbox')) return narrowsSandbox(key, valueOf(known, key), value)
    return isHarmless(key) || (staysPlain && PLAIN_KEYS.includes(key))
  })
}
