import { UsageError } from "./cli-edit-run.js";
import { readClientSecret } from "./typed-settings.js";
import { MAX_SNIPPET_BYTES, addJson, canBeCopied, candidateLines, importServers, listImports } from "./import.js";
import { excerpt, faultText, joined, t } from "./plugin-file-cli-edit-run-connect.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { count } from "./plugin-run.js";
import { afterAdd, destinationOf, scopeKeys } from "./add-command.js";
import { readInput } from "./run.js";
import { withSetup } from "./setup.js";
// src/cli/import-command.ts
async function choose({ prompter, signal }, offered) {
	const text = t`Type y for all of them, the names of some, or nothing for none.`;
	const answer = await prompter?.ask({
		title: t`Copy ${count(offered.length, "server")}?`,
		text
	}, signal);
	if (typeof answer !== "object") return void 0;
	const typed = answer.typed ?? "n";
	if (/^(y|yes)$/i.test(typed)) return offered;
	if (/^(n|no)$/i.test(typed)) return [];
	const names = typed.split(/[\s,]+/).filter(Boolean);
	const unknown = names.find((name) => !offered.some((candidate) => candidate.name === name));
	if (unknown) throw new UsageError(t`"${excerpt(unknown, 40)}" is not one of these servers, so none was copied`);
	return offered.filter(({ name }) => names.includes(name));
}
async function importCommand(context, what, flags) {
	const { host } = context;
	const list = await listImports(context, what);
	const shown = [...list.candidates.flatMap(candidateLines), ...list.faults.map((fault) => joined(["✗ ", faultText(fault)]))];
	const offered = list.candidates.filter(canBeCopied);
	const allIsWell = list.faults.length === 0 && !list.candidates.some(({ fault }) => fault);
	const nothing = (ok, lines) => ({
		ok,
		lines,
		json: {
			...list,
			names: []
		}
	});
	if (offered.length === 0) return nothing(allIsWell, [...shown, t`Found no server to copy.`]);
	const asks = !flags.yes && !flags["dry-run"];
	if (asks) for (const line of shown) host.warn(line);
	const chosen = asks ? await choose(context, offered) : offered;
	if (!chosen) return nothing(false, [t`Nothing was copied, since there was no answer. To copy them all, add --yes.`]);
	if (chosen.length === 0) return nothing(true, [t`Nothing was copied.`]);
	const ids = chosen.map(({ id }) => id);
	const copied = await importServers(context, what, ids, { dryRun: flags["dry-run"] === true });
	const { ok, lines, json } = await withSetup(context, copied, flags);
	const check = flags["dry-run"] ? [] : [t`To check them, and see which need a sign-in: ${shellCommand(host, "list")}`];
	return {
		ok: ok && allIsWell,
		lines: [
			...asks ? [] : shown,
			...lines,
			...check
		],
		json: {
			...list,
			...json
		}
	};
}
async function addJsonCommand(context, words, flags) {
	const destination = destinationOf(flags, context.host) === "project" ? "project" : "serversFile";
	const clientSecret = flags["client-secret"] ? readClientSecret() : void 0;
	const json = words.at(-1);
	const text = json === "-" ? await readInput(context, MAX_SNIPPET_BYTES) : json;
	const added = await addJson(context, text, words.at(-2), {
		dryRun: flags["dry-run"] === true,
		clientSecret,
		destination,
		keys: scopeKeys(context, flags)
	});
	const report = await withSetup(context, added, flags);
	if (flags["dry-run"]) return report;
	const lines = [...report.lines];
	const signInFlags = json === "-" ? { "no-login": true } : flags;
	for (const name of added.json.names) lines.push(...await afterAdd(context, name, signInFlags));
	return {
		...report,
		lines
	};
}
export { addJsonCommand, importCommand };
