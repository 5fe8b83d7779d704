import { isAbsolute } from "node:path";
import { forUser, rpcErrorText } from "./plugin-cli-edit-run.js";
import { ENGLISH, Fault, RpcError, TextError, excerpt, faultText, printable, t, translate, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { resolvePath } from "./plugin-file-cli-edit-run.js";
// src/commands/command.ts
var UsageError = class extends TextError {
	slip;
	constructor(message, slip) {
		super(message);
		this.slip = slip;
	}
};
function scopeOf({ scope }) {
	if (scope === void 0 || scope === "user" || scope === "local" || scope === "project") return scope;
	if (scope === "global") return "user";
	throw new UsageError(t`--scope is one of user, local and project`);
}
const isUrl = (word) => /^https?:\/\//i.test(word);
function refuseBareAddress(word) {
	if (/^(localhost|[\w-]+(\.[\w-]+)+)(:\d+|\/)|^(?!https?:)[a-z]{2,}:\/\//.test(word)) throw new UsageError(t`a URL starts with https:// or http://`, "url-as-command");
}
function splitPair(pair) {
	const at = pair.indexOf("=");
	if (at < 1) throw new UsageError(t`"${excerpt(pair.replace(/([:\s]).+/s, "$1…"), 40)}" is not of the form key=value`, "not-a-pair");
	return [pair.slice(0, at), pair.slice(at + 1)];
}
function userPath({ host, workspace }, path) {
	if (host.cwdIsUnknown && !isAbsolute(path) && !path.startsWith("~")) throw new UsageError(t`dsh plugin exec does not pass on your current folder in this shell, so give the full path of "${excerpt(path)}"`);
	return resolvePath(workspace ?? host.cwd, path);
}
function reportText({ lines }, dictionary = ENGLISH) {
	return forUser(printable(lines.map((line) => translate(line, dictionary)).join("\n")));
}
function failureReport(error) {
	if (error instanceof Fault) return {
		ok: false,
		lines: [faultText(error)],
		json: { fault: error.toJSON() }
	};
	const text = error instanceof RpcError ? rpcErrorText(error) : wordsOf(error);
	return {
		ok: false,
		lines: [text],
		json: { error: String(text) }
	};
}
export { UsageError, failureReport, isUrl, refuseBareAddress, reportText, scopeOf, splitPair, userPath };
