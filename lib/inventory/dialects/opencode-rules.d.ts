import type { Draft } from './draft.ts';
import type { RuleFile } from './rule-files.ts';
export declare const RULE_KEYS: string[];
export declare function obeyRules(drafts: readonly Draft[], { path, root }: RuleFile): void;
