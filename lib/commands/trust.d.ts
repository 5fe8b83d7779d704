import { type CommandContext, type Report } from './command.ts';
type FolderContext = Pick<CommandContext, 'host' | 'workspace'>;
/** The folder that the user names, or else the one that they are in. */
export declare function folderMeant(context: FolderContext, path?: string): string;
export declare function trust(context: FolderContext, path?: string): Promise<Report>;
export declare function untrust(context: FolderContext, path?: string): Promise<Report>;
export declare function listTrust({ host }: FolderContext): Promise<Report>;
export {};
