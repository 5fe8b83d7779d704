import type { CatalogStore } from './catalog-store.ts';
import type { Spec } from '../settings/schema.ts';
import { Fault } from '../fault/fault.ts';
import { ServerLog } from '../connection/log/server-log.ts';
import type { Host } from '../platform/host.ts';
import type { Connection } from '../connection/transport/connection.ts';
import { Diagnostics } from '../connection/transport/diagnostics.ts';
import type { Caller } from '../calls/caller.ts';
import { Questions } from '../calls/questions.ts';
import { CurrentAccess } from './current-access.ts';
import { LocalSignIn } from './local-sign-in.ts';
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
export declare class Instance {
    #private;
    readonly access: CurrentAccess;
    readonly workarounds: WorkaroundMemory;
    readonly log: ServerLog;
    readonly diagnostics: Diagnostics;
    readonly localSignIn: LocalSignIn;
    readonly questions: Questions;
    constructor(options: InstanceOptions);
    get state(): State;
    /** Present while it is connected. */
    get connection(): Connection | undefined;
    /** Begins the first attempt, unless a call has already done so. */
    start(): void;
    /** Waits for the first call, unless it has already come. */
    startIdle(): void;
    /** Drops the session, if there is one, and begins an attempt. */
    restart(): void;
    /** As `restart`, but the old process may first answer the calls that it has. */
    restartAfterOpenCalls(): void;
    /** Begins an attempt unless it is connected or already trying. Waits for the outcome, or until only the user can bring it. */
    connect(signal: AbortSignal): Promise<void>;
    /** As `connect`, but it also waits while the server has printed a link: that may have opened a browser by itself. */
    connectFully(signal: AbortSignal): Promise<void>;
    /** Connects a local server, and shows the user each link that it prints. False if there was no user to ask. */
    signInLocally(caller: Caller): Promise<boolean>;
    /** If it is connected, lists its tools again. */
    relist(signal: AbortSignal): Promise<void>;
    /** If it is connected, asks the server whether it is still there. For `callStopped`, see `Session`. */
    checkHealth(signal: AbortSignal, callStopped?: AbortSignal): Promise<void>;
    /** A lazy server stays connected while any call is open. */
    whileInUse<T>(call: () => Promise<T>): Promise<T>;
    /** One failed call need not mean a failed server. Unless the fault says so, the server is asked. */
    callFailed(connection: Connection, fault: Fault): void;
    /** A failed sign-in must not disturb a connection that works. */
    signInFailed(fault: Fault): void;
    secretChanged(): Promise<void>;
    dispose(): Promise<void>;
}
