// What add, remove and migrate share.
import { hasPackage } from '../profile/profile.js';
import { Fault } from '../fault/fault.js';
import { PACKAGE } from '../platform/package.js';
import { savePatchFile } from './patch-edit.js';
/** Saves the edited file, and reports that. */
export async function finish(profile, scene, dryRun, done, details) {
    const backup = await savePatchFile(profile.file, dryRun, scene.signal);
    const { path } = profile.file;
    const lines = [dryRun ? `Dry run, nothing written. Would have: ${done}` : done, ...details];
    return {
        ok: true,
        lines: [...lines, `file: ${path}`, ...(backup ? [`backup: ${backup}`] : [])],
        json: { dryRun, file: path, backup, summary: done, details },
    };
}
export function requirePackage({ name, folder }) {
    if (hasPackage(folder))
        return;
    const fix = `run dsh plugin --profile ${name} add <this plugin's git URL or tarball> first`;
    throw new Fault('invalid-config', `the profile ${name} does not have ${PACKAGE.name}, and would not boot with its row`, fix);
}
