window.__ModuleLoader__.load({ id: "dsh-mcp-client-plus", factory: require => ({ apply(ctx) {
ctx.inject(['slots', 'locale', 'connection'], ready => { try { const exports = {}; (() => { 'use strict';
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let react = require("react");
let _deepseek_ai_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
let react_jsx_runtime = require("react/jsx-runtime");
// src/page/protocol.ts
/** The name of the page's route on dsh's channel. */
const CHANNEL = "mcp-client-plus";
/** The same text for the same target. Servers of several projects, and one of the user's own, can share a name. */
function subjectOf({ name, folder }) {
	return JSON.stringify([name, folder]);
}
// src/page/browser/live.ts
const POLL_MS = 1e3;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/** Repeats requests, at an interval and on demand. It rests while the tab is hidden. */
var Poller = class {
	channel;
	#readers = /* @__PURE__ */ new Set();
	constructor(channel) {
		this.channel = channel;
	}
	/** Resolves when the page shows the state as it is now. */
	async refresh() {
		await Promise.all([...this.#readers].map((read) => read()));
	}
	/** The first request goes out at once, even from a hidden tab. Returns a function that ends the requests. */
	watch(method, params, onReply) {
		let sent = 0;
		let shown = 0;
		const read = async () => {
			const number = ++sent;
			const reply = await this.channel.send(method, params);
			if (number < shown || !this.#readers.has(read)) return;
			shown = number;
			onReply(reply);
		};
		const poll = async () => {
			while (this.#readers.has(read)) {
				if (sent === 0 || !document.hidden) await read().catch(reportError);
				await pause(POLL_MS);
			}
		};
		this.#readers.add(read);
		poll().catch(reportError);
		return () => void this.#readers.delete(read);
	}
};
/** `known` is shown until the first reply comes. */
function useLive(poller, method, params, known) {
	const [live, setLive] = (0, react.useState)({ value: known });
	const paramsJson = JSON.stringify(params);
	(0, react.useEffect)(() => poller.watch(method, JSON.parse(paramsJson), (reply) => setLive(({ value }) => "result" in reply ? { value: reply.result } : {
		value,
		problem: reply.problem
	})), [
		poller,
		method,
		paramsJson
	]);
	return live;
}
// src/page/browser/overview.ts
const OverviewContext = (0, react.createContext)(void 0);
function useOverview() {
	return (0, react.useContext)(OverviewContext);
}
// src/page/browser/actions.ts
const PROGRESS_MS = 400;
const SUCCESS_SHOWN_MS = 6e3;
/** These need the user to do something, so they stay until they are dismissed. */
const HALF_DONE = ["not-revoked", "only-saved"];
async function follow(poller, action) {
	let answer = await poller.channel.send("start", { action });
	for (;;) {
		await poller.refresh();
		if ("problem" in answer) return answer;
		const { id, outcome } = answer.result;
		if (outcome) return outcome;
		await pause(PROGRESS_MS);
		answer = await poller.channel.send("progress", { id });
	}
}
/** It outlives the page, so an action that ends while Settings is closed still gets its notice. */
var ActionRunner = class {
	#listeners = /* @__PURE__ */ new Set();
	#actions;
	constructor(poller) {
		this.#actions = {
			poller,
			pending: [],
			notices: [],
			run: (action, onEnd) => this.#run(action, onEnd),
			dismiss: (notice) => this.#dismiss(notice)
		};
	}
	current = () => this.#actions;
	subscribe = (listener) => {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	};
	#run(action, onEnd) {
		const { poller, pending, notices } = this.#actions;
		this.#update({
			pending: [...pending, action],
			notices: notices.filter((notice) => subjectOf(notice.action) !== subjectOf(action))
		});
		const end = (ending) => {
			this.#update({ pending: this.#actions.pending.filter((other) => other !== action) });
			if (!onEnd?.(ending)) this.#notify({
				action,
				ending
			});
		};
		follow(poller, action).then(end, (error) => end({ problem: { message: String(error) } }));
	}
	#notify(notice) {
		this.#update({ notices: [...this.#actions.notices, notice].slice(-3) });
		const { ending } = notice;
		if ("done" in ending && !HALF_DONE.includes(ending.done)) setTimeout(() => this.#dismiss(notice), SUCCESS_SHOWN_MS);
	}
	#dismiss(notice) {
		this.#update({ notices: this.#actions.notices.filter((other) => other !== notice) });
	}
	#update(changes) {
		this.#actions = {
			...this.#actions,
			...changes
		};
		for (const listener of this.#listeners) listener();
	}
};
function useActionRunner({ subscribe, current }) {
	return (0, react.useSyncExternalStore)(subscribe, current);
}
const ActionsContext = (0, react.createContext)(void 0);
function useActions() {
	return (0, react.useContext)(ActionsContext);
}
function toolOf(action) {
	return action && "tool" in action ? action.tool : void 0;
}
/** Whether anything is under way for the target of this action, from this page or another, and whether it is this action. */
function useRunning(action) {
	const target = subjectOf(action);
	const own = useActions().pending.find((other) => subjectOf(other) === target);
	const { running } = useOverview().servers.find((server) => subjectOf(server) === target && !server.shadowed) ?? {};
	return {
		busy: own !== void 0 || running !== void 0,
		isRunning: action.type === (own?.type ?? running) && toolOf(action) === toolOf(own)
	};
}
// src/page/browser/bare-command.ts
const COMMAND_SERVICES = [
	"commandUi",
	"sessions",
	"remote",
	"remote.commands"
];
/** A bare command can only be given a menu on every dsh. So it gets a menu whose one entry chooses itself. */
async function runBareCommandAtOnce(ctx, channel) {
	const answer = await channel.send("ownsCommand", {});
	if (!("result" in answer && answer.result)) return;
	const ui = {
		kind: "popupSelect",
		async options({ sessionId }) {
			setTimeout(() => void ctx.commandUi.popupFor(ctx.sessions.scope(sessionId)).select(0).catch(reportError));
			return [{
				id: "list",
				label: "/mcp list"
			}];
		},
		async onSelect(_option, { sessionId }) {
			const { error } = await ctx.remote.commands.execute(sessionId, "/mcp", []);
			if (error) throw new Error(error.message);
		}
	};
	ctx.effect(() => ctx.commandUi.decorate({
		name: "mcp",
		available: () => true,
		ui
	}));
}
// src/page/browser/cards/locale.ts
/** Says it again after a restart of dsh, and when the user comes back from another browser. Returns a function that ends this. */
function reportLocale(ctx, channel) {
	let reported;
	const report = () => {
		reported = ctx.locale.getSnapshot().active;
		channel.send("locale", { locale: reported }).catch(reportError);
	};
	const stops = [
		ctx.locale.subscribe(() => ctx.locale.getSnapshot().active !== reported && report()),
		ctx.on("connection/reset", report),
		() => removeEventListener("focus", report)
	];
	addEventListener("focus", report);
	report();
	return () => stops.forEach((stop) => stop());
}
// src/page/browser/channel.ts
/** dsh 0.2 serves the first, and dsh 0.1 the second. */
const ROUTES = [["/api", CHANNEL], [`/${CHANNEL}`, "call"]];
const TIMEOUT_MS = 3e4;
var Channel = class {
	#rpc;
	#route;
	constructor(rpc) {
		this.#rpc = rpc;
	}
	/** Never rejects. */
	async send(method, params) {
		this.#route ??= await this.#findRoute();
		return (this.#route && await this.#call(this.#route, {
			method,
			...params
		})) ?? { problem: { unreachable: true } };
	}
	/** Tries each with a small request that changes nothing, so that no action is ever sent twice. */
	async #findRoute() {
		for (const route of ROUTES) if (await this.#call(route, { method: "ownsCommand" })) return route;
	}
	#call(route, payload) {
		return this.#rpc.call(...route, payload, AbortSignal.timeout(TIMEOUT_MS)).then(({ value }) => value, () => void 0);
	}
};
// src/page/typed-lines.ts
function linesOf(text) {
	return text.split("\n").flatMap((line) => line.trim() || []);
}
/** Each as `Name: value`. A Chinese keyboard gives a full-width colon. */
function headersIn(text) {
	return linesOf(text).map((line) => line.replace(/^([\w-]+)\s*：/, "$1:"));
}
/** Each as `NAME=value`. A line may come from a `.env` file or a shell, where quotes are no part of the value. */
function variablesIn(text) {
	return linesOf(text).filter((line) => !line.startsWith("#")).map((line) => {
		const [, name, value] = /^(?:export\s+|\$env:)?([\w.-]+)\s*[=＝]\s*(.*)$/s.exec(line) ?? [];
		return value === void 0 ? line : `${name}=${/^(?:"[^"]*"|'[^']*'|“[^”]*”)$/.test(value) ? value.slice(1, -1) : value}`;
	});
}
// src/page/browser/words/words.ts
const Words = (0, react.createContext)({ t: (word) => word });
function useWords() {
	return (0, react.useContext)(Words).t;
}
function toolCount(t, count) {
	return t(count === 1 ? "tools.one" : "tools.many", { count });
}
function size(bytes) {
	return bytes < 1e3 ? `${bytes} B` : `${(bytes / 1e3).toFixed(1)} kB`;
}
// src/platform/shell-word.ts
function forPosix(word) {
	if (/^[\w./:=@+-]+$/.test(word)) return word;
	return /["“”„$`!\n]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`;
}
/**
* Double quotes work in cmd too, so they are used wherever PowerShell takes the text as it is. It would drop a bare `--`.
* @see https://learn.microsoft.com/powershell/module/microsoft.powershell.core/about/about_quoting_rules
*/
function forWindows(word) {
	if (/^(--)?\w[\w./:=@+-]*$/.test(word)) return word;
	return /["“”„$`\n]|\\$/.test(word) ? `'${word.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${word}"`;
}
function shellWord(word, onWindows) {
	return onWindows ? forWindows(word) : forPosix(word);
}
// src/page/terminal-line.ts
/** Without the scope, a command that runs inside a profile would write a row, with its secrets in it. */
const ADD = [
	"add",
	"--scope",
	"user"
];
/** The words after `dsh-mcp`. */
function terminalWords(action, onWindows) {
	const quoted = (word) => shellWord(word, onWindows);
	const options = (flag, values) => values.flatMap((value) => [flag, quoted(value)]);
	const name = quoted(action.name);
	switch (action.type) {
		case "add-url": return [
			...ADD,
			name,
			quoted(action.url),
			...options("-H", action.headers)
		];
		case "add-command": return [
			...ADD,
			name,
			...options("-e", action.variables),
			quoted("--"),
			action.commandLine
		];
		case "add-json": return [
			"add-json",
			...action.name ? [name] : [],
			"-"
		];
		case "import": return ["import"];
		case "approve-entry": return ["approve", name];
		case "set": return [
			"set",
			name,
			quoted(`${action.key}=${action.value}`)
		];
		default: return [action.type, name];
	}
}
// src/page/browser/parts/problem-text.tsx
/** The cause and the fix are in the page's language. The message may quote a server, so it stays as it is. */
function FaultText({ fault: { cause, message, fix } }) {
	const t = useWords();
	const isPlain = cause === "sign-in-required";
	const needsExactFix = cause === "invalid-config" || cause === "missing-secret";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-lines",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: t(`cause.${cause}`) }),
			!isPlain && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: message
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`fix.${cause}`) }),
			!isPlain && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", {
				open: needsExactFix,
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t("details") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-quote",
					children: fix
				})]
			})
		]
	});
}
function ProblemText({ problem }) {
	const t = useWords();
	if ("fault" in problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault: problem.fault });
	if ("refusal" in problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`refusal.${problem.refusal}`) });
	if ("unreachable" in problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("page.unreachable") });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-quote",
		children: problem.message
	});
}
// src/page/browser/parts/failure.tsx
function TerminalLine({ action }) {
	const t = useWords();
	const { cli, onWindows } = useOverview();
	const line = [cli, ...terminalWords(action, onWindows)].join(" ");
	const [copied, setCopied] = (0, react.useState)();
	const copy = () => {
		(0, _deepseek_ai_dsh_client_ui_primitives.writeClipboard)(line).then((worked) => setCopied(worked ? line : void 0), () => setCopied(void 0));
	};
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row mcpp-terminal",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", {
			className: "mcpp-grow",
			children: line
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
			size: "sm",
			variant: "outline",
			onClick: copy,
			children: t(copied === line ? "copied" : "copy")
		})]
	});
}
/** Why an action did not work. One that only a terminal may do comes with the line for it. */
function Failure({ action, problem }) {
	const t = useWords();
	const needsTerminal = "refusal" in problem && ["needs-login", "masked"].includes(problem.refusal);
	const { folder } = action;
	const mayHaveWorked = "unreachable" in problem || "refusal" in problem && problem.refusal === "outcome-lost";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-lines",
		children: [
			!needsTerminal && !mayHaveWorked && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-danger",
				children: t(`failed.${action.type}`, { name: action.name })
			}),
			"unreachable" in problem ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("failed.noReply") }) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem }),
			needsTerminal && folder && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("inFolder", { folder })
			}),
			needsTerminal && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TerminalLine, { action })
		]
	});
}
// src/page/browser/parts/action-form.tsx
function Field({ label, hint, rows, onChange, ...rest }) {
	const id = (0, react.useId)();
	const control = {
		...rest,
		id,
		"aria-describedby": hint && `${id}-hint`,
		autoComplete: "off",
		spellCheck: false,
		onChange: (event) => onChange(event.target.value)
	};
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-field",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("label", {
				htmlFor: id,
				children: label
			}),
			rows ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("textarea", {
				...control,
				rows
			}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Input, {
				...control,
				className: "mcpp-input"
			}),
			hint && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				id: `${id}-hint`,
				className: "mcpp-hint",
				children: hint
			})
		]
	});
}
/** A form that sends one action. If that fails, it says why and stays as it is. */
function ActionForm({ action, submitLabel, onDone, onSaved, children }) {
	const t = useWords();
	const { run, pending } = useActions();
	const [sent, setSent] = (0, react.useState)();
	const [failed, setFailed] = (0, react.useState)();
	const form = (0, react.useRef)(null);
	const alert = (0, react.useRef)(null);
	const busy = sent !== void 0 && pending.includes(sent);
	(0, react.useEffect)(() => {
		if (failed) alert.current?.scrollIntoView({ block: "nearest" });
	}, [failed]);
	function submit(event) {
		event.preventDefault();
		if (busy || !action) return;
		setSent(action);
		setFailed(void 0);
		run(action, (ending) => {
			if ("done" in ending) onSaved?.();
			if (!form.current) return false;
			if ("problem" in ending) setFailed({
				action,
				problem: ending.problem
			});
			else onDone(ending.names ?? []);
			return "problem" in ending;
		});
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("form", {
		ref: form,
		className: "mcpp-form",
		onSubmit: submit,
		children: [
			children,
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				className: "mcpp-row",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					type: "submit",
					size: "sm",
					variant: "primary",
					"aria-disabled": busy || !action,
					children: busy ? t("saving") : submitLabel
				})
			}),
			failed && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				ref: alert,
				className: "mcpp-box",
				role: "alert",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Failure, { ...failed })
			})
		]
	});
}
// src/page/browser/parts/subpage.tsx
/** A view that takes the place of the list. A dialog would not do: Escape closes Settings along with it. */
function Subpage({ title, aside, onBack, children }) {
	const t = useWords();
	const back = (0, react.useRef)(null);
	(0, react.useEffect)(() => back.current?.focus(), []);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
			ref: back,
			type: "button",
			className: "mcpp-back",
			onClick: onBack,
			children: t("back")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("header", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h2", {
				className: "mcpp-grow",
				children: title
			}), aside]
		}),
		children
	] });
}
function Part({ title, part, children }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", {
		className: "mcpp-part",
		"aria-label": title,
		"data-part": part,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", { children: title }), children]
	});
}
// src/page/browser/add/add-view.tsx
const WAYS = [
	"url",
	"command",
	"json"
];
const EMPTY = {
	name: "",
	url: "",
	headers: "",
	commandLine: "",
	variables: "",
	json: ""
};
const JSON_EXAMPLE = JSON.stringify({ mcpServers: { example: { url: "https://mcp.example.com/mcp" } } }, null, 2);
/** Escape, or a look at another part of Settings, must not cost what was typed. It may be a secret, so it is never stored. */
let draft;
function dropDraft() {
	draft = void 0;
}
function actionOf(way, typed) {
	const name = typed.name.trim();
	switch (way) {
		case "url": return {
			type: "add-url",
			name,
			url: typed.url.trim(),
			headers: headersIn(typed.headers)
		};
		case "command": return {
			type: "add-command",
			name,
			commandLine: typed.commandLine.trim(),
			variables: variablesIn(typed.variables)
		};
		case "json": return {
			type: "add-json",
			name,
			json: typed.json
		};
	}
}
function AddView({ go }) {
	const t = useWords();
	const { hasLogin } = useOverview();
	const [way, setWay] = (0, react.useState)(draft?.way ?? "url");
	const [typed, setTyped] = (0, react.useState)(draft?.typed ?? EMPTY);
	(0, react.useEffect)(() => {
		draft = {
			way,
			typed
		};
	}, [way, typed]);
	function leave() {
		dropDraft();
		go({ view: "list" });
	}
	const field = (key) => ({
		label: t(`add.${key}`),
		value: typed[key],
		onChange: (value) => setTyped((before) => ({
			...before,
			[key]: value
		}))
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: t("add.title"),
		onBack: leave,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				className: "mcpp-row",
				children: WAYS.map((other) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Pill, {
					active: other === way,
					"aria-pressed": other === way,
					onClick: () => setWay(other),
					children: t(`add.by.${other}`)
				}, other))
			}),
			!hasLogin && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("add.withoutLogin")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)(ActionForm, {
				action: actionOf(way, typed),
				submitLabel: t(hasLogin || way !== "command" ? "add.submit" : "showLine"),
				onDone: ([name]) => go({
					view: "list",
					cameFrom: name
				}),
				onSaved: dropDraft,
				children: [
					way === "json" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
						...field("json"),
						placeholder: JSON_EXAMPLE,
						hint: t("add.json.hint"),
						rows: 8,
						required: true
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
						...field("name"),
						hint: way === "json" ? t("add.name.inJson") : void 0,
						required: way !== "json"
					}),
					way === "url" && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
						...field("url"),
						placeholder: "https://mcp.example.com/mcp",
						required: true
					}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
						...field("headers"),
						placeholder: "Authorization: Bearer …",
						hint: t("add.headers.hint"),
						rows: 2
					})] }),
					way === "command" && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
						...field("commandLine"),
						placeholder: "npx -y @modelcontextprotocol/server-memory",
						required: true
					}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
						...field("variables"),
						placeholder: "API_KEY=…",
						hint: t("add.variables.hint"),
						rows: 2
					})] })
				]
			}, way)
		]
	});
}
// src/page/browser/add/import-view.tsx
function CandidateRow({ candidate, chosen, onToggle }) {
	const t = useWords();
	const { name, client, place, details, skipped, fault } = candidate;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card",
		"aria-label": name,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("label", {
				className: "mcpp-row",
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("input", {
						type: "checkbox",
						checked: chosen,
						disabled: Boolean(skipped ?? fault),
						onChange: onToggle
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: name }),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: "mcpp-tag",
						children: client
					})
				]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: place
			}),
			details.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: details.join("\n").replace(/^ {2}/gm, "")
			}),
			skipped && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("import.skipped", { why: skipped })
			}),
			fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				className: "mcpp-box",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault })
			})
		]
	});
}
function Candidates({ imports: { candidates, faults }, go }) {
	const t = useWords();
	const [ids, setIds] = (0, react.useState)([]);
	const possible = candidates.filter(({ skipped, fault }) => !skipped && !fault).map(({ id }) => id);
	const toggle = (id) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [faults.map((fault, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-box",
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault })
	}, at)), candidates.length === 0 ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-empty",
		children: t("import.none")
	}) : /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(ActionForm, {
		action: ids.length > 0 ? {
			type: "import",
			name: "",
			ids
		} : void 0,
		submitLabel: t("import.submit", { count: ids.length }),
		onDone: ([name]) => go({
			view: "list",
			cameFrom: name
		}),
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
			className: "mcpp-row",
			children: possible.length > 1 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => setIds(ids.length < possible.length ? possible : []),
				children: t(ids.length < possible.length ? "import.all" : "import.clear")
			})
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-cards",
			children: candidates.map((candidate, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(CandidateRow, {
				candidate,
				chosen: ids.includes(candidate.id),
				onToggle: () => toggle(candidate.id)
			}, at))
		})]
	})] });
}
/** The list is read once: the user chooses from what was shown, and dsh copies only that. */
function ImportView({ go }) {
	const t = useWords();
	const { channel } = useActions().poller;
	const { hasLogin } = useOverview();
	const [answer, setAnswer] = (0, react.useState)();
	(0, react.useEffect)(() => {
		channel.send("imports", {}).then(setAnswer, () => setAnswer({ problem: { unreachable: true } }));
	}, [channel]);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: t("import.title"),
		onBack: () => go({ view: "list" }),
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-intro",
				children: t("import.intro")
			}),
			!hasLogin && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("add.withoutLogin")
			}),
			!answer && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("loading")
			}),
			answer && "problem" in answer && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem: answer.problem }),
			answer && "result" in answer && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Candidates, {
				imports: answer.result,
				go
			})
		]
	});
}
// src/page/browser/focus.ts
const AREA = "[tabindex=\"-1\"]";
function areasAround(element) {
	const area = element.parentElement?.closest(AREA);
	return area ? [area, ...areasAround(area)] : [];
}
/** The focus goes to the nearest element around that control that has `tabIndex={-1}` and is still there. */
function useFocusKeeper(page) {
	(0, react.useEffect)(() => {
		const root = page.current;
		let last;
		const remember = ({ target }) => {
			last = {
				control: target,
				areas: areasAround(target)
			};
		};
		const observer = new MutationObserver(() => {
			if (last?.control.isConnected !== false || document.activeElement !== document.body) return;
			last.areas.find((area) => area.isConnected)?.focus({ preventScroll: true });
		});
		root.addEventListener("focusin", remember);
		observer.observe(root, {
			childList: true,
			subtree: true
		});
		return () => {
			root.removeEventListener("focusin", remember);
			observer.disconnect();
		};
	}, [page]);
}
// src/page/browser/parts/action-button.tsx
/** While it waits it is only marked as disabled: a disabled button would lose the keyboard's focus. */
function ActionButton({ action, primary }) {
	const t = useWords();
	const { run } = useActions();
	const { busy, isRunning } = useRunning(action);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
		size: "sm",
		variant: primary ? "primary" : "outline",
		"aria-disabled": busy,
		onClick: () => busy || run(action),
		children: t(isRunning ? `running.${action.type}` : `action.${action.type}`)
	});
}
// src/page/browser/parts/state-label.tsx
const DOTS = {
	connecting: "ongoing",
	connected: "done",
	idle: void 0,
	reconnecting: "warning",
	"needs-auth": "warning",
	failed: "error",
	disabled: void 0
};
function StateLabel({ server: { state } }) {
	const t = useWords();
	const dot = DOTS[state];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", {
		className: "mcpp-state",
		children: [dot ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.StateDot, { state: dot }) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { className: "mcpp-quiet-dot" }), t(`state.${state}`)]
	});
}
// src/page/browser/server/sign-in-box.tsx
/** A sign-in that waits for the user: the provider's link, and a place to paste the address that it ends on. */
function SignInBox({ name, folder, step }) {
	const t = useWords();
	const { poller, run } = useActions();
	const login = {
		type: "login",
		name,
		folder
	};
	const { busy } = useRunning(login);
	const [address, setAddress] = (0, react.useState)("");
	const [sending, setSending] = (0, react.useState)(false);
	function answer(pasted) {
		if (sending) return;
		setSending(true);
		const sent = () => setSending(false);
		poller.channel.send("answer", {
			name,
			folder,
			address: pasted
		}).then(() => poller.refresh()).then(sent, sent);
	}
	function submit(event) {
		event.preventDefault();
		if (address.trim()) answer(address);
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("form", {
		className: "mcpp-box",
		"aria-label": t("signIn.title", { name }),
		onSubmit: submit,
		children: [
			step.printed && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("signIn.printed")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(step.userCode ? "signIn.code" : "signIn.allow") }),
			step.userCode && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-user-code",
				children: step.userCode
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("a", {
					className: "mcpp-link-button",
					href: step.url,
					target: "_blank",
					rel: "noreferrer",
					onClick: () => step.unanswerable?.login && !busy && run(login),
					children: t("signIn.open", { host: new URL(step.url).host })
				}), !step.unanswerable && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					"aria-disabled": sending,
					onClick: () => answer(),
					children: t("cancel")
				})]
			}),
			(step.printed?.takesAddress ?? !step.userCode) && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("signIn.paste")
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Input, {
					className: "mcpp-input mcpp-grow",
					"aria-label": t("signIn.address"),
					placeholder: "http://127.0.0.1:…/callback?code=…",
					autoComplete: "off",
					value: address,
					onChange: (event) => setAddress(event.target.value)
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					type: "submit",
					size: "sm",
					variant: "outline",
					"aria-disabled": sending || !address.trim(),
					children: t("signIn.finish")
				})]
			})] }),
			step.askedAgain && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-danger",
				role: "alert",
				children: t(`signIn.${step.askedAgain}`)
			})
		]
	});
}
// src/page/browser/folders/project-connection.tsx
/** What an approved project server needs from the user, and the buttons for its connection. */
function ProjectConnection({ live, ...target }) {
	const t = useWords();
	if (!live) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-hint",
		children: t("project.notRunning")
	});
	const { fault, signedIn, signInStep } = live;
	if (signInStep) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignInBox, {
		...target,
		step: signInStep
	});
	const needsSignIn = fault?.needsSignIn === true;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row",
		children: [
			!needsSignIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: "reconnect",
					...target
				},
				primary: fault !== void 0
			}),
			(needsSignIn || signedIn === false) && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: "login",
					...target
				},
				primary: needsSignIn
			}),
			signedIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
				type: "logout",
				...target
			} })
		]
	})] });
}
// src/page/browser/folders/project-server-box.tsx
/** What is shown stays until the user asks for the new version, so that nothing changes under the Approve button. */
function Review({ folder, server }) {
	const t = useWords();
	const [shown, setShown] = (0, react.useState)(server);
	const { name, digest, settings, isLocal, variables } = shown;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-quote",
			children: settings
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-lines",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(isLocal ? "project.runs" : "project.connects") }), variables.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("project.reads", { variables: variables.join(", ") }) })]
		}),
		digest === server.digest ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
			className: "mcpp-row",
			children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: "approve-entry",
					name,
					folder,
					digest
				},
				primary: true
			})
		}) : /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			role: "alert",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-danger",
				children: t("project.changedAgain")
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => setShown(server),
				children: t("changes.showNew")
			})]
		})
	] });
}
function ProjectServerBox({ folder, server }) {
	const t = useWords();
	const { name, approval, fault, settings, live } = server;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-box",
		"aria-label": name,
		tabIndex: -1,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
						className: "mcpp-row mcpp-grow",
						children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: name }), !fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
							className: "mcpp-tag",
							children: t(`project.${approval}`)
						})]
					}),
					live && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(StateLabel, { server: live }),
					approval === "approved" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
						type: "withdraw-entry",
						name,
						folder
					} })
				]
			}),
			fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault }),
			!fault && approval === "approved" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProjectConnection, {
				name,
				folder,
				live
			}),
			!fault && approval !== "approved" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Review, {
				folder,
				server
			}),
			approval === "approved" && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t("project.settings") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: settings
			})] })
		]
	});
}
// src/page/browser/folders/folders-view.tsx
function FolderCard({ folder: { path, label, trusted, servers } }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card",
		"aria-label": label,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-grow",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: label }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t(trusted ? "folders.trusted" : "folders.untrusted")
				})]
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
				type: trusted ? "untrust" : "trust",
				name: path
			} })]
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-cards",
			children: servers.map((server) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProjectServerBox, {
				folder: path,
				server
			}, server.name))
		})]
	});
}
function FoldersView({ go }) {
	const t = useWords();
	const { value: folders, problem } = useLive(useActions().poller, "folders", {});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: t("folders.title"),
		onBack: () => go({ view: "list" }),
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-intro",
				children: t("folders.intro")
			}),
			problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem }),
			folders?.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-empty",
				children: t("folders.none")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
				className: "mcpp-cards",
				children: folders?.map((folder) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FolderCard, { folder }, folder.path))
			})
		]
	});
}
// src/page/browser/parts/filter.tsx
/** A shorter list is read faster than it is searched. */
const MIN_ITEMS = 9;
/** A search box for a long list, and the items that match it. */
function useFilter(items, label, textOf) {
	const [query, setQuery] = (0, react.useState)("");
	const wanted = query.trim().toLowerCase();
	return {
		matches: items.filter((item) => textOf(item).toLowerCase().includes(wanted)),
		box: (items.length >= MIN_ITEMS || query !== "") && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Input, {
			className: "mcpp-input",
			type: "search",
			"aria-label": label,
			placeholder: label,
			value: query,
			onChange: (event) => setQuery(event.target.value)
		})
	};
}
// src/page/browser/parts/switch.tsx
/** It moves only when the change has been made. dsh 0.1 has no switch of its own. */
function Switch({ label, on, action, locked = false }) {
	const { run } = useActions();
	const { busy, isRunning } = useRunning(action);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
		type: "button",
		role: "switch",
		className: "mcpp-switch",
		"aria-label": label,
		"aria-checked": on,
		"aria-busy": isRunning,
		"aria-disabled": busy || locked,
		onClick: () => busy || locked || run(action)
	});
}
// src/page/browser/server/server-switch.tsx
function ServerSwitch({ server: { name, state } }) {
	const t = useWords();
	const on = state !== "disabled";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Switch, {
		label: t("use", { name }),
		on,
		action: {
			type: on ? "disable" : "enable",
			name
		}
	});
}
// src/page/browser/server/fixes.ts
/** The setting that most often needs to change. Empty if that cannot be told. */
const SETTINGS = {
	"invalid-config": "",
	"missing-secret": "",
	"command-not-found": "command",
	dns: "url",
	refused: "url",
	"not-mcp": "url",
	tls: "tls.caFile",
	proxy: "proxy",
	protocol: "protocolVersion",
	"too-large": "maxMessageBytes",
	"token-rejected": "",
	"registration-refused": "oauth.clientId"
};
const IN_THE_LOG = ["exited", "connection-lost"];
function likelySetting({ fault }) {
	return fault && SETTINGS[fault.cause];
}
function placeOfFix(server) {
	if (server.fault?.cause === "untrusted-folder") return "folders";
	if (likelySetting(server) !== void 0) return "settings";
	return server.fault && IN_THE_LOG.includes(server.fault.cause) ? "log" : void 0;
}
// src/page/browser/server/trouble.tsx
function FixButtons({ server, go }) {
	const t = useWords();
	const { name, fault, active, retryInSeconds } = server;
	const part = placeOfFix(server);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row",
		children: [
			part && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "primary",
				onClick: () => go(part === "folders" ? { view: part } : {
					view: "server",
					name,
					part
				}),
				children: t(`goTo.${part}`)
			}),
			active && part !== "folders" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: fault?.needsSignIn ? "login" : "reconnect",
					name
				},
				primary: !part
			}),
			retryInSeconds && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "mcpp-hint",
				children: t("state.retryIn", { seconds: retryInSeconds })
			})
		]
	});
}
/** What a server needs from the user, if anything, with the button for it. */
function Trouble({ server, go }) {
	const { name, fault, signInStep, shadowed, isFileFault } = server;
	if (signInStep) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignInBox, {
		name,
		step: signInStep
	});
	if (!fault) return null;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-box",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault }), !shadowed && !isFileFault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FixButtons, {
			server,
			go
		})]
	});
}
// src/page/browser/list/server-card.tsx
function ServerCard({ server, takesFocus, go }) {
	const t = useWords();
	const { name, target, shadowed, hasHeldChanges } = server;
	const isInert = shadowed || server.isFileFault;
	const opener = (0, react.useRef)(null);
	(0, react.useEffect)(() => {
		if (takesFocus) opener.current?.focus();
	}, [takesFocus]);
	const facts = [
		shadowed && t("list.shadowed"),
		server.toolCount > 0 && toolCount(t, server.toolCount),
		target
	];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card",
		"aria-label": name,
		tabIndex: -1,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-card-head",
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
						className: "mcpp-grow",
						children: [isInert ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: name }) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
							ref: opener,
							type: "button",
							className: "mcpp-opener",
							onClick: () => go({
								view: "server",
								name
							}),
							children: name
						}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
							className: "mcpp-hint mcpp-one-line",
							children: facts.filter(Boolean).join(" · ")
						})]
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)(StateLabel, { server }),
					!isInert && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerSwitch, { server })
				]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Trouble, {
				server,
				go
			}),
			hasHeldChanges && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-box",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("changes.held") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
					className: "mcpp-row",
					children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
						size: "sm",
						variant: "primary",
						onClick: () => go({
							view: "server",
							name,
							part: "changes"
						}),
						children: t("goTo.changes")
					})
				})]
			})
		]
	});
}
// src/page/browser/list/waiting-projects.tsx
/** Points to the project servers that need the user: for a decision, a sign-in or another fix. */
function WaitingProjects({ go }) {
	const t = useWords();
	const { value: folders = [] } = useLive(useActions().poller, "folders", {});
	const servers = folders.flatMap((folder) => folder.servers);
	const undecided = servers.filter(({ approval, fault }) => !fault && (approval === "new" || approval === "changed"));
	const troubled = servers.filter(({ live }) => live?.fault ?? live?.signInStep);
	if (undecided.length + troubled.length === 0) return null;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-box",
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-grow",
				children: [undecided.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("project.waiting", { count: undecided.length }) }), troubled.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("project.troubled", { count: troubled.length }) })]
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => go({ view: "folders" }),
				children: t("goTo.folders")
			})]
		})
	});
}
// src/page/browser/list/server-list.tsx
function ServerList({ cameFrom, go }) {
	const t = useWords();
	const { servers, promptBytes } = useOverview();
	const { box, matches } = useFilter(servers, t("list.filter"), ({ name, target = "" }) => `${name} ${target}`);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h2", { children: t("page.title") }),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-intro",
			children: promptBytes > 0 ? t("page.cost", { size: size(promptBytes) }) : t("page.intro")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "primary",
					onClick: () => go({ view: "add" }),
					children: t("add.title")
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					onClick: () => go({ view: "import" }),
					children: t("import.open")
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					onClick: () => go({ view: "folders" }),
					children: t("folders.open")
				})
			]
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)(WaitingProjects, { go }),
		box,
		matches.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-empty",
			children: t(servers.length === 0 ? "list.empty" : "noMatch")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-cards",
			children: matches.map((server, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerCard, {
				server,
				takesFocus: server.name === cameFrom,
				go
			}, server.shadowed ? at : `server ${server.name}`))
		})
	] });
}
// src/page/browser/page.css
var page_default = "/* Sizes follow dsh's own settings pages. Every colour is one of its theme tokens. */\n.mcpp {\n  container-type: inline-size;\n  display: flex;\n  flex-direction: column;\n  gap: 12px;\n  max-width: 720px;\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 22px;\n  overflow-wrap: anywhere;\n}\n.mcpp :where(h2, h3, h4, p, ul, dl, dd, pre) {\n  margin: 0;\n  padding: 0;\n  list-style: none;\n}\n.mcpp :where(h2, h3, h4, strong) {\n  font-size: inherit;\n  font-weight: 500;\n}\n.mcpp strong {\n  font-weight: 600;\n}\n.mcpp h2 {\n  font-size: 16px;\n  line-height: 24px;\n}\n.mcpp :where(code, pre) {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 13px;\n}\n.mcpp summary {\n  width: fit-content;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  cursor: pointer;\n}\n.mcpp:focus,\n.mcpp [tabindex='-1']:focus {\n  outline: none;\n}\n.mcpp :is(a, button, summary, [role='log'], [type='checkbox']):focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: 1px;\n}\n.mcpp [aria-disabled='true'] {\n  opacity: 0.5;\n  cursor: default;\n}\n.mcpp :is(ul, dl, .mcpp-row):empty {\n  display: none;\n}\n\n/* Layout */\n.mcpp-row {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 8px;\n}\n.mcpp-grow {\n  flex: 1 1 110px;\n  min-width: 0;\n}\n.mcpp-lines {\n  display: flex;\n  flex-direction: column;\n  gap: 2px;\n  min-width: 0;\n}\n.mcpp-part {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  padding-top: 12px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n.mcpp-box {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  padding: 10px 12px;\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-module-platform);\n  font-size: 13px;\n  line-height: 20px;\n}\n.mcpp-box .mcpp-box {\n  padding: 0;\n}\n.mcpp-error {\n  box-shadow: inset 0 0 0 1px var(--dsw-alias-state-error-primary);\n}\n.mcpp-table > li {\n  padding: 8px 0;\n}\n.mcpp-table > li + li {\n  border-top: 1px solid var(--dsw-alias-border-l1);\n}\n.mcpp-facts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 8px 28px;\n  font-size: 13px;\n  line-height: 20px;\n}\n\n/* Text */\n.mcpp-intro {\n  color: var(--dsw-alias-label-tertiary);\n}\n.mcpp-hint,\n.mcpp-facts dt {\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.mcpp-quote {\n  color: var(--dsw-alias-label-secondary);\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 12px;\n  line-height: 18px;\n  white-space: pre-wrap;\n}\n.mcpp-one-line {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.mcpp .mcpp-danger {\n  color: var(--dsw-alias-state-error-primary);\n}\n.mcpp-tag {\n  padding: 1px 6px;\n  border: 1px solid var(--dsw-alias-border-l3);\n  border-radius: 4px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 11px;\n  line-height: 16px;\n}\n.mcpp-user-code {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 20px;\n  line-height: 28px;\n  user-select: all;\n}\n.mcpp-state {\n  display: inline-flex;\n  align-items: center;\n  gap: 6px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n}\n.mcpp-quiet-dot {\n  flex: none;\n  width: 6px;\n  height: 6px;\n  margin: 2px;\n  border-radius: 50%;\n  background: var(--dsw-alias-label-caption);\n}\n.mcpp .mcpp-empty {\n  padding: 32px 12px;\n  border: 1px dashed var(--dsw-alias-border-l3);\n  border-radius: 12px;\n  color: var(--dsw-alias-label-tertiary);\n  text-align: center;\n}\n\n/* The list */\n.mcpp-cards {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n}\n.mcpp-card {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  padding: 10px 14px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n}\n.mcpp-card:has(.mcpp-opener:hover) {\n  border-color: var(--dsw-alias-border-l4);\n}\n.mcpp-card-head {\n  position: relative;\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 2px 12px;\n}\n\n/* Controls */\n.mcpp-opener,\n.mcpp-back {\n  padding: 0;\n  border: none;\n  border-radius: 4px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n.mcpp-opener {\n  font-weight: 500;\n}\n/* The whole head of a card opens the server. */\n.mcpp-opener::before {\n  content: '';\n  position: absolute;\n  inset: 0;\n}\n.mcpp-opener::after,\n.mcpp-back::before {\n  content: '';\n  display: inline-block;\n  width: 5px;\n  height: 5px;\n  margin: 0 6px 1px;\n  border: solid var(--dsw-alias-label-tertiary);\n  border-width: 1.5px 1.5px 0 0;\n  rotate: 45deg;\n}\n.mcpp-back {\n  align-self: start;\n  margin-top: 3px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 13px;\n}\n.mcpp-back::before {\n  margin-left: 2px;\n  rotate: -135deg;\n}\n.mcpp .mcpp-input {\n  display: flex;\n  box-sizing: border-box;\n  min-width: 0;\n}\n.mcpp [type='checkbox'] {\n  accent-color: var(--dsw-alias-button-primary-fill);\n}\n.mcpp-input input {\n  width: 100%;\n}\n.mcpp-link-button {\n  padding: 5px 12px;\n  border-radius: 14px;\n  background: var(--dsw-alias-button-primary-fill);\n  color: var(--dsw-alias-label-primary-foreground);\n  font-size: 12px;\n  line-height: 18px;\n  text-decoration: none;\n}\n\n.mcpp-switch {\n  position: relative;\n  flex: none;\n  width: 32px;\n  height: 18px;\n  padding: 0;\n  border: none;\n  border-radius: 9px;\n  background: var(--dsw-alias-border-l4);\n  cursor: pointer;\n}\n.mcpp-switch::after {\n  content: '';\n  position: absolute;\n  top: 2px;\n  left: 2px;\n  width: 14px;\n  height: 14px;\n  border-radius: 50%;\n  background: var(--dsw-alias-label-primary-foreground);\n  transition: left 0.15s;\n}\n.mcpp-switch[aria-checked='true'] {\n  background: var(--dsw-alias-button-primary-fill);\n}\n.mcpp-switch[aria-checked='true']::after {\n  left: 16px;\n}\n.mcpp-switch[aria-busy='true']::after {\n  left: 9px;\n}\n\n/* Forms */\n.mcpp-form {\n  display: flex;\n  flex-direction: column;\n  gap: 12px;\n}\n.mcpp-columns {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 12px;\n}\n.mcpp-columns > * {\n  flex: 1 1 140px;\n}\n.mcpp-field {\n  display: flex;\n  flex-direction: column;\n  gap: 4px;\n  min-width: 0;\n}\n.mcpp-field label {\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  font-weight: 500;\n  line-height: 18px;\n}\n.mcpp textarea {\n  box-sizing: border-box;\n  width: 100%;\n  padding: 6px 8px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 8px;\n  outline: none;\n  background: var(--dsw-alias-bg-layer-1);\n  color: inherit;\n  font:\n    13px/20px var(--ds-font-family-code),\n    monospace;\n  resize: vertical;\n}\n.mcpp textarea:focus {\n  border-color: var(--dsw-alias-brand-primary);\n}\n.mcpp :is(input, textarea)::placeholder {\n  color: var(--dsw-alias-label-caption);\n}\n\n/* Quoted text */\n/* The reversed column keeps the newest line in sight. */\n.mcpp-log {\n  display: flex;\n  flex-direction: column-reverse;\n  height: 240px;\n  padding: 8px 10px;\n  overflow-y: auto;\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-module-platform);\n}\n.mcpp-log > div {\n  margin-bottom: auto;\n}\n.mcpp-terminal {\n  margin-top: 6px;\n  padding: 6px 8px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 8px;\n}\n.mcpp-terminal code {\n  user-select: all;\n}\n.mcpp :is(del, ins) {\n  padding-left: 8px;\n  border-left: 3px solid var(--dsw-alias-state-error-primary);\n  text-decoration: none;\n}\n.mcpp ins {\n  border-color: var(--dsw-alias-state-success-primary);\n  color: inherit;\n}\n.mcpp-box.mcpp-lines {\n  gap: 4px;\n}\n.mcpp-facts dd {\n  white-space: pre-line;\n}\n\n/* Notices */\n.mcpp-notices {\n  position: sticky;\n  bottom: 0;\n  z-index: 2;\n  align-items: end;\n  pointer-events: none;\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n}\n.mcpp-notice {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 4px 8px;\n  box-sizing: border-box;\n  max-width: 100%;\n  max-height: 40vh;\n  pointer-events: auto;\n  padding: 6px 8px 6px 14px;\n  overflow-y: auto;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-layer-3);\n  box-shadow: var(--dsw-shadow-lv3);\n  font-size: 13px;\n  line-height: 20px;\n}\n.mcpp-notice > :first-child {\n  flex: 1 1 auto;\n}\n\n@container (width < 280px) {\n  .mcpp-card,\n  .mcpp-box,\n  .mcpp-notice {\n    padding: 8px;\n  }\n  .mcpp-card .mcpp-box {\n    padding: 0;\n    background: none;\n  }\n  .mcpp-row > button:not(.mcpp-switch) {\n    height: auto;\n    min-height: 28px;\n  }\n}\n";
// src/page/browser/parts/notices.tsx
function NoticeText({ notice: { action, ending } }) {
	const t = useWords();
	if ("problem" in ending) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Failure, {
		action,
		problem: ending.problem
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`done.${ending.done}`, { name: ending.names?.join(", ") ?? action.name }) });
}
/** How the last actions ended. It stays in sight, since a server moves in the list when its state changes. */
function Notices() {
	const t = useWords();
	const { notices, dismiss } = useActions();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-notices",
		role: "status",
		children: notices.map((notice) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-notice",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(NoticeText, { notice }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				onClick: () => dismiss(notice),
				children: t("dismiss")
			})]
		}, subjectOf(notice.action)))
	});
}
// src/page/browser/server/allowed-tools.tsx
function Allowed({ name, allowed }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Part, {
		title: t("allowed.title"),
		children: "problem" in allowed ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem: allowed.problem }) : /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: t(allowed.length === 0 ? "allowed.none" : "allowed.some")
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-table",
			children: allowed.map((tool, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
				className: "mcpp-row",
				"aria-label": tool.label,
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpp-row mcpp-grow",
					children: [
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: tool.label }),
						tool.underReadOnly && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
							className: "mcpp-tag",
							children: t("allowed.underReadOnly")
						}),
						!tool.holds && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
							className: "mcpp-tag",
							children: t("allowed.lapsed")
						})
					]
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
					type: "disallow",
					name,
					tool: tool.name
				} })]
			}, `${tool.name} ${at}`))
		})] })
	});
}
// src/page/browser/server/change-setting.tsx
function ChangeSetting({ server }) {
	const t = useWords();
	const { hasLogin } = useOverview();
	const [key, setKey] = (0, react.useState)(likelySetting(server) ?? "");
	const [value, setValue] = (0, react.useState)("");
	const examples = server.isLocal ? "command, args, env.API_KEY" : "url, headers.Authorization, oauth.clientId";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Part, {
		title: t("set.title"),
		part: "settings",
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(ActionForm, {
			action: {
				type: "set",
				name: server.name,
				key: key.trim(),
				value: value.trim()
			},
			submitLabel: t(hasLogin ? "set.submit" : "showLine"),
			onDone: () => setValue(""),
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-columns",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
					label: t("set.key"),
					value: key,
					onChange: setKey,
					required: true
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
					label: t("set.value"),
					value,
					onChange: setValue,
					required: true
				})]
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("set.hint", { examples })
			})]
		})
	});
}
// src/page/browser/server/changes.tsx
function Versions({ label, difference: { before, after } }) {
	const t = useWords();
	if (before === void 0) return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-hint",
		children: label
	}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-quote",
		children: after
	})] });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: t("changes.before", { label })
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("del", {
			className: "mcpp-quote",
			children: before
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: t("changes.after", { label })
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ins", {
			className: "mcpp-quote",
			children: after
		})
	] });
}
function ChangeList({ changes: { tools, instructions } }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("ul", {
		className: "mcpp-cards",
		children: [tools.map(({ name, kind, fields }, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
			className: "mcpp-box mcpp-lines",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: name }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
					className: "mcpp-tag",
					children: t(`changes.${kind}`)
				})]
			}), fields.map((field) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Versions, {
				label: t(`field.${field.key}`),
				difference: field
			}, field.key))]
		}, at)), instructions && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("li", {
			className: "mcpp-box mcpp-lines",
			children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Versions, {
				label: t("field.instructions"),
				difference: instructions
			})
		})]
	});
}
/** What is shown stays until the user asks for the new version, so that nothing changes under the Approve button. */
function HeldChanges({ name, changes }) {
	const t = useWords();
	const [shown, setShown] = (0, react.useState)(changes);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
		title: t("changes.title"),
		part: "changes",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("changes.held")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ChangeList, { changes: shown }),
			shown.id === changes.id ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				className: "mcpp-row",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
					action: {
						type: "approve",
						name,
						shown: shown.id
					},
					primary: true
				})
			}) : /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				role: "alert",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-danger",
					children: t("changes.again")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					onClick: () => setShown(changes),
					children: t("changes.showNew")
				})]
			})
		]
	});
}
function LastChanges({ changes }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t("changes.last") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ChangeList, { changes })] });
}
// src/page/browser/server/confirm-removal.tsx
function ConfirmRemoval({ server, onCancel }) {
	const t = useWords();
	const { name, signedIn } = server;
	const box = (0, react.useRef)(null);
	(0, react.useEffect)(() => box.current?.focus(), []);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		ref: box,
		className: "mcpp-box",
		role: "alertdialog",
		"aria-label": t("remove.ask", { name }),
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-lines",
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: t("remove.ask", { name }) }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("remove.what") }),
				signedIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("remove.signIn") })
			]
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: onCancel,
				children: t("cancel")
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: "remove",
					name
				},
				primary: true
			})]
		})]
	});
}
// src/page/browser/server/facts.tsx
function Facts({ detail }) {
	const t = useWords();
	const facts = [
		[t("server.cost"), detail.promptBytes > 0 && t("server.perRequest", { size: size(detail.promptBytes) })],
		[t("server.transport"), detail.transport !== "unknown" && detail.transport],
		[t("server.protocol"), detail.protocolVersion],
		[t("server.scopes"), detail.scopes.join(" ")],
		[t("server.warnings"), detail.warnings.join("\n")]
	];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("dl", {
		className: "mcpp-facts",
		children: facts.map(([label, value]) => value && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dt", { children: label }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", { children: value })] }, label))
	});
}
// src/page/browser/server/log.tsx
/** Swedish writes dates as ISO 8601 does, which readers of both our languages know. */
const TIME = new Intl.DateTimeFormat("sv", {
	dateStyle: "short",
	timeStyle: "medium"
});
function localTime(at) {
	const time = Date.parse(at);
	return Number.isNaN(time) ? at : TIME.format(time);
}
function Lines({ name }) {
	const t = useWords();
	const { value: lines, problem } = useLive(useActions().poller, "log", { name });
	if (problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem });
	if (!lines?.length) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-hint",
		children: t(lines ? "log.none" : "loading")
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-log",
		role: "log",
		"aria-live": "off",
		tabIndex: 0,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", { children: lines.map(({ at, source, text }, index) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("p", {
			className: "mcpp-quote",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "mcpp-hint",
				children: `${localTime(at)} ${source} `
			}), text]
		}, index)) })
	});
}
/** It is read from the disk only while it is open. */
function Log({ name, wanted }) {
	const t = useWords();
	const [open, setOpen] = (0, react.useState)(wanted);
	(0, react.useEffect)(() => {
		if (wanted) setOpen(true);
	}, [wanted]);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
		title: t("log.title"),
		part: "log",
		children: [open && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Lines, { name }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
			className: "mcpp-row",
			children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				"aria-expanded": open,
				onClick: () => setOpen(!open),
				children: t(open ? "log.hide" : "goTo.log")
			})
		})]
	});
}
// src/page/browser/server/tool-list.tsx
const FIRST_SHOWN = 10;
function ToolRow$1({ server, tool }) {
	const t = useWords();
	const { label, state, readOnly, description, promptBytes } = tool;
	const on = state !== "off" && state !== "off-by-pattern";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-lines",
		"aria-label": label,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpp-row mcpp-grow",
					children: [
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: label }),
						readOnly && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
							className: "mcpp-tag",
							children: t("tools.readOnly")
						}),
						state !== "direct" && state !== "off" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
							className: "mcpp-tag",
							children: t(`tools.${state}`)
						})
					]
				}),
				promptBytes > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
					className: "mcpp-hint",
					children: size(promptBytes)
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Switch, {
					label: t("use", { name: label }),
					on,
					locked: state === "off-by-pattern",
					action: {
						type: "switch-tool",
						name: server,
						tool: tool.name,
						on: !on
					}
				})
			]
		}), description && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: description
		})]
	});
}
function ToolList({ name, detail: { tools, changes } }) {
	const t = useWords();
	const [showsAll, setShowsAll] = (0, react.useState)(false);
	const { box, matches } = useFilter(tools, t("tools.filter"), (tool) => `${tool.label} ${tool.description}`);
	const shown = showsAll ? matches : matches.slice(0, FIRST_SHOWN);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
		title: t("tools.title"),
		children: [
			box,
			shown.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t(tools.length === 0 ? "tools.none" : "noMatch")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
				className: "mcpp-table",
				children: shown.map((tool) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolRow$1, {
					server: name,
					tool
				}, tool.name))
			}),
			shown.length < matches.length && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => setShowsAll(true),
				children: t("tools.showAll", { count: matches.length })
			}),
			changes && !changes.held && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(LastChanges, { changes })
		]
	});
}
// src/page/browser/server/server-view.tsx
function Buttons({ server }) {
	const t = useWords();
	const { name, active, fault, signedIn } = server;
	const [asksToRemove, setAsksToRemove] = (0, react.useState)(false);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-form",
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [
				active && !fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
					type: "reconnect",
					name
				} }),
				signedIn === false && !fault?.needsSignIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
					type: "login",
					name
				} }),
				signedIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
					type: "logout",
					name
				} }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					className: "mcpp-danger",
					onClick: () => setAsksToRemove(true),
					children: t("remove.start")
				})
			]
		}), asksToRemove && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ConfirmRemoval, {
			server,
			onCancel: () => setAsksToRemove(false)
		})]
	});
}
function Parts({ server, detail, place }) {
	const { name, active } = server;
	const parts = (0, react.useRef)(null);
	(0, react.useEffect)(() => {
		const wanted = parts.current?.querySelector(`[data-part="${place.part}"]`);
		wanted?.scrollIntoView({ block: "nearest" });
		wanted?.focus({ preventScroll: true });
	}, [place]);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		ref: parts,
		className: "mcpp-form",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Facts, { detail }),
			detail.changes?.held && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(HeldChanges, {
				name,
				changes: detail.changes
			}),
			active && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolList, {
				name,
				detail
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Allowed, {
				name,
				allowed: detail.allowed
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ChangeSetting, { server }),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Log, {
				name,
				wanted: place.part === "log"
			})
		]
	});
}
function ServerView({ server, place, go }) {
	const t = useWords();
	const { name, target } = server;
	const { value: detail } = useLive(useActions().poller, "server", { name });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: name,
		aside: /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(StateLabel, { server }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerSwitch, { server })] }),
		onBack: () => go({
			view: "list",
			cameFrom: name
		}),
		children: [
			target && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: target
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Trouble, {
				server,
				go
			}),
			server.inEmptyFolder && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint mcpp-grow",
					children: t("server.inEmptyFolder")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					onClick: () => go({ view: "folders" }),
					children: t("goTo.folders")
				})]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Buttons, { server }),
			detail && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Parts, {
				server,
				detail,
				place
			})
		]
	});
}
// src/page/browser/page.tsx
function Content() {
	const { servers } = useOverview();
	const [place, go] = (0, react.useState)({ view: "list" });
	if (place.view === "add") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(AddView, { go });
	if (place.view === "import") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ImportView, { go });
	if (place.view === "folders") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FoldersView, { go });
	if (place.view === "list") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerList, {
		cameFrom: place.cameFrom,
		go
	});
	const server = servers.find(({ name, shadowed }) => name === place.name && !shadowed);
	if (server) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerView, {
		server,
		place,
		go
	}, server.name);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerList, {
		cameFrom: void 0,
		go
	});
}
/** dsh unmounts the page whenever it is out of sight. It comes back with what it showed, and not with "Loading…". */
let lastOverview;
function Page({ runner }) {
	const t = useWords();
	const actions = useActionRunner(runner);
	const { value: overview, problem } = useLive(actions.poller, "overview", {}, lastOverview);
	(0, react.useEffect)(() => {
		lastOverview = overview;
	}, [overview]);
	const root = (0, react.useRef)(null);
	useFocusKeeper(root);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionsContext.Provider, {
		value: actions,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", {
			ref: root,
			className: "mcpp",
			"aria-label": t("page.title"),
			tabIndex: -1,
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("style", { children: page_default }),
				problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
					className: "mcpp-box mcpp-error",
					role: "alert",
					children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem })
				}),
				!overview && !problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t("loading")
				}),
				overview && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(OverviewContext.Provider, {
					value: overview,
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Content, {}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Notices, {})]
				})
			]
		})
	});
}
// src/page/browser/parts/boundary.tsx
/** Shows `fallback` if anything inside fails to render. */
var Boundary = class extends react.Component {
	state = { failed: false };
	static getDerivedStateFromError() {
		return { failed: true };
	}
	render() {
		return this.state.failed ? this.props.fallback : this.props.children;
	}
};
// src/page/browser/tool-row.tsx
const ROW = {
	color: "var(--dsw-alias-label-secondary)",
	fontSize: 14,
	lineHeight: "24px"
};
const LINE = {
	cursor: "pointer",
	overflow: "hidden",
	textOverflow: "ellipsis",
	whiteSpace: "nowrap"
};
const TEXT = {
	margin: "4px 0",
	padding: "8px 12px",
	maxHeight: 240,
	overflow: "auto",
	borderRadius: 8,
	border: "1px solid var(--dsw-alias-border-l2)",
	font: "12px/18px var(--ds-font-family-code), monospace",
	whiteSpace: "pre-wrap",
	overflowWrap: "anywhere"
};
const ToolRow = ({ t, title, block }) => {
	const args = block.call?.argsRaw ?? block.argsRaw ?? "";
	const result = block.content?.map(({ type, text }) => text ?? `[${type}]`).join("\n");
	const state = block.isError ? t("call.failed") : result === void 0 && t("call.running");
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", {
		style: ROW,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("summary", {
				style: LINE,
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: title }),
					" · ",
					[state, (block.isError ? result : args)?.slice(0, 200)].filter(Boolean).join(" · ")
				]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("pre", {
				style: TEXT,
				children: args
			}),
			result && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("pre", {
				style: TEXT,
				children: result
			})
		]
	});
};
/** Whether this holds dsh's own row for a call of a tool whose name ends in a hash. */
function holdsHashedName(node) {
	return (node instanceof Element ? [node, ...node.querySelectorAll("[data-tool]")] : []).some((row) => /^mcp__.*_[\da-f]{12}$/.test(row.getAttribute("data-tool") ?? ""));
}
/**
* Calls `found` once for each such tool. Returns a function that ends the search. dsh's channel cannot tell the browser
* of a new server, so we ask at the start, and whenever dsh draws a row that may need a title.
*/
function watchToolTitles(channel, found) {
	const known = /* @__PURE__ */ new Set();
	let isOver = false;
	async function ask() {
		const reply = await channel.send("toolTitles", {});
		for (const [publicName, title] of Object.entries("result" in reply ? reply.result : {})) {
			if (isOver || known.has(publicName)) continue;
			known.add(publicName);
			found(publicName, title);
		}
	}
	const observer = new MutationObserver((changes) => {
		if (changes.some(({ addedNodes }) => [...addedNodes].some(holdsHashedName))) ask().catch(reportError);
	});
	observer.observe(document.documentElement, {
		childList: true,
		subtree: true
	});
	ask().catch(reportError);
	return () => {
		isOver = true;
		observer.disconnect();
	};
}
// src/page/browser/words/causes.ts
const CAUSES = {
	"invalid-config": {
		en: ["A setting is not valid", "Correct the setting that is named here."],
		zh: ["配置有误", "请修改这里指出的配置项。"]
	},
	"missing-secret": {
		en: ["A secret is missing", "Give the variable that is named here a value."],
		zh: ["缺少密钥", "请为这里指出的变量设置一个值。"]
	},
	"command-not-found": {
		en: ["The program was not found", "Install it, or give its full path."],
		zh: ["找不到程序", "请安装该程序，或填写它的完整路径。"]
	},
	"sandbox-unavailable": {
		en: ["Its sandbox cannot be made", "Install or allow what is named here, or switch the sandbox off."],
		zh: ["无法创建沙箱", "请安装或启用这里指出的组件，或关闭沙箱。"]
	},
	"untrusted-folder": {
		en: ["It needs a folder that you have not trusted", "Trust the folder, if you trust its files."],
		zh: ["你尚未信任它所需的文件夹", "如果你信任其中的文件，请信任该文件夹。"]
	},
	"not-approved": {
		en: ["You have not approved this project's server", "Read its settings, and approve it if you trust them."],
		zh: ["你尚未批准此项目的服务器", "请查看它的配置，确认可信后再批准。"]
	},
	exited: {
		en: ["The program ended", "Its log may say why. A key that it needs must be passed in env."],
		zh: ["程序已退出", "请在日志中查看原因。程序需要的密钥必须通过 env 传入。"]
	},
	dns: {
		en: ["The host name was not found", "Check the spelling of the URL, and your network or VPN."],
		zh: ["无法解析域名", "请检查 URL 的拼写，以及网络或 VPN。"]
	},
	refused: {
		en: ["The connection was refused", "Start the server, or correct its URL."],
		zh: ["连接被拒绝", "请启动服务器，或修改它的 URL。"]
	},
	tls: {
		en: ["The secure connection failed", "For a private certificate authority, set tls.caFile."],
		zh: ["无法建立安全连接", "如果使用私有证书颁发机构，请设置 tls.caFile。"]
	},
	proxy: {
		en: ["The proxy did not connect", "Check the proxy, or set proxy to false for this server."],
		zh: ["无法通过代理连接", "请检查代理，或将此服务器的 proxy 设为 false。"]
	},
	timeout: {
		en: ["The server did not answer in time", "Check that it is working, or raise the time limit."],
		zh: ["服务器响应超时", "请确认服务器运行正常，或调高时间限制。"]
	},
	"connection-lost": {
		en: ["The connection was lost", "If this keeps happening, look at the log."],
		zh: ["连接已断开", "如果反复出现，请查看日志。"]
	},
	"http-error": {
		en: ["The server answered with an error", "Wait out a 5xx status. For any other, check the URL and the headers."],
		zh: ["服务器返回了错误", "状态码为 5xx 时请稍候，否则请检查 URL 和请求头。"]
	},
	"rate-limited": {
		en: ["Too many requests", "Wait a little: the server has asked for a pause."],
		zh: ["请求过于频繁", "服务器要求暂停，请稍候。"]
	},
	"not-mcp": {
		en: ["This address is not an MCP server", "Check the URL. It often ends in /mcp."],
		zh: ["该地址不是 MCP 服务器", "请检查 URL，它通常以 /mcp 结尾。"]
	},
	protocol: {
		en: ["The server's answer could not be used", "Update the server, or set protocolVersion to one that it speaks."],
		zh: ["无法识别服务器的响应", "请升级服务器，或将 protocolVersion 设为它支持的版本。"]
	},
	"too-large": {
		en: ["A message was too large", "Raise maxMessageBytes."],
		zh: ["消息过大", "请调高 maxMessageBytes。"]
	},
	"name-conflict": {
		en: ["The name is taken", "Rename or remove one of the two servers."],
		zh: ["名称已被占用", "请重命名或移除其中一个服务器。"]
	},
	"token-rejected": {
		en: ["The server refused the token", "Replace the token, or check the OAuth settings."],
		zh: ["服务器拒绝了令牌", "请更换令牌，或检查 OAuth 配置。"]
	},
	"proof-rejected": {
		en: ["The DPoP proof was refused", "Check this machine's clock, and that the URL is the server's own address."],
		zh: ["DPoP 证明被拒绝", "请检查本机时间是否准确，并确认 URL 是服务器自身使用的地址。"]
	},
	forbidden: {
		en: ["Access was denied", "Check that this account, token and network may use the server."],
		zh: ["访问被拒绝", "请确认当前账号、令牌和网络有权使用该服务器。"]
	},
	"refused-by-policy": {
		en: ["Your company's policy does not allow this", "Ask its administrator to allow this server for your account."],
		zh: ["企业策略不允许此访问", "请联系企业管理员，为你的账号开通该服务器的访问权限。"]
	},
	"sign-in-required": {
		en: ["A sign-in is needed", "Sign in once. The sign-in is then kept and renewed."],
		zh: ["需要登录", "只需登录一次，之后会自动保存并续期。"]
	},
	"sign-in-failed": {
		en: ["The sign-in was not completed", "Sign in again."],
		zh: ["登录未完成", "请重新登录。"]
	},
	"insufficient-scope": {
		en: ["More access is needed", "Sign in again to allow it."],
		zh: ["权限不足", "请重新登录以授予所需权限。"]
	},
	"registration-refused": {
		en: ["The provider does not register this client", "Register an app there and set oauth.clientId, or use a token."],
		zh: ["授权方不允许注册此客户端", "请在授权方注册应用并设置 oauth.clientId，或改用令牌。"]
	},
	"auth-server-unavailable": {
		en: ["The sign-in provider is not available", "Your sign-in is kept. If this lasts, sign in again."],
		zh: ["授权服务暂时不可用", "登录信息已保留。如果持续出现，请重新登录。"]
	},
	"store-unavailable": {
		en: ["Saved data cannot be read or written", "Unlock the keyring, or check the file's permissions."],
		zh: ["无法读写已保存的数据", "请解锁系统密钥环，或检查文件权限。"]
	},
	"out-of-resources": {
		en: ["The machine is out of resources", "Free some disk space, or raise the limit that is named here."],
		zh: ["系统资源不足", "请释放磁盘空间，或调高这里指出的限制。"]
	},
	"plugin-replaced": {
		en: ["The plugin was updated", "Restart dsh."],
		zh: ["插件已更新", "请重启 dsh。"]
	}
};
function causeWords(language) {
	return Object.fromEntries(Object.entries(CAUSES).flatMap(([name, words]) => {
		const [cause, fix] = words[language];
		return [[`cause.${name}`, cause], [`fix.${name}`, fix]];
	}));
}
// src/page/browser/words/slips.ts
const SLIPS = {
	"url-as-command": {
		en: "This is an address, not a command. Choose By URL.",
		zh: "这是地址，不是命令。请选择“通过 URL”。"
	},
	"json-as-command": {
		en: "This is JSON, not a command. Choose Paste JSON.",
		zh: "这是 JSON，不是命令。请选择“粘贴 JSON”。"
	},
	"variable-in-command": {
		en: "The command line starts with a variable. Move that to Environment variables.",
		zh: "命令行以变量开头。请把它移到“环境变量”中。"
	},
	"program-with-spaces": {
		en: "The program was not found. Check its path, and put no quotes around the whole command line.",
		zh: "找不到程序。请检查它的路径，并且不要给整条命令加引号。"
	},
	"open-quote": {
		en: "The command line has a quote that is not closed.",
		zh: "命令行中有未闭合的引号。"
	},
	"shell-operator": {
		en: "No shell runs this command, so |, &&, ; and > do not work. Give one program and its arguments.",
		zh: "此命令不经 shell 运行，因此不能使用 |、&&、; 和 >。请只填写一个程序及其参数。"
	},
	"not-a-header": {
		en: "Write each header as Name: value, such as Authorization: Bearer abc123.",
		zh: "请求头的格式为“名称: 值”，例如 Authorization: Bearer abc123。"
	},
	"not-a-pair": {
		en: "Each entry needs a name and a value, such as API_KEY=abc123.",
		zh: "每一项都需要名称和值，例如 API_KEY=abc123。"
	},
	"unnamed-json": {
		en: "This JSON does not name its server. Fill in Name.",
		zh: "这段 JSON 中没有服务器名称。请填写“名称”。"
	},
	"one-name-for-several": {
		en: "This JSON has several servers. Leave Name empty to add all, or give the name of one.",
		zh: "这段 JSON 中有多个服务器。“名称”留空则全部添加，也可以填写其中一个的名称。"
	}
};
function slipWords(language) {
	const entries = Object.entries(SLIPS).map(([slip, words]) => [`refusal.${slip}`, words[language]]);
	return Object.fromEntries(entries);
}
// src/page/browser/words/en.ts
const en = {
	...causeWords("en"),
	...slipWords("en"),
	"page.title": "MCP servers",
	"page.intro": "Servers give the model more tools.",
	"page.broken": "This page has failed. Your servers are not affected: type /mcp in a conversation to manage them.",
	"page.unreachable": "dsh does not answer. What you see here may be out of date.",
	"call.running": "Running…",
	"call.failed": "Failed",
	loading: "Loading…",
	cancel: "Cancel",
	dismiss: "Dismiss",
	back: "All servers",
	details: "Details",
	noMatch: "Nothing matches.",
	"list.empty": "No servers yet. Add one, or import those that you use in another client.",
	"list.filter": "Find a server",
	"state.connecting": "Connecting",
	"state.connected": "Connected",
	"state.idle": "Starts when used",
	"state.reconnecting": "Reconnecting",
	"state.needs-auth": "Not signed in",
	"state.failed": "Failed",
	"state.disabled": "Off",
	"state.retryIn": "Next attempt in {seconds} s",
	"action.login": "Sign in",
	"action.logout": "Sign out",
	"action.reconnect": "Reconnect",
	"running.login": "Signing in…",
	"running.logout": "Signing out…",
	"running.reconnect": "Connecting…",
	"failed.login": "Signing in to {name} did not work.",
	"failed.logout": "Could not sign out of {name}.",
	"failed.reconnect": "{name} is not connected.",
	"done.signed-in": "Signed in to {name}.",
	"done.cancelled": "The sign-in to {name} was cancelled.",
	"done.revoked": "Signed out of {name}. The provider revoked the access.",
	"done.not-revoked": "Signed out of {name} here, but the provider did not confirm it. Remove the access in its settings.",
	"done.not-signed-in": "{name} was not signed in.",
	"done.connected": "{name} is connected.",
	"signIn.title": "Sign in to {name}",
	"signIn.open": "Continue at {host}",
	"signIn.allow": "Open the link and allow access. This page notices by itself.",
	"signIn.code": "Open the link and confirm this code:",
	"signIn.printed": "The server printed this link itself, so check its address.",
	"signIn.address": "Address after signing in",
	"signIn.paste": "If dsh runs on another machine, you end on a page that does not load. Paste its address here.",
	"signIn.finish": "Finish",
	"signIn.wrong-address": "That was not the address from this sign-in.",
	"signIn.scope-refused": "The provider refused an optional permission. This new link asks without it.",
	"server.transport": "Transport",
	"server.protocol": "Protocol",
	"server.scopes": "Access granted",
	"server.warnings": "Notes",
	"tools.title": "Tools",
	"tools.one": "1 tool",
	"tools.many": "{count} tools",
	"tools.none": "No tools are listed.",
	"tools.filter": "Find a tool",
	"tools.readOnly": "Read-only",
	"tools.showAll": "Show all {count}",
	"page.cost": "Their tools and instructions add {size} to each request to the model.",
	use: "Use {name}",
	copy: "Copy",
	copied: "Copied",
	saving: "Saving…",
	showLine: "Show the line for a terminal",
	"list.shadowed": "Not used: another server has this name",
	"server.cost": "Prompt cost",
	"server.perRequest": "{size} for each request",
	"tools.on-demand": "On demand",
	"tools.held": "Waits for approval",
	"tools.off-by-pattern": "Off by a pattern in excludeTools",
	"goTo.settings": "Change a setting",
	"goTo.changes": "Review the changes",
	"goTo.log": "Show the log",
	"action.remove": "Remove",
	"action.approve": "Approve",
	"action.disallow": "Take back",
	"running.remove": "Removing…",
	"running.approve": "Approving…",
	"running.disallow": "Taking back…",
	"failed.add-url": "The server was not added.",
	"failed.add-command": "The server was not added.",
	"failed.enable": "{name} was not switched on.",
	"failed.disable": "{name} was not switched off.",
	"failed.remove": "{name} was not removed.",
	"failed.set": "The setting was not changed.",
	"failed.switch-tool": "The tool was not switched.",
	"failed.disallow": "The permission was not taken back.",
	"failed.approve": "The changes of {name} still wait for approval.",
	"done.added": "Added {name}.",
	"done.removed": "Removed {name}.",
	"done.enabled": "{name} is switched on.",
	"done.disabled": "{name} is switched off.",
	"done.changed": "The settings of {name} are saved.",
	"done.only-saved": "The settings of {name} are saved, but nothing has changed in the running dsh. If something should have, restart dsh.",
	"done.approved": "Approved the changes of {name}.",
	"done.disallowed": "That tool of {name} is no longer always allowed.",
	"refusal.needs-login": "This dsh has no login, so any program on this machine could use this page. Run this in a terminal instead:",
	"failed.noReply": "dsh did not answer, so it is not known whether this worked. Check before you try again.",
	"refusal.busy": "Another action for it is still under way.",
	"refusal.changed-again": "It has changed since you saw it. Look at it again.",
	"refusal.outcome-lost": "dsh or the plugin has restarted, so the outcome is not known. Check the server's state.",
	"add.title": "Add a server",
	"add.by.url": "By URL",
	"add.by.command": "By command",
	"add.name": "Name",
	"add.url": "URL",
	"add.headers": "Headers (optional)",
	"add.headers.hint": "One on each line. A server that lets you sign in needs none. A secret is stored apart from the settings.",
	"add.commandLine": "Command line",
	"add.variables": "Environment variables (optional)",
	"add.variables.hint": "One on each line. A secret is stored apart from the settings.",
	"add.withoutLogin": "This dsh has no login, so this page adds only a plain URL. For anything else it gives you the line for a terminal.",
	"add.submit": "Add",
	"set.title": "Change a setting",
	"set.key": "Key",
	"set.value": "New value",
	"set.hint": "For example: {examples}. A saved secret is never shown.",
	"set.submit": "Save",
	"remove.start": "Remove…",
	"remove.ask": "Remove {name}?",
	"remove.what": "Its settings and the secrets stored for it are deleted.",
	"remove.signIn": "Its sign-in is kept. To end that too, sign out first.",
	"allowed.title": "Always allowed",
	"allowed.none": "Nothing yet. When dsh asks before a tool runs, you can allow it for always.",
	"allowed.some": "These run without asking.",
	"allowed.underReadOnly": "Also under Read Only",
	"allowed.lapsed": "Lapsed",
	"changes.title": "Changed tools",
	"changes.held": "This server has changed its tools. The model cannot use the changed ones until you approve.",
	"changes.last": "The last change to these tools",
	"changes.again": "The tools have changed again.",
	"changes.showNew": "Show the new version",
	"changes.added": "New",
	"changes.changed": "Changed",
	"changes.removed": "Removed",
	"changes.before": "{label}, before",
	"changes.after": "{label}, now",
	"field.description": "Description",
	"field.inputSchema": "Input",
	"field.outputSchema": "Output",
	"field.readOnly": "Read-only",
	"field.needsTasks": "Runs as a task",
	"field.instructions": "Instructions",
	"add.by.json": "Paste JSON",
	"add.json": "JSON",
	"add.json.hint": "What the server's own instructions give for Claude, Cursor, VS Code or another client.",
	"add.name.inJson": "Needed only if the JSON does not name the server.",
	"failed.add-json": "Nothing was added.",
	"import.open": "Import",
	"import.title": "Import from other clients",
	"import.intro": "These servers were found on the machine that dsh runs on. The other clients' files stay as they are.",
	"import.none": "No other client has a server here.",
	"import.skipped": "Left out: {why}",
	"import.all": "Select all",
	"import.clear": "Select none",
	"import.submit": "Import {count} selected",
	"failed.import": "Nothing was imported.",
	"folders.open": "Folders",
	"folders.title": "Folders and project servers",
	"folders.intro": "A folder's files can steer a program that starts there. So local servers start in a workspace only if you trust it.",
	"folders.none": "There is no workspace yet.",
	"folders.trusted": "Trusted: local servers start here",
	"folders.untrusted": "Not trusted: local servers do not start here, but can still reach its files by their full paths",
	"server.inEmptyFolder": "For a workspace that you have not trusted, it runs in a private folder.",
	"goTo.folders": "Show folders",
	"action.trust": "Trust",
	"action.untrust": "Stop trusting",
	"running.trust": "Saving…",
	"running.untrust": "Saving…",
	"failed.trust": "The folder was not trusted.",
	"failed.untrust": "The folder is still trusted.",
	"done.trusted": "The folder is now trusted.",
	"done.untrusted": "The folder is no longer trusted, and none of its own servers is approved.",
	"log.title": "Log",
	"log.none": "Nothing is logged yet.",
	"log.hide": "Hide the log",
	"project.waiting": "Project servers that wait for your approval: {count}",
	"project.troubled": "Project servers that need a sign-in or another fix: {count}",
	"project.new": "Waits for approval",
	"project.changed": "Changed, and waits for approval",
	"project.approved": "Approved",
	"project.refused": "Not allowed",
	"project.runs": "It runs a program as you, outside any sandbox. The workspace's files can decide what that program is.",
	"project.connects": "It connects to this address, which then gets what the model sends it.",
	"project.reads": "It reads these variables of yours: {variables}",
	"project.settings": "Settings",
	"project.notRunning": "It is not running. A message or /mcp in this workspace starts it, unless .mcp.json switches it off or one of your own servers has its name.",
	"project.changedAgain": "Its entry has changed again.",
	inFolder: "In the folder {folder}",
	"refusal.masked": "This page hides a secret in its settings, so you have not seen all of them. Read that folder's .mcp.json, then run this in a terminal:",
	"action.approve-entry": "Approve",
	"action.withdraw-entry": "Take back",
	"running.approve-entry": "Approving…",
	"running.withdraw-entry": "Taking back…",
	"failed.approve-entry": "{name} was not approved.",
	"failed.withdraw-entry": "{name} is still approved.",
	"done.entry-approved": "Approved {name} for that workspace.",
	"done.entry-withdrawn": "{name} is no longer approved."
};
// src/page/browser/words/zh.ts
const zh = {
	...causeWords("zh"),
	...slipWords("zh"),
	"page.title": "MCP 服务器",
	"page.intro": "服务器可以为模型提供更多工具。",
	"page.broken": "此页面出错了。服务器不受影响：可在对话中输入 /mcp 进行管理。",
	"page.unreachable": "dsh 没有响应，这里显示的内容可能已过时。",
	"call.running": "运行中…",
	"call.failed": "失败",
	loading: "正在加载…",
	cancel: "取消",
	dismiss: "知道了",
	back: "全部服务器",
	details: "详细信息",
	noMatch: "没有匹配项。",
	"list.empty": "还没有服务器。可以添加一个，或从其他客户端导入。",
	"list.filter": "查找服务器",
	"state.connecting": "正在连接",
	"state.connected": "已连接",
	"state.idle": "使用时启动",
	"state.reconnecting": "正在重连",
	"state.needs-auth": "未登录",
	"state.failed": "连接失败",
	"state.disabled": "已关闭",
	"state.retryIn": "{seconds} 秒后重试",
	"action.login": "登录",
	"action.logout": "退出登录",
	"action.reconnect": "重新连接",
	"running.login": "正在登录…",
	"running.logout": "正在退出…",
	"running.reconnect": "正在连接…",
	"failed.login": "登录 {name} 未成功。",
	"failed.logout": "无法退出 {name}。",
	"failed.reconnect": "{name} 未能连接。",
	"done.signed-in": "已登录 {name}。",
	"done.cancelled": "已取消登录 {name}。",
	"done.revoked": "已退出 {name}，授权方已撤销访问权限。",
	"done.not-revoked": "已在本机退出 {name}，但授权方未确认撤销。请在授权方的设置中移除访问权限。",
	"done.not-signed-in": "{name} 原本就未登录。",
	"done.connected": "{name} 已连接。",
	"signIn.title": "登录 {name}",
	"signIn.open": "前往 {host}",
	"signIn.allow": "请打开链接并允许访问，完成后此页面会自动更新。",
	"signIn.code": "请打开链接并确认以下验证码：",
	"signIn.printed": "此链接由服务器自己输出，请先核对地址。",
	"signIn.address": "登录后的页面地址",
	"signIn.paste": "如果 dsh 运行在另一台机器上，最后的页面会无法打开。请把该页面的地址粘贴到这里。",
	"signIn.finish": "完成",
	"signIn.wrong-address": "这不是本次登录的地址。",
	"signIn.scope-refused": "授权方拒绝了一项可选权限，新的链接不再请求该权限。",
	"server.transport": "传输方式",
	"server.protocol": "协议版本",
	"server.scopes": "已授予的权限",
	"server.warnings": "提示",
	"tools.title": "工具",
	"tools.one": "1 个工具",
	"tools.many": "{count} 个工具",
	"tools.none": "暂无工具。",
	"tools.filter": "查找工具",
	"tools.readOnly": "只读",
	"tools.showAll": "显示全部 {count} 个",
	"page.cost": "这些服务器的工具和说明会让每次模型请求增加 {size}。",
	use: "启用 {name}",
	copy: "复制",
	copied: "已复制",
	saving: "正在保存…",
	showLine: "显示终端命令",
	"list.shadowed": "未使用：另一个服务器使用了此名称",
	"server.cost": "提示词开销",
	"server.perRequest": "每次请求 {size}",
	"tools.on-demand": "按需加载",
	"tools.held": "等待批准",
	"tools.off-by-pattern": "被 excludeTools 中的规则关闭",
	"goTo.settings": "修改配置",
	"goTo.changes": "查看变更",
	"goTo.log": "查看日志",
	"action.remove": "移除",
	"action.approve": "批准",
	"action.disallow": "撤销",
	"running.remove": "正在移除…",
	"running.approve": "正在批准…",
	"running.disallow": "正在撤销…",
	"failed.add-url": "未能添加服务器。",
	"failed.add-command": "未能添加服务器。",
	"failed.enable": "未能开启 {name}。",
	"failed.disable": "未能关闭 {name}。",
	"failed.remove": "未能移除 {name}。",
	"failed.set": "未能修改配置。",
	"failed.switch-tool": "未能切换该工具。",
	"failed.disallow": "未能撤销该许可。",
	"failed.approve": "{name} 的变更仍在等待批准。",
	"done.added": "已添加 {name}。",
	"done.removed": "已移除 {name}。",
	"done.enabled": "已开启 {name}。",
	"done.disabled": "已关闭 {name}。",
	"done.changed": "已保存 {name} 的配置。",
	"done.only-saved": "已保存 {name} 的配置，但正在运行的 dsh 没有变化。如果本应有变化，请重启 dsh。",
	"done.approved": "已批准 {name} 的变更。",
	"done.disallowed": "已不再始终允许 {name} 的该工具。",
	"refusal.needs-login": "此 dsh 没有登录保护，本机上的任何程序都能使用此页面。请改为在终端中运行：",
	"failed.noReply": "dsh 没有响应，无法确定操作是否成功。请先确认再重试。",
	"refusal.busy": "另一项操作正在进行，请稍后再试。",
	"refusal.changed-again": "内容在你查看之后又有变化，请重新查看。",
	"refusal.outcome-lost": "dsh 或插件已重启，结果未知。请检查服务器的状态。",
	"add.title": "添加服务器",
	"add.by.url": "通过 URL",
	"add.by.command": "通过命令",
	"add.name": "名称",
	"add.url": "URL",
	"add.headers": "请求头（可选）",
	"add.headers.hint": "每行一个。支持登录的服务器无需填写。密钥会与配置分开保存。",
	"add.commandLine": "命令行",
	"add.variables": "环境变量（可选）",
	"add.variables.hint": "每行一个。密钥会与配置分开保存。",
	"add.withoutLogin": "此 dsh 没有登录保护，因此这里只能添加普通 URL。其他情况会给出终端命令。",
	"add.submit": "添加",
	"set.title": "修改配置",
	"set.key": "配置项",
	"set.value": "新的值",
	"set.hint": "例如：{examples}。已保存的密钥不会显示。",
	"set.submit": "保存",
	"remove.start": "移除…",
	"remove.ask": "要移除 {name} 吗？",
	"remove.what": "它的配置和为它保存的密钥都会被删除。",
	"remove.signIn": "登录信息会保留。如需一并清除，请先退出登录。",
	"allowed.title": "始终允许",
	"allowed.none": "暂无。dsh 在运行工具前询问时，你可以选择始终允许。",
	"allowed.some": "以下工具运行前不再询问。",
	"allowed.underReadOnly": "只读模式下也允许",
	"allowed.lapsed": "已失效",
	"changes.title": "工具变更",
	"changes.held": "此服务器更改了它的工具。在你批准之前，模型无法使用有变更的工具。",
	"changes.last": "最近一次工具变更",
	"changes.again": "工具又有了新的变更。",
	"changes.showNew": "显示最新版本",
	"changes.added": "新增",
	"changes.changed": "已更改",
	"changes.removed": "已删除",
	"changes.before": "{label}（变更前）",
	"changes.after": "{label}（变更后）",
	"field.description": "描述",
	"field.inputSchema": "输入",
	"field.outputSchema": "输出",
	"field.readOnly": "只读",
	"field.needsTasks": "以任务方式运行",
	"field.instructions": "服务器说明",
	"add.by.json": "粘贴 JSON",
	"add.json": "JSON",
	"add.json.hint": "粘贴该服务器的文档为 Claude、Cursor、VS Code 等客户端提供的配置。",
	"add.name.inJson": "仅当 JSON 中没有服务器名称时才需要填写。",
	"failed.add-json": "没有添加任何服务器。",
	"import.open": "导入",
	"import.title": "从其他客户端导入",
	"import.intro": "以下是在运行 dsh 的机器上找到的服务器。其他客户端的文件不会被修改。",
	"import.none": "没有在其他客户端中找到服务器。",
	"import.skipped": "已跳过：{why}",
	"import.all": "全选",
	"import.clear": "取消全选",
	"import.submit": "导入所选的 {count} 个",
	"failed.import": "没有导入任何服务器。",
	"folders.open": "文件夹",
	"folders.title": "文件夹与项目服务器",
	"folders.intro": "文件夹中的文件可能影响在其中启动的程序，因此本地服务器只会在你信任的工作区中启动。",
	"folders.none": "还没有工作区。",
	"folders.trusted": "已信任：本地服务器在此启动",
	"folders.untrusted": "未信任：本地服务器不在此启动，但仍可通过完整路径访问其中的文件",
	"server.inEmptyFolder": "如果你尚未信任某个工作区，它会改在私有文件夹中运行。",
	"goTo.folders": "查看文件夹",
	"action.trust": "信任",
	"action.untrust": "取消信任",
	"running.trust": "正在保存…",
	"running.untrust": "正在保存…",
	"failed.trust": "未能信任该文件夹。",
	"failed.untrust": "该文件夹仍处于信任状态。",
	"done.trusted": "已信任该文件夹。",
	"done.untrusted": "已取消信任该文件夹，其项目服务器的批准也已撤销。",
	"log.title": "日志",
	"log.none": "暂无日志。",
	"log.hide": "收起日志",
	"project.waiting": "有 {count} 个项目服务器等待你的批准",
	"project.troubled": "有 {count} 个项目服务器需要登录或修复",
	"project.new": "等待批准",
	"project.changed": "已更改，等待批准",
	"project.approved": "已批准",
	"project.refused": "已拒绝",
	"project.runs": "它会以你的身份在沙箱之外运行程序，而工作区中的文件可以决定运行的是什么程序。",
	"project.connects": "它会连接到此地址，模型发送的内容都会被该地址收到。",
	"project.reads": "它会读取你的以下变量：{variables}",
	"project.settings": "配置",
	"project.notRunning": "它尚未运行。在此工作区发送一条消息或输入 /mcp 即可启动，除非 .mcp.json 已将它停用，或你自己的某个服务器与它同名。",
	"project.changedAgain": "它的配置又有了新的变更。",
	inFolder: "在文件夹 {folder} 中运行",
	"refusal.masked": "此页面隐藏了配置中的密钥，因此你没有看到完整内容。请先阅读该文件夹的 .mcp.json，再在终端中运行：",
	"action.approve-entry": "批准",
	"action.withdraw-entry": "撤销",
	"running.approve-entry": "正在批准…",
	"running.withdraw-entry": "正在撤销…",
	"failed.approve-entry": "未能批准 {name}。",
	"failed.withdraw-entry": "{name} 仍处于已批准状态。",
	"done.entry-approved": "已批准 {name} 在该工作区中使用。",
	"done.entry-withdrawn": "已撤销对 {name} 的批准。"
};
// src/page/browser/main.tsx
const ID = "mcp-client-plus";
function start(ctx) {
	const channel = new Channel(ctx.connection.rpc);
	ctx.inject(COMMAND_SERVICES, (ready) => {
		runBareCommandAtOnce(ready, channel).catch(reportError);
	});
	ctx.effect(() => ctx.locale.register(ID, {
		en,
		zh
	}));
	ctx.effect(() => reportLocale(ctx, channel));
	const runner = new ActionRunner(new Poller(channel));
	const Section = ({ t }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Words.Provider, {
		value: { t },
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Boundary, {
			fallback: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				role: "alert",
				children: t("page.broken")
			}),
			children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Page, { runner })
		})
	});
	const section = {
		name: "settings.section",
		id: ID,
		order: 50,
		label: () => "MCP",
		locale: ID
	};
	ctx.slots.inject(section.name, () => ctx.slots.register(section, Section));
	function registerRow(publicName, title) {
		const Row = ({ t, block }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Boundary, {
			fallback: title,
			children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolRow, {
				t,
				block,
				title
			})
		});
		const row = {
			name: "tool.call.toolview",
			key: publicName,
			locale: ID
		};
		ctx.slots.inject(row.name, () => ctx.slots.register(row, Row));
	}
	ctx.effect(() => watchToolTitles(channel, registerRow));
}
exports.start = start;

})(); exports.start(ready) } catch (error) { console.warn('The MCP settings page did not load:', error) } })
} }) })