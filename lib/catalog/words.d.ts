/** Words, split at underscores and humps. Chinese has no spaces, so its terms are characters and their pairs. */
export declare function terms(text: string): string[];
