import type { Report } from '../commands/command.ts';
import type { SettingChanges } from '../inventory/edit/setting-changes.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { PageContext } from './page-context.ts';
import type { Done, Outcome } from './protocol.ts';
export declare function waitUntilAdded(context: PageContext, { json }: Report<{
    names: readonly string[];
}>): Promise<Outcome>;
export declare function addAndWait(context: PageContext, name: string, settings: JsonObject): Promise<Outcome>;
/** Runs a command that changes or removes a server's settings. */
export declare function editAndWait(context: PageContext, name: string, command: (context: PageContext, name: string) => Promise<unknown>, done: Done): Promise<Outcome>;
export declare function changeAndWait(context: PageContext, name: string, changes: SettingChanges): Promise<Outcome>;
export declare function switchTool(context: PageContext, name: string, tool: string, on: boolean): Promise<Outcome>;
