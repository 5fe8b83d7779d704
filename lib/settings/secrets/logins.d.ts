import type { Span } from './spans.ts';
export interface Login {
    readonly user: Span;
    readonly password?: Span;
    /** Whether it is part of an address on the web, where a key often stands in the place of the user. */
    readonly isWeb: boolean;
    /** If not, it may be something else, as `owner/repository@branch` is. */
    readonly isSure: boolean;
}
export declare const WEB_SCHEME: RegExp;
export declare function loginsIn(text: string): Login[];
