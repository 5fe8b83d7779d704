/** From this length, a value is too long to be an ordinary word or number. */
export declare const MIN_TOKEN_LENGTH = 16;
/** Whether the name says that its value is a port, a user, a folder, a limit or the like. */
export declare function isSettingName(name: string): boolean;
/** Whether it is a credential's name, or a setting of one such as TOKEN_FILE. */
export declare function mentionsCredential(name: string): boolean;
/** Whether the name leaves no doubt that its value is a credential, as API_KEY and Authorization do. */
export declare function isCredentialName(name: string): boolean;
/** Whether the value may be a credential. X-Project-Key is such a name too, although it often holds a setting. */
export declare function isKeyLikeName(name: string): boolean;
/** The widest test: whether any part of the name is a word for a secret. */
export declare function looksSecret(name: string): boolean;
/** A credential without its scheme: `Bearer abc` gives `abc`. */
export declare function withoutScheme(value: string): string;
/** Whether the value could stand in any text for reasons of its own, as `postgres` and `123456` could. */
export declare function isWordOrNumber(value: string): boolean;
/** Whether the value is made of words and small numbers, as `payments-platform-eu` and `eu-west-1` are. */
export declare function isReadableName(value: string): boolean;
export declare function isPath(value: string): boolean;
/** Whether the value is long, and was made by a machine: a key, a hash or a UUID, but not a name or a file. */
export declare function looksRandom(value: string): boolean;
