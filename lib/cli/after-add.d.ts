import { type CommandContext, type Flags } from '../commands/command.ts';
import { type Words } from '../language/text.ts';
/** Resolves to lines for the user. The server is saved by now, so nothing here makes the command fail. */
export declare function afterAdd(context: CommandContext, name: string, flags: Flags): Promise<readonly Words[]>;
