// One server of another client, while its keys are being turned into ours.
import { Fault } from '../../fault/fault.js';
import { isObject, mapValues } from '../../platform/json/json.js';
function mapStrings(value, key, change) {
    if (typeof value === 'string')
        return change(value, key);
    if (Array.isArray(value))
        return value.map(item => mapStrings(item, key, change));
    return isObject(value) ? mapValues(value, (item, inner) => mapStrings(item, inner, change)) : value;
}
export class Draft {
    /** Where it stands in its file. */
    path;
    /** What the other client calls it. */
    label;
    /** The folder of the project that it belongs to, if it belongs to one. */
    project;
    settings;
    /** What the other client does without being told. A row's own defaults win over these. */
    implied = {};
    notes = [];
    /** Why it must not be used. */
    refusal;
    /** It is a part of the other client, so its refusal is nobody's mistake. */
    isBuiltIn = false;
    constructor(path, written, project) {
        this.path = path;
        this.project = project;
        this.settings = isObject(written) ? structuredClone(written) : {};
        const { name } = this.settings;
        const key = path.at(-1);
        this.label = typeof key === 'string' ? key : typeof name === 'string' || typeof name === 'number' ? `${name}` : '';
        if (!isObject(written))
            this.refuse('the settings are not a map of keys', 'give command or url');
    }
    /** The `oauth` group, which is added if there is none. */
    get oauth() {
        this.settings.oauth ??= {};
        return isObject(this.settings.oauth) ? this.settings.oauth : {};
    }
    /** Removes a key, and returns its value. */
    take(key) {
        const value = this.settings[key];
        delete this.settings[key];
        return value ?? undefined;
    }
    /** Each key of `names` is the other client's, and its value is ours. */
    rename(names) {
        for (const [theirs, ours] of Object.entries(names)) {
            const value = this.take(theirs);
            if (value === undefined)
                continue;
            const present = this.settings[ours];
            this.settings[ours] = isObject(present) && isObject(value) ? { ...present, ...value } : value;
        }
    }
    /** A list of names. Anything else is refused, since the list may be what confines the server. */
    namesIn(key, value) {
        if (value === undefined || value === null)
            return undefined;
        if (Array.isArray(value) && value.every(item => typeof item === 'string'))
            return value;
        this.refuse(`${key} is not valid`, `${key} must be a list of names`);
        return undefined;
    }
    addTools(list, tools = []) {
        if (tools.length > 0)
            this.settings[list] = [...new Set([this.settings[list] ?? [], tools].flat())];
    }
    /** For rules that may concern it, and that we cannot follow in full. */
    askAlways(reason) {
        this.settings.toolApproval = 'always';
        this.take('allowTools');
        this.note(`each of its tools asks first, because ${reason}`);
    }
    note(text) {
        if (!this.notes.includes(text))
            this.notes.push(text);
    }
    changeText(change) {
        this.settings = mapValues(this.settings, (value, key) => mapStrings(value, key, change));
    }
    replaceText(pattern, replace) {
        this.changeText(text => text.replace(pattern, replace));
    }
    /** `reason` is for a switch that is not in the server's own entry. */
    switchOff(reason) {
        this.settings.disabled = true;
        if (reason)
            this.note(reason);
    }
    refuse(message, fix) {
        this.refusal ??= new Fault('invalid-config', message, fix);
    }
    refuseAsBuiltIn() {
        this.isBuiltIn = true;
        this.refuse('this server is built into the other client, or into an extension of it', 'leave it out');
    }
}
