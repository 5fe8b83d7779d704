import type { HttpTarget, OAuthTarget } from '../../config/target.ts';
import { Fault } from '../../fault/fault.ts';
import { type Host } from '../../platform/host.ts';
import type { Grant } from './grant.ts';
import { type Key } from './keyring.ts';
/** A grant, with what it takes to write it back. */
export interface Stored {
    readonly account: string;
    readonly grant: Grant;
    readonly key: Key | undefined;
}
export declare function credentialPath({ oauth, url }: HttpTarget): string;
export declare class CredentialFile {
    #private;
    readonly path: string;
    constructor(path: string, name: string, target: HttpTarget, host: Host, closed: AbortSignal);
    sibling(extension: 'claim' | 'opened'): string;
    /** Which sign-in the file holds. Needs no key, and never fails. */
    account(): Promise<string | undefined>;
    /** Undefined only when there is no file. One that cannot be read is a fault, never "signed out". */
    read(): Promise<Stored | undefined>;
    /** The caller holds the lock. */
    write(stored: Stored): Promise<void>;
    /** Makes way for a new sign-in, keeping a file that cannot be read. The caller holds the lock. */
    setAsideIfUnreadable(): Promise<void>;
    remove(): Promise<void>;
    /** Throws unless a write would work now. */
    proveWritable(): Promise<void>;
    /** Tells the user that renewed tokens exist only in memory. */
    warnUnsaved({ message, fix }: Fault): void;
    /** The key that `store` calls for, if any. */
    keyFor(store: OAuthTarget['store']): Promise<Key | undefined>;
    lock(signal: AbortSignal): Promise<() => void>;
}
