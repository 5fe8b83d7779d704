export type Raw = Record<string, unknown>;
/** What newer built-in bridges and other clients call our keys and our transport. */
export declare const ALIASES: Map<string, string>;
/** Every key of a server, those of groups as `group.key`. */
export declare const KEYS: readonly string[];
export declare function isEmpty(value: unknown): boolean;
/** The keys that these settings have, with those under `oauth` one by one, as `oauth.scopes`. */
export declare function keysWithOAuth(settings: Raw): string[];
/** The key that this one is a slip for, if the same value is right there. */
export declare function respelled(key: string): string | undefined;
/** Renames aliases and drops empty keys. Throws for a likely typo, and adds any other unknown key to `unknown`. */
export declare function normalize(raw: Raw, unknown: string[], prefix?: string): Raw;
/** Merges `own` over `defaults`. Maps such as `env` and `headers` are merged key by key. */
export declare function withDefaults(defaults: Raw, own: Raw): Raw;
