import type { Host } from '../platform/host.ts';
import type { Spec } from './schema.ts';
/** Where a server runs that has no other folder. Nobody else can put files there: it is our own code's. */
export declare const NEUTRAL_FOLDER: string;
export declare function needsWorkspace({ command, cwd, args, env, envFile, sandbox, expandTemplates }: Spec): boolean;
/** Whether the server has a process for each workspace. */
export declare function followsWorkspace(spec: Spec): boolean;
/** Puts the workspace into `text`. Only the rest goes through `expandRest`, so a folder's name cannot read a variable. */
export declare function withWorkspace(text: string, { workspace, expandTemplates }: Spec, expandRest: (text: string) => string | Promise<string>): Promise<string>;
/** `cwd` is the setting, with its placeholders expanded. Throws if the server may not start there now. */
export declare function workingFolder(cwd: string, { workspace, privateFolder }: Spec, host: Host): Promise<string>;
