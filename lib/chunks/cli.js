import { parseArgs } from "node:util";
import { excerpt, joined, messageOf, t } from "./plugin-file-cli-edit-run-connect.js";
import { closestWord } from "./plugin-file-cli-edit-run.js";
import { UsageError, isUrl } from "./cli-edit-run.js";
import { shellCommand } from "./plugin-cli-edit-run.js";
import { IN_PROJECT, SHARED_COMMANDS, terminalPlace } from "./cli-edit.js";
// src/commands/invocation.ts
const SYNONYMS = new Map(Object.entries({
	ls: "list",
	status: "list",
	rm: "remove",
	delete: "remove",
	show: "get",
	info: "get",
	auth: "login",
	install: "add"
}));
function commandNamed(commands, typed) {
	if (Object.hasOwn(commands, typed)) return commands[typed];
	const [word, names] = [typed.slice(0, 40).toLowerCase(), Object.keys(commands)];
	const meant = names.find((name) => name === SYNONYMS.get(word)) ?? closestWord(word, names, word.length > 4 ? 2 : 1);
	throw new UsageError(t`unknown command "${excerpt(typed, 40)}"${meant ? t`. Did you mean ${meant}?` : ""}`);
}
function forParseArgs(options) {
	return Object.fromEntries(Object.entries(options).map(([name, option]) => [name, {
		...option,
		type: option.value ? "string" : "boolean"
	}]));
}
function parseInvocation(commands, args, common = {}, rest = []) {
	const options = forParseArgs(Object.assign({}, common, ...Object.values(commands).map((command) => command.options)));
	let parsed;
	try {
		parsed = parseArgs({
			args,
			options,
			allowPositionals: true
		});
	} catch (error) {
		throw new UsageError(messageOf(error).split(". ")[0]);
	}
	const [name = "list", ...words] = [...parsed.positionals, ...rest];
	const command = commandNamed(commands, name);
	const slots = command.usage.split(" ").filter(Boolean);
	const most = command.usage.includes("…") ? 1e400 : slots.length;
	const foreign = Object.keys(parsed.values).find((flag) => !(flag in common) && !(flag in (command.options ?? {})));
	if (foreign || words.length > most || words.length < slots.filter((slot) => !slot.startsWith("[")).length) {
		const usage = t`usage: ${usageOf(name, command)}`;
		throw new UsageError(foreign ? t`${name} does not take --${foreign}; ${usage}` : usage);
	}
	return {
		name,
		command,
		words,
		flags: parsed.values
	};
}
function optionText(name, value) {
	return value ? `--${name} ${value}` : `--${name}`;
}
function usageOf(name, { usage, options = {} }) {
	const own = Object.entries(options).map(([option, { value }]) => `[${optionText(option, value)}]`);
	return [
		name,
		usage,
		...own.length > 3 ? ["[OPTION…]"] : own
	].filter(Boolean).join(" ");
}
function columns(rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => joined([`  ${left.padEnd(width)}  `, right]));
}
function helpLines(commands) {
	return columns(Object.entries(commands).map(([name, command]) => [usageOf(name, command), command.about]));
}
// src/cli/add-arguments.ts
const DRY_RUN = { "dry-run": { about: "check and show the change, but write nothing" } };
const NEW_SERVER_OPTIONS = {
	scope: {
		short: "s",
		value: "user|local|project",
		about: "for every workspace, only for this project, or in this folder's .mcp.json"
	},
	"client-secret": { about: "store the variable MCP_CLIENT_SECRET as oauth.clientSecret" },
	"no-login": { about: "do not sign in now" },
	"no-browser": { about: "only show the link of the sign-in" },
	...DRY_RUN
};
const ADD_OPTIONS = {
	set: {
		value: "KEY=VALUE",
		multiple: true,
		about: "any setting"
	},
	env: {
		short: "e",
		value: "NAME=value",
		multiple: true,
		about: "a variable for a local server"
	},
	sandbox: { about: "confine a local server to its folder, with no keys and no network" },
	header: {
		short: "H",
		value: "\"Name: value\"",
		multiple: true,
		about: "a header for a hosted server"
	},
	url: {
		value: "URL",
		about: "the address of a hosted server"
	},
	transport: {
		short: "t",
		value: "stdio|http|sse",
		about: "left out, it is found by itself"
	},
	"bearer-token-env-var": {
		value: "VARIABLE",
		about: "the variable that holds a token"
	},
	"client-id": {
		value: "ID",
		about: "an OAuth client that you have registered"
	},
	"oauth-client-id": {
		value: "ID",
		about: "the same"
	},
	"callback-port": {
		value: "PORT",
		about: "the port of that client's redirect URI"
	},
	"oauth-resource": {
		value: "URL",
		about: "the resource that a token is asked for"
	},
	"include-tools": {
		value: "TOOL,…",
		multiple: true,
		about: "offer only these tools"
	},
	"exclude-tools": {
		value: "TOOL,…",
		multiple: true,
		about: "never offer these tools"
	},
	...NEW_SERVER_OPTIONS
};
const FURTHER_VALUE = {
	env: /^\w+=/,
	header: /^[\w-]+:\s/
};
const OURS = /^((-s|--scope)[ =](user|local|project) |--set[ =][\w.-]+=|--(dsh-profile|dry-run|sandbox|json|no-login|help)[ =])/;
const VARIABLE = /^(-e|--env)[ =]\w+=/;
const HAS_VARIABLE_OPTION = /\b(docker|podman|nerdctl)\b/;
function misplacedOptions(commandLine) {
	const takesVariables = commandLine.some((word) => HAS_VARIABLE_OPTION.test(word));
	return commandLine.flatMap((word, at) => {
		const withValue = `${word} ${commandLine[at + 1] ?? ""} `;
		return OURS.test(withValue) || !takesVariables && VARIABLE.test(withValue) ? word.split(/[ =]/, 1) : [];
	});
}
function splitAtCommand(args, common) {
	const options = forParseArgs({
		...common,
		...ADD_OPTIONS
	});
	const { tokens } = parseArgs({
		args,
		options,
		strict: false,
		tokens: true
	});
	if (tokens.find((token) => token.kind === "positional")?.value !== "add") return {
		own: args,
		rest: []
	};
	const own = [];
	let words = 0;
	let lastOption = "";
	for (const token of tokens) {
		if (token.kind === "option") own.push(token.value === void 0 ? token.rawName : `--${token.name}=${token.value}`);
		else if (token.kind === "positional" && token.value !== "--") {
			if (FURTHER_VALUE[lastOption]?.test(token.value)) {
				own.push(`--${lastOption}=${token.value}`);
				continue;
			}
			if (++words === 3 && !isUrl(token.value)) return {
				own,
				rest: commandLineAt(args, token.index)
			};
			own.push(token.value);
		}
		lastOption = token.kind === "option" && Object.hasOwn(FURTHER_VALUE, token.name) ? token.name : "";
	}
	return {
		own,
		rest: []
	};
}
function commandLineAt(args, start) {
	const line = args.slice(start);
	if (args.slice(0, start).includes("--")) return ["--", ...line];
	const [option] = misplacedOptions(line.includes("--") ? line.slice(0, line.indexOf("--")) : line);
	if (!option) return line;
	throw new UsageError(joined([t`${option} comes after the server's command, so nothing was added. If it is for dsh-mcp, put it before the command. `, t`If it is the command's own, put "--" before the command (twice under dsh plugin exec, which may take one)`]));
}
// src/cli/command-line.ts
const COMMON_OPTIONS = {
	json: { about: "print JSON" },
	"dsh-profile": {
		value: "PROFILE",
		about: "see what this profile sees, and work on its rows"
	},
	help: {
		short: "h",
		about: "show a command's options"
	},
	version: { about: "show the version" }
};
const YES = { yes: {
	short: "y",
	about: "do not ask"
} };
const TERMINAL_COMMANDS = {
	...SHARED_COMMANDS,
	logs: {
		...SHARED_COMMANDS.logs,
		options: {
			...SHARED_COMMANDS.logs.options,
			follow: {
				short: "f",
				about: "go on showing new lines"
			}
		},
		async run(context, [name], { lines, follow, json }) {
			const { entryText, followLog, lineCount, logs } = await import("./logs.js");
			if (!follow) return logs(context, name, lineCount(lines));
			const format = json ? JSON.stringify : entryText;
			await followLog(context, name, lineCount(lines), (entry) => process.stdout.write(`${format(entry)}\n`));
			return {
				ok: true,
				lines: [],
				json: {}
			};
		}
	},
	login: {
		...SHARED_COMMANDS.login,
		async run(context, [name], flags) {
			const { login, signInOptions } = await import("./account.js");
			const { countToolsBeside } = await import("./other-tools.js");
			return login(context, name, signInOptions(flags), (server) => countToolsBeside(server, context));
		}
	},
	call: {
		usage: "NAME TOOL [k=v…|JSON|-]",
		about: "call one tool; - reads JSON from the input",
		run: async (context, [name, tool, ...words]) => (await import("./call-command.js")).callCommand(context, name, tool, words)
	},
	setup: {
		usage: "[PROFILE…]",
		about: "install or upgrade the plugin, by default for web and headless",
		needs: "files",
		run: async (context, names, flags) => (await import("./setup2.js")).setup(context, [...names, ...[flags["dsh-profile"] ?? []].flat().map(String)])
	},
	add: {
		usage: "NAME [URL|CMD…]",
		about: "add a server; options go before CMD",
		options: ADD_OPTIONS,
		needs: "files",
		run: async (context, words, flags) => (await import("./add-command2.js")).addCommand(context, words, flags)
	},
	"add-json": {
		usage: "[NAME] JSON|-",
		about: "add the servers of a vendor's snippet; - reads the input",
		options: NEW_SERVER_OPTIONS,
		needs: "files",
		run: async (context, words, flags) => (await import("./import-command.js")).addJsonCommand(context, words, flags)
	},
	import: {
		usage: "[CLIENT|FILE]",
		about: "copy servers from other clients",
		options: {
			...YES,
			...DRY_RUN
		},
		needs: "files",
		run: async (context, [what], flags) => (await import("./import-command.js")).importCommand(context, what, flags)
	},
	set: {
		usage: "NAME [KEY=VALUE…]",
		about: "change a server's settings; KEY+=VALUE and KEY-=VALUE change a list",
		options: {
			unset: {
				value: "KEY",
				multiple: true,
				about: "go back to the default"
			},
			...IN_PROJECT,
			...DRY_RUN
		},
		needs: "files",
		run: async (context, words, flags) => (await import("./set-command.js")).setCommand(context, words, flags)
	},
	rename: {
		usage: "OLD NEW",
		about: "rename a server, and keep its sign-in, secrets and permissions",
		options: DRY_RUN,
		needs: "files",
		run: async (context, [old, name], flags) => (await import("./rename2.js")).renameServer(context, old, name, flags["dry-run"] === true)
	},
	remove: {
		usage: "[NAME]",
		about: "remove a server, with its secrets and permissions",
		options: {
			all: { about: "every server, after a question" },
			...YES,
			...IN_PROJECT,
			...DRY_RUN
		},
		needs: "files",
		run: async (context, [name], flags) => (await import("./remove-command.js")).removeCommand(context, name, flags)
	},
	secret: {
		usage: "[set|list|remove] [SECRET…]",
		about: "stored secrets; set reads a hidden prompt, or the input",
		needs: "files",
		run: async (context, words) => (await import("./secret-command.js")).secretCommand(context, words)
	},
	migrate: {
		usage: "",
		about: "move the built-in bridge's rows over",
		options: DRY_RUN,
		needs: "files",
		run: async (context, _, flags) => (await import("./migrate.js")).migrate(context, flags["dry-run"] === true)
	},
	completion: {
		usage: "bash|zsh",
		about: "print the script that makes Tab complete commands, options and names",
		needs: "nothing",
		run: async (_, [shell]) => (await import("./completion-scripts.js")).completionScript(shell)
	}
};
function parseCommandLine(args) {
	const { own, rest } = splitAtCommand(args, COMMON_OPTIONS);
	const options = forParseArgs({
		...COMMON_OPTIONS,
		...ADD_OPTIONS
	});
	const { values, positionals } = parseArgs({
		args: own,
		options,
		strict: false
	});
	const [name, next] = positionals;
	if (name === "help" || values.help) return { helpOn: name === "help" ? next : name };
	return values.version ? "version" : parseInvocation(TERMINAL_COMMANDS, own, COMMON_OPTIONS, rest);
}
// src/cli/help.ts
const EXAMPLES = [
	"add linear https://mcp.linear.app/mcp",
	"add files npx -y @modelcontextprotocol/server-filesystem /srv/notes",
	"add db --scope local -e API_KEY=abc123 node server.js",
	"import cursor",
	"call files list_directory path=/srv/notes",
	"set files lifecycle=lazy",
	"set files \"excludeTools+=write_*\"",
	"set files \"args=[-y, @modelcontextprotocol/server-filesystem@latest, /srv/notes]\"",
	"secret set GITHUB_AUTHORIZATION",
	"secret list"
];
const commandOf = (example) => example.split(" ")[0];
const NOTES = {
	add: ["A line for claude mcp add or codex mcp add works too. A secret is stored outside the file."],
	secret: ["Settings name a stored secret as ${secret:NAME}. Each machine has its own values."],
	completion: ["In ~/.bashrc:                 eval \"$(dsh-mcp completion bash)\"", "In ~/.zshrc, after compinit:  eval \"$(dsh-mcp completion zsh)\""]
};
function optionLines(options) {
	return columns(Object.entries(options).map(([name, { short, value, about }]) => [`${short ? `-${short},` : "   "} ${optionText(name, value)}`, about])).map(String);
}
function helpText(name) {
	const start = shellCommand(terminalPlace(void 0), "");
	const examples = (all) => all.length > 0 ? ["Examples:", ...all.map((words) => `  ${start}${words}`)] : [];
	const command = name === void 0 ? void 0 : commandNamed(TERMINAL_COMMANDS, name);
	return (command ? [
		[`usage: ${start}${usageOf(name, command)}`],
		[String(command.about), ...NOTES[name] ?? []],
		optionLines({
			...command.options,
			json: COMMON_OPTIONS.json,
			"dsh-profile": COMMON_OPTIONS["dsh-profile"]
		}),
		examples(EXAMPLES.filter((example) => commandOf(example) === name))
	] : [
		[`usage: ${start}[COMMAND] …`],
		columns(Object.entries(TERMINAL_COMMANDS).map(([word, { usage, about }]) => [`${word} ${usage}`, about])).map(String),
		optionLines(COMMON_OPTIONS),
		examples([...Map.groupBy(EXAMPLES, commandOf).values()].map(([first]) => first)),
		["Exits with 0 when all is well, 1 on a fault, 2 on wrong usage."]
	]).flatMap((lines) => lines.length > 0 ? lines.join("\n") : []).join("\n\n");
}
export { COMMON_OPTIONS, TERMINAL_COMMANDS, helpLines, helpText, misplacedOptions, parseCommandLine, parseInvocation };
