/** Every other key can name a program, a file or a secret, or loosens a check. */
const PLAIN_KEYS = ['url', 'transport', 'type', 'auth', 'disabled', 'includeTools', 'excludeTools'];
/** Whether these settings are only a URL, with no placeholder that would be filled in. */
export function isPlainUrl(settings) {
    return Object.keys(settings).every(key => PLAIN_KEYS.includes(key)) && !JSON.stringify(settings).includes('${');
}
