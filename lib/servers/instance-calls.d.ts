import type { Spec } from '../settings/schema.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { Connection } from '../connection/transport/connection.ts';
import type { AcquireOptions, CallTarget } from '../calls/call-target.ts';
import { type Call } from '../calls/call.ts';
import type { Caller } from '../calls/caller.ts';
import type { Instance } from './instance.ts';
export interface CallOptions extends Pick<CallTarget, 'signIn'> {
    readonly caller: Caller;
}
export declare class InstanceCalls {
    #private;
    constructor(instance: Instance, spec: Spec);
    run(call: Call, { caller, signIn }: CallOptions): Promise<JsonObject>;
    /** The connection for a call. A call does not wait for the next retry: it tries at once. */
    acquire(signal: AbortSignal, { force, limitMs }: AcquireOptions): Promise<Connection>;
    /**
     * Connects again with a revision before 2026-07-28, once the open calls have ended. False if that is no option,
     * because the user chose the revision, or the server speaks only the new one.
     */
    useLegacyRevision(signal: AbortSignal): Promise<boolean>;
    /** Also forgets the evidence for a workaround that has not begun yet. */
    forgetWorkarounds(): void;
}
