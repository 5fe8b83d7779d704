import type { Draft } from './draft.ts';
import { type RuleFile } from './rule-files.ts';
export declare const RULE_KEYS: string[];
export declare function obeySettings(draft: Draft, files: readonly RuleFile[], isProjectScope: boolean): void;
/** A copy of a user's server also serves this other project, and our settings cannot differ by project. */
export declare function askIfRestrictedIn(folder: string, files: readonly RuleFile[], drafts: readonly Draft[]): void;
