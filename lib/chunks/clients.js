import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { MACOS, WINDOWS, isObject, stringOr, stringsIn, t, valueAt } from "./plugin-file-cli-edit-run-connect.js";
import { RULE_KEYS as RULE_KEYS$1, askIfRestrictedIn, obeySettings, obeyToolRules, patternMatches, patternsAfter, settingsIn, userSettings, withUnderscores } from "./edit-run.js";
import { applicationFolder, applyFileRules, askIfHooked, callbackKeys, draftsAt, folderFrom, isServer, keepAsText, mayBeSeconds, oauthInCamelCase, pathsIn, projectFolders, readRuleFiles, ruleFilesOf, shellLine, standard, standardDrafts, timeoutInMilliseconds, timeoutInSeconds } from "./file-edit-run.js";
import { mayBeWithheld } from "./plugin-edit-run-connect.js";
import { isEmpty } from "./plugin-file-edit-run.js";
// src/inventory/dialects/claude-code.ts
const userFile$1 = () => join(folderFrom("CLAUDE_CONFIG_DIR"), ".claude.json");
function projectsIn({ path, root }) {
	const projects = valueAt(root, ["projects"]);
	return Object.entries(isObject(projects) ? projects : {}).flatMap(([key, settings]) => isObject(settings) ? {
		path,
		root: settings,
		folder: resolve(key),
		key
	} : []);
}
async function localDrafts(source, projects) {
	const lists = projects.map(({ key }) => draftsAt(source, [
		"projects",
		key,
		"mcpServers"
	]) ?? []);
	const ofUser = await ruleFilesOf(source, [userSettings()], lists.flat());
	const restrict = async (project, at) => {
		const [{ folder }, drafts] = [project, lists[at]];
		const files = [
			project,
			...ofUser,
			...await readRuleFiles(source.isInPlace ? settingsIn(folder) : [], drafts)
		];
		for (const draft of drafts) {
			draft.project = folder;
			draft.settings.workspaces = [folder];
			obeySettings(draft, files, false);
		}
	};
	await Promise.all(projects.map(restrict));
	return lists.flat();
}
async function restrictShared(drafts, source, folders) {
	const isProjectScope = source.project !== void 0;
	const files = await ruleFilesOf(source, [userSettings(), ...folders.flatMap(settingsIn)], drafts);
	const projects = (isProjectScope && source.isInPlace ? await readRuleFiles([userFile$1()], drafts) : files.slice(0, 1)).flatMap(projectsIn).filter(({ folder }) => folders.includes(folder));
	for (const draft of drafts) obeySettings(draft, [...projects, ...files], isProjectScope);
}
function replacedIn({ root }, drafts) {
	return drafts.filter(({ label }) => valueAt(root, ["mcpServers", label]) !== void 0);
}
async function heedProject(project, isHere, drafts, source) {
	const { folder } = project;
	for (const draft of replacedIn(project, drafts)) if (source.isCopied) draft.note(t`in ${folder}, Claude Code uses another server of this name; dsh offers both there`);
	else if (isHere) draft.switchOff(t`in this project, Claude Code uses the project's server of this name`);
	if (isHere || !source.isCopied) return;
	const paths = source.isInPlace ? settingsIn(folder).filter((path) => path !== userSettings()) : [];
	askIfRestrictedIn(folder, [project, ...await readRuleFiles(paths, drafts)], drafts);
}
function translate$4(draft, { isCopied }) {
	const { headersHelper, oauth, command } = draft.settings;
	if (typeof headersHelper === "string") draft.settings.headersHelper = shellLine(headersHelper, draft.project);
	if (isObject(oauth) && oauth.callbackPort) draft.implied.oauth = { callbackHost: "localhost" };
	if (isCopied && command && draft.project) draft.implied.env = { CLAUDE_PROJECT_DIR: draft.project };
}
const claudeCode = {
	id: "claude-code",
	title: "Claude Code",
	userFiles: () => [userFile$1()],
	projectFiles: [".mcp.json"],
	recognizes(root) {
		const servers = Object.values(valueAt(root, ["mcpServers"]) ?? {}).filter(isObject);
		const hasOwnKeys = ({ type, headersHelper, oauth }) => type !== void 0 && (typeof headersHelper === "string" || valueAt(oauth, ["callbackPort"]) !== void 0);
		return Object.values(valueAt(root, ["projects"]) ?? {}).some((project) => isObject(project)) || valueAt(root, ["disabledMcpServers"]) !== void 0 || servers.some(hasOwnKeys);
	},
	ruleKeys: ["projects", ...RULE_KEYS$1],
	async read(source) {
		const projects = projectsIn({
			path: source.name,
			root: source.root
		});
		const shared = standardDrafts(source);
		const drafts = [...shared ?? [], ...await localDrafts(source, projects)];
		if (!shared && drafts.length === 0) return void 0;
		const folders = projectFolders(source);
		await restrictShared(shared ?? [], source, folders);
		for (const project of projects) await heedProject(project, folders.includes(project.folder), shared ?? [], source);
		for (const draft of drafts) translate$4(draft, source);
		return drafts;
	}
};
// src/inventory/dialects/codex.ts
const asks = (mode) => mode !== void 0 && mode !== "auto" && mode !== "approve";
function approvals(draft) {
	if (asks(draft.take("default_tools_approval_mode"))) draft.settings.toolApproval = "always";
	if (!isObject(draft.settings.tools)) return;
	for (const [tool, settings] of Object.entries(draft.take("tools"))) {
		if (asks(valueAt(settings, ["approval_mode"]))) draft.addTools("askTools", [tool]);
		if (valueAt(settings, ["enabled"]) === false) draft.addTools("excludeTools", [tool]);
	}
}
function passedVariables(draft) {
	const listed = [draft.take("env_vars") ?? []].flat().map((item) => isObject(item) ? item.name ?? null : item);
	const names = draft.namesIn("env_vars", listed)?.filter(mayBeWithheld) ?? [];
	const env = draft.settings.env ?? {};
	if (names.length === 0 || !isObject(env)) return;
	draft.settings.env = {
		...Object.fromEntries(names.map((name) => [name, `\${${name}:-}`])),
		...env
	};
}
function redirectUri(draft, layers) {
	const { callbackUrl, ...oauth } = draft.oauth;
	draft.settings.oauth = oauth;
	if (!oauth.clientId) return;
	const shared = (key) => layers.map((root) => valueAt(root, [key])).find(Boolean);
	const url = callbackUrl ?? shared("mcp_oauth_callback_url");
	const keys = typeof url === "string" ? callbackKeys(url) : {};
	if (!keys) return draft.refuse(t`the OAuth callback URL is not an http address on this machine`, t`use http://127.0.0.1:PORT/…`);
	const port = Number(URL.parse(stringOr(url, ""))?.port) || oauth.callbackPort || shared("mcp_oauth_callback_port");
	delete keys.callbackPort;
	Object.assign(oauth, keys, port && { callbackPort: port });
}
function signIn$1(draft, layers) {
	const [scopes, resource, token] = [
		"scopes",
		"oauth_resource",
		"bearer_token"
	].map((key) => draft.take(key));
	if (scopes) draft.oauth.scopes = scopes;
	if (resource) draft.oauth.resource = resource;
	if (typeof token === "string") draft.settings.headers = { Authorization: `Bearer ${token}` };
	oauthInCamelCase(draft);
	if (isObject(draft.settings.oauth)) redirectUri(draft, layers);
}
function obeyOtherLayer(draft, { path, root }) {
	const entry = valueAt(root, ["mcp_servers", draft.label]);
	if (!isObject(entry)) return;
	if (entry.enabled === false) draft.switchOff(t`${path} switches it off`);
	draft.addTools("excludeTools", draft.namesIn("disabled_tools", entry.disabled_tools));
	if (entry.enabled_tools || entry.tools || asks(entry.default_tools_approval_mode)) draft.askAlways(t`${path} has further rules for it, which dsh cannot follow`);
}
function translate$3(draft, source, layers) {
	const helper = draft.take("http_headers_helper");
	keepAsText(draft, source);
	if (helper) draft.settings.headersHelper = typeof helper === "string" ? shellLine(helper, draft.project) : helper;
	signIn$1(draft, layers);
	approvals(draft);
	passedVariables(draft);
	draft.rename({
		http_headers: "headers",
		env_http_headers: "headerEnv",
		bearer_token_env_var: "tokenEnv",
		startup_timeout_ms: "connectTimeoutMs"
	});
	for (const [theirs, ours] of [["startup_timeout_sec", "connectTimeoutMs"], ["tool_timeout_sec", "toolCallTimeoutMs"]]) {
		const seconds = draft.take(theirs);
		if (typeof seconds === "number") draft.settings[ours] = Math.ceil(seconds * 1e3);
		else if (seconds !== void 0) draft.refuse(t`${theirs} is not valid`, t`${theirs} must be a number`);
	}
	for (const key of ["experimental_environment", "environment_id"]) if ((draft.take(key) ?? "local") !== "local") draft.refuse(t`${key} has Codex run the server on another machine`, t`add it with dsh-mcp add, to run it here`);
	if (draft.take("supports_parallel_tool_calls") === false) draft.settings.maxConcurrentCalls = 1;
	if (draft.take("required")) draft.notes.push(t`required is ignored: to have dsh wait for it, set failOnStartupError`);
}
const userFolder$1 = () => folderFrom("CODEX_HOME", ".codex");
const codex = {
	id: "codex",
	title: "Codex",
	userFiles: () => [join(userFolder$1(), "config.toml")],
	projectFiles: [".codex/config.toml"],
	recognizes: (root) => valueAt(root, ["mcp_servers"]) !== void 0,
	ruleKeys: ["hooks"],
	async read(source) {
		const drafts = draftsAt(source, ["mcp_servers"]);
		if (!drafts) return void 0;
		const paths = [userFolder$1(), ...projectFolders(source).map((folder) => join(folder, ".codex"))].flatMap((folder) => ["config.toml", "hooks.json"].map((file) => join(folder, file)));
		const files = await ruleFilesOf(source, paths, drafts);
		const layers = files.filter(({ path }) => path === source.name || codex.userFiles().includes(path)).map(({ root }) => root);
		for (const draft of drafts) {
			translate$3(draft, source, layers);
			for (const file of files.slice(1)) obeyOtherLayer(draft, file);
			for (const file of files) askIfHooked(draft, file, "PreToolUse", `mcp__${withUnderscores(draft.label)}__`);
		}
		return drafts;
	}
};
// src/inventory/dialects/cursor.ts
function obey$3(draft, file) {
	const patterns = stringsIn(valueAt(file.root, ["permissions", "deny"])).flatMap((rule) => {
		const [, server, tool = "*"] = /^Mcp\(([^:,]*)(?:[:,](.*))?\)$/i.exec(rule.trim()) ?? [];
		return server !== void 0 && patternMatches(server.trim().toLowerCase(), draft.label.toLowerCase()) ? tool.trim() : [];
	});
	obeyToolRules(draft, [{
		patterns,
		effect: "deny"
	}], file.path);
	askIfHooked(draft, file, "beforeMCPExecution");
}
const cursor = {
	id: "cursor",
	title: "Cursor",
	userFiles: () => [join(homedir(), ".cursor", "mcp.json")],
	projectFiles: [".cursor/mcp.json"],
	async read(source) {
		const drafts = standardDrafts(source);
		if (!drafts) return void 0;
		const paths = [
			join(folderFrom("CURSOR_CONFIG_DIR", ".cursor"), "cli-config.json"),
			join(folderFrom("XDG_CONFIG_HOME", ".config"), "cursor", "cli-config.json"),
			...[homedir(), ...projectFolders(source)].flatMap((folder) => ["cli.json", "hooks.json"].map((file) => join(folder, ".cursor", file)))
		];
		for (const file of await ruleFilesOf(source, paths, drafts)) for (const draft of drafts) obey$3(draft, file);
		return drafts;
	}
};
// src/inventory/dialects/gemini-policies.ts
const PLAIN_KEY = /^(toolName|mcpName|decision|priority|name|deny_?message)$/i;
const STRICTNESS = {
	allow: 0,
	ask: 1,
	deny: 2
};
const isBare = (name) => !/__|^mcp_|\*/.test(name);
function patternsOf(name, { label }) {
	if (isBare(name)) return name === "run_shell_command" ? [] : [name];
	return [...new Set([label, withUnderscores(label)])].flatMap((server) => [`mcp_${server}_`, `${server}__`].flatMap((prefix) => patternsAfter(prefix, name)));
}
function obey$2(draft, policies, folder) {
	const rules = [];
	for (const { path, rule, effect } of policies) {
		const [server, names] = [stringOr(rule.mcpName, ""), stringsIn([rule.toolName ?? "*"].flat())];
		if (server && ![draft.label, withUnderscores(draft.label)].some((label) => patternMatches(server, label))) continue;
		const patterns = [...server ? names : [], ...names.flatMap((name) => patternsOf(name, draft))];
		const isPlain = Object.keys(rule).every((key) => PLAIN_KEY.test(key));
		if (!server && names.every(isBare)) obeyToolRules(draft, [{
			patterns,
			effect: isPlain || effect === "allow" ? effect : "ask"
		}], path);
		else if (isPlain) rules.push({
			patterns,
			effect
		});
		else if (effect !== "allow" && patterns.length > 0) draft.askAlways(t`a rule for it in ${path} has conditions, which dsh cannot check`);
	}
	obeyToolRules(draft, rules, folder);
}
async function obeyPolicies(folder, drafts) {
	const policies = (await readRuleFiles(pathsIn(folder, /\.toml$/), drafts)).flatMap(({ path, root }) => [valueAt(root, ["rule"]) ?? []].flat().filter(isObject).filter(({ modes }) => stringsIn(modes).join() !== "plan").map((rule) => ({
		path,
		rule,
		effect: rule.decision === "allow" ? "allow" : rule.decision === "ask_user" ? "ask" : "deny"
	})));
	const priorityOf = ({ rule }) => Number(rule.priority) || 0;
	policies.sort((a, b) => priorityOf(a) - priorityOf(b) || STRICTNESS[a.effect] - STRICTNESS[b.effect]);
	for (const draft of drafts) obey$2(draft, policies, folder);
}
// src/inventory/dialects/gemini.ts
const userFolder = () => join(folderFrom("GEMINI_CLI_HOME"), ".gemini");
const ALLOWED = ["mcp.allowed", "allowMCPServers"];
const EXCLUDED = ["mcp.excluded", "excludeMCPServers"];
const EXCLUDED_TOOLS = ["tools.exclude", "excludeTools"];
const FURTHER_POLICIES = ["policyPaths", "adminPolicyPaths"];
const normalized = (name) => name.trim().toLowerCase();
function obey$1(draft, file) {
	const { path, root } = file;
	const namesAt = (key) => draft.namesIn(key, valueAt(root, key.split(".")));
	const hasIt = (key) => namesAt(key)?.map(normalized).includes(normalized(draft.label));
	for (const key of EXCLUDED) if (hasIt(key)) draft.switchOff(t`Gemini CLI has it in ${key}`);
	for (const key of ALLOWED) if (namesAt(key)?.length && !hasIt(key)) draft.switchOff(t`Gemini CLI does not have it in ${key}`);
	const excluded = EXCLUDED_TOOLS.flatMap((key) => namesAt(key) ?? []).filter((tool) => !tool.includes("("));
	obeyToolRules(draft, [{
		patterns: excluded.flatMap((tool) => patternsOf(tool, draft)),
		effect: "deny"
	}], path);
	askIfHooked(draft, file, "BeforeTool", `mcp_${withUnderscores(draft.label)}_`);
	for (const key of FURTHER_POLICIES) if (namesAt(key)?.length) draft.askAlways(t`${path} has ${key}, which dsh does not read`);
}
function signIn(draft) {
	if ((draft.take("authProviderType") ?? "dynamic_discovery") !== "dynamic_discovery") {
		const fix = t`add it with dsh-mcp add, and a headersHelper that prints a token from gcloud`;
		draft.refuse(t`authProviderType signs in with Google's own credentials, which dsh cannot do`, fix);
	}
	if (!isObject(draft.settings.oauth)) return;
	const { audiences, authorizationUrl, tokenUrl, ...oauth } = draft.oauth;
	const audience = stringsIn(audiences).join(" ");
	draft.settings.oauth = {
		...oauth,
		...audience && { authorizationParams: { audience } }
	};
	if (authorizationUrl || tokenUrl) draft.notes.push(t`oauth.authorizationUrl and oauth.tokenUrl are ignored: the provider's metadata gives them`);
	if (oauth.clientId) draft.implied.oauth = callbackKeys("http://localhost:7777/oauth/callback");
}
function translate$2(draft) {
	signIn(draft);
	timeoutInMilliseconds(draft, "toolCallTimeoutMs");
	draft.replaceText(/^\$([A-Za-z_]\w*)$|\$([A-Z_][A-Z\d_]+)\b/g, (_, whole, part) => `\${${whole ?? part}}`);
}
async function obeyEnablement(drafts) {
	const [file] = await readRuleFiles([join(userFolder(), "mcp-server-enablement.json")], drafts);
	for (const draft of drafts) if (valueAt(file?.root, [normalized(draft.label), "enabled"]) === false) draft.switchOff(t`it was switched off with gemini mcp disable`);
}
const gemini = {
	id: "gemini",
	title: "Gemini CLI",
	userFiles: () => [join(userFolder(), "settings.json")],
	projectFiles: [".gemini/settings.json"],
	recognizes: (root) => [...ALLOWED, ...EXCLUDED].some((key) => valueAt(root, key.split(".")) !== void 0) || Object.values(valueAt(root, ["mcpServers"]) ?? {}).some((server) => valueAt(server, ["httpUrl"])),
	ruleKeys: ["hooks", ...[
		ALLOWED,
		EXCLUDED,
		EXCLUDED_TOOLS,
		FURTHER_POLICIES
	].flat()],
	async read(source) {
		const drafts = standardDrafts(source);
		if (!drafts) return void 0;
		const folders = [userFolder(), ...projectFolders(source).map((folder) => join(folder, ".gemini"))];
		const files = await ruleFilesOf(source, folders.map((folder) => join(folder, "settings.json")), drafts);
		for (const draft of drafts) {
			translate$2(draft);
			for (const file of files) obey$1(draft, file);
		}
		if (source.isInPlace) {
			await obeyEnablement(drafts);
			for (const folder of new Set(folders)) await obeyPolicies(join(folder, "policies"), drafts);
		}
		return drafts;
	}
};
// src/inventory/dialects/opencode-rules.ts
const RULE_KEYS = [
	"tools",
	"permission",
	"permissions",
	"policies",
	"experimental.policies"
];
function effectOf(written) {
	return written === true || written === "allow" ? "allow" : written === "ask" ? "ask" : "deny";
}
function statementsIn(written) {
	const entriesOf = (value) => Object.entries(isObject(value) ? value : { "*": value });
	if (Array.isArray(written)) return written.filter(isObject).map(({ action, resource, effect }) => ({
		action: stringOr(action, "*"),
		resource: stringOr(resource, "*"),
		effect: effectOf(effect)
	}));
	return entriesOf(written ?? {}).flatMap(([action, rule]) => entriesOf(rule).map(([resource, effect]) => ({
		action,
		resource,
		effect: effectOf(effect)
	})));
}
function permissionsIn(root) {
	const agent = stringOr(valueAt(root, ["default_agent"]), "build");
	return [
		[],
		["agent", agent],
		["agents", agent]
	].flatMap((path) => [
		"tools",
		"permission",
		"permissions"
	].flatMap((key) => statementsIn(valueAt(root, [...path, key]))));
}
function obeyPermissions$1(draft, statements, path) {
	const prefix = `${withUnderscores(draft.label)}_`;
	const rules = [];
	for (const { action, resource, effect } of statements) {
		const patterns = action === draft.label ? ["*"] : patternsAfter(prefix, action);
		if (/^\*+$/.test(resource)) rules.push({
			patterns,
			effect
		});
		else if (effect !== "allow" && patterns.length > 0) draft.askAlways(t`a rule for it in ${path} is for some resources only, which dsh cannot check`);
	}
	obeyToolRules(draft, rules, path);
}
function obeyServerPolicies(draft, statements, path) {
	const isOnUrl = ({ resource }) => resource.includes("://");
	const at = statements.findLastIndex((one) => !isOnUrl(one) && patternMatches(one.resource, draft.label));
	if (statements[at]?.effect === "deny") draft.switchOff(t`a policy in ${path} denies it`);
	else if (draft.settings.url && statements.slice(at + 1).some((one) => isOnUrl(one) && one.effect === "deny")) draft.askAlways(t`a policy in ${path} denies some URLs, which dsh does not check`);
}
function obeyRules(drafts, { path, root }) {
	const permissions = permissionsIn(root);
	const policies = [["experimental", "policies"], ["policies"]].flatMap((keys) => statementsIn(valueAt(root, keys)));
	const policiesOn = (...actions) => policies.filter(({ action }) => actions.some((known) => patternMatches(action, known)));
	const onServers = policiesOn("mcp.use");
	const onTools = policiesOn("tool.use", "permission").map(({ resource, effect }) => {
		const [action = "", ...rest] = resource.split(":");
		return {
			action,
			resource: rest.join(":") || "*",
			effect
		};
	});
	for (const draft of drafts) {
		const entry = valueAt(root, [
			"mcp",
			"servers",
			draft.label
		]) ?? valueAt(root, ["mcp", draft.label]);
		if (isObject(entry) && !isServer(entry) && (entry.enabled === false || entry.disabled === true)) draft.switchOff(t`${path} switches it off`);
		obeyPermissions$1(draft, permissions, path);
		obeyPermissions$1(draft, onTools, path);
		obeyServerPolicies(draft, onServers, path);
	}
}
// src/inventory/dialects/opencode.ts
const FILES = ["opencode.json", "opencode.jsonc"];
const PROJECT_FILES = [...FILES.map((file) => `.opencode/${file}`), ...FILES];
const PLACEHOLDER = /(?<!\$)\{(?:env|file):[^{}]+\}/g;
const TIMEOUTS = {
	startup: "connectTimeoutMs",
	catalog: "discoveryTimeoutMs",
	execution: "toolCallTimeoutMs"
};
const userFiles = () => FILES.map((file) => join(folderFrom("XDG_CONFIG_HOME", ".config"), "opencode", file));
function draftsIn(source) {
	const direct = draftsAt(source, ["mcp"]);
	if (!direct) return source.isInPlace ? void 0 : standardDrafts(source);
	const isSetting = ({ label, settings }) => ["servers", "timeout"].includes(label) && !isServer(settings);
	const nested = direct.some((draft) => draft.label === "servers" && isSetting(draft)) ? draftsAt(source, ["mcp", "servers"]) : [];
	return [...direct.filter((draft) => !isSetting(draft)), ...nested ?? []].filter(({ settings }) => !/^(enabled|disabled)$/.test(Object.keys(settings).join()));
}
function timeouts(draft, layers) {
	timeoutInMilliseconds(draft, "discoveryTimeoutMs");
	const groups = [isObject(draft.settings.timeout) ? draft.take("timeout") : void 0, ...layers.map((root) => valueAt(root, ["mcp", "timeout"]))];
	for (const [theirs, ours] of Object.entries(TIMEOUTS)) {
		const ms = groups.map((group) => valueAt(group, [theirs])).find(Boolean);
		if (ms) draft.settings[ours] ??= ms;
	}
}
function translate$1(draft, layers) {
	timeouts(draft, layers);
	draft.take("codemode");
	draft.rename({ protocol: "protocolVersion" });
	draft.replaceText(PLACEHOLDER, (placeholder) => `$${placeholder}`);
	if (valueAt(draft.settings, ["oauth", "clientId"])) draft.implied.oauth = callbackKeys("http://127.0.0.1:19876/mcp/oauth/callback");
}
function recognizes(root) {
	const serversAt = (...path) => Object.values(valueAt(root, path) ?? {}).filter(isServer);
	const hasPlaceholder = (server) => JSON.stringify(server).search(PLACEHOLDER) !== -1;
	const hasOwnType = (server) => ["local", "remote"].some((type) => valueAt(server, ["type"]) === type);
	const hasOwnKeys = (server) => hasOwnType(server) && (isObject(valueAt(server, ["timeout"])) || valueAt(server, ["protocol"]) !== void 0);
	return serversAt("mcp").length > 0 || serversAt("mcp", "servers").some((server) => hasOwnType(server) || hasPlaceholder(server)) || [...serversAt(), ...serversAt("mcpServers")].some((server) => hasOwnKeys(server) || hasPlaceholder(server));
}
const opencode = {
	id: "opencode",
	title: "opencode",
	userFiles,
	projectFiles: PROJECT_FILES,
	recognizes,
	ruleKeys: RULE_KEYS,
	async read(source) {
		const drafts = draftsIn(source);
		if (!drafts) return void 0;
		const ofProject = projectFolders(source).flatMap((folder) => PROJECT_FILES.map((file) => join(folder, file)));
		const files = await ruleFilesOf(source, [...userFiles(), ...ofProject], drafts);
		const layers = files.filter(({ path }) => path === source.name || !ofProject.includes(path)).map(({ root }) => root);
		for (const draft of drafts) translate$1(draft, layers);
		for (const file of files) obeyRules(drafts, file);
		return drafts;
	}
};
// src/inventory/dialects/vscode-rules.ts
function obey(draft, { path, root }) {
	if (valueAt(root, ["chat.mcp.access"]) === "none" || valueAt(root, ["chat.mcp.enabled"]) === false) draft.switchOff(t`${path} switches off all MCP servers`);
	const eligible = valueAt(root, ["chat.tools.eligibleForAutoApproval"]);
	const patterns = Object.entries(isObject(eligible) ? eligible : {}).filter(([, isEligible]) => isEligible === false).flatMap(([key]) => key.includes("/") ? patternsAfter(`${draft.label}/`, key) : key);
	obeyToolRules(draft, [{
		patterns,
		effect: "ask"
	}], path, { exactNames: true });
}
async function obeyVscodeSettings(source, drafts) {
	const paths = [source.project ? join(applicationFolder("Code"), "User") : dirname(source.name), join(source.project ?? source.cwd, ".vscode")].map((folder) => join(folder, "settings.json"));
	for (const file of await ruleFilesOf(source, paths, drafts)) for (const draft of drafts) obey(draft, file);
}
// src/inventory/dialects/zed.ts
const EXACT = { exactNames: true };
function userFile() {
	return join(MACOS ? join(homedir(), ".config", "zed") : applicationFolder(WINDOWS ? "Zed" : "zed"), "settings.json");
}
function entriesAt(root, path) {
	const map = valueAt(root, path);
	return isObject(map) ? Object.entries(map) : [];
}
function ruleOf(tool, mode) {
	return mode === void 0 || mode === null ? [] : [{
		patterns: [tool],
		effect: mode === "allow" || mode === true ? "allow" : mode === "confirm" ? "ask" : "deny"
	}];
}
function obeyPermissions(draft, { path, root }) {
	const [permissions, prefix] = [valueAt(root, ["agent", "tool_permissions"]), `mcp:${draft.label}:`];
	const tools = entriesAt(permissions, ["tools"]).filter(([name]) => name.startsWith(prefix));
	const rules = tools.flatMap(([name, tool]) => ruleOf(name.slice(prefix.length), valueAt(tool, ["default"])));
	obeyToolRules(draft, [...ruleOf("*", valueAt(permissions, ["default"])), ...rules], path, EXACT);
	if (tools.some(([, tool]) => ["always_deny", "always_confirm"].some((key) => !isEmpty(valueAt(tool, [key]))))) draft.askAlways(t`a rule for it in ${path} is on a tool's input, which dsh cannot check`);
}
function obeyProfile(draft, { path, root }) {
	const name = stringOr(valueAt(root, ["agent", "default_profile"]), "write");
	const profile = valueAt(root, [
		"agent",
		"profiles",
		name
	]);
	const rules = [...ruleOf("*", valueAt(profile, ["enable_all_context_servers"]) ?? name === "write"), ...entriesAt(profile, [
		"context_servers",
		draft.label,
		"tools"
	]).flatMap(([tool, isOn]) => ruleOf(tool, isOn))];
	obeyToolRules(draft, rules, t`the default profile in ${path}`, EXACT);
}
function translate(draft, defaultTimeout) {
	if (isObject(draft.settings.command)) {
		const { path = null, ...others } = draft.settings.command;
		Object.assign(draft.settings, others, { command: path });
	}
	for (const key of [
		"source",
		"settings",
		"remote"
	]) draft.take(key);
	timeoutInSeconds(draft, defaultTimeout);
	if (!draft.refusal && !isServer(draft.settings)) draft.refuseAsBuiltIn();
}
const zed = {
	id: "zed",
	title: "Zed",
	userFiles: () => [userFile()],
	projectFiles: [".zed/settings.json"],
	recognizes: (root) => valueAt(root, ["context_servers"]) !== void 0,
	ruleKeys: ["agent.tool_permissions"],
	async read(source) {
		const drafts = draftsAt(source, ["context_servers"]);
		if (!drafts) return void 0;
		const paths = [userFile(), ...projectFolders(source).map((folder) => join(folder, ".zed", "settings.json"))];
		const files = await ruleFilesOf(source, paths, drafts);
		const defaultTimeout = files.map(({ root }) => valueAt(root, ["context_server_timeout"])).find(Boolean);
		for (const draft of drafts) {
			translate(draft, defaultTimeout);
			for (const file of files) {
				const entry = valueAt(file.root, ["context_servers", draft.label]);
				if (file.path !== source.name && valueAt(entry, ["enabled"]) === false) draft.switchOff(t`${file.path} switches it off`);
				obeyPermissions(draft, file);
				obeyProfile(draft, file);
			}
		}
		return drafts;
	}
};
// src/inventory/dialects/clients.ts
const VSCODE_NAMES = ["Code", "Code - Insiders"];
const CLINE_FILE = "cline_mcp_settings.json";
const serversIn = (root) => Object.values(valueAt(root, ["mcpServers"]) ?? {}).filter(isObject);
const claudeDesktop = {
	...standard,
	id: "claude-desktop",
	title: "Claude Desktop",
	userFiles() {
		return [...pathsIn(join(folderFrom("LOCALAPPDATA", "AppData", "Local"), "Packages"), /^Claude_/).map((folder) => join(folder, "LocalCache", "Roaming", "Claude")), applicationFolder("Claude")].map((folder) => join(folder, "claude_desktop_config.json"));
	}
};
const vscode = {
	id: "vscode",
	title: "VS Code",
	userFiles: () => [...VSCODE_NAMES.map((name) => join(applicationFolder(name), "User")).flatMap((user) => [user, ...pathsIn(join(user, "profiles"))]).flatMap((profile) => ["mcp.json", "settings.json"].map((file) => join(profile, file))), join(folderFrom("COPILOT_HOME", ".copilot"), "mcp-config.json")],
	projectFiles: [".vscode/mcp.json", ".vscode/settings.json"],
	recognizes: (root) => [["servers"], ["mcp", "servers"]].some((path) => valueAt(root, path) !== void 0) && !opencode.recognizes(root),
	async read(source) {
		const drafts = standardDrafts(source);
		for (const draft of drafts ?? []) {
			if (draft.settings.type === "http") draft.take("type");
			applyFileRules(draft, source.root);
		}
		await obeyVscodeSettings(source, drafts ?? []);
		return drafts;
	}
};
const windsurf = {
	...standard,
	id: "windsurf",
	title: "Windsurf",
	userFiles: () => [join(homedir(), ".codeium", "windsurf", "mcp_config.json"), join(folderFrom(WINDOWS ? "APPDATA" : "XDG_CONFIG_HOME", ".config"), "devin", "mcp_config.json")],
	async read(source) {
		const drafts = standardDrafts(source);
		const paths = [dirname(source.name), join(source.cwd, ".windsurf")].map((folder) => join(folder, "hooks.json"));
		for (const file of await ruleFilesOf(source, paths, drafts ?? [])) for (const draft of drafts ?? []) askIfHooked(draft, file, "pre_mcp_tool_use");
		return drafts;
	}
};
const cherryStudio = {
	...standard,
	id: "cherry-studio",
	title: "Cherry Studio",
	recognizes: (root) => serversIn(root).some(({ isActive }) => isActive !== void 0),
	read: (source) => standardDrafts(source)?.map((draft) => {
		const { name } = draft.settings;
		if (typeof name === "string" && name && /^(?=.*[A-Z])[\w-]{21}$|^[\da-f-]{36}$/.test(draft.label)) draft.label = name;
		timeoutInSeconds(draft);
		return draft;
	})
};
const cline = {
	...standard,
	id: "cline",
	title: "Cline",
	userFiles() {
		return [process.env.CLINE_DATA_DIR?.trim() || join(folderFrom("CLINE_DIR", ".cline"), "data"), ...[
			...VSCODE_NAMES,
			"VSCodium",
			"Cursor",
			"Windsurf"
		].map((name) => join(applicationFolder(name), "User", "globalStorage", "saoudrizwan.claude-dev"))].map((folder) => join(folder, "settings", CLINE_FILE));
	},
	recognizes: (root) => serversIn(root).some(({ autoApprove, alwaysAllow, type, timeout }) => (autoApprove || alwaysAllow || type === "streamableHttp") && mayBeSeconds(timeout)),
	read: (source) => standardDrafts(source)?.map((draft) => {
		timeoutInSeconds(draft);
		draft.take("metadata");
		if (isObject(draft.settings.oauth) && !draft.oauth.clientId) draft.take("oauth");
		return draft;
	})
};
const dshManager = {
	...standard,
	id: "dsh",
	title: "dsh's own manager"
};
const DIALECTS = [
	claudeCode,
	claudeDesktop,
	cursor,
	vscode,
	codex,
	gemini,
	opencode,
	windsurf,
	zed,
	cherryStudio,
	cline,
	dshManager
];
export { CLINE_FILE, DIALECTS, cline, dshManager };
