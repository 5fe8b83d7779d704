import * as v from 'valibot';
import type { Host } from '../../../platform/host.ts';
export interface KeyringRequest {
    readonly service: string;
    readonly account: string;
    /** If given, it is stored first. */
    readonly secret?: string;
}
declare const KeyringReply: v.UnionSchema<[v.ObjectSchema<{
    readonly secret: v.StringSchema<undefined>;
}, undefined>, v.ObjectSchema<{
    readonly error: v.StringSchema<undefined>;
}, undefined>], undefined>;
export type KeyringReply = v.InferOutput<typeof KeyringReply>;
/** The secret that the keyring holds after the call, which is empty if it has none. */
export declare function callKeyring(request: KeyringRequest, host: Host, signal: AbortSignal): Promise<string>;
export {};
