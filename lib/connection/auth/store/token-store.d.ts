import type { OAuthTarget } from '../../../settings/target.ts';
import type { CredentialFile, StoredGrant } from './credential-file.ts';
export declare class TokenStore {
    #private;
    readonly file: CredentialFile;
    constructor(file: CredentialFile, settings: OAuthTarget, closed: AbortSignal, onChange: () => void);
    /** The last that was read or written, for views. */
    get latest(): StoredGrant | undefined;
    get exists(): boolean;
    account(): Promise<string | undefined>;
    /** From memory, unless the file has changed. */
    read(): Promise<StoredGrant | undefined>;
    reread(): Promise<StoredGrant | undefined>;
    /**
     * Takes the lock, hands `change` the way to read what is stored now, and saves what it returns.
     * Returning undefined removes the file.
     */
    update<T extends StoredGrant | undefined>(change: (read: () => Promise<StoredGrant | undefined>) => Promise<T>): Promise<T>;
    close(): Promise<void>;
}
