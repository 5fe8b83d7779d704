import { type CommandContext } from '../commands/command.ts';
export declare function readInput({ host, signal }: CommandContext, maxBytes: number): Promise<string>;
