import { blockText, shellCommand } from "./plugin-cli-edit-run.js";
import { UsageError, failureReport, reportText } from "./cli-edit-run.js";
import { helpLines, parseInvocation } from "./cli.js";
import { promptBlocks } from "./prompts2.js";
import { SHARED_COMMANDS } from "./cli-edit.js";
import { TextError, joined, t } from "./plugin-file-cli-edit-run-connect.js";
import { NEVER_ABORTED, detach, splitWords } from "./plugin-file-edit-run-connect.js";
import { conflictNote, isEmptyConversation, missingFeatures, placeBinaryContent, prompterOf, realWorkspaceOf, textBlock, userDictionary, userMessage } from "./plugin.js";
// src/dsh/ui/answer-card.ts
var AnswerCards = class {
	#ctx;
	#open = new Map();
	constructor(ctx) {
		this.#ctx = ctx;
	}
	async show(agent, report) {
		this.withdraw(agent);
		const card = new AbortController();
		this.#open.set(agent, card);
		const [summary = "", ...details] = report.split("\n");
		const question = {
			kind: "notice",
			title: t`MCP servers`,
			text: summary,
			verbatim: details.join("\n").replace(/^\n/, ""),
			options: [t`Close`],
			typing: t`Type a message, or another /mcp command`
		};
		try {
			for (let problem;;) {
				const answer = await prompterOf(this.#ctx, agent)?.ask({
					...question,
					problem
				}, card.signal);
				const typed = typeof answer === "object" ? answer.typed?.trim() : void 0;
				if (!typed) return void 0;
				const [, name = "", input = ""] = /^\/([\w-]+)(\s.*|)$/s.exec(typed) ?? [];
				if (name === "mcp" || name === "mcp-plus") return { mcpInput: input };
				if (!this.#ctx.commands.find(agent, name)) return { message: typed };
				problem = t`Only /mcp runs from this card. Close it to run what you wrote: ${typed}`;
			}
		} finally {
			if (this.#open.get(agent) === card) this.#open.delete(agent);
		}
	}
	withdraw(agent) {
		this.#open.get(agent)?.abort();
	}
	withdrawAll() {
		for (const card of this.#open.values()) card.abort();
	}
};
// src/dsh/ui/slash-command.ts
const HOW_TO_ADD = t`Add one in Settings → MCP, or with dsh-mcp add in a terminal.`;
const SLASH_COMMANDS = {
	...SHARED_COMMANDS,
	help: {
		usage: "",
		about: t`these commands`,
		run: () => ({
			ok: true,
			lines: [t`Commands: ${Object.keys(SLASH_COMMANDS).join(", ")}`, ...helpLines(SLASH_COMMANDS)],
			json: {}
		})
	}
};
const EDITS = [
	"add",
	"add-json",
	"install",
	"import",
	"set",
	"rename",
	"remove",
	"rm",
	"delete",
	"enable",
	"disable",
	"secret"
];
function failed(error) {
	const report = failureReport(error);
	const help = error instanceof UsageError ? helpLines(SLASH_COMMANDS) : [];
	return {
		report: {
			...report,
			lines: [...report.lines, ...help]
		},
		startsTurn: false
	};
}
var McpCommand = class {
	#ctx;
	#registry;
	#cards;
	#projects;
	constructor(ctx, registry, projects) {
		this.#projects = projects;
		this.#ctx = ctx;
		this.#registry = registry;
		this.#cards = new AnswerCards(ctx);
	}
	async run({ agent, rawInput, signal }) {
		this.#cards.withdraw(agent);
		const args = splitWords(rawInput);
		const [name = "list"] = args;
		const outlivesPage = name === "login";
		const { report, startsTurn } = await this.#perform(agent, args, outlivesPage ? NEVER_ABORTED : signal).catch(failed);
		const text = reportText(report, await userDictionary(this.#ctx));
		if (signal.aborted ? outlivesPage : !startsTurn && isEmptyConversation(agent)) detach(this.#showInCard(agent, text));
		return {
			kind: report.ok || name === "list" && "servers" in report.json ? "success" : "error",
			text
		};
	}
	withdrawCard() {
		this.#cards.withdrawAll();
	}
	async #showInCard(agent, answer) {
		const typed = await this.#cards.show(agent, answer);
		if (!typed) return;
		if ("message" in typed) return agent.followup(userMessage([textBlock(typed.message)]));
		await this.run({
			agent,
			rawInput: typed.mcpInput,
			signal: NEVER_ABORTED
		});
	}
	async #sendPrompt(agent, { messages }, signal) {
		const { value, content } = await placeBinaryContent(this.#ctx, {
			agent,
			signal
		}, { content: promptBlocks(messages) });
		agent.followup(userMessage(content ?? [textBlock(value.content.map(blockText).join("\n"))]));
	}
	async #perform(agent, args, signal) {
		const [first = ""] = args;
		if (EDITS.includes(first) && !Object.hasOwn(SLASH_COMMANDS, first)) {
			const help = shellCommand(this.#registry.host, "--help");
			return {
				report: {
					ok: false,
					lines: [t`Servers are added and changed in Settings → MCP, or in a terminal: ${help}`],
					json: {}
				},
				startsTurn: false
			};
		}
		const { name, command, words, flags } = parseInvocation(SLASH_COMMANDS, args);
		if (name !== "untrust") await this.#projects.enter(agent);
		const warnings = [];
		const { host } = this.#registry;
		const warn = (line) => {
			host.warn(line);
			warnings.push(t`note: ${line}`);
		};
		const context = {
			servers: this.#registry.visibleTo(agent),
			host: {
				...host,
				warn
			},
			workspace: realWorkspaceOf(this.#ctx, agent),
			conversation: agent,
			prompter: prompterOf(this.#ctx, agent),
			signal
		};
		const report = await command.run(context, words, flags);
		if (name === "prompt") {
			if (!joined(report.lines).english.trim()) throw new TextError(t`The prompt ${words[1]} of ${words[0]} is empty.`);
			await this.#sendPrompt(agent, report.json, signal);
			return {
				report: {
					...report,
					lines: [t`Sent the prompt ${words[1]} of ${words[0]} to the model`]
				},
				startsTurn: true
			};
		}
		if (name === "list" && context.servers.length === 0) return {
			report: {
				...report,
				lines: [...report.lines, HOW_TO_ADD]
			},
			startsTurn: false
		};
		const notes = name === "list" ? [...[...this.#registry.conflicts].map(conflictNote), ...missingFeatures(this.#ctx)] : [];
		return {
			report: {
				...report,
				lines: [
					...report.lines,
					...notes,
					...warnings
				]
			},
			startsTurn: false
		};
	}
};
export { McpCommand };
