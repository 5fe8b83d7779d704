import { type Json } from '../../platform/json/json.ts';
import { type Source } from './dialect.ts';
import type { Draft } from './draft.ts';
export interface RuleFile {
    readonly path: string;
    readonly root: Json;
}
/** The folders whose settings hold for the source's servers: its project or the current folder, up to the repository's top. */
export declare function projectFolders({ project, cwd }: Source): string[];
/** Those of the files that exist. One that cannot be read could hold any rule for `drafts`. */
export declare function readRuleFiles(paths: readonly string[], drafts: readonly Draft[]): Promise<RuleFile[]>;
/** The source itself, and then its client's other files. */
export declare function ruleFilesOf(source: Source, paths: readonly string[], drafts: readonly Draft[]): Promise<RuleFile[]>;
/** A hook is a program that may refuse a call. `prefix` starts the name of each of the server's tools in that client. */
export declare function askIfHooked(draft: Draft, { path, root }: RuleFile, event: string, prefix?: string): void;
/** For a file of a client that we do not know. `readKeys` are those whose rules have been obeyed. */
export declare function askIfOtherRules(drafts: readonly Draft[], { name, root }: Source, readKeys?: readonly string[]): void;
/** For the keys of one entry that are left once its client's have been translated. */
export declare function askIfOtherKeys(draft: Draft): void;
