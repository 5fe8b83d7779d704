/** Resolves `path` against `base`, with a leading `~` as the user's home. */
export declare function resolvePath(base: string, path: string): string;
export declare function dshHome(cwd?: string): string;
export declare function dataFolder(home: string, kind: 'credentials' | 'approvals' | 'cache' | 'logs' | 'results'): string;
export declare function profileFolder(home: string, profile: string): string;
/** The name of the profile that lives in `folder`, if one does. */
export declare function profileIn(folder: string): string | undefined;
