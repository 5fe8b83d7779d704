import { type CommandContext, type Report } from '../commands/command.ts';
export declare function secretCommand(context: CommandContext, [action, typed, more]: string[]): Promise<Report>;
