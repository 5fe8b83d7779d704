// The loop of one call: wait for its turn, get a connection, send, and after a failure do what `decideRetry` says.
import { Fault, timedOut } from '../fault/fault.js';
import { sleep } from '../platform/time.js';
import { CallClock } from './call-clock.js';
import { canRepeat, decideRetry } from './retry.js';
const MAY_HAVE_RUN = 'The outcome is unknown: the call may have run, so check before repeating it';
/** The Java SDK can lose a reply even with one call at a time, if that call comes right after its last reply. */
const PAUSE_BETWEEN_CALLS_MS = 5;
export function runCall(call, caller, target) {
    return new CallLoop(call, caller, target).run();
}
class CallLoop {
    #call;
    #caller;
    #target;
    #clock;
    #retries = [];
    /** Whether any request of this call may have reached the tool. */
    #mayHaveRun = false;
    /** Set once the server has lost this call while it had others too. From then on it is sent alone. */
    #lostIn;
    /** Whether the last reply could have collided with another one, on a stream that all replies share. */
    #mayHaveCollided = false;
    /** Set once the server runs this call as a task. From then on it is never sent again. */
    #isTask = false;
    constructor(call, caller, target) {
        this.#call = call;
        this.#caller = caller;
        this.#target = target;
        this.#clock = new CallClock(target.spec, caller.signal);
    }
    async run() {
        try {
            for (;;) {
                try {
                    return await this.#tryOnce();
                }
                catch (error) {
                    if (this.#caller.signal.aborted || this.#isTask)
                        throw error;
                    const retry = decideRetry(error, {
                        earlier: this.#retries,
                        repeatable: this.#call.isRepeatable(),
                        mayHaveCollided: this.#mayHaveCollided,
                        canAskUser: this.#caller.prompter !== undefined,
                        leftMs: this.#clock.leftMs,
                        maxWaitMs: this.#target.spec.toolCallTimeoutMs,
                    });
                    if (!retry || !(await this.#beforeRetry(retry)))
                        throw error;
                    this.#retries.push(retry);
                }
            }
        }
        catch (error) {
            throw this.#explain(error);
        }
        finally {
            this.#clock.stop();
        }
    }
    async #tryOnce() {
        const alone = this.#lostIn !== undefined;
        const turn = this.#target.queue.tryStart(alone) ?? (await this.#waitForTurn(alone));
        try {
            const force = this.#retries.some(({ action }) => action === 'resend');
            const connection = await this.#target.acquire(this.#caller.signal, { force, limitMs: this.#clock.leftMs });
            if (this.#serverLosesReplies)
                await sleep(PAUSE_BETWEEN_CALLS_MS, this.#caller.signal);
            const result = await this.#send(connection, turn.burst);
            turn.burst.answered++;
            if (this.#lostIn)
                this.#target.reportSentAlone(connection, this.#lostIn, true);
            return connection.modern && result.resultType === 'task' ? await this.#followTask(result) : result;
        }
        finally {
            turn.end();
        }
    }
    get #serverLosesReplies() {
        return this.#lostIn !== undefined || this.#target.losesReplies();
    }
    async #followTask(handle) {
        this.#isTask = this.#mayHaveRun = true;
        const { TaskFollower } = await import('./task.js');
        return new TaskFollower(handle, this.#caller, this.#target, this.#clock).run();
    }
    async #waitForTurn(alone) {
        const { queue, spec } = this.#target;
        const signal = AbortSignal.any([this.#caller.signal, AbortSignal.timeout(Math.floor(this.#clock.leftMs))]);
        return queue.waitForTurn(alone, signal).catch(() => {
            throw timedOut("the server's earlier calls did not end", spec.maxToolCallMs, 'maxToolCallMs').with({
                didNotRun: true,
            });
        });
    }
    async #send(connection, burst) {
        const clock = this.#clock;
        const open = this.#target.questions.open(this.#caller, clock, () => this.#call.onQuestionCancelled?.());
        let hasStarted = false;
        const onProgress = () => {
            hasStarted = true;
            clock.progressed();
        };
        const sharesStream = () => connection.negotiated.transport !== 'streamable-http';
        // A server that has lost a reply may say nothing more, or end only when it reads its next request. So we ask it.
        let askedAt = -Infinity;
        const onQuiet = () => {
            if (!sharesStream() || (burst.calls === 1 && !this.#serverLosesReplies))
                return;
            // One more request can break a fragile server. That risk is worth taking only for a call that can be sent again.
            if (!canRepeat({ earlier: this.#retries, repeatable: this.#call.isRepeatable(), leftMs: clock.leftMs }))
                return;
            askedAt = performance.now();
            this.#target.reportQuiet(this.#caller.signal);
        };
        let signal;
        try {
            signal = clock.startRequest(onQuiet);
            return await this.#call.send(connection, { signal, onProgress, onQuestion: open.ask });
        }
        catch (error) {
            if (signal?.aborted)
                this.#target.questions.abandoned(this.#caller);
            this.#mayHaveRun ||= this.#caller.signal.aborted;
            if (!(error instanceof Fault))
                throw error;
            this.#target.reportFault(connection, error);
            // A call of several rounds has run in part, whatever became of its last request.
            if (error.details.didNotRun && !hasStarted)
                throw error;
            this.#mayHaveRun = true;
            this.#mayHaveCollided =
                !hasStarted && sharesStream() && (burst.answered > 0 || connection.lastMessageAt < askedAt);
            if (this.#lostIn)
                this.#target.reportSentAlone(connection, this.#lostIn, false);
            else if (burst.calls > 1 && !error.details.status && !error.details.closedByClient)
                this.#lostIn = burst;
            throw error.with({ didNotRun: false });
        }
        finally {
            clock.endRequest();
            open.close();
        }
    }
    /** False if the user did not do their part. */
    async #beforeRetry(retry) {
        const { signal } = this.#caller;
        switch (retry.action) {
            case 'resend':
                return true;
            case 'repeat':
                // If the server has died, the repeat must go to its next connection.
                await this.#target.checkHealth(signal);
                return true;
            case 'reconnect':
                this.#target.reconnect();
                return true;
            case 'wait':
                await sleep(retry.ms, signal);
                return true;
            case 'sign-in':
                return this.#clock.pausedFor(this.#target.signIn());
            case 'open-links':
                return this.#clock.pausedFor(this.#target.questions.askToOpen(retry.links, this.#caller));
        }
    }
    /** The error that ends the call. The caller's reason for stopping can be any value, so it is never passed on. */
    #explain(error) {
        if (this.#caller.signal.aborted) {
            return new Error(`The call was stopped. ${this.#mayHaveRun ? MAY_HAVE_RUN : 'It did not run'}.`);
        }
        if (!(error instanceof Fault) || !this.#mayHaveRun)
            return error;
        const message = `${error.message.replace(/\.$/, '')}. ${MAY_HAVE_RUN}`;
        return new Fault(error.cause, message, error.fix, { ...error.details, didNotRun: false });
    }
}
