import { type CommandContext, type Flags, type Report } from '../commands/command.ts';
export declare function removeCommand(context: CommandContext, name: string | undefined, flags: Flags): Promise<Report>;
