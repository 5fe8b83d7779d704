import type { Invocation } from '../commands/invocation.ts';
/** Resolves to the exit code. Rejects only on wrong usage. */
export declare function perform(invocation: Invocation): Promise<number>;
