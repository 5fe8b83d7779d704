import { type Invocation, type Command } from '../commands/table.ts';
export declare const COMMANDS: Record<string, Command>;
/** dsh swallows `--`, so in `add NAME CMD…` all from the command on is taken as the command's own. */
export declare function parseCommandLine(args: string[]): Invocation | 'help' | 'version';
