import { type CommandContext, type Report } from './command.ts';
export declare function prompts(context: CommandContext, name: string): Promise<Report>;
/** The report's lines are the prompt's text and nothing else. */
export declare function prompt(context: CommandContext, name: string, promptName: string, pairs: readonly string[]): Promise<Report>;
