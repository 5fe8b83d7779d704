export declare function isPlaceholder(path: string): boolean;
/** Returns the function that gives it up. A placeholder that the user has edited stays. */
export declare function holdPlaceholder(path: string): () => void;
