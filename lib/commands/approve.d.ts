import type { Report, CommandContext } from './command.ts';
export declare function approve({ servers, host, signal }: CommandContext, name: string): Promise<Report>;
