import type { Host } from '../../platform/host.ts';
export interface EncryptionKey {
    readonly id: string;
    readonly bytes: Buffer;
}
/** Undefined if the keyring works and has no such key. `signal` ends the wait of this caller only. */
export declare function findKey(id: string, host: Host, signal: AbortSignal): Promise<EncryptionKey | undefined>;
/** The folder's key, made if it has none. A new key gets a new id, so none is ever overwritten. */
export declare function folderKey(folder: string, host: Host, signal: AbortSignal): Promise<EncryptionKey>;
