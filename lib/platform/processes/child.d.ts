import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Fault } from '../../fault/fault.ts';
import { type Text } from '../../language/text.ts';
export interface ChildCommand {
    readonly command: string;
    readonly args: readonly string[];
    readonly env: NodeJS.ProcessEnv;
    readonly cwd: string;
    /** Masked in a fault that quotes the command, which may be a whole command line. */
    readonly secrets?: {
        maskFault(text: string): string;
    };
}
/** How a child ended: `code 1`, `signal SIGKILL`, or a fault if it never started. */
export type ChildExit = {
    readonly how: Text;
    readonly clean: boolean;
} | Fault;
/** Throws the fault that starting it would give. For a command that another program will start, on Linux or macOS. */
export declare function assertStartable({ command, env, cwd, secrets }: ChildCommand, key: string): void;
export declare class Child {
    #private;
    readonly process: ChildProcessWithoutNullStreams;
    /** Resolves once the child has ended and its last output was read. Never rejects. */
    readonly ended: Promise<ChildExit>;
    /** `key` is the setting that names the command, for faults. */
    constructor({ command, args, env, cwd, secrets }: ChildCommand, key: string);
    /**
     * Closes the input, and ends the child and its descendants if they have not gone after `graceMs`.
     * @see https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle#shutdown
     */
    stop(graceMs: number): Promise<void>;
    /** Closes the pipes and stops tracking the child. Processes that it left running are not ended. */
    release(): void;
}
/** Runs a command to its end, or kills it when `signal` aborts. */
export declare function runChild(command: ChildCommand, key: string, input: string, signal: AbortSignal): Promise<{
    how: Text;
    clean: boolean;
    stdout: string;
    stderr: string;
}>;
