import type { OAuthTarget } from '../../config/target.ts';
import type { CredentialFile, Stored } from './credential-file.ts';
export declare class Vault {
    #private;
    readonly file: CredentialFile;
    /** As of the last `account()`, which needs no key. */
    exists: boolean;
    constructor(file: CredentialFile, settings: OAuthTarget, closed: AbortSignal, onChange: () => void);
    /** The last that was read or written, for views. */
    get latest(): Stored | undefined;
    account(): Promise<string | undefined>;
    /** From memory, unless the file has changed. */
    read(): Promise<Stored | undefined>;
    reread(): Promise<Stored | undefined>;
    /**
     * Takes the lock, hands `change` the way to read what is stored now, and saves what it returns.
     * Returning undefined removes the file.
     */
    update<T extends Stored | undefined>(change: (read: () => Promise<Stored | undefined>) => Promise<T>): Promise<T>;
    close(): Promise<void>;
}
