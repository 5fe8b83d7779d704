import { type CommandContext, type Flags, type Report } from '../commands/command.ts';
export declare function setCommand(context: CommandContext, [name, ...pairs]: [string, ...string[]], flags: Flags): Promise<Report>;
