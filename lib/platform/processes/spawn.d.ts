import type { ChildProcess, SpawnOptions } from 'node:child_process';
/** A script such as npx needs the `node` beside it, and an app that starts from the Dock of macOS has a short PATH. */
export declare function ownFolderOnPath(command: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv;
/** Each argument arrives as it is given, also through a `.cmd` file. */
export declare function spawnProgram(command: string, args: readonly string[], { env, ...options }: SpawnOptions & {
    readonly env: NodeJS.ProcessEnv;
}): ChildProcess;
