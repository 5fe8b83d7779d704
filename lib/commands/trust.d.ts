import { type FaultView } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import { type Text } from '../language/text.ts';
import { type Approval } from '../consent/project-approval.ts';
import type { ProjectEntry } from '../consent/project-approval.ts';
import { type CommandContext, type Report } from './command.ts';
type FolderContext = Pick<CommandContext, 'host' | 'workspace'>;
/** The folder that the user names, or else the one that they are in. */
export declare function folderMeant(context: FolderContext, path?: string): string;
/** The folder whose .mcp.json the user means. */
export declare function projectMeant(context: FolderContext, path?: string): string;
export declare function trust(context: FolderContext, path?: string): Promise<Report>;
export declare function untrust(context: FolderContext, path?: string): Promise<Report>;
/** The file can change between `get` and `approve`, as by a pull or the model's own edit. */
export declare function approveUnlessChanged(host: Host, entry: ProjectEntry): Promise<Report>;
/** For a front end that has shown an entry of `listTrust`. It refuses if the file says something else by now. */
export declare function approveShownEntry({ host }: FolderContext, { folder, name, digest }: Pick<ProjectServerView, 'folder' | 'name' | 'digest'>): Promise<Report>;
export declare function withdrawApproval(context: FolderContext, name: string, path?: string): Promise<Report>;
export interface ProjectServerView extends Pick<ProjectEntry, 'folder' | 'name' | 'digest' | 'settings' | 'variables'> {
    readonly approval: Approval;
    /** Why it cannot be approved. */
    readonly fault?: FaultView<Text>;
}
export interface TrustView {
    readonly folders: readonly {
        readonly folder: string;
        readonly trusted: boolean;
        readonly coversRepository: boolean;
    }[];
    readonly projectServers: readonly ProjectServerView[];
}
/** The user's decisions on folders, and the servers listed in those folders and in `workspaces`. */
export declare function listTrust(context: FolderContext, workspaces?: readonly string[]): Promise<Report<TrustView>>;
export {};
