import type { SignInLink } from '../auth/sign-in-words.ts';
import type { Secrets } from '../../settings/secrets/secrets.ts';
export declare class PrintedSignIn {
    #private;
    /** Present until the server has answered, or its process has ended. Only a user may be shown it. */
    get link(): SignInLink | undefined;
    /** Whether we are waiting for the server. */
    get isAwaited(): boolean;
    get isShown(): boolean;
    /** Calls `listener` when `link` changes. Returns a function that stops that. */
    onChange(listener: () => void): () => void;
    /** A process starts, with these secrets. Without them, it ends. */
    setProcess(secrets: Secrets | undefined): void;
    add(output: string): void;
    forget(): void;
    /** Waits for the server. If it answers, and nothing else waits, the sign-in is over. A refusal shows no such thing. */
    waitFor<T>(reply: Promise<T>, isRefusal?: (reply: T) => boolean): Promise<T>;
    /** No time limit of `after` ends before `showing` has settled. */
    whileShown<T>(showing: Promise<T>): Promise<T>;
    /** Calls `expire` after `ms`, but not while a user is shown the link. Returns a function that cancels this. */
    after(ms: number, expire: () => void): () => void;
    /** As `withDeadline`, with the time limit of `after`. */
    withDeadline<T>(ms: number, late: () => Error, parent: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}
