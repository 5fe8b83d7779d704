import type { Report, CommandContext } from '../commands/command.ts';
export declare function migrate(context: CommandContext, dryRun: boolean): Promise<Report>;
