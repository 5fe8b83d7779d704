import { type Json } from '../../platform/json/json.ts';
import type { Draft } from './draft.ts';
import { type RuleFile } from './rule-files.ts';
export declare const RULE_KEYS: string[];
export declare const userSettings: () => string;
export declare const settingsIn: (folder: string) => string[];
export declare function obeySettings(draft: Draft, files: readonly RuleFile[], isProjectScope: boolean): void;
/** A copy of a user's server also serves this other project, and our settings cannot differ by project. */
export declare function askIfRestrictedIn(folder: string, files: readonly RuleFile[], drafts: readonly Draft[]): void;
/**
 * A test of whether these settings have a permission or a hook that may concern a server. It looks only at how each rule
 * starts, and so stays quick on a file from a cloned repository.
 */
export declare function rulesConcern(root: Json): (label: string) => boolean;
