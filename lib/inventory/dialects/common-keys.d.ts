import { type Json } from '../../platform/json/json.ts';
import type { Draft } from './draft.ts';
/** The program and its arguments, if `command` is a list or a whole command line. */
export declare function commandWords(command: Json | undefined, project: string | undefined): Json[] | undefined;
/** The command that runs a line in a shell, in the project if there is one. */
export declare function shellLine(line: string, project: string | undefined): string[];
/** A client that was registered for another program has that program's redirect URI. */
export declare function callbackKeys(redirectUri: string): Record<string, Json> | undefined;
export declare function translateCommonKeys(draft: Draft): void;
