// What the user has done in a server's form, as changes to its settings and new values of secrets. All pure.
import { isReadableName, withoutScheme } from '../../fault/recognize.js';
import { commandWords } from '../../inventory/dialects/common-keys.js';
import { valueOf } from '../../inventory/edit/setting-changes.js';
import { isObject } from '../../platform/json/json.js';
import { secretReference } from '../../settings/secrets/secret-references.js';
import { Refused } from '../problem.js';
import { BULLETS } from '../protocol.js';
import { accepts, namesVariable } from './fields.js';
import { reveal } from './hidden-text.js';
/** For a key that names a variable: the key that holds the value itself, and what comes before the value there. */
export function literalKeyFor({ key }, name) {
    if (key === 'tokenEnv')
        return ['headers.Authorization', 'Bearer '];
    if (key === 'headerEnv')
        return [`headers.${name}`, ''];
    return key === 'oauth.clientSecretEnv' ? ['oauth.clientSecret', ''] : undefined;
}
function typedValue(field, text) {
    if (field.kind === 'number' && /^\d+$/.test(text))
        return Number(text);
    if (field.kind === 'flag')
        return text === 'true' || (text === 'false' ? false : text);
    return text === 'false' && accepts(field, false) && !accepts(field, true) ? false : text;
}
/** A key that is pasted over `Bearer …` still needs that word. */
function withOldScheme(text, old) {
    const isBare = /^authorization$/i.test(old?.name ?? '') && /^[^\s•$]+$/.test(text);
    return isBare ? old.text.slice(0, old.text.length - withoutScheme(old.text).length) + text : text;
}
/** The text is compared too, or the answer would tell whether a guess at a hidden secret was right. */
function isUnchanged(old, row, value) {
    return old?.text === row.text && old.value === value;
}
class Reading {
    changes = {};
    secrets = {};
    holdsHidden = false;
    #known;
    constructor(known) {
        this.#known = known;
    }
    field({ key, stamp, rows }) {
        const read = this.#known.form.fields.find(({ field }) => field.key === key);
        if (read?.stamp !== stamp)
            throw new Refused('changed-again');
        const kept = rows.filter(row => row.text.trim() !== '' || row.name?.trim() || read.rows[row.from ?? -1]?.text === '');
        const values = kept.map(row => this.#valueOf(read, row));
        if (read.field.kind === 'map')
            return this.#map(read, kept, values);
        const isSame = !read.isInvalid &&
            values.length === read.rows.length &&
            values.every((value, at) => isUnchanged(read.rows[at], kept[at], value));
        if (isSame)
            return;
        // With no list at all, a sandbox would get that of its row, which may allow more.
        const isList = read.field.kind === 'list' && (values.length > 0 || key.startsWith('sandbox.'));
        this.#set(key, isList ? this.#asWritten(read, kept, values) : (values[0] ?? null), read.rows, kept);
    }
    #set(key, value, old, rows) {
        this.changes[key] = value;
        this.holdsHidden ||= rows.some(({ from = -1, text, replaced }) => old[from]?.hidden.some(({ label, stored }) => !stored && text.includes('•') && !Object.hasOwn(replaced, label)));
    }
    /** An item that was not touched keeps its spelling, such as `${userHome}`. */
    #asWritten({ field, rows: old }, rows, values) {
        const written = [valueOf(this.#known.written, field.key) ?? []].flat();
        if (written.some(item => isObject(item) && '__jsExpr' in item))
            throw new Refused('edit-by-hand');
        return values.map((value, at) => {
            const { from = -1 } = rows[at];
            return written.length === old.length && value === old[from]?.value ? written[from] : value;
        });
    }
    #map({ field, rows: old }, rows, values) {
        const names = rows.map(({ name = '' }) => name.trim());
        const folded = names.map(name => (field.key.startsWith('header') ? name.toLowerCase() : name));
        if (names.includes(''))
            throw new Refused('not-a-pair');
        if (new Set(folded).size < names.length)
            throw new Refused('repeated-name');
        for (const { name } of old)
            if (!names.includes(name))
                this.changes[`${field.key}.${name}`] = null;
        for (const [at, row] of rows.entries())
            if (!isUnchanged(old.find(({ name }) => name === names[at]), row, values[at]))
                this.#set(`${field.key}.${names[at]}`, values[at], old, [row]);
    }
    /** Null if the value has moved to another key. */
    #valueOf({ field, rows, expands }, row) {
        const old = rows[row.from ?? -1];
        const replaced = new Map(Object.entries(row.replaced));
        if (old?.text === row.text && replaced.size === 0)
            return old.value;
        const stem = row.name?.trim() ?? field.key;
        const moved = namesVariable(field) && replaced.size > 0 && literalKeyFor(field, row.name);
        if (moved) {
            this.changes[moved[0]] =
                moved[1] + this.#store([...replaced.values()][0], old?.variables[0]?.variable ?? 'token');
            return null;
        }
        // A new row may come with a secret of its own.
        const hidden = old?.hidden ?? (replaced.has(BULLETS) ? [{ label: BULLETS, source: '' }] : []);
        const sources = hidden.map(({ label, source, stored }) => {
            const value = row.text.includes('•') ? replaced.get(label) : undefined;
            if (value === undefined)
                return source;
            // There the command takes the secret out, and has the row fill it in.
            if (!expands && !value)
                throw new Refused('edit-by-hand');
            return expands ? this.#store(value, stem, stored) : value;
        });
        // A blank at the end of an argument may be meant.
        let text = withOldScheme(field.key === 'args' ? row.text : row.text.trim(), old);
        for (const { label, variable } of old?.variables ?? [])
            if (replaced.has(label) && text.includes(label))
                text = text.split(label).join(this.#store(replaced.get(label), variable));
        const revealed = reveal(text, sources);
        if (revealed === undefined)
            throw new Refused('broken-secret');
        return typedValue(field, revealed);
    }
    /** Gives the placeholder. */
    #store(value, stem, name = this.#newName(stem)) {
        this.secrets[name] = value.trim();
        return secretReference(name);
    }
    #newName(stem) {
        const { name, takenNames } = this.#known;
        const first = `${name}_${stem}`.replace(/\W+/g, '_').toUpperCase();
        let free = first;
        for (let number = 2; takenNames.has(free) || Object.hasOwn(this.secrets, free); number++)
            free = `${first}_${number}`;
        return free;
    }
}
/** A whole line brings its own arguments. A program alone keeps the old ones, also if the file had them in `command`. */
function withArguments(changes, { form, written }) {
    if (typeof changes.command !== 'string')
        return changes;
    const [program, ...args] = commandWords(changes.command, undefined) ?? [changes.command];
    if (args.length > 0)
        return { ...changes, command: program, args: [...args, ...[changes.args ?? []].flat()] };
    const hadArguments = (commandWords(written.command, undefined)?.length ?? 0) > 1;
    return { ...(hadArguments && { args: form.known.args }), ...changes, command: program };
}
export function changesOf({ fields, strays }, known) {
    const reading = new Reading(known);
    for (const { key, respell } of strays) {
        const stray = known.form.strays.find(other => other.key === key);
        if (!stray || (respell && !stray.meant))
            throw new Refused('changed-again');
        reading.changes[key] = null;
        if (!respell)
            continue;
        // Whatever is under the right key already must stay.
        const { meant, value } = stray;
        reading.holdsHidden ||= typeof value === 'object' || (typeof value === 'string' && !isReadableName(value));
        if (isObject(value))
            for (const [name, item] of Object.entries(value))
                reading.changes[`${meant}.${name}`] = item;
        else
            reading.changes[meant] = value;
    }
    for (const field of fields)
        reading.field(field);
    // VS Code's switch would overrule ours.
    if ('sandbox' in reading.changes && known.written.sandboxEnabled === false)
        reading.changes.sandboxEnabled = null;
    const { serverName, ...changes } = reading.changes;
    const newName = serverName === undefined ? undefined : typeof serverName === 'string' ? serverName : '';
    const whole = withArguments(changes, known);
    const oldArguments = whole.args === known.form.known.args ? known.form.fields.find(({ field }) => field.key === 'args').rows : [];
    const holdsHidden = reading.holdsHidden || oldArguments.some(({ hidden }) => hidden.some(({ stored }) => !stored));
    return { changes: whole, secrets: reading.secrets, newName, holdsHidden };
}
