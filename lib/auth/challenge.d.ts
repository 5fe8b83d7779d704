export interface Challenge {
    readonly error?: string;
    readonly description?: string;
    readonly scope?: string;
    readonly resourceMetadata?: string;
}
/** Undefined when the header holds no Bearer challenge. */
export declare function parseChallenge(header: string | null): Challenge | undefined;
