import { WINDOWS, t } from "./plugin-file-cli-edit-run-connect.js";
import { dshHome, profileIn } from "./plugin-file-cli-edit-run.js";
import { dictionaryFor } from "./plugin-cli-edit.js";
import { PACKAGE_FOLDER } from "./plugin-cli-edit-run-connect.js";
import { UsageError, scopeOf } from "./cli-edit-run.js";
import { resolve, sep } from "node:path";
// src/commands/table.ts
const IN_PROJECT = { scope: {
	short: "s",
	value: "project",
	about: "edit the entry in this folder's .mcp.json"
} };
function editOptions(flags) {
	const scope = scopeOf(flags);
	return {
		dryRun: flags["dry-run"] === true,
		inProject: scope === "project",
		isLocal: scope === "local"
	};
}
const SHARED_COMMANDS = {
	list: {
		usage: "",
		about: t`the state of every server (the default)`,
		needs: "connections",
		run: async (context) => (await import("./inspect2.js")).list(context)
	},
	get: {
		usage: "NAME",
		about: t`one server in detail, with its settings`,
		needs: "connections",
		run: async (context, [name]) => (await import("./inspect2.js")).get(context, name)
	},
	tools: {
		usage: "NAME",
		about: t`a server's tools`,
		needs: "connections",
		run: async (context, [name]) => (await import("./inspect2.js")).tools(context, name)
	},
	logs: {
		usage: "NAME",
		about: t`the end of a server's log, with a line for each call`,
		options: { lines: {
			value: "N",
			about: "show this many lines, and not 100"
		} },
		async run(context, [name], { lines }) {
			const { lineCount, logs } = await import("./logs.js");
			return logs(context, name, lineCount(lines));
		}
	},
	reconnect: {
		usage: "NAME",
		about: t`forget its workarounds, and connect again now`,
		run: async (context, [name]) => (await import("./inspect2.js")).reconnect(context, name)
	},
	login: {
		usage: "NAME",
		about: t`sign in`,
		options: {
			"no-browser": { about: "only show the link" },
			device: { about: "use a device code" }
		},
		async run(context, [name], flags) {
			const { login, signInOptions } = await import("./account.js");
			return login(context, name, signInOptions(flags));
		}
	},
	logout: {
		usage: "[NAME]",
		about: t`revoke and forget a sign-in`,
		options: { all: { about: "every sign-in, of all profiles" } },
		async run(context, [name], { all }) {
			if (!all === !name) throw new UsageError(t`logout takes either a NAME or --all`);
			const { logout, logoutAll } = await import("./account.js");
			return all ? logoutAll(context) : logout(context, name);
		}
	},
	doctor: {
		usage: "[NAME|URL]",
		about: t`find the first fault, and its fix`,
		run: async (context, [subject]) => (await import("./doctor.js")).doctor(context, subject)
	},
	approve: {
		usage: "NAME…",
		about: t`show and accept changed tools, or servers of this folder's .mcp.json`,
		run: async (context, names) => (await import("./approve.js")).approveEach(context, names)
	},
	allow: {
		usage: "NAME [TOOL]",
		about: t`let destructive tools run without a question, also in headless runs`,
		run: async (context, [name, tool]) => (await import("./allowed.js")).allow(context, name, tool)
	},
	allowed: {
		usage: "[NAME]",
		about: t`all that you have allowed, and where it holds`,
		run: async (context, [name]) => (await import("./allowed.js")).allowed(context, name)
	},
	disallow: {
		usage: "NAME [TOOL]",
		about: t`ask again before these tools run`,
		run: async (context, [name, tool]) => (await import("./allowed.js")).disallow(context, name, tool)
	},
	enable: {
		usage: "NAME",
		about: t`switch a server on`,
		options: IN_PROJECT,
		needs: "files",
		run: async (context, [name], flags) => (await import("./change.js")).enableServer(context, name, editOptions(flags))
	},
	disable: {
		usage: "NAME",
		about: t`switch a server off, and keep its settings`,
		options: IN_PROJECT,
		needs: "files",
		run: async (context, [name], flags) => (await import("./change.js")).disableServer(context, name, editOptions(flags))
	},
	trust: {
		usage: "[DIR]",
		about: t`let local servers start in this folder`,
		options: { list: { about: "show your decisions instead" } },
		async run(context, [folder], flags) {
			if (flags.list && folder) throw new UsageError(t`trust takes either a DIR or --list`);
			const { listTrust, trust } = await import("./trust.js");
			return flags.list ? listTrust(context) : trust(context, folder);
		}
	},
	untrust: {
		usage: "[DIR]",
		about: t`take back all that you allowed in this folder`,
		options: { server: {
			value: "NAME",
			about: "take back only the approval of this server of its .mcp.json"
		} },
		async run(context, [folder], { server }) {
			const { untrust, withdrawApproval } = await import("./trust.js");
			return typeof server === "string" ? withdrawApproval(context, server, folder) : untrust(context, folder);
		}
	},
	prompts: {
		usage: "NAME",
		about: t`a server's prompts`,
		run: async (context, [name]) => (await import("./prompts.js")).prompts(context, name)
	},
	prompt: {
		usage: "NAME PROMPT [k=v…]",
		about: t`use a prompt`,
		run: async (context, [name, prompt, ...pairs]) => (await import("./prompts.js")).prompt(context, name, prompt, pairs)
	}
};
// src/cli/terminal-language.ts
function terminalDictionary() {
	const { LC_ALL, LC_MESSAGES, LANG } = process.env;
	return dictionaryFor(LC_ALL || LC_MESSAGES || LANG || (WINDOWS ? new Intl.Collator().resolvedOptions().locale : void 0));
}
// src/cli/terminal-place.ts
function owningProfile() {
	return profileIn(PACKAGE_FOLDER.split(`${sep}node_modules${sep}`)[0]);
}
function terminalPlace(named) {
	const runsIn = profileIn(process.cwd());
	const profile = named ?? runsIn ?? owningProfile();
	const cwd = runsIn && process.env.PWD ? resolve(process.env.PWD) : process.cwd();
	return {
		home: dshHome(cwd),
		cwd,
		cwdIsUnknown: runsIn !== void 0 && !process.env.PWD,
		profile: profile ?? "web",
		spansProfiles: profile === void 0
	};
}
export { IN_PROJECT, SHARED_COMMANDS, editOptions, terminalDictionary, terminalPlace };
