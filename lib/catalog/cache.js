// Catalogs on disk. They can be listed again, so one that cannot be read counts as missing.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { idForCache } from '../settings/identity.js';
import { retryWhileBusy } from '../platform/files/busy-files.js';
import { pruneFolderOnce, readText, writePrivate } from '../platform/files/files.js';
import { digest, parseJson } from '../platform/json/json.js';
import { dataPath, fileStem } from '../platform/paths.js';
import { ignore } from '../platform/time.js';
const KEPT_MS = 30 * 86_400_000;
/** The first line is a checksum of the rest, so what passes is what we wrote. */
async function readCatalog(path) {
    const [checksum, text] = ((await readText(path).catch(ignore)) ?? '').split('\n');
    return text && checksum === digest(text) ? parseJson(text) : undefined;
}
/** Never rejects. */
export async function forgetCatalogs(home, server) {
    const folder = dataPath(home, 'cache');
    const names = ((await readdir(folder).catch(ignore)) ?? []).filter(name => name.startsWith(`${fileStem(server)}.`));
    for (const name of names)
        await retryWhileBusy(() => rm(join(folder, name), { force: true })).catch(ignore);
}
export class CachedCatalog {
    path;
    /** The start of the file name. It is the same for settings that differ only in ordinary variables. */
    family;
    #folder;
    #secrets;
    constructor(home, spec, target, account) {
        this.#folder = dataPath(home, 'cache');
        this.family = `${fileStem(spec.serverName)}.${idForCache(spec, target, account)}`;
        this.path = join(this.#folder, target.kind === 'http' ? this.family : `${this.family}-${digest(target.env)}`);
        this.#secrets = target.secrets;
    }
    read() {
        return readCatalog(this.path);
    }
    /** What the server listed last under other variables. Most variables do not change its tools. */
    async readRelated() {
        const names = (await readdir(this.#folder).catch(ignore)) ?? [];
        const related = names.filter(name => name.startsWith(this.family) && !name.includes('.', this.family.length));
        const catalogs = await Promise.all(related.map(name => readCatalog(join(this.#folder, name))));
        return catalogs.filter(catalog => catalog !== undefined).sort((a, b) => b.listedAt - a.listedAt)[0];
    }
    async write(catalog) {
        const text = JSON.stringify(catalog);
        // The name of a tool must stay exact, so it is the one part that can still hold a credential.
        if (catalog.tools.some(({ name }) => this.#secrets.mask(name) !== name))
            return;
        await writePrivate(this.path, `${digest(text)}\n${text}`, { fsync: false });
        await pruneFolderOnce(this.#folder, KEPT_MS);
    }
}
