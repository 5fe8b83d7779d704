import { SERVERS_FILE, serversFilePath } from '../../inventory/sources/servers-file.js';
import { Fault } from '../../fault/fault.js';
import { shellCommand } from '../../platform/fix-commands.js';
import { count } from '../../platform/plural.js';
import { removeItem } from '../../inventory/profile/patch-edit.js';
import { mapsIn } from '../../inventory/profile/patch-file.js';
import { allProfiles, configLocation, describeLocation, isOurs, readProfile, } from '../../inventory/profile/profile.js';
import { editReport } from './edit-report.js';
import { findSettings } from './find-settings.js';
import { saveAndReport } from './row-edit.js';
import { editServersFile } from './servers-file-edit.js';
/** Removes a row, the patches that changed it, and an `insert` that it leaves empty. */
function removeRow({ file, list, node, overrides }) {
    removeItem(list, node);
    for (const patch of overrides)
        if (patch.file === file)
            removeItem(file.patches, patch.node);
    const emptied = mapsIn(file.patches).find(patch => patch.get('insert') === list && list.items.length === 0);
    if (emptied)
        removeItem(file.patches, emptied);
}
function removeFromProfile(found, { host }) {
    const { profile, row, entry } = found;
    const place = found.kind === 'whole-row' ? row : configLocation(row);
    if (found.kind === 'config-file') {
        const message = `${entry.name} comes from the configFile of the row at ${describeLocation(place)}`;
        const fix = `remove it from that file, or run ${shellCommand(host, `disable ${entry.name}`)}`;
        throw new Fault('invalid-config', message, fix);
    }
    if (place.file !== profile.file) {
        const fix = `remove it by hand at ${describeLocation(place)}`;
        throw new Fault('invalid-config', `${entry.name} is set outside this profile's own file`, fix);
    }
    if (found.kind === 'listed')
        removeItem(found.list, found.item);
    else
        removeRow(row);
}
function signInNote({ name, spec }, { host }) {
    if (!(spec instanceof Fault) && spec.command)
        return [];
    return [`Its sign-in, if it has one, is kept. To sign out too, run: ${shellCommand(host, `logout ${name}`)}`];
}
/** Removes a server from where it is written. The stored secrets that only an entry of servers.json names go with it. */
export async function removeServer(context, name, options = {}) {
    const { inRow, notes } = await findSettings(context.host, name);
    if (inRow) {
        removeFromProfile(inRow, context);
        const edit = { action: 'remove', object: `${name} from the profile ${inRow.profile.name}` };
        const details = [...signInNote(inRow.entry, context), ...notes];
        return saveAndReport(inRow.profile.file, context, options.dryRun === true, edit, details);
    }
    const lines = await editServersFile(context, options, async (draft) => {
        const found = await draft.find(name);
        if (!found)
            return [];
        await draft.put(found.key, undefined);
        return signInNote(found.entry, context);
    });
    const outcome = { ...options, file: serversFilePath(context.host.home), details: [...lines, ...notes] };
    return editReport({ action: 'remove', object: `${name} from ${SERVERS_FILE}` }, outcome);
}
/** dsh 0.1 does not start with a row whose package is gone, so someone who is about to uninstall must hear of them. */
async function remainingRowNotes({ host }) {
    const withRows = (await allProfiles(host.home)).filter(({ rows }) => rows.some(isOurs));
    return withRows.map(({ name }) => {
        const command = shellCommand(host, `--dsh-profile ${name} remove --all`);
        return `note: the profile ${name} still has rows. Before you uninstall, remove them too: ${command}`;
    });
}
/** Empties servers.json. */
export async function removeAllServers(context, options = {}) {
    let keys = [];
    const details = await editServersFile(context, options, async (draft) => {
        keys = Object.keys(draft.servers);
        for (const key of keys)
            await draft.put(key, undefined);
        return remainingRowNotes(context);
    });
    const edit = { action: 'remove', object: `${count(keys.length, 'server')} from ${SERVERS_FILE}` };
    return editReport(edit, { ...options, file: serversFilePath(context.host.home), details });
}
/** Removes our rows from the host's profile. servers.json stays, since other profiles use it too. */
export async function removeAllRows(context, { dryRun = false } = {}) {
    const profile = await readProfile(context.host.home, context.host.profile);
    const rows = profile.rows.filter(isOurs);
    const own = rows.filter(({ file }) => file === profile.file);
    for (const row of own)
        removeRow(row);
    const left = rows
        .filter(row => !own.includes(row))
        .map(row => `remove by hand, before you uninstall: the row at ${describeLocation(row)}`);
    const report = await saveAndReport(profile.file, context, dryRun, { action: 'remove', object: `${count(own.length, 'row')} from the profile ${profile.name}` }, left);
    return { ...report, ok: left.length === 0 };
}
