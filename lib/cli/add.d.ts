import { type Report, type CommandContext } from '../commands/command.ts';
export declare const isUrl: (word: string) => boolean;
export declare function add(context: CommandContext, [name, target, ...args]: [string, string, ...string[]], sets: string[], dryRun: boolean): Promise<Report>;
