import type { ProjectEntry } from '../../consent/project-approval.ts';
/** Undefined if there is no such file. */
export declare function readProjectText(folder: string, path?: string): Promise<string | undefined>;
/** Throws if the text as a whole cannot be used. An entry that cannot be used has its own fault. */
export declare function projectEntriesIn(text: string, folder: string): Promise<ProjectEntry[]>;
/** Never rejects. A file that cannot be used gives one entry, which holds the fault. */
export declare function readProjectFile(folder: string): Promise<ProjectEntry[]>;
