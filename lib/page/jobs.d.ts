import type { Question, UserPrompter } from '../platform/host.ts';
import type { Caller } from '../calls/caller.ts';
import { type Action, type Outcome, type Progress, type SignInStep, type Subject } from './protocol.ts';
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
    answer(address: string | undefined): void;
    run(work: Promise<Outcome>): Promise<void>;
}
export declare class Jobs {
    #private;
    /** `signal` ends every job. */
    constructor(signal: AbortSignal);
    runningFor(target: Subject): Job | undefined;
    start(action: Action, perform: (caller: Caller) => Promise<Outcome>): Promise<Progress>;
    progress(id: string): Progress;
}
export {};
