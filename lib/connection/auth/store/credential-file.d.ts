import type { HttpTarget, OAuthTarget } from '../../../settings/target.ts';
import { Fault } from '../../../fault/fault.ts';
import type { Host } from '../../../platform/host.ts';
import type { Grant } from './grant.ts';
import { type EncryptionKey } from './keyring.ts';
/** A grant, with what it takes to write it back. */
export interface StoredGrant {
    readonly account: string;
    readonly grant: Grant;
    readonly key: EncryptionKey | undefined;
}
export declare function credentialPath(target: HttpTarget): string;
export declare class CredentialFile {
    #private;
    readonly path: string;
    constructor(path: string, name: string, target: HttpTarget, host: Host, closed: AbortSignal);
    sibling(extension: 'claim' | 'opened' | 'client'): string;
    /** Which sign-in the file holds. Needs no key, and never fails. */
    account(): Promise<string | undefined>;
    /** Undefined only when there is no file. One that cannot be read is a fault, never "signed out". */
    read(): Promise<StoredGrant | undefined>;
    /** The caller holds the lock. */
    write(stored: StoredGrant): Promise<void>;
    /** Moves a file that cannot be read out of the way of a new sign-in. The caller holds the lock. */
    setAsideIfUnreadable(): Promise<void>;
    remove(): Promise<void>;
    /** Throws unless a write would work now. */
    assertWritable(): Promise<void>;
    /** Tells the user that renewed tokens exist only in memory. */
    warnUnsaved({ words: { message, fix } }: Fault): void;
    warnLost(): void;
    /** The key that `store` calls for, if any. */
    keyFor(store: OAuthTarget['store']): Promise<EncryptionKey | undefined>;
    lock(signal: AbortSignal): Promise<() => void>;
}
