import { type Report, type CommandContext } from './command.ts';
export declare function prompts(context: CommandContext, name: string): Promise<Report>;
export declare function splitPair(pair: string): [key: string, value: string];
/** The report's lines are the prompt's text and nothing else. */
export declare function prompt(context: CommandContext, name: string, promptName: string, pairs: readonly string[]): Promise<Report>;
