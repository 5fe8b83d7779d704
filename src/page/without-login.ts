// On a channel with no login, any program or user of this machine can act as the page. It must not get to run a
// command as dsh's user, or to send one of that user's secrets anywhere.
import type { JsonObject } from '../platform/json/json.ts'
import type { PageHost } from './page-context.ts'
import { Refused } from './problem.ts'

/** Every other key can name a program, a file or a secret, or loosens a check. */
const PLAIN_KEYS = ['url', 'transport', 'auth', 'disabled', 'includeTools', 'excludeTools', 'expandTemplates']

export function requireLogin({ hasLogin }: Pick<PageHost, 'hasLogin'>): void {
  if (!hasLogin) throw new Refused('needs-login')
}

/** With no login, a new server may only be a URL, with no placeholder that would be filled in. */
export function checkNewServer(dsh: Pick<PageHost, 'hasLogin'>, settings: JsonObject): void {
  const hasOtherKeys = Object.keys(settings).some(key => !PLAIN_KEYS.includes(key))
  if (hasOtherKeys || JSON.stringify(settings).includes('${')) requireLogin(dsh)
}
