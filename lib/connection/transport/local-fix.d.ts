import { type Text } from '../../language/text.ts';
export interface Seen {
    /** The command and its arguments. */
    readonly words: readonly string[];
    /** The end of its stderr, and of what it printed on stdout besides messages. Masked. */
    readonly output: string;
    /** Whether it has sent any message. */
    readonly hasSpoken: boolean;
}
/** `how` is such as `code 1`. `withheld` are the variables that it did not inherit. */
export declare function exitFix(seen: Seen, how: string, withheld: readonly string[]): Text;
/** `endsWithInput`: it ended when its input was closed, so it had been reading that. Undefined if nothing tells why it is silent. */
export declare function silenceFix(seen: Seen, endsWithInput: boolean): Text | undefined;
