import type { StoredGrant } from './credential-file.ts';
/** Gets the way to read what is stored now, and gives what to store. Undefined removes it. */
export type GrantChange<T> = (read: () => Promise<StoredGrant | undefined>) => Promise<T>;
export interface GrantStore {
    /** The last that was read or written, for views. */
    readonly latest: StoredGrant | undefined;
    read(): Promise<StoredGrant | undefined>;
    /** Also finds a change by another process that has not been noticed yet. */
    reread(): Promise<StoredGrant | undefined>;
    /** Runs one change at a time. */
    update<T extends StoredGrant | undefined>(change: GrantChange<T>): Promise<T>;
    /** Throws unless a change could be kept now. */
    assertWritable(): Promise<void>;
}
/** For tokens that can be had again at any time, and that must not outlast the identity that they were given for. */
export declare class MemoryStore implements GrantStore {
    #private;
    latest: StoredGrant | undefined;
    read(): Promise<StoredGrant | undefined>;
    reread(): Promise<StoredGrant | undefined>;
    update<T extends StoredGrant | undefined>(change: GrantChange<T>): Promise<T>;
    assertWritable(): Promise<void>;
}
