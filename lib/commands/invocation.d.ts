import { type ParseArgsOptionsConfig } from 'node:util';
import { type Text, type Words } from '../language/text.ts';
import { type Command, type Flags, type Options } from './command.ts';
export interface Invocation {
    readonly name: string;
    readonly command: Command;
    readonly words: [string, string, ...string[]];
    readonly flags: Flags;
}
export declare function commandNamed(commands: Record<string, Command>, typed: string): Command;
export declare function forParseArgs(options: Options): ParseArgsOptionsConfig;
/** `common` are the options that every command takes. `rest` are further words, already known not to be options. */
export declare function parseInvocation(commands: Record<string, Command>, args: string[], common?: Options, rest?: string[]): Invocation;
export declare function optionText(name: string, value: string | undefined): string;
export declare function usageOf(name: string, { usage, options }: Command): string;
export declare function columns(rows: readonly (readonly [string, Words])[]): Text[];
export declare function helpLines(commands: Record<string, Command>): Text[];
