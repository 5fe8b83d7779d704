export declare function secretReference(name: string): string;
export declare function isSecretName(name: string): boolean;
/** The name that the store uses: `secret:KEY` gives `KEY`. */
export declare function storedName(name: string): string;
/** The stored names of all secrets that these settings refer to. */
export declare function secretsNamedIn(settings: unknown): string[];
