import type { Draft } from './draft.ts';
/** Gemini calls a tool `mcp_SERVER_TOOL`, and earlier `SERVER__TOOL`. */
export declare function patternsOf(name: string, { label }: Draft): string[];
export declare function obeyPolicies(folder: string, drafts: readonly Draft[]): Promise<void>;
