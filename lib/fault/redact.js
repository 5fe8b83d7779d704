// The one place where secrets are taken out of text, and where foreign text is made safe to quote.
import { stripVTControlCharacters } from 'node:util';
const MASK = '[redacted]';
const SHORTEST_SECRET = 4;
/** Tokens rotate, so each slot forgets all but its latest values. */
const VALUES_PER_SLOT = 24;
/** A shorter value could be an ordinary word, and masking it would corrupt a result or a fix. */
export const SHORTEST_TOKEN = 16;
const slots = new Map();
let longestFirst;
/** Whether a header or variable of this name is taken to hold a secret. */
export function looksSecret(name) {
    return /key|passw|passphrase|secret|token|auth|cookie|credential|signature|(^|[_-])(pat|pwd|pass|dsn)$/i.test(name);
}
/** A credential without its scheme: `Bearer abc` gives `abc`. */
export function withoutScheme(value) {
    return value.replace(/^(bearer|basic|token)\s+/i, '');
}
/** Makes `redact` remove these values from now on. `slot` names their origin. */
export function conceal(slot, ...values) {
    const known = slots.get(slot) ?? [];
    const fresh = values
        .map(value => withoutScheme(value?.trim() ?? ''))
        .filter(value => value.length >= SHORTEST_SECRET && !/^(true|false)$/i.test(value) && !known.includes(value));
    if (fresh.length === 0)
        return;
    slots.set(slot, [...known, ...fresh].slice(-Math.max(VALUES_PER_SLOT, fresh.length)));
    longestFirst = undefined;
}
function spellings(secret) {
    const lines = secret.split(/\r?\n/).filter(line => line.length >= SHORTEST_TOKEN);
    return [secret, encodeURIComponent(secret.toWellFormed()), JSON.stringify(secret).slice(1, -1), ...lines];
}
/** Removes concealed values, and the userinfo of every URL. */
export function redactSecrets(text, shortest = 0) {
    longestFirst ??= [...new Set([...slots.values()].flat().flatMap(spellings))].sort((a, b) => b.length - a.length);
    return longestFirst
        .reduce((rest, secret) => (secret.length < shortest ? rest : rest.replaceAll(secret, MASK)), text)
        .replace(/:\/\/[^\s/?#"'<>]{1,2048}@/g, `://${MASK}@`);
}
/** Removes concealed values, and the userinfo and query of every URL. */
export function redact(text, shortest = 0) {
    return redactSecrets(text, shortest).replace(/:\/\/[^\s"'<>]+/g, url => url.replace(/\?.*?([.,:;)]*)$/, `?${MASK}$1`));
}
/** Removes from a server's reply the credentials that it was sent, should it echo them. */
export function maskEchoes(text, credentials) {
    return credentials.reduce((rest, secret) => (secret.length >= SHORTEST_TOKEN ? rest.replaceAll(secret, MASK) : rest), text);
}
/** Text with nothing that a terminal would act on, or that reorders what the user reads. */
export function printable(text) {
    return stripVTControlCharacters(text)
        .replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '')
        .toWellFormed();
}
/** One short, printable line of foreign text. Redaction comes first, so that no cut leaves half a secret. */
export function excerpt(text, length = 200) {
    const line = redact(printable(text.slice(0, 65_536)))
        .replace(/\s+/g, ' ')
        .trim();
    return line.length > length ? `${line.slice(0, length).toWellFormed()}…` : line;
}
