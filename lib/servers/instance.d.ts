import { type Access } from '../connection/auth/access.ts';
import type { CatalogStore } from './catalog-store.ts';
import type { Spec } from '../settings/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { Host } from '../platform/host.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { Connection } from '../connection/transport/connection.ts';
import { Diagnostics } from '../connection/transport/diagnostics.ts';
import type { AcquireOptions, CallTarget } from '../calls/call-target.ts';
import { type Call } from '../calls/call.ts';
import type { Caller } from '../calls/caller.ts';
import { type State } from './state.ts';
import { WorkaroundMemory } from './workaround-memory.ts';
export interface InstanceOptions {
    readonly spec: Spec;
    readonly host: Host;
    /** Takes each tool list. */
    readonly catalog: CatalogStore;
    readonly retriesInBackground: boolean;
    readonly onStateChange: (state: State) => void;
    /** An attempt failed because nobody is signed in. The attempt ends when this settles. */
    readonly onSignInRequired: () => Promise<void>;
}
export interface CallOptions extends Pick<CallTarget, 'signIn'> {
    readonly caller: Caller;
}
export declare class Instance {
    #private;
    readonly diagnostics: Diagnostics;
    readonly workarounds: WorkaroundMemory;
    constructor(options: InstanceOptions);
    get state(): State;
    /** Present while a link that the server has printed waits for the user. */
    get ownSignIn(): Fault | undefined;
    get access(): Access | undefined;
    /** Reads the secrets and files that the settings name, again each time. It sends nothing. */
    resolveAccess(): Promise<Access>;
    /** Begins the first attempt, unless a call has already done so. */
    start(): void;
    /** Waits for the first call, unless it has already come. */
    startIdle(): void;
    /** Drops the session, if there is one, and begins an attempt. */
    restart(): void;
    /**
     * Connects again with a revision before 2026-07-28, once the open calls have ended. False if that is no option,
     * because the user chose the revision, or the server speaks only the new one.
     */
    useLegacyRevision(signal: AbortSignal): Promise<boolean>;
    /** Begins an attempt unless it is connected or already trying. Waits for the outcome, or until only the user can bring it. */
    connect(signal: AbortSignal): Promise<void>;
    /** As `connect`, but it also waits while the server has printed a link: that may have opened a browser by itself. */
    connectFully(signal: AbortSignal): Promise<void>;
    /** Connects a local server, and shows the user each link that it prints. False if there was no user to ask. */
    signInLocally(caller: Caller): Promise<boolean>;
    /** If it is connected, lists its tools again. */
    relist(signal: AbortSignal): Promise<void>;
    /** If it is connected, asks the server whether it is still there. */
    checkHealth(signal: AbortSignal): Promise<void>;
    /** Runs one call. A lazy server stays connected while any is open. */
    run(call: Call, { caller, signIn }: CallOptions): Promise<JsonObject>;
    /** The connection for a call. A call does not wait for the next retry: it tries at once. */
    acquire(signal: AbortSignal, { force, limitMs }: AcquireOptions): Promise<Connection>;
    /** A failed sign-in must not disturb a connection that works. */
    signInFailed(fault: Fault): void;
    secretChanged(): Promise<void>;
    dispose(): Promise<void>;
}
