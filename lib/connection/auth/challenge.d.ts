/** @see https://www.rfc-editor.org/rfc/rfc6750#section-3 */
export interface Challenge {
    readonly error?: string;
    readonly description?: string;
    readonly scope?: string;
    readonly resourceMetadata?: string;
}
/**
 * The Bearer challenge of a response. Gateways rename its header, as AWS does to `x-amzn-remapped-www-authenticate`,
 * and some then add a bare challenge of their own. So a challenge that says what to do comes first.
 */
export declare function readChallenge(headers: Headers): Challenge | undefined;
/**
 * Undefined when the header holds no Bearer challenge.
 * @see https://www.rfc-editor.org/rfc/rfc9110#section-11.6.1
 */
export declare function parseChallenge(header: string | null): Challenge | undefined;
