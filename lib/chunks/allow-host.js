import { changeServer } from "./edit.js";
import { paragraphs, t, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { SerialQueue, soleChoice } from "./plugin-run.js";
import { sleep } from "./plugin-file-edit-run-connect.js";
// src/dsh/bridge/allow-host.ts
const ALLOW = t`Allow this host`;
const MAX_CARDS_FOR_CALL = 3;
const CHECK_MS = 50;
const MAX_CHECKS = 200;
const offers = new WeakMap();
function question(server, host) {
	return {
		kind: "approval",
		title: t`Let the MCP server "${server}" reach ${host}?`,
		text: paragraphs(t`Its sandbox has just blocked a connection to this host. If you allow it, ${server} can send there whatever it can read.`, t`The host is added to sandbox.network.allowedDomains in its settings, and ${server} starts again.`),
		options: [ALLOW, t`Keep it blocked`]
	};
}
function offerHosts(server, blocked, { prompter, signal }, host, hasRestarted) {
	const { name } = server;
	const state = offers.get(server) ?? {
		queue: new SerialQueue(),
		offered: new Set()
	};
	offers.set(server, state);
	return state.queue.run(async () => {
		const chosen = [];
		for (const one of blocked.filter((one) => !state.offered.has(one)).slice(0, MAX_CARDS_FOR_CALL)) {
			const answer = await prompter?.ask(question(name, one), signal) ?? "absent";
			if (answer !== "absent") state.offered.add(one);
			if (soleChoice(answer) === ALLOW) chosen.push(one);
		}
		if (chosen.length === 0) return void 0;
		try {
			await changeServer({
				host,
				signal,
				servers: [server]
			}, name, {}, { listChanges: [{
				key: "sandbox.network.allowedDomains",
				operator: "+",
				items: chosen
			}] });
		} catch (error) {
			const note = t`The user chose to allow ${chosen.join(", ")}, but that could not be saved: ${wordsOf(error)}`;
			host.warn(note);
			return note;
		}
		for (let checks = 0; checks < MAX_CHECKS && !hasRestarted(); checks++) await sleep(CHECK_MS, signal);
		const when = hasRestarted() ? t`${name} has been started again` : t`That holds once dsh is started again`;
		return t`The user has now allowed ${chosen.join(", ")}. ${when}. This call was not repeated`;
	});
}
export { offerHosts };
