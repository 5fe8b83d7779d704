import * as v from 'valibot';
import type { Spec } from '../config/schema.ts';
import type { Allowance } from './decide.ts';
declare const StoredAllowance: v.LooseObjectSchema<{
    readonly server: v.StringSchema<undefined>;
    /** See `serverIdOf`. */
    readonly serverId: v.StringSchema<undefined>;
    readonly tool: v.StringSchema<undefined>;
    readonly definition: v.StringSchema<undefined>;
    readonly despite: v.ArraySchema<v.StringSchema<undefined>, undefined>;
    /** ISO 8601. */
    readonly givenAt: v.StringSchema<undefined>;
}, undefined>;
export type StoredAllowance = v.InferOutput<typeof StoredAllowance>;
/**
 * Tells servers of one name apart, by all the settings that say what runs and what it works on: the same program
 * with another folder, database or account is another server. `cwd` is what a relative folder is relative to.
 */
export declare function serverIdOf(spec: Spec, cwd: string): string;
export declare class Allowances {
    #private;
    constructor(home: string);
    /**
     * Rejects if the file cannot be used. It is read again only if it has changed. A watch would be as cheap, but would
     * let a call through for a moment after another process has taken its allowance back.
     */
    all(): Promise<readonly StoredAllowance[]>;
    /** Each replaces the allowance of the same tool. If the definition is the same, the earlier reasons are kept. */
    add(server: string, serverId: string, given: readonly Allowance[]): Promise<void>;
    /** Resolves to those that were removed. */
    remove(matches: (allowance: StoredAllowance) => boolean): Promise<StoredAllowance[]>;
}
export {};
