// The inventory as the files have it, for dsh-mcp and for every edit.
import { isForWorkspace, projectFilePath, projectFolderOf } from '../consent/folders/folder.ts'
import { TrustStore } from '../consent/folders/trust-store.ts'
import { approvalOf, type ProjectEntry } from '../consent/project-approval.ts'
import type { Host } from '../platform/host.ts'
import { realPath } from '../platform/paths.ts'
import { otherProfiles, type Profile, readProfile } from './profile/profile.ts'
import { type Listed, resolve } from './resolve.ts'
import { sourcesOfProfile } from './sources/profile-rows.ts'
import { readProjectFile } from './sources/project-file.ts'
import type { Entry } from './sources/read-row.ts'
import { readServersFile, serversFilePath } from './sources/servers-file.ts'

export interface Files {
  /** The host's profile first. The others are there if the host spans profiles. */
  readonly profiles: readonly Profile[]
  readonly serversFile: readonly Entry[]
  readonly workspace: string
  readonly project: readonly ProjectEntry[]
}

/** Rejects if a patch file of the host's own profile cannot be used. */
export async function readFiles(host: Host, folder = host.cwd): Promise<Files> {
  const workspace = realPath(folder)
  const [own, others, serversFile, project] = await Promise.all([
    readProfile(host.home, host.profile),
    host.spansProfiles ? otherProfiles(host.home, host.profile) : [],
    readServersFile(host.home),
    readProjectFile(projectFolderOf(workspace)),
    TrustStore.of(host.home).reload(),
  ])
  return { profiles: [own, ...others], serversFile, workspace, project }
}

export async function listIn({ profiles, serversFile, workspace, project }: Files, host: Host): Promise<Listed[]> {
  const rows = await Promise.all(profiles.map(profile => sourcesOfProfile(profile, host)))
  return resolve(
    [
      ...rows.flat(),
      { origin: { kind: 'serversFile', file: serversFilePath(host.home) }, entries: serversFile },
      { origin: { kind: 'project', file: projectFilePath(projectFolderOf(workspace)) }, entries: project },
    ],
    {
      approvalOf: entry => approvalOf(TrustStore.of(host.home), entry),
      isHere: spec => isForWorkspace(spec, workspace),
    },
  )
}

export async function listOnDisk(host: Host, folder?: string): Promise<Listed[]> {
  return listIn(await readFiles(host, folder), host)
}
