import { type ParseArgsOptionsConfig } from 'node:util';
import { type Report, type CommandContext } from './command.ts';
export type Flags = Record<string, string | boolean | (string | boolean)[] | undefined>;
export interface Command {
    /** Its words after the command. Each word in capitals and outside brackets is required. */
    readonly usage: string;
    readonly about: string;
    readonly flags?: ParseArgsOptionsConfig;
    /** It shows live state, so a front end that has none connects first. */
    readonly showsState?: boolean;
    run(context: CommandContext, words: [string, string, ...string[]], flags: Flags): Report | Promise<Report>;
}
export declare const SHARED_COMMANDS: Record<string, Command>;
export interface Invocation {
    readonly name: string;
    readonly command: Command;
    readonly words: [string, string, ...string[]];
    readonly flags: Flags;
}
/** `common` are the flags that every command takes. `rest` are further words, already known not to be flags. */
export declare function parseInvocation(commands: Record<string, Command>, args: string[], common?: ParseArgsOptionsConfig, rest?: string[]): Invocation;
export declare function helpLines(commands: Record<string, Command>): string[];
