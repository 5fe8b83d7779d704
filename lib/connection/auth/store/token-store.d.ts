import type { OAuthTarget } from '../../../settings/target.ts';
import type { CredentialFile, StoredGrant } from './credential-file.ts';
import type { GrantChange, GrantStore } from './grant-store.ts';
export declare class TokenStore implements GrantStore {
    #private;
    readonly file: CredentialFile;
    constructor(file: CredentialFile, settings: OAuthTarget, closed: AbortSignal, onChange: () => void);
    get latest(): StoredGrant | undefined;
    get exists(): boolean;
    account(): Promise<string | undefined>;
    /** From memory, unless the file has changed. */
    read(): Promise<StoredGrant | undefined>;
    reread(): Promise<StoredGrant | undefined>;
    /** `change` runs under the lock, which keeps other processes out. */
    update<T extends StoredGrant | undefined>(change: GrantChange<T>): Promise<T>;
    assertWritable(): Promise<void>;
    close(): Promise<void>;
}
