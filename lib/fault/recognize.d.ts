/** From this length, a value is too long to be an ordinary word or number. */
export declare const MIN_TOKEN_LENGTH = 16;
/**
 * - `credential`: API_KEY, Authorization, DB_PASS.
 * - `key`: ACCESS_KEY, REDIS_AUTH, DSN. Probably a secret.
 * - `key-or-setting`: X-Project-Key, --auth. As often a word that chooses something.
 * - `identifier`: PGUSER, TENANT_ID. No secret, even if a machine made it.
 * - `setting`: TOKEN_FILE, MAX_TOKENS, LOG_MODE.
 */
export type NameKind = 'credential' | 'key' | 'key-or-setting' | 'identifier' | 'setting' | 'unknown';
export interface NameClass {
    readonly kind: NameKind;
    /** Whether any word of it is one for a secret, as in TOKEN_FILE and AUTH_USER too. */
    readonly mentionsSecret: boolean;
    /** Whether it names code to fetch, as `owner/repository@branch` does. */
    readonly namesCode: boolean;
}
/** For the name of a variable, a header, an option, a query parameter or a field. */
export declare function classifyName(name: string): NameClass;
/** Whether a value under such a name is, or may be, a secret for that reason alone. */
export declare function isKeyLike({ kind }: NameClass): boolean;
/** A credential without its scheme: `Bearer abc` gives `abc`. */
export declare function withoutScheme(value: string): string;
/** Whether the value could stand in any text for reasons of its own, as `postgres` and `123456` could. */
export declare function isWordOrNumber(value: string): boolean;
/** Whether the value is made of words and small numbers, as `payments-platform-eu` and `eu-west-1` are. */
export declare function isReadableName(value: string): boolean;
export declare function isPath(value: string): boolean;
/**
 * The value without what is plainly a place on disk: the full paths in a list or after a prefix, as in `src:/opt/lib`
 * and `FILE:/tmp/x`, and a UUID that names a file or a folder. After a host or a user, a UUID may be a key.
 */
export declare function withoutPaths(value: string): string;
/** Whether a machine made the value: a key, a hash or a UUID, but not a name, a path, a file or a host. */
export declare function looksRandom(value: string): boolean;
/** Whether it has what a rule for passwords asks for: both cases, a digit and a sign. */
export declare function looksLikePassword(value: string): boolean;
/** Whether the whole value, with its spaces or signs, is one secret: a wallet's words, or a generated password. */
export declare function looksLikeWholeSecret(value: string): boolean;
/** Whether it has the form that issuers give to tokens, and seldom to ids: a JWT, or a prefix and a long random part. */
export declare function looksLikeToken(value: string): boolean;
