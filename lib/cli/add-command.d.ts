import { type CommandContext, type Flags, type Report } from '../commands/command.ts';
export declare function addCommand(context: CommandContext, words: [string, ...string[]], flags: Flags): Promise<Report>;
