import type { Spec } from '../../settings/schema.ts';
import type { Host } from '../../platform/host.ts';
import { type Json } from '../../platform/json/json.ts';
/** The values in the settings that could be relative paths. */
export declare function possiblePaths({ command, args, env, envFile }: Spec, host: Host): string[];
/** The first of these that starts with a dot, or names something in one of the folders. */
export declare function firstRelativePath(words: readonly string[], folders: readonly string[]): string | undefined;
/** A path in a call that was meant for the workspace. Any text can be an argument, so its parameter must be named like a path. */
export declare function pathIntoWorkspace(value: Json, workspace: string, parameter?: string): string | undefined;
