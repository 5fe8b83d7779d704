import { type Words } from '../../language/text.ts';
import type { Draft } from './draft.ts';
export type Effect = 'allow' | 'ask' | 'deny';
export interface ToolRule {
    /** On the server's own tool names. Only `*` and `?` are special. */
    readonly patterns: readonly string[];
    readonly effect: Effect;
}
/** In a rule, `a_b` is also the tool `a.b`: most clients show the model `_` for a character that its API forbids. */
export declare const ANY_SEPARATOR = "[_\\W]";
/** A name as those clients show it to the model. */
export declare function withUnderscores(name: string): string;
/** `pattern` is on whole names, each of which is `prefix` and a tool's name. Gives the patterns on that last part. */
export declare function patternsAfter(prefix: string, pattern: string): string[];
export declare function patternMatches(pattern: string, name: string): boolean;
/** Of two rules for a tool, the later one wins. `where` names the rules for the user. */
export declare function obeyToolRules(draft: Draft, rules: readonly ToolRule[], where: Words, { exactNames }?: {
    exactNames?: boolean | undefined;
}): void;
