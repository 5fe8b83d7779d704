// What a name and the shape of a value say about being a secret. Storing, masking and inheritance all rest on it. All pure.
/** From this length, a value is too long to be an ordinary word or number. */
export const MIN_TOKEN_LENGTH = 16;
const MIN_RUN_LENGTH = 8;
/** About one in 200 of the names in programs and package lists gets this score, and nearly every generated key. */
const RANDOM_SCORE = 5;
const CREDENTIAL_WORD = /(authorization|api_?key|private_?key|token|secret|pass(wo?r?d|wort|_?phrase|code)|bearer|cookie|mnemonic|(seed|recovery)_phrase)s?(_|$)|(^|_)(pat|psw|mima)$|((?<!by|com|ask)pass|pwd?)$|_(pass|pwd|pat)_/;
const KEY_WORD = /((?<!mon|val|hot)key|auth|credential|signature|jwt)s?(_|$)|(^|_)(creds?|dsn|sig|salt|pepper|pin|psk|t?otp)$/;
/** Data has keys too, a model has tokens, and the word may only start the name, as in AUTH_REALM. */
const WEAK_WORD = /(project|space|team|issue|partition|sort|row|primary|object|cache|routing|public)_?keys?$|^o?auth$|tokens$/;
const LAST_KEY_WORD = /(key|auth|credential|signature|jwt|cred|dsn|sig|salt|pepper|pin|psk|otp|code|id)s?$/;
/** The id of a secret, a key or a session is a login, or half of one. */
const IDENTIFIER = /(^|_)((?<!(secret|key|token|session)_)id|uid|uuid|guid|name|(pg)?user|username|email|account|tenant|org|organization|project|workspace|subscription|(pg)?database|db|dbname|catalog|bucket|(pg)?host|hostname|domain|region|profile|model|version|ref|rev|revision|branch|commit|sha|digest|checksum|fingerprint|container|device|serial)s?$/;
const SETTING = /(^|_)(max|min|num)_|^(no|use|enable|disable|allow|skip|show|require)_|(^|_)(path|file|dir|directory|folder|home|sock|url|uri|endpoint|(pg)?port|type|mode|method|mechanism|alias|interval|scheme|provider|backend|storage|store|source|env|var|command|cmd|stdin|header|prefix|scope|enabled|required|limit|budget|count|size|length|ttl|timeout|expiry|seconds|ms)s?$/;
const CODE = /(^|_)(repo|repositor(y|ie)|package|module|image|action|from)s?$/;
const PATH = /^(~|\.\.?|[A-Za-z]:|\$[A-Z_]+|%\w+%)[\\/]|^\\\\|^\/([a-z]{3,}|Users|Volumes|Library|Applications)(\/|$)|^\/[a-z][a-z\d_-]*\/\w[\w./-]*$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const UUID_IN_PATH = new RegExp(String.raw `(?<=[/\\][\w{-]{0,40})${UUID.source}`, 'gi');
const WALLET_WORDS = /^[a-z]{3,8}( [a-z]{3,8}){11}(( [a-z]{3,8}){3}){0,4}$/;
/** As Google and Apple give them to other programs. */
const APP_PASSWORD = /^[a-z]{4}([ -][a-z]{4}){3}$/;
const SCHEME = /^(bearer|basic|token|api-?key|key|bot|ssws)\s+/i;
/** `X-Api-Key`, `apiKey` and `API_KEY_2` all end in `api_key`. */
function snakeCase(name) {
    return (name.replace(/([a-z])([A-Z])/g, '$1_$2').match(/[A-Za-z]+/g) ?? []).join('_').toLowerCase();
}
function kindOf(words) {
    const isCredential = CREDENTIAL_WORD.test(words);
    // SLACK_TOKEN_USER may hold a user's token.
    if (IDENTIFIER.test(words) && !isCredential)
        return 'identifier';
    if (IDENTIFIER.test(words) || SETTING.test(words))
        return 'setting';
    if (WEAK_WORD.test(words))
        return 'key-or-setting';
    if (isCredential)
        return 'credential';
    if (!KEY_WORD.test(words))
        return 'unknown';
    return LAST_KEY_WORD.test(words) ? 'key' : 'key-or-setting';
}
/** For the name of a variable, a header, an option, a query parameter or a field. */
export function classifyName(name) {
    const words = snakeCase(name);
    const mentionsSecret = CREDENTIAL_WORD.test(words) || KEY_WORD.test(words);
    return { kind: kindOf(words), mentionsSecret, namesCode: CODE.test(words) };
}
/** Whether a value under such a name is, or may be, a secret for that reason alone. */
export function isKeyLike({ kind }) {
    return kind === 'credential' || kind === 'key' || kind === 'key-or-setting';
}
/** A credential without its scheme: `Bearer abc` gives `abc`. */
export function withoutScheme(value) {
    return value.replace(SCHEME, '');
}
/** Whether the value could stand in any text for reasons of its own, as `postgres` and `123456` could. */
export function isWordOrNumber(value) {
    return value.length < MIN_TOKEN_LENGTH && /^([A-Za-z][a-z]*|[A-Z]+|[\d.]+)$/.test(value);
}
/** Whether the value is made of words and small numbers, as `payments-platform-eu` and `eu-west-1` are. */
export function isReadableName(value) {
    return value.split(/[-_.]/).every(part => /^([A-Za-z][a-z]{0,11}|[A-Z]{2,12}|\d{1,4})$/.test(part));
}
export function isPath(value) {
    return PATH.test(value);
}
/**
 * The value without what is plainly a place on disk: the full paths in a list or after a prefix, as in `src:/opt/lib`
 * and `FILE:/tmp/x`, and a UUID that names a file or a folder. After a host or a user, a UUID may be a key.
 */
export function withoutPaths(value) {
    const rest = value.replace(/[^:;]+/g, part => (isPath(part) ? '' : part));
    const hasFolders = rest.split(/[/\\]/).length > 2 && !/^[^/\\]*\w[.:]\w/.test(rest);
    return hasFolders ? rest.replace(UUID_IN_PATH, '') : rest;
}
/** People write words that can be spoken. Each number, scrap of letters and heap of consonants counts against that. */
function randomScore(run) {
    const parts = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
    const scraps = parts.filter(part => part.length < 3 || !/[aeiouy]/i.test(part)).length;
    const heaps = parts.flatMap(part => part.match(/[^aeiouy\d]{4,}/gi) ?? []);
    const [letters, vowels] = [run.replace(/\d/g, '').length, run.replace(/[^aeiou]/gi, '').length];
    const lacksVowels = letters >= 12 && vowels < letters / 4;
    return scraps + heaps.reduce((sum, heap) => sum + heap.length - 3, 0) + (lacksVowels ? 2 : 0);
}
function isRandomRun(run) {
    const isHex = run.length >= 12 && !/[^\da-f]/i.test(run) && /\d/.test(run) && /\D/.test(run);
    return isHex || (run.length >= MIN_RUN_LENGTH && randomScore(run) >= RANDOM_SCORE);
}
/** A licence key comes in groups, each too short to judge. */
function hasRandomGroups(runs) {
    const mixed = runs.filter(run => run.length >= 4 && /\d[a-z]+\d|[a-z]\d+[a-z]/i.test(run));
    return (mixed.length >= 3 || (mixed.length === 2 && runs.length >= 4 && runs.every(run => run.length === runs[1].length)));
}
/** Whether a machine made the value: a key, a hash or a UUID, but not a name, a path, a file or a host. */
export function looksRandom(value) {
    if (isPath(value) || /\.[a-z]{1,5}(:\d+)?$|:\/\//.test(value))
        return false;
    const runs = value.match(/[A-Za-z\d]+/g) ?? [];
    return UUID.test(value) || runs.some(isRandomRun) || hasRandomGroups(runs);
}
/** Whether it has what a rule for passwords asks for: both cases, a digit and a sign. */
export function looksLikePassword(value) {
    const hasAllKinds = [/[a-z]/, /[A-Z]/, /\d/, /[!#$%^&*?@]/].every(kind => kind.test(value));
    return hasAllKinds && value.length >= MIN_RUN_LENGTH && !/[\s/\\[{]|\.[a-z\d]{1,5}$/.test(value);
}
/** A password manager draws each character anew, so the kind changes at most places. A pattern has fewer letters, and a file or a version ends differently. */
function isJumble(value) {
    if (!/^(?=.*[a-z])(?=.*[A-Z])(?=.*[!#$%^&*?@~<>|`])[!-~]{12,128}$/.test(value) || /\.[a-z\d]{1,5}$/.test(value))
        return false;
    const runs = value.match(/[A-Z][a-z]{2,}|[a-z]+|[A-Z]+|\d+|[^A-Za-z\d]+/g).length;
    return runs >= value.length * 0.55 && value.replace(/[^A-Za-z\d]/g, '').length > value.length / 2;
}
/** Whether the whole value, with its spaces or signs, is one secret: a wallet's words, or a generated password. */
export function looksLikeWholeSecret(value) {
    return WALLET_WORDS.test(value) || APP_PASSWORD.test(value) || (isJumble(value) && !isPath(value));
}
/** Whether it has the form that issuers give to tokens, and seldom to ids: a JWT, or a prefix and a long random part. */
export function looksLikeToken(value) {
    const hasPrefix = /^[A-Za-z][A-Za-z\d]{1,11}[-_.][\w.+/=-]{29,}$/.test(value) && !UUID.test(value);
    return (hasPrefix || /^eyJ[\w-]+\.[\w.-]+$/.test(value)) && looksRandom(value);
}
