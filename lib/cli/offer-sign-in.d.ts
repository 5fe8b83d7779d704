import { type CommandContext } from '../commands/command.ts';
import type { Flags } from '../commands/table.ts';
/** Resolves to lines for the user. The server is saved by now, so nothing here makes the command fail. */
export declare function signInAfterAdd(context: CommandContext, name: string, flags: Flags): Promise<readonly string[]>;
