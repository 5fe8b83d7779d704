import type { Spec } from '../settings/schema.ts';
import type { Fault } from '../fault/fault.ts';
import { type Words } from '../language/text.ts';
import type { Host } from '../platform/host.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { TrustQuestion } from './folders/ask.ts';
import { TrustStore } from './folders/trust-store.ts';
export interface ProjectEntry {
    /** The workspace whose file it is in. */
    readonly folder: string;
    readonly name: string;
    /** Where it is in that file. Absent if this stands for a file that cannot be used. */
    readonly path?: readonly (string | number)[];
    /** All that decides what runs, in our keys. */
    readonly settings: JsonObject;
    /** Stands for `settings`, in whatever order they are written. */
    readonly digest: string;
    /** The only variables that it can look up. */
    readonly variables: readonly string[];
    /** The fault, if it cannot be approved. */
    readonly spec: Spec | Fault;
    readonly warnings: readonly Words[];
    /** Claude Code's settings have rules that may concern it. */
    readonly hasClaudeRules?: boolean;
}
/** `changed`: the user decided on it, but it was different then. */
export type Approval = 'approved' | 'refused' | 'changed' | 'new';
export declare function approvalOf(trust: TrustStore, { folder, name, digest }: ProjectEntry): Approval;
/** Only for an entry that the user has been shown, or has written. It trusts the folder for nothing else. */
export declare function decideOnEntry(host: Host, { folder, name, digest }: ProjectEntry, approved: boolean): Promise<void>;
/** A long run of blanks inside a value could push the rest of it out of sight, so it is spelled out too. */
export declare function settingsText({ settings }: Pick<ProjectEntry, 'settings'>): string;
/** The whole entry, and what approving it means. */
export declare function entryLines(entry: ProjectEntry): Words[];
export declare function entryQuestion(host: Host, entry: ProjectEntry): TrustQuestion;
