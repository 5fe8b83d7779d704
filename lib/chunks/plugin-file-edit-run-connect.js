import { WINDOWS } from "./plugin-file-cli-edit-run-connect.js";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
// src/platform/time.ts
const MAX_TIMER_MS = 2 ** 31 - 1;
const NEVER_ABORTED = new AbortController().signal;
function ignore() {}
function detach(work) {
	work.catch(ignore);
}
async function sleep(ms, signal) {
	await setTimeout$1(Math.min(ms, MAX_TIMER_MS), void 0, { signal }).catch(() => signal?.throwIfAborted());
}
function abortable(work, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(signal.reason);
		if (signal.aborted) abort();
		signal.addEventListener("abort", abort, { once: true });
		work.finally(() => signal.removeEventListener("abort", abort)).then(resolve, reject);
	});
}
function settlesWithin(ms, work) {
	return new Promise((resolve) => {
		const timer = setTimeout(resolve, ms, false);
		const settled = () => {
			clearTimeout(timer);
			resolve(true);
		};
		work.then(settled, settled);
	});
}
function onAbort(signal, abort) {
	const listener = () => abort(signal?.reason);
	if (signal?.aborted) listener();
	else signal?.addEventListener("abort", listener, { once: true });
	return () => signal?.removeEventListener("abort", listener);
}
async function withDeadline(ms, timeoutError, parent, work) {
	const controller = new AbortController();
	const timer = setTimeout(() => controller.abort(timeoutError()), Math.min(ms, MAX_TIMER_MS));
	const unlisten = onAbort(parent, (reason) => controller.abort(reason));
	try {
		controller.signal.throwIfAborted();
		return await abortable(work(controller.signal), controller.signal);
	} finally {
		clearTimeout(timer);
		unlisten();
	}
}
function backoff(failures, policy, random) {
	const full = Math.min(policy.maxDelayMs, policy.initialDelayMs * 2 ** (failures - 1));
	return Math.round(full * (1 - random / 4));
}
// src/platform/processes/signals.ts
const MAX_EXIT_HOLD_MS = 5e3;
const OWN_LISTENER = Symbol.for("dsh-mcp-client-plus.hangup");
const cleanups = new Set();
const holds = new Set();
let state = "idle";
function onProcessEnd(cleanup) {
	cleanups.add(cleanup);
	updateListeners();
	return () => {
		cleanups.delete(cleanup);
		updateListeners();
	};
}
function holdExit(work) {
	const hold = work.catch(ignore).then(() => {
		holds.delete(hold);
		updateListeners();
	});
	holds.add(hold);
	updateListeners();
	return work;
}
function updateListeners() {
	const needed = cleanups.size + holds.size > 0;
	if (state === "idle" && needed) {
		process.prependListener("SIGHUP", onHangup).on("exit", onExit);
		state = "listening";
	} else if (state === "listening" && !needed) {
		process.off("SIGHUP", onHangup).off("exit", onExit);
		state = "idle";
	}
}
function signalExitListeners() {
	return [Reflect.get(process, "__signal_exit_emitter__"), Reflect.get(globalThis, Symbol.for("signal-exit emitter"))].reduce((sum, emitter) => sum + (emitter?.count ?? 0), 0);
}
function onHangup() {
	if (process.listeners("SIGHUP").filter((listener) => !(OWN_LISTENER in listener)).length > signalExitListeners() || state === "ending") return;
	state = "ending";
	for (const stream of [process.stdout, process.stderr]) stream.on("error", ignore);
	if (holds.size === 0) endByHangup();
	else detach(settlesWithin(MAX_EXIT_HOLD_MS, holdsReleased()).then(endByHangup));
}
Object.defineProperty(onHangup, OWN_LISTENER, { value: true });
async function holdsReleased() {
	while (holds.size > 0) await Promise.all(holds);
}
function onExit() {
	if (state === "ending") endByHangup();
	else for (const cleanup of cleanups) cleanup("exit");
}
function endByHangup() {
	for (const cleanup of cleanups) cleanup("hangup");
	process.off("SIGHUP", onHangup).off("exit", onExit);
	setTimeout(ignore, 1e3);
	process.kill(process.pid, WINDOWS ? "SIGTERM" : "SIGHUP");
}
export { MAX_TIMER_MS, NEVER_ABORTED, abortable, backoff, detach, holdExit, ignore, onAbort, onProcessEnd, settlesWithin, sleep, withDeadline };
