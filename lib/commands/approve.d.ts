import { type CommandContext, type Report } from './command.ts';
export declare function approve({ servers, host, signal }: CommandContext, name: string): Promise<Report>;
/** If one name is wrong, none is approved. */
export declare function approveEach(context: CommandContext, typed: readonly string[]): Promise<Report>;
