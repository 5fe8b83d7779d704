import type { Dictionary } from '../language/text.ts';
import type { Question, UserPrompter } from '../platform/host.ts';
import type { Caller } from '../calls/caller.ts';
import { type Action, type Outcome, type Progress, type SignInStep, type Subject } from './protocol.ts';
type Perform = (caller: Caller) => Promise<Outcome>;
type PromptResult = Awaited<ReturnType<UserPrompter['ask']>>;
export declare class Job implements UserPrompter {
    #private;
    readonly id: `${string}-${string}-${string}-${string}-${string}`;
    readonly action: Action;
    outcome: Outcome | undefined;
    constructor(action: Action);
    get signInStep(): SignInStep | undefined;
    /** The page can show a sign-in, and no other question. */
    ask({ link, signIn }: Question, signal: AbortSignal): Promise<PromptResult>;
    /** With no address, it cancels the action, also while that still waits for the provider. */
    answer(address: string | undefined): void;
    /** Never rejects. */
    run(perform: Perform, signal: AbortSignal, dictionary: Dictionary): Promise<void>;
}
export declare class Jobs {
    #private;
    /** `signal` ends every job. */
    constructor(signal: AbortSignal);
    /** The action on this server's connection that is under way. */
    runningFor(target: Subject): Job | undefined;
    /** Any other action waits for the earlier ones of its subject, since it starts from what they have written. */
    start(action: Action, perform: Perform, dictionary: Dictionary): Promise<Progress>;
    progress(id: string): Progress;
}
export {};
