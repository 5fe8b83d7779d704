export declare function privateFolder(home: string, server: string, workspace: string): string;
/** The folders of ours in which this server has left something: for one workspace, or for any. */
export declare function foldersWithData(home: string, server: string, workspace?: string): string[];
/** Each folder moves by itself, since a running dsh may have made an empty one under the new name already. */
export declare function renamePrivateFolders(home: string, old: string, name: string): Promise<void>;
/** The files in a folder and below it, nearest first, each with a value that changes when it is written. */
export declare function fileStamps(folder: string): Map<string, string>;
