/** @see https://www.rfc-editor.org/rfc/rfc6750#section-3 */
export interface Challenge {
    readonly error?: string;
    readonly description?: string;
    readonly scope?: string;
    readonly resourceMetadata?: string;
    /**
     * Present if there is a DPoP challenge. `isAlone`: no Bearer challenge stands beside it.
     * @see https://www.rfc-editor.org/rfc/rfc9449#section-7.1
     */
    readonly dpop?: {
        readonly algs: readonly string[];
        readonly isAlone: boolean;
    };
}
/**
 * The challenge of a response. Gateways rename its header, as AWS does to `x-amzn-remapped-www-authenticate`,
 * and some then add a bare challenge of their own. So a challenge that says what to do comes first.
 */
export declare function readChallenge(headers: Headers): Challenge | undefined;
/** Undefined when the header holds neither a Bearer nor a DPoP challenge. If it holds both, they are read as one. */
export declare function parseChallenge(header: string | null): Challenge | undefined;
