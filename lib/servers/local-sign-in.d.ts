import type { Spec } from '../settings/schema.ts';
import { Fault } from '../fault/fault.ts';
import type { Decider, Host } from '../platform/host.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { PrintedSignIn } from '../connection/transport/printed-sign-in.ts';
import type { CallClock } from '../calls/call-clock.ts';
import type { Call } from '../calls/call.ts';
export declare class LocalSignIn {
    #private;
    constructor(spec: Spec, host: Host, printed: PrintedSignIn);
    /** Present while a link waits for the user. */
    get fault(): Fault | undefined;
    /** Runs a call, whose replies tell whether a sign-in is over. If it times out for want of one, its fault says that. */
    watch(call: Call, run: (call: Call) => Promise<JsonObject>): Promise<JsonObject>;
    /** Prints the link on stderr, once. */
    announce(): void;
    /** Shows the link until it is gone. False if there was no user to ask. Rejects if they cancel, or take too long. */
    show({ prompter, conversation }: Decider, signal: AbortSignal): Promise<boolean>;
    /** Shows any link while a call waits for its reply, with that call's clock stopped. Returns a function that ends this. */
    follow(caller: Decider, clock: CallClock): () => void;
}
