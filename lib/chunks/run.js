import { Fault, WINDOWS, excerpt, isExactNumber, isObject, parseJson, parseToSend, t, timedOut } from "./plugin-file-cli-edit-run-connect.js";
import { detach, ignore, withDeadline } from "./plugin-file-edit-run-connect.js";
import { activeServers, credentialsAmong, findActiveServer, findServer, headerValue } from "./plugin-edit-run.js";
import { resultText } from "./plugin-cli-edit-run.js";
import { CallRecord, ServerLog, ServerSet, ToolBudget, explainTool, withSavedFiles } from "./plugin-run.js";
import { UsageError, splitPair } from "./cli-edit-run.js";
import { credentialVariablesOf, listIn, progress, readFiles, readProfile } from "./edit-run.js";
import { once } from "node:events";
import { addAbortSignal } from "node:stream";
import { createInterface } from "node:readline";
// src/cli/configured-servers.ts
const USUAL_START_MS = 5e3;
function waitingFor(servers, waitedMs) {
	const starting = servers.map(({ snapshot }) => snapshot).filter(({ state }) => state.tag === "connecting");
	if (starting.length === 0) return "Working";
	const local = waitedMs > USUAL_START_MS ? starting.find(({ spec }) => spec?.command) : void 0;
	const detail = local && `: ${excerpt(local.output?.stderr.at(-1) ?? "a first start may have to download the server")}`;
	return `Connecting to ${starting.map(({ name }) => name).join(", ")}${detail ?? ""}`;
}
function withProgress(awaited, work) {
	return progress.during((waitedMs) => waitingFor(awaited, waitedMs), work);
}
async function withServers(host, work) {
	const files = await readFiles(host);
	const ofRows = await Promise.all(files.profiles.map((profile) => credentialVariablesOf(profile, host.home)));
	for (const name of [...ofRows.flat(), ...files.serversFile.flatMap((entry) => entry.credentialVariables)]) host.credentialVariables.add(name);
	const budget = new ToolBudget();
	const set = new ServerSet(({ origin, source }) => {
		const scope = origin.kind === "project" ? source : files.profiles.slice(1).find(({ name }) => name === origin.profile);
		return {
			host,
			retriesInBackground: false,
			budget,
			scope
		};
	});
	set.apply(await listIn(files, host));
	try {
		return await work(set.servers.map((server) => server.forWorkspace(files.workspace)));
	} finally {
		detach(set.dispose());
	}
}
// src/cli/other-tools.ts
function dependsOnOthers({ snapshot: { spec, onDemand, exposed } }) {
	return spec?.toolLoading === "auto" && !onDemand && exposed.tools.size > 0;
}
async function countOtherTools(connected, all) {
	if (!connected.some(dependsOnOthers)) return [];
	const others = activeServers(all).filter((server) => !connected.includes(server));
	await Promise.all(others.map((server) => server.restoreTools()));
	const unknown = others.filter(({ snapshot }) => !snapshot.catalog).map(({ name }) => name);
	if (unknown.length === 0 || !connected.some(dependsOnOthers)) return [];
	return [t`note: the tools of ${unknown.join(", ")} are not known yet, and may put these on demand. To count them, run list.`];
}
async function countToolsBeside(server, { servers, host }) {
	for (const note of await countOtherTools([server], servers)) host.warn(note);
}
// src/cli/input.ts
const PASTE_MS = 100;
async function readInput({ host, signal }, maxBytes) {
	const end = WINDOWS ? t`Ctrl-Z and Enter` : "Ctrl-D";
	if (process.stdin.isTTY) host.warn(t`Paste the JSON, then press ${end} on a new line.`);
	const chunks = [];
	let bytes = 0;
	for await (const chunk of addAbortSignal(signal, process.stdin)) {
		bytes += chunk.length;
		if (bytes > maxBytes) throw new UsageError(t`the input is larger than ${maxBytes >> 20} MiB`);
		chunks.push(chunk);
	}
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
	} catch {
		throw new UsageError(t`the input is not UTF-8`);
	}
}
async function readHidden(prompt, signal) {
	const reader = createInterface({
		input: process.stdin,
		terminal: true,
		historySize: 0,
		signal
	});
	const lines = [];
	reader.on("line", (line) => {
		lines.push(line);
		setTimeout(() => reader.close(), PASTE_MS);
	});
	process.stderr.write(prompt);
	await once(reader, "close");
	process.stderr.write("\n");
	if (lines.length === 0) throw new Error("Interrupted.");
	if ([...lines.slice(1), reader.line].some((line) => line.trim())) throw new UsageError(t`that was more than one line, so nothing was stored; pipe such a value into the command`);
	return lines[0];
}
// src/cli/call-command.ts
const MAX_INPUT_BYTES = 32 << 20;
async function argumentsFrom(context, words) {
	const [first = ""] = words;
	if (words.length === 1 && (first === "-" || /^\s*[{[]/.test(first) || !first.includes("="))) {
		const args = parseToSend(first === "-" ? await readInput(context, MAX_INPUT_BYTES) : first);
		if (isObject(args) && !isExactNumber(args)) return args;
		throw new UsageError(t`the arguments must be k=v words such as text=hi, a JSON object, or - to read that from the input`);
	}
	const args = new Map();
	for (const [key, value] of words.map(splitPair)) {
		if (args.has(key)) throw new UsageError(t`${excerpt(key, 40)} is given twice; write a list as JSON, as in 'k=["a","b"]'`);
		args.set(key, value);
	}
	return Object.fromEntries(args);
}
async function callCommand(context, name, tool, words) {
	const args = await argumentsFrom(context, words);
	const server = findActiveServer(context.servers, name);
	await server.connect(context.signal);
	const raw = [...server.snapshot.exposed.tools.values()].find(({ publicName }) => publicName === tool)?.name ?? tool;
	if (!server.snapshot.fault && !server.snapshot.exposed.tools.has(raw)) throw new Error(explainTool([server.snapshot], tool)[0].message);
	const record = new CallRecord(ServerLog.of(context.host.home, server.snapshot.spec), raw);
	const checkTool = () => void (record.permit = "terminal");
	const result = await record.of(server.callTool(raw, args, {
		...context,
		checkTool
	}), context.signal);
	const value = {
		...result,
		content: await withSavedFiles(context.host.home, result.content)
	};
	return {
		ok: true,
		lines: [resultText(value, (parts) => parts)],
		json: value
	};
}
// src/cli/run-with-servers.ts
const OWN_CONNECTIONS = t`(This command made its own connections. To see the state of a running dsh, use /mcp there.)`;
async function hints(host, shown) {
	const { listHints } = await import("./profile-checks.js");
	return listHints(await readProfile(host.home, host.profile), host, shown);
}
function runWithServers({ name, command, words, flags }, context) {
	const { host, signal } = context;
	let hasServers = false;
	const run = async (servers) => {
		hasServers = true;
		const shown = command.needs === "connections" ? activeServers(words[0] ? [findServer(servers, words[0])] : servers) : [];
		await Promise.all(shown.map((server) => server.connect(signal)));
		const uncounted = await countOtherTools(shown, servers);
		const report = await command.run({
			...context,
			servers
		}, words, flags);
		for (const note of uncounted) host.warn(note);
		const notes = [...name === "list" ? await hints(host, servers.length) : [], ...shown.length > 0 || name === "doctor" || name === "reconnect" ? [OWN_CONNECTIONS] : []];
		return {
			...report,
			lines: [...report.lines, ...notes]
		};
	};
	const isForAll = (name === "list" || name === "doctor") && !words[0];
	const awaited = (servers) => servers.filter((server) => isForAll || server.name === words[0]);
	return withServers(host, (servers) => withProgress(awaited(servers), () => run(servers))).catch((error) => {
		if (hasServers || name !== "doctor") throw error;
		return run([]);
	});
}
// src/connection/auth/configured.ts
var ConfiguredCredentials = class {
	#spec;
	#target;
	#host;
	#closed = new AbortController();
	#printed;
	constructor(spec, target, host) {
		this.#spec = spec;
		this.#target = target;
		this.#host = host;
	}
	async credentials() {
		const helper = this.#target.headersHelper;
		if (!helper) return { headers: {} };
		this.#printed ??= this.#run(helper).catch((error) => {
			this.#printed = void 0;
			throw error;
		});
		return { headers: await this.#printed };
	}
	async unauthorized({ sent, reply, repeats }) {
		if (this.#target.headersHelper) {
			const printed = this.#printed;
			if (await printed === sent.headers && this.#printed === printed) this.#printed = void 0;
			if (repeats === 0) return;
		}
		throw new Fault("token-rejected", t`the server refused the credentials (${reply})`, this.#fix());
	}
	async close() {
		this.#closed.abort();
		await this.#printed?.catch(ignore);
	}
	#fix() {
		const { tokenEnv, headerEnv, headersHelper, auth } = this.#spec;
		const names = [tokenEnv ?? [], Object.values(headerEnv)].flat().join(", ");
		if (headersHelper) return t`check what headersHelper prints`;
		if (names) return t`put a valid token in ${names}`;
		return auth === "none" ? t`remove auth: none to sign in, or set tokenEnv` : t`put a valid token in headers, or set tokenEnv`;
	}
	async #run([command, ...args]) {
		const { runChild } = await import("./child.js");
		const { connectTimeoutMs } = this.#spec;
		const { secrets } = this.#target;
		const about = {
			CLAUDE_CODE_MCP_SERVER_NAME: this.#spec.serverName,
			CLAUDE_CODE_MCP_SERVER_URL: this.#target.url
		};
		const helper = {
			command,
			args,
			env: {
				...this.#host.environment(),
				...about
			},
			cwd: this.#host.home,
			secrets
		};
		const late = () => timedOut(t`headersHelper did not finish`, connectTimeoutMs, "connectTimeoutMs");
		const { clean, how, stdout, stderr } = await withDeadline(connectTimeoutMs, late, this.#closed.signal, (signal) => runChild(helper, "headersHelper", "", signal));
		if (!clean) {
			const message = t`headersHelper ended with ${how}, "${excerpt(secrets.maskFault(stderr))}"`;
			throw new Fault("exited", message, t`run headersHelper in a terminal to see why`);
		}
		const printed = parseJson(stdout);
		if (!isObject(printed) || !Object.values(printed).every((value) => typeof value === "string")) {
			const fix = t`make headersHelper print only JSON, such as {"Authorization": "…"}`;
			throw new Fault("invalid-config", t`headersHelper did not print a JSON object of strings`, fix);
		}
		const headers = Object.fromEntries(Object.entries(printed).map(([name, value]) => [name.toLowerCase(), headerValue("headersHelper", value)]));
		secrets.register("helper", ...credentialsAmong(headers));
		return headers;
	}
};
export { ConfiguredCredentials, callCommand, countOtherTools, countToolsBeside, readHidden, readInput, runWithServers, withProgress, withServers };
