import { existsSync, lstatSync, mkdtempSync, readFileSync, rmSync, statSync, watch } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { Fault, MACOS, Text, excerpt, outOfResources, t, wordsOf as wordsOf$1 } from "./plugin-file-cli-edit-run-connect.js";
import { VARIABLE_NAME, folderEntries, makePrivateFolder, readText, writePrivate } from "./plugin-file-edit-run.js";
import { credentialsFolder, dataPath, isInside, realPath, resolvePath } from "./plugin-file-cli-edit-run.js";
import { assertStartable, ownFolderOnPath } from "./connect.js";
import { ignore, onProcessEnd } from "./plugin-file-edit-run-connect.js";
import { NEUTRAL_FOLDER, holdPlaceholder } from "./plugin-edit-run.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { shellWord } from "./plugin.js";
import { homedir } from "node:os";
import { sandboxFolder } from "./edit.js";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, isIP } from "node:net";
import { isLoopback } from "./plugin-run-connect.js";
import { getApplySeccompBinaryPathAsync } from "@anthropic-ai/sandbox-runtime/dist/sandbox/generate-seccomp-filter.js";
import { cleanupBwrapMountPoints, wrapCommandWithSandboxLinux } from "@anthropic-ai/sandbox-runtime/dist/sandbox/linux-sandbox-utils.js";
import { LIB_FOLDER, programsOnPath } from "./plugin-cli-edit-run-connect.js";
// src/connection/sandbox/explain.ts
const MAX_SEARCHED_CHARS = 16384;
const MAX_PATHS = 100;
const READ_ONLY = /\bEROFS\b|Read-only file system/i;
const NO_ROUTE = /\b(EAI_AGAIN|ENETUNREACH|ECONNREFUSED (127\.|::1))|failure in name resolution|Network is unreachable/i;
const NO_SOCKET = /\b(listen|connect) EPERM\b|\bsocket\b.{0,80}operation not permitted/i;
const NO_LOGIN = /^npm (error|ERR!) code (E401|ENEEDAUTH)/m;
function pathsIn(text) {
	return (text.match(/(?<![\w.-])\/[^\s'"`:,]+/g) ?? []).slice(0, MAX_PATHS).map(realPath);
}
function hiddenAmong(paths, { denyRead, allowRead, allowWrite }) {
	const depthIn = (folders, path) => Math.max(-1, ...folders.filter((folder) => `${path}/`.startsWith(`${folder}/`)).map(({ length }) => length));
	return paths.find((path) => depthIn(denyRead, path) > depthIn([...allowRead, ...allowWrite], path));
}
function explain({ blocked, failure, folders }, spec, host) {
	const allow = (...changes) => {
		const words = changes.map((change) => shellWord(`sandbox.${change}`, false));
		const command = [
			"set",
			...spec.project ? ["--scope project"] : [],
			spec.serverName,
			...words
		].join(" ");
		return t`The user can allow that with: ${shellCommand(host, command)}`;
	};
	const hostsThatAre = (isDenied) => blocked.flatMap((one) => one.isDenied === isDenied ? one.host : []);
	const [denied, unknown] = [hostsThatAre(true), hostsThatAre(false)];
	const text = failure.slice(0, MAX_SEARCHED_CHARS);
	const paths = pathsIn(text);
	const missing = folders.missing.find((opened) => paths.some((path) => isInside(path, opened)));
	const [hidden, isReadOnly] = [!missing && hiddenAmong(paths, folders), !missing && READ_ONLY.test(text)];
	const link = isReadOnly && folders.links[0];
	return [
		denied.length > 0 && t`its sandbox blocked ${denied.join(", ")}, as sandbox.network.deniedDomains says`,
		unknown.length > 0 && t`its sandbox blocked ${unknown.join(", ")}. ${allow(...unknown.map((name) => `network.allowedDomains+=${name}`))}`,
		missing && t`${missing} in sandbox.filesystem.allowWrite does not exist: make it, and reconnect the server`,
		link && t`${link} is a link, so its sandbox refuses all writes in that folder. ${allow(`filesystem.allowWrite+=${link}`)}`,
		isReadOnly ? t`its sandbox refuses writes outside its own folders, and to files that run later. ${allow("filesystem.allowWrite+=FOLDER")}` : hidden && t`its sandbox hides ${excerpt(hidden, 200)}. ${allow("filesystem.allowRead+=PATH")}`,
		spec.sandbox?.network !== true && NO_ROUTE.test(text) && t`its sandbox refuses a connection that does not use HTTPS_PROXY. ${allow("network=true")}`,
		NO_SOCKET.test(text) && t`its sandbox refuses Unix sockets, and no setting allows them`,
		NO_LOGIN.test(text) && t`its sandbox hides the logins in ~/.npmrc. ${allow("filesystem.allowRead+=~/.npmrc")}`
	].filter((sentence) => sentence instanceof Text);
}
// src/connection/sandbox/run-later.ts
const RUN_LATER = [
	".mcp.json",
	".git",
	".githooks",
	".husky",
	".vscode",
	".idea",
	".dsh",
	".claude",
	".cursor"
];
const RUN_BY_GIT = [
	"config",
	"config.worktree",
	"commondir",
	"modules",
	"worktrees"
];
const SEARCH_DEPTH = 2;
const MAX_FOLDERS_SEARCHED = 1e3;
const MAX_CONFIG_BYTES = 1 << 20;
function otherHooksFolders(gitDir) {
	try {
		const config = join(gitDir, "config");
		const stats = statSync(config);
		const text = stats.isFile() && stats.size < MAX_CONFIG_BYTES ? readFileSync(config, "utf8") : "";
		const written = /^[ \t]*hooksPath[ \t]*=[ \t]*"?([^"\n]+)/im.exec(text)?.[1];
		const folder = written && resolvePath(dirname(gitDir), written.trim());
		return folder && statSync(folder).isDirectory() ? [folder] : [];
	} catch {
		return [];
	}
}
function runByGit(gitDir) {
	const hooksFolders = [join(gitDir, "hooks"), ...otherHooksFolders(gitDir)];
	const linkedHooks = hooksFolders.flatMap((folder) => folderEntries(folder).flatMap((entry) => entry.isSymbolicLink() ? realPath(join(folder, entry.name)) : []));
	const others = folderEntries(gitDir).flatMap(({ name }) => RUN_BY_GIT.includes(name) ? join(gitDir, name) : []);
	return [
		...hooksFolders,
		...linkedHooks,
		...others
	];
}
function runLaterIn(root) {
	const found = [];
	const folders = [{
		folder: root,
		depth: 0
	}];
	for (const [at, { folder, depth }] of folders.entries()) {
		if (at === MAX_FOLDERS_SEARCHED) break;
		for (const entry of folderEntries(folder)) {
			const path = join(folder, entry.name);
			if (entry.name === ".git" && entry.isDirectory()) found.push(...runByGit(path));
			else if (RUN_LATER.includes(entry.name)) found.push(path);
			else if (entry.isDirectory() && depth < SEARCH_DEPTH && entry.name !== "node_modules") folders.push({
				folder: path,
				depth: depth + 1
			});
		}
	}
	return found;
}
// src/connection/sandbox/folders.ts
const KEY_HOMES = [
	".ssh .gnupg .password-store .netrc .git-credentials .pgpass .my.cnf .vault-token .mcp-auth",
	".aws .azure .aliyun .tccli .oci .kube .docker .terraform.d .config/gcloud .config/gh .config/glab-cli .config/op",
	".config/git/credentials .config/rclone .npmrc .pypirc .cargo/credentials.toml .gem/credentials",
	".dsh .claude .codex .gemini .cursor/mcp.json .local/share/opencode .local/share/keyrings",
	".mozilla .config/google-chrome .config/chromium .config/microsoft-edge",
	"Library/Keychains Library/Cookies"
].flatMap((line) => line.split(" "));
function isLink(path) {
	try {
		return lstatSync(path).isSymbolicLink();
	} catch {
		return false;
	}
}
function holdsSecrets(cwd, home, keyHomes) {
	const closed = [
		...keyHomes.filter((path) => path !== home),
		join(home, "profiles"),
		credentialsFolder(home)
	];
	return [home, dataPath(home)].includes(cwd) || closed.some((path) => isInside(cwd, path));
}
function foldersFor(rules, situation) {
	const [home, cwd, userHome] = [
		realPath(situation.home),
		realPath(situation.cwd),
		realPath(homedir())
	];
	const resolved = (paths) => paths.map((path) => resolvePath(cwd, path));
	const opened = (paths) => resolved(paths).flatMap((path) => isInside(path, cwd) && !isInside(realPath(path), cwd) && !isInside(userHome, cwd) ? [] : realPath(path));
	const [allowRead, allowWrite] = [opened(rules.allowRead), opened(rules.allowWrite)];
	const isNamed = (path) => allowRead.includes(path) || allowWrite.includes(path);
	const keyHomes = KEY_HOMES.map((path) => realPath(join(userHome, path)));
	const isClosed = holdsSecrets(cwd, home, keyHomes);
	if (isClosed && !isNamed(cwd)) {
		const message = t`it would run in ${cwd}, which its sandbox hides`;
		throw new Fault("invalid-config", message, t`set cwd to another folder`);
	}
	const writable = isClosed || isInside(userHome, cwd) ? allowWrite : [...new Set([cwd, ...allowWrite])];
	const projectFile = writable.includes(cwd) && !isInside(cwd, dataPath(home)) ? [join(cwd, ".mcp.json")] : [];
	const allowed = new Set([...allowWrite, ...resolved(rules.allowWrite)]);
	const runLater = [...new Set([...projectFile, ...writable.flatMap(runLaterIn)])].filter((path) => !allowed.has(path));
	const links = runLater.filter((path) => (path === projectFile[0] || basename(dirname(path)) === ".git") && isLink(path));
	const closed = [...resolved(rules.denyWrite), ...links.map(dirname)];
	return {
		allowWrite: [...writable, ...situation.own.allowWrite.map(realPath)],
		denyWrite: [...runLater.filter((path) => !closed.some((folder) => isInside(realPath(path), folder))), ...closed],
		denyRead: [...new Set([home, ...keyHomes].filter((path) => !isNamed(path))), ...resolved(rules.denyRead).map(realPath)],
		allowRead: [...allowRead, ...situation.own.allowRead.map(realPath)],
		links,
		missing: allowWrite.filter((path) => !existsSync(path))
	};
}
// src/connection/sandbox/launchers.ts
function userNpmrc(env) {
	return env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG ?? join(homedir(), ".npmrc");
}
const LAUNCHERS = [{
	command: /^(p?np[mx]|yarn|bunx?)$/,
	hosts: ["registry.npmjs.org:443", "registry.yarnpkg.com:443"],
	setting: /^(\w*(npm|yarn|bun)\w*_|@[\w.-]+:|--)?registry$/i,
	files: (env) => [userNpmrc(env)]
}, {
	command: /^(uvx?|pipx)$/,
	hosts: ["pypi.org:443", "files.pythonhosted.org:443"],
	setting: /^((uv_|pip_|--)?((default|extra)[_-])?index([_-]url)?)$/i,
	files: (env, configFolder) => [
		env.UV_CONFIG_FILE,
		join(configFolder, "uv", "uv.toml"),
		"/etc/uv/uv.toml",
		join(configFolder, "pip", "pip.conf"),
		join(homedir(), ".pip", "pip.conf")
	]
}];
const DOWNLOAD_HOSTS = new Map([["registry.npmmirror.com:443", "cdn.npmmirror.com:443"]]);
const CACHE_VARIABLES = {
	XDG_CACHE_HOME: ".",
	npm_config_cache: "npm",
	pnpm_config_store_dir: "pnpm-store",
	YARN_CACHE_FOLDER: "yarn",
	BUN_INSTALL_CACHE_DIR: "bun",
	UV_CACHE_DIR: "uv",
	UV_TOOL_DIR: "uv-tools",
	PIP_CACHE_DIR: "pip",
	PIPX_HOME: "pipx"
};
function cacheVariables(cache) {
	return Object.fromEntries(Object.entries(CACHE_VARIABLES).map(([name, folder]) => [name, join(cache, folder)]));
}
function hostsIn(text) {
	return (text.match(/https?:\/\/[^\s"',]+/g) ?? []).flatMap((address) => {
		const url = URL.parse(address);
		if (!url || url.hostname.includes("*")) return [];
		const host = `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
		return [host, DOWNLOAD_HOSTS.get(host) ?? []].flat();
	});
}
async function registryHosts([command, ...args], env) {
	const launcher = LAUNCHERS.find((known) => known.command.test(basename(command)));
	if (!launcher) return [];
	const files = launcher.files(env, env.XDG_CONFIG_HOME || join(homedir(), ".config"));
	const texts = await Promise.all(files.map(async (file) => (file && await readText(file).catch(ignore)) ?? ""));
	const named = [
		...Object.entries(env).map(([name, value]) => `${name}=${value}`),
		...args.flatMap((word, at) => !word.startsWith("--") ? [] : word.includes("=") ? word : `${word}=${args[at + 1]}`),
		...texts.flatMap((text) => text.replace(/^url\b/gm, "index").split("\n"))
	].filter((line) => launcher.setting.test(line.split("=")[0].trim()));
	return [...new Set([...launcher.hosts, ...named.flatMap(hostsIn)])];
}
function confinedNpmrc(npmrc) {
	const isLeftOut = (line) => /^\s*([#;_]|\/\/|(key|otp|(https-|no)?proxy)\b)/.test(line);
	return npmrc.split("\n").filter((line) => !isLeftOut(line)).join("\n");
}
// src/connection/sandbox/proxy.ts
function entryFor(host, port) {
	const name = isIP(host) === 6 ? `[${host}]` : host;
	return [80, 443].includes(port) && !isIP(host) && !isLoopback(host) ? name : `${name}:${port}`;
}
async function httpProxy(rules, env, proxyAuthToken, onBlocked) {
	const [{ createHttpProxyServer }, { matchesDomainPatternWithPort }, hosts, addresses] = await Promise.all([
		import("@anthropic-ai/sandbox-runtime/dist/sandbox/http-proxy.js"),
		import("@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js"),
		import("@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js"),
		import("@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js")
	]);
	const variable = (name) => env[name] || env[name.toUpperCase()] || "";
	const guard = addresses.createResolvedAddressGuard(rules);
	return createHttpProxyServer({
		proxyAuthToken,
		parentProxy: hosts.resolveParentProxy({
			http: variable("http_proxy") || variable("all_proxy"),
			https: variable("https_proxy") || variable("all_proxy"),
			noProxy: variable("no_proxy")
		}),
		filter(port, written) {
			const host = hosts.isValidHost(written) && hosts.canonicalizeHost(written);
			if (!host) return false;
			const isIn = (list) => list.some((entry) => matchesDomainPatternWithPort(host, port, entry));
			if (isIn(rules.allowedDomains) && !isIn(rules.deniedDomains)) return true;
			onBlocked(entryFor(host, port), isIn(rules.deniedDomains));
			return false;
		},
		lookupFor: (port) => (name, options, callback) => guard.lookupFor(port)(name, options, (error, address, family) => {
			if (addresses.isResolvedAddressDenied(error)) onBlocked(entryFor(error.addresses[0], port), error.reason.includes("deny-listed"));
			callback(error, address, family);
		})
	});
}
async function startProxy(rules, env, onClose, onBlocked) {
	const token = randomBytes(16).toString("hex");
	const clients = new Set();
	let proxy;
	const listener = createServer({
		pauseOnConnect: true,
		allowHalfOpen: true
	}, (client) => {
		clients.add(client.on("error", ignore).on("close", () => clients.delete(client)));
		proxy ??= httpProxy(rules, env, token, onBlocked);
		proxy.then((server) => server.emit("connection", client) && client.resume()).catch(() => client.destroy());
	});
	const folder = MACOS ? void 0 : mkdtempSync("/tmp/dsh-mcp-");
	const socket = folder && join(folder, "proxy");
	onClose(() => {
		listener.close();
		for (const client of clients) client.destroy();
		if (folder) rmSync(folder, {
			recursive: true,
			force: true
		});
	});
	listener.on("error", ignore).listen(socket ? { path: socket } : {
		host: "127.0.0.1",
		port: 0
	});
	await once(listener.unref(), "listening");
	return socket ? {
		socket,
		token
	} : {
		port: listener.address().port,
		token
	};
}
// src/connection/sandbox/replacement.ts
function identityOf(path) {
	try {
		const { dev, ino, birthtimeNs } = statSync(path, { bigint: true });
		return `${dev} ${ino} ${birthtimeNs}`;
	} catch {
		return;
	}
}
function nearestFolderAbove(path) {
	const folder = dirname(path);
	return existsSync(folder) ? folder : nearestFolderAbove(folder);
}
function watchForReplacement(paths, onClose, onReplaced) {
	for (const [folder, below] of Map.groupBy(paths, nearestFolderAbove)) {
		const nextSteps = below.map((path) => join(folder, path.slice(folder.length).split("/").find(Boolean) ?? ""));
		const identities = new Map(nextSteps.map((path) => [path, identityOf(path)]));
		const watcher = watch(folder, { persistent: false }, (_, name) => {
			const path = join(folder, name ?? "");
			if (identities.has(path) && identities.get(path) !== identityOf(path)) onReplaced(path);
		}).on("error", ignore);
		onClose(() => watcher.close());
	}
}
// src/connection/sandbox/systems.ts
const WITHOUT_SANDBOX = t`or run the server without a sandbox: set sandbox to false`;
function unavailable(reason, fix) {
	const message = t`it was not started, because its sandbox cannot be made: ${reason}`;
	return new Fault("sandbox-unavailable", message, t`${fix}; ${WITHOUT_SANDBOX}`, {
		didNotRun: true,
		fatal: true
	});
}
function setupFault(output) {
	const line = /^(bwrap|apply-seccomp|sandbox-exec): .*/.exec(output)?.[0];
	if (!line) return void 0;
	return unavailable(line, /namespace|[ug]id.map|setgroups|RTM_NEW|mount proc|Operation not permitted/i.test(line) ? t`allow user namespaces. On Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0. A container must allow them too` : t`check the paths in sandbox.filesystem`);
}
function wordsOf(line) {
	return (line.match(/(?:[^\s'"]+|'[^']*'|"'")+/g) ?? []).map((word) => word.replace(/'([^']*)'|"(')"/g, "$1$2"));
}
function rulesOf({ command, folders, proxy }, alsoReadable) {
	return {
		command,
		needsNetworkRestriction: proxy !== void 0,
		proxyAuthToken: proxy?.token,
		readConfig: {
			denyOnly: [],
			literalDenyOnly: folders.denyRead,
			literalAllowWithinDeny: [...folders.allowRead, ...alsoReadable]
		},
		writeConfig: {
			allowOnly: [
				"/dev/stdout",
				"/dev/stderr",
				"/dev/null"
			],
			literalAllowOnly: folders.allowWrite,
			denyWithinAllow: [],
			literalDenyWithinAllow: folders.denyWrite,
			allowByDefault: true
		}
	};
}
async function onMacOS(confinement) {
	const { wrapCommandWithSandboxMacOS } = await import("@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js");
	const [, ...words] = wordsOf(wrapCommandWithSandboxMacOS({
		...rulesOf(confinement, confinement.folders.allowWrite),
		httpProxyPort: confinement.proxy?.port,
		binShell: "/bin/bash"
	}));
	return ["/usr/bin/env", ...words];
}
function isWritable(program, { allowWrite }) {
	return [program, dirname(program)].some((path) => allowWrite.some((folder) => isInside(realPath(path), folder)));
}
function notInstalled(name) {
	return unavailable(t`${name} is not installed`, t`install it, as with: sudo apt install ${name === "which" ? "debianutils" : "bubblewrap socat"}`);
}
function assertSafeWhich(folders) {
	const absolute = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder));
	const [which] = programsOnPath("which", { PATH: absolute.join(delimiter) });
	if (!which) throw notInstalled("which");
	if (isWritable(which, folders)) throw unavailable(t`it needs ${which}, which the server can write`, t`remove that file, or take its folder off PATH`);
}
async function onLinux(confinement) {
	const { folders, proxy, env, onClose } = confinement;
	const program = (name, inPackage = name) => {
		const found = programsOnPath(name, env).find((path) => !isWritable(path, folders));
		if (found) return found;
		throw notInstalled(inPackage);
	};
	const programs = {
		bwrapPath: program("bwrap", "bubblewrap"),
		socatPath: proxy && program("socat"),
		binShell: program("bash")
	};
	const seccomp = await getApplySeccompBinaryPathAsync();
	if (!seccomp) throw unavailable(t`it has no filter for ${process.arch}`, t`use an x64 or arm64 machine`);
	assertSafeWhich(folders);
	const line = await wrapCommandWithSandboxLinux({
		...rulesOf(confinement, [seccomp, proxy?.socket ?? []].flat()),
		...programs,
		httpSocketPath: proxy?.socket,
		socksSocketPath: proxy?.socket
	});
	onClose(cleanupBwrapMountPoints);
	const words = wordsOf(line);
	if (words[0] !== programs.bwrapPath) throw unavailable(t`it has too many rules`, t`run it in a smaller folder`);
	const end = words.indexOf("--");
	const options = words.slice(0, end).filter((word) => word !== "--new-session" && word !== "--die-with-parent");
	const readOnly = options.flatMap((word, at) => word === "--tmpfs" ? ["--remount-ro", options[at + 1]] : []);
	return [
		...options,
		...readOnly,
		...words.slice(end)
	];
}
// src/connection/sandbox/variables.ts
const FETCH_THROUGH_PROXY = join(LIB_FOLDER, "fetch-through-proxy.cjs");
const START = "DSH_MCP_START";
const RUN_START_SCRIPT = `eval "$${START}"`;
function without(env, isLeftOut) {
	return Object.fromEntries(Object.entries(env).filter(([name]) => !isLeftOut(name)));
}
function withOwnVariables(env, own) {
	const names = new Set(Object.keys(own).map((name) => name.toLowerCase()));
	return {
		...without(env, (name) => names.has(name.toLowerCase())),
		...own
	};
}
function behindProxy(env) {
	return {
		...without(env, (name) => /^(npm_config_)?(https?_|all_|no_?)?proxy$/i.test(name) && name.includes("_")),
		NO_PROXY: "",
		no_proxy: "",
		NODE_USE_ENV_PROXY: "1",
		NODE_OPTIONS: `--require ${JSON.stringify(FETCH_THROUGH_PROXY)} ${env.NODE_OPTIONS ?? ""}`.trim()
	};
}
function outerVariables({ command, args, env, cwd }) {
	const quoted = (word) => shellWord(word, false);
	const exported = Object.entries(env).filter(([name, value]) => VARIABLE_NAME.test(name) && value !== void 0);
	const script = [
		`unset ${START}`,
		`cd ${quoted(cwd)} || exit`,
		...exported.map(([name, value]) => `export ${name}=${quoted(value)} 2>/dev/null`),
		`exec -- ${[command, ...args].map(quoted).join(" ")}`
	];
	return {
		...without(env, (name) => VARIABLE_NAME.test(name) || name.includes("%")),
		SHLVL: "1",
		[START]: script.join("\n")
	};
}
// src/connection/sandbox/sandbox.ts
const MAX_BLOCKED_HOSTS = 8;
var Sandbox = class {
	#spec;
	#host;
	#events;
	#cleanups = [];
	#blocked = new Map();
	#folders;
	constructor(spec, host, events) {
		this.#spec = spec;
		this.#host = host;
		this.#events = events;
	}
	async confine(server, rules) {
		if (!MACOS && process.platform !== "linux") throw unavailable(t`only Linux and macOS have one`, t`on Windows, run dsh in WSL 2`);
		this.#cleanups.push(onProcessEnd(() => this.close()));
		try {
			return await this.#confine({
				...server,
				env: {
					...server.env,
					...ownFolderOnPath(server.command, server.env)
				}
			}, rules);
		} catch (error) {
			if (error instanceof Fault) throw error;
			throw outOfResources(t`its sandbox cannot be made`, error, { didNotRun: true }) ?? unavailable(wordsOf$1(error), t`check that the dsh home and /tmp can be written`);
		}
	}
	hostsToOffer(since) {
		return this.#blockedSince(since).flatMap(({ host, isDenied }) => isDenied ? [] : host);
	}
	explain(since, failure = "") {
		const blocked = this.#blockedSince(since);
		if (!this.#folders || blocked.length === 0 && !failure) return [];
		return explain({
			blocked,
			failure,
			folders: this.#folders
		}, this.#spec, this.#host);
	}
	refusalIn(output) {
		return setupFault(output);
	}
	close() {
		for (const cleanup of this.#cleanups.splice(0)) try {
			cleanup();
		} catch {}
	}
	async #confine(server, { filesystem, network }) {
		const { home } = this.#host;
		const onClose = (cleanup) => void this.#cleanups.push(cleanup);
		const own = sandboxFolder(home, this.#spec);
		const [cache, temporary, config] = [
			join(own, "cache"),
			join(own, "tmp"),
			join(own, "config")
		];
		await Promise.all([
			cache,
			temporary,
			config
		].map(makePrivateFolder));
		const cwd = server.cwd === NEUTRAL_FOLDER ? temporary : server.cwd;
		assertStartable({
			...server,
			cwd
		}, "command");
		const needed = {
			allowWrite: [cache, temporary],
			allowRead: [config, FETCH_THROUGH_PROXY]
		};
		const folders = this.#folders = foldersFor(filesystem, {
			home,
			cwd,
			own: needed
		});
		if (!MACOS) await this.#keepMounted(folders, onClose);
		this.#keepGitInPlace(folders, onClose);
		const proxy = network === true ? void 0 : await this.#startProxy(server, network, onClose);
		const ours = {
			...cacheVariables(cache),
			...await this.#npmrc(server.env, config),
			TMPDIR: temporary,
			PWD: cwd
		};
		const env = withOwnVariables(proxy ? behindProxy(server.env) : server.env, ours);
		const confinement = {
			command: RUN_START_SCRIPT,
			folders,
			proxy,
			env: this.#host.environment(),
			onClose
		};
		const [command, ...args] = await (MACOS ? onMacOS : onLinux)(confinement);
		return {
			command,
			args,
			cwd,
			env: outerVariables({
				...server,
				env,
				cwd
			})
		};
	}
	async #startProxy({ command, args, env, secrets }, rules, onClose) {
		const allowedDomains = [...rules.allowedDomains, ...await registryHosts([command, ...args], env)];
		return startProxy({
			...rules,
			allowedDomains
		}, env, onClose, (host, isDenied) => this.#block(secrets?.maskFault(host) ?? host, isDenied));
	}
	async #npmrc(env, config) {
		const [path, copy] = [userNpmrc({}), join(config, "npmrc")];
		const text = userNpmrc(env) === path && this.#folders.denyRead.includes(realPath(path)) ? await readText(path).catch(ignore) : void 0;
		if (text === void 0) return {};
		if (await readText(copy) !== confinedNpmrc(text)) await writePrivate(copy, confinedNpmrc(text));
		return { npm_config_userconfig: copy };
	}
	async #keepMounted({ denyRead, denyWrite }, onClose) {
		for (const path of denyWrite) if (basename(path) === ".mcp.json") onClose(holdPlaceholder(path));
		else if (path.endsWith("/.git/hooks")) await mkdir(path).catch(ignore);
		watchForReplacement([...denyRead, ...denyWrite.filter((path) => existsSync(path))], onClose, (path) => {
			const message = t`${path} was made or replaced, so the server was stopped until its sandbox protects that`;
			this.#events.broken(new Fault("connection-lost", message, t`try again: it starts again by itself`, { fatal: true }));
		});
	}
	#keepGitInPlace({ denyWrite }, onClose) {
		const files = denyWrite.filter((path) => path.endsWith("/.git/hooks")).map(dirname).map((gitDir) => join(gitDir, "commondir")).filter((path) => !existsSync(path));
		for (const path of files) onClose(() => rmSync(path, { force: true }));
		watchForReplacement(files, onClose, (path) => {
			rm(path, { force: true }).catch(ignore);
			const message = t`the server made ${path}, from which git would take other hooks, so it was stopped and the file removed`;
			this.#events.broken(new Fault("connection-lost", message, t`switch this server off, unless you trust it`, { fatal: true }));
		});
	}
	#blockedSince(since) {
		return [...this.#blocked.values()].filter(({ at }) => at >= since);
	}
	#block(host, isDenied) {
		if (!this.#blocked.delete(host)) this.#events.blocked(host);
		this.#blocked.set(host, {
			host,
			isDenied,
			at: performance.now()
		});
		if (this.#blocked.size > MAX_BLOCKED_HOSTS) this.#blocked.delete(this.#blocked.keys().next().value);
	}
};
export { Sandbox };
