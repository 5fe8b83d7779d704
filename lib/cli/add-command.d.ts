import { type CommandContext, type Flags, type Report } from '../commands/command.ts';
import type { Host } from '../platform/host.ts';
type Destination = 'servers-file' | 'row' | 'project';
export declare function destinationOf({ scope }: Flags, { spansProfiles }: Host): Destination;
export declare function addCommand(context: CommandContext, words: [string, ...string[]], flags: Flags): Promise<Report>;
export {};
