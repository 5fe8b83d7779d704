import type { FilesystemRules } from '../../settings/sandbox.ts';
/** All paths are absolute. `allowRead` and `allowWrite` win over a `denyRead` above them. */
export interface Folders extends FilesystemRules {
    /** Protected files that are links. A link can be replaced, so the folder of each is in `denyWrite`. */
    readonly links: readonly string[];
    /** Those of the user's `allowWrite` that do not exist, and so open nothing. */
    readonly missing: readonly string[];
}
export interface Situation {
    /** The dsh home. */
    readonly home: string;
    readonly cwd: string;
    /** What the server must have, whatever its rules say. */
    readonly own: Pick<Folders, 'allowRead' | 'allowWrite'>;
}
export declare function foldersFor(rules: FilesystemRules, situation: Situation): Folders;
