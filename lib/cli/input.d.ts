import { type CommandContext } from '../commands/command.ts';
export declare function readInput({ host, signal }: CommandContext, maxBytes: number): Promise<string>;
/** Asks for one line in a terminal, and shows nothing of it. */
export declare function readHidden(prompt: string, signal: AbortSignal): Promise<string>;
