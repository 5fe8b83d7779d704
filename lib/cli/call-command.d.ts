import { type CommandContext, type Report } from '../commands/command.ts';
export declare function callCommand(context: CommandContext, name: string, tool: string, words: readonly string[]): Promise<Report>;
