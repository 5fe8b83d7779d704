import type { Report, CommandContext } from '../commands/command.ts';
export declare function remove(context: CommandContext, name: string, dryRun: boolean): Promise<Report>;
export declare function removeAll(context: CommandContext, dryRun: boolean): Promise<Report>;
