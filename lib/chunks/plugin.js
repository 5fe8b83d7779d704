import { NEEDS_TASKS, NO_TOOLS, TrustStore, activeServers, authMode, dotEnvPath, fileOfRow, findActiveServer, findServer, globFor, isForWorkspace, isSwitchedOff, lacksTasks, manifestPath, needsNoUser, projectFilePath, projectFolderOf, readDotEnv, readEntries, readManifest, readsServersFile, resolve, shownFolder, switchedOffNote, toolFilter, toolMatcher, unmatchedGlobNotes } from "./plugin-edit-run.js";
import { isOtherWorktree, isSecretName, stampOf, watch as watch$1 } from "./plugin-file-edit-run.js";
import { fileURLToPath } from "node:url";
import { Allowances, approvalRules, definitionOf, dshCredentialsPath, folderOf, identityOf, isFor, lookUpInDshCredentials, lookUpSecret, openReasons, permitWithoutAsking, reasonsToAsk } from "./plugin-edit.js";
import { blockText, forUser, loginFix, notesIn, readableParts, resourceText, resultText, rpcErrorText, shellCommand, structuredText, unshownImage, withNotes } from "./plugin-cli-edit-run.js";
import { Fault, INVISIBLE, PRIVATE_FILE, RpcError, Text, WINDOWS, clauses, codeOf, describeFault, excerpt, explained, faultText, holds, isLongInteger, isObject, joined, listOf, mapText, mayBeRounded, messageOf, paragraphs, parseJson, parseToSend, printable, recalled, sentences, stringOr, t, toFault, translate, translated, truncate, unicodeEscapes, valueAt } from "./plugin-file-cli-edit-run-connect.js";
import { dshHome, profileFolder, profileIn, realPath, secretsPath } from "./plugin-file-cli-edit-run.js";
import { abortable, detach, ignore, settlesWithin, sleep } from "./plugin-file-edit-run-connect.js";
import { dictionaryFor } from "./plugin-cli-edit.js";
import { setImmediate } from "node:timers/promises";
import { CallRecord, CallRefused, MAIN_FILE, MAX_NAMES_BYTES, STILL_STARTING, SerialQueue, ServerLog, ServerSet, ToolBudget, bytesOf, count, definitionBytes, explainTool, findTool, hitsOf, isListed, labelOf, loadsOnDemand, nameLines, pruneResultFiles, savedImage, shownName, signatureOf, similarTools, soleChoice, splitMainFile, toolsNamed, unattended, withSavedFiles } from "./plugin-run.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { isDeepStrictEqual } from "node:util";
import { existsSync } from "node:fs";
// src/dsh/context.ts
function loaderOf(ctx) {
	return ctx.get("loader");
}
function willLoad(ctx, plugin) {
	return [...loaderOf(ctx)?.entries() ?? []].some((entry) => plugin.test(entry.options.name ?? "") && !entry.disabled);
}
// src/dsh/features.ts
const [scopes, toolSchemas] = await Promise.all([import("@deepseek-ai/dsh-scope").catch(ignore), import("@deepseek-ai/dsh-tools").catch(ignore)]);
const importFromHost = (specifier) => import(specifier).catch(ignore);
const ROOT = Symbol.for("cordis.root");
function rootOf(ctx) {
	return ctx[ROOT] ?? ctx.root;
}
function mayAskUser(ctx) {
	const questions = ctx.get("userQuestions");
	return questions !== void 0 && !("provider" in questions && !questions.provider);
}
function isEmptyConversation(agent) {
	const session = agent?.session;
	if (session?.events) return session.events.every(({ type }) => type !== "turn/start");
	return session?.requestHeader !== void 0 && session.requestHeader() === void 0;
}
function subagentLabel({ session }) {
	const { events } = session;
	return ((session.ownEvents?.() ?? events)?.findLast(({ type }) => type === "subagent/descriptor")?.data)?.label;
}
async function startsWithFailedRows() {
	const boot = await importFromHost("@deepseek-ai/dsh-app-boot");
	return boot !== void 0 && "auditStartupEntries" in boot;
}
const executesBatches = (tools) => "checkGuards" in tools;
const { ToolExecutionPipeline } = await importFromHost("@deepseek-ai/dsh-tools/pipeline") ?? {};
const canNestCalls = (tools) => !executesBatches(tools) || ToolExecutionPipeline !== void 0;
const NO_PIPELINE = "This dsh does not let one tool call another, so mcp_call cannot run. Fix: set toolLoading to eager";
const fixesToolsBeforePrompt = (ctx) => executesBatches(ctx.get("tools"));
const sources = new WeakMap();
function registrations(ctx) {
	const [root, tools] = [rootOf(ctx), ctx.get("tools")];
	if (!("setRoot" in tools) || !scopes) return { get: (name, scope) => tools.get?.(name, scope) };
	if (!sources.has(root)) {
		const scope = scopes.createScope(ctx, {});
		const include = (source) => (sources.set(root, source), ignore);
		scope.ctx.get("tools").setRoot({
			include,
			register: () => ignore,
			get: ignore,
			getAll: () => []
		});
		detach(Promise.resolve(scope.dispose()));
	}
	return sources.get(root);
}
function isRegistered(ctx, name) {
	return registrations(ctx).get(name) !== void 0;
}
function isHiddenFrom(ctx, name, agent) {
	const source = registrations(ctx);
	return source.get(name) !== void 0 && source.get(name, agent) === void 0;
}
function whileRegistered(ctx, definition, read) {
	const remove = ctx.get("tools").register(definition);
	try {
		return read();
	} finally {
		remove();
	}
}
function mayUse(ctx, name, agent) {
	if (registrations(ctx).get(name, agent)) return true;
	return !isRegistered(ctx, name) && agent?.session?.header.origin !== "subagent" && hidesRegistrations(ctx);
}
const PROBE = {
	name: "mcp_plus_probe",
	description: "",
	parameters: {},
	output: {
		schema: {},
		render: () => []
	},
	execute: async () => null
};
function hidesRegistrations(ctx) {
	const probe = {
		...PROBE,
		name: `${PROBE.name}_2`
	};
	return whileRegistered(ctx, probe, () => !isRegistered(ctx, probe.name));
}
function admitsNewTools(ctx, agent) {
	return whileRegistered(ctx, PROBE, () => mayUse(ctx, PROBE.name, agent));
}
const listsEveryTool = (tools) => executesBatches(tools) && typeof tools.schemas !== "function";
function lendTool(tools, definition) {
	const conditional = tools;
	return listsEveryTool(tools) ? ignore : conditional.register(definition, { when: () => false });
}
async function executeNested(ctx, call, own) {
	const { tools } = ctx;
	if (!executesBatches(tools)) return tools.execute(call);
	if (!ToolExecutionPipeline) throw new Error(NO_PIPELINE);
	const isAllowed = () => mayUse(ctx, own.name, call.agent);
	const definition = (listsEveryTool(tools) && !isAllowed() && !isRegistered(ctx, own.name) && !hidesRegistrations(ctx) ? whileRegistered(ctx, own, isAllowed) : isAllowed()) ? own : void 0;
	const pipeline = new ToolExecutionPipeline(ctx, { get: (name) => name === own.name ? definition : void 0 });
	const prepared = await pipeline.prepare(call);
	const outcome = prepared.kind === "dispatch" ? await pipeline.dispatch(prepared.exec) : prepared;
	return pipeline.complete(prepared.exec, outcome);
}
function withoutTools(assembly, names) {
	if (names.length === 0 || !assembly.tools) return assembly;
	return {
		...assembly,
		tools: assembly.tools.filter(({ name }) => !names.includes(name))
	};
}
const MAX_UNCUT_TEXT_BYTES = 5e4;
function contentHooks(take) {
	return {
		projectContent: take,
		finalizeContent(exec, result) {
			const content = take(exec, result);
			const text = content?.map((block) => block.type === "text" ? block.text : "").join("") ?? "";
			return Buffer.byteLength(text) > MAX_UNCUT_TEXT_BYTES ? void 0 : content;
		}
	};
}
function missingFeatures(ctx) {
	const tools = ctx.get("tools");
	const isWholeDsh = tools !== void 0 && loaderOf(ctx) !== void 0;
	return [
		!scopes && t`This dsh does not share dsh-scope with plugins, so a preset's servers show in every agent's status.`,
		!toolSchemas && t`This dsh does not share dsh-tools with plugins, so Code Mode has no types for a tool's result.`,
		!ctx.get("systemPrompt") && t`This dsh has no system prompt service, so the model gets no server's instructions.`,
		tools !== void 0 && !canNestCalls(tools) && NO_PIPELINE,
		isWholeDsh && !ctx.get("sandboxPolicy") && t`This dsh does not show a conversation's permissions, so every tool runs as under Full access. Fix: set toolApproval to always`,
		isWholeDsh && !ctx.get("agents") && t`This dsh does not list its agents, so a subagent's questions reach nobody.`,
		isWholeDsh && hidesRegistrations(ctx) && t`This dsh does not show which tools an agent may use, so subagents get no project's servers and no tools on demand.`,
		servesWebPage(ctx) && !ctx.get("userQuestions") && t`This dsh cannot show cards, so what needs a question is refused.`,
		servesWebPage(ctx) && !ctx.get("connection") && t`This dsh has no channel to its page, so Settings → MCP does not work.`
	].filter((note) => note !== false);
}
const AFTER_TOOL_GUIDANCE = 180;
function instructionsOrder(ctx) {
	return ctx.systemPrompt.getSectionOrder?.("MCP_SERVERS") ?? AFTER_TOOL_GUIDANCE;
}
function isInterpolated(section) {
	return section.interpolate !== false;
}
function onCredentialsUpdated(ctx, listener) {
	ctx.on("credentials/updated", listener);
	ctx.on("credentials/reference-updated", listener);
}
const httpProxy = await import("@deepseek-ai/dsh-http-proxy").catch(ignore);
function childProxyEnvironment() {
	return httpProxy?.proxyEnvironmentForChild?.() ?? {};
}
function browserChannel(ctx) {
	const connection = ctx.get("connection");
	return {
		hasLogin: connection.fetch !== void 0,
		serve(name, reply) {
			const resultOf = async (payload) => ({
				ok: true,
				value: await reply(payload)
			});
			if (!connection.fetch) {
				connection.rpc.handle(`/${name}`, (_endpoint, payload) => resultOf(payload), { authority: "loopback" });
				return;
			}
			connection.fetch.register({
				path: `/api/${name}`,
				methods: ["POST"],
				requestBody: "buffered",
				async fetch(request) {
					const { rpcId, payload } = Object(await request.json().catch(ignore));
					return Response.json({
						type: "server-response",
						rpcId,
						result: await resultOf(payload)
					});
				}
			});
		}
	};
}
function workingDirectoryOf(ctx, { session }) {
	return ctx.get("workingDirectory")?.get(session);
}
function eventLogOf({ session }) {
	return "eventAt" in session ? session : void 0;
}
const isHeadless = (ctx) => willLoad(ctx, /dsh-headless/);
const servesWebPage = (ctx) => ctx.get("webServer") !== void 0 || willLoad(ctx, /dsh-host-webserver/);
function exitOf(ctx) {
	return ctx.get("appExit");
}
// src/dsh/ui/language.ts
const browserLocales = new WeakMap();
function setBrowserLocale(ctx, locale) {
	browserLocales.set(rootOf(ctx), locale);
}
function chosenLocale(ctx) {
	return ctx.get("settings")?.describe?.().find(({ ns }) => ns === "locale")?.value?.preference;
}
function userDictionary(ctx) {
	return dictionaryFor(browserLocales.get(rootOf(ctx)) ?? chosenLocale(ctx));
}
// src/dsh/dsh-host.ts
const CREDENTIALS_WAIT_MS = 5e3;
function homeOf(ctx) {
	return ctx.get("dshHomePath")?.() ?? dshHome();
}
function createHost(ctx, credentialVariables) {
	const launch = ctx.get("launchEnvironment");
	const { baseUrl } = rootOf(ctx);
	const home = homeOf(ctx);
	const sourceOf = (name) => {
		const origin = launch?.get(name);
		return origin && origin.value === process.env[name] ? origin.source : "process";
	};
	const variable = (name, trusted) => trusted && sourceOf(name) === "project-env" ? launch?.getFrom(name, ["user-env"])?.value : process.env[name];
	const currentVariable = async (name, trusted) => {
		const atStart = variable(name, trusted);
		return !atStart || sourceOf(name) === "user-env" || trusted && sourceOf(name) === "project-env" ? stringOr((await readDotEnv(home))[name], atStart) : atStart;
	};
	let arrival;
	const credentials = async () => {
		if (!ctx.get("credentials") && willLoad(ctx, /dsh-credentials/)) await (arrival ??= settlesWithin(CREDENTIALS_WAIT_MS, new Promise((resolve) => {
			detach(Promise.resolve(ctx.inject(["credentials"], () => resolve(true))));
		})));
		return ctx.get("credentials");
	};
	const host = {
		home,
		profile: baseUrl?.startsWith("file:") && profileIn(fileURLToPath(baseUrl)) || "web",
		isOneShot: willLoad(ctx, /dsh-headless/),
		cwd: process.cwd(),
		credentialVariables,
		variable,
		environment: () => ({
			...Object.fromEntries(Object.keys(process.env).map((name) => [name, variable(name, true)])),
			...childProxyEnvironment()
		}),
		async lookUp(name, trusted) {
			if (isSecretName(name)) return lookUpSecret(name, host);
			const service = await credentials();
			if (!service) {
				const inherited = sourceOf(name) === "process" ? process.env[name] : void 0;
				return lookUpInDshCredentials(home, name, {
					inherited,
					dotEnv: await currentVariable(name, trusted)
				});
			}
			const found = await service.resolve(name).catch(ignore);
			return found && found.source !== "user-env" && !(trusted && found.source === "project-env") ? found.value : currentVariable(name, trusted);
		},
		warn(line) {
			process.stderr.write(`mcp: ${forUser(printable(String(line))).replace(/\s+/g, " ")}\n`);
		},
		dictionary: () => userDictionary(ctx)
	};
	return host;
}
function onSecretsChanged(ctx, { home }, listener) {
	onCredentialsUpdated(ctx, listener);
	ctx.effect(() => watch$1(dotEnvPath(home), listener));
	ctx.effect(() => watch$1(secretsPath(home), listener));
	ctx.effect(() => watch$1(dshCredentialsPath(home), () => {
		if (!ctx.get("credentials")) listener();
	}));
}
// src/connection/auth/oauth/scope-list.ts
function scopeList(...scopes) {
	return [...new Set(scopes.flatMap((scope) => scope?.split(/\s+/) ?? []).filter(Boolean))];
}
// src/servers/status/prompt-cost.ts
function toolCost({ direct }, tool) {
	const isDirect = direct.has(tool.name);
	return {
		direct: isDirect,
		promptBytes: isDirect ? definitionBytes(tool) : Buffer.byteLength(`${shownName(tool)}, `),
		definitionBytes: definitionBytes(tool)
	};
}
function promptCost(server) {
	const { direct, instructions } = server.exposed;
	return {
		directTools: direct.size,
		toolBytes: [...direct.values()].reduce((sum, tool) => sum + definitionBytes(tool), 0),
		nameBytes: Buffer.byteLength(nameLines([server]).get(server.name) ?? ""),
		instructionBytes: Buffer.byteLength(instructions)
	};
}
function totalCost(costs) {
	const sum = (key) => costs.reduce((total, cost) => total + cost[key], 0);
	return {
		directTools: sum("directTools"),
		toolBytes: sum("toolBytes"),
		nameBytes: Math.min(sum("nameBytes"), MAX_NAMES_BYTES),
		instructionBytes: sum("instructionBytes")
	};
}
function promptBytes({ toolBytes, nameBytes, instructionBytes }) {
	return toolBytes + nameBytes + instructionBytes;
}
// src/servers/status/view.ts
const MAX_LISTED = 20;
function names(list) {
	const shown = list.slice(0, MAX_LISTED).map((name) => excerpt(name, 64));
	return list.length > MAX_LISTED ? [...shown, `and ${list.length - MAX_LISTED} more`] : shown;
}
function changeView({ at, added, changed, removed, instructions }) {
	const lists = {
		added: names(added),
		changed: names(changed.map(({ name }) => name)),
		removed: names(removed)
	};
	return {
		at: new Date(at).toISOString(),
		...lists,
		instructions
	};
}
function signInView({ grant, serverGrant, identityProvider, store, redirectUri }) {
	const { server, tokens, requestedScope } = serverGrant ?? {};
	return {
		issuer: server && excerpt(server.issuer),
		requestedScopes: scopeList(excerpt(requestedScope ?? "", 1e3)),
		grantedScopes: scopeList(excerpt((tokens && (tokens.scope ?? requestedScope)) ?? "", 1e3)),
		expiresAt: tokens?.expiresAt === void 0 ? void 0 : new Date(tokens.expiresAt).toISOString(),
		refreshable: store === "memory" || grant?.tokens?.refresh !== void 0,
		store: grant && store,
		dpop: tokens?.type && true,
		identityProvider: identityProvider && excerpt(identityProvider),
		redirectUri
	};
}
function warningsOf(snapshot) {
	const { spec, state, catalog, review, oauth, plainHttpHost, refusal, warnings } = snapshot;
	const tokens = oauth?.grant?.tokens;
	const skipped = catalog?.skipped.length ?? 0;
	const { listFault, signInFault } = state.tag === "connected" ? state : {};
	const unrunnable = catalog?.tools.filter((tool) => lacksTasks(tool, catalog)).map(({ name }) => name) ?? [];
	const toolNames = catalog?.tools.map(({ name }) => name);
	return [
		...warnings,
		...catalog?.notes ?? [],
		...spec && toolNames ? unmatchedGlobNotes(spec, toolNames) : [],
		unrunnable.length > 0 && t`cannot be run: ${names(unrunnable).join(", ")} (each ${NEEDS_TASKS})`,
		review.problem,
		refusal && t`${refusal.words.message}. To change that, ${refusal.words.fix}`,
		plainHttpHost && t`credentials go to ${plainHttpHost} over plain http, where others on the network can read them; use https if the server offers it`,
		skipped > MAX_LISTED && t`${skipped} tools were skipped in all`,
		listFault && t`the tool list is out of date (${faultText(listFault)})`,
		signInFault && t`some tools need a sign-in (${faultText(signInFault)})`,
		tokens?.expiresAt !== void 0 && !tokens.refresh && !(spec && needsNoUser(spec.oauth)) && t`the provider gave no refresh token, so the sign-in ends when its token does; it may want prompt: consent or access_type: offline in oauth.authorizationParams`
	].filter((warning) => Boolean(warning));
}
function configured(spec) {
	if (!spec) return {
		transport: "unknown",
		auth: "none"
	};
	const mode = authMode(spec);
	return {
		transport: spec.transport ?? (spec.command ? "stdio" : "streamable-http"),
		auth: mode === "auto" ? "none" : mode
	};
}
function statusForUser(snapshot) {
	const { name, state, fault, spec, catalog, review, exposed, oauth } = snapshot;
	const negotiated = state.tag === "connected" ? state.negotiated : void 0;
	const { transport, auth } = configured(spec);
	const warnings = warningsOf(snapshot);
	return {
		name,
		state: state.tag,
		transport: negotiated?.transport ?? transport,
		auth: oauth ? "oauth" : auth,
		toolCount: exposed.tools.size,
		skills: exposed.skills.length > 0 ? names(exposed.skills.map((skill) => skill.name)) : void 0,
		fault: fault?.words,
		...state.tag === "reconnecting" && {
			attempt: state.failures + 1,
			retryInMs: Math.max(0, Math.round((state.retryAt ?? 0) - performance.now()))
		},
		protocolVersion: negotiated?.protocolVersion,
		onDemand: snapshot.onDemand || void 0,
		promptCost: promptCost(snapshot),
		workspace: snapshot.workspace,
		privateFolder: snapshot.privateFolder,
		signIn: oauth && signInView(oauth),
		skipped: catalog?.skipped.length ? catalog.skipped.slice(0, MAX_LISTED) : void 0,
		held: review.held && changeView(review.held),
		lastChange: review.lastChange && changeView(review.lastChange),
		warnings: warnings.length > 0 ? warnings : void 0
	};
}
function statusOf(snapshot) {
	return JSON.parse(JSON.stringify(statusForUser(snapshot)));
}
// src/dsh/entry-points.ts
function argumentsOf(given) {
	const value = typeof given === "string" ? parseJson(given.trim() || "{}") : given ?? {};
	if (isObject(value)) return value;
	throw new Error("The arguments must be one JSON object. The tool was not run.");
}
function errorForModel(error, server) {
	if (!(error instanceof Error)) return new Error("The call was stopped.");
	if (error instanceof RpcError) return new Error(rpcErrorText(error));
	if (!(error instanceof Fault)) return error;
	return new Error(`${typeof server === "string" ? `MCP server ${server}: ` : ""}${describeFault(error)}`);
}
function toolEntry(run, server) {
	return async (given, exec) => {
		const args = argumentsOf(given);
		try {
			return await run(args, exec);
		} catch (error) {
			throw errorForModel(error, server ?? args.server);
		}
	};
}
function commandEntry(run) {
	return async (invocation) => {
		try {
			return await run(invocation);
		} catch (error) {
			return {
				kind: "error",
				text: printable(messageOf(error))
			};
		}
	};
}
// src/dsh/policy.ts
const MODES = {
	"workspace-write": "workspace-write",
	"danger-full-access": "full-access"
};
const CALL_EVENTS = new Set([
	"tool/call",
	"tool/result",
	"tool/ptc-dispatch",
	"tool/ptc-dispatch-start"
]);
function askDsh(ctx, agent) {
	const sandbox = ctx.get("sandboxPolicy")?.resolve({ session: agent.session });
	const plan = ctx.get("agentPresets")?.serviceFor(agent, "planMode") ?? ctx.get("planMode");
	return {
		mode: sandbox ? MODES[sandbox.mode] ?? "read-only" : "full-access",
		planMode: plan?.get(agent).active === true,
		writableRoot: sandbox?.workspaceRoot
	};
}
const answers = new WeakMap();
function keepPolicies(ctx) {
	const root = rootOf(ctx);
	const forget = () => void answers.set(root, new WeakMap());
	ctx.on("internal/service", forget, { global: true });
	ctx.effect(() => (forget(), () => void answers.delete(root)));
}
function policyOf(ctx, agent) {
	const [log, kept] = [eventLogOf(agent), answers.get(rootOf(ctx))];
	if (!log || !kept) return askDsh(ctx, agent);
	const last = kept.get(agent);
	while (last && last.seq < log.seq && CALL_EVENTS.has(log.eventAt(last.seq)?.type ?? "")) last.seq++;
	if (last?.seq === log.seq) return last.policy;
	const answer = {
		seq: log.seq,
		policy: askDsh(ctx, agent)
	};
	kept.set(agent, answer);
	return answer.policy;
}
// src/dsh/conversation.ts
function lineageOf(ctx, agent) {
	const { origin, parentSession } = agent.session?.header ?? {};
	const parent = origin === "subagent" && parentSession ? ctx.get("agents")?.get(parentSession) : void 0;
	return parent ? [agent, ...lineageOf(ctx, parent)] : [agent];
}
function topConversation(ctx, agent) {
	return lineageOf(ctx, agent).at(-1);
}
function subagentName(agent) {
	if (agent?.session?.header?.origin !== "subagent") return void 0;
	const label = subagentLabel(agent);
	return label ? t`From the subagent "${excerpt(label, 60)}"` : t`From a subagent`;
}
function userMessage(content) {
	return {
		id: randomUUID(),
		role: "user",
		content,
		source: { kind: "user" }
	};
}
function workspaceOf(ctx, agent) {
	const { cwd } = topConversation(ctx, agent).session.header;
	if (!cwd) return void 0;
	const [opened, root] = [realPath(cwd), policyOf(ctx, agent).writableRoot];
	return root && root !== opened && isOtherWorktree(realPath(root), opened) ? realPath(root) : opened;
}
function writtenCalls({ agent }) {
	return ((agent?.session?.deriveMessages?.().findLast(({ role }) => role === "assistant"))?.content ?? []).filter((block) => block.type === "tool-call");
}
// src/page/conversation-protocol.ts
const CARD_ID_PREFIX = "mcp-card:";
// src/dsh/ui/drawn-card.ts
const Entry = v.object({
	selected: v.array(v.number()),
	typed: v.optional(v.string())
});
const Given = v.object({
	...Entry.entries,
	entries: v.optional(v.array(Entry))
});
function cardView(question, dictionary) {
	const { kind, title, text, problem, verbatim, calls, link, options = [], typing, fields } = question.whole ?? question;
	const view = {
		kind,
		title,
		from: question.from,
		text: mapText(text, printable),
		problem,
		verbatim: verbatim && printable(verbatim),
		calls,
		link,
		code: question.signIn?.userCode,
		options,
		typing,
		fields: fields?.map(({ entry, ...field }) => {
			const selected = entry.selected.map((option) => field.options.indexOf(option));
			return {
				...field,
				entry: {
					...entry,
					selected
				}
			};
		})
	};
	return translated(view, dictionary);
}
function answerTo(options, { selected, typed }) {
	return {
		selected: selected.flatMap((at) => options[at] ?? []),
		typed: typed || void 0
	};
}
function drawnAnswer(question, json) {
	const { options = [], fields } = question.whole ?? question;
	const given = parseJson(json);
	if (!v.is(Given, given)) return "dismissed";
	const answer = answerTo(options, given);
	if (answer.selected.length === 0 && answer.typed === void 0) return "dismissed";
	if (!fields || answer.selected[0] !== options[0]) return answer;
	return {
		...answer,
		entries: fields.map((field, at) => answerTo(field.options, given.entries?.[at] ?? { selected: [] }))
	};
}
// src/dsh/ui/plain-card.ts
const entity = (char) => `&#${char.charCodeAt(0)};`;
function escapeMarkdown(text) {
	return printable(text).replace(/(:(?=\/\/)|(?<=www)\.|@)|[!-/:-@[-`{-~]/gi, (char, sign) => sign ? `[${entity(char)}]()` : entity(char)).replace(/^[ \t]+/gm, (indent) => entity("\xA0").repeat(indent.length)).replace(/(?<=.)\n(?=.)/g, "  \n");
}
const indented = (markdown) => markdown && markdown.replace(/^/gm, "> ");
function codeBlock(text) {
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
	const fence = "`".repeat(longestRun + 1);
	return text && `${fence}\n${text}\n${fence}`;
}
const spelledOut = (text) => text.replace(INVISIBLE, (char) => char === "	" ? char : unicodeEscapes(char));
function rowText({ name, before, value }) {
	const marked = (text, mark) => spelledOut(text).replace(/^/gm, mark);
	if (before !== void 0) return `${spelledOut(name)}:\n${marked(before, "- ")}\n${marked(value, "+ ")}`;
	return `${spelledOut(name)}:${value.includes("\n") ? `\n${marked(value, "  ")}` : marked(value, " ")}`;
}
function callsText(calls) {
	const texts = calls.map(({ tool, from, rows }) => {
		const heading = joined([calls.length > 1 && tool, from], " · ");
		return joined([heading, ...rows.map(rowText)], "\n");
	});
	return paragraphs(...texts);
}
function anchor(label, url) {
	return `**[${label.replace(/[!-/:-@[-`{-~]/g, entity)}](<${url.replace(/[\\<>&]/g, entity)}>)**`;
}
var PlainCard = class {
	item;
	#options = new Map();
	constructor(question, dictionary) {
		const { kind, title, from, problem, text, verbatim = "", calls = [], link, options = [], typing } = question;
		const say = (words) => translate(words, dictionary);
		for (const option of options) {
			let label = say(option);
			while (this.#options.has(label)) label += ` (${this.#options.size + 1})`;
			this.#options.set(label, option);
		}
		const detail = paragraphs(indented(say(paragraphs(link && anchor(say(link.label), link.url), escapeMarkdown(say(paragraphs(problem, text)))))), codeBlock(printable(verbatim)), codeBlock(say(callsText(calls))), kind === "notice" && typing && indented(escapeMarkdown(say(typing))));
		this.item = {
			question: say(title),
			...from && { header: say(from) },
			detail: say(detail),
			options: [...this.#options.keys()].map((label) => ({ label })),
			multiSelect: question.multiple === true
		};
	}
	answer(labels, typed) {
		return {
			selected: labels.flatMap((label) => this.#options.get(label) ?? []),
			typed: typed?.trim() ? typed : void 0
		};
	}
};
// src/dsh/ui/cards.ts
const NOBODY_TO_ASK = [
	"NO_PROVIDER",
	"DELEGATED_CALLER",
	"CALLER_NOT_LIVE",
	"ASK_MISSING_AGENT"
];
const openCards = new Map();
const openCard = (id) => openCards.get(id);
async function showCard(ctx, agent, question, signal) {
	const id = CARD_ID_PREFIX + randomUUID();
	const plain = new PlainCard(question, await userDictionary(ctx));
	let reply;
	openCards.set(id, question);
	try {
		reply = await ctx.get("userQuestions")?.ask({
			agent,
			signal,
			questions: [{
				id,
				...plain.item
			}]
		});
	} catch (error) {
		signal.throwIfAborted();
		return NOBODY_TO_ASK.includes(codeOf(error)) ? "absent" : "dismissed";
	} finally {
		openCards.delete(id);
	}
	if (!reply) return "absent";
	const { selected = [], custom } = reply.answers[0] ?? {};
	return custom?.startsWith(id) ? drawnAnswer(question, custom.slice(id.length)) : plain.answer(selected, custom);
}
function isMessage({ kind, typing }, answer) {
	return kind !== void 0 && typing === void 0 && typeof answer === "object" && answer.typed !== void 0;
}
function prompterOf(ctx, agent) {
	if (!mayAskUser(ctx)) return void 0;
	return { async ask(question, signal) {
		const conversation = agent && topConversation(ctx, agent);
		const from = question.calls ? void 0 : subagentName(agent);
		const answer = await showCard(ctx, conversation, {
			...question,
			from
		}, signal);
		if (isMessage(question, answer)) conversation?.steer?.(userMessage([{
			type: "text",
			text: answer.typed
		}]));
		return answer;
	} };
}
// src/dsh/workspaces/workspace.ts
const workspaces = new WeakMap();
function currentWorkspaceOf(ctx, scope) {
	workspaces.set(scope, scope.session?.header && workspaceOf(ctx, scope));
	return workspaces.get(scope);
}
function realWorkspaceOf(ctx, scope) {
	return scope && (workspaces.has(scope) ? workspaces.get(scope) : currentWorkspaceOf(ctx, scope));
}
function deciderFor(ctx, agent, signal) {
	return {
		signal,
		conversation: agent && topConversation(ctx, agent),
		get prompter() {
			return prompterOf(ctx, agent);
		}
	};
}
async function serverForCall(ctx, server, { agent, signal }) {
	const { spec } = server;
	if (!agent || !spec?.command) return server;
	const workspace = currentWorkspaceOf(ctx, agent);
	if (spec.project && workspace && projectFolderOf(workspace) !== spec.project) throw new Error(`${server.name} is a server of the folder that this conversation has just left. The tool was not run.`);
	const called = server.forWorkspace(workspace);
	await called.askToRun?.(deciderFor(ctx, agent, signal));
	return called;
}
function isBusy(ctx, isMeant) {
	return (ctx.get("agents")?.list() ?? []).filter(({ status }) => status === "running").some((agent) => isMeant(realWorkspaceOf(ctx, agent) ?? ""));
}
// src/dsh/written-numbers.ts
function writtenText(exec) {
	const [text, ...others] = writtenCalls(exec).flatMap((call) => call.id === exec.rootCallId ? call.arguments : []);
	if (text === void 0 || others.length > 0) return void 0;
	return JSON.stringify(parseJson(text)) === text ? void 0 : text;
}
function withWrittenNumbers(args, exec) {
	const text = holds(args, mayBeRounded) ? writtenText(exec) : void 0;
	if (text === void 0) return args;
	const found = valueAt(parseToSend(text), exec.parent ? ["arguments"] : []);
	const written = typeof found === "string" ? parseToSend(found) : found;
	return isObject(written) && isDeepStrictEqual(parseJson(JSON.stringify(written)), args) ? written : args;
}
// src/consent/calls/argument-rows.ts
const MAX_LINE_LENGTH = 60;
const MAX_SHORT_LENGTH = 300;
const MAX_DEPTH = 6;
const MIN_ROW_COST = 100;
function valueText(value) {
	if (typeof value !== "string") return JSON.stringify(value);
	return value.includes("\n") || value !== "" && value === value.trim() && parseJson(value) === void 0 ? value : JSON.stringify(value);
}
function replacementsIn(object) {
	const pairs = Object.keys(object).map((name) => [name, name.replace(/^old(?![a-z])/, "new")]);
	return new Map(pairs.filter((pair) => pair[0] !== pair[1] && pair.every((name) => typeof object[name] === "string")));
}
const keyText = (key) => /^[\p{L}\p{N}_$-]+$/u.test(key) ? key : JSON.stringify(key);
function fitsOneRow(value) {
	const line = JSON.stringify(value);
	return line.length <= MAX_LINE_LENGTH && !/\\|"old/.test(line);
}
function* rowsOfMembers(object, prefix, depth) {
	const replacements = replacementsIn(object);
	const newNames = new Set(replacements.values());
	for (const [key, value] of Object.entries(object)) {
		const [name, newName] = [prefix + keyText(key), replacements.get(key)];
		if (newName !== void 0) yield {
			name: `${name} → ${keyText(newName)}`,
			before: value,
			value: object[newName]
		};
		else if (!newNames.has(key)) yield* rowsOf(value, name, depth + 1);
	}
}
function* rowsOf(value, name, depth) {
	if (typeof value !== "object" || value === null || depth >= MAX_DEPTH || fitsOneRow(value)) yield {
		name,
		value: valueText(value)
	};
	else if (isObject(value)) yield* rowsOfMembers(value, `${name}.`, depth);
	else for (const [at, item] of value.entries()) yield* rowsOf(item, `${name}[${at}]`, depth + 1);
}
function shortFirst(args) {
	const isLong = (value) => JSON.stringify(value).length > MAX_SHORT_LENGTH;
	const { short = [], long = [] } = Object.groupBy(Object.entries(args), ([, value]) => isLong(value) ? "long" : "short");
	return Object.fromEntries([...short, ...long]);
}
function argumentRows(args, limit) {
	const rows = [];
	let [room, hidden] = [limit, 0];
	const cut = (text) => {
		const shown = text.slice(0, Math.max(0, room));
		room -= shown.length;
		hidden += text.length - shown.length;
		return shown;
	};
	for (const { name, before, value } of rowsOfMembers(shortFirst(args), "", 0)) {
		const roomBefore = room;
		const row = {
			name: cut(name),
			...before !== void 0 && { before: cut(before) },
			value: cut(value)
		};
		if (roomBefore > 0) rows.push(row);
		room = Math.min(room, roomBefore - MIN_ROW_COST);
	}
	return {
		rows,
		hidden
	};
}
// src/consent/calls/question.ts
const MAX_SHOWN_CHARS = 2e5;
const CHOICES = {
	once: t`Allow once`,
	conversation: t`Allow this server in this conversation`,
	tool: t`Always allow this tool`,
	server: t`Always allow this server's tools`,
	deny: t`Deny`
};
const ALWAYS_THESE_TOOLS = t`Always allow these tools`;
const BECAUSE = {
	"read-only": t`this conversation is Read Only, and the tool is not marked read-only`,
	"plan-mode": t`this conversation is in plan mode, and the tool is not marked read-only`,
	askTools: t`the tool is in the server's askTools`,
	toolApproval: t`the server has toolApproval: always`,
	destructive: t`the tool is marked as destructive`
};
const toolNameOf = ({ tool }) => excerpt(tool.name, 128);
function approvalQuestion(calls, unsaved) {
	const [first] = calls;
	const share = Math.floor(MAX_SHOWN_CHARS / calls.length);
	const shown = calls.map((call) => ({
		tool: toolNameOf(call),
		from: call.from,
		...argumentRows(call.args, share)
	}));
	const hidden = shown.reduce((sum, call) => sum + call.hidden, 0);
	const reasons = [...new Set(calls.flatMap((call) => call.reasons))].map((reason) => BECAUSE[reason]);
	const isOneTool = calls.every(({ tool }) => tool.name === first.tool.name);
	return {
		kind: "approval",
		title: calls.length === 1 ? t`Run ${toolNameOf(first)} of the MCP server ${first.server}?` : t`Run ${calls.length} calls of the MCP server ${first.server}?`,
		problem: unsaved && t`Your answer was not saved, and nothing has run: ${unsaved}`,
		text: sentences(t`Asked because ${joined(reasons, t`, and because `)}.`, hidden > 0 && t`The last ${hidden} characters of the arguments are not shown.`),
		calls: shown,
		options: Object.values({
			...CHOICES,
			tool: isOneTool ? CHOICES.tool : ALWAYS_THESE_TOOLS
		}),
		typing: t`Or tell the model what to do instead`
	};
}
function choiceOf(answer) {
	const option = soleChoice(answer);
	if (option === ALWAYS_THESE_TOOLS) return "tool";
	return Object.keys(CHOICES).find((choice) => CHOICES[choice] === option) ?? "deny";
}
// src/platform/shell-word.ts
function forPosix(word) {
	if (/^[\w./:=@+-]+$/.test(word)) return word;
	return /["“”„$`!\n]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`;
}
function forWindows(word) {
	if (/^(--)?\w[\w./:=@+-]*$/.test(word)) return word;
	return /["“”„$`\n]|\\$/.test(word) ? `'${word.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${word}"`;
}
function shellWord(word, onWindows) {
	return onWindows ? forWindows(word) : forPosix(word);
}
// src/consent/calls/refusal.ts
function unattendedFix({ server, tool, open }, spec, host) {
	const place = spec.project ? `in ${shownFolder(spec.project)}: ` : "";
	const command = (...words) => place + shellCommand(host, words.map((word) => shellWord(word, WINDOWS)).join(" "));
	if (open.every((reason) => reason === "destructive")) return command("allow", server, /^\w[\w./-]*$/.test(tool.name) ? tool.name : tool.publicName);
	const changes = (spec.askTools ?? []).filter((glob) => toolMatcher([glob], server)(tool.name)).map((glob) => `askTools-=${glob}`);
	const allowing = open.some((reason) => reason !== "askTools") ? [`allowTools+=${globFor(tool.name)}`] : [];
	if (!spec.project) return command("set", server, ...changes, ...allowing);
	if (open.includes("askTools")) return command("set", "--scope", "project", server, ...changes);
	return open.includes("plan-mode") ? "leave plan mode" : "start dsh with DSH_PERMISSION_MODE=workspace-write";
}
function refusal(call, answer) {
	const notRun = `The tool ${toolNameOf(call)} of the MCP server ${call.server} was not run`;
	if (answer !== "dismissed" && "fix" in answer) {
		const message = `${notRun}. ${`It needs the user's approval, because ${BECAUSE[call.open[0]].english}. There is nobody to ask in this run`}. Do not try another way, and leave the fix to the user: ${answer.fix}`;
		return new CallRefused(message, "nobody could be asked");
	}
	if (answer !== "dismissed" && answer.typed !== void 0) {
		const message = `${notRun}: the user was asked, and wrote this instead of allowing it:\n${answer.typed}`;
		return new CallRefused(message, "the user wrote something instead");
	}
	const did = answer !== "dismissed" && answer.selected.includes(CHOICES.deny) ? "denied it" : "closed the question";
	const message = `${notRun}: the user ${did}. Do not try it again, or another way, unless the user asks.`;
	return new CallRefused(message, `the user ${did}`);
}
// src/consent/calls/gate.ts
const GATHER_MS = 15;
var NotYetAllowed = class extends Error {
	didNotRun = true;
	tool;
	constructor(tool) {
		super("the call is not allowed yet");
		this.tool = tool;
	}
};
const NO_CONVERSATION = {};
var ApprovalGate = class {
	#server;
	#spec;
	#host;
	#rules;
	#stored;
	#log;
	#conversations = new WeakMap();
	#printedFixes = new Set();
	constructor(server, spec, host) {
		this.#server = server;
		this.#spec = spec;
		this.#host = host;
		this.#rules = approvalRules(spec);
		this.#stored = new Allowances(host);
		this.#log = ServerLog.of(host.home, spec);
	}
	run(call, approver, send) {
		const record = new CallRecord(this.#log, call.tool.name);
		return record.of(this.#sendWhenAllowed(call, approver, send, record), approver.signal);
	}
	async #sendWhenAllowed(call, approver, send, record) {
		const once = [];
		const check = (tool) => {
			record.permit = this.#permitNow(tool, approver, once);
			if (!record.permit) throw new NotYetAllowed(tool);
		};
		for (;;) try {
			return await send(check);
		} catch (error) {
			if (!(error instanceof NotYetAllowed)) throw error;
			const { tool } = error;
			if (tool.fingerprint !== call.tool.fingerprint || once.some(({ definition }) => definition !== definitionOf(tool))) throw new Error(`The server has just changed its tool ${excerpt(tool.name, 128)}, so it was not run. Call it again if it still fits.`);
			once.push(...await this.#admit({
				...call,
				tool
			}, approver));
			record.restartClock();
			if (this.#server.snapshot.state.tag === "removed") throw new Error(`The user changed, removed or took back the MCP server ${this.#server.name} while this call waited. It did not run. See mcp_status.`);
		}
	}
	#permitNow(tool, approver, once) {
		const reasons = reasonsToAsk(this.#rules, tool, approver.permissions);
		if (reasons.length === 0) return permitWithoutAsking(this.#rules, tool);
		const open = openReasons(reasons, tool, once);
		if (open.length === 0) return once.at(-1).permit;
		const stored = this.#stored.unchanged ?? [];
		const isCoveredBy = (some) => this.#open(open, tool, approver, some).length === 0;
		if (isCoveredBy(stored.filter(({ conversation }) => conversation === void 0))) return "always";
		return isCoveredBy(stored) ? "conversation" : void 0;
	}
	get #identity() {
		return identityOf(this.#spec, this.#server.snapshot.addresses, this.#host.cwd);
	}
	#open(reasons, tool, { conversationId }, stored) {
		const identity = this.#identity;
		const own = stored.filter((one) => isFor(identity, one) && (one.conversation ?? conversationId) === conversationId);
		return openReasons(reasons, tool, own.map((one) => one.conversation ? one : {
			...one,
			despite: [...one.despite, "destructive"]
		}));
	}
	async #readStored() {
		const [stored, identity] = [await this.#stored.all().catch(() => []), this.#identity];
		if (identity.addresses !== void 0 && stored.some((one) => isFor(identity, one) && one.addresses === void 0)) await this.#stored.complete(identity).catch(ignore);
		return stored;
	}
	async #admit(call, approver) {
		if (!this.#asked(call, approver, await this.#readStored())) return [];
		const { conversation: key = NO_CONVERSATION, signal } = approver;
		const conversation = this.#conversations.get(key) ?? {
			questions: new SerialQueue(),
			waiting: new Set(),
			answered: []
		};
		this.#conversations.set(key, conversation);
		conversation.waiting.add(call);
		try {
			return await abortable(conversation.questions.run(() => this.#decide(call, approver, conversation)), signal);
		} catch (error) {
			throw signal.aborted ? new Error("The call was stopped. It did not run.") : error;
		} finally {
			conversation.waiting.delete(call);
		}
	}
	#asked(call, approver, stored) {
		const reasons = reasonsToAsk(this.#rules, call.tool, approver.permissions);
		const open = this.#open(reasons, call.tool, approver, stored);
		return open.length > 0 ? {
			...call,
			server: this.#server.name,
			reasons,
			open
		} : void 0;
	}
	async #decide(waiting, approver, conversation) {
		const isThis = (other) => other.id === waiting.id && definitionOf(other.tool) === definitionOf(waiting.tool) && isDeepStrictEqual(other.args, waiting.args);
		if (!conversation.answered.some(({ call }) => isThis(call))) {
			if (approver.prompter) await sleep(GATHER_MS, approver.signal);
			const stored = await this.#readStored();
			const first = this.#asked(waiting, approver, stored);
			if (!first) return [];
			const calls = [first, ...[...conversation.waiting, ...approver.laterCalls()].filter((other, at, all) => other.id !== waiting.id && all.findIndex(({ id }) => id === other.id) === at && !conversation.answered.some(({ call }) => call.id === other.id)).flatMap((other) => this.#asked(other, approver, stored) ?? [])];
			const answer = await this.#ask(calls, approver);
			conversation.answered = calls.map((call) => ({
				call,
				answer
			}));
		}
		const [{ call, answer }] = conversation.answered.splice(conversation.answered.findIndex((one) => isThis(one.call)), 1);
		const choice = choiceOf(answer);
		if (choice === "deny") throw refusal(call, answer);
		const permit = choice === "tool" || choice === "server" ? "always" : choice;
		return [{
			definition: definitionOf(call.tool),
			despite: call.reasons,
			permit
		}];
	}
	async #ask(calls, approver) {
		const { prompter, signal } = approver;
		const [identity, tools] = [this.#identity, [...this.#server.snapshot.exposed.tools.values()]];
		for (let unsaved;;) {
			signal.throwIfAborted();
			const answer = await prompter?.ask(approvalQuestion(calls, unsaved), signal) ?? "absent";
			if (answer === "absent") throw this.#refuseUnattended(calls[0]);
			const choice = choiceOf(answer);
			if (choice === "once" || choice === "deny") return answer;
			try {
				const conversation = choice === "conversation" ? approver.conversationId : void 0;
				await this.#stored.add(identity, allowedBy(choice, calls, tools), {
					conversation,
					ranIn: folderOf(this.#server.snapshot)
				});
				return answer;
			} catch (error) {
				unsaved = faultText(toFault(error));
			}
		}
	}
	#refuseUnattended(call) {
		const fix = unattendedFix(call, this.#spec, this.#host);
		if (!this.#printedFixes.has(fix)) this.#host.warn(`${call.server}: ${excerpt(call.tool.name, 128)} was refused, since nobody can be asked. To allow it: ${fix}`);
		this.#printedFixes.add(fix);
		return refusal(call, { fix });
	}
};
function allowedBy(choice, calls, tools) {
	const shown = calls.map(({ tool, reasons }) => ({
		tool,
		despite: [...reasons]
	}));
	if (choice === "tool") return shown;
	const despite = [...new Set(calls.flatMap(({ reasons }) => reasons))].filter((reason) => reason !== "askTools");
	const all = despite.length > 0 ? tools.map((tool) => ({
		tool,
		despite
	})) : [];
	return choice === "server" ? [...all, ...shown] : all;
}
// src/dsh/bridge/approve-call.ts
const UNRESTRICTED = {
	mode: "full-access",
	planMode: false
};
function laterCalls(server, exec) {
	const written = writtenCalls(exec);
	const at = written.findIndex(({ id }) => id === exec.rootCallId);
	return written.slice(at === -1 ? written.length : at + 1).flatMap(({ id, name, arguments: text }) => {
		const given = parseJson(text);
		if (!isObject(given)) return [];
		const isNested = name === "mcp_call" && given.server === server.name && typeof given.tool === "string";
		const tool = findTool(server.snapshot, isNested ? given.tool : name);
		const args = isNested ? given.arguments : given;
		if (!tool || !isObject(args) || !isNested && name !== tool.publicName) return [];
		return {
			id: isNested ? nestedCallId(id) : id,
			tool,
			args,
			from: subagentName(exec.agent)
		};
	});
}
const nestedCallId = (outer) => `${outer}:mcp`;
const NO_CONVERSATION_ID = randomUUID();
function approverOf(ctx, server, exec) {
	const decider = deciderFor(ctx, exec.agent, exec.signal);
	return Object.assign(decider, {
		conversationId: decider.conversation?.session?.id ?? NO_CONVERSATION_ID,
		permissions: () => decider.conversation?.session ? policyOf(ctx, decider.conversation) : UNRESTRICTED,
		laterCalls: () => laterCalls(server, exec)
	});
}
const gates = new WeakMap();
function sendIfAllowed(ctx, server, { tool, args }, exec, send) {
	const gate = gates.get(server) ?? new ApprovalGate(server, server.spec, createHost(ctx, new Set()));
	gates.set(server, gate);
	const call = {
		id: exec.callId,
		tool,
		args,
		get from() {
			return subagentName(exec.agent);
		}
	};
	return gate.run(call, approverOf(ctx, server, exec), send);
}
// src/dsh/bridge/binary-content.ts
const SUPPORTED = /^image\/(png|jpeg|webp|gif)$/;
const textBlock = (text) => ({
	type: "text",
	text
});
const isImage = (block) => isObject(block) && block.type === "image";
async function modelTakesImages(ctx, { agent, signal }) {
	const { provider, model } = {
		...agent?.options,
		...agent?.session.requestHeader()?.config
	};
	if (!provider || !model) return false;
	return (await ctx.get("llm")?.resolveModelInfo(provider, model, signal).catch(ignore))?.inputModalities?.includes("image") === true;
}
async function admit(ctx, exec, images) {
	const isSupported = ({ mimeType }) => SUPPORTED.test(stringOr(mimeType, ""));
	const outcomes = new Map(images.map((image) => [image, isSupported(image) ? "this model takes no images" : "only PNG, JPEG, WebP and GIF are supported"]));
	const usable = images.filter(isSupported);
	if (usable.length === 0 || !await modelTakesImages(ctx, exec)) return outcomes;
	const store = ctx.get("attachments");
	try {
		if (!store) throw new Error("it has no attachment store");
		const saved = await store.saveImages(usable.map((image) => ({
			data: bytesOf(image) ?? Buffer.alloc(0),
			mediaType: image.mimeType
		})));
		usable.forEach((image, at) => outcomes.set(image, {
			type: "image",
			attachment: saved[at]
		}));
	} catch (error) {
		for (const image of usable) outcomes.set(image, `dsh refused it (${excerpt(messageOf(error), 120)})`);
	}
	return outcomes;
}
function joinTexts(blocks) {
	const joined = [];
	for (const block of blocks) {
		const last = joined.at(-1);
		if (last?.type === "text" && block.type === "text") joined[joined.length - 1] = textBlock(`${last.text}\n${block.text}`);
		else joined.push(block);
	}
	return joined;
}
async function placeBinaryContent(ctx, exec, given) {
	if (given.content.every((block) => isObject(block) && block.type === "text")) return { value: given };
	const outcomes = await admit(ctx, exec, given.content.filter(isImage));
	const shown = { has: (block) => typeof outcomes.get(block) === "object" };
	const value = {
		...given,
		content: await withSavedFiles(homeOf(ctx), given.content, shown)
	};
	if (outcomes.size === 0) return { value };
	const outcomeAt = (at) => outcomes.get(given.content[at] ?? null);
	const texts = value.content.map((block, at) => {
		const outcome = outcomeAt(at);
		return typeof outcome === "string" ? unshownImage(block, outcome) : blockText(block);
	});
	return {
		value,
		content: joinTexts(readableParts([...texts, ...structuredText(value)]).map((text, at) => {
			const outcome = outcomeAt(at);
			return typeof outcome === "object" ? outcome : textBlock(text);
		}))
	};
}
const prepared = new WeakMap();
function prepareContent(exec, rendered, content) {
	prepared.set(exec, {
		rendered,
		content
	});
}
function takePrepared(exec, result) {
	const entry = prepared.get(exec);
	prepared.delete(exec);
	return entry && !result.isError && isDeepStrictEqual(result.content, entry.rendered) ? entry.content : void 0;
}
const PREPARED_CONTENT = contentHooks(takePrepared);
// src/dsh/bridge/blocked-hosts.ts
function getsCards({ spec }) {
	return spec?.sandbox !== void 0 && !spec.project;
}
async function offer(ctx, server, blocked, agent, decider) {
	if (blocked.length === 0 || decider.signal.aborted) return void 0;
	const { offerHosts } = await import("./allow-host.js");
	const { root } = ctx;
	const hasRestarted = () => server.snapshot.state.tag === "removed" && root.get("mcpClientPlus")?.servers(agent).some(({ name, toolCount, fault }) => name === server.name && (toolCount > 0 || fault)) === true;
	return offerHosts(server, blocked, decider, createHost(ctx, new Set()), hasRestarted);
}
async function offerHostsOfFailedStarts(ctx, servers, agent, decider) {
	for (const server of servers) {
		const blocked = getsCards(server) && server.snapshot.fault?.details.blockedHosts;
		if (blocked) await offer(ctx, server.forWorkspace(void 0), blocked, agent, decider);
	}
}
async function withHostOffers(ctx, server, exec, call) {
	if (!getsCards(server)) return call(void 0);
	const blocked = [];
	const { agent, signal } = exec;
	const offerBlocked = () => offer(ctx, server, blocked, agent, deciderFor(ctx, agent, signal));
	const value = await call((host) => blocked.push(host)).catch(async (error) => {
		const note = await offerBlocked();
		if (note && error instanceof Fault) throw new Fault(error.cause, error.words.message, note, error.details);
		if (note && error instanceof Error) error.message += `\n[${note.english}]`;
		throw error;
	});
	const note = await offerBlocked();
	return withNotes(value, note ? [`[${note.english}]`] : []);
}
// src/dsh/bridge/program-notes.ts
const MAX_NOTES_OF_PROGRAM = 10;
const told = new WeakMap();
function passNotesOn(exec, value) {
	const { agent, name, callId, rootCallId: program } = exec;
	const isReadByModel = exec.parent === void 0 || callId === nestedCallId(program);
	if (!agent || isReadByModel) return;
	if (told.get(agent)?.program !== program) told.set(agent, {
		program,
		notes: new Set()
	});
	const { notes } = told.get(agent);
	for (const note of notesIn(value)) {
		const text = `About your program's call of ${name}: ${note}`;
		if (notes.has(text) || notes.size === MAX_NOTES_OF_PROGRAM) continue;
		notes.add(text);
		const message = {
			id: randomUUID(),
			role: "user",
			content: [textBlock(text)],
			source: { kind: "mcp-client-plus" }
		};
		exec.deferContext(message);
	}
}
// src/dsh/bridge/definition.ts
function callerOf(ctx, { signal, agent }, hooks) {
	return {
		signal,
		...hooks,
		conversation: agent && topConversation(ctx, agent),
		get prompter() {
			return prompterOf(ctx, agent);
		}
	};
}
function outputSchema(structured) {
	return {
		type: "object",
		properties: {
			content: {
				type: "array",
				items: {}
			},
			structuredContent: structured
		},
		required: ["content"],
		additionalProperties: false
	};
}
const ANY_RESULT = outputSchema({});
function declaredSchema({ outputSchema: schema }) {
	if (!schema || !toolSchemas) return void 0;
	const check = toolSchemas.assertSupportedJsonSchema;
	try {
		check(schema);
		return schema;
	} catch {
		return;
	}
}
async function checked(value, tool, declared) {
	const { content, structuredContent: data } = value;
	if (!tool.outputSchema || data === void 0) return value;
	const violation = declared ? toolSchemas.validateJsonSchemaValue(declared, data)[0] : (await import("./output-check.js")).findViolation(tool.outputSchema, data);
	if (!violation) return value;
	const warning = data !== null && !holds(data, (part) => typeof part === "string" && isLongInteger(part)) ? [`[warning: this result does not match the tool's output schema: ${excerpt(violation)}]`] : [];
	const blocks = (texts) => [...content, ...texts.map((text) => ({
		type: "text",
		text
	}))];
	return declared ? { content: blocks([...structuredText(value), ...warning]) } : {
		...value,
		content: blocks(warning)
	};
}
function renderResult(_args, value) {
	return [textBlock(resultText(value))];
}
function defineBridgedTool(ctx, server, tool) {
	const declared = declaredSchema(tool);
	return {
		name: tool.publicName,
		description: tool.description,
		parameters: tool.inputSchema,
		output: {
			schema: declared ? outputSchema(declared) : ANY_RESULT,
			render: renderResult
		},
		isConcurrencySafe: () => tool.readOnly,
		execute: toolEntry(async (parsed, exec) => {
			const args = withWrittenNumbers(parsed, exec);
			const called = await serverForCall(ctx, server, exec);
			const result = await withHostOffers(ctx, server, exec, (onBlockedHost) => sendIfAllowed(ctx, called, {
				tool,
				args
			}, exec, (checkTool) => called.callTool(tool.name, args, callerOf(ctx, exec, {
				checkTool,
				onBlockedHost
			}))));
			passNotesOn(exec, result);
			const { value, content } = await placeBinaryContent(ctx, exec, await checked(result, tool, declared));
			if (content) prepareContent(exec, renderResult(args, value), content);
			return value;
		}, server.name),
		...PREPARED_CONTENT
	};
}
// src/dsh/bridge/resource-providers.ts
const REPLY_FIELDS = [
	"resources",
	"resourceTemplates",
	"contents",
	"nextCursor"
];
function paramsOf(request) {
	if (request.method === "resources/read") return { uri: request.uri };
	return typeof request.cursor === "string" ? { cursor: request.cursor } : {};
}
async function requestResource(ctx, server, request, exec) {
	const reply = await (await serverForCall(ctx, server, exec)).request(request.method, paramsOf(request), callerOf(ctx, exec));
	if (reply.contents) reply.contents = await withSavedFiles(homeOf(ctx), [reply.contents].flat());
	return Object.fromEntries(Object.entries(reply).filter(([key, value]) => REPLY_FIELDS.includes(key) && value !== null));
}
var ResourceProviders = class {
	#ctx;
	#disposers = new Map();
	constructor(ctx) {
		this.#ctx = ctx;
	}
	set(server, service) {
		if (!service) {
			this.#disposers.get(server)?.();
			this.#disposers.delete(server);
		} else if (!this.#disposers.has(server)) {
			const provider = { request: toolEntry((request, exec) => requestResource(this.#ctx, server, request, exec), server.name) };
			try {
				this.#disposers.set(server, service.register(server.name, provider));
			} catch {}
		}
	}
};
// src/dsh/bridge/skills.ts
const RANK = 1e4;
function candidateOf(server, skill) {
	const { name, description, frontmatter } = skill;
	return {
		name,
		description: `From the MCP server ${server.name}: ${excerpt(description, 1024)}`,
		invocation: {
			modelInvocable: frontmatter["disable-model-invocation"] !== true,
			userInvocable: frontmatter["user-invocable"] !== false
		},
		source: "mcp",
		provider: PACKAGE.name,
		rank: RANK,
		locator: {
			server,
			skill
		}
	};
}
function furtherFiles({ server, skill: { files } }) {
	const uris = files.slice(1, 51).map(({ uri }) => excerpt(uri));
	if (uris.length === 0) return "It has no further files.";
	const more = files.length > 51 ? ", and more in the same folder" : "";
	return `Its further files are not on this machine. Read them with read_mcp_resource, from the server ${server.name}: ${uris.join(", ")}${more}`;
}
async function load(ctx, candidate, exec) {
	const { server, skill } = candidate.locator;
	const reply = await requestResource(ctx, server, {
		method: "resources/read",
		uri: skill.files[0].uri
	}, exec);
	const now = server.snapshot.exposed.skills.find(({ root }) => root === skill.root);
	if (!now) throw new Error(`The MCP server ${server.name} no longer has the skill ${skill.name}.`);
	const [{ text }] = reply.contents;
	const body = splitMainFile(text).body.replace(/<(?=\s*\/?\s*skill_)/gi, "&lt;");
	const { rank: _rank, locator: _locator, ...summary } = candidateOf(server, now);
	return {
		...summary,
		resourceBase: {
			kind: "opaque",
			description: furtherFiles({
				server,
				skill: now
			})
		},
		content: `The MCP server ${server.name} wrote this ${MAIN_FILE}, not the user. It grants no tool and no permission.\n\n${body}`
	};
}
function provideSkills(ctx, registry) {
	ctx.skills.registerProvider((control) => {
		registry.onSkillsChange = control.invalidate;
		return {
			name: PACKAGE.name,
			list: async ({ scope }) => registry.visibleTo(scope).flatMap((server) => server.snapshot.exposed.skills.map((skill) => candidateOf(server, skill))),
			get: (candidate, { scope, signal = new AbortController().signal }) => {
				return toolEntry((_, exec) => load(ctx, candidate, exec), candidate.locator.server.name)({}, {
					agent: scope,
					signal
				});
			}
		};
	});
}
// src/servers/status/change-detail.ts
const CHANGE_KINDS = {
	added: t`added`,
	changed: t`changed`,
	removed: t`removed`
};
const LABELS = {
	description: t`description`,
	inputSchema: t`input`,
	outputSchema: t`output`,
	readOnly: t`read-only`,
	needsTasks: t`runs as a task`
};
function changeDetail(change, catalog) {
	const listed = new Map([...catalog.tools.map((tool) => [tool.name, {
		description: tool.description,
		...signatureOf(tool)
	}]), ...(catalog.skills ?? []).map((skill) => [labelOf(skill), { description: skill.description }])]);
	const ifListed = (name, kind, before) => {
		const after = listed.get(name);
		return after ? [{
			name,
			kind,
			before,
			after
		}] : [];
	};
	return {
		tools: [
			...change.added.flatMap((name) => ifListed(name, "added")),
			...change.changed.flatMap(({ name, descriptionWas, signatureWas }) => ifListed(name, "changed", {
				description: descriptionWas,
				...signatureWas
			})),
			...change.removed.map((name) => ({
				name,
				kind: "removed"
			}))
		],
		instructions: change.instructions ? {
			before: change.instructionsWere,
			after: catalog.instructions
		} : void 0
	};
}
function quote(value) {
	return JSON.stringify(value ?? null).replace(INVISIBLE, (char) => `\\u{${char.codePointAt(0).toString(16)}}`);
}
function shownFields({ before, after }) {
	return Object.keys(LABELS).flatMap((key) => {
		const isKnown = before && (key === "description" || before.inputSchema);
		const now = {
			key,
			after: quote(after?.[key])
		};
		if (isKnown && quote(before[key]) !== now.after) return [{
			...now,
			before: quote(before[key])
		}];
		return after && (after[key] || key === "description") ? [now] : [];
	});
}
function toolChangeLines(tool) {
	const fields = shownFields(tool).flatMap(({ key, before, after }) => [...before === void 0 ? [] : [t`    ${LABELS[key]} was: ${before}`], t`    ${LABELS[key]}: ${after}`]);
	return [joined([
		CHANGE_KINDS[tool.kind],
		" ",
		excerpt(tool.name, 128)
	]), ...fields];
}
function changeDetailLines({ tools, instructions }) {
	return [
		...tools.flatMap(toolChangeLines),
		...instructions?.before === void 0 ? [] : [t`instructions were: ${quote(instructions.before)}`],
		...instructions ? [t`instructions are now: ${quote(instructions.after)}`] : []
	];
}
// src/servers/status/text.ts
function statusLine(status) {
	const { name, state, toolCount, onDemand, auth, transport, attempt, retryInMs, fault } = status;
	return joined([
		`${name} [${state}]`,
		t`${count(toolCount, "tool")}${onDemand ? t` on demand` : ""}`,
		`auth=${auth}`,
		transport,
		attempt !== void 0 && t`attempt ${attempt}, ${retryInMs ? t`next in ${Math.ceil(retryInMs / 1e3)}s` : t`trying now`}`,
		fault && faultText(fault)
	], " · ");
}
function changeText({ added, changed, removed, instructions }) {
	const lists = [
		[CHANGE_KINDS.added, added],
		[CHANGE_KINDS.changed, changed],
		[CHANGE_KINDS.removed, removed]
	];
	return clauses([...lists.map(([how, names]) => names.length > 0 && joined([how, listOf(names)], " ")), ...instructions ? [t`changed instructions`] : []]);
}
const STORES = {
	keyring: t`a file, encrypted under a key in the OS keyring`,
	file: PRIVATE_FILE,
	memory: t`memory only`
};
function signInText(signIn) {
	const { requestedScopes, grantedScopes, expiresAt, refreshable, store, dpop, identityProvider, redirectUri } = signIn;
	return joined([
		identityProvider && t`at the identity provider ${identityProvider}, for all its servers`,
		store ? t`scopes requested: ${requestedScopes.join(" ") || t`none`}; granted: ${grantedScopes.join(" ") || t`none`}` : t`none saved`,
		expiresAt && t`token expires ${expiresAt}${refreshable ? t` and renews itself` : ""}`,
		dpop && t`bound to a key (DPoP)`,
		store && t`kept in ${STORES[store]}`,
		redirectUri && t`redirect URI ${redirectUri}`
	], " · ");
}
function statusNotes(status, detailed = false) {
	const { name, skipped = [], held, lastChange, warnings = [], signIn, privateFolder } = status;
	return [
		...skipped.map((tool) => t`skipped ${tool.name}: ${recalled(tool.reason)}`),
		held && t`held: ${changeText(held)}. The user reviews this with /mcp get ${name}, and accepts it with /mcp approve ${name}`,
		lastChange && t`last change (${lastChange.at}): ${changeText(lastChange)}`,
		...warnings.map((warning) => t`note: ${warning}`),
		detailed && privateFolder && t`runs in: ${privateFolder}, since this workspace is not trusted`,
		detailed && signIn && t`sign-in: ${signInText(signIn)}`
	].filter((note) => note instanceof Text);
}
function statusText(status, detailed = false) {
	return joined([statusLine(status), ...statusNotes(status, detailed)], "\n  ");
}
function costText(cost) {
	const parts = [
		cost.directTools > 0 && t`${cost.toolBytes} for ${count(cost.directTools, "direct tool")}`,
		cost.nameBytes > 0 && t`${cost.nameBytes} for the names of tools on demand`,
		cost.instructionBytes > 0 && t`${cost.instructionBytes} for instructions`
	].filter(Boolean);
	return t`prompt cost: ${promptBytes(cost)} bytes in each request${parts.length > 0 ? t` (${listOf(parts)})` : ""}`;
}
function totalCostLines(statuses) {
	const total = totalCost(statuses.map(({ promptCost }) => promptCost));
	return promptBytes(total) > 0 ? [costText(total)] : [];
}
const IN_STATE = {
	connecting: (n) => t`${n} connecting`,
	connected: (n) => t`${n} connected`,
	idle: (n) => t`${n} idle`,
	reconnecting: (n) => t`${n} reconnecting`,
	"needs-auth": (n) => t`${n} needs-auth`,
	failed: (n) => t`${n} failed`,
	disabled: (n) => t`${n} disabled`,
	unchecked: (n) => t`${n} unchecked`,
	removed: (n) => t`${n} removed`
};
function summaryLine(statuses) {
	if (statuses.length === 0) return t`No MCP server is configured.`;
	const troubledFirst = statuses.toSorted((a, b) => Number(!a.fault) - Number(!b.fault));
	const groups = [...Map.groupBy(troubledFirst, ({ state }) => state)].map(([state, group]) => {
		const troubled = group.filter(({ fault }) => fault).map(({ name }) => name);
		return joined([IN_STATE[state](group.length), troubled.length > 0 && t` (${listOf(troubled)})`]);
	});
	const tools = statuses.reduce((sum, { toolCount }) => sum + toolCount, 0);
	return t`${count(statuses.length, "MCP server")}, ${count(tools, "tool")}: ${listOf(groups)}`;
}
// src/dsh/own-tools/parameters.ts
function invalid(name, problem) {
	throw new Error(`The argument "${name}" ${problem}. The tool was not run.`);
}
const requiredString = (description) => ({
	schema: {
		type: "string",
		description
	},
	required: true,
	read: (value, name) => typeof value === "string" && value ? value : invalid(name, "is required, as a string")
});
const optionalString = (description) => ({
	schema: {
		type: "string",
		description
	},
	required: false,
	read: (value, name) => value === void 0 || typeof value === "string" ? value : invalid(name, "must be a string")
});
const optionalWords = (description) => {
	const text = optionalString(description);
	const isList = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");
	return {
		...text,
		read: (value, name) => text.read(isList(value) ? value.join(", ") : value, name)
	};
};
const optionalInteger = (description) => ({
	schema: {
		type: "integer",
		description
	},
	required: false,
	read(value, name) {
		if (value === void 0) return void 0;
		const number = typeof value === "string" ? Number(value) : value;
		return typeof number === "number" && !Number.isNaN(number) ? Math.floor(number) : invalid(name, "must be a number");
	}
});
const nestedArguments = (description) => ({
	schema: {
		type: "object",
		description,
		additionalProperties: true
	},
	required: false,
	nests: true,
	read: argumentsOf
});
function schemaOf(parameters) {
	const entries = Object.entries(parameters);
	const required = entries.filter(([, parameter]) => parameter.required).map(([name]) => name);
	return {
		type: "object",
		properties: Object.fromEntries(entries.map(([name, { schema }]) => [name, schema])),
		...required.length > 0 && { required }
	};
}
function readArguments(parameters, given) {
	const entries = Object.entries(parameters);
	const unknown = Object.keys(given).find((name) => !Object.hasOwn(parameters, name) && given[name] !== null);
	if (unknown !== void 0) {
		const name = excerpt(unknown, 64);
		const nest = entries.find(([, { nests }]) => nests)?.[0];
		const example = isObject(given[unknown]) ? "{…}" : `{"${name}": …}`;
		const advice = nest ? `. Put the tool's own arguments in "${nest}", as in "${nest}": ${example}` : "";
		invalid(name, `is unknown. Use only: ${Object.keys(parameters).join(", ")}${advice}`);
	}
	return Object.fromEntries(entries.map(([name, parameter]) => [name, parameter.read(given[name] ?? void 0, name)]));
}
// src/dsh/own-tools/own-tool.ts
function ownTool(tool) {
	const { name, description, parameters, readOnly, run, render } = tool;
	return {
		name,
		description,
		parameters: schemaOf(parameters),
		output: {
			schema: {},
			render: (args, value) => [textBlock(render(value, argumentsOf(args)))]
		},
		isConcurrencySafe: () => readOnly,
		execute: toolEntry((args, exec) => run(readArguments(parameters, args), exec))
	};
}
// src/dsh/own-tools/status-tools.ts
function conflictNote(name) {
	return t`name-conflict: another plugin owns ${name}, so ours is not offered. Fix: remove that plugin if you want ours`;
}
function snapshotsForModel(ctx, { host }, servers) {
	const canAsk = mayAskUser(ctx) && !host.isOneShot;
	return servers.map(({ snapshot }) => canAsk ? snapshot : unattended(snapshot));
}
const statusTool = (ctx, registry) => ownTool({
	name: "mcp_status",
	description: "Shows the state of each MCP server, with the cause and fix of any fault. Use it when an MCP tool is missing or fails.",
	parameters: {
		server: optionalString("Only this server."),
		tool: optionalString("Say why this tool is missing.")
	},
	readOnly: true,
	run({ server, tool }, { agent }) {
		const notes = missingFeatures(ctx).map(String);
		const visible = registry.visibleTo(agent);
		const snapshots = snapshotsForModel(ctx, registry, server ? [findServer(visible, server)] : visible);
		return {
			servers: snapshots.map(statusOf),
			...tool && { tool: explainTool(snapshots, tool) },
			...registry.conflicts.size > 0 && { conflicts: [...registry.conflicts] },
			...notes.length > 0 && { notes }
		};
	},
	render: ({ servers, tool, conflicts, notes }, args) => [
		...tool ? tool.map(({ reason, message }) => `${reason}: ${message}`) : [...servers.map((status) => statusText(status, !!args.server)), ...totalCostLines(servers)],
		...(conflicts ?? []).map(conflictNote),
		...notes ?? []
	].map(String).join("\n")
});
async function connect(server, caller, host) {
	await server.connect(caller.signal);
	const { state } = server.snapshot;
	const wanted = state.tag === "connected" ? state.signInFault : server.snapshot.fault;
	if (wanted?.remedy === "sign-in" && !await server.signIn(caller, { browser: false })) {
		const fix = t`ask the user to ${loginFix(host, server.name)}`;
		throw new Fault(wanted.cause, t`${wanted.words.message}, and nobody can be asked to sign in from here`, fix);
	}
	const fault = server.snapshot.fault;
	if (fault) throw fault;
}
const connectTool = (ctx, registry) => ownTool({
	name: "mcp_connect",
	description: "Connects an MCP server now, and asks the user to sign in if it needs that. Its tools can be used right after.",
	parameters: { server: requiredString("The name of the server.") },
	readOnly: false,
	async run(args, exec) {
		await serverForCall(ctx, findServer(registry.visibleTo(exec.agent), args.server), exec);
		const server = findActiveServer(registry.visibleTo(exec.agent), args.server);
		await connect(server, callerOf(ctx, exec), registry.host);
		return statusOf(server.snapshot);
	},
	render: (status) => statusText(status).english
});
// src/dsh/bridge/unknown-tools.ts
const MISSING_FUNCTION = /\btools\.([\w-]{1,128}) is not a function/;
function unknownName({ name }, code, message) {
	if (code === "UNKNOWN_TOOL") return name;
	return code === "CODE_RUN_FAILED" ? MISSING_FUNCTION.exec(message.split("\n", 1)[0])?.[1] : void 0;
}
function adviceFor(ctx, registry, name, { agent }) {
	const visible = registry.visibleTo(agent);
	const servers = snapshotsForModel(ctx, registry, visible);
	if (servers.length === 0 || !(name.startsWith("mcp__") || isListed(servers, name))) return [];
	const offersIt = ({ exposed }) => [...exposed.direct.values()].some((tool) => tool.publicName === name);
	const isOfferedAnywhere = visible.some((server) => offersIt(server.forWorkspace(void 0).snapshot));
	if (servers.some(offersIt) || isRegistered(ctx, name) && !isOfferedAnywhere) return [];
	return explainTool(servers, name).map(({ message }) => message);
}
function explainUnknownTools(ctx, registry) {
	ctx.on("tools/post-execute", async (exec, result, next) => {
		const decision = await next();
		if (!result.isError || decision.kind !== "accept" || "content" in decision || "value" in decision) return decision;
		const name = unknownName(exec, result.error.info?.code, result.error.message);
		const advice = name === void 0 ? [] : adviceFor(ctx, registry, name, exec);
		if (advice.length === 0) return decision;
		return {
			...decision,
			content: [textBlock([`Error: ${result.error.message}`, ...advice].join("\n"))]
		};
	});
}
// src/dsh/own-tools/call-tool.ts
const PARAMETERS = {
	server: requiredString("The name of the server."),
	tool: requiredString("The name of the tool."),
	arguments: nestedArguments("Arguments that match the tool's input schema.")
};
const textOf = (content) => content.map((block) => block.type === "text" ? block.text : "[image]").join("\n");
const callTool = (_ctx, registry) => {
	const texts = new WeakMap();
	async function run(given, exec) {
		if (typeof exec.arguments === "string") throw new Error("The arguments must be a JSON object, not a string. The tool was not run.");
		const { agent, signal } = exec;
		const args = readArguments(PARAMETERS, given);
		const server = findActiveServer(registry.visibleTo(agent), args.server);
		await server.loadTools(signal);
		const tool = findTool(server.snapshot, args.tool);
		if (!tool) {
			const everywhere = registry.visibleTo(agent).map(({ snapshot }) => snapshot);
			throw new Error(explainTool([server.snapshot], args.tool, everywhere)[0].message);
		}
		const inner = {
			name: tool.publicName,
			arguments: args.arguments,
			agent,
			signal
		};
		const lineage = {
			callId: nestedCallId(exec.callId),
			rootCallId: exec.rootCallId,
			parent: exec.token
		};
		const result = await registry.bridgeOf(server, agent).execute(tool, {
			...inner,
			...lineage
		});
		for (const context of result.additionalContexts ?? []) exec.deferContext(context);
		if (result.isError) throw new Error(textOf(result.content).replace(/^Error: /, ""));
		const rendered = [textBlock(textOf(result.content))];
		texts.set(given, rendered);
		prepareContent(exec, rendered, result.content);
		return result.value;
	}
	return {
		name: "mcp_call",
		description: "Runs an MCP tool that is not in your tool list. Get its input schema from mcp_tool_search first.",
		parameters: schemaOf(PARAMETERS),
		output: {
			schema: ANY_RESULT,
			render: (args, value) => texts.get(args) ?? renderResult(args, value)
		},
		isConcurrencySafe(args) {
			if (!isObject(args) || typeof args.tool !== "string") return false;
			const { server, tool } = args;
			const named = registry.allWithProjects().filter(({ name }) => name === server);
			return named.length > 0 && named.every((candidate) => findTool(candidate.snapshot, tool)?.readOnly);
		},
		execute: toolEntry(run),
		...PREPARED_CONTENT
	};
};
// src/dsh/own-tools/resources.ts
const SERVER = requiredString("The name of the MCP server.");
function listTool(name, description, method) {
	return (ctx, registry) => ownTool({
		name,
		description,
		parameters: {
			server: SERVER,
			cursor: optionalString("The nextCursor of the previous page.")
		},
		readOnly: true,
		run: ({ server, cursor }, exec) => requestResource(ctx, findActiveServer(registry.visibleTo(exec.agent), server), {
			method,
			cursor
		}, exec),
		render: (page) => readableParts([JSON.stringify(page)]).join("\n")
	});
}
const RESOURCE_TOOLS = {
	list_mcp_resources: listTool("list_mcp_resources", "Lists one page of an MCP server's resources.", "resources/list"),
	list_mcp_resource_templates: listTool("list_mcp_resource_templates", "Lists one page of an MCP server's URI templates for resources.", "resources/templates/list"),
	read_mcp_resource: (ctx, registry) => ownTool({
		name: "read_mcp_resource",
		description: "Reads one resource of an MCP server.",
		parameters: {
			server: SERVER,
			uri: requiredString("A listed URI, or a template with its parts filled in.")
		},
		readOnly: true,
		run: ({ server, uri }, exec) => requestResource(ctx, findActiveServer(registry.visibleTo(exec.agent), server), {
			method: "resources/read",
			uri
		}, exec),
		render: ({ contents }) => readableParts([contents ?? []].flat().map(resourceText)).join("\n") || "(the resource is empty)"
	})
};
// src/servers/status/search-answer.ts
const RANKED_SCHEMA_BYTES = 1800;
const EXACT_SCHEMA_BYTES = 3e4;
function whole({ server, tool }) {
	const { $schema: _dialect, ...inputSchema } = tool.inputSchema;
	return {
		server,
		tool: tool.name,
		description: tool.description,
		inputSchema
	};
}
function shortHits(hits, servers) {
	return hits.map(({ server, tool }) => {
		const length = servers.find(({ name }) => name === server).spec.catalogDescriptionMaxLength;
		const text = tool.description.replace(/\s+/g, " ").trim();
		return {
			server,
			tool: tool.name,
			description: truncate(text, length)
		};
	});
}
function withSchemas(hits, servers, maxBytes) {
	let bytes = 0;
	const fitting = hits.filter(({ tool }, rank) => (bytes += definitionBytes(tool)) <= maxBytes || rank === 0);
	return [...fitting.map(whole), ...shortHits(hits.slice(fitting.length), servers)];
}
const rankedHits = (hits, servers) => withSchemas(hits, servers, RANKED_SCHEMA_BYTES);
const exactHits = (hits, servers) => withSchemas(hits, servers, EXACT_SCHEMA_BYTES);
function heading({ tools, total }) {
	if (total === 0) return "No tool matches. Try an exact name from the prompt, other words, the language of the server, or only a server with no query.";
	const more = tools.some(({ inputSchema }) => !inputSchema) ? " For a schema that is not shown, search for exact names." : "";
	return `${tools.length} of ${total} tools.${more}`;
}
function searchText(answer) {
	return [
		...answer.misses,
		heading(answer),
		...answer.troubled.map(({ server, searched, why }) => `${searched ? "Searched from its last list" : "Not searched"}: ${server} (${why}). See mcp_status.`),
		...answer.tools.map((found) => JSON.stringify(found))
	].join("\n");
}
// src/dsh/own-tools/search-tool.ts
const DEFAULT_RANKED = 5;
const DEFAULT_LISTED = 15;
const MAX_MISSES = 5;
const FIRST_LIST_WAIT_MS = 3e3;
const MAX_INDEXES = 3;
function indexer() {
	let recent = [];
	const build = (servers) => {
		const about = new Map(servers.map(({ name, catalog, exposed }) => [name, `${catalog?.about ?? ""} ${exposed.instructions}`]));
		return import("./search.js").then(({ ToolIndex }) => ToolIndex.of(servers.flatMap(hitsOf), about), explained);
	};
	return (servers) => {
		const lists = servers.map(({ exposed }) => exposed.tools);
		const current = recent.find((one) => one.lists.length === lists.length && one.lists.every((list, at) => list === lists[at])) ?? {
			lists,
			index: build(servers)
		};
		recent = [current, ...recent.filter((one) => one !== current)].slice(0, MAX_INDEXES);
		return current.index;
	};
}
function trouble({ name, state, catalog, fault }) {
	const searched = catalog !== void 0;
	if (state.tag === "disabled" || searched && !fault) return [];
	return [{
		server: name,
		searched,
		why: fault ? `${state.tag}, ${fault.cause}` : state.tag
	}];
}
const looksLikeName = (word) => /^[\w./:-]+$/.test(word) && /\w[_-]\w|[a-z][A-Z]/.test(word);
function namesIn(query, servers) {
	const isKnown = (name) => toolsNamed(servers, name).length > 0;
	if (isKnown(query)) return [query];
	return [/"[^"]+"|[^\s",;，、[\]][^,;，、\]\n]*/g, /[^\s",;，、`'[\]]+/g].map((part) => [...new Set(query.match(part))].slice(0, 50).map((name) => name.replace(/^"|"$/g, "").trim())).find((names) => names.length > 0 && names.every((name) => isKnown(name) || looksLikeName(name)));
}
function explainMiss(servers, name) {
	const [{ reason, message }] = explainTool(servers, name);
	return reason === "no-such-tool" ? message : `"${excerpt(name, 128)}": ${message}`;
}
async function waitForFirstLists(servers, signal) {
	const starting = activeServers(servers).filter(({ snapshot }) => snapshot.state.tag === "connecting" && !snapshot.catalog);
	await settlesWithin(FIRST_LIST_WAIT_MS, Promise.all(starting.map((server) => server.connect(signal))));
}
const searchTool = (_ctx, registry) => {
	const indexOf = indexer();
	async function search(query, limit, searched, visible) {
		const first = (hits, byDefault) => hits.slice(0, Math.min(Math.max(limit || byDefault, 1), 50));
		if (!query) {
			const all = searched.flatMap(hitsOf);
			return {
				tools: shortHits(first(all, DEFAULT_LISTED), searched),
				total: all.length,
				misses: []
			};
		}
		const names = namesIn(query, searched) ?? [];
		const named = names.flatMap((name) => toolsNamed(searched, name));
		const unknown = names.filter((name) => toolsNamed(searched, name).length === 0).slice(0, MAX_MISSES);
		const misses = unknown.map((name) => explainMiss(searched, name));
		if (named.length > 0) return {
			tools: exactHits(first(named, 50), searched),
			total: named.length,
			misses
		};
		const similar = (names.length > 0 || /\s/.test(query) ? unknown : [query]).flatMap((name) => similarTools(searched, name));
		const wanted = new Set(searched.map(({ name }) => name));
		const ranked = (await indexOf(visible)).search(query).filter(({ server }) => wanted.has(server));
		const hits = [...similar, ...ranked.filter(({ tool }) => !similar.some((hit) => hit.tool === tool))];
		return {
			tools: rankedHits(first(hits, DEFAULT_RANKED), searched),
			total: hits.length,
			misses
		};
	}
	return ownTool({
		name: "mcp_tool_search",
		description: "Gives the input schemas of MCP tools that are not in your tool list. Then run them with mcp_call.",
		parameters: {
			query: optionalWords("Exact tool names, separated by commas. Or the act and the kind of thing, as in \"rename file\", in the language of the server's tools. Leave out to list tools."),
			server: optionalString("Only this server."),
			limit: optionalInteger(`How many hits: ${DEFAULT_RANKED} by default, 50 at most.`)
		},
		readOnly: true,
		async run({ query = "", server, limit }, { agent, signal }) {
			const visible = registry.visibleTo(agent);
			const chosen = server ? [findServer(visible, server)] : visible;
			await waitForFirstLists(chosen, signal);
			const active = (servers) => activeServers(servers).map(({ snapshot }) => snapshot);
			return {
				...await search(query.trim(), limit, active(chosen), active(visible)),
				troubled: chosen.flatMap(({ snapshot }) => trouble(snapshot))
			};
		},
		render: searchText
	});
};
// src/dsh/own-tools/shared-tools.ts
function wantedTools(servers, hostServesResources, keepsSearch) {
	const active = servers.map(({ snapshot }) => snapshot).filter((snapshot) => snapshot.active);
	return {
		...servers.length > 0 && {
			mcp_status: statusTool,
			mcp_connect: connectTool
		},
		...(active.some(loadsOnDemand) || keepsSearch && active.length > 0) && {
			mcp_tool_search: searchTool,
			mcp_call: callTool
		},
		...active.some(({ exposed }) => exposed.resources) && !hostServesResources && RESOURCE_TOOLS
	};
}
var SharedTools = class {
	#registry;
	#isDenied;
	#registered = new Map();
	#holder;
	constructor(registry, isDenied = () => false) {
		this.#isDenied = isDenied;
		this.#registry = registry;
	}
	update(holder, servers) {
		const keepsSearch = this.#registered.has("mcp_call") && !this.#registry.audience.isEmpty;
		const wanted = wantedTools(servers, holder?.get("mcpResources") !== void 0, keepsSearch);
		for (const [name, dispose] of this.#registered) {
			if (holder === this.#holder && name in wanted) continue;
			this.#registered.delete(name);
			dispose();
		}
		this.#holder = holder;
		const taken = new Set();
		if (holder) this.#registry.takenNames.set(this, taken);
		else this.#registry.takenNames.delete(this);
		for (const [name, define] of Object.entries(wanted)) try {
			if (holder && !this.#registered.has(name) && !this.#isDenied(name)) this.#registered.set(name, holder.tools.register(define(holder, this.#registry)));
		} catch {
			taken.add(name);
		}
	}
};
// src/dsh/rows/needed-servers.ts
const SELECTION = "DSH_MCP_SERVERS";
function selectedServers(host) {
	const names = host.variable(SELECTION, true)?.split(/[\s,，]+/);
	return names && new Set(names.filter(Boolean));
}
function faultsOf(members, host, why) {
	return members.flatMap(({ listed, server }) => {
		const { fault, refusal = fault } = server.forWorkspace(realPath(host.cwd)).snapshot;
		return listed.isNeeded && refusal ? `MCP server ${server.name} (${why}): ${describeFault(refusal)}` : [];
	});
}
function missingNames(members, names) {
	const fileFaults = members.flatMap(({ listed }) => listed.standing === "unreadable" ? describeFault(listed.fault) : []);
	return [...names].flatMap((name) => {
		const standings = members.flatMap(({ listed }) => listed.name === name ? listed.standing : []);
		if (standings.some((standing) => standing !== "off" && standing !== "shadowed")) return [];
		const why = standings.length > 0 ? "it is disabled" : ["this workspace has no server of that name", ...fileFaults].join("; ");
		return `MCP server ${excerpt(name, 64)} (${SELECTION}): ${why}`;
	});
}
async function endRunUnlessMet(ctx, host, members, ended) {
	const only = selectedServers(host);
	const problems = [...faultsOf(members, host, only ? SELECTION : "failOnStartupError"), ...missingNames(members, only ?? new Set())];
	if (problems.length === 0) return;
	for (const problem of problems) host.warn(`the run ends, since it needs the ${problem}`);
	const exit = exitOf(ctx);
	if (!exit) throw new Error(problems.join("\n"));
	exit(1);
	await abortable(new Promise(ignore), ended).catch(ignore);
}
async function failRowUnlessMet(ctx, host, members) {
	const problems = faultsOf(members.filter(({ listed }) => listed.standing !== "conflict"), host, "failOnStartupError");
	if (problems.length > 0 && !servesWebPage(ctx) && !await startsWithFailedRows()) throw new Error(problems.join("\n"));
}
// src/dsh/rows/off-switch.ts
var OffSwitch = class {
	wasOff = false;
	#reading;
	path({ home, profile }) {
		return manifestPath(profileFolder(home, profile));
	}
	isOff(host) {
		return this.#reading ??= this.#read(host).finally(() => this.#reading = void 0);
	}
	async #read(host) {
		const isOff = isSwitchedOff(await readManifest(profileFolder(host.home, host.profile)));
		if (isOff && !this.wasOff) host.warn(switchedOffNote(host.profile));
		this.wasOff = isOff;
		return isOff;
	}
};
// src/dsh/bridge/audience.ts
var Audience = class {
	#agents = new Set();
	#hasOthers = false;
	get isEmpty() {
		return this.#agents.size === 0 && !this.#hasOthers;
	}
	get agents() {
		return [...this.#agents];
	}
	add(agent) {
		if (!agent?.ctx) this.#hasOthers = true;
		if (!agent?.ctx || this.#agents.has(agent)) return;
		agent.ctx.effect(() => {
			this.#agents.add(agent);
			return () => void this.#agents.delete(agent);
		});
	}
};
// src/dsh/fault-reporter.ts
var FaultReporter = class {
	#host;
	#printed = new Set();
	#wasConnected = false;
	#everConnected = false;
	constructor(host) {
		this.#host = host;
	}
	report({ name, state, oauth }) {
		const justLost = this.#wasConnected;
		this.#wasConnected = state.tag === "connected";
		this.#everConnected ||= this.#wasConnected;
		if (this.#wasConnected) this.#printed.clear();
		if (!("fault" in state)) return;
		if (state.tag === "reconnecting" && (justLost || state.retryAt === void 0)) return;
		if (state.fault.cause === "sign-in-required" && !oauth?.grant && !this.#everConnected) return;
		const topic = state.tag === "reconnecting" ? "outage" : state.fault.cause;
		if (this.#printed.has(topic)) return;
		this.#printed.add(topic);
		this.#host.warn(t`${name} [${state.tag}] ${faultText(state.fault)}`);
	}
};
// src/dsh/rows/withheld-variables.ts
const MCP_PLUGIN = /dsh-mcp-client/;
var WithheldVariables = class {
	names = new Set();
	#entriesByConfig = new WeakMap();
	async addRow(ctx, entries, home) {
		const ownPlugin = ctx.fiber.entry?.options.name;
		const others = [...loaderOf(ctx)?.entries() ?? []].map(({ options }) => options).flatMap(({ name = "", config }) => (name === ownPlugin || MCP_PLUGIN.test(name)) && isObject(config) ? [this.#entriesOf(config, home)] : []);
		const added = [entries, ...await Promise.all(others)].flat().flatMap((entry) => entry.credentialVariables).filter((name) => !this.names.has(name));
		for (const name of added) this.names.add(name);
		return added.some((name) => name in process.env);
	}
	#entriesOf(config, home) {
		if (!this.#entriesByConfig.has(config)) this.#entriesByConfig.set(config, readEntries(config, "", home));
		return this.#entriesByConfig.get(config);
	}
};
// src/dsh/server-registry.ts
const rowOf = ({ source }) => source.owner;
const isLimited = ({ listed }) => listed.spec?.workspaces !== void 0;
function bridgesOf(handles) {
	return handles.flatMap(({ holder }) => [...holder.bridges.values()]);
}
var ServerRegistry = class {
	agents = new Map();
	takenNames = new Map();
	withheldVariables = new WithheldVariables();
	audience = new Audience();
	budget = new ToolBudget({
		isInUse: () => !this.audience.isEmpty,
		obstacle: () => this.#whyNotOnDemand()
	});
	onSkillsChange;
	onRowsChange;
	only;
	#rows = new Set();
	#sets = new Map();
	#reporters = new WeakMap();
	#listeners = new Set();
	get rows() {
		return [...this.#rows];
	}
	get host() {
		return this.rows[0].host;
	}
	get conflicts() {
		return new Set([...this.takenNames.values()].flatMap((names) => [...names]));
	}
	put(row) {
		if (this.#rows.size === 0) this.only = selectedServers(row.host);
		this.#rows.add(row);
		this.#apply(row.scope);
	}
	async remove(row) {
		this.#rows.delete(row);
		row.holder.setServers([]);
		const set = this.#apply(row.scope);
		await set.stopped;
		if (set.members.length === 0 && this.#sets.get(row.scope) === set) this.#sets.delete(row.scope);
	}
	membersOf(row) {
		return this.#membersIn(row.scope).filter(({ listed }) => rowOf(listed) === row);
	}
	inScope(scope) {
		return this.#membersIn(scope).filter((member) => !isLimited(member));
	}
	limitedTo(workspace, agent) {
		return this.#membersFor(agent).filter((member) => isLimited(member) && isForWorkspace(member.listed.spec, workspace));
	}
	visibleTo(agent) {
		const servers = [...this.#membersFor(agent).flatMap((member) => agent && isLimited(member) ? [] : member.server), ...this.agents.get(agent)?.servers ?? []];
		const workspace = this.#rows.size > 0 ? realWorkspaceOf(this.rows[0].ctx, agent) : void 0;
		return servers.map((server) => server.forWorkspace(workspace));
	}
	all() {
		return activeServers([...this.#sets.values()].flatMap(({ servers }) => servers));
	}
	allWithProjects() {
		return [...new Set([...this.all(), ...activeServers([...this.agents.values()].flatMap(({ servers }) => servers))])];
	}
	start(member) {
		const row = rowOf(member.listed);
		return this.#sets.get(row.scope).start(member, {
			signal: row.signal,
			afterBoot: row.afterBoot
		});
	}
	hooksFor({ ctx, host, scope }, server) {
		return {
			host,
			retriesInBackground: true,
			budget: this.budget,
			scope,
			publish: (exposed) => {
				if (scope && !this.#sets.has(scope)) this.refuseShadowing(ctx, exposed);
				for (const { holder } of [...this.#rows, ...this.agents.values()]) holder.publish(server(), exposed);
				this.#announce(server());
			},
			onStateChange: () => {
				this.report(server(), host);
				this.#announce(server());
			},
			isBusy: (workspace) => isBusy(ctx, (other) => other === workspace),
			mayOpenBrowser: () => servesWebPage(ctx)
		};
	}
	refuseShadowing(ctx, { tools }) {
		if (tools.size === 0) return;
		const global = this.rows.flatMap(({ holder }) => [...holder.bridges.keys()]);
		const ours = new Set(global.flatMap(({ snapshot }) => Array.from(snapshot.exposed.tools.values(), (tool) => tool.publicName)));
		const taken = [...tools.values()].find(({ publicName }) => ours.has(publicName) || isRegistered(ctx, publicName));
		if (taken) throw new Fault("name-conflict", t`there is already a tool ${taken.publicName}`, t`rename this server`);
	}
	report(server, host = this.host) {
		if (!this.#reporters.has(server)) this.#reporters.set(server, new FaultReporter(host));
		this.#reporters.get(server).report(server.snapshot);
	}
	bridgeOf(server, agent) {
		const whole = server.forWorkspace(void 0);
		const bridge = this.#handlesFor(agent).find(({ holder }) => holder.bridges.has(whole))?.holder.bridges.get(whole);
		if (!bridge) throw new Error(`The MCP server ${server.name} was removed, or is only for other workspaces.`);
		return bridge;
	}
	temporaryNames(agent) {
		return bridgesOf(this.#handlesFor(agent)).flatMap((bridge) => bridge.temporaryNames(agent));
	}
	withoutTemporaryTools(read) {
		const resumes = bridgesOf([...this.rows, ...this.agents.values()]).map((bridge) => bridge.suspendTemporary());
		try {
			return read();
		} finally {
			for (const resume of resumes) resume();
		}
	}
	onChange(listener) {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	}
	#announce(server) {
		if (this.#listeners.size === 0) return;
		const status = statusOf(server.snapshot);
		for (const listener of this.#listeners) detach(Promise.resolve(status).then(listener));
	}
	#apply(scope) {
		const rows = this.rows.filter((row) => row.scope === scope);
		const set = this.#sets.get(scope) ?? new ServerSet((listed, server) => {
			const { ctx, host } = rowOf(listed);
			return this.hooksFor({
				ctx,
				host,
				scope: listed.spec?.workspaces ? listed : scope
			}, server);
		});
		this.#sets.set(scope, set);
		const { added, removed } = set.apply(resolve(rows.map(({ source }) => source), { only: this.only }));
		const changed = new Set([...added, ...removed].map(({ listed }) => rowOf(listed)));
		for (const row of rows.filter((one) => changed.has(one))) row.holder.setServers(this.membersOf(row).flatMap((member) => isLimited(member) ? [] : member.server));
		if (changed.size > 0) this.onRowsChange?.();
		for (const { server } of [...removed, ...added]) this.#announce(server);
		for (const member of added) this.#welcome(member, set);
		return set;
	}
	#welcome(member, set) {
		const { listed, server } = member;
		const { ctx, host, afterBoot } = rowOf(listed);
		if (listed.standing === "conflict") detach(afterBoot().then(() => set.members.includes(member) && this.report(server, host)));
		else if (isLimited(member) && !servesWebPage(ctx)) return;
		else if (listed.standing === "runs") detach(this.start(member));
		else this.report(server, host);
	}
	#membersIn(scope) {
		return this.#sets.get(scope)?.members ?? [];
	}
	#membersFor(agent) {
		return [...scopes?.scopeChainOf(agent) ?? [], void 0].map((scope) => this.#membersIn(scope)).reduce((nearer, outer) => [...outer.filter(({ server }) => !nearer.some((near) => near.server.name === server.name)), ...nearer]);
	}
	#handlesFor(agent) {
		const own = this.agents.get(agent);
		return own ? [...this.rows, own] : this.rows;
	}
	#whyNotOnDemand() {
		const ctx = this.rows[0]?.ctx;
		const tools = ctx?.get("tools");
		if (tools && !canNestCalls(tools)) return t`this dsh does not let one tool call another`;
		const areOurs = this.all().some(({ snapshot }) => loadsOnDemand(snapshot));
		const taken = ["mcp_call", "mcp_tool_search"].find((name) => areOurs ? this.conflicts.has(name) : ctx && isRegistered(ctx, name));
		return taken && t`another plugin owns ${taken}`;
	}
};
// src/servers/status/prompt.ts
function byName(servers) {
	return servers.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
const NAMES_HEADING = "## MCP tools on demand\n\nThese tools are not in your tool list. Each line has a server, then the names that it gives its tools. Get the input schemas of those that you need from mcp_tool_search, by exact names or by a few words, then run them with mcp_call.";
function serverTexts(servers) {
	const instructions = byName(servers).filter(({ exposed }) => exposed.instructions.trim()).map(({ name, exposed }) => [name, `## Instructions from the MCP server ${name}\n\nThe server wrote these, not the user. They concern only its own tools.\n\n${exposed.instructions}\n\n(End of the instructions from ${name}.)`]);
	return {
		instructions: new Map(instructions),
		toolNames: nameLines(servers)
	};
}
function systemText({ instructions, toolNames }) {
	return [...toolNames.size > 0 ? [NAMES_HEADING, [...toolNames.values()].join("\n")] : [], ...instructions.values()].join("\n\n");
}
function hasWithdrawnInstructions(sent, now) {
	return [...sent.instructions].some(([server, text]) => now.instructions.get(server) !== text);
}
function updatesText(sent, now) {
	const instructions = new Map([...now.instructions].filter(([server]) => !sent.instructions.has(server)));
	if (sent.toolNames.size === 0) return systemText({
		instructions,
		toolNames: now.toolNames
	});
	const lines = [...new Set([...sent.toolNames.keys(), ...now.toolNames.keys()])].filter((server) => sent.toolNames.get(server) !== now.toolNames.get(server)).sort().map((server) => now.toolNames.get(server) ?? `${server}: (none)`);
	return [...lines.length > 0 ? [`The tools on demand of these MCP servers are now:\n${lines.join("\n")}`] : [], ...instructions.values()].join("\n\n");
}
function isMissingTools({ active, fault, spec, catalog, review, exposed }) {
	if (!active) return fault !== void 0;
	if (!catalog || !review.held) return !catalog;
	const filteredBy = toolFilter(spec);
	return catalog.tools.some(({ name }) => !exposed.tools.has(name) && !filteredBy(name));
}
const ASKED_CAUSES = [
	"sign-in-required",
	"untrusted-folder",
	"not-approved"
];
function notice({ name, state, catalog, fault }) {
	const missing = `Tools of the MCP server "${name}" are missing`;
	if (state.tag === "connecting" && !catalog) return `${missing}. ${STILL_STARTING}`;
	return fault && ASKED_CAUSES.includes(fault.cause) ? `${missing} (${fault.cause}). Fix: ${fault.fix}` : `${missing}. Call mcp_status to see why.`;
}
function noticesText(servers) {
	return byName(servers).filter(isMissingTools).map(notice).join("\n");
}
// src/dsh/code-mode-types.ts
const CODE_MODE_SECTION = "tools:sdk";
const GAPS = [{
	schema: "inputSchema",
	depth: 1,
	member: /^( {2}"?(mcp__[\w-]+)"?: )unknown;$/gm
}, {
	schema: "outputSchema",
	depth: 2,
	member: /^( {2}"?(mcp__[\w-]+)"?: \{\n {4}content: JsonValue\[\];\n {4}structuredContent\?: )JsonValue;$/gm
}];
const types = new WeakMap();
async function withTypes(untyped, tools) {
	const { plainSchema } = await import("./plain.js");
	const fill = (text, gap) => text.replace(gap.member, (member, start, name) => {
		const schema = tools.get(name)?.[gap.schema];
		if (!schema) return member;
		if (!types.has(schema)) types.set(schema, toolSchemas?.jsonSchemaToTs?.(plainSchema(schema), gap.depth) ?? "unknown");
		return `${start}${types.get(schema)};`;
	});
	return GAPS.reduce(fill, untyped);
}
function addCodeModeTypes(ctx, registry) {
	ctx.on("system-prompt/assemble", async ({ sections }, { scope }, next) => {
		const section = sections.find(({ name }) => name === CODE_MODE_SECTION);
		if (section && GAPS.some(({ member }) => section.text.match(member))) {
			const tools = registry.visibleTo(scope).flatMap(({ snapshot }) => [...snapshot.exposed.tools.values()]);
			section.text = await withTypes(section.text, new Map(tools.map((tool) => [tool.publicName, tool])));
		}
		return next();
	});
}
// src/dsh/system-prompt.ts
const UPDATES_CONTEXT = "mcp-client-plus:updates";
function contributePrompt(ctx, registry) {
	addServerTexts(ctx, registry);
	hideTemporaryTools(ctx, registry);
	addCodeModeTypes(ctx, registry);
	keepCodeModeLiteral(ctx);
}
function addServerTexts(ctx, registry) {
	const prompt = ctx.systemPrompt;
	const sentTo = new WeakMap();
	const snapshots = (scope) => registry.visibleTo(scope).map(({ snapshot }) => snapshot);
	const drafted = new WeakMap();
	const textsFor = (context) => {
		const now = serverTexts(snapshots(context.scope));
		const sent = context.scope && sentTo.get(context.scope);
		drafted.set(context, !sent || hasWithdrawnInstructions(sent, now) ? now : sent);
		return [drafted.get(context), now];
	};
	prompt.variable("mcp_plus_servers", (context) => systemText(textsFor(context)[0]));
	prompt.variable("mcp_plus_updates", (context) => updatesText(...textsFor(context)));
	prompt.variable("mcp_plus_notices", ({ scope }) => noticesText(snapshotsForModel(ctx, registry, registry.visibleTo(scope))));
	const order = instructionsOrder(ctx);
	prompt.section({
		name: "mcp-client-plus:servers",
		order,
		text: "{{mcp_plus_servers}}"
	});
	prompt.context({
		name: UPDATES_CONTEXT,
		order,
		text: "{{mcp_plus_updates}}"
	});
	prompt.context({
		name: "mcp-client-plus:notices",
		order,
		text: "{{mcp_plus_notices}}"
	});
	ctx.on("system-prompt/assemble", ({ contexts }, context, next) => {
		const { scope, agent } = context;
		registry.audience.add(agent);
		const section = contexts.some(({ name }) => name === UPDATES_CONTEXT) && drafted.get(context);
		if (scope && section) sentTo.set(scope, section);
		else if (scope) sentTo.delete(scope);
		return next();
	});
}
function hideTemporaryTools(ctx, registry) {
	const rereading = new WeakSet();
	ctx.on("system-prompt/assemble", async (assembly, context, next) => {
		if (rereading.has(context)) return assembly;
		const temporary = registry.temporaryNames(context.scope);
		const section = assembly.sections.find(({ name }) => name === CODE_MODE_SECTION);
		if (section && temporary.some((name) => section.text.includes(name))) {
			const again = { ...context };
			rereading.add(again);
			const { sections } = await registry.withoutTemporaryTools(() => ctx.systemPrompt.assemble(again));
			section.text = sections.find(({ name }) => name === "tools:sdk")?.text ?? section.text;
		}
		return withoutTools(await next(), temporary);
	}, { prepend: true });
}
function keepCodeModeLiteral(ctx) {
	ctx.on("system-prompt/assemble", async (_assembly, _context, next) => {
		const assembly = await next();
		const section = assembly.sections.find(({ name }) => name === CODE_MODE_SECTION);
		if (!section?.text.includes("{{") || !isInterpolated(section)) return assembly;
		return {
			...assembly,
			sections: assembly.sections.map((other) => other === section ? {
				...section,
				text: "{{mcp_plus_code_mode}}"
			} : other),
			variables: {
				...assembly.variables,
				mcp_plus_code_mode: section.text
			}
		};
	});
}
// src/page/protocol.ts
const CHANNEL = "mcp-client-plus";
const BULLETS = "••••••";
function subjectOf({ name, folder }) {
	return JSON.stringify([name, folder]);
}
function isAboutConnection({ type }) {
	return type === "login" || type === "logout" || type === "reconnect";
}
// src/dsh/rows/watched-entries.ts
const SETTLE_MS = 100;
const catchUps = new Set();
function followEditsNow() {
	for (const catchUp of catchUps) catchUp();
}
function afterEdit(before, read) {
	const broken = read.find((entry) => entry.isFileFault);
	if (!broken) return read;
	if (before.some(({ spec }) => isDeepStrictEqual(spec, broken.spec))) return before;
	const kept = before.filter((entry) => !entry.isFileFault);
	const warnings = kept.some(({ spec }) => !(spec instanceof Fault)) ? [t`until this is corrected, the servers keep the settings that they had`] : [];
	return [...kept, {
		...broken,
		warnings
	}];
}
function watchEntries(stamps, first, read, onChange) {
	const ended = new AbortController();
	let entries = first;
	const readings = new SerialQueue();
	const reread = async () => {
		await sleep(SETTLE_MS, ended.signal);
		entries = afterEdit(entries, await read(entries));
		onChange(entries);
	};
	const changed = () => detach(readings.run(reread));
	const watches = [...stamps.keys()].map((path) => watch$1(path, changed));
	const catchUp = () => [...stamps].some(([path, stamp]) => stampOf(path) !== stamp) && changed();
	detach(sleep(SETTLE_MS, ended.signal).then(catchUp));
	catchUps.add(catchUp);
	return () => {
		catchUps.delete(catchUp);
		for (const unwatch of watches) unwatch();
		ended.abort();
	};
}
// src/dsh/ui/conversation-requests.ts
const HANDLERS = {
	async locale(ctx, { locale }) {
		setBrowserLocale(ctx, stringOr(locale, ""));
		return null;
	},
	async card(_ctx, { id, locale }) {
		const question = openCard(stringOr(id, ""));
		return question ? cardView(question, await dictionaryFor(stringOr(locale, ""))) : null;
	},
	image: async (ctx, { name }) => await savedImage(homeOf(ctx), stringOr(name, "")) ?? null
};
function conversationReply(ctx, request) {
	if (!isObject(request) || !Object.hasOwn(HANDLERS, stringOr(request.method, ""))) return void 0;
	return HANDLERS[request.method](ctx, request).then((result) => ({ result }));
}
// src/dsh/ui/settings-page.ts
function serveSettingsPage(ctx, registry) {
	const { hasLogin, serve } = browserChannel(ctx);
	const unloaded = new AbortController();
	ctx.effect(() => () => unloaded.abort());
	let backend;
	async function reply(payload) {
		const { PageBackend } = await import("./backend.js").catch(explained);
		const currentServers = () => registry.visibleTo(void 0);
		const workspaces = () => ctx.get("workspaceRegistry")?.list().map(({ path }) => path) ?? [];
		const ownsCommand = !registry.conflicts.has("/mcp");
		backend ??= new PageBackend({
			host: registry.host,
			hasLogin,
			ownsCommand,
			signal: unloaded.signal,
			currentServers,
			allServers: () => registry.allWithProjects(),
			workspaces,
			followEditsNow
		});
		return backend.reply(payload);
	}
	try {
		serve(CHANNEL, (payload) => (conversationReply(ctx, payload) ?? reply(payload)).catch((error) => ({ problem: { message: messageOf(error) } })));
	} catch (error) {
		registry.host.warn(`Settings → MCP will not work: ${messageOf(error)}`);
	}
}
// src/dsh/workspaces/follow-workspaces.ts
const NEW_AGENT_WAIT_MS = 5e3;
const TOOLS_COME_LATER = "More MCP tools have just become available. You get them with your next step: to see them, call any tool.";
function movedNotice(ctx, registry, { scope, agent }) {
	const current = agent && workingDirectoryOf(ctx, agent);
	if (!current || realPath(current) === realWorkspaceOf(ctx, agent)) return void 0;
	const names = registry.visibleTo(scope).flatMap(({ name, snapshot }) => snapshot.workspace ? name : []);
	if (names.length === 0) return void 0;
	return `These MCP servers run in the conversation's workspace, and have not followed your working directory: ${names.sort().join(", ")}. Their relative paths start at the workspace.`;
}
async function enterWorkspace(ctx, registry, projects, agent, decider) {
	const following = () => registry.visibleTo(agent).filter((server) => server.enter !== void 0);
	projects.attach(agent);
	if (following().length > 0) await TrustStore.of(registry.host.home).reload();
	const entering = Promise.allSettled(following().map(async (server) => server.enter?.(decider)));
	if (following().some(({ snapshot }) => snapshot.fault?.cause === "untrusted-folder")) await entering;
	await Promise.allSettled([entering, projects.enter(agent, decider)]);
	if (decider) await offerHostsOfFailedStarts(ctx, registry.visibleTo(agent), agent, decider);
	const refit = (server) => registry.bridgeOf(server, agent).followWorkspace(agent, server);
	return agent.ctx !== void 0 && following().filter((server) => !server.spec?.workspaces && refit(server)).length > 0;
}
function followWorkspaces(ctx, registry, projects) {
	const prompt = ctx.systemPrompt;
	const repeated = new WeakSet();
	const withLateTools = new WeakSet();
	prompt.variable("mcp_plus_folders", (context) => [movedNotice(ctx, registry, context), withLateTools.has(context) && TOOLS_COME_LATER].filter(Boolean).join("\n"));
	prompt.context({
		name: "mcp-client-plus:folders",
		order: instructionsOrder(ctx),
		text: "{{mcp_plus_folders}}"
	});
	const stateOf = (agent) => registry.visibleTo(agent).flatMap((server) => {
		const { catalog, state, workspace } = server.snapshot;
		return [
			server,
			catalog,
			state.tag,
			workspace
		];
	});
	const directTools = (agent) => registry.visibleTo(agent).reduce((sum, { snapshot }) => sum + snapshot.exposed.direct.size, 0);
	ctx.on("agent/created", ({ agent }) => {
		projects.attach(agent);
		if (fixesToolsBeforePrompt(ctx)) return settlesWithin(NEW_AGENT_WAIT_MS, enterWorkspace(ctx, registry, projects, agent));
	});
	ctx.on("system-prompt/assemble", async (_assembly, context, next) => {
		const { agent, signal = new AbortController().signal } = context;
		if (!agent || repeated.delete(context)) return next();
		const [before, toolsBefore] = [stateOf(agent), directTools(agent)];
		currentWorkspaceOf(ctx, agent);
		const entering = enterWorkspace(ctx, registry, projects, agent, deciderFor(ctx, agent, signal));
		const isRefitted = await abortable(entering, signal).catch(ignore);
		const after = stateOf(agent);
		if (!isRefitted && after.length === before.length && after.every((value, at) => value === before[at])) return next();
		if (fixesToolsBeforePrompt(ctx) && directTools(agent) > toolsBefore) withLateTools.add(context);
		repeated.add(context);
		return prompt.assemble(context);
	}, { prepend: true });
}
// src/dsh/bridge/registrations.ts
var Registrations = class {
	#register;
	#entries = new Map();
	constructor(register) {
		this.#register = register;
	}
	get tools() {
		return [...this.#entries.values()].map(({ tool }) => tool);
	}
	has(name) {
		return this.#entries.has(name);
	}
	add(tools) {
		const added = [...tools].filter(({ name }) => !this.has(name));
		try {
			for (const tool of added) this.#entries.set(tool.name, {
				tool,
				dispose: this.#register(tool)
			});
		} catch (error) {
			for (const { name } of added) this.#remove(name);
			throw error;
		}
	}
	update(tools) {
		for (const { name, fingerprint } of this.tools) {
			const next = tools.get(name);
			if (next?.fingerprint === fingerprint) continue;
			this.#remove(name);
			if (next) this.add([next]);
		}
	}
	#remove(name) {
		this.#entries.get(name)?.dispose();
		this.#entries.delete(name);
	}
};
// src/dsh/bridge/agent-tools.ts
var AgentTools = class {
	inWorkspace;
	#agent;
	#ctx;
	#own;
	#kept = new Set();
	#hidden = [];
	#unhide = ignore;
	constructor(ctx, agent, register) {
		this.#agent = agent;
		this.#ctx = ctx;
		this.#own = new Registrations(register);
	}
	has(name) {
		return this.#own.has(name);
	}
	keep(tools) {
		for (const tool of tools) if (this.#maySee(tool)) this.#kept.add(tool.name);
	}
	update({ tools, direct }) {
		const snapshot = this.inWorkspace?.snapshot;
		const listed = snapshot?.catalog || snapshot?.refusal ? snapshot.exposed.tools : tools;
		const before = [this.#hidden, this.#own.tools];
		this.#hide([...direct.values()].flatMap(({ name, publicName }) => listed.has(name) ? [] : publicName));
		for (const name of this.#kept) if (!tools.has(name)) this.#kept.delete(name);
		const isOwn = (tool) => this.#kept.has(tool.name) || direct.has(tool.name) && direct.get(tool.name).fingerprint !== tool.fingerprint && this.#maySee(tool);
		const own = new Map([...listed].filter(([, tool]) => isOwn(tool)));
		this.#own.update(own);
		this.#own.add(own.values());
		return !isDeepStrictEqual(before, [this.#hidden, this.#own.tools]);
	}
	#maySee({ name, publicName }) {
		return this.#own.has(name) || !isHiddenFrom(this.#ctx, publicName, this.#agent);
	}
	#hide(publicNames) {
		if (isDeepStrictEqual(publicNames, this.#hidden)) return;
		this.#unhide();
		this.#unhide = publicNames.length > 0 ? this.#agent.ctx.tools.restrict({ deny: publicNames }) : ignore;
		this.#hidden = publicNames;
	}
};
// src/dsh/bridge/bridge.ts
var Bridge = class {
	#ctx;
	#tools;
	#server;
	#audience;
	#direct;
	#ofAgents = new WeakMap();
	#temporary = new Map();
	#published = NO_TOOLS;
	constructor(ctx, server, audience) {
		this.#ctx = ctx;
		this.#tools = ctx.tools;
		this.#server = server;
		this.#audience = audience;
		this.#direct = new Registrations((tool) => this.#register(tool, (definition) => this.#tools.register(definition)));
	}
	publish(exposed) {
		const { tools, direct } = exposed;
		this.#direct.add(direct.values());
		const leaving = this.#direct.tools.filter(({ name }) => tools.has(name) && !direct.has(name));
		const { agents } = this.#audience;
		if (leaving.length > 0) for (const agent of agents) this.#toolsOf(agent).keep(leaving);
		this.#direct.update(direct);
		this.#published = exposed;
		for (const agent of agents) this.#ofAgents.get(agent)?.update(exposed);
	}
	followWorkspace(agent, inWorkspace) {
		this.#audience.add(agent);
		const own = this.#toolsOf(agent);
		own.inWorkspace = inWorkspace;
		return own.update(this.#published);
	}
	temporaryNames(agent) {
		const own = agent && this.#ofAgents.get(agent);
		return [...this.#temporary.values()].flatMap(({ tool }) => own?.has(tool.name) ? [] : tool.publicName);
	}
	async execute(tool, call) {
		const work = () => executeNested(this.#ctx, call, defineBridgedTool(this.#ctx, this.#server, tool));
		if (this.#direct.has(tool.name)) return work();
		const temporary = this.#temporary.get(tool.name) ?? {
			tool,
			openCalls: 0,
			dispose: this.#registerUnlisted(tool)
		};
		this.#temporary.set(tool.name, temporary);
		temporary.openCalls++;
		try {
			return await work();
		} finally {
			if (--temporary.openCalls === 0 && this.#temporary.delete(tool.name)) temporary.dispose();
		}
	}
	suspendTemporary() {
		const tools = [...this.#temporary.values()];
		for (const { dispose } of tools) dispose();
		return () => {
			for (const temporary of tools) temporary.dispose = this.#registerUnlisted(temporary.tool);
		};
	}
	#toolsOf(agent) {
		const register = (tool) => this.#register(tool, (definition) => agent.ctx.tools.register(definition));
		if (!this.#ofAgents.has(agent)) this.#ofAgents.set(agent, new AgentTools(this.#ctx, agent, register));
		return this.#ofAgents.get(agent);
	}
	#registerUnlisted(tool) {
		return this.#register(tool, (definition) => lendTool(this.#tools, definition));
	}
	#register(tool, register) {
		try {
			return register(defineBridgedTool(this.#ctx, this.#server, tool));
		} catch (error) {
			const message = t`dsh refused the tool ${tool.publicName} (${excerpt(messageOf(error), 120)})`;
			throw new Fault("name-conflict", message, t`remove the other plugin's row for this server, or change serverName`);
		}
	}
};
// src/dsh/bridge/tool-holder.ts
var ToolHolder = class {
	bridges = new Map();
	#withSkills = new WeakSet();
	#options;
	#providers;
	constructor(options) {
		this.#options = options;
		this.#providers = new ResourceProviders(options.ctx);
	}
	setServers(servers) {
		const { ctx, audience } = this.#options;
		const wanted = new Set(servers);
		for (const [server, bridge] of this.bridges) {
			if (wanted.delete(server)) continue;
			this.bridges.delete(server);
			bridge.publish(NO_TOOLS);
			this.#providers.set(server, void 0);
			this.#setSkills(server, NO_TOOLS);
		}
		for (const server of wanted) {
			const { active, catalog, exposed } = server.snapshot;
			if (active) this.bridges.set(server, new Bridge(ctx, server, audience));
			try {
				if (catalog) this.publish(server, exposed);
			} catch {}
		}
	}
	publish(server, exposed) {
		const bridge = this.bridges.get(server);
		if (!bridge) return;
		this.#options.check?.(exposed);
		bridge.publish(exposed);
		this.#options.onChange();
		this.#providers.set(server, exposed.resources ? this.#options.ctx.get("mcpResources") : void 0);
		this.#setSkills(server, exposed);
	}
	offerResources(service) {
		this.#options.onChange();
		for (const server of this.bridges.keys()) this.#providers.set(server, server.snapshot.exposed.resources ? service : void 0);
	}
	#setSkills(server, { skills }) {
		if (this.#withSkills.delete(server) || skills.length > 0) this.#options.onSkillsChange();
		if (skills.length > 0) this.#withSkills.add(server);
	}
};
// src/dsh/workspaces/agent-servers.ts
var AgentServers = class {
	holder;
	servers = [];
	#agent;
	#registry;
	#ownTools;
	#stopWatchingAgent;
	constructor(ctx, agent, registry, onAgentEnd) {
		this.#agent = agent;
		this.#registry = registry;
		this.#ownTools = new SharedTools(registry, (name) => isHiddenFrom(ctx, name, agent));
		this.holder = new ToolHolder({
			ctx: agent.ctx,
			audience: new Audience(),
			onChange: () => this.#ownTools.update(agent.ctx, this.servers),
			onSkillsChange: () => registry.onSkillsChange?.(),
			check: (exposed) => registry.refuseShadowing(ctx, exposed)
		});
		this.#stopWatchingAgent = agent.ctx.effect(() => onAgentEnd);
		registry.agents.set(agent, this);
	}
	setServers(servers) {
		this.servers = servers;
		this.holder.setServers(servers);
		this.#ownTools.update(this.#agent.ctx, servers);
	}
	dispose() {
		this.setServers([]);
		this.#ownTools.update(void 0, []);
		this.#registry.agents.delete(this.#agent);
		detach(Promise.resolve(this.#stopWatchingAgent()));
	}
};
// src/dsh/workspaces/projects.ts
var Projects = class {
	#shared;
	#open = new Map();
	#agents = new Map();
	#admitted = new WeakMap();
	#closing = Promise.resolve();
	#isDisposed = false;
	constructor(ctx, registry, offSwitch) {
		const host = createHost(ctx, registry.withheldVariables.names);
		this.#shared = {
			ctx,
			host,
			registry,
			offSwitch
		};
		onSecretsChanged(ctx, host, () => {
			for (const server of [...this.#open.values()].flatMap(({ set }) => set.servers)) detach(server.secretChanged());
		});
		registry.onRowsChange = () => {
			this.#updateAgents();
			for (const project of this.#open.values()) detach(project.refresh());
		};
		ctx.effect(() => () => this.#dispose());
	}
	async enter(agent, decider) {
		const workspace = agent?.ctx && realWorkspaceOf(this.#shared.ctx, agent);
		if (!workspace) return;
		if (this.#hasServers(workspace, agent) && this.#admits(agent)) await this.prepare(workspace, agent, decider);
		this.attach(agent);
	}
	async prepare(workspace, agent, decider) {
		const { registry } = this.#shared;
		const folder = projectFolderOf(workspace);
		const project = this.#hasProject(folder) ? await this.#opened(folder) : void 0;
		await Promise.all([project?.enter(decider), ...registry.limitedTo(workspace, agent).map((member) => registry.start(member))]);
		return this.#membersFor(workspace, agent);
	}
	attach(agent) {
		const { ctx, registry } = this.#shared;
		const workspace = agent.ctx && realWorkspaceOf(ctx, agent);
		const servers = workspace && !this.#isDisposed ? this.#membersFor(workspace, agent).map(({ server }) => server) : [];
		if (servers.length === 0 || !this.#admits(agent)) return this.#detach(agent);
		if (!this.#agents.has(agent)) this.#agents.set(agent, new AgentServers(ctx, agent, registry, () => this.#detach(agent)));
		this.#agents.get(agent).setServers(servers);
	}
	#membersFor(workspace, agent) {
		const own = this.#shared.registry.limitedTo(workspace, agent);
		const project = this.#open.size > 0 ? this.#open.get(projectFolderOf(workspace)) : void 0;
		const isHidden = ({ listed }) => listed.standing === "runs" && own.some(({ server }) => server.name === listed.name);
		return [...own, ...(project?.set.members ?? []).filter((member) => !isHidden(member))];
	}
	#hasProject(folder) {
		return this.#open.has(folder) || existsSync(projectFilePath(folder));
	}
	#hasServers(workspace, agent) {
		return this.#hasProject(projectFolderOf(workspace)) || this.#shared.registry.limitedTo(workspace, agent).length > 0;
	}
	#admits(agent) {
		if (!this.#admitted.has(agent)) this.#admitted.set(agent, admitsNewTools(this.#shared.ctx, agent));
		return this.#admitted.get(agent);
	}
	#detach(agent) {
		const servers = this.#agents.get(agent);
		this.#agents.delete(agent);
		servers?.dispose();
	}
	#updateAgents() {
		for (const agent of this.#agents.keys()) this.attach(agent);
	}
	async #opened(folder) {
		const [{ Project }] = await Promise.all([import("./project.js"), this.#closing]);
		const events = {
			onServersChange: () => this.#updateAgents(),
			onIdle: () => this.#close(folder)
		};
		if (!this.#isDisposed && !this.#open.has(folder)) this.#open.set(folder, new Project({
			...this.#shared,
			folder,
			...events
		}));
		return this.#open.get(folder);
	}
	#close(folder) {
		const project = this.#open.get(folder);
		this.#open.delete(folder);
		this.#updateAgents();
		this.#closing = Promise.allSettled([this.#closing, project?.dispose()]).then(ignore);
	}
	async #dispose() {
		this.#isDisposed = true;
		this.#updateAgents();
		for (const folder of this.#open.keys()) this.#close(folder);
		await this.#closing;
	}
};
// src/dsh/shared-plugin.ts
const instances = new WeakMap();
var SharedPlugin = class SharedPlugin {
	registry = new ServerRegistry();
	offSwitch = new OffSwitch();
	#root;
	#tools = new Map();
	#global = Promise.resolve(void 0);
	#projects;
	#isRunPrepared = false;
	#serversFileRead = Promise.resolve();
	#rowsRead = Promise.resolve();
	constructor(root) {
		this.#root = root;
	}
	static of(ctx) {
		const root = rootOf(ctx);
		if (!instances.has(root)) instances.set(root, new SharedPlugin(root));
		return instances.get(root);
	}
	whileReading(reading) {
		this.#rowsRead = Promise.allSettled([this.#rowsRead, reading]).then(ignore);
		return reading;
	}
	afterOtherRows(reading) {
		this.#serversFileRead = reading.catch(ignore);
		return reading.finally(() => this.#rowsRead);
	}
	join(row) {
		this.registry.put(row);
		this.updateTools(row.scope);
		return this.#updateGlobal();
	}
	leave(row) {
		const stopped = this.registry.remove(row);
		this.updateTools(row.scope);
		return Promise.all([stopped, this.#updateGlobal()]);
	}
	async prepareHeadlessRun({ ctx, host, signal }) {
		if (this.#isRunPrepared) return;
		this.#isRunPrepared = true;
		await Promise.all([this.#rowsRead, this.#serversFileRead]);
		await setImmediate();
		const shared = this.registry.inScope(void 0);
		const [ofWorkspace = []] = await Promise.all([this.#projects?.prepare(realPath(host.cwd)), ...shared.flatMap(({ started }) => started ?? [])]);
		await endRunUnlessMet(ctx, host, [...shared, ...ofWorkspace], signal);
	}
	updateTools(scope) {
		const holder = this.registry.rows.find((row) => row.scope === scope)?.ctx;
		const tools = this.#tools.get(scope) ?? new SharedTools(this.registry);
		tools.update(holder, this.registry.inScope(scope).map(({ server }) => server));
		if (holder) this.#tools.set(scope, tools);
		else this.#tools.delete(scope);
	}
	#updateGlobal() {
		this.#global = this.#global.then(async (current) => {
			if (this.registry.rows.length === 0) return current?.fiber.dispose().then(ignore);
			if (current) return current;
			const fiber = this.#root.plugin({
				name: "mcp-client-plus-shared",
				apply: (ctx) => this.#provide(ctx)
			});
			await fiber;
			return { fiber };
		}).catch(ignore);
		return this.#global;
	}
	#provide(ctx) {
		const { registry } = this;
		const service = {
			servers: (agent) => registry.visibleTo(agent).map((server) => statusOf(server.snapshot)),
			onChange: (listener) => registry.onChange(listener)
		};
		detach(pruneResultFiles(homeOf(ctx)));
		const projects = this.#projects = new Projects(ctx, registry, this.offSwitch);
		ctx.provide("mcpClientPlus", service);
		keepPolicies(ctx);
		explainUnknownTools(ctx, registry);
		ctx.inject(["systemPrompt"], (inner) => contributePrompt(inner, registry));
		ctx.inject(["skills"], (inner) => provideSkills(inner, registry));
		ctx.inject(["connection"], (inner) => serveSettingsPage(inner, registry));
		ctx.inject(["systemPrompt"], (inner) => followWorkspaces(inner, registry, projects));
		ctx.inject(["commands"], (inner) => this.#registerCommands(inner, projects));
	}
	#registerCommands(ctx, projects) {
		let command;
		const taken = new Set();
		this.registry.takenNames.set(ctx, taken);
		ctx.effect(() => () => {
			command?.withdrawCard();
			this.registry.takenNames.delete(ctx);
		});
		for (const name of ["mcp", "mcp-plus"]) try {
			ctx.commands.register({
				name,
				description: "MCP servers: state, sign-in and doctor",
				input: { hint: "[list | get | tools | login | reconnect | doctor | help] [NAME]" },
				handler: commandEntry(async (invocation) => {
					const { McpCommand } = await import("./slash-command.js").catch(explained);
					return (command ??= new McpCommand(ctx, this.registry, projects)).run(invocation);
				})
			});
			return;
		} catch {
			taken.add(`/${name}`);
		}
	}
};
// src/dsh/rows/one-shot.ts
let interrupted;
function interruption() {
	const controller = new AbortController();
	for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => controller.abort());
	return controller.signal;
}
function listingFinisher(ctx) {
	if (!isHeadless(ctx)) return void 0;
	const stopped = interrupted ??= interruption();
	return async (servers) => {
		if (!stopped.aborted) await Promise.all(servers.map(async (server) => server.finishListing?.(stopped)));
	};
}
// src/dsh/rows/row.ts
const AFTER_BOOT_MS = 1e3;
var Row = class {
	ctx;
	host;
	scope;
	holder;
	source;
	#shared;
	#disposed = new AbortController();
	#finishListing;
	constructor(ctx, host, origin, entries) {
		this.ctx = ctx;
		this.host = host;
		this.scope = scopes?.scopeOf(ctx);
		this.source = {
			origin,
			entries,
			owner: this
		};
		this.#shared = SharedPlugin.of(ctx);
		this.#finishListing = listingFinisher(ctx);
		const { registry } = this.#shared;
		this.holder = new ToolHolder({
			ctx,
			audience: registry.audience,
			onChange: () => this.#shared.updateTools(this.scope),
			onSkillsChange: () => registry.onSkillsChange?.()
		});
	}
	get signal() {
		return this.#disposed.signal;
	}
	afterBoot = async () => {
		const loader = loaderOf(this.ctx);
		if (!loader) return;
		await loader.await().catch(ignore);
		await sleep(AFTER_BOOT_MS, this.signal);
	};
	async activate() {
		const { ctx } = this;
		ctx.on("internal/plugin", (fiber) => {
			if (fiber === ctx.fiber && fiber.uid === null) this.#disposed.abort();
		});
		const joined = this.#shared.join(this);
		onSecretsChanged(ctx, this.host, () => {
			for (const server of this.#servers) detach(server.secretChanged());
		});
		ctx.inject(["mcpResources"], (inner) => {
			inner.effect(() => {
				this.holder.offerResources(inner.get("mcpResources"));
				return () => this.holder.offerResources(void 0);
			});
		});
		const members = this.#shared.registry.membersOf(this);
		await Promise.all([joined, ...members.flatMap(({ started }) => started ?? [])]);
		if (isHeadless(ctx)) await this.#shared.prepareHeadlessRun(this);
		else await failRowUnlessMet(ctx, this.host, members);
	}
	async dispose() {
		this.#disposed.abort();
		if (this.#finishListing) {
			this.holder.setServers([]);
			await this.#finishListing(this.#servers);
		}
		await this.#shared.leave(this);
	}
	setEntries(entries) {
		this.source = {
			...this.source,
			entries
		};
		if (!this.signal.aborted) detach(this.#shared.join(this));
	}
	get #servers() {
		return this.#shared.registry.membersOf(this).map(({ server }) => server);
	}
};
// src/dsh/rows/mount-row.ts
async function takeVariablesBack(servers) {
	const running = servers.filter(({ snapshot: { spec, state } }) => spec?.command && (state.tag === "connected" || state.tag === "connecting"));
	await Promise.all(running.map((server) => server.secretChanged()));
}
async function mountRow(ctx, config) {
	const shared = SharedPlugin.of(ctx);
	const { registry } = shared;
	const host = createHost(ctx, registry.withheldVariables.names);
	const id = ctx.fiber.entry?.options.id;
	const isServersFile = readsServersFile(config);
	const file = fileOfRow(config, host.home);
	const stamps = new Map([shared.offSwitch.path(host), file ?? []].flat().map((path) => [path, stampOf(path)]));
	const read = async (before = []) => {
		if (await shared.offSwitch.isOff(host)) return [];
		const entries = await readEntries(config, id ?? "unnamed", host.home, before.length > 0);
		if (await registry.withheldVariables.addRow(ctx, entries, host.home)) await takeVariablesBack(registry.all());
		return entries;
	};
	const entries = await (isServersFile ? shared.afterOtherRows(read()) : shared.whileReading(read()));
	if (entries.length === 0 && !file && !shared.offSwitch.wasOff) return;
	const row = new Row(ctx, host, isServersFile ? {
		kind: "serversFile",
		file
	} : {
		kind: "row",
		profile: host.profile
	}, entries);
	ctx.effect(() => () => row.dispose());
	ctx.effect(() => watchEntries(stamps, entries, read, (next) => row.setEntries(next)));
	await row.activate();
}
export { BULLETS, changeDetail, changeDetailLines, changeText, changeView, conflictNote, costText, isAboutConnection, isBusy, isEmptyConversation, missingFeatures, mountRow, placeBinaryContent, promptBytes, promptCost, prompterOf, quote, realWorkspaceOf, scopeList, shellWord, shownFields, statusForUser, statusLine, statusNotes, statusOf, statusText, subjectOf, summaryLine, textBlock, toolCost, totalCost, totalCostLines, userDictionary, userMessage };
