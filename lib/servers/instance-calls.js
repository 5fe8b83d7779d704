import { connectionLost, timedOut } from '../fault/fault.js';
import { detach, NEVER_ABORTED, withDeadline } from '../platform/time.js';
import { outageWaitMs } from '../calls/call-clock.js';
import { CallQueue } from '../calls/call-queue.js';
import { runCall } from '../calls/call.js';
import { LostReplies } from '../calls/lost-replies.js';
import { faultOf } from './state.js';
const UNSENT = { didNotRun: true, fatal: false, retryOnNewConnection: false };
export class InstanceCalls {
    #instance;
    #spec;
    #target;
    constructor(instance, spec) {
        const { workarounds, questions } = instance;
        const takesTurns = () => workarounds.has('oneConversationAtATime');
        this.#instance = instance;
        this.#spec = spec;
        this.#target = {
            spec,
            questions,
            queue: new CallQueue({
                maxCalls: () => (workarounds.has('oneCallAtATime') ? 1 : spec.maxConcurrentCalls || Infinity),
                takesTurns,
            }),
            lostReplies: new LostReplies({
                isKnownToLoseReplies: () => workarounds.has('oneCallAtATime'),
                setLosesReplies: (losesReplies, { negotiated }) => losesReplies
                    ? workarounds.add('oneCallAtATime', negotiated.serverVersion)
                    : workarounds.delete('oneCallAtATime'),
                probe: stopped => detach(instance.checkHealth(NEVER_ABORTED, stopped)),
            }),
            acquire: (signal, options) => this.acquire(signal, options),
            reportFault: (connection, fault) => instance.callFailed(connection, fault),
            checkHealth: signal => instance.checkHealth(signal),
            isRemoved: () => instance.state.tag === 'removed',
            // Calls that fail together share one attempt.
            reconnect: () => instance.state.tag !== 'connecting' && instance.restart(),
            makeRoomFor(caller, connection) {
                if (!takesTurns() || !questions.mayAskForAnother(caller, connection))
                    return false;
                if (instance.connection === connection)
                    instance.restartAfterOpenCalls();
                return true;
            },
        };
    }
    run(call, { caller, signIn }) {
        const target = { ...this.#target, signIn };
        const instance = this.#instance;
        return instance.whileInUse(() => instance.localSignIn.watch(call, watched => runCall(watched, caller, target)));
    }
    /** The connection for a call. A call does not wait for the next retry: it tries at once. */
    async acquire(signal, { force, limitMs }) {
        const instance = this.#instance;
        const { state } = instance;
        const { serverName, maxToolCallMs } = this.#spec;
        const retryingIsOff = state.tag === 'failed' && state.fault.remedy === 'time';
        if (state.tag !== 'connected' && (force || !retryingIsOff)) {
            // In an outage, the known fault helps the caller more than a long wait does. The attempt goes on.
            const known = faultOf(state);
            const waitMs = Math.min(limitMs, known ? outageWaitMs(this.#spec) : Infinity);
            const late = () => (known ?? timedOut('the server did not connect', maxToolCallMs, 'maxToolCallMs')).with(UNSENT);
            await withDeadline(waitMs, late, signal, bounded => instance.connect(bounded));
        }
        if (instance.connection)
            return instance.connection;
        throw (faultOf(instance.state) ?? connectionLost(`${serverName} was closed or removed`)).with(UNSENT);
    }
    /**
     * Connects again with a revision before 2026-07-28, once the open calls have ended. False if that is no option,
     * because the user chose the revision, or the server speaks only the new one.
     */
    async useLegacyRevision(signal) {
        const { workarounds } = this.#instance;
        if (this.#spec.protocolVersion !== 'auto')
            return false;
        if (!workarounds.has('legacyRevision')) {
            workarounds.add('legacyRevision');
            this.#instance.restartAfterOpenCalls();
        }
        await this.#instance.connect(signal);
        return workarounds.has('legacyRevision');
    }
    /** Also forgets the evidence for a workaround that has not begun yet. */
    forgetWorkarounds() {
        this.#instance.workarounds.forget();
        this.#target.lostReplies.forget();
    }
}
