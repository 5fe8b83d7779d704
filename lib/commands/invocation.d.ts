import { type ParseArgsOptionsConfig } from 'node:util';
import { type Command, type Flags } from './command.ts';
export interface Invocation {
    readonly name: string;
    readonly command: Command;
    readonly words: [string, string, ...string[]];
    readonly flags: Flags;
}
/** `common` are the flags that every command takes. `rest` are further words, already known not to be flags. */
export declare function parseInvocation(commands: Record<string, Command>, args: string[], common?: ParseArgsOptionsConfig, rest?: string[]): Invocation;
export declare function helpLines(commands: Record<string, Command>): string[];
