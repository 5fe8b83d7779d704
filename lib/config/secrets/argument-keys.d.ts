export interface NamedKey {
    readonly value: string;
    /** Whether its name leaves no doubt. */
    readonly isCredential: boolean;
}
/** Finds `--api-key X`, `API_KEY=X`, `Authorization: Bearer X` and `{"apiKey": "X"}`, also inside a script or a URL. */
export declare function keysAmong(args: readonly string[]): NamedKey[];
/** The same places in arguments whose placeholders are not yet filled in: `--key ${NAME}` gives `${NAME}`. */
export declare function keyTemplatesAmong(args: readonly string[]): string[];
