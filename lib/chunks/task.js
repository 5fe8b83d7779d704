import { Fault, RPC_CODES, RpcError, TextError, connectionLost, excerpt, isObject, stringOr, t, timedOut } from "./plugin-file-cli-edit-run-connect.js";
import { backoff, ignore, settlesWithin, sleep } from "./plugin-file-edit-run-connect.js";
import { keepsAsking, normalizeElicitation, normalizeError, unusableQuestion } from "./connect.js";
import { outageWaitMs } from "./plugin-run.js";
// src/connection/transport/tasks.ts
const DEFAULT_POLL_INTERVAL_MS = 1e3;
function unusableTask(problem) {
	return new Fault("protocol", t`the server's task ${problem}`, t`update the server, or report this to its author`);
}
function questionsIn(inputRequests) {
	const requests = isObject(inputRequests) ? Object.entries(inputRequests) : [];
	try {
		if (requests.length > 64) throw new TextError(t`it has more than ${64} parts`);
		return new Map(requests.map(([key, request]) => {
			if (!isObject(request) || request.method !== "elicitation/create") throw new TextError(t`it is not an elicitation`);
			return [key, normalizeElicitation(request.params)];
		}));
	} catch (error) {
		throw unusableQuestion(error);
	}
}
function taskIdOf({ taskId }) {
	if (typeof taskId !== "string") throw unusableTask(t`has no taskId`);
	return taskId;
}
function readTask({ status, statusMessage, pollIntervalMs, inputRequests, result, error }) {
	switch (status) {
		case "working":
		case "input_required": return {
			status: "running",
			pollIntervalMs: typeof pollIntervalMs === "number" ? pollIntervalMs : DEFAULT_POLL_INTERVAL_MS,
			questions: questionsIn(status === "working" ? void 0 : inputRequests)
		};
		case "completed":
			if (!isObject(result)) throw unusableTask(t`was completed without a result`);
			return {
				status,
				result
			};
		case "failed": {
			if (!error && isObject(result)) return {
				status: "completed",
				result: {
					...result,
					isError: true
				}
			};
			const { code, message, data } = normalizeError(error ?? null);
			return {
				status,
				error: new RpcError(code, message || stringOr(statusMessage, "the task failed"), data)
			};
		}
		case "cancelled": {
			const reason = excerpt(stringOr(statusMessage, "it gave no reason"));
			return {
				status: "failed",
				error: new Error(`The server cancelled the task (${reason}). It may have run in part.`)
			};
		}
		default: throw unusableTask(t`has the unknown status "${excerpt(stringOr(status, ""), 40)}"`);
	}
}
// src/calls/task.ts
const MIN_POLL_MS = 50;
const FIRST_POLL_MS = 500;
const RETRY_BACKOFF = {
	initialDelayMs: 100,
	maxDelayMs: 5e3
};
const CANCEL_WAIT_MS = 1e3;
const CANCEL_LIMIT_MS = 3e4;
function isTemporary(error) {
	if (error instanceof RpcError) return error.code === RPC_CODES.internalError;
	if (!(error instanceof Fault) || error.cause === "too-large" || error.cause === "protocol") return false;
	return error.remedy === "time" || error.details.retryOnNewConnection === true;
}
var TaskFollower = class {
	#taskId;
	#caller;
	#target;
	#clock;
	#answered = new Set();
	#declined = 0;
	constructor(handle, caller, target, clock) {
		this.#taskId = taskIdOf(handle);
		this.#caller = caller;
		this.#target = target;
		this.#clock = clock;
	}
	async run() {
		const end = await this.#pollUntilEnd().catch(async (error) => {
			await settlesWithin(CANCEL_WAIT_MS, this.#cancel());
			if (!(error instanceof RpcError)) throw error;
			throw connectionLost(t`the server no longer reports on its task: ${excerpt(error.message)}`);
		});
		if (end instanceof Error) throw end;
		return end;
	}
	async #pollUntilEnd() {
		const startedAt = performance.now();
		for (;;) {
			const task = readTask(await this.#request("tasks/get"));
			if (task.status !== "running") return task.status === "completed" ? task.result : task.error;
			for (const [key, question] of task.questions) if (!this.#answered.has(key)) await this.#answer(key, question);
			const intervalMs = Math.min(task.pollIntervalMs, Math.max(FIRST_POLL_MS, performance.now() - startedAt));
			await this.#wait(Math.max(MIN_POLL_MS, intervalMs));
		}
	}
	async #answer(key, question) {
		if (this.#declined >= 10) throw keepsAsking();
		const open = this.#target.questions.open(this.#caller, this.#clock, ignore);
		const answer = await open.ask(question, this.#caller.signal).finally(open.close);
		this.#declined = answer.action === "accept" ? 0 : this.#declined + 1;
		this.#answered.add(key);
		await this.#request("tasks/update", { inputResponses: { [key]: answer } });
	}
	async #request(method, params) {
		let giveUpAt;
		let maySignIn = true;
		for (let failures = 1;; failures++) try {
			return await this.#send(method, params);
		} catch (error) {
			this.#caller.signal.throwIfAborted();
			if (error instanceof Fault && error.remedy === "sign-in" && maySignIn) {
				maySignIn = false;
				if (await this.#clock.pausedFor(this.#target.signIn())) continue;
			}
			giveUpAt ??= performance.now() + outageWaitMs(this.#target.spec);
			if (!isTemporary(error) || this.#target.isRemoved() || performance.now() > giveUpAt) throw error;
			const { retryAfterMs = 0, retryOnNewConnection } = error instanceof Fault ? error.details : {};
			if (retryOnNewConnection && failures === 1) this.#target.reconnect();
			await this.#wait(Math.max(retryAfterMs, backoff(failures, RETRY_BACKOFF, Math.random())));
		}
	}
	async #send(method, params) {
		const clock = this.#clock;
		const connection = await this.#target.acquire(this.#caller.signal, {
			force: true,
			limitMs: clock.leftMs
		});
		try {
			return await connection.request(method, {
				...params,
				taskId: this.#taskId
			}, { signal: clock.startRequest() });
		} catch (error) {
			if (error instanceof Fault) this.#target.reportFault(connection, error);
			throw error;
		} finally {
			clock.endRequest();
		}
	}
	async #wait(ms) {
		const { leftMs } = this.#clock;
		await sleep(Math.min(ms, leftMs), this.#caller.signal);
		if (ms >= leftMs) throw timedOut(t`the task did not finish`, this.#target.spec.maxToolCallMs, "maxToolCallMs");
	}
	async #cancel() {
		const signal = AbortSignal.timeout(CANCEL_LIMIT_MS);
		await (await this.#target.acquire(signal, {
			force: false,
			limitMs: CANCEL_LIMIT_MS
		})).request("tasks/cancel", { taskId: this.#taskId }, { signal });
	}
};
export { TaskFollower };
