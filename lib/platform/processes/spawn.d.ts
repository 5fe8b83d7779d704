import type { ChildProcess, SpawnOptions } from 'node:child_process';
/** Each argument arrives as it is given, also through a `.cmd` file. */
export declare function spawnProgram(command: string, args: readonly string[], { env, ...options }: SpawnOptions & {
    readonly env: NodeJS.ProcessEnv;
}): ChildProcess;
