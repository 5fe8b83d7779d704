import type { Report, CommandContext } from './command.ts';
export declare function approve({ servers, signal }: CommandContext, name: string): Promise<Report>;
