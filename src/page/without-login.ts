// On a channel with no login, any program or user of this machine can act as the page. It must not get to run a
// command as dsh's user, or to send one of that user's secrets anywhere. All pure.
import type { JsonObject } from '../platform/json.ts'

/** Every other key can name a program, a file or a secret, or loosens a check. */
const PLAIN_KEYS = ['url', 'transport', 'type', 'auth', 'disabled', 'includeTools', 'excludeTools']

/** Whether these settings are only a URL, with no placeholder that would be filled in. */
export function isPlainUrl(settings: JsonObject): boolean {
  return Object.keys(settings).every(key => PLAIN_KEYS.includes(key)) && !JSON.stringify(settings).includes('${')
}
