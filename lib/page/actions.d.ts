import type { CommandContext } from '../commands/command.ts';
import type { Action, Outcome } from './protocol.ts';
export declare function perform(context: CommandContext, action: Action): Promise<Outcome>;
