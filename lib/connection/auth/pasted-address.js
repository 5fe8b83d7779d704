// A browser on another machine cannot reach the loopback address that a sign-in ends on. The user pastes that address.
import { once } from 'node:events';
import { isLoopback } from '../net/address.js';
const DELIVERY_MS = 10_000;
/** The authorization response in a pasted address, if it has one. The link that starts the sign-in has none. */
export function pastedResponse(text) {
    // A terminal may have wrapped the address, and a chat may have quoted it.
    const response = new URLSearchParams(text.replace(/[\s"'<>`]/g, '').replace(/^[^?]*\?|#.*$/g, ''));
    return response.has('code') || response.has('error') ? response : undefined;
}
/** Where the sign-in at `link` ends, if that is on this machine. */
export function loopbackRedirect(link) {
    const redirect = URL.parse(new URL(link).searchParams.get('redirect_uri') ?? '');
    return redirect?.protocol === 'http:' && isLoopback(redirect.hostname) ? redirect : undefined;
}
/** Makes the request that the browser could not, to another program's listener. False if `text` does not belong to `link`. */
export async function deliverPasted(link, text) {
    const [redirect, response] = [loopbackRedirect(link), pastedResponse(text)];
    if (!redirect || response?.get('state') !== new URL(link).searchParams.get('state'))
        return false;
    redirect.search = response.toString();
    const { get } = await import('node:http');
    // With an agent of its own, it goes through no proxy.
    const request = get(redirect, { agent: false, signal: AbortSignal.timeout(DELIVERY_MS) }, page => page.resume());
    return once(request, 'close').then(() => true, () => false);
}
