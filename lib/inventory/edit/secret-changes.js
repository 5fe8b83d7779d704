// What one edit does to the stored secrets. They are saved before the file that names them, and deleted after it.
import { SecretStore } from '../../connection/auth/store/secret-store.js';
import { Allowances } from '../../consent/calls/allowances.js';
import { Fault } from '../../fault/fault.js';
import { readText, removeFile, writePrivate } from '../../platform/files/files.js';
import { parseJson, stringsIn } from '../../platform/json/json.js';
import { dataPath } from '../../platform/paths.js';
import { ignore } from '../../platform/time.js';
import { addressIn } from '../../settings/secrets/address.js';
import { extractSecrets } from '../../settings/secrets/extract-secrets.js';
import { isSecretName, secretsNamedIn, storedName } from '../../settings/secrets/secret-references.js';
/** The servers that name each secret. A project's file may name none. */
export function usersOf(list) {
    const users = new Map();
    for (const listed of list.filter(({ origin }) => origin.kind !== 'project'))
        for (const name of secretsNamedIn(listed.settings))
            users.set(name, [...(users.get(name) ?? []), listed]);
    return users;
}
export class SecretChanges {
    /** It also knows the secrets that are not saved yet. */
    host;
    #store;
    #unsaved = new Map();
    #removed = new Set();
    #taken;
    #storedBefore;
    #namedBefore;
    /** Names the secrets that an edit is about to save or delete, so that the next one can finish if it is killed. */
    #journal;
    constructor(host, named, stored) {
        const lookUp = async (name, trusted) => (isSecretName(name) && this.#unsaved.get(storedName(name))) || host.lookUp(name, trusted);
        this.host = { ...host, lookUp };
        this.#store = new SecretStore(host);
        this.#namedBefore = named;
        this.#storedBefore = new Set(stored);
        this.#taken = new Set([...named, ...stored]);
        this.#journal = dataPath(host.home, 'unfinished-edit.json');
    }
    /** `named` are the secrets that any settings name now. */
    static async begin(host, named) {
        return new SecretChanges(host, named, await new SecretStore(host).names().catch(() => []));
    }
    /** The settings, with a name in the place of each literal secret. */
    takeFrom(server, given, change) {
        const { settings, secrets, keys } = extractSecrets(server, given, this.#taken, change);
        if (settings.expandTemplates === false && keys.length > 0) {
            const message = `${server} has a secret, which cannot be kept out of the file while expandTemplates is false`;
            throw new Fault('invalid-config', message, 'remove expandTemplates, or name the secret with tokenEnv or headerEnv');
        }
        for (const [name, value] of Object.entries(secrets))
            this.set(name, value);
        return { settings, keys };
    }
    set(name, value) {
        this.#unsaved.set(name, value);
        this.#taken.add(name);
    }
    remove(name) {
        this.#removed.add(name);
    }
    /** Has the secrets of these settings saved again, as when their `oauth.store` has changed. */
    async reseal(settings) {
        for (const name of secretsNamedIn(settings))
            if (this.#storedBefore.has(name) && !this.#unsaved.has(name))
                this.set(name, await this.#store.read(name));
    }
    /** If `saveFiles` fails, the secrets are as they were. `list` and `named` are as after the edit, if that is known. Resolves to lines for the user. */
    async save(list, named, saveFiles) {
        const leftOver = stringsIn(parseJson((await readText(this.#journal).catch(ignore)) ?? ''));
        const unused = [...new Set([...this.#namedBefore, ...leftOver])].filter(name => named?.has(name) === false && !this.#unsaved.has(name) && this.#storedBefore.has(name));
        const names = [...this.#unsaved.keys()];
        // One that the user stores ahead of the settings that will name it is no leftover.
        const atRisk = [...names.filter(name => !this.#storedBefore.has(name) && named?.has(name) !== false), ...unused];
        if (atRisk.length > 0)
            await writePrivate(this.#journal, JSON.stringify(atRisk));
        const undo = await this.#store.remember(names);
        const lines = [];
        try {
            lines.push(...(await this.#saveUnsaved(list)));
            await saveFiles();
            await this.#store.delete([...this.#removed]);
        }
        catch (error) {
            await undo()
                .then(() => (leftOver.length === 0 ? removeFile(this.#journal) : undefined))
                .catch(ignore);
            throw error;
        }
        try {
            await this.#store.delete(unused);
            await removeFile(this.#journal);
            return [...lines, ...unused.filter(name => this.#namedBefore.has(name)).map(name => `Deleted the secret ${name}`)];
        }
        catch (error) {
            return [...lines, `note: ${unused.join(', ')} could not be deleted: ${error.message}`];
        }
    }
    async #saveUnsaved(list) {
        const users = usersOf(list);
        await this.#endOpenPermissions(users);
        const storeOf = ([name]) => {
            const wanted = users.get(name)?.map(({ spec }) => spec?.oauth.store) ?? [];
            return ['keyring', 'file'].find(store => wanted.includes(store)) ?? 'auto';
        };
        const lines = [];
        for (const [store, secrets] of Map.groupBy(this.#unsaved, storeOf)) {
            const how = await this.#store.save(Object.fromEntries(secrets), store);
            lines.push(`Stored ${secrets.map(([name]) => name).join(', ')} outside the file: ${how}`);
        }
        return lines;
    }
    /** A permission that release 0.2.0 stored does not say which address it is for, until its first use. */
    async #endOpenPermissions(users) {
        for (const [name, value] of this.#unsaved) {
            if (!this.#namedBefore.has(name))
                continue;
            if (addressIn((await this.#store.read(name).catch(ignore)) ?? '') === addressIn(value))
                continue;
            const servers = new Set(users.get(name)?.map(listed => listed.name));
            await new Allowances(this.host).remove(({ server, addresses }) => servers.has(server) && addresses === undefined);
        }
    }
}
