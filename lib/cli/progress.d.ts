/** A function is asked again for each line. */
type Step = string | ((waitedMs: number) => string);
declare class Progress {
    #private;
    /** Shows `step` until `work` ends, and then the step that it is part of. */
    during<T>(step: Step, work: () => Promise<T>): Promise<T>;
    /** Shows nothing while the user types. */
    paused<T>(work: () => Promise<T>): Promise<T>;
    /** Makes room for another line. */
    erase(): void;
}
export declare const progress: Progress;
export {};
