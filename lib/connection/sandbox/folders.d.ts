import type { FilesystemRules } from '../../settings/sandbox.ts';
/** All paths are absolute. `allowRead` and `allowWrite` win over a `denyRead` above them. */
export type Folders = FilesystemRules;
export interface Situation {
    /** The dsh home. */
    readonly home: string;
    readonly cwd: string;
    /** What the server must have, whatever its rules say. */
    readonly own: Pick<Folders, 'allowRead' | 'allowWrite'>;
}
export declare function foldersFor(rules: FilesystemRules, situation: Situation): Folders;
