export interface FoundSecrets {
    /** Masked in all that the server says. */
    readonly credentials: readonly string[];
    /** These may be keys or settings. They are masked only in faults, where a wrong guess spoils no result. */
    readonly possibleKeys: readonly string[];
}
/** All its fields are private, so it does not show in a log, and does not count when two targets are compared. */
export declare class Secrets {
    #private;
    constructor({ credentials, possibleKeys }?: FoundSecrets);
    /** If not, `mask` changes nothing. */
    get hasCredentials(): boolean;
    /** Adds credentials that arrive while the server is in use. `slot` names their kind, such as `tokens`. */
    register(slot: string, ...values: (string | undefined)[]): void;
    /** For results, where nothing but a credential may change. `field` is the name that the text stands under. */
    mask(text: string, field?: string): string;
    /** For text that a fault or a log will quote. Control characters go first, since they could hide a secret. */
    maskFault(text: string): string;
}
