import { isObject, stringOr } from "./plugin-file-cli-edit-run-connect.js";
import { ignore } from "./plugin-file-edit-run-connect.js";
import { readText, stampOf, storedName } from "./plugin-file-edit-run.js";
import { dataPath } from "./plugin-file-cli-edit-run.js";
import { UserData, idForAllowances, toolMatcher } from "./plugin-edit-run.js";
import { join } from "node:path";
import * as v from "valibot";
// src/connection/auth/store/look-up-secret.ts
async function lookUpSecret(name, host) {
	const { SecretStore } = await import("./secret-store.js");
	return new SecretStore(host).read(storedName(name));
}
// src/settings/secrets/dsh-credentials.ts
function dshCredentialsPath(home) {
	return join(home, ".credentials.yaml");
}
async function parseDshCredentials(text) {
	const { parse } = await import("yaml");
	let root;
	try {
		root = parse(text.replace(/\r(?!\n)/g, "\n"), { logLevel: "error" }) ?? {};
	} catch {
		return;
	}
	if (!isObject(root)) return void 0;
	if (typeof root.version !== "number") return {
		layout: "flat",
		values: root,
		ignoredNames: []
	};
	const values = root.refs ?? {};
	const ignoredNames = Object.keys(root).filter((key) => typeof root[key] === "string");
	return isObject(values) ? {
		layout: "versioned",
		values,
		ignoredNames
	} : void 0;
}
async function lookUpInDshCredentials(home, name, others) {
	const text = await readText(dshCredentialsPath(home)).catch(ignore);
	const file = text ? await parseDshCredentials(text) : void 0;
	const stored = stringOr(file?.values[name], void 0);
	const inherited = stringOr(others.inherited, void 0);
	return (file?.layout === "versioned" ? stored ?? inherited : inherited ?? stored) ?? others.dotEnv;
}
// src/consent/calls/decide.ts
function approvalRules({ serverName, toolApproval, allowTools = [], askTools = [] }) {
	return {
		toolApproval,
		inAllowTools: toolMatcher(allowTools, serverName),
		inAskTools: toolMatcher(askTools, serverName)
	};
}
function definitionOf({ fingerprint, destructiveHint }) {
	return destructiveHint ? `${fingerprint}.destructive` : fingerprint;
}
function reasonsToAsk(rules, tool, permissions) {
	const { toolApproval } = rules;
	const inAskTools = rules.inAskTools(tool.name);
	const isExempt = toolApproval === "never" || toolApproval === "auto" && tool.readOnly && !tool.destructive;
	if (!inAskTools && (isExempt || rules.inAllowTools(tool.name))) return [];
	const { mode, planMode } = permissions();
	return [
		["read-only", !tool.readOnly && mode === "read-only"],
		["plan-mode", !tool.readOnly && planMode],
		["askTools", inAskTools],
		["toolApproval", toolApproval === "always"],
		["destructive", tool.destructive && mode !== "full-access"]
	].filter(([, holds]) => holds).map(([reason]) => reason);
}
function permitWithoutAsking(rules, tool) {
	if (rules.toolApproval === "never") return "toolApproval";
	if (rules.inAllowTools(tool.name)) return "allowTools";
	return tool.destructive ? "fullAccess" : "unneeded";
}
function openReasons(reasons, tool, allowances) {
	const covered = allowances.flatMap(({ definition, despite }) => definition === definitionOf(tool) ? despite : []);
	return reasons.filter((reason) => !covered.includes(reason));
}
// src/consent/calls/allowances.ts
const CONVERSATION_MS = 864e5;
const StoredAllowance = v.looseObject({
	server: v.string(),
	serverId: v.string(),
	addresses: v.optional(v.string()),
	project: v.optional(v.string()),
	conversation: v.optional(v.string()),
	ranIn: v.optional(v.string()),
	tool: v.string(),
	definition: v.string(),
	despite: v.array(v.string()),
	givenAt: v.string()
});
const Content = v.looseObject({
	version: v.literal(1),
	allowances: v.array(StoredAllowance),
	inConversations: v.optional(v.array(StoredAllowance))
});
function identityOf(spec, addresses, cwd) {
	return {
		server: spec.serverName,
		serverId: idForAllowances(spec, cwd),
		addresses,
		project: spec.project
	};
}
const folderOf = ({ workspace, privateFolder }) => workspace ?? privateFolder;
function isFor({ serverId, addresses }, allowance) {
	const isSameAddress = addresses === void 0 || (allowance.addresses ?? addresses) === addresses;
	return allowance.serverId === serverId && isSameAddress;
}
function isCurrent({ conversation, givenAt }) {
	return conversation === void 0 || Date.now() - Date.parse(givenAt) < CONVERSATION_MS;
}
const allIn = ({ allowances, inConversations = [] }) => [...allowances, ...inConversations];
var Allowances = class {
	#host;
	#file;
	#lastRead;
	constructor(host) {
		this.#host = host;
		const path = dataPath(host.home, "allowed-tools.json");
		this.#file = new UserData(path, {
			schema: Content,
			empty: {
				version: 1,
				allowances: []
			}
		});
	}
	get unchanged() {
		return this.#lastRead?.stamp === stampOf(this.#file.path) ? this.#lastRead.allowances.filter(isCurrent) : void 0;
	}
	async all() {
		const stamp = stampOf(this.#file.path);
		const allowances = allIn(await this.#file.read());
		this.#lastRead = {
			stamp,
			allowances
		};
		return allowances.filter(isCurrent);
	}
	async add(identity, given, { conversation, ranIn }) {
		const givenAt = new Date().toISOString();
		const byName = new Map(given.map((one) => [one.tool.name, {
			...one,
			definition: definitionOf(one.tool)
		}]));
		const isReplaced = (old) => isFor(identity, old) && old.conversation === conversation && byName.has(old.tool) && ((old.ranIn ?? ranIn) === ranIn || old.definition === byName.get(old.tool).definition);
		await this.#update((all) => {
			const replaced = Map.groupBy(all.filter(isReplaced), (old) => old.tool);
			const added = Array.from(byName, ([tool, { definition, despite }]) => {
				const earlier = replaced.get(tool)?.find((old) => old.definition === definition)?.despite ?? [];
				return {
					...identity,
					conversation,
					ranIn,
					tool,
					definition,
					despite: [...new Set([...earlier, ...despite])],
					givenAt
				};
			});
			return [...all.filter((old) => !isReplaced(old)), ...added];
		});
	}
	async complete(identity) {
		await this.#update((all) => all.map((old) => isFor(identity, old) ? {
			...old,
			...identity
		} : old));
	}
	async move(serverId, to) {
		if ((await this.all()).some((one) => one.serverId === serverId)) await this.#update((all) => all.map((one) => one.serverId === serverId ? {
			...one,
			...to
		} : one));
	}
	async remove(matches) {
		const removed = (await this.all().catch(() => [])).filter(matches);
		if (removed.length > 0) await this.#update((all) => all.filter((allowance) => !matches(allowance)));
		return removed;
	}
	async #update(change) {
		await this.#file.update(this.#host, (content) => {
			const next = change(allIn(content).filter(isCurrent));
			const inConversations = next.filter(({ conversation }) => conversation !== void 0);
			return {
				...content,
				allowances: next.filter(({ conversation }) => conversation === void 0),
				inConversations
			};
		});
	}
};
export { Allowances, approvalRules, definitionOf, dshCredentialsPath, folderOf, identityOf, isFor, lookUpInDshCredentials, lookUpSecret, openReasons, parseDshCredentials, permitWithoutAsking, reasonsToAsk };
