import { type Command, type Flags, type Options } from './command.ts';
import type { EditOptions } from './edit/edit-report.ts';
export declare const IN_PROJECT: Options;
export declare function editOptions(flags: Flags): EditOptions;
export declare const SHARED_COMMANDS: Record<string, Command>;
