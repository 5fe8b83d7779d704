// The backups that still hold a secret, after an edit has taken it out of the file.
import { parse } from 'jsonc-parser';
import { backupsOf } from '../../inventory/edit/draft.js';
import { parsePatchFile } from '../../inventory/profile/patch-file.js';
import { readText } from '../../platform/files/files.js';
import { holds, isObject } from '../../platform/json/json.js';
import { extractSecrets } from '../../settings/secrets/extract-secrets.js';
export function literalSecretCount(settings) {
    return isObject(settings) ? Object.keys(extractSecrets('', settings).secrets).length : 0;
}
async function holdsSecretOf(backup, names) {
    const text = (await readText(backup)) ?? '';
    const content = /\.ya?ml\./.test(backup) ? parsePatchFile(backup, text).document.toJS() : parse(text);
    return holds(content, part => isObject(part) &&
        ((names.has(part.serverName) && literalSecretCount(part) > 0) ||
            Object.keys(part).some(key => names.has(key) && literalSecretCount(part[key]) > 0)));
}
/** A note for each backup of the saved files in which one of these servers has a secret written out. */
export async function backupNotes({ files }, names) {
    const backups = (await Promise.all(files.map(backupsOf))).flat();
    const holding = await Promise.all(backups.map(backup => holdsSecretOf(backup, names).catch(() => false)));
    return backups
        .filter((_, at) => holding[at])
        .map(backup => `note: this backup still holds a secret that was written in the file: ${backup}`);
}
