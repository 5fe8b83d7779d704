import { Fault } from '../../fault/fault.js';
import { PACKAGE } from '../../platform/package.js';
import { appendPatch, savePatchFile } from '../../inventory/profile/patch-edit.js';
import { hasPackage, MANAGER } from '../../inventory/profile/profile.js';
import { editReport } from './edit-report.js';
/** The ids of dsh's own rows that look like ours. */
const RESERVED_IDS = [MANAGER.id, 'mcp-resources'];
/** Appends a row for one server to the profile's own file, and returns it. */
export function insertRow({ file, rows }, serverName, config) {
    const taken = [...RESERVED_IDS, ...rows.map(({ fields }) => fields.id)];
    let id = `mcp-${serverName}`;
    for (let n = 2; taken.includes(id); n++)
        id = `mcp-${serverName}-${n}`;
    const row = file.document.createNode({ id, name: PACKAGE.name, config });
    appendPatch(file, { insert: [row] });
    return row;
}
export async function saveAndReport(file, { signal }, dryRun, edit, details) {
    const backup = await savePatchFile(file, dryRun, signal);
    return editReport(edit, { dryRun, file: file.path, backup, details });
}
export function requirePackage({ name, folder }) {
    if (hasPackage(folder))
        return;
    const fix = `run dsh-mcp setup ${name} first`;
    throw new Fault('invalid-config', `the profile ${name} does not have ${PACKAGE.name}, so dsh could not load its rows`, fix);
}
