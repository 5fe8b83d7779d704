import { type Invocation, type Command } from '../commands/table.ts';
export declare const TERMINAL_COMMANDS: Record<string, Command>;
export declare function parseCommandLine(args: string[]): Invocation | 'help' | 'version';
