export declare function isPlaceholder(path: string): boolean;
/** Returns the function that gives it up. */
export declare function holdPlaceholder(path: string): () => void;
