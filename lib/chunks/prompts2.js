import { readPages } from "./connect.js";
import { blockText } from "./plugin-cli-edit-run.js";
import { RpcError, TextError, excerpt, isObject, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { count } from "./plugin-run.js";
import { findActiveServer } from "./plugin-edit-run.js";
import { splitPair } from "./cli-edit-run.js";
// src/commands/prompts.ts
const MAX_PROMPTS = 2e4;
function declaredArguments(listed) {
	return [listed.arguments ?? []].flat().filter(isObject).map(({ name, required }) => ({
		name: stringOr(name, ""),
		required: Boolean(required)
	}));
}
function signature(listed) {
	const words = declaredArguments(listed).map(({ name, required }) => required ? `${name}=…` : `[${name}=…]`);
	return excerpt([stringOr(listed.name, ""), ...words].join(" "));
}
async function listPrompts(server, caller) {
	let found = [];
	const stopped = await readPages("prompts", (params) => server.request("prompts/list", params, caller), async (items) => {
		found = found.concat(items.filter(isObject));
		return found.length >= MAX_PROMPTS ? t`listing stopped at ${found.length} prompts` : void 0;
	});
	return {
		found,
		stopped
	};
}
async function prompts(context, name) {
	const { found, stopped } = await listPrompts(findActiveServer(context.servers, name), context);
	const lines = found.map((listed) => `  ${signature(listed)}: ${excerpt(stringOr(listed.description, ""), 100)}`);
	return {
		ok: true,
		lines: [t`${name} has ${count(found.length, "prompt")}${stopped ? t` (${stopped})` : ""}`, ...lines],
		json: { prompts: found }
	};
}
function readPairs(words) {
	const stray = words.findIndex((word) => word.indexOf("=") < 1);
	if (stray < 1) return Object.fromEntries(words.map(splitPair));
	const [key, start] = splitPair(words[stray - 1]);
	const rest = words.slice(stray);
	const end = rest.findIndex((word) => word.indexOf("=") > 0);
	const value = [start, ...rest.slice(0, end === -1 ? void 0 : end)].join(" ").replaceAll("\"", "\\\"");
	throw new TextError(t`The value of ${excerpt(key, 64)} has a space, so put it in quotes: ${excerpt(key, 64)}="${value}"`);
}
function checkArguments(listed, given) {
	const declared = declaredArguments(listed);
	const unknown = listed.arguments && Object.keys(given).find((key) => !declared.some(({ name }) => name === key));
	const missing = declared.find(({ name, required }) => required && !Object.hasOwn(given, name))?.name;
	const problem = unknown ? t`has no argument ${excerpt(unknown, 64)}` : missing && t`needs ${excerpt(missing, 64)}`;
	if (problem) throw new TextError(t`The prompt ${problem}. It is used as: ${signature(listed)}`);
}
function promptBlocks(messages) {
	const isDialogue = messages.some(({ role }) => role === "assistant");
	const text = (words) => ({
		type: "text",
		text: words
	});
	return messages.flatMap(({ role, content }, at) => {
		const blocks = [content ?? []].flat();
		const speaker = role === "assistant" ? "Assistant:" : "User:";
		const [first, ...others] = blocks;
		const named = isObject(first) && first.type === "text" ? [text(`${speaker} ${blockText(first)}`), ...others] : [text(speaker), ...blocks];
		return [...at > 0 ? [text("")] : [], ...isDialogue ? named : blocks];
	});
}
async function prompt(context, name, promptName, pairs) {
	const server = findActiveServer(context.servers, name);
	const given = readPairs(pairs);
	const listed = (await listPrompts(server, context).catch((error) => {
		if (!(error instanceof RpcError)) throw error;
	}))?.found.find((each) => each.name === promptName);
	if (listed) checkArguments(listed, given);
	const messages = [(await server.request("prompts/get", {
		name: promptName,
		arguments: given
	}, context)).messages ?? []].flat().filter(isObject);
	return {
		ok: true,
		lines: [promptBlocks(messages).map(blockText).join("\n")],
		json: { messages }
	};
}
export { prompt, promptBlocks, prompts };
