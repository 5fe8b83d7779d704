/** Resolves `path` against `base`, with a leading `~` as the user's home. */
export declare function resolvePath(base: string, path: string): string;
/** On Windows, letter case does not matter, and programs differ in the case of the drive letter. */
export declare function isSamePath(one: string, other: string): boolean;
/** Whether `path` is `folder`, or lies below it. */
export declare function isInside(path: string, folder: string): boolean;
/** The path without links, and in the file system's own letter case. One that leads nowhere stays as it is. */
export declare function realPath(path: string): string;
export declare function dshHome(cwd?: string): string;
/** A path in the folder that holds all of this plugin's data. */
export declare function dataPath(home: string, ...parts: string[]): string;
/** Where stored secrets are, and sign-ins unless `oauth.storePath` says otherwise. */
export declare function credentialsFolder(home: string): string;
export declare function secretsPath(home: string): string;
/** A server's name as the start of a file name. Windows and macOS ignore case there, and Windows reserves some names. */
export declare function fileStem(name: string): string;
export declare function profileFolder(home: string, profile: string): string;
/** The name of the profile that lives in `folder`, if one does. */
export declare function profileIn(folder: string): string | undefined;
