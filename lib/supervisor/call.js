import { Fault } from '../fault/fault.js';
import { sleep } from '../platform/time.js';
import { CallClock } from './call-clock.js';
import { decideRetry } from './retry.js';
function withUnknownOutcome({ cause, message, fix, details }) {
    const warning = 'The outcome is unknown: the call may have run, so check before repeating it';
    return new Fault(cause, `${message.replace(/\.$/, '')}. ${warning}`, fix, { ...details, didNotRun: false });
}
export async function runCall(call, caller, target) {
    const { signal } = caller;
    const clock = new CallClock(target.spec, signal);
    const earlier = [];
    try {
        for (;;) {
            try {
                const force = earlier.some(({ action }) => action === 'resend');
                const connection = await target.acquire(signal, { force, limitMs: clock.leftMs });
                return await sendOnce(call, connection, caller, clock, target);
            }
            catch (error) {
                signal.throwIfAborted();
                const retry = decideRetry(error, {
                    earlier,
                    canAskUser: caller.person !== undefined,
                    leftMs: clock.leftMs,
                    maxWaitMs: target.spec.toolCallTimeoutMs,
                });
                if (!retry || !(await prepareRetry(retry, caller, clock, target)))
                    throw error;
                earlier.push(retry);
            }
        }
    }
    finally {
        clock.stop();
    }
}
async function sendOnce(call, connection, caller, clock, target) {
    const open = target.questions.open(caller, clock);
    let showedProgress = false;
    const onProgress = () => {
        showedProgress = true;
        if (open.heardOf())
            clock.awaitReply();
    };
    clock.awaitReply();
    try {
        return await call.send(connection, { signal: clock.signal, onProgress });
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        target.reportFault(connection, error);
        // A call of several rounds has run in part, whatever became of its last request.
        throw error.details.didNotRun && !showedProgress ? error : withUnknownOutcome(error);
    }
    finally {
        clock.requestEnded();
        open.close();
    }
}
/** False if the user did not do their part. */
async function prepareRetry(retry, caller, clock, target) {
    switch (retry.action) {
        case 'resend':
            return true;
        case 'reconnect':
            target.reconnect();
            return true;
        case 'wait':
            await sleep(retry.ms, caller.signal);
            return true;
        case 'sign-in':
            return clock.pausedFor(target.signIn());
        case 'open-links':
            return clock.pausedFor(target.questions.askToOpen(retry.links, caller));
    }
}
