import { type Report, type CommandContext } from './command.ts';
export declare function doctor(context: CommandContext, subject: string | undefined): Promise<Report>;
