export interface Shortage {
    readonly reason: string;
    readonly fix: string;
}
/** The shortage that a system error reports, if any. Its reason ends with the error's code. */
export declare function shortageOf(error: unknown): Shortage | undefined;
