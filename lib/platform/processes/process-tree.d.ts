import { type ChildProcess } from 'node:child_process';
export interface ProcessTrees {
    /** For `spawn`. */
    readonly detached: boolean;
    /** Ends a child whose input has been closed, and gives it `graceMs` to save its work. */
    end(child: ChildProcess, exited: Promise<unknown>, graceMs: number): Promise<void>;
    /** Ends all of them at once, because this process is ending. */
    endAllNow(children: readonly ChildProcess[], reason: 'exit' | 'hangup'): void;
    /** Says which children must end if this process is killed. */
    track(children: readonly ChildProcess[]): void;
}
export declare const processTrees: ProcessTrees;
