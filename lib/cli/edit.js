import { hasPackage, MANAGER } from '../profile/profile.js';
import { Fault } from '../fault/fault.js';
import { PACKAGE } from '../platform/package.js';
import { appendPatch, savePatchFile } from './patch-edit.js';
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
const PAST_TENSE = { add: 'Added', remove: 'Removed', move: 'Moved' };
export async function saveAndReport(profile, context, dryRun, { action, object }, details) {
    const backup = await savePatchFile(profile.file, dryRun, context.signal);
    const { path } = profile.file;
    const summary = dryRun ? `Would ${action} ${object}` : `${PAST_TENSE[action]} ${object}`;
    const lines = [dryRun ? `Dry run, nothing written. ${summary}` : summary, ...details];
    return {
        ok: true,
        lines: [...lines, `file: ${path}`, ...(backup ? [`backup: ${backup}`] : [])],
        json: { dryRun, file: path, backup, summary, details },
    };
}
export function requirePackage({ name, folder }) {
    if (hasPackage(folder))
        return;
    const fix = `run dsh plugin --profile ${name} add <this plugin's git URL or tarball> first`;
    throw new Fault('invalid-config', `the profile ${name} does not have ${PACKAGE.name}, so dsh could not load its rows`, fix);
}
