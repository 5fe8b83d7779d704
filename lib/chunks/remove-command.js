import { UsageError } from "./cli-edit-run.js";
import { removeAll, removeServer } from "./remove.js";
import { editOptions } from "./cli-edit.js";
// src/cli/remove-command.ts
async function removeCommand(context, name, flags) {
	const options = editOptions(flags);
	if (!flags.all === !name) throw new UsageError("remove takes either a NAME or --all");
	if (name) return removeServer(context, name, options);
	if (options.inProject) throw new UsageError("to remove all of a project's servers, delete its .mcp.json");
	if (options.dryRun || flags.yes) return removeAll(context, options.dryRun === true);
	const { names, object } = (await removeAll(context, true)).json;
	if (names.length === 0) return removeAll(context, false);
	const text = `${names.join(", ")}\nTheir stored secrets and permissions are deleted too. Type y to go on.`;
	const answer = await context.prompter?.ask({
		title: `Remove ${object}?`,
		text
	}, context.signal);
	if (typeof answer === "object" && /^y(es)?$/i.test(answer.typed ?? "")) return removeAll(context, false);
	return {
		ok: false,
		lines: [`Nothing was removed.${answer ? "" : ` With no terminal to ask in, add --yes to remove ${object}.`}`],
		json: { names: [] }
	};
}
export { removeCommand };
