// A file in which servers are written, as it will be once it is saved.
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Fault } from '../../fault/fault.js';
import { backUp, readText, throwUnwritable, writeWhole } from '../../platform/files/files.js';
/** Replaces the text that was read. It fails if an editor or another program has saved the file since. */
export async function replaceText(path, before, after, { keepsBackup = true, mode } = {}) {
    if (after === (before ?? ''))
        return undefined;
    if (before?.includes('\uFFFD'))
        throw new Fault('invalid-config', `${path} is not UTF-8`, 'save it as UTF-8; it was not changed');
    let backup;
    const beforeReplace = async () => {
        if (keepsBackup && before !== undefined)
            backup = await backUp(path);
        // Last, so that the least time is left for a save to come in between.
        if ((await readText(path)) !== before)
            throw new Fault('invalid-config', `${path} was changed by another program, so this edit was not saved`, 'run the command again');
    };
    await writeWhole(path, after, { beforeReplace, mode }).catch((error) => throwUnwritable(path, error));
    return backup;
}
export async function backupsOf(path) {
    const names = await readdir(dirname(path)).catch(() => []);
    return names
        .filter(name => name.startsWith(`${basename(path)}.`) && name.endsWith('.bak'))
        .map(name => join(dirname(path), name));
}
