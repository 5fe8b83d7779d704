import * as v from 'valibot';
import { type Fault } from '../../fault/fault.ts';
import type { Host } from '../../platform/host.ts';
import { type FolderDecision } from './trust-rule.ts';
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
        readonly checkout: v.OptionalSchema<v.LooseObjectSchema<{
            readonly top: v.StringSchema<undefined>;
            readonly gitDir: v.StringSchema<undefined>;
        }, undefined>, undefined>;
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
/** Keeps the file in memory, since a snapshot cannot wait for the disk. Each `folder` is a result of `realPath`. */
export declare class TrustStore {
    #private;
    private constructor();
    static of(home: string): TrustStore;
    get decisions(): Readonly<Decisions>;
    /** Why the file cannot be read. Nothing is trusted or approved then. */
    get problem(): Fault | undefined;
    /** The decision that holds for this folder, as the disk is now. It may have been made for a folder above it. */
    decisionFor(folder: string): FolderDecision | undefined;
    /** Undefined if the user has not decided. */
    trusts(folder: string): boolean | undefined;
    /** The user's last decision on an entry of this name, which may have changed since. A trusted worktree has those of its main checkout. */
    decisionOn(folder: string, name: string): EntryDecision | undefined;
    /** The approvals that a "no" for this folder takes back. */
    approvalsUnder(folder: string): EntryDecision[];
    /** Resolves once the file has been read. While there is a listener, later changes arrive by themselves. */
    loaded(): Promise<void>;
    /** Never rejects. */
    reload(): Promise<void>;
    /** Calls `listener` after a decision in any process. Returns a function that removes it. */
    onChange(listener: () => void): () => void;
    /** A "no" also takes back the approvals of the project's own servers. */
    decideFolder(folder: string, trusted: boolean, host: Host): Promise<void>;
    decideEntry(decision: EntryDecision, host: Host): Promise<void>;
    forgetEntry(folder: string, name: string, host: Host): Promise<void>;
    /** The digest that the entry had when the user last read it, if they have not decided since. */
    shownDigest(folder: string, name: string): string | undefined;
    /** Reading is no decision, so it never replaces a damaged file. */
    recordShown({ folder, name, digest }: Pick<ShownEntry, 'folder' | 'name' | 'digest'>, host: Host): Promise<void>;
}
export {};
