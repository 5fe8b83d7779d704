import { setTimeout } from "node:timers/promises";
import { t, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { abortable, detach, ignore, onAbort } from "./plugin-file-edit-run-connect.js";
import { signInLine, signInQuestion } from "./plugin-run.js";
// src/connection/auth/oauth/consent.ts
const ONE_SHOT_DELAY_MS = 1e4;
function openBrowser(link, host) {
	import("./browser.js").then(({ openLink }) => openLink(link, host)).catch((error) => host.warn(t`no browser could be opened (${wordsOf(error)}); open the link yourself`));
}
async function show(signIn, flow, instructions, { name, host, prompter, browser, signal }) {
	signIn.extend();
	const { authorizationUrl: url, userCode } = instructions;
	if (browser) openBrowser(url, host);
	const shown = new AbortController();
	signIn.shownUntil(shown.signal);
	const unlisten = onAbort(signal, (reason) => shown.abort(reason));
	const converse = async () => {
		let askedAgain = instructions.hasFewerScopes ? "scope-refused" : void 0;
		for (let slip;; askedAgain = "wrong-address") {
			const answer = await prompter.ask(signInQuestion(name, {
				url,
				userCode,
				askedAgain
			}, slip?.refusal), shown.signal);
			if (answer === "absent") return false;
			if (answer === "dismissed" || !answer.typed) await signIn.dismiss();
			else if (slip = flow.paste ? await flow.paste(answer.typed) : {}) continue;
			return signIn.done.then(() => true);
		}
	};
	try {
		return await abortable(Promise.race([
			signIn.done.then(() => true),
			instructions.next,
			converse()
		]), signal);
	} finally {
		unlisten();
		shown.abort();
	}
}
async function askConsent(signIn, options) {
	const flow = await signIn.startedFor(options.signal);
	let step = flow.instructions;
	while (typeof step !== "boolean") step = await show(signIn, flow, step, options);
	return step;
}
function printLink(signIn, name, host, { authorizationUrl, userCode, next }) {
	host.warn(signInLine(host, name, {
		url: authorizationUrl,
		userCode
	}));
	detach(next.then((following) => signIn.asked || printLink(signIn, name, host, following)));
}
let browserTurn = Promise.resolve();
async function printLinkIfRunLasts(signIn, name, host, instructions) {
	host.warn(signInLine(host, name));
	await setTimeout(ONE_SHOT_DELAY_MS, void 0, { ref: false });
	if (signIn.pending) printLink(signIn, name, host, instructions);
}
const offered = new WeakSet();
async function offerSignIn(oauth, name, host, mayOpen) {
	const signIn = oauth.signIn();
	const { instructions } = await signIn.started;
	if (offered.has(signIn)) return signIn;
	offered.add(signIn);
	if (host.isOneShot) detach(printLinkIfRunLasts(signIn, name, host, instructions));
	else printLink(signIn, name, host, instructions);
	browserTurn = browserTurn.then(async () => {
		if (!signIn.pending || !mayOpen() || !await oauth.claimBrowser()) return;
		signIn.extend();
		openBrowser(instructions.authorizationUrl, host);
		await signIn.done;
	}).catch(ignore);
	return signIn;
}
export { askConsent, offerSignIn };
