import type { Spec } from './schema.ts';
import type { HttpTarget, Target } from './target.ts';
/** A log outlives every edit. Only another project's server of the same name has another. */
export declare function idForLog(serverName: string, project: string | undefined): string;
/** A token must never go to another URL. */
export declare function idForSignIn({ oauth, url }: HttpTarget): string;
/**
 * The trusted tools belong to a program or an address. Arguments, queries and keys in a path are left out: a new package
 * version or key must not make us trust the tools again. Releases 0.1.0 and 0.2.0 count such a key, and use `earlier`.
 */
export declare function idsForBaseline(spec: Spec): {
    readonly current: string;
    readonly earlier: string;
};
/**
 * A permission belongs to all the settings that say what runs and what it works on: the same program with another
 * folder, database or account is another server. `cwd` is what a relative folder is relative to.
 */
export declare function idForAllowances(spec: Spec, cwd: string): string;
/** A cached list belongs to all that decides what a server lists, but for the variables that hold no credential. */
export declare function idForCache(spec: Spec, target: Target, account: string | undefined): string;
