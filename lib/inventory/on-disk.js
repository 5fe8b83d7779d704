// The inventory as the files have it, for dsh-mcp and for every edit.
import { isForWorkspace, projectFilePath, projectFolderOf } from '../consent/folders/folder.js';
import { TrustStore } from '../consent/folders/trust-store.js';
import { approvalOf } from '../consent/project-approval.js';
import { realPath } from '../platform/paths.js';
import { otherProfiles, readProfile } from './profile/profile.js';
import { resolve } from './resolve.js';
import { sourcesOfProfile } from './sources/profile-rows.js';
import { readProjectFile } from './sources/project-file.js';
import { readServersFile, serversFilePath } from './sources/servers-file.js';
/** Rejects if a patch file of the host's own profile cannot be used. */
export async function readFiles(host, folder = host.cwd) {
    const workspace = realPath(folder);
    const [own, others, serversFile, project] = await Promise.all([
        readProfile(host.home, host.profile),
        host.spansProfiles ? otherProfiles(host.home, host.profile) : [],
        readServersFile(host.home),
        readProjectFile(projectFolderOf(workspace)),
        TrustStore.of(host.home).reload(),
    ]);
    return { profiles: [own, ...others], serversFile, workspace, project };
}
export async function listIn({ profiles, serversFile, workspace, project }, host) {
    const rows = await Promise.all(profiles.map(profile => sourcesOfProfile(profile, host)));
    return resolve([
        ...rows.flat(),
        { origin: { kind: 'serversFile', file: serversFilePath(host.home) }, entries: serversFile },
        { origin: { kind: 'project', file: projectFilePath(projectFolderOf(workspace)) }, entries: project },
    ], {
        approvalOf: entry => approvalOf(TrustStore.of(host.home), entry),
        isHere: spec => isForWorkspace(spec, workspace),
    });
}
export async function listOnDisk(host, folder) {
    return listIn(await readFiles(host, folder), host);
}
