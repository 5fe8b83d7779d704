export declare function privateFolder(home: string, server: string, workspace: string): string;
/** The folders of ours in which this server has left something: for one workspace, or for any. */
export declare function foldersWithData(home: string, server: string, workspace?: string): string[];
/** Each folder moves by itself, since a running dsh may have made an empty one under the new name already. */
export declare function renamePrivateFolders(home: string, old: string, name: string): Promise<void>;
/** By path. A stamp changes when its file is written. Only the nearest files have one. */
export type FileStamps = ReadonlyMap<string, string | undefined>;
/** The files in a folder and below it, nearest first. */
export declare function fileStamps(folder: string): FileStamps;
