/** A shorter value could be an ordinary word, and masking it would corrupt a result or a fix. */
export declare const SHORTEST_TOKEN = 16;
/** Whether a header or variable of this name is taken to hold a secret. */
export declare function looksSecret(name: string): boolean;
/** A credential without its scheme: `Bearer abc` gives `abc`. */
export declare function withoutScheme(value: string): string;
/** Makes `redact` remove these values from now on. `slot` names their origin. */
export declare function conceal(slot: string, ...values: (string | undefined)[]): void;
/** Removes concealed values, and the userinfo of every URL. */
export declare function redactSecrets(text: string, shortest?: number): string;
/** Removes concealed values, and the userinfo and query of every URL. */
export declare function redact(text: string, shortest?: number): string;
/** Removes from a server's reply the credentials that it was sent, should it echo them. */
export declare function maskEchoes(text: string, credentials: readonly string[]): string;
/** Text with nothing that a terminal would act on, or that reorders what the user reads. */
export declare function printable(text: string): string;
/** One short, printable line of foreign text. Redaction comes first, so that no cut leaves half a secret. */
export declare function excerpt(text: string, length?: number): string;
