import { ignore, splitWords } from "./plugin-file-edit-run-connect.js";
import { COMMON_OPTIONS, TERMINAL_COMMANDS } from "./cli.js";
// src/cli/complete.ts
const PLAIN_WORD = /^[\p{L}\p{N}_.-]+=?$/u;
async function serverNames(host) {
	return (await (await import("./on-disk.js")).listOnDisk(host)).filter(({ standing }) => standing !== "unreadable" && standing !== "hidden").map(({ name }) => name);
}
const keys = async () => (await import("./keys.js")).KEYS;
const SOURCES = {
	NAME: serverNames,
	OLD: serverNames,
	KEY: keys,
	"KEY=VALUE": async () => (await keys()).map((key) => `${key}=`),
	PROFILE: async ({ home }) => (await import("./installation.js")).profileNames(home),
	CLIENT: async () => (await import("./clients2.js")).DIALECTS.map(({ id }) => id),
	async SECRET(host) {
		const { json } = await (await import("./secret.js")).listSecrets({ host });
		return json.secrets.map(({ name }) => name);
	}
};
async function valuesOf(slot, profile) {
	const values = slot.split(/[[\]|…]/).map(async (word) => {
		if (!Object.hasOwn(SOURCES, word)) return /^[a-z]+$/.test(word) ? [word] : [];
		const { createTerminalHost } = await import("./terminal-host.js");
		return SOURCES[word](await createTerminalHost(profile, ignore));
	});
	return (await Promise.all(values)).flat().map((value) => [value]);
}
async function candidatesAfter(before, typed) {
	const profile = before.findLast((_, at) => before[at - 1] === "--dsh-profile");
	const words = [];
	let options = COMMON_OPTIONS;
	let open;
	for (const word of before) {
		if (!open && !word.startsWith("-") && words.push(word) === 1) options = {
			...TERMINAL_COMMANDS[word]?.options,
			...options
		};
		open = Object.entries(options).find(([name, { short, value }]) => value && (word === `--${name}` || word === `-${short}`))?.[1];
	}
	const [name, ...given] = words;
	if (name === "add" && given.length > 1 && !given[1].includes("://")) return [];
	if (open) return valuesOf(open.value, profile);
	if (typed.startsWith("-")) return Object.entries(options).map(([option, { about }]) => [`--${option}`, about]);
	if (name === void 0 || name === "help" && given.length === 0) return Object.entries(TERMINAL_COMMANDS).map(([word, { about }]) => [word, String(about)]);
	if (name === "add" || name === "add-json") return [];
	const slots = TERMINAL_COMMANDS[name]?.usage?.split(" ") ?? [];
	return valuesOf(slots[given.length] ?? slots.findLast((slot) => slot.includes("…")) ?? "", profile);
}
async function complete(line = "") {
	const [, ...before] = splitWords(line);
	const typed = /\s$/.test(line) ? "" : before.pop() ?? "";
	const fitting = (await candidatesAfter(before, typed).catch(() => [])).filter(([word]) => word.startsWith(typed) && !typed.includes("=") && PLAIN_WORD.test(word));
	return [...new Set(fitting.map((candidate) => candidate.join("	")))].join("\n");
}
export { complete };
