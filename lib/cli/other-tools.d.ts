import type { CommandContext } from '../commands/command.ts';
import { type Text } from '../language/text.ts';
import type { Server } from '../servers/server.ts';
/** Counts the other servers by their cached lists. Resolves to a note for the user if some have none, and that matters. */
export declare function countOtherTools(connected: readonly Server[], all: readonly Server[]): Promise<Text[]>;
/** For a command that has connected one server by itself, and is about to show its status. Prints the note. */
export declare function countToolsBeside(server: Server, { servers, host }: CommandContext): Promise<void>;
