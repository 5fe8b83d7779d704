import * as v from 'valibot';
import { type Fault } from '../fault/fault.ts';
/** It holds only for the entry that has this `digest`. */
declare const EntryDecision: v.LooseObjectSchema<{
    readonly folder: v.StringSchema<undefined>;
    readonly name: v.StringSchema<undefined>;
    readonly digest: v.StringSchema<undefined>;
    readonly approved: v.BooleanSchema<undefined>;
}, undefined>;
/** An entry as the user last read it, until they decide on it. */
declare const ShownEntry: v.LooseObjectSchema<{
    readonly folder: v.StringSchema<undefined>;
    readonly name: v.StringSchema<undefined>;
    readonly digest: v.StringSchema<undefined>;
}, undefined>;
declare const Decisions: v.LooseObjectSchema<{
    readonly version: v.LiteralSchema<1, undefined>;
    readonly folders: v.ArraySchema<v.LooseObjectSchema<{
        readonly folder: v.StringSchema<undefined>;
        readonly trusted: v.BooleanSchema<undefined>;
    }, undefined>, undefined>;
    readonly entries: v.ArraySchema<v.LooseObjectSchema<{
        readonly folder: v.StringSchema<undefined>;
        readonly name: v.StringSchema<undefined>;
        readonly digest: v.StringSchema<undefined>;
        readonly approved: v.BooleanSchema<undefined>;
    }, undefined>, undefined>;
    readonly shown: v.OptionalSchema<v.ArraySchema<v.LooseObjectSchema<{
        readonly folder: v.StringSchema<undefined>;
        readonly name: v.StringSchema<undefined>;
        readonly digest: v.StringSchema<undefined>;
    }, undefined>, undefined>, undefined>;
}, undefined>;
export type EntryDecision = v.InferOutput<typeof EntryDecision>;
type ShownEntry = v.InferOutput<typeof ShownEntry>;
type Decisions = v.InferOutput<typeof Decisions>;
/** Keeps the file in memory, since a snapshot cannot wait for the disk. Each `folder` is a result of `realFolder`. */
export declare class TrustStore {
    #private;
    private constructor();
    static of(home: string): TrustStore;
    get decisions(): Readonly<Decisions>;
    /** Why the file cannot be read. Nothing is trusted or approved then. */
    get problem(): Fault | undefined;
    /** Undefined if the user has not decided. */
    trusts(folder: string): boolean | undefined;
    /** The user's last decision on an entry of this name, which may have changed since. */
    decisionOn(folder: string, name: string): EntryDecision | undefined;
    /** Resolves once the file has been read. While there is a listener, later changes arrive by themselves. */
    loaded(): Promise<void>;
    /** Never rejects. */
    reload(): Promise<void>;
    /** Calls `listener` after a decision in any process. Returns a function that removes it. */
    onChange(listener: () => void): () => void;
    decideFolder(folder: string, trusted: boolean): Promise<void>;
    decideEntry(decision: EntryDecision): Promise<void>;
    /** The digest that the entry had when the user last read it, if they have not decided since. */
    shownDigest(folder: string, name: string): string | undefined;
    /** Reading is no decision, so it never replaces a damaged file. */
    recordShown({ folder, name, digest }: Pick<ShownEntry, 'folder' | 'name' | 'digest'>): Promise<void>;
    /** Takes back the approval of one entry in `folder`, or of all. */
    withdrawEntries(folder: string, name?: string): Promise<void>;
}
export {};
