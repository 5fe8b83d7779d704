export interface Span {
    readonly start: number;
    readonly end: number;
}
export interface Replacement extends Span {
    readonly text: string;
}
/** In order. Those that overlap become one. */
export declare function merged(spans: readonly Span[]): Span[];
/** The replacements may come in any order, but must not overlap. */
export declare function splice(text: string, replacements: readonly Replacement[]): string;
