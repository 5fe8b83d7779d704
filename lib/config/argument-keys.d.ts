/** Finds `--api-key X`, `API_KEY=X`, `Authorization: Bearer X` and `{"apiKey": "X"}`, also inside a script or a URL. */
export declare function keysAmong(args: readonly string[]): string[];
