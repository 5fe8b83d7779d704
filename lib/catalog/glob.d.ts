/** A name also matches a glob that is the same text, so a name with brackets needs no escapes. */
export declare function globMatcher(glob: string): (name: string) => boolean;
