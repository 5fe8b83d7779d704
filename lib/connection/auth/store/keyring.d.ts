import { type Words } from '../../../language/text.ts';
import type { OAuthSettings } from '../../../settings/schema.ts';
import type { Host } from '../../../platform/host.ts';
export interface EncryptionKey {
    readonly id: string;
    readonly bytes: Buffer;
}
/** Rejects if the keyring has no such key. `signal` ends the wait of this caller only. */
export declare function findKey(id: string, host: Host, signal: AbortSignal): Promise<EncryptionKey>;
/** The key that the setting `oauth.store` calls for in this folder, or else why there is none. */
export declare function keyForStore(store: OAuthSettings['store'], folder: string, host: Host, signal: AbortSignal): Promise<{
    key?: EncryptionKey;
    reason?: Words;
}>;
