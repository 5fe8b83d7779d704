import type { Spec } from '../../settings/schema.ts';
export interface Likeness {
    /** The program or the URL, without secrets. */
    readonly endpoint: string;
    /** Its variables, headers and OAuth client, without secrets. */
    readonly variables: ReadonlySet<string>;
    /** One for each thing that it may not do. */
    readonly limits: ReadonlySet<string>;
    /** The same three, with the addresses in its secrets. It holds no secret, and a new token leaves it the same. */
    readonly fingerprint: string;
    /** By its key, the whole of each value that holds a secret or an input. */
    readonly hidden: ReadonlyMap<string, string>;
}
/** `stored` has the values of the stored secrets that the settings name, where those can be read. */
export declare function likenessOf(spec: Spec, stored?: ReadonlyMap<string, string>): Likeness;
/** Two tokens are two accounts. A value that only one of them has, or that cannot be read, tells nothing. */
export declare function haveSameSecrets(one: Likeness, other: Likeness): boolean;
