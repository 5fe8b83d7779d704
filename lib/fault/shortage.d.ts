import { type Text } from '../language/text.ts';
export interface Shortage {
    readonly reason: Text;
    readonly fix: Text;
}
/** The shortage that a system error reports, if any. Its reason ends with the error's code. */
export declare function shortageOf(error: unknown): Shortage | undefined;
