import type { JsonObject } from '../../platform/json/json.ts';
export declare const MAIN_FILE = "SKILL.md";
export interface SkillFile {
    readonly uri: string;
    readonly digest: string;
    readonly size: number;
}
export interface Skill {
    /** Its name in dsh, which starts with its server's. */
    readonly name: string;
    readonly description: string;
    /** The URI of its folder, with a slash at the end. */
    readonly root: string;
    readonly frontmatter: JsonObject;
    /** SKILL.md is the first. */
    readonly files: readonly SkillFile[];
    /** Changes with the content of any of its files. */
    readonly fingerprint: string;
}
/** What it is called in a list of changes, where it stands among tools. */
export declare const labelOf: ({ name }: Skill) => string;
/** The same for all spellings of one URI, such as `Q&A.md` and `./Q%26A.md#top`. */
export declare function uriKey(uri: string): string;
export declare function isFileOf({ root }: Skill, uri: string): boolean;
export declare function splitMainFile(text: string): {
    frontmatter: string;
    body: string;
} | undefined;
