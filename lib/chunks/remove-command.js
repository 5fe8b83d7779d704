import { UsageError } from "./cli-edit-run.js";
import { removeAll, removeServer } from "./remove.js";
import { editOptions } from "./cli-edit.js";
import { t } from "./plugin-file-cli-edit-run-connect.js";
// src/cli/remove-command.ts
async function removeCommand(context, name, flags) {
	const options = editOptions(flags);
	if (!flags.all === !name) throw new UsageError(t`remove takes either a NAME or --all`);
	if (name) return removeServer(context, name, options);
	if (options.inProject) throw new UsageError(t`to remove all of a project's servers, delete its .mcp.json`);
	if (options.isLocal) throw new UsageError(t`--all means the servers of every workspace; with --scope local, give a NAME`);
	if (options.dryRun || flags.yes) return removeAll(context, options.dryRun === true);
	const { names, object } = (await removeAll(context, true)).json;
	if (names.length === 0) return removeAll(context, false);
	const text = t`${names.join(", ")}\nTheir stored secrets and permissions are deleted too. Type y to go on.`;
	const answer = await context.prompter?.ask({
		title: t`Remove ${object}?`,
		text
	}, context.signal);
	if (typeof answer === "object" && /^y(es)?$/i.test(answer.typed ?? "")) return removeAll(context, false);
	const why = answer ? "" : t` With no terminal to ask in, add --yes to remove ${object}.`;
	return {
		ok: false,
		lines: [t`Nothing was removed.${why}`],
		json: { names: [] }
	};
}
export { removeCommand };
