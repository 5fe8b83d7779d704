import type { Span } from './secrets/spans.ts';
export interface Placeholder extends Span {
    readonly name: string;
    /** Its default, which may hold placeholders and pairs of braces. */
    readonly fallback?: Span;
}
/** In the order of their starts, so those in a default follow the one that has it. All other text is literal. */
export declare function placeholdersIn(text: string): Placeholder[];
/** Those that are not in the default of another. */
export declare function outerPlaceholdersIn(text: string): Placeholder[];
/** Every name that filling in the text may look up. */
export declare function namesIn(text: string): string[];
