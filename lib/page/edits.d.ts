import type { Report } from '../commands/command.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { PageContext } from './page-context.ts';
import type { Action, Done, Success } from './protocol.ts';
export declare function notesOf({ dictionary }: PageContext, lines: Report['lines']): string[];
export declare function waitUntilAdded(context: PageContext, report: Report, names: readonly string[]): Promise<Success>;
export declare function checkTyped(context: PageContext, settings: JsonObject): void;
export declare function addAndWait(context: PageContext, name: string, settings: JsonObject): Promise<Success>;
/** Runs a command that changes or removes a server's settings. */
export declare function editAndWait(context: PageContext, name: string, command: (context: PageContext, name: string) => Promise<Report>, done: Done): Promise<Success>;
export declare function switchTools(context: PageContext, { name, on, off }: Action & {
    type: 'switch-tools';
}): Promise<Success>;
