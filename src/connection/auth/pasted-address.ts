// A browser on another machine cannot reach the loopback address that a sign-in ends on. The user pastes that address.
import { once } from 'node:events'
import { isLoopback } from '../net/address.ts'

const DELIVERY_MS = 10_000

/** Marks that are never part of an address, though a chat, an editor or a shell puts them around or into one. */
const FOREIGN = /[\\"<>`]|[^\0-\x7f]/g
/** These may be part of a code, but more likely end the sentence or the quotation that the address stood in. */
const CLOSING = ".,;:!?')]}*"

function withoutClosing(text: string): string {
  let end = text.length
  while (end > 0 && CLOSING.includes(text[end - 1]!)) end--
  return text.slice(0, end)
}

/**
 * The authorization responses that a pasted text may stand for, the most likely first. The link that starts the
 * sign-in has none. A space may be where a terminal wrapped the address, or where the user's own words begin.
 */
export function pastedResponses(text: string): URLSearchParams[] {
  const address = text.replace(/\s/g, ' ').replace(FOREIGN, '').replaceAll('&amp;', '&')
  const start = address.search(/\? *\w[\w ]{0,40}=/) + 1
  const query = address
    .slice(start)
    .split(/#|\]\(/, 1)[0]!
    .trim()
  const joined = query.replaceAll(' ', '')
  const readings = new Set([withoutClosing(joined), withoutClosing(query.split(' ', 1)[0]!), joined])
  return [...readings]
    .map(reading => new URLSearchParams(reading))
    .filter(response => response.get('code') || response.get('error'))
}

/** Where the sign-in at `link` ends, if that is on this machine. */
export function loopbackRedirect(link: string): URL | undefined {
  const redirect = URL.parse(new URL(link).searchParams.get('redirect_uri') ?? '')
  return redirect?.protocol === 'http:' && isLoopback(redirect.hostname) ? redirect : undefined
}

/** Makes the request that the browser could not, to another program's listener. False if `text` does not belong to `link`. */
export async function deliverPasted(link: string, text: string): Promise<boolean> {
  const [redirect, state] = [loopbackRedirect(link), new URL(link).searchParams.get('state')]
  const response = pastedResponses(text).find(reading => reading.get('state') === state)
  if (!redirect || !response) return false
  redirect.search = response.toString()
  const { get } = await import('node:http')
  // With an agent of its own, it goes through no proxy.
  const request = get(redirect, { agent: false, signal: AbortSignal.timeout(DELIVERY_MS) }, page => page.resume())
  return once(request, 'close').then(
    () => true,
    () => false,
  )
}
