// The secrets of one server. Its text is masked with them where it enters, and so before any cut can leave half of one.
import { findSecrets, needlesFor } from './find-secrets.js';
import { withoutScheme } from '../../fault/recognize.js';
import { MASK, printable } from '../../fault/redact.js';
import { splice } from './spans.js';
const MIN_SECRET_LENGTH = 4;
/** Tokens rotate without end, so a slot keeps only this many of the values that it no longer has. */
const MAX_OLD_VALUES = 24;
/** A switch, or a number that is short enough to be a port. */
const NEVER_SECRET = /^(true|false|none|null|\d{1,5})$/i;
const BASE64_LINE = /^[\w+/=]{16,}$/;
/** The forms of a secret that undoing the escapes in a text does not bring back. */
function spellings(secret) {
    const inUrl = encodeURIComponent(secret.toWellFormed());
    const encoded = /[^!-~]/.test(secret) ? [inUrl, inUrl.replaceAll('%20', '+')] : [];
    // A log may quote one line of a private key.
    return [secret, ...encoded, ...secret.split(/\r?\n/).filter(line => BASE64_LINE.test(line))];
}
function toNeedles(values) {
    const secrets = values
        .map(value => withoutScheme(value.trim()))
        .filter(secret => secret.length >= MIN_SECRET_LENGTH && !NEVER_SECRET.test(secret));
    return [...new Set(secrets.flatMap(spellings))].flatMap(needlesFor);
}
function replace(text, needles, options) {
    const masks = findSecrets(text, needles, options).map(span => ({ ...span, text: MASK }));
    return splice(text, masks);
}
/** All its fields are private, so it does not show in a log, and does not count when two targets are compared. */
export class Secrets {
    #configured;
    #possibleKeys;
    #slots = new Map();
    #inResults = [];
    #inFaults = [];
    constructor({ credentials, possibleKeys } = { credentials: [], possibleKeys: [] }) {
        this.#configured = credentials;
        this.#possibleKeys = toNeedles(possibleKeys);
        this.#update();
    }
    /** If not, `mask` changes nothing. */
    get hasCredentials() {
        return this.#inResults.length > 0;
    }
    /** Adds credentials that arrive while the server is in use. `slot` names their kind, such as `tokens`. */
    register(slot, ...values) {
        const current = values.filter(value => value !== undefined);
        const known = this.#slots.get(slot) ?? [];
        if (current.every(value => known.includes(value)))
            return;
        const old = known.filter(value => !current.includes(value)).slice(-MAX_OLD_VALUES);
        this.#slots.set(slot, [...old, ...current]);
        this.#update();
    }
    /** For results, where nothing but a credential may change. `field` is the name that the text stands under. */
    mask(text, field) {
        return replace(text, this.#inResults, { wordsNeedLabel: true, field });
    }
    /** For text that a fault or a log will quote. Control characters go first, since they could hide a secret. */
    maskFault(text) {
        return this.#inFaults.length === 0 ? text : replace(printable(text), this.#inFaults, { wordsNeedLabel: false });
    }
    #update() {
        this.#inResults = toNeedles([this.#configured, ...this.#slots.values()].flat());
        this.#inFaults = [...this.#inResults, ...this.#possibleKeys];
    }
}
