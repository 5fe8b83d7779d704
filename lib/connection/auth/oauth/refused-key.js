// Whether a 401 is about a key in the server's settings, and so not a request to sign in.
import { Fault } from '../../../fault/fault.js';
import { ignore } from '../../../platform/time.js';
/** What looks like a key in a URL may also be the id of a tenant. So it is blamed only if the server has no OAuth. */
async function hasOnlyKeyInUrl(context, { challenge }, signal) {
    const { url, secrets } = context.target;
    const { pathname, search } = new URL(url);
    const path = pathname + search;
    if (secrets.maskFault(path) === path || challenge?.resourceMetadata)
        return false;
    const { discover } = await import('./discovery.js');
    return (await discover(context, challenge, signal).catch(ignore))?.guessed === true;
}
/** For a server that has no sign-in. */
export async function refusedKeyFault(context, failure, signal) {
    const { auth, keys } = context.target;
    if (auth !== 'auto')
        return undefined;
    const places = keys.length === 0 && (await hasOnlyKeyInUrl(context, failure, signal)) ? ['url'] : keys;
    if (places.length === 0)
        return undefined;
    const fix = `put a valid key in ${places.join(', ')}; to sign in instead, set auth: oauth`;
    return new Fault('token-rejected', `the server refused the credentials (${failure.reply})`, fix);
}
