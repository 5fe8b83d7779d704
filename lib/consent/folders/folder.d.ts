import type { Spec } from '../../settings/schema.ts';
export declare const PROJECT_FILE = ".mcp.json";
export declare function projectFilePath(folder: string): string;
/** The nearest folder with a .mcp.json, from `workspace` up to the top of its repository. If none has one, `workspace`. */
export declare function projectFolderOf(workspace: string): string;
/**
 * Changes when the path comes to lead to another folder, as after a new clone: while a process still works in the old
 * one, the system does not use its number again. Undefined if the path leads to no folder.
 */
export declare function folderStamp(path: string): string | undefined;
export declare function shownFolder(folder: string): string;
export declare function workspacesOf({ workspaces }: Spec): string[];
/** Whether the server exists in this workspace. A worktree counts as its main checkout too. */
export declare function isForWorkspace(spec: Spec, workspace: string | undefined): boolean;
