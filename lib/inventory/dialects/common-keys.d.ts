import { type Json } from '../../platform/json/json.ts';
import type { Draft } from './draft.ts';
/** The program and its arguments, if `command` is a list or a whole command line. */
export declare function commandWords(command: Json | undefined, project: string | undefined): Json[] | undefined;
/** The command that runs a line in a shell, in the project if there is one. */
export declare function shellLine(line: string, project: string | undefined): string[];
/** As milliseconds, it would be less than any client's default. */
export declare function mayBeSeconds(timeout: Json | undefined): boolean;
/** For a client that counts `timeout` in seconds. `fallback` is its setting for all servers. */
export declare function timeoutInSeconds(draft: Draft, fallback?: Json): void;
/** For a client that counts `timeout` in milliseconds. Snippets with `"timeout": 60` are common there too. */
export declare function timeoutInMilliseconds(draft: Draft, ourKey: string): void;
/** A client that was registered for another program has that program's redirect URI. */
export declare function callbackKeys(redirectUri: string): Record<string, Json> | undefined;
/** Codex and opencode 2 write `client_id`. */
export declare function oauthInCamelCase(draft: Draft): void;
export declare function translateCommonKeys(draft: Draft): void;
