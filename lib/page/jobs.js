// The actions that are under way. They belong to dsh and not to a browser tab, so closing Settings ends no sign-in.
import { randomUUID } from 'node:crypto';
import { abortable, settlesWithin } from '../platform/time.js';
import { problemOf, Refused } from './problem.js';
import { subjectOf } from './protocol.js';
/** Most actions end within this time, and their outcome then needs no second request. */
const FIRST_WAIT_MS = 250;
const MAX_ENDED_JOBS = 100;
export class Job {
    id = randomUUID();
    action;
    outcome;
    #question;
    #cancelled = false;
    constructor(action) {
        this.action = action;
    }
    get signInStep() {
        return this.#question?.step;
    }
    /** The page can show a sign-in, and no other question. */
    async ask({ link, signIn }, signal) {
        if (!link || !signIn)
            return 'absent';
        const { promise, resolve } = Promise.withResolvers();
        const question = { step: { url: link.url, ...signIn }, resolve };
        this.#question = question;
        try {
            return await abortable(promise, signal);
        }
        finally {
            if (this.#question === question)
                this.#question = undefined;
        }
    }
    answer(address) {
        if (!this.#question)
            return;
        this.#cancelled = !address;
        this.#question.resolve(address ? { selected: [], typed: address } : 'dismissed');
    }
    async run(work) {
        this.outcome = await work.catch((error) => this.#cancelled ? { done: 'cancelled' } : { problem: problemOf(error) });
    }
}
export class Jobs {
    /** Oldest first. */
    #jobs = [];
    #signal;
    /** `signal` ends every job. */
    constructor(signal) {
        this.#signal = signal;
    }
    runningFor(target) {
        return this.#jobs.find(({ action, outcome }) => !outcome && subjectOf(action) === subjectOf(target));
    }
    async start(action, perform) {
        if (this.runningFor(action))
            throw new Refused('busy');
        const forgotten = this.#jobs.filter(({ outcome }) => outcome).slice(0, -MAX_ENDED_JOBS);
        const job = new Job(action);
        this.#jobs = [...this.#jobs.filter(other => !forgotten.includes(other)), job];
        await settlesWithin(FIRST_WAIT_MS, job.run(perform({ signal: this.#signal, prompter: job })));
        return { id: job.id, outcome: job.outcome };
    }
    progress(id) {
        const job = this.#jobs.find(other => other.id === id);
        if (!job)
            throw new Refused('outcome-lost');
        return { id, outcome: job.outcome };
    }
}
