// Credentials that travel without TLS. We send them, because the user wrote the URL and intranet servers need it.
// @see https://www.rfc-editor.org/rfc/rfc6750#section-5.3
import { isLoopback } from '../net/address.js';
/** The host that gets credentials over plain http, unless it is this machine. */
export function plainHttpHost({ target, oauth }) {
    if (!target.url.startsWith('http:'))
        return undefined;
    const hasCredentials = target.auth === 'bearer' || target.keys.length > 0 || oauth?.view !== undefined;
    if (!hasCredentials)
        return undefined;
    const { host, hostname } = new URL(target.url);
    return isLoopback(hostname) ? undefined : host;
}
