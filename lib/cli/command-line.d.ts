import { type Command } from '../commands/command.ts';
import { type Invocation } from '../commands/invocation.ts';
export declare const TERMINAL_COMMANDS: Record<string, Command>;
export declare function parseCommandLine(args: string[]): Invocation | 'help' | 'version';
