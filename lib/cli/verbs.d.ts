import { type Invocation, type Verb } from '../verbs/table.ts';
export declare const VERBS: Record<string, Verb>;
/** dsh swallows `--`, so in `add NAME CMD…` all from the command on is taken as the command's own. */
export declare function parseCommandLine(args: string[]): Invocation | 'help' | 'version';
