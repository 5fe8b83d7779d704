import { type CommandContext, type Flags, type Report } from '../commands/command.ts';
export declare function importCommand(context: CommandContext, what: string | undefined, flags: Flags): Promise<Report>;
export declare function addJsonCommand(context: CommandContext, words: readonly string[], flags: Flags): Promise<Report>;
