import { type CommandContext, type Report } from '../command.ts';
export declare function renameServer(context: CommandContext, old: string, name: string, dryRun?: boolean): Promise<Report>;
