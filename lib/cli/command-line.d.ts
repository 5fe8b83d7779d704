import type { Command, Options } from '../commands/command.ts';
import { type Invocation } from '../commands/invocation.ts';
export declare const COMMON_OPTIONS: Options;
export declare const TERMINAL_COMMANDS: Record<string, Command>;
/** A request for help names its command, or none. */
export declare function parseCommandLine(args: string[]): Invocation | {
    helpOn: string | undefined;
} | 'version';
