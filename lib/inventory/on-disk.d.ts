import { type ProjectEntry } from '../consent/project-approval.ts';
import type { Host } from '../platform/host.ts';
import { type Profile } from './profile/profile.ts';
import { type Listed } from './resolve.ts';
import type { Entry } from './sources/read-row.ts';
export interface Files {
    /** The host's profile first. The others are there if the host spans profiles. */
    readonly profiles: readonly Profile[];
    readonly serversFile: readonly Entry[];
    readonly workspace: string;
    readonly project: readonly ProjectEntry[];
}
/** Rejects if a patch file of the host's own profile cannot be used. */
export declare function readFiles(host: Host, folder?: string): Promise<Files>;
export declare function listIn({ profiles, serversFile, workspace, project }: Files, host: Host): Promise<Listed[]>;
export declare function listOnDisk(host: Host, folder?: string): Promise<Listed[]>;
