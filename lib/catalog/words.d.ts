/** Words, split at underscores and in camelCase. Chinese has no spaces, so its terms are characters and their pairs. */
export declare function terms(text: string): string[];
