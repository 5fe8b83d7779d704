import { Refused } from './problem.js';
/** Every other key can name a program, a file or a secret, or loosens a check. */
const PLAIN_KEYS = ['url', 'transport', 'auth', 'disabled', 'includeTools', 'excludeTools', 'expandTemplates'];
export function requireLogin({ hasLogin }) {
    if (!hasLogin)
        throw new Refused('needs-login');
}
/** With no login, a new server may only be a URL, with no placeholder that would be filled in. */
export function checkNewServer(dsh, settings) {
    const hasOtherKeys = Object.keys(settings).some(key => !PLAIN_KEYS.includes(key));
    if (hasOtherKeys || JSON.stringify(settings).includes('${'))
        requireLogin(dsh);
}
