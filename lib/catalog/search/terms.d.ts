/** Chinese has no spaces, so its terms are characters and their pairs. */
export declare function terms(text: string): string[];
/** Each two neighbouring words as one term: people write both `mind map` and `mindmap`, `GitHub` and `github`. */
export declare function compounds(text: string): {
    term: string;
    parts: string[];
}[];
