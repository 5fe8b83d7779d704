// servers.json, or a project's .mcp.json, while it is edited. Its comments and its layout stay.
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { isObject, valueAt } from '../../platform/json/json.js';
import { rewriteJson } from '../../platform/json/jsonc-edit.js';
import { parseJsonDocument } from '../dialects/document.js';
import { SERVERS_KEY } from '../sources/servers-text.js';
import { replaceText } from './draft.js';
const pathOf = ({ entry }) => entry.path;
/** An assignment would take the key `__proto__` for the prototype. */
function setOwn(parent, key, value) {
    Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}
export class JsonDraft {
    path;
    place;
    root;
    #text;
    #before;
    #saving;
    #renames = new Map();
    /** `text` is known to be usable. It is undefined if there is no such file yet. */
    constructor(path, place, text, saving) {
        const { root } = parseJsonDocument(text ?? '', path);
        this.path = path;
        this.place = place;
        this.#text = text;
        this.#before = isObject(root) ? root : {};
        this.#saving = saving;
        this.root = JSON.parse(JSON.stringify(this.#before));
    }
    async read(listed) {
        const settings = valueAt(this.root, pathOf(listed));
        return isObject(settings) ? settings : {};
    }
    async put(listed, settings) {
        setOwn(this.#listOf(listed), pathOf(listed).at(-1), settings);
    }
    add(name, settings) {
        const servers = (this.root[SERVERS_KEY] ??= {});
        if (!isObject(servers))
            throw new Fault('invalid-config', `${SERVERS_KEY} in ${this.path} is not a map`, 'add the server by hand');
        if (Object.hasOwn(servers, name))
            throw nameTaken(name);
        setOwn(servers, name, settings);
    }
    async remove(listed) {
        const [list, key] = [this.#listOf(listed), pathOf(listed).at(-1)];
        if (Array.isArray(list))
            list.splice(Number(key), 1);
        else
            Reflect.deleteProperty(list, key);
    }
    async rename(listed, name) {
        const { serverName: _own, name: _alias, ...settings } = await this.read(listed);
        const [list, from] = [this.#listOf(listed), String(pathOf(listed).at(-1))];
        await this.remove(listed);
        this.add(name, settings);
        this.#renames.set(list, { from, to: name });
    }
    render() {
        return rewriteJson(this.#text ?? '', this.#before, this.root, this.#renames);
    }
    save() {
        return replaceText(this.path, this.#text, this.render(), this.#saving);
    }
    #listOf(listed) {
        return valueAt(this.root, pathOf(listed).slice(0, -1));
    }
}
export function nameTaken(name) {
    const fix = 'choose another name, or remove or migrate that one';
    return new Fault('name-conflict', `there is already a server called ${excerpt(name, 64)}`, fix);
}
