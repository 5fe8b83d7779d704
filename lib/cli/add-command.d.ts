import { type CommandContext, type Report } from '../commands/command.ts';
import type { Flags } from '../commands/table.ts';
export declare function addCommand(context: CommandContext, words: [string, ...string[]], flags: Flags): Promise<Report>;
