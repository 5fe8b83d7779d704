import type { Report, CommandContext } from './command.ts';
export declare function list({ servers }: CommandContext): Report;
export declare function get(context: CommandContext, name: string): Promise<Report>;
export declare function tools({ servers }: CommandContext, name: string): Report;
export declare function reconnect(context: CommandContext, name: string): Promise<Report>;
