// Tells a secret from a setting, by its name and by its shape. All pure.
/** From this length, a value is too long to be an ordinary word or number. */
export const MIN_TOKEN_LENGTH = 16;
const MIN_PARTS = 2;
const MAX_PART_LENGTH = 5;
const CREDENTIAL_NAME = /(authorization|api_?key|token|secret|passw(or)?d|passphrase|bearer|cookie)s?(_|$)|(^|_)(pwd|pass)$/;
const KEY_NAME = /(key|auth|credential|signature|jwt)s?(_|$)|(^|_)(pat|dsn|sig)$/;
/** As in MAX_TOKENS, TOKEN_FILE and AUTH_USER. An id is a setting, but a secret's or a key's id is half of a login. */
const SETTING_NAME = /(^|_)(max|min|num)_|(^|_)(path|file|dir|directory|folder|home|sock|url|uri|endpoint|host|domain|port|user|username|name|email|(?<!(secret|key|token)_)id|type|mode|method|scheme|provider|header|prefix|region|scopes?|enabled|limit|budget|count|length|ttl|timeout|expiry|seconds|ms)$/;
const PATH = /^(~|\.\.?|[A-Za-z]:)[\\/]|^\\\\|^\/([a-z]{3,}|Users|Volumes|Library|Applications)(\/|$)/;
/** `X-Api-Key`, `apiKey` and `API_KEY_2` all end in `api_key`. */
function snakeCase(name) {
    return (name.replace(/([a-z])([A-Z])/g, '$1_$2').match(/[A-Za-z]+/g) ?? []).join('_').toLowerCase();
}
/** Whether the name says that its value is a port, a user, a folder, a limit or the like. */
export function isSettingName(name) {
    return SETTING_NAME.test(snakeCase(name));
}
/** Whether it is a credential's name, or a setting of one such as TOKEN_FILE. */
export function mentionsCredential(name) {
    return CREDENTIAL_NAME.test(snakeCase(name));
}
/** Whether the name leaves no doubt that its value is a credential, as API_KEY and Authorization do. */
export function isCredentialName(name) {
    return mentionsCredential(name) && !isSettingName(name);
}
/** Whether the value may be a credential. X-Project-Key is such a name too, although it often holds a setting. */
export function isKeyLikeName(name) {
    return isCredentialName(name) || (KEY_NAME.test(snakeCase(name)) && !isSettingName(name));
}
/** The widest test: whether any part of the name is a word for a secret. */
export function looksSecret(name) {
    return /key|passw|passphrase|secret|token|auth|cookie|credential|signature|(^|[_-])(pat|pwd|pass|dsn)$/i.test(name);
}
/** A credential without its scheme: `Bearer abc` gives `abc`. */
export function withoutScheme(value) {
    return value.replace(/^(bearer|basic|token|api-?key|key|bot|ssws)\s+/i, '');
}
/** Whether the value could stand in any text for reasons of its own, as `postgres` and `123456` could. */
export function isWordOrNumber(value) {
    return value.length < MIN_TOKEN_LENGTH && /^([A-Za-z][a-z]*|[A-Z]+|[\d.]+)$/.test(value);
}
/** Whether the value is made of words and small numbers, as `payments-platform-eu` and `eu-west-1` are. */
export function isReadableName(value) {
    return value.split(/[-_.]/).every(part => /^([A-Za-z][a-z]{0,11}|\d{1,4})$/.test(part));
}
export function isPath(value) {
    return PATH.test(value);
}
/** A name has a few long words. A random value falls into many short ones. */
function hasManyParts(value) {
    const parts = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
    return /[a-z]/.test(value) && /[A-Z]/.test(value) && parts.length > MIN_PARTS + value.length / MAX_PART_LENGTH;
}
function hasRun(value, separator, mix) {
    return value.split(separator).some(run => run.length >= MIN_TOKEN_LENGTH && mix.test(run));
}
/** Whether the value is long, and was made by a machine: a key, a hash or a UUID, but not a name or a file. */
export function looksRandom(value) {
    if (value.length < MIN_TOKEN_LENGTH || /[^\w+/=.~:-]|\.[a-z]{1,4}$|:\/\//.test(value) || isPath(value))
        return false;
    return hasRun(value, /[^\da-f-]/i, /\d[a-f]/i) || hasRun(value, /[^a-z\d]/i, /\d[a-z]/i) || hasManyParts(value);
}
