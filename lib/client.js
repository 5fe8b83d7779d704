window.__ModuleLoader__.load({ id: "dsh-mcp-client-plus", factory: require => ({ apply(ctx) {
ctx.inject(['slots', 'locale', 'connection'], ready => { try { const exports = {}; (() => { 'use strict';
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let react = require("react");
let _deepseek_ai_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
let react_jsx_runtime = require("react/jsx-runtime");
// src/page/protocol.ts
/** The name of the page's route on dsh's channel. */
const CHANNEL = "mcp-client-plus";
/** Stands for a secret. */
const BULLETS = "••••••";
/** The same text for the same target. Servers of several projects, and one of the user's own, can share a name. */
function subjectOf({ name, folder }) {
	return JSON.stringify([name, folder]);
}
/** These may take minutes, so they hold up no other action. A server has one at a time. */
function isAboutConnection({ type }) {
	return type === "login" || type === "logout" || type === "reconnect";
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
const PROGRESS_MS = 300;
const SUCCESS_SHOWN_MS = 6e3;
/** These need the user to do something, so they stay until they are dismissed. */
const HALF_DONE = ["not-revoked", "only-saved"];
/** The switch itself shows these. */
const SWITCHED$1 = [
	"enabled",
	"disabled",
	"switched"
];
async function follow(poller, started) {
	let answer = await started;
	if ("result" in answer && !answer.result.outcome) await poller.refresh();
	while ("result" in answer && !answer.result.outcome) {
		await pause(PROGRESS_MS);
		answer = await poller.channel.send("progress", { id: answer.result.id });
	}
	await poller.refresh();
	return "problem" in answer ? answer : answer.result.outcome;
}
function needsReading({ ending }) {
	return "problem" in ending || HALF_DONE.includes(ending.done) || Boolean(ending.notes?.length);
}
/** It outlives the page, so an action that ends while Settings is closed still gets its notice. */
var ActionRunner = class {
	#listeners = /* @__PURE__ */ new Set();
	#actions;
	/** Each waits for the one before it to arrive, so that the last press of a switch is the one that counts. */
	#lastSent = Promise.resolve();
	constructor(poller) {
		this.#actions = {
			poller,
			pending: [],
			notices: [],
			run: (action, onEnd) => this.#run(action, onEnd),
			dismiss: (isMeant) => this.#dismiss(isMeant)
		};
	}
	current = () => this.#actions;
	subscribe = (listener) => {
		this.#listeners.add(listener);
		return () => void this.#listeners.delete(listener);
	};
	#run(action, onEnd) {
		const { poller, pending } = this.#actions;
		this.#dismiss((notice) => subjectOf(notice.action) === subjectOf(action));
		this.#update({ pending: [...pending, action] });
		const end = (ending) => {
			this.#update({ pending: this.#actions.pending.filter((other) => other !== action) });
			if (!onEnd?.(ending)) this.#notify({
				action,
				ending
			});
		};
		const started = this.#lastSent.then(() => poller.channel.send("start", { action }));
		this.#lastSent = started;
		follow(poller, started).then(end, (error) => end({ problem: { message: String(error) } }));
	}
	#notify(notice) {
		if (!needsReading(notice)) {
			if ("done" in notice.ending && SWITCHED$1.includes(notice.ending.done)) return;
			setTimeout(() => this.#dismiss((other) => other === notice), SUCCESS_SHOWN_MS);
		}
		const others = this.#actions.notices.filter((other) => subjectOf(other.action) !== subjectOf(notice.action));
		this.#update({ notices: [...others.filter(needsReading), notice].slice(-2) });
	}
	#dismiss(isMeant) {
		const { notices } = this.#actions;
		if (notices.some(isMeant)) this.#update({ notices: notices.filter((notice) => !isMeant(notice)) });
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
/** The action on a server's connection that is under way, from this page or another. */
function useConnecting(subject) {
	const own = useActions().pending.find((other) => isAboutConnection(other) && subjectOf(other) === subjectOf(subject));
	const { servers } = useOverview();
	const listed = subject.folder ? void 0 : servers.find(({ name, shadowed }) => name === subject.name && !shadowed);
	return own?.type ?? listed?.running;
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
// src/page/browser/cards/cards.css
var cards_default = "/* Sizes follow dsh's own cards for approvals and questions. Every colour is one of its theme tokens. */\n.mcpc-frame {\n  display: flex;\n  justify-content: center;\n  padding: 6px calc(var(--dsh-composer-side-clearance, 0px) + 16px) 10px;\n}\n/* Until the card is fetched. A conversation that grew shorter for that moment would lose its place. */\n.mcpc-frame:empty {\n  height: 160px;\n}\n.mcpc {\n  --side: 20px;\n  --dsh-scrollbar-thumb: var(--dsw-alias-scrollbar-bg-l2);\n  --dsh-scrollbar-thumb-hover: var(--dsw-alias-scrollbar-hover-l2);\n  container-type: inline-size;\n  display: flex;\n  flex-direction: column;\n  width: 100%;\n  max-width: var(--dsh-chat-content-width);\n  max-height: min(72dvh, 620px);\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-border-l2-darkmode-thin);\n  border-radius: var(--dsw-radius-xl, 20px);\n  background: var(--dsw-specific-input-major);\n  box-shadow: var(--dsw-shadow-lv2);\n}\n.mcpc,\n.mcpc-answer {\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 22px;\n  overflow-wrap: anywhere;\n}\n.mcpc,\n.mcpc * {\n  box-sizing: border-box;\n}\n.mcpc [hidden] {\n  display: none !important;\n}\n:is(.mcpc, .mcpc-answer, .mcpc-images) :where(h2, p, dl, dd, pre) {\n  margin: 0;\n}\n:is(.mcpc, .mcpc-answer, .mcpc-images) :is(a, button, summary):focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: 1px;\n}\n.mcpc-hint {\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.mcpc .mcpc-problem {\n  color: var(--dsw-alias-state-error-primary);\n  font-size: 13px;\n  line-height: 20px;\n}\n\n/* The head */\n.mcpc[data-kind='approval'] {\n  --side: 16px;\n  border-color: var(--dsw-alias-state-warn-secondary);\n}\n.mcpc-strip {\n  display: flex;\n  flex: none;\n  align-items: center;\n  gap: 8px;\n  padding: 7px 12px 7px 16px;\n  background: var(--dsw-alias-state-warn-tertiary);\n  color: var(--dsw-alias-state-warn-primary);\n  font-size: 13px;\n  line-height: 18px;\n}\n.mcpc-strip::before {\n  content: '';\n  width: 8px;\n  height: 8px;\n  border-radius: 50%;\n  corner-shape: round;\n  background: currentColor;\n}\n.mcpc > header {\n  display: flex;\n  flex: none;\n  align-items: flex-start;\n  gap: 12px;\n  padding: 16px 12px 8px var(--side);\n}\n.mcpc > .mcpc-strip + header {\n  padding-top: 12px;\n  padding-bottom: 4px;\n}\n.mcpc > header:has(+ [hidden]) {\n  padding-bottom: 14px;\n}\n.mcpc h2 {\n  font-size: 15px;\n  font-weight: 500;\n  line-height: 24px;\n}\n.mcpc-controls {\n  display: flex;\n  gap: 4px;\n  margin-left: auto;\n}\n.mcpc-icon {\n  width: 24px;\n  height: 24px;\n  padding: 4px;\n  border: 0;\n  border-radius: 50%;\n  background: none;\n  color: var(--dsw-alias-label-tertiary);\n  cursor: pointer;\n}\n.mcpc-icon:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n  color: var(--dsw-alias-label-primary);\n}\n.mcpc-icon svg {\n  display: block;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.4;\n  stroke-linecap: round;\n}\n\n/* What there is to read */\n.mcpc-body {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  grid-auto-rows: max-content;\n  gap: 8px;\n  min-height: 0;\n  padding: 0 var(--side) 12px;\n  overflow-y: auto;\n  overscroll-behavior: contain;\n  scroll-padding-block: 48px;\n  outline: none;\n}\n.mcpc-body > p {\n  color: var(--dsw-alias-label-secondary);\n  white-space: pre-wrap;\n}\n.mcpc-body > .mcpc-code {\n  color: var(--dsw-alias-label-primary);\n  font:\n    500 22px/32px var(--ds-font-family-code),\n    monospace;\n  letter-spacing: 2px;\n  user-select: all;\n}\n.mcpc pre,\n.mcpc-call,\n.mcpc-report {\n  padding: 8px 12px;\n  border-radius: 12px;\n  background: var(--dsw-alias-markdown-code-block);\n}\n.mcpc :is(pre, code, dt, dd),\n.mcpc-report {\n  font:\n    12px/20px var(--ds-font-family-code),\n    monospace;\n  font-variant-ligatures: none;\n  white-space: break-spaces;\n  tab-size: 4;\n}\n.mcpc-call code {\n  font-weight: 600;\n}\n.mcpc-call dl {\n  display: grid;\n  grid-template-columns: fit-content(30%) minmax(0, 1fr);\n  gap: 2px 16px;\n}\n.mcpc-call dt {\n  color: var(--dsw-alias-label-tertiary);\n}\n.mcpc-call :is(del, ins) {\n  --tint: var(--dsw-alias-state-success-primary);\n  display: block;\n  padding: 0 6px 0 2.5ch;\n  background: color-mix(in srgb, var(--tint) 9%, transparent);\n  text-decoration: none;\n}\n.mcpc-call del {\n  --tint: var(--dsw-alias-state-error-primary);\n}\n.mcpc-call :is(del, ins)::before {\n  content: '+';\n  display: inline-block;\n  width: 2ch;\n  margin-left: -2ch;\n  color: var(--tint);\n}\n.mcpc-call del::before {\n  content: '−';\n}\n.mcpc-call mark {\n  border-radius: 3px;\n  background: color-mix(in srgb, var(--tint) 28%, transparent);\n  color: inherit;\n}\n.mcpc-hidden::before {\n  content: attr(data-codes);\n  padding: 0 3px;\n  border-radius: 4px;\n  background: var(--dsw-alias-state-warn-tertiary);\n  color: var(--dsw-alias-state-warn-primary);\n  font-size: 11px;\n}\n/* A box of its own, so that a character that reorders text has none to reorder. */\n.mcpc-hidden > span {\n  display: inline-block;\n  color: transparent;\n}\n\n/* A form */\n.mcpc-fields {\n  display: grid;\n  gap: 12px;\n  padding-top: 4px;\n}\n.mcpc-field {\n  display: grid;\n  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);\n  align-items: start;\n  gap: 4px 20px;\n}\n.mcpc-field > :first-child {\n  align-content: center;\n  white-space: pre-line;\n}\n.mcpc :is(textarea, select) {\n  display: block;\n  width: 100%;\n  min-height: 36px;\n  max-height: 124px;\n  padding: 6px 12px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 10px;\n  outline: none;\n  background: var(--dsw-specific-input-major);\n  color: inherit;\n  font: inherit;\n  resize: none;\n  field-sizing: content;\n}\n.mcpc textarea::placeholder {\n  overflow: hidden;\n  color: var(--dsw-alias-label-caption);\n  white-space: nowrap;\n}\n.mcpc [aria-invalid='true'] {\n  border-color: var(--dsw-alias-state-error-primary);\n}\n.mcpc :is(textarea, select):focus {\n  border-color: var(--dsw-alias-state-business-primary);\n}\n.mcpc-options {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px;\n}\n.mcpc-options button {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 6px 12px 6px 10px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 10px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: left;\n  cursor: pointer;\n}\n.mcpc-options button:is(:hover, [aria-pressed='true']) {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.mcpc-options button::before {\n  content: '';\n  box-sizing: border-box;\n  flex: none;\n  width: 14px;\n  height: 14px;\n  border: 1px solid var(--dsw-alias-border-l4);\n  border-radius: 50%;\n  corner-shape: round;\n}\n.mcpc-options[data-multiple='true'] button::before {\n  border-radius: 4px;\n}\n.mcpc-options[data-multiple='false'] [aria-pressed='true']::before {\n  border: 4px solid var(--dsw-alias-label-primary);\n}\n.mcpc-options[data-multiple='true'] [aria-pressed='true']::before {\n  content: '✓' / '';\n  border: 0;\n  background: var(--dsw-alias-label-primary);\n  color: var(--dsw-alias-label-primary-foreground);\n  font-size: 11px;\n  line-height: 14px;\n  text-align: center;\n}\n\n/* The answers */\n.mcpc > footer {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  flex: none;\n  gap: 8px;\n  padding: 10px 16px 12px var(--side);\n  border-top: 1px solid var(--dsw-alias-border-l1);\n}\n.mcpc-more,\n.mcpc-main,\n.mcpc-buttons {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: flex-end;\n  justify-content: flex-end;\n  gap: 6px 8px;\n  min-width: 0;\n}\n.mcpc > footer button {\n  max-width: 100%;\n}\n.mcpc .mcpc-main > textarea {\n  flex: 1 1 200px;\n  width: 0;\n}\n.mcpc-link {\n  min-height: 36px;\n  padding: 7px 14px;\n  border-radius: var(--dsw-radius-md, 18px);\n  background: var(--dsw-alias-button-primary-fill);\n  color: var(--dsw-alias-label-primary-foreground);\n  text-decoration: none;\n}\n.mcpc-link::after {\n  content: ' ↗' / '';\n}\n.mcpc-link:hover {\n  background: var(--dsw-alias-button-primary-hover);\n}\n\n@media (max-width: 720px) {\n  .mcpc-frame {\n    padding-inline: 8px;\n  }\n  .mcpc,\n  .mcpc[data-kind] {\n    --side: 12px;\n    border-radius: 16px;\n  }\n}\n@container (width > 440px) {\n  .mcpc-field > :first-child {\n    min-height: 36px;\n  }\n}\n@container (max-width: 440px) {\n  .mcpc .mcpc-main > textarea {\n    flex-basis: 100%;\n  }\n  .mcpc-field,\n  .mcpc-call dl {\n    grid-template-columns: minmax(0, 1fr);\n  }\n  .mcpc > footer {\n    padding-right: 12px;\n  }\n  .mcpc-more > *,\n  .mcpc-buttons,\n  .mcpc-buttons > * {\n    flex-grow: 1;\n    text-align: center;\n  }\n}\n\n/* The answer of /mcp */\n.mcpc-answer > :is(p, summary) {\n  display: flex;\n  align-items: baseline;\n  gap: 8px;\n  padding: 1px 3px;\n}\n.mcpc-answer > summary {\n  cursor: pointer;\n}\n.mcpc-answer > * > :first-child {\n  flex: none;\n}\n.mcpc-command {\n  margin-right: 4px;\n  color: var(--dsw-alias-label-tertiary);\n}\n.mcpc-answer > .mcpc-report {\n  max-height: 360px;\n  margin-top: 6px;\n  overflow-y: auto;\n}\n.mcpc-report > div {\n  min-height: 8px;\n  white-space: pre-wrap;\n}\n.mcpc-report [data-state] {\n  color: var(--dsw-alias-state-warn-label);\n}\n.mcpc-report :is([data-state='connected'], [data-state='idle']) {\n  color: var(--dsw-alias-state-success-primary);\n}\n.mcpc-report [data-state='failed'] {\n  color: var(--dsw-alias-state-error-primary);\n}\n\n/* The images of a tool */\n.mcpc-images {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: flex-start;\n  gap: 8px;\n}\n.mcpc-thumbnail {\n  display: grid;\n  place-items: center;\n  min-width: 44px;\n  min-height: 44px;\n  padding: 0;\n  overflow: hidden;\n  border: 1px solid var(--dsw-alias-border-l2-darkmode-thin);\n  border-radius: 16px;\n  background: var(--dsw-alias-interactive-bg-hover);\n  cursor: zoom-in;\n}\n.mcpc-thumbnail img {\n  max-width: min(320px, 100%);\n  max-height: 200px;\n}\n.mcpc-images dialog {\n  width: 100vw;\n  max-width: none;\n  height: 100dvh;\n  max-height: none;\n  padding: 0;\n  border: 0;\n  background: var(--dsw-alias-bg-mask-photo);\n}\n.mcpc-images dialog button {\n  display: block;\n  width: 100%;\n  height: 100%;\n  border: 0;\n  background: none;\n  cursor: zoom-out;\n}\n.mcpc-images dialog img {\n  max-width: 94vw;\n  max-height: 94dvh;\n}\n";
// src/language/text.ts
const ENGLISH = {};
const isChinese = (locale) => /^zh(?![a-z])/i.test(locale ?? "");
/** It prints as English, which is what the model, `--json` and logs get. */
var Text = class {
	english;
	/** Private, so that two texts with the same words are deeply equal. */
	#write;
	constructor(write) {
		this.english = write(ENGLISH);
		this.#write = write;
	}
	in(dictionary) {
		return this.#write(dictionary);
	}
	toString() {
		return this.english;
	}
	toJSON() {
		return this.english;
	}
};
function templateOf(parts) {
	return parts.reduce((template, part, at) => `${template}{${at - 1}}${part}`);
}
/** The tag of a template that has a translation, as in t`Allow ${name}?`. */
function t(parts, ...values) {
	const template = templateOf(parts);
	return new Text((dictionary) => (Object.hasOwn(dictionary, template) ? dictionary[template] : template).replace(/\{(\d+)\}/g, (_, at) => {
		const value = values[Number(at)];
		return value instanceof Text ? value.in(dictionary) : String(value);
	}));
}
// src/language/zh/browser.ts
const browser = {
	"Waiting for approval": "等待审批",
	"Collapse the card": "收起卡片",
	"Expand the card": "展开卡片",
	"Close the card": "关闭卡片",
	Submit: "提交",
	"dsh did not take the answer. Try again.": "dsh 没有收到回答，请重试。",
	Required: "必填",
	"No arguments": "没有参数",
	"Running…": "运行中…",
	"Image from a tool": "工具返回的图片",
	"This image can no longer be shown.": "此图片已无法显示。"
};
// src/page/browser/cards/words.ts
const Locale = (0, react.createContext)("en");
function useSay() {
	const dictionary = isChinese((0, react.useContext)(Locale)) ? browser : ENGLISH;
	return (text) => text.in(dictionary);
}
// src/page/browser/cards/command-answer.tsx
const STATE = /(\[(?:connected|idle|connecting|reconnecting|needs-auth|failed)\])/;
/** A long line goes on under its own start. */
const ReportLines = ({ text }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
	className: "mcpc-report",
	children: text.split("\n").map((line, index) => {
		const indent = `${Math.min(line.search(/\S|$/), 8) + 2}ch`;
		return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
			style: {
				paddingLeft: indent,
				textIndent: `-${indent}`
			},
			children: line.split(STATE).map((part, at) => at % 2 === 0 ? part : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				"data-state": part.slice(1, -1),
				children: part
			}, at))
		}, index);
	})
});
function dotFor(outcome) {
	if (!outcome) return "ongoing";
	if (outcome.kind === "error") return "error";
	return /^\S+ \[(?:failed|needs-auth|reconnecting)\]/m.test(outcome.text ?? "") ? "warning" : "done";
}
const CommandAnswer = ({ node: { name, args, outcome } }) => {
	const say = useSay();
	const [summary, ...details] = (outcome ? outcome.text ?? "" : say(t`Running…`)).split("\n");
	const line = /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.StateDot, { state: dotFor(outcome) }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
			className: "mcpc-command",
			children: `/${name} ${args?.trim() ?? ""}`
		}),
		" ",
		summary
	] })] });
	return details.length === 0 ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpc-answer",
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: line })
	}) : /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", {
		className: "mcpc-answer",
		open: true,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: line }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ReportLines, { text: details.join("\n").replace(/^\n/, "") })]
	});
};
// src/page/browser/cards/text-box.tsx
/** It grows with its text, and keeps the lines of what is pasted. As in dsh's message box, Shift+Enter starts a new line. */
const TextBox$1 = ({ onValue, onEnter, ...props }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("textarea", {
	...props,
	rows: 1,
	spellCheck: false,
	onChange: ({ target }) => onValue(target.value),
	onKeyDown: (event) => {
		const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
		if (event.key !== "Enter" || event.shiftKey || event.repeat || isComposing) return;
		event.preventDefault();
		onEnter(event.currentTarget);
	}
});
// src/page/browser/cards/answers.tsx
const Answers = ({ view: { kind, options, link, typing }, typed, onType, onAnswer }) => {
	const say = useSay();
	const isTyping = typed.trim() !== "";
	const submit = () => {
		if (isTyping) onAnswer({
			selected: [],
			typed
		});
	};
	const last = options.length - 1;
	const option = (at, variant, size) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
		variant,
		size,
		disabled: isTyping,
		onClick: ({ detail }) => detail < 2 && onAnswer({ selected: [at] }),
		children: options[at]
	}, at);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [last > 1 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpc-more",
		children: options.slice(1, -1).map((_, at) => option(at + 1, "outline", "sm"))
	}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpc-main",
		children: [typing && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox$1, {
			"aria-label": typing,
			placeholder: typing,
			"data-first": kind === "notice" || void 0,
			value: typed,
			onValue: onType,
			onEnter: submit
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
			className: "mcpc-buttons",
			children: isTyping ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				variant: "primary",
				onClick: submit,
				children: say(t`Submit`)
			}) : /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
				last >= 0 && option(last, "outline"),
				last > 0 && option(0, link ? "outline" : "primary"),
				link && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("a", {
					className: "mcpc-link",
					href: link.url,
					title: link.url,
					target: "_blank",
					rel: "noopener noreferrer",
					children: link.label
				})
			] })
		})]
	})] });
};
// src/fault/recognize.ts
const CREDENTIAL_WORD = /(authorization|api_?key|private_?key|token|secret|pass(wo?r?d|wort|_?phrase|code)|bearer|cookie|mnemonic|(seed|recovery)_phrase)s?(_|$)|(^|_)(pat|psw|mima)$|((?<!by|com|ask)pass|pwd?)$|_(pass|pwd|pat)_/;
const KEY_WORD = /((?<!mon|val|hot)key|auth|credential|signature|jwt)s?(_|$)|(^|_)(creds?|dsn|sig|salt|pepper|pin|psk|t?otp)$/;
/** Data has keys too, a model has tokens, and the word may only start the name, as in AUTH_REALM. */
const WEAK_WORD = /(project|space|team|issue|partition|sort|row|primary|object|cache|routing|public)_?keys?$|^o?auth$|tokens$/;
const LAST_KEY_WORD = /(key|auth|credential|signature|jwt|cred|dsn|sig|salt|pepper|pin|psk|otp|code|id)s?$/;
/** The id of a secret, a key or a session is a login, or half of one. */
const IDENTIFIER = /(^|_)((?<!(secret|key|token|session)_)id|uid|uuid|guid|name|(pg)?user|username|email|account|tenant|org|organization|project|workspace|subscription|(pg)?database|db|dbname|catalog|bucket|(pg)?host|hostname|domain|region|profile|model|version|ref|rev|revision|branch|commit|sha|digest|checksum|fingerprint|container|device|serial)s?$/;
const SETTING = /(^|_)(max|min|num)_|^(no|use|enable|disable|allow|skip|show|require)_|(^|_)(path|file|dir|directory|folder|home|sock|url|uri|endpoint|(pg)?port|type|mode|method|mechanism|alias|interval|scheme|provider|backend|storage|store|source|env|var|command|cmd|stdin|header|prefix|scope|enabled|required|limit|budget|count|size|length|ttl|timeout|expiry|seconds|ms)s?$/;
const CODE = /(^|_)(repo|repositor(y|ie)|package|module|image|action|from)s?$/;
new RegExp(String.raw`(?<=[/\\][\w{-]{0,40})${/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.source}`, "gi");
/** `X-Api-Key`, `apiKey` and `API_KEY_2` all end in `api_key`. */
function snakeCase(name) {
	return (name.replace(/([a-z])([A-Z])/g, "$1_$2").match(/[A-Za-z]+/g) ?? []).join("_").toLowerCase();
}
function kindOf(words) {
	const isCredential = CREDENTIAL_WORD.test(words);
	if (IDENTIFIER.test(words) && !isCredential) return "identifier";
	if (IDENTIFIER.test(words) || SETTING.test(words)) return "setting";
	if (WEAK_WORD.test(words)) return "key-or-setting";
	if (isCredential) return "credential";
	if (!KEY_WORD.test(words)) return "unknown";
	return LAST_KEY_WORD.test(words) ? "key" : "key-or-setting";
}
/** For the name of a variable, a header, an option, a query parameter or a field. */
function classifyName(name) {
	const words = snakeCase(name);
	const mentionsSecret = CREDENTIAL_WORD.test(words) || KEY_WORD.test(words);
	return {
		kind: kindOf(words),
		mentionsSecret,
		namesCode: CODE.test(words)
	};
}
// src/fault/redact.ts
/** The characters that a reader cannot see, except the line break. */
const INVISIBLE = /(?!\n)[\p{Cf}\p{Cc}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
// src/page/browser/cards/shared-ends.ts
const wordsOf = (text) => text.match(/\r\n|\w+|[^]/gu) ?? [];
/** How many characters the two have in common at their start and at their end, in whole words. */
function sharedEnds(before, after) {
	const [old, now] = [wordsOf(before), wordsOf(after)];
	const most = Math.min(old.length, now.length);
	let [head, tail] = [0, 0];
	while (head < most && old[head] === now[head]) head++;
	while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
	return {
		start: old.slice(0, head).join("").length,
		end: old.slice(old.length - tail).join("").length
	};
}
// src/page/browser/cards/calls.tsx
/** A tab and the line end of Windows hide nothing. */
const HIDDEN_RUN = new RegExp(`((?:(?!\\t|\\r\\n)${INVISIBLE.source})+)`, "u");
const codesOf = (run) => Array.from(run, (char) => `U+${char.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`).join(" ");
/** Exactly this text. What cannot be seen gets a label, which is not copied with it. */
const Literal = ({ text }) => text.split(HIDDEN_RUN).map((part, at) => at % 2 === 0 ? part : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
	className: "mcpc-hidden",
	"data-codes": codesOf(part),
	children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: part })
}, at));
const Change = ({ before, after }) => {
	const { start, end } = sharedEnds(before, after);
	const marked = (text) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Literal, { text: text.slice(0, start) }),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("mark", { children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Literal, { text: text.slice(start, text.length - end) }) }),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Literal, { text: text.slice(text.length - end) })
	] });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("del", { children: marked(before) }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ins", { children: marked(after) })] });
};
const Calls = ({ calls }) => {
	const say = useSay();
	return calls.map(({ tool, from, rows }, index) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpc-call",
		children: [
			(calls.length > 1 || from) && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("p", { children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: tool }),
				" ",
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
					className: "mcpc-hint",
					children: from
				})
			] }),
			rows.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpc-hint",
				children: say(t`No arguments`)
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dl", { children: rows.map(({ name, before, value }, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dt", { children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Literal, { text: name }) }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", { children: before === void 0 ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Literal, { text: value }) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Change, {
				before,
				after: value
			}) })] }, at)) })
		]
	}, index));
};
// src/page/browser/cards/draft.ts
const drafts = /* @__PURE__ */ new Map();
function useDraft(id, view) {
	const [draft, setDraft] = (0, react.useState)(() => drafts.get(id) ?? {
		typed: "",
		entries: view.fields?.map(({ entry }) => entry)
	});
	function change(part) {
		drafts.set(id, {
			...draft,
			...part
		});
		setDraft(drafts.get(id));
	}
	return [
		draft,
		change,
		() => drafts.delete(id)
	];
}
// src/page/browser/cards/focus.ts
const COMPOSER = "[data-chain-overlay-fallback=\"conversation.composer\"]";
const isFocusFree = () => [null, document.body].includes(document.activeElement);
/**
* The user may be typing a message as the card appears, so the focus never starts on something that a key would answer.
* It goes to the element with `data-first`, or else to the card's text.
*/
function useCardFocus(card) {
	(0, react.useLayoutEffect)(() => {
		const element = card.current;
		const first = element.querySelector("[data-first]") ?? element.querySelector(".mcpc-body");
		if (isFocusFree() || document.activeElement.closest(COMPOSER)) {
			first?.focus({ preventScroll: true });
			const [body, field] = [element.querySelector(".mcpc-body"), first?.closest(".mcpc-field")];
			if (first instanceof HTMLTextAreaElement) first.selectionStart = first.value.length;
			if (field) body.scrollTop = field.getBoundingClientRect().top - body.getBoundingClientRect().top - 48;
		}
		return () => {
			if (!element.contains(document.activeElement) || matchMedia("(pointer: coarse)").matches) return;
			requestAnimationFrame(() => {
				const box = document.querySelector(`${COMPOSER} :is(textarea, [contenteditable=true])`);
				if (isFocusFree()) box?.focus({ preventScroll: true });
			});
		};
	}, [card]);
}
// src/page/browser/cards/fields.tsx
/** A field that takes one of more options than this gets a menu. */
const MAX_PILLS = 6;
const Control = ({ id, field, entry, isFirst, onChange, onEnter }) => {
	const { options, multiple, problem } = field;
	const { selected, typed = "" } = entry;
	const named = {
		"aria-labelledby": `${id}-title`,
		"aria-describedby": `${id}-hint`
	};
	const first = { "data-first": isFirst || void 0 };
	const input = {
		...named,
		...first,
		"aria-invalid": problem !== void 0,
		"aria-required": field.required
	};
	if (options.length === 0) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox$1, {
		...input,
		value: typed,
		onValue: (text) => onChange({
			selected,
			typed: text
		}),
		onEnter
	});
	if (!multiple && options.length > MAX_PILLS) return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("select", {
		...input,
		value: selected[0] ?? "",
		onChange: ({ target }) => onChange({ selected: target.value ? [Number(target.value)] : [] }),
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("option", {
			value: "",
			children: "—"
		}), options.map((label, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("option", {
			value: at,
			children: label
		}, at))]
	});
	const toggled = (at) => selected.includes(at) ? selected.filter((other) => other !== at) : [...multiple ? selected : [], at];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpc-options",
		role: "group",
		"data-multiple": multiple,
		...named,
		children: options.map((label, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
			type: "button",
			"aria-pressed": selected.includes(at),
			onClick: () => onChange({ selected: toggled(at) }),
			...at === 0 && first,
			children: label
		}, at))
	});
};
const Field$1 = (props) => {
	const { title, description, limits, required, problem } = props.field;
	const [id, say] = [(0, react.useId)(), useSay()];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpc-field",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", { children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				id: `${id}-title`,
				children: title
			}),
			" ",
			required && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "mcpc-hint",
				children: say(t`Required`)
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				id: `${id}-hint`,
				className: "mcpc-hint",
				children: [description, limits].filter(Boolean).join(" · ")
			})
		] }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Control, {
			id,
			...props
		}), problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpc-problem",
			role: "alert",
			children: problem
		})] })]
	});
};
const Fields = ({ fields, entries, onChange, onSubmit }) => {
	const firstProblem = fields.findIndex(({ problem }) => problem);
	function goOn(box) {
		const next = box.closest(".mcpc-field").nextElementSibling?.querySelector("textarea, select, button");
		if (next) next.focus();
		else onSubmit();
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpc-fields",
		children: fields.map((field, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field$1, {
			field,
			entry: entries[at],
			isFirst: at === firstProblem,
			onChange: (entry) => onChange(entries.with(at, entry)),
			onEnter: goOn
		}, at))
	});
};
// src/page/browser/cards/card.tsx
const ICONS = {
	collapse: "M4 6l4 4 4-4",
	expand: "M4 10l4-4 4 4",
	close: "M3.5 3.5l9 9m0-9l-9 9"
};
const IconButton$1 = ({ icon, label, onClick }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
	type: "button",
	className: "mcpc-icon",
	"aria-label": label,
	title: label,
	onClick,
	children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("svg", {
		viewBox: "0 0 16 16",
		"aria-hidden": true,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", { d: ICONS[icon] })
	})
});
const Card = ({ view, pending }) => {
	const { kind, title, from, problem, text, verbatim, calls, code, fields } = view;
	const say = useSay();
	const card = (0, react.useRef)(null);
	const isSent = (0, react.useRef)(false);
	const [hasFailed, setFailed] = (0, react.useState)(false);
	const [isCollapsed, setCollapsed] = (0, react.useState)(false);
	const [draft, changeDraft, dropDraft] = useDraft(pending.id, view);
	useCardFocus(card);
	function send(answer) {
		if (isSent.current) return;
		isSent.current = true;
		pending.answer({
			...answer,
			entries: draft.entries
		}).then(dropDraft, () => {
			isSent.current = false;
			setFailed(true);
		});
	}
	const close = () => send({ selected: [] });
	/** A key that is held down must not go on to answer the next card. Escape loses nothing that was entered. */
	function onKeyDown(event) {
		if (event.key === "Enter" && event.repeat) event.preventDefault();
		if (event.key !== "Escape" || event.repeat || event.nativeEvent.isComposing) return;
		event.stopPropagation();
		if (!fields && !draft.typed) close();
	}
	const controls = /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", {
		className: "mcpc-controls",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(IconButton$1, {
			icon: isCollapsed ? "expand" : "collapse",
			label: say(isCollapsed ? t`Expand the card` : t`Collapse the card`),
			onClick: () => setCollapsed(!isCollapsed)
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(IconButton$1, {
			icon: "close",
			label: say(t`Close the card`),
			onClick: close
		})]
	});
	const isApproval = kind === "approval";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpc-frame",
		children: [kind === "notice" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("style", { children: ".mcpc-answer > .mcpc-report { display: none }" }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", {
			ref: card,
			className: "mcpc",
			"data-kind": kind,
			"aria-label": title,
			onKeyDownCapture: onKeyDown,
			children: [
				isApproval && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpc-strip",
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: say(t`Waiting for approval`) }), controls]
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("header", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", { children: [from && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpc-hint",
					children: from
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("h2", { children: title })] }), !isApproval && controls] }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpc-body",
					tabIndex: 0,
					hidden: isCollapsed,
					children: [
						problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
							className: "mcpc-problem",
							role: "alert",
							children: problem
						}),
						text.split(/\n{2,}/).map((paragraph, at) => paragraph && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: paragraph }, at)),
						code && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
							className: "mcpc-code",
							children: code
						}),
						verbatim && (kind === "notice" ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ReportLines, { text: verbatim }) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("pre", { children: verbatim })),
						calls && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Calls, { calls }),
						fields && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Fields, {
							fields,
							entries: draft.entries,
							onChange: (entries) => changeDraft({ entries }),
							onSubmit: () => send({ selected: [0] })
						})
					]
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("footer", {
					hidden: isCollapsed,
					children: [hasFailed && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
						className: "mcpc-problem",
						role: "alert",
						children: say(t`dsh did not take the answer. Try again.`)
					}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Answers, {
						view,
						typed: draft.typed,
						onType: (typed) => changeDraft({ typed }),
						onAnswer: send
					})]
				})
			]
		})]
	});
};
// src/page/browser/cards/fetched-card.tsx
const MAX_WAIT_MS = 8e3;
const GiveUp = ({ id, onGiveUp }) => {
	(0, react.useEffect)(() => onGiveUp(id), [id, onGiveUp]);
	return null;
};
const FetchedCard = ({ channel, pending, fallback }) => {
	const { id } = pending;
	const locale = (0, react.useContext)(Locale);
	const [view, setView] = (0, react.useState)();
	(0, react.useEffect)(() => {
		let isCurrent = true;
		const show = (fetched) => {
			if (isCurrent) setView((old) => fetched ?? old ?? null);
		};
		const timer = setTimeout(show, MAX_WAIT_MS, null);
		channel.send("card", {
			id,
			locale
		}).then((reply) => show("result" in reply ? reply.result : null), reportError);
		return () => {
			isCurrent = false;
			clearTimeout(timer);
		};
	}, [
		channel,
		id,
		locale
	]);
	if (view === null) return fallback;
	return view ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Card, {
		view,
		pending
	}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", { className: "mcpc-frame" });
};
/** How a result names an image that the model was not given. The group is the name of its file. */
const SAVED_IMAGE = /^(?:Error: )?\[(?:image:|resource) .{0,3000}[\\/]([\da-f]{20}\.(?:png|jpe?g|gif|webp|avif|bmp|svg)) \(open /gm;
// src/page/browser/cards/image-nodes.ts
const IMAGE_NODE = "mcp-client-plus-images";
/** dsh 0.1 wraps a result's blocks in one more. */
function imagesIn(content) {
	return (Array.isArray(content) ? content : []).flatMap((block) => {
		if (block?.type === "image" && block.attachment) return [{ attachment: block.attachment }];
		if (typeof block?.text !== "string") return imagesIn(block?.content);
		return Array.from(block.text.matchAll(SAVED_IMAGE), ([, name]) => ({ name }));
	});
}
const imagesOf = ({ data }) => imagesIn(data?.message?.content ?? data?.content);
const found = ({ event, location }) => ({
	event,
	location,
	images: imagesOf(event)
});
const imageNodes = {
	kind: IMAGE_NODE,
	target: "chat",
	/** A result does not name its tool, so it is paired with its call. A call in Code Mode ends in one event that has both. */
	match(event) {
		const { type, data } = event;
		const isMcp = /^mcp_|_mcp_/.test(String(data?.name));
		if (type === "tool/call") return isMcp ? {
			id: String(data?.callId),
			role: "start"
		} : null;
		if (!(type === "tool/result" || isMcp && /^tool\/\w+-dispatch$/.test(type)) || imagesOf(event).length === 0) return null;
		return isMcp ? {
			id: `#${event.seq}`,
			role: "start"
		} : {
			id: String(data?.message?.source?.callId),
			role: "update"
		};
	},
	start: (_context, match) => found(match),
	update: ({ state }, match) => state.images.length > 0 ? state : found(match),
	buildViewNode({ key, id, state }) {
		if (!state?.images.length) return null;
		const { event, location, images } = state;
		const place = {
			target: "chat",
			anchorSeq: event.seq,
			location,
			visibility: "visible",
			groupTree: "turn"
		};
		return {
			key,
			id,
			kind: IMAGE_NODE,
			...place,
			data: images
		};
	}
};
// src/page/browser/cards/images.tsx
const Thumbnail = ({ load }) => {
	const say = useSay();
	const [source, setSource] = (0, react.useState)();
	const dialog = (0, react.useRef)(null);
	const firstLoad = (0, react.useRef)(load);
	(0, react.useEffect)(() => {
		firstLoad.current().then(setSource, () => setSource(null));
	}, []);
	if (source === void 0) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { className: "mcpc-thumbnail" });
	if (source === null) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpc-hint",
		children: say(t`This image can no longer be shown.`)
	});
	const image = /* @__PURE__ */ (0, react_jsx_runtime.jsx)("img", {
		src: source,
		alt: say(t`Image from a tool`),
		onError: () => setSource(null)
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
		type: "button",
		className: "mcpc-thumbnail",
		onClick: () => dialog.current.showModal(),
		children: image
	}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("dialog", {
		ref: dialog,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
			type: "button",
			onClick: () => dialog.current.close(),
			children: image
		})
	})] });
};
const Images = ({ channel, images, loadAttachment }) => {
	async function load(image) {
		if ("attachment" in image) return loadAttachment(image.attachment);
		const reply = await channel.send("image", image);
		return "result" in reply ? reply.result : null;
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpc-images",
		children: images.map((image, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Thumbnail, { load: () => load(image) }, at))
	});
};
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
// src/page/browser/cards/pending.ts
function waitingIn({ interactions, pendingInteraction }) {
	const wait = interactions?.find(({ kind }) => kind === "question");
	if (!wait) return {
		questions: pendingInteraction?.questions,
		send: (answer) => pendingInteraction.answer(answer)
	};
	return {
		questions: wait.payload.questions,
		async send(answer) {
			const { accepted } = await wait.respond({
				ok: true,
				value: {
					sessionId: wait.sessionId,
					answer
				}
			});
			if (!accepted) throw new Error("the answer was refused");
		}
	};
}
/** Null if no question waits, or it is not ours. */
function pendingCard(props) {
	const waiting = waitingIn(props);
	const id = waiting.questions?.length === 1 && waiting.questions[0].id;
	if (!id || !id.startsWith("mcp-card:")) return null;
	return {
		id,
		answer: (given) => waiting.send({ answers: [{
			id,
			selected: [],
			custom: id + JSON.stringify(given)
		}] })
	};
}
// src/page/browser/cards/start.tsx
function startInConversation(ctx, channel) {
	ctx.effect(() => reportLocale(ctx, channel));
	ctx.effect(() => {
		const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: cards_default }));
		return () => style.remove();
	});
	const subscribe = (listener) => ctx.locale.subscribe(listener);
	const Guarded = ({ fallback, children }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Locale.Provider, {
		value: (0, react.useSyncExternalStore)(subscribe, () => ctx.locale.getSnapshot().active),
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Boundary, {
			fallback,
			children
		})
	});
	ctx.slots.inject("conversation.composer", () => {
		const leftToDsh = /* @__PURE__ */ new Set();
		const select = (props) => {
			const pending = pendingCard(props);
			return pending && !leftToDsh.has(pending.id) ? pending : null;
		};
		const Composer = ({ matched }) => {
			const plain = /* @__PURE__ */ (0, react_jsx_runtime.jsx)(GiveUp, {
				id: matched.id,
				onGiveUp: giveUp
			});
			return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Guarded, {
				fallback: plain,
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FetchedCard, {
					channel,
					pending: matched,
					fallback: plain
				})
			}, matched.id);
		};
		const register = () => ctx.slots.register({
			name: "conversation.composer",
			priority: -1,
			select
		}, Composer);
		let unregister = register();
		function giveUp(id) {
			leftToDsh.add(id);
			unregister();
			unregister = register();
		}
		return () => unregister();
	});
	const Answer = ({ node }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Guarded, {
		fallback: node.outcome?.text,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(CommandAnswer, { node })
	});
	const showAnswers = async () => {
		const owns = await channel.send("ownsCommand", {});
		if (!("result" in owns)) return;
		const view = {
			name: "conversation.chat.commandview",
			key: owns.result ? "mcp" : "mcp-plus"
		};
		ctx.slots.inject(view.name, () => ctx.slots.register(view, Answer));
	};
	showAnswers().catch(reportError);
	const ImageNode = ({ sessionId, node, loadImage }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Guarded, {
		fallback: null,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Images, {
			channel,
			images: node.data,
			loadAttachment: loadImage ?? ((attachment) => ctx.get("conversation").resolveImage(sessionId, attachment))
		})
	});
	const images = {
		name: "conversation.chat.node",
		key: IMAGE_NODE
	};
	ctx.slots.inject(images.name, () => ctx.slots.register(images, ImageNode));
	ctx.inject(["conversationEvents"], (ready) => void ready.conversationEvents.register(imageNodes));
	ctx.inject(["uiConversation"], (ready) => void ready.uiConversation.events.register(imageNodes));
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
// src/page/browser/parts/icon.tsx
const PATHS = {
	search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.3 7.8 3.2 3.2",
	remove: "m4.5 4.5 7 7m0-7-7 7",
	add: "M8 3.5v9M3.5 8h9"
};
function Icon({ name }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("svg", {
		className: "mcpp-icon",
		viewBox: "0 0 16 16",
		"aria-hidden": true,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", { d: PATHS[name] })
	});
}
function IconButton({ name, label, onClick }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
		type: "button",
		className: "mcpp-quiet",
		"aria-label": label,
		title: label,
		onClick,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Icon, { name })
	});
}
// src/page/browser/parts/text-box.tsx
function TextBox({ rows, type, onChange, ...rest }) {
	const control = {
		...rest,
		className: "mcpp-input",
		autoComplete: type === "password" ? "new-password" : "off",
		spellCheck: false,
		onChange: (event) => onChange(event.target.value)
	};
	return rows || rest.value.includes("\n") ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("textarea", {
		...control,
		rows: rows ?? 3
	}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("input", {
		...control,
		type
	});
}
// src/page/browser/words/settings.ts
const SETTINGS = {
	command: [
		"local",
		"Command",
		"命令"
	],
	args: [
		"local",
		"Arguments",
		"参数"
	],
	env: [
		"local",
		"Environment variables",
		"环境变量"
	],
	url: [
		"hosted",
		"URL",
		"URL"
	],
	headers: [
		"hosted",
		"Headers",
		"请求头"
	],
	sandbox: [
		"local",
		"Sandbox",
		"沙箱"
	],
	"sandbox.network": [
		"local",
		"Let it reach any host",
		"允许访问任意主机"
	],
	"sandbox.network.allowedDomains": [
		"local",
		"Hosts that it may reach",
		"允许访问的主机"
	],
	"sandbox.filesystem.allowWrite": [
		"local",
		"Other folders that it may write in",
		"允许写入的其他文件夹"
	],
	"sandbox.network.deniedDomains": [
		"sandboxRules",
		"Hosts that it may not reach",
		"禁止访问的主机"
	],
	"sandbox.filesystem.denyWrite": [
		"sandboxRules",
		"Paths that it may not write",
		"禁止写入的路径"
	],
	"sandbox.filesystem.denyRead": [
		"sandboxRules",
		"Paths that it may not read",
		"禁止读取的路径"
	],
	"sandbox.filesystem.allowRead": [
		"sandboxRules",
		"Paths that it may read all the same",
		"例外允许读取的路径"
	],
	cwd: [
		"process",
		"Folder to run in",
		"运行目录"
	],
	envFile: [
		"process",
		"File of variables",
		"环境变量文件"
	],
	unsetEnv: [
		"process",
		"Variables not to inherit",
		"不继承的变量"
	],
	closeTimeoutMs: [
		"process",
		"Time to end before it is killed (ms)",
		"强制结束前的等待时间（毫秒）"
	],
	auth: [
		"credentials",
		"Kind of credentials",
		"认证方式"
	],
	tokenEnv: [
		"credentials",
		"Variable with the token",
		"存放令牌的变量"
	],
	headerEnv: [
		"credentials",
		"Headers from variables",
		"取自变量的请求头"
	],
	headersHelper: [
		"credentials",
		"Command that prints headers",
		"输出请求头的命令"
	],
	"oauth.clientId": [
		"oauth",
		"Client ID of your own app",
		"自建应用的客户端 ID"
	],
	"oauth.clientSecret": [
		"oauth",
		"Client secret",
		"客户端密钥"
	],
	"oauth.clientSecretEnv": [
		"oauth",
		"Variable with the client secret",
		"存放客户端密钥的变量"
	],
	"oauth.scopes": [
		"oauth",
		"Scopes to ask for",
		"请求的权限范围"
	],
	"oauth.grant": [
		"oauth",
		"Way of signing in",
		"授权方式"
	],
	"oauth.offlineAccess": [
		"oauth",
		"Ask to stay signed in",
		"请求保持登录"
	],
	"oauth.privateKeyFile": [
		"oauth",
		"File of the client's private key",
		"客户端私钥文件"
	],
	"oauth.keyId": [
		"oauth",
		"ID of that key",
		"私钥 ID"
	],
	"oauth.assertionAudience": [
		"oauth",
		"Audience of what that key signs",
		"签名断言的受众"
	],
	"oauth.identityProvider.issuer": [
		"oauth",
		"Your company's identity provider",
		"企业身份提供方"
	],
	"oauth.identityProvider.clientId": [
		"oauth",
		"Client ID at that provider",
		"身份提供方的客户端 ID"
	],
	"oauth.identityProvider.clientSecretEnv": [
		"oauth",
		"Variable with the secret for that provider",
		"存放身份提供方密钥的变量"
	],
	"oauth.assertionFile": [
		"oauth",
		"File with the workload's token",
		"工作负载令牌文件"
	],
	"oauth.assertionEnv": [
		"oauth",
		"Variable with the workload's token",
		"存放工作负载令牌的变量"
	],
	"oauth.dpop": [
		"oauth",
		"Bind tokens to a key (DPoP)",
		"将令牌绑定到密钥（DPoP）"
	],
	"oauth.clientMetadataUrl": [
		"oauth",
		"URL of the client's metadata",
		"客户端元数据 URL"
	],
	"oauth.callbackHost": [
		"oauth",
		"Callback host",
		"回调主机"
	],
	"oauth.callbackPort": [
		"oauth",
		"Callback port (0 is any)",
		"回调端口（0 表示任意）"
	],
	"oauth.callbackPath": [
		"oauth",
		"Callback path",
		"回调路径"
	],
	"oauth.openBrowser": [
		"oauth",
		"Open a browser",
		"自动打开浏览器"
	],
	"oauth.authorizationTimeoutMs": [
		"oauth",
		"Time for you to sign in (ms)",
		"等待登录的时限（毫秒）"
	],
	"oauth.requestTimeoutMs": [
		"oauth",
		"Time for the provider to answer (ms)",
		"授权方响应时限（毫秒）"
	],
	"oauth.resource": [
		"oauth",
		"Resource to ask for, or false",
		"请求的资源（或填 false）"
	],
	"oauth.issuer": [
		"oauth",
		"The only provider to sign in with",
		"限定的授权方"
	],
	"oauth.authServerMetadataUrl": [
		"oauth",
		"URL of the provider's metadata",
		"授权方元数据 URL"
	],
	"oauth.authorizationParams": [
		"oauth",
		"Further parameters of the sign-in",
		"登录时的附加参数"
	],
	"oauth.assumePkce": [
		"oauth",
		"Assume that the provider has PKCE",
		"假定授权方支持 PKCE"
	],
	"oauth.credentialKey": [
		"oauth",
		"Name of the stored sign-in",
		"登录信息的保存名称"
	],
	"oauth.store": [
		"oauth",
		"Where the sign-in is stored",
		"登录信息的保存方式"
	],
	"oauth.storePath": [
		"oauth",
		"Folder of the sign-in",
		"登录信息的保存目录"
	],
	proxy: [
		"network",
		"Proxy, or false for none",
		"代理（填 false 表示不使用）"
	],
	"tls.caFile": [
		"network",
		"File of a private certificate authority",
		"私有 CA 证书文件"
	],
	"tls.certFile": [
		"network",
		"File of your client certificate",
		"客户端证书文件"
	],
	"tls.keyFile": [
		"network",
		"File of that certificate's key",
		"客户端证书的私钥文件"
	],
	transport: [
		"network",
		"Transport",
		"传输方式"
	],
	toolApproval: [
		"tools",
		"Ask before a tool runs",
		"运行工具前询问"
	],
	askTools: [
		"tools",
		"Tools that always ask",
		"始终询问的工具"
	],
	allowTools: [
		"tools",
		"Tools that never ask",
		"从不询问的工具"
	],
	toolChanges: [
		"tools",
		"When its tools change",
		"工具变更时的处理"
	],
	includeTools: [
		"tools",
		"The only tools to offer",
		"仅启用这些工具"
	],
	excludeTools: [
		"tools",
		"Tools that are off",
		"已关闭的工具"
	],
	skills: [
		"tools",
		"Offer its skills",
		"提供它的技能"
	],
	toolLoading: [
		"tools",
		"How tools get into the prompt",
		"工具的加载方式"
	],
	alwaysLoadTools: [
		"tools",
		"Tools that are always in the prompt",
		"始终加载的工具"
	],
	catalogDescriptionMaxLength: [
		"tools",
		"Length of a description in a search",
		"搜索结果中的描述长度"
	],
	catalogTtlMs: [
		"tools",
		"Age at which tools are listed again (ms)",
		"工具列表的有效期（毫秒）"
	],
	connectTimeoutMs: [
		"time",
		"Time to connect (ms)",
		"连接时限（毫秒）"
	],
	discoveryTimeoutMs: [
		"time",
		"Time to list the tools (ms)",
		"获取工具列表的时限（毫秒）"
	],
	toolCallTimeoutMs: [
		"time",
		"Time that a call may be silent (ms)",
		"调用无响应的时限（毫秒）"
	],
	maxToolCallMs: [
		"time",
		"Time for a whole call (ms)",
		"单次调用的总时限（毫秒）"
	],
	startupWaitMs: [
		"time",
		"Time that dsh's start waits for it (ms)",
		"dsh 启动时的等待时间（毫秒）"
	],
	idleDisconnectMs: [
		"time",
		"Time that it stays connected unused (ms)",
		"空闲多久后断开（毫秒）"
	],
	maxConcurrentCalls: [
		"time",
		"Calls at a time (0 is any number)",
		"最大并发调用数（0 表示不限）"
	],
	maxMessageBytes: [
		"time",
		"Largest message (bytes)",
		"消息大小上限（字节）"
	],
	maxInstructionBytes: [
		"time",
		"Longest instructions (bytes)",
		"服务器说明的长度上限（字节）"
	],
	"reconnect.enabled": [
		"time",
		"Reconnect by itself",
		"自动重连"
	],
	"reconnect.initialDelayMs": [
		"time",
		"First wait to reconnect (ms)",
		"首次重连的间隔（毫秒）"
	],
	"reconnect.maxDelayMs": [
		"time",
		"Longest wait to reconnect (ms)",
		"重连间隔上限（毫秒）"
	],
	"reconnect.maxAttempts": [
		"time",
		"Attempts to reconnect (0 is for ever)",
		"最多重连次数（0 表示不限）"
	],
	workspaces: [
		"other",
		"Only in these workspaces",
		"仅用于这些工作区"
	],
	lifecycle: [
		"other",
		"When it connects",
		"连接时机"
	],
	protocolVersion: [
		"other",
		"Protocol revision",
		"协议版本"
	],
	failOnStartupError: [
		"other",
		"A headless run needs it",
		"无界面运行时必须可用"
	],
	expandTemplates: [
		"other",
		"Fill in variables in every setting",
		"在所有配置项中展开变量"
	],
	disabled: [
		"other",
		"Switched off",
		"停用"
	],
	serverName: [
		"name",
		"Name",
		"名称"
	]
};
/** For those whose name and values do not say enough. */
const HINTS = {
	command: ["The program alone. A whole command line replaces the arguments too.", "只填程序本身。如果填写整条命令，参数也会一并替换。"],
	sandbox: ["It writes only in its own folders, cannot read your keys, and reaches only its package registry. It gets its own package cache.", "它只能写入自己的文件夹，无法读取你的密钥，且只能访问软件包仓库。它会使用独立的软件包缓存。"],
	cwd: ["If empty, it runs in each workspace that you trust.", "留空则在你信任的各个工作区中运行。"],
	toolApproval: ["auto asks only if the conversation does not allow what the tool does.", "auto：仅当工具的操作超出对话的权限时才询问。"],
	toolChanges: ["hold keeps new and changed tools from the model until you approve them.", "hold：新增或变更的工具经你批准后才提供给模型。"],
	toolLoading: ["on-demand puts only their names there.", "on-demand：提示词中只包含工具名称。"],
	lifecycle: ["eager when dsh starts, lazy at its first use.", "eager：随 dsh 启动时连接；lazy：首次使用时连接。"],
	protocolVersion: ["Many older servers need legacy.", "较旧的服务器通常需要选择 legacy。"],
	"oauth.clientId": ["This is not the place for an API key.", "请勿在此填写 API 密钥。"],
	"tls.caFile": ["A PEM file on the machine that dsh runs on.", "运行 dsh 的机器上的 PEM 文件。"]
};
const ORDER = Object.keys(SETTINGS);
function groupOf(key) {
	return SETTINGS[key][0];
}
function inFormOrder(settings) {
	return settings.toSorted((a, b) => ORDER.indexOf(a.key) - ORDER.indexOf(b.key));
}
function hintWord(key) {
	return key in HINTS ? `hint.${key}` : void 0;
}
function settingWords(language) {
	const at = language === "en" ? 0 : 1;
	return Object.fromEntries([...Object.entries(SETTINGS).map(([key, [, ...words]]) => [`setting.${key}`, words[at]]), ...Object.entries(HINTS).map(([key, words]) => [`hint.${key}`, words[at]])]);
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
// src/page/browser/form/draft.ts
const NO_DRAFT = {
	fields: {},
	strays: {}
};
function newRow(rows, name) {
	return {
		id: Math.max(-1, ...rows.map(({ id }) => id)) + 1,
		name,
		text: "",
		replaced: {}
	};
}
/** The header that most servers take their key in, with the box for that key open. */
function tokenRow(rows) {
	return {
		...newRow(rows, "Authorization"),
		text: `Bearer ${BULLETS}`,
		replaced: { [BULLETS]: "" }
	};
}
/** A switch that is put back where it was changes nothing. */
function flagRows({ rows }, on) {
	return rows.length === 0 && !on ? [] : [{
		id: 0,
		text: String(on),
		from: rows[0] && 0,
		replaced: {}
	}];
}
function rowsOf(draft, { key, rows }) {
	return draft.fields[key]?.rows ?? rows.map(({ name, text }, from) => ({
		id: from,
		name,
		text,
		from,
		replaced: {}
	}));
}
/** A switch that has keys under it drops what was typed into those. */
function withRows(draft, { key, stamp }, rows) {
	const others = Object.entries(draft.fields).filter(([other]) => !other.startsWith(`${key}.`));
	return {
		...draft,
		fields: {
			...Object.fromEntries(others),
			[key]: {
				stamp: draft.fields[key]?.stamp ?? stamp,
				rows
			}
		}
	};
}
/** Without the fields that have been changed elsewhere since. */
function withoutOutdated(draft, { settings }) {
	const isCurrent = (key, stamp) => settings.some((one) => one.key === key && one.stamp === stamp);
	return {
		...draft,
		fields: Object.fromEntries(Object.entries(draft.fields).filter(([key, { stamp }]) => isCurrent(key, stamp)))
	};
}
/** A box for a new secret that was left empty replaces nothing. With no login there is no box, since a terminal asks. */
function editedRows(rows, hasLogin) {
	return rows.flatMap(({ name, text, from, replaced }) => {
		const given = Object.entries(replaced).filter(([, value]) => value.trim() !== "" || !hasLogin);
		const isEmpty = text.includes("••••••") ? given.length === 0 : !name && text === "";
		return from === void 0 && isEmpty ? [] : {
			name,
			text,
			from,
			replaced: Object.fromEntries(given)
		};
	});
}
/** Undefined if there is nothing to save. */
function editOf(draft, { settings, strays }, hasLogin) {
	const fields = settings.flatMap((setting) => {
		const { key, kind, isInvalid } = setting;
		const rows = editedRows(rowsOf(draft, setting), hasLogin);
		const isSame = (row, at) => row.from === at && row.name === setting.rows[at].name && row.text === setting.rows[at].text && Object.keys(row.replaced).length === 0;
		return rows.length !== setting.rows.length || !rows.every(isSame) || isInvalid && kind === "list" ? [{
			key,
			stamp: draft.fields[key]?.stamp ?? setting.stamp,
			rows
		}] : [];
	});
	const gone = strays.flatMap(({ key }) => Object.hasOwn(draft.strays, key) ? {
		key,
		respell: draft.strays[key]
	} : []);
	return fields.length + gone.length > 0 ? {
		fields,
		strays: gone
	} : void 0;
}
// src/page/browser/form/secret-line.tsx
/** Whether one secret of a row is set, and the box for its new value. */
function SecretLine({ secret: { label, variable, isSet, canReplace }, owner, typed, onChange }) {
	const t = useWords();
	const { hasLogin } = useOverview();
	const line = (0, react.useRef)(null);
	const wasPressed = (0, react.useRef)(false);
	const isOpen = canReplace && (typed !== void 0 || !isSet && hasLogin);
	(0, react.useEffect)(() => {
		if (wasPressed.current) line.current?.querySelector("input")?.focus();
		wasPressed.current = false;
	}, [isOpen]);
	function toggle() {
		wasPressed.current = true;
		onChange(isOpen ? void 0 : "");
	}
	const name = variable ?? (label === "••••••" ? "" : label.replaceAll("•", ""));
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		ref: line,
		className: "mcpp-secret",
		"data-needs-value": isOpen || !isSet || void 0,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", {
					className: isSet ? "mcpp-hint" : "mcpp-hint mcpp-danger",
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: "mcpp-dot",
						"data-state": isSet ? "good" : "bad"
					}), t(`secret.${variable ? "variable" : name ? "numbered" : "one"}.${isSet ? "set" : "missing"}`, { name })]
				}), canReplace && (isSet || !hasLogin) && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
					type: "button",
					className: "mcpp-link",
					onClick: toggle,
					children: t(isOpen ? "secret.keep" : isSet ? "secret.replace" : "secret.give")
				})]
			}),
			isOpen && hasLogin && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox, {
				type: "password",
				"aria-label": t("secret.new", { owner }),
				placeholder: t("secret.paste"),
				value: typed ?? "",
				onChange
			}),
			isOpen && !hasLogin && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("secret.inTerminal")
			}),
			isOpen && variable && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("secret.replacesVariable", { name })
			}),
			!canReplace && !isSet && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("secret.elsewhere", { name })
			})
		]
	});
}
// src/page/browser/form/setting-field.tsx
const NEW_SECRET = {
	label: BULLETS,
	isSet: false,
	canReplace: true
};
const ALWAYS_NEEDED = [
	"serverName",
	"command",
	"url"
];
function Choice({ setting: { kind, choices = ["true", "false"], fallback, isInvalid }, row, label, onChange }) {
	const t = useWords();
	const nameOf = (value) => kind === "flag" && choices.includes(value) ? t(value === "true" ? "yes" : "no") : value;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("select", {
		className: "mcpp-input",
		"aria-label": label,
		"aria-invalid": isInvalid,
		value: row.text,
		onChange: (event) => onChange({
			...row,
			text: event.target.value
		}),
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("option", {
			value: "",
			children: fallback ? t("form.defaultIs", { value: nameOf(fallback) }) : t("form.default")
		}), [.../* @__PURE__ */ new Set([...choices, row.text])].filter(Boolean).map((value) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("option", {
			value,
			children: nameOf(value)
		}, value))]
	});
}
function Value(props) {
	const { setting, row, label, onChange } = props;
	if (setting.kind === "choice" || setting.kind === "flag") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Choice, { ...props });
	const { kind } = classifyName(row.name ?? setting.key);
	const isSecret = row.from === void 0 && !/[•$]/.test(row.text) && setting.kind !== "list" && (row.name ? kind === "credential" || kind === "key" : setting.key === "oauth.clientSecret");
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox, {
		type: isSecret ? "password" : "text",
		"aria-label": label,
		"aria-invalid": setting.isInvalid,
		placeholder: setting.fallback,
		value: row.text,
		onChange: (text) => onChange({
			...row,
			text
		})
	});
}
function Secrets({ setting, row, label: owner, onChange }) {
	function replace(label, typed) {
		const { [label]: _, ...others } = row.replaced;
		onChange({
			...row,
			replaced: typed === void 0 ? others : {
				...others,
				[label]: typed
			}
		});
	}
	return (row.from === void 0 ? row.text.includes("••••••") ? [NEW_SECRET] : [] : setting.rows[row.from]?.secrets ?? []).filter(({ label }) => row.text.includes(label === "••••••" ? "•" : label)).map((secret) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SecretLine, {
		secret,
		owner,
		typed: row.replaced[secret.label],
		onChange: (typed) => replace(secret.label, typed)
	}, secret.label));
}
/** One setting: a box for a value, or a row for each item of a list or a map. */
function SettingField({ setting, rows, onChange, isSurplus }) {
	const t = useWords();
	const id = (0, react.useId)();
	const { key, kind, isInvalid } = setting;
	const title = t(`setting.${key}`);
	const hint = hintWord(key);
	const hasRows = kind === "list" || kind === "map";
	const shown = hasRows || rows.length > 0 ? rows : [newRow([])];
	const field = (0, react.useRef)(null);
	const added = (0, react.useRef)(void 0);
	(0, react.useEffect)(() => {
		[...field.current?.querySelectorAll(`[data-row="${added.current}"] input`) ?? []].find((input) => input.value === "")?.focus();
		added.current = void 0;
	});
	function insert(row, at = rows.length) {
		added.current = row.id;
		onChange(rows.toSpliced(at, 0, row));
	}
	const canRemove = hasRows || rows.length > 0 && (isSurplus ?? !ALWAYS_NEEDED.includes(key));
	const lacksToken = key === "headers" && !rows.some(({ name }) => /^authorization$/i.test(name ?? ""));
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		ref: field,
		className: "mcpp-field",
		role: "group",
		"aria-labelledby": id,
		"data-key": key,
		tabIndex: -1,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-label",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
					id,
					children: title
				}), groupOf(key) !== "name" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: key })]
			}),
			shown.map((row, at) => {
				const place = hasRows ? `${title} ${at + 1}` : title;
				const label = row.name?.trim() || place;
				const props = {
					setting,
					row,
					label,
					onChange: (next) => onChange(shown.with(at, next))
				};
				return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpp-entry",
					"data-row": row.id,
					"data-kind": kind,
					children: [
						kind === "map" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox, {
							"aria-label": t("form.nameOf", { place }),
							placeholder: t("form.name"),
							value: row.name ?? "",
							onChange: (name) => props.onChange({
								...row,
								name
							})
						}),
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Value, { ...props }),
						/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
							className: "mcpp-entry-buttons",
							children: [key === "args" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(IconButton, {
								name: "add",
								label: t("form.insert", { label }),
								onClick: () => insert(newRow(rows), at)
							}), canRemove && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(IconButton, {
								name: "remove",
								label: t("form.remove", { label }),
								onClick: () => onChange(rows.toSpliced(at, 1))
							})]
						}),
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Secrets, { ...props })
					]
				}, row.id);
			}),
			hasRows && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("button", {
					type: "button",
					className: "mcpp-quiet",
					onClick: () => insert(newRow(rows, kind === "map" ? "" : void 0)),
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Icon, { name: "add" }), t("form.add")]
				}), lacksToken && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("button", {
					type: "button",
					className: "mcpp-quiet",
					onClick: () => insert(tokenRow(rows)),
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Icon, { name: "add" }), t("form.addToken")]
				})]
			}),
			isInvalid && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint mcpp-danger",
				children: t(kind === "list" ? "form.invalidList" : "form.invalid")
			}),
			hint && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t(hint)
			})
		]
	});
}
// src/page/browser/parts/switch.tsx
/** dsh 0.1 has no switch of its own. */
function Switch({ label, on, onChange, busy = false, locked = false }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
		type: "button",
		role: "switch",
		className: "mcpp-switch",
		"aria-label": label,
		"aria-checked": on,
		"aria-busy": busy,
		"aria-disabled": locked,
		onClick: () => locked || onChange(!on)
	});
}
// src/page/browser/form/switch-field.tsx
/** A setting that decides which others there are. */
function SwitchField({ settingKey, on, onChange }) {
	const t = useWords();
	const [title, hint] = [t(`setting.${settingKey}`), hintWord(settingKey)];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row mcpp-nowrap mcpp-switch-field",
		"data-key": settingKey,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-grow",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-label",
				children: [title, /* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: settingKey })]
			}), hint && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t(hint)
			})]
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Switch, {
			label: title,
			on,
			onChange
		})]
	});
}
// src/page/browser/kept.ts
/** What was typed may be a secret, so it is only ever in memory. */
const values = /* @__PURE__ */ new Map();
const listeners = /* @__PURE__ */ new Set();
function subscribe(listener) {
	listeners.add(listener);
	return () => void listeners.delete(listener);
}
/** `initial` must be the same object each time. The setter also works once the view is gone. */
function useKept(key, initial) {
	function set(next) {
		values.set(key, next);
		for (const listener of listeners) listener();
	}
	return [(0, react.useSyncExternalStore)(subscribe, () => values.get(key) ?? initial), set];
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
/** What `add --set` takes for the rows of a new server's sandbox. */
function sandboxPairs({ sandbox }) {
	const lists = {
		"network.allowedDomains": sandbox?.hosts,
		"filesystem.allowWrite": sandbox?.folders
	};
	return Object.entries(lists).flatMap(([key, list]) => list?.length ? `sandbox.${key}=${JSON.stringify(list)}` : []);
}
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
			...action.sandbox ? ["--sandbox"] : [],
			...options("--set", sandboxPairs(action)),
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
		default: return [action.type, name];
	}
}
/** Each line without the `dsh-mcp` at its start. `given` are those that dsh has worked out, for a form. */
function terminalLines(action, given, onWindows) {
	return (given?.map((words) => words.map((word) => shellWord(word, onWindows))) ?? [terminalWords(action, onWindows)]).map((words) => words.join(" "));
}
// src/page/browser/parts/problem-text.tsx
/** The cause and what to do on the page, and under them the fault's own words, which may quote a server. */
function FaultText({ fault: { cause, message, fix } }) {
	const t = useWords();
	const isPlain = cause === "sign-in-required";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-lines",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: t(`cause.${cause}`) }),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`fix.${cause}`) }),
			!isPlain && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-exact",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: message }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("exactFix", { fix }) })]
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
function TerminalLine({ line }) {
	const t = useWords();
	const [copied, setCopied] = (0, react.useState)();
	const copy = () => {
		(0, _deepseek_ai_dsh_client_ui_primitives.writeClipboard)(line).then((worked) => setCopied(worked ? line : void 0), () => setCopied(void 0));
	};
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row mcpp-nowrap mcpp-terminal",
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
	const { cli, onWindows } = useOverview();
	const lines = needsTerminal ? terminalLines(action, problem.terminal, onWindows) : [];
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
			lines.map((line) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(TerminalLine, { line: `${cli} ${line}` }, line))
		]
	});
}
// src/page/browser/parts/action-form.tsx
/** A form that sends one action. If that fails, it says why and stays as it is. */
function ActionForm({ action, submitLabel, onDiscard, onDone, onSaved, children }) {
	const t = useWords();
	const { run, pending } = useActions();
	const [sent, setSent] = (0, react.useState)();
	const [failed, setFailed] = (0, react.useState)();
	const form = (0, react.useRef)(null);
	const alert = (0, react.useRef)(null);
	const busy = sent !== void 0 && pending.includes(sent);
	const isCurrent = failed && JSON.stringify(failed.action) === JSON.stringify(action);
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
		tabIndex: -1,
		onSubmit: submit,
		children: [
			children,
			isCurrent && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				ref: alert,
				className: "mcpp-box",
				role: "alert",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Failure, { ...failed })
			}),
			(busy || action || !onDiscard) && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-form-buttons",
				children: [onDiscard && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					"aria-disabled": busy,
					onClick: () => busy || onDiscard(),
					children: t("discard")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					type: "submit",
					size: "sm",
					variant: "primary",
					"aria-disabled": busy || !action,
					children: busy ? t("saving") : submitLabel
				})]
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
			className: "mcpp-row mcpp-nowrap",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h2", {
				className: "mcpp-grow",
				children: title
			}), aside]
		}),
		children
	] });
}
function Part({ title, children }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", {
		className: "mcpp-part",
		"aria-label": title,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", { children: title }), children]
	});
}
// src/page/browser/parts/tabs.tsx
function Tabs({ tabs, current, labelOf, onChange }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-tabs",
		children: tabs.map((tab) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
			type: "button",
			"aria-pressed": tab === current,
			onClick: () => onChange(tab),
			children: labelOf(tab)
		}, tab))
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
const NO_SANDBOX = {
	on: false,
	hosts: [],
	folders: []
};
const SANDBOX_ROWS = {
	hosts: "sandbox.network.allowedDomains",
	folders: "sandbox.filesystem.allowWrite"
};
const JSON_EXAMPLE = JSON.stringify({ mcpServers: { example: { url: "https://mcp.example.com/mcp" } } }, null, 2);
function Field({ label, hint, ...box }) {
	const id = (0, react.useId)();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-field",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("label", {
				className: "mcpp-label",
				htmlFor: id,
				children: label
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox, {
				...box,
				id,
				"aria-describedby": hint && `${id}-hint`
			}),
			hint && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				id: `${id}-hint`,
				className: "mcpp-hint",
				children: hint
			})
		]
	});
}
const textsOf = (rows) => rows.flatMap(({ text }) => text.trim() || []);
function actionOf(way, typed, { on, hosts, folders }) {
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
			variables: variablesIn(typed.variables),
			sandbox: on ? {
				hosts: textsOf(hosts),
				folders: textsOf(folders)
			} : void 0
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
	const [way, setWay] = useKept("way to add", "url");
	const [typed, setTyped] = useKept("new server", EMPTY);
	const [sandbox, setSandbox] = useKept("new sandbox", NO_SANDBOX);
	function dropDraft() {
		setSandbox(NO_SANDBOX);
		setWay("url");
		setTyped(EMPTY);
	}
	function leave() {
		dropDraft();
		go({ view: "list" });
	}
	const field = (key) => ({
		label: t(`add.${key}`),
		value: typed[key],
		onChange: (value) => setTyped({
			...typed,
			[key]: value
		})
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: t("add.title"),
		onBack: leave,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				className: "mcpp-toolbar",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Tabs, {
					tabs: WAYS,
					current: way,
					labelOf: (other) => t(`add.by.${other}`),
					onChange: setWay
				})
			}),
			!hasLogin && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t("add.withoutLogin")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)(ActionForm, {
				action: actionOf(way, typed, sandbox),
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
					way === "command" && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
							...field("commandLine"),
							placeholder: "npx -y @modelcontextprotocol/server-memory",
							required: true
						}),
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Field, {
							...field("variables"),
							placeholder: "API_KEY=…",
							hint: t("add.variables.hint"),
							rows: 2
						}),
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)(SwitchField, {
							settingKey: "sandbox",
							on: sandbox.on,
							onChange: (on) => setSandbox({
								...sandbox,
								on
							})
						}),
						sandbox.on && ["hosts", "folders"].map((list) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SettingField, {
							setting: {
								key: SANDBOX_ROWS[list],
								kind: "list",
								rows: [],
								isInvalid: false
							},
							rows: sandbox[list],
							onChange: (rows) => setSandbox({
								...sandbox,
								[list]: rows
							})
						}, list))
					] })
				]
			})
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
// src/page/search.ts
const MAX_SEARCHED_LENGTH = 1e3;
/** `mergePull`, `merge_pull` and `Merge pull` are the same. */
function wordsIn$1(text) {
	return text.normalize("NFKC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
const joined = (text) => text.toLowerCase().replace(/[\s_.-]+/g, "");
/**
* The items that have every word of the query, or all of them if it has none. The first of an item's texts is its name.
* The exact name comes first, then a name that has the words, and then the rest, each in their old order.
*/
function bestMatches(items, query, textsOf) {
	const words = wordsIn$1(query);
	if (words.length === 0) return query.trim() ? [] : [...items];
	const [whole, ranks] = [words.join(""), [
		[],
		[],
		[],
		[],
		[]
	]];
	for (const item of items) {
		const texts = textsOf(item);
		const name = joined(texts[0]);
		const others = words.filter((word) => !name.includes(word));
		const rest = texts.slice(1).join(" ").slice(0, MAX_SEARCHED_LENGTH).toLowerCase();
		if (name === whole) ranks[0].push(item);
		else if (others.length === 0) ranks[name.startsWith(whole) ? 1 : 2].push(item);
		else if (others.every((word) => rest.includes(word))) ranks[others.length < words.length ? 3 : 4].push(item);
	}
	return ranks.flat();
}
// src/page/browser/parts/search-box.tsx
function SearchBox({ label, query, onChange }) {
	/** dsh closes Settings on Escape, which here should first only clear the box. */
	function onKeyDown(event) {
		if (event.key !== "Escape" || query === "") return;
		event.preventDefault();
		event.stopPropagation();
		if (!event.nativeEvent.isComposing) onChange("");
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-search",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Icon, { name: "search" }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("input", {
			className: "mcpp-input",
			type: "search",
			"aria-label": label,
			placeholder: label,
			maxLength: 200,
			value: query,
			onChange: (event) => onChange(event.target.value),
			onKeyDown
		})]
	});
}
// src/page/browser/server/fixes.ts
const CLIENT = ["oauth.clientId", "oauth.clientSecret"];
const settings = (...keys) => ({
	by: "settings",
	keys
});
const FIXES = {
	"invalid-config": settings(),
	"missing-secret": {
		by: "secret",
		keys: ["headers", "env"]
	},
	"command-not-found": settings("command", "headersHelper"),
	"sandbox-unavailable": settings("sandbox"),
	"untrusted-folder": { by: "permissions" },
	"not-approved": { by: "permissions" },
	exited: settings("args", "env", "headersHelper"),
	dns: settings("url"),
	refused: settings("url"),
	tls: settings("tls.caFile", "tls.certFile", "tls.keyFile"),
	proxy: settings("proxy"),
	timeout: settings("connectTimeoutMs", "discoveryTimeoutMs"),
	"connection-lost": { by: "log" },
	"http-error": settings("url", "transport"),
	"rate-limited": { by: "reconnect" },
	"not-mcp": settings("url", "transport"),
	protocol: settings("protocolVersion"),
	"too-large": settings("maxMessageBytes"),
	"name-conflict": { by: "name" },
	"token-rejected": {
		by: "key",
		keys: []
	},
	"proof-rejected": settings("url", "oauth.dpop"),
	"refused-by-policy": { by: "reconnect" },
	forbidden: {
		by: "key",
		keys: []
	},
	"sign-in-required": { by: "login" },
	"sign-in-failed": { by: "login" },
	"insufficient-scope": settings("oauth.scopes"),
	"registration-refused": {
		by: "key",
		keys: CLIENT
	},
	"auth-server-unavailable": { by: "reconnect" },
	"store-unavailable": { by: "reconnect" },
	"out-of-resources": { by: "reconnect" },
	"plugin-replaced": { by: "reconnect" }
};
function fixOf({ fault, signedIn, hasKey }) {
	if (!fault) return void 0;
	if (fault.needsSignIn) return { by: "login" };
	const fix = FIXES[fault.cause];
	const isOAuth = signedIn === true || signedIn === false && !hasKey && fault.cause === "token-rejected";
	return fix.by === "key" && isOAuth ? settings(...CLIENT, "oauth.scopes", "oauth.resource") : fix;
}
function needsUser({ fault, signInStep, hasHeldChanges }) {
	return Boolean(fault ?? signInStep) || hasHeldChanges;
}
// src/page/browser/tools/tool-item.tsx
/** Its switch shows the last press at once, and goes back if that fails. */
function ToolItem({ server, tool, onOpen }) {
	const t = useWords();
	const { pending, run } = useActions();
	const { name, label, state, readOnly, description, promptBytes } = tool;
	const pressed = pending.flatMap((action) => action.type === "switch-tools" && action.name === server ? action : []).findLast(({ on, off }) => on.includes(name) || off.includes(name));
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-lines",
		"aria-label": label,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row mcpp-nowrap",
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpp-row mcpp-grow",
					children: [
						/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: label }),
						onOpen && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
							type: "button",
							className: "mcpp-tag",
							onClick: onOpen,
							children: server
						}),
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
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
					className: "mcpp-hint mcpp-size",
					children: promptBytes > 0 && size(promptBytes)
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Switch, {
					label: t("use", { name: label }),
					on: pressed?.on.includes(name) ?? !state.startsWith("off"),
					busy: pressed !== void 0,
					locked: state === "off-by-pattern",
					onChange: (on) => run({
						type: "switch-tools",
						name: server,
						on: on ? [name] : [],
						off: on ? [] : [name]
					})
				})
			]
		}), description && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint mcpp-two-lines",
			title: description,
			children: description
		})]
	});
}
// src/page/browser/parts/state-label.tsx
const DOTS$1 = {
	connecting: "busy",
	connected: "good",
	idle: void 0,
	reconnecting: "warning",
	"needs-auth": "warning",
	failed: "bad",
	disabled: void 0
};
function Dot({ server: { state } }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
		className: "mcpp-dot",
		"data-state": DOTS$1[state]
	});
}
function StateLabel({ server }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", {
		className: "mcpp-state",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Dot, { server }), t(`state.${server.state}`)]
	});
}
// src/page/browser/server/server-switch.tsx
/** It shows the last press at once, and goes back if that fails. */
function ServerSwitch({ server: { name, state } }) {
	const t = useWords();
	const { pending, run } = useActions();
	const pressed = pending.findLast((action) => action.name === name && ["enable", "disable"].includes(action.type));
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Switch, {
		label: t("use", { name }),
		on: pressed ? pressed.type === "enable" : state !== "disabled",
		busy: pressed !== void 0,
		onChange: (on) => run({
			type: on ? "enable" : "disable",
			name
		})
	});
}
// src/page/browser/parts/action-button.tsx
/** While it waits it is only marked as disabled: a disabled button would lose the keyboard's focus. */
function ActionButton({ action, primary, label, onPress }) {
	const t = useWords();
	const { run, pending, dismiss } = useActions();
	const connecting = useConnecting(action);
	const json = JSON.stringify(action);
	const isRunning = connecting === action.type || pending.some((other) => JSON.stringify(other) === json);
	const busy = isRunning || isAboutConnection(action) && connecting !== void 0;
	(0, react.useLayoutEffect)(() => () => dismiss((notice) => "problem" in notice.ending && JSON.stringify(notice.action) === json), [dismiss, json]);
	function press() {
		if (busy) return;
		onPress?.();
		run(action);
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
		size: "sm",
		variant: primary ? "primary" : "outline",
		"aria-disabled": busy,
		onClick: press,
		children: isRunning ? t(`running.${action.type}`) : label ?? t(`action.${action.type}`)
	});
}
// src/page/browser/server/sign-in-box.tsx
/** Sends the pasted address, or with none cancels the sign-in. */
function useAnswer({ name, folder }) {
	const { poller } = useActions();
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
	return [answer, sending];
}
/** A sign-in that waits for the provider, which may never answer. */
function SignInWait(subject) {
	const t = useWords();
	const [answer, sending] = useAnswer(subject);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-box mcpp-row",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-grow",
			children: t("signIn.waiting")
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
			size: "sm",
			variant: "outline",
			"aria-disabled": sending,
			onClick: () => answer(),
			children: t("cancel")
		})]
	});
}
/** A sign-in that waits for the user: the provider's link, and a place to paste the address that it ends on. */
function SignInBox({ name, folder, step }) {
	const t = useWords();
	const { run } = useActions();
	const login = {
		type: "login",
		name,
		folder
	};
	const busy = useConnecting(login) !== void 0;
	const [address, setAddress] = (0, react.useState)("");
	const [answer, sending] = useAnswer(login);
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
				className: "mcpp-row mcpp-nowrap",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(TextBox, {
					"aria-label": t("signIn.address"),
					placeholder: "http://127.0.0.1:…/callback?code=…",
					value: address,
					onChange: setAddress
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
// src/page/browser/server/trouble.tsx
/** The one button that most likely mends the server's fault. A sign-in goes on in the server's view. */
function FixButton({ server, go, primary }) {
	const t = useWords();
	const { name, hasKey } = server;
	const by = fixOf(server)?.by;
	if (!by) return null;
	if (by === "login" || by === "reconnect") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
		action: {
			type: by,
			name
		},
		primary,
		onPress: by === "login" ? () => go({
			view: "server",
			name
		}) : void 0
	});
	const place = by === "permissions" ? { view: by } : {
		view: "server",
		name,
		...by === "log" ? { tab: by } : { mend: by === "name" ? by : "fault" }
	};
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
		size: "sm",
		variant: primary ? "primary" : "outline",
		onClick: () => go(place),
		children: t(by === "key" && !hasKey ? "goTo.newKey" : `goTo.${by}`)
	});
}
/** What a server needs from the user, if anything, with the buttons for it. Once the form is open at the fix, its button is Save. */
function Trouble({ server, isMending, go }) {
	const t = useWords();
	const { name, fault, signInStep, active, retryInSeconds } = server;
	const connecting = useConnecting(server);
	if (signInStep) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignInBox, {
		name,
		step: signInStep
	});
	if (connecting === "login") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignInWait, { name });
	if (!fault) return null;
	const fix = fixOf(server);
	const isInForm = "keys" in fix || fix.by === "name";
	const other = fault.needsSignIn || fault.cause === "registration-refused" ? "login" : "reconnect";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-box",
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [
				!(isMending && isInForm) && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FixButton, {
					server,
					go,
					primary: true
				}),
				active && fix.by !== other && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
					type: other,
					name
				} }),
				retryInSeconds && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
					className: "mcpp-hint",
					children: t("state.retryIn", { seconds: retryInSeconds })
				})
			]
		})]
	});
}
// src/page/browser/list/server-row.tsx
function stateText(t, server) {
	const { fault, signInStep, hasHeldChanges, shadowed, state } = server;
	if (shadowed && !fault) return t("list.shadowed");
	if (signInStep) return t("list.signingIn");
	if (fault) return t(`cause.${fault.cause}`);
	return t(hasHeldChanges ? "list.held" : `state.${state}`);
}
function NextStep({ server, go }) {
	const t = useWords();
	const { name, fault, signInStep, hasHeldChanges, running, shadowed } = server;
	const isSigningIn = signInStep !== void 0 || running === "login";
	if (shadowed && fault?.cause !== "name-conflict") return null;
	if (fault && !isSigningIn) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FixButton, {
		server,
		go
	});
	if (!isSigningIn && !hasHeldChanges) return null;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
		size: "sm",
		variant: "outline",
		onClick: () => go({
			view: "server",
			name,
			tab: isSigningIn ? void 0 : "tools"
		}),
		children: t(isSigningIn ? "goTo.signIn" : "goTo.changes")
	});
}
/** It has the same height in every state, so the rows below it never move. `takesFocus`: the user has come back from it. */
function ServerRow({ server, takesFocus, go }) {
	const t = useWords();
	const { name, target, shadowed, fault } = server;
	const opener = (0, react.useRef)(null);
	(0, react.useEffect)(() => {
		if (takesFocus) opener.current?.focus();
	}, [takesFocus]);
	if (server.isFileFault) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("li", {
		className: "mcpp-card",
		"aria-label": name,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault })
	});
	const facts = needsUser(server) ? [] : [server.toolCount > 0 && toolCount(t, server.toolCount), target];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card mcpp-server",
		"aria-label": name,
		tabIndex: -1,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-grow",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpp-name",
					children: [shadowed ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: "mcpp-one-line",
						children: name
					}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
						ref: opener,
						type: "button",
						className: "mcpp-opener mcpp-one-line",
						onClick: () => go({
							view: "server",
							name
						}),
						children: name
					}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Dot, { server })]
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("p", {
					className: "mcpp-hint mcpp-one-line",
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: needsUser(server) ? server.state === "failed" ? "mcpp-danger" : "mcpp-warning" : void 0,
						children: stateText(t, server)
					}), facts.map((fact) => fact && ` · ${fact}`)]
				})]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(NextStep, {
				server,
				go
			}),
			!shadowed && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerSwitch, { server })
		]
	});
}
// src/page/browser/list/server-list.tsx
function FoundTools({ query, isAlone, go }) {
	const t = useWords();
	const { value } = useLive(useActions().poller, "search", { query });
	if (!value) return null;
	const { hits, count } = value;
	if (count === 0) return isAlone && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-empty",
		children: t("noMatch")
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
		title: t("tools.title"),
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-table",
			children: hits.map(({ server, tool }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolItem, {
				server,
				tool,
				onOpen: () => go({
					view: "server",
					name: server,
					tab: "tools"
				})
			}, `${server} ${tool.name}`))
		}), count > hits.length && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: t("list.moreTools", { count: count - hits.length })
		})]
	});
}
function Buttons({ go }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => go({ view: "permissions" }),
				children: t("permissions.title")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => go({ view: "import" }),
				children: t("import.open")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "primary",
				onClick: () => go({ view: "add" }),
				children: t("add.title")
			})
		]
	});
}
function ServerList({ cameFrom, go }) {
	const t = useWords();
	const { servers, promptBytes } = useOverview();
	const { value: waitingProjects = 0 } = useLive(useActions().poller, "waitingProjects", {});
	const [query, setQuery] = useKept("search", "");
	/** Those that were in trouble when the user asked for just these. One that is mended meanwhile keeps its row. */
	const [only, setOnly] = (0, react.useState)();
	const troubled = servers.filter(needsUser).map(({ name }) => name);
	const matches = bestMatches(only ? servers.filter(({ name }) => only.includes(name)) : servers, query, ({ name, target = "" }) => [name, target]);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("header", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h2", {
				className: "mcpp-grow",
				children: t("page.title")
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Buttons, { go })]
		}),
		servers.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SearchBox, {
			label: t("list.search"),
			query,
			onChange: setQuery
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row mcpp-counts",
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("p", {
					className: "mcpp-hint mcpp-grow mcpp-one-line",
					children: [servers.length === 0 ? t("page.intro") : t(servers.length === 1 ? "list.one" : "list.many", { count: servers.length }), promptBytes > 0 && ` · ${t("page.cost", { size: size(promptBytes) })}`]
				}),
				waitingProjects > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
					type: "button",
					className: "mcpp-count",
					onClick: () => go({ view: "permissions" }),
					children: t("list.projects", { count: waitingProjects })
				}),
				(only ?? troubled).length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
					type: "button",
					className: "mcpp-count",
					"aria-pressed": only !== void 0,
					onClick: () => setOnly(only ? void 0 : troubled),
					children: t(troubled.length === 1 ? "list.oneTroubled" : "list.troubled", { count: troubled.length })
				})
			]
		}),
		servers.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-empty",
			children: t("list.empty")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-cards",
			children: matches.map((server, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerRow, {
				server,
				takesFocus: server.name === cameFrom,
				go
			}, server.shadowed ? at : `server ${server.name}`))
		}),
		servers.length > 0 && query.trim() !== "" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FoundTools, {
			query,
			isAlone: matches.length === 0,
			go
		})
	] });
}
// src/page/browser/page.css
var page_default = "/* Sizes and shapes follow dsh's own settings pages. Every colour is one of its theme tokens. */\n.mcpp {\n  container-type: inline-size;\n  display: flex;\n  flex-direction: column;\n  height: calc(100% + 24px);\n  margin-bottom: -24px;\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 22px;\n  overflow-wrap: anywhere;\n}\n/* Only this scrolls, so the notices under it cover nothing. */\n.mcpp-body {\n  display: flex;\n  flex: 1;\n  flex-direction: column;\n  gap: 12px;\n  min-height: 0;\n  margin: 0 -24px;\n  padding: 3px calc(24px - var(--dsh-scrollbar-width, 8px)) 0 24px;\n  overflow: hidden auto;\n  scrollbar-gutter: stable;\n  scroll-padding: 12px 0 64px;\n}\n.mcpp-body > * {\n  flex: none;\n}\n.mcpp-body::after {\n  content: '';\n  flex: 0 0 8px;\n}\n.mcpp :where(h2, h3, p, ul, dl, dd, pre) {\n  margin: 0;\n  padding: 0;\n  list-style: none;\n}\n.mcpp :where(h2, h3, strong) {\n  font-size: inherit;\n  font-weight: 500;\n}\n.mcpp strong {\n  font-weight: 600;\n}\n.mcpp h2 {\n  font-size: 16px;\n  line-height: 24px;\n}\n.mcpp :where(code, pre) {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 13px;\n}\n.mcpp:focus,\n.mcpp [tabindex='-1']:focus {\n  outline: none;\n}\n.mcpp :is(a, button, summary, [role='log'], [type='checkbox']):focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: 1px;\n}\n.mcpp [aria-disabled='true'] {\n  opacity: 0.5;\n  cursor: default;\n}\n.mcpp :is(ul, dl, .mcpp-row, .mcpp-groups):empty {\n  display: none;\n}\n\n/* Layout */\n.mcpp-row {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 8px;\n}\n.mcpp-nowrap {\n  flex-wrap: nowrap;\n}\n.mcpp-row > button {\n  flex: none;\n  max-width: 100%;\n}\n.mcpp-grow {\n  flex: 1 1 120px;\n  min-width: 0;\n}\n.mcpp-lines,\n.mcpp-part,\n.mcpp-cards,\n.mcpp-form,\n.mcpp-field,\n.mcpp-box:not(.mcpp-row),\n.mcpp-card:not(.mcpp-row, .mcpp-server) {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  min-width: 0;\n}\n.mcpp .mcpp-lines {\n  gap: 2px;\n}\n.mcpp-part,\n.mcpp-facts {\n  padding-top: 12px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n:is(.mcpp-toolbar, header) + .mcpp-part {\n  padding-top: 0;\n  border: none;\n}\n.mcpp-box {\n  padding: 12px 14px;\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-module-platform);\n  font-size: 13px;\n  line-height: 20px;\n}\n.mcpp-box .mcpp-box {\n  padding: 0;\n}\n.mcpp-card {\n  padding: 10px 14px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n}\n.mcpp-table > li {\n  padding: 8px 0;\n}\n.mcpp-table > li + li {\n  border-top: 1px solid var(--dsw-alias-border-l1);\n}\n.mcpp-card .mcpp-table > li {\n  padding: 4px 0;\n}\n.mcpp-facts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 8px 28px;\n  font-size: 13px;\n  line-height: 20px;\n}\n\n/* Text */\n.mcpp-intro {\n  color: var(--dsw-alias-label-tertiary);\n}\n.mcpp-hint,\n.mcpp-facts dt {\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.mcpp-note,\n.mcpp-exact,\n.mcpp-quote,\n.mcpp-state {\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.mcpp-exact {\n  margin-top: 4px;\n  padding-left: 8px;\n  border-left: 2px solid var(--dsw-alias-border-l3);\n  white-space: pre-line;\n}\n.mcpp-quote {\n  font-family: var(--ds-font-family-code), monospace;\n  white-space: pre-wrap;\n}\n.mcpp-one-line {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.mcpp-two-lines {\n  display: -webkit-box;\n  overflow: hidden;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 2;\n}\n.mcpp-size {\n  flex: none;\n}\n.mcpp .mcpp-danger {\n  color: var(--dsw-alias-state-error-primary);\n}\n.mcpp-warning {\n  color: var(--dsw-alias-state-warn-label);\n}\n.mcpp-name {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  font-weight: 500;\n}\n.mcpp-tag {\n  padding: 1px 6px;\n  border: 1px solid var(--dsw-alias-border-l3);\n  border-radius: 4px;\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  font: inherit;\n  font-size: 11px;\n  line-height: 16px;\n}\nbutton.mcpp-tag {\n  border-color: transparent;\n  background: var(--dsw-alias-interactive-bg-hover);\n  color: inherit;\n  cursor: pointer;\n}\n.mcpp-user-code {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 20px;\n  line-height: 28px;\n  user-select: all;\n}\n.mcpp-dot {\n  display: inline-block;\n  flex: none;\n  width: 8px;\n  height: 8px;\n  border-radius: 50%;\n  corner-shape: round;\n  background: var(--dsw-alias-label-caption);\n}\n:is(.mcpp-state, .mcpp-hint) > .mcpp-dot {\n  margin-right: 6px;\n}\n.mcpp-dot[data-state='good'] {\n  background: var(--dsw-alias-state-success-primary);\n}\n.mcpp-dot[data-state='warning'] {\n  background: var(--dsw-alias-state-warn-primary);\n}\n.mcpp-dot[data-state='bad'] {\n  background: var(--dsw-alias-state-error-primary);\n}\n.mcpp-dot[data-state='busy'] {\n  background: var(--dsw-alias-state-business-primary);\n}\nspan.mcpp-state {\n  flex: none;\n}\n.mcpp .mcpp-empty {\n  padding: 32px 12px;\n  border: 1px dashed var(--dsw-alias-border-l3);\n  border-radius: 12px;\n  color: var(--dsw-alias-label-tertiary);\n  text-align: center;\n}\n.mcpp :is(del, ins) {\n  border-radius: 2px;\n  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 20%, transparent);\n  color: var(--dsw-alias-label-primary);\n}\n.mcpp ins {\n  background: color-mix(in srgb, var(--dsw-alias-state-success-primary) 25%, transparent);\n}\n\n/* The list */\n.mcpp-body > header:first-child {\n  margin-top: 6px;\n}\n.mcpp-counts {\n  flex-wrap: nowrap;\n  height: 24px;\n  margin: -4px 0;\n}\n.mcpp-counts > .mcpp-grow {\n  flex-basis: 0;\n}\n.mcpp-count {\n  padding: 2px 10px;\n  border: 1px solid transparent;\n  border-radius: 12px;\n  background: var(--dsw-alias-state-warn-tertiary);\n  color: var(--dsw-alias-state-warn-label);\n  font: inherit;\n  font-size: 12px;\n  line-height: 18px;\n  cursor: pointer;\n}\n.mcpp-count[aria-pressed='true'] {\n  border-color: currentColor;\n}\n.mcpp-server {\n  position: relative;\n  display: flex;\n  align-items: center;\n  gap: 12px;\n  padding-block: 7px;\n}\n.mcpp-server > .mcpp-grow {\n  flex-basis: 0;\n}\n.mcpp-server > button {\n  position: relative;\n  flex: none;\n}\n.mcpp-server:has(.mcpp-opener:hover) {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n/* The whole row opens the server. */\n.mcpp-opener::before {\n  content: '';\n  position: absolute;\n  inset: 0;\n}\n\n/* Controls */\n.mcpp :where(.mcpp-opener, .mcpp-back, .mcpp-link, .mcpp-quiet, .mcpp-tabs > button) {\n  padding: 0;\n  border: none;\n  border-radius: 4px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n.mcpp .mcpp-back,\n.mcpp summary {\n  width: fit-content;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  font-weight: 500;\n  line-height: 18px;\n  list-style: none;\n  cursor: pointer;\n}\n.mcpp .mcpp-back {\n  margin-bottom: -4px;\n}\n.mcpp :is(.mcpp-back, summary):hover {\n  color: var(--dsw-alias-label-primary);\n}\n.mcpp :is(.mcpp-back, summary)::before {\n  content: '';\n  display: inline-block;\n  width: 5px;\n  height: 5px;\n  margin: 0 8px 1px 1px;\n  border: solid;\n  border-width: 1.5px 1.5px 0 0;\n  rotate: 45deg;\n}\n.mcpp .mcpp-back::before {\n  margin-inline: 2px 5px;\n  rotate: -135deg;\n}\n.mcpp [open] > summary {\n  margin-bottom: 8px;\n}\n.mcpp [open] > summary::before {\n  rotate: 135deg;\n}\n.mcpp .mcpp-link {\n  color: var(--dsw-alias-state-business-primary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.mcpp .mcpp-quiet {\n  display: inline-flex;\n  flex: none;\n  align-items: center;\n  gap: 2px;\n  height: 28px;\n  padding: 0 6px;\n  border-radius: 6px;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n}\n.mcpp .mcpp-quiet:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n  color: var(--dsw-alias-label-primary);\n}\n.mcpp-icon {\n  width: 16px;\n  height: 16px;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.3;\n  stroke-linecap: round;\n}\n.mcpp-toolbar {\n  flex-wrap: wrap-reverse;\n  justify-content: space-between;\n  border-bottom: 1px solid var(--dsw-alias-border-l2);\n}\n.mcpp-tabs {\n  display: flex;\n  gap: 20px;\n}\n.mcpp .mcpp-tabs > button {\n  margin-bottom: -1px;\n  padding: 8px 0;\n  border-bottom: 2px solid transparent;\n  border-radius: 0;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 13px;\n}\n.mcpp .mcpp-tabs > [aria-pressed='true'] {\n  border-color: currentColor;\n  color: var(--dsw-alias-label-primary);\n}\n.mcpp [type='checkbox'] {\n  accent-color: var(--dsw-alias-button-primary-fill);\n}\n.mcpp-link-button {\n  padding: 5px 12px;\n  border-radius: var(--dsw-radius-sm, 14px);\n  background: var(--dsw-alias-button-primary-fill);\n  color: var(--dsw-alias-label-primary-foreground);\n  font-size: 12px;\n  line-height: 18px;\n  text-decoration: none;\n}\n.mcpp-switch {\n  position: relative;\n  flex: none;\n  width: 32px;\n  height: 18px;\n  padding: 0;\n  border: none;\n  border-radius: 9px;\n  corner-shape: round;\n  background: var(--dsw-alias-border-l4);\n  cursor: pointer;\n}\n.mcpp-switch::after {\n  content: '';\n  position: absolute;\n  top: 2px;\n  left: 2px;\n  width: 14px;\n  height: 14px;\n  border-radius: 50%;\n  corner-shape: round;\n  background: var(--dsw-alias-label-primary-foreground);\n  transition: left 0.15s;\n}\n.mcpp-switch[aria-checked='true'] {\n  background: var(--dsw-alias-button-primary-fill);\n}\n.mcpp-switch[aria-checked='true']::after {\n  left: 16px;\n}\n.mcpp-switch[aria-busy='true'] {\n  opacity: 0.7;\n}\n\n/* Forms */\n.mcpp .mcpp-form {\n  gap: 14px;\n}\n.mcpp .mcpp-field {\n  gap: 6px;\n}\n.mcpp-field > .mcpp-row:has(> .mcpp-quiet) {\n  margin: -4px 0 -6px -6px;\n}\n.mcpp .mcpp-switch-field {\n  gap: 24px;\n}\n.mcpp-form > [data-key^='sandbox.'] {\n  padding-left: 14px;\n}\n.mcpp-label {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 8px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  font-weight: 500;\n  line-height: 18px;\n}\n.mcpp .mcpp-label code {\n  color: var(--dsw-alias-label-caption);\n  font-size: 11px;\n  font-weight: 400;\n}\n.mcpp-input {\n  box-sizing: border-box;\n  width: 100%;\n  min-width: 0;\n  min-height: 32px;\n  padding: 4px 10px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 8px;\n  outline: none;\n  background: var(--dsw-alias-bg-layer-1);\n  color: var(--dsw-alias-label-primary);\n  font: inherit;\n  font-size: 13px;\n  text-overflow: ellipsis;\n}\n.mcpp-input[aria-invalid='true'] {\n  border-color: var(--dsw-alias-state-error-primary);\n}\n.mcpp-input:focus {\n  border-color: var(--dsw-alias-brand-primary);\n}\n.mcpp-input::placeholder {\n  color: var(--dsw-alias-label-caption);\n}\nselect.mcpp-input {\n  --mcpp-arrow: transparent 38%, var(--dsw-alias-label-tertiary) 40% 60%, transparent 62%;\n  padding-right: 30px;\n  background:\n    linear-gradient(45deg, var(--mcpp-arrow)) right 16px center / 5px 5px no-repeat,\n    linear-gradient(-45deg, var(--mcpp-arrow)) right 12px center / 5px 5px no-repeat var(--dsw-alias-bg-layer-1);\n  appearance: none;\n  cursor: pointer;\n}\n.mcpp-input::-webkit-search-cancel-button {\n  filter: grayscale(1) opacity(0.6);\n}\ntextarea.mcpp-input {\n  font-family: var(--ds-font-family-code), monospace;\n  resize: vertical;\n}\n.mcpp-search {\n  position: relative;\n  color: var(--dsw-alias-label-tertiary);\n}\n.mcpp-search > .mcpp-icon {\n  position: absolute;\n  top: 8px;\n  left: 10px;\n}\n.mcpp-search > .mcpp-input {\n  display: block;\n  padding-left: 32px;\n}\n.mcpp-entry {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) auto;\n  align-items: center;\n  gap: 4px 0;\n}\n.mcpp-entry[data-kind='map'] {\n  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;\n}\n.mcpp-entry[data-kind='map'] > :first-child {\n  width: calc(100% - 6px);\n}\n.mcpp-entry:is([data-kind='number'], [data-kind='choice'], [data-kind='flag']) {\n  grid-template-columns: minmax(0, 240px) auto;\n}\n.mcpp-entry-buttons {\n  display: flex;\n}\n.mcpp-entry-buttons > :first-child {\n  margin-left: 4px;\n}\n.mcpp-secret {\n  display: grid;\n  grid-column: -3;\n  gap: 4px;\n}\n.mcpp-groups {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n}\n.mcpp-groups > details {\n  padding: 9px 0;\n  border-top: 1px solid var(--dsw-alias-border-l1);\n}\n.mcpp-form-buttons {\n  position: sticky;\n  bottom: 0;\n  z-index: 1;\n  display: flex;\n  justify-content: flex-end;\n  gap: 8px;\n  padding: 10px 0 14px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n  background: var(--dsw-alias-bg-layer-2);\n}\n\n/* The reversed column keeps the newest line in sight. */\n.mcpp-body > .mcpp-log {\n  display: flex;\n  flex: 1 0 160px;\n  flex-direction: column-reverse;\n  padding: 8px 10px;\n  overflow-y: auto;\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-module-platform);\n}\n.mcpp-log > div {\n  margin-bottom: auto;\n}\n.mcpp .mcpp-terminal {\n  margin-top: 6px;\n  padding: 6px 8px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 8px;\n}\n.mcpp-terminal code {\n  font-size: 12px;\n  user-select: all;\n}\n\n/* Notices */\n.mcpp-notices {\n  flex: none;\n  max-height: 45%;\n  overflow-y: auto;\n}\n.mcpp-notice {\n  display: flex;\n  align-items: start;\n  gap: 8px;\n  margin: 8px 0 12px;\n  padding: 4px 4px 4px 14px;\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-module-platform);\n  font-size: 13px;\n  line-height: 20px;\n}\n.mcpp-notice + .mcpp-notice {\n  margin-top: -4px;\n}\n.mcpp-notice > :first-child {\n  flex: 1;\n  padding: 4px 0;\n}\n.mcpp-error {\n  box-shadow: inset 0 0 0 1px var(--dsw-alias-state-error-primary);\n}\n\n@container (width < 400px) {\n  .mcpp-card,\n  .mcpp-box {\n    padding-inline: 10px;\n  }\n  .mcpp-server {\n    gap: 8px;\n  }\n  .mcpp-path {\n    flex-basis: 100%;\n  }\n  .mcpp .mcpp-size {\n    display: none;\n  }\n  .mcpp-entry[data-kind='map'] {\n    grid-template-columns: minmax(0, 1fr) auto;\n  }\n  .mcpp-entry[data-kind='map'] > :first-child {\n    grid-area: 1 / 1;\n    width: 100%;\n  }\n  .mcpp-entry[data-kind='map'] > :nth-child(2) {\n    grid-column: 1;\n  }\n}\n\n/* On a phone, dsh's list of sections would leave about 100 px. While this page is open, that list is a strip above it. */\n@media (width < 600px) {\n  [role='dialog']:has(.mcpp) {\n    flex-direction: column;\n    max-width: calc(100vw - 16px);\n  }\n  [role='dialog']:has(.mcpp) > nav {\n    gap: 8px;\n    width: auto;\n    padding: 22px 12px 12px;\n  }\n  [role='dialog']:has(.mcpp) > nav > :last-child {\n    flex-direction: row;\n    overflow-x: auto;\n    scrollbar-width: none;\n  }\n  [role='dialog']:has(.mcpp) > nav button {\n    flex: none;\n    height: 32px;\n    padding-block: 0;\n  }\n  [role='dialog']:has(.mcpp) > nav + div {\n    min-height: 0;\n  }\n  [role='dialog']:has(.mcpp) > nav + div > :first-child {\n    position: absolute;\n    top: 0;\n    right: 0;\n  }\n}\n";
// src/page/browser/parts/notices.tsx
function NoticeText({ notice: { action, ending } }) {
	const t = useWords();
	if ("problem" in ending) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Failure, {
		action,
		problem: ending.problem
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-lines",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`done.${ending.done}`, { name: ending.names?.join(", ") ?? action.name }) }), ending.notes?.map((note, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: note
		}, at))]
	});
}
/** How the last actions ended. They have their own room under the view, so they cover nothing and move nothing. */
function Notices() {
	const t = useWords();
	const { notices, dismiss } = useActions();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-notices",
		role: "status",
		children: notices.map((notice) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-notice",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(NoticeText, { notice }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(IconButton, {
				name: "remove",
				label: t("dismiss"),
				onClick: () => dismiss((other) => other === notice)
			})]
		}, subjectOf(notice.action)))
	});
}
// src/page/browser/permissions/allowed-tools.tsx
/** More than these are folded. */
const MAX_UNFOLDED = 4;
function AllowedToolsCard({ group: { tools, ...place } }) {
	const t = useWords();
	const { name, folder, conversation } = place;
	const where = [conversation ? t("allowed.inConversation") : !folder && t("allowed.everywhere"), folder && t("allowed.inProject", { folder })];
	const list = /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
		className: "mcpp-table",
		children: tools.map((tool) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
			className: "mcpp-row mcpp-nowrap",
			"aria-label": tool.label,
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row mcpp-grow",
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: tool.label }),
					tool.underReadOnly && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: "mcpp-tag",
						children: t("allowed.underReadOnly")
					}),
					tool.inPlanMode && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: "mcpp-tag",
						children: t("allowed.inPlanMode")
					}),
					!tool.holds && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
						className: "mcpp-tag",
						children: t("allowed.lapsed")
					})
				]
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
				type: "disallow",
				...place,
				tool: tool.name
			} })]
		}, tool.name))
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card",
		"aria-label": name,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-grow",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-name",
					children: name
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: where.filter(Boolean).join(" · ")
				})]
			}), tools.length > 1 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: "disallow",
					...place
				},
				label: t("allowed.takeBackAll")
			})]
		}), tools.length > MAX_UNFOLDED ? /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: toolCount(t, tools.length) }), list] }) : list]
	});
}
function AllowedBySettingCard({ allowed: { name, key, patterns } }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card mcpp-row",
		"aria-label": name,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-grow",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-name",
				children: name
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t(`allowed.${key}`, { patterns })
			})]
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
			type: "disallow-setting",
			name,
			key
		} })]
	});
}
// src/page/browser/permissions/project-connection.tsx
/** What an approved project server needs from the user, and the buttons for its connection. */
function ProjectConnection({ live, ...target }) {
	const t = useWords();
	if (!live) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-hint",
		children: t("project.notRunning")
	});
	const { fault, signedIn, signInStep, running } = live;
	if (signInStep) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignInBox, {
		...target,
		step: signInStep
	});
	if (running === "login") return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignInWait, { ...target });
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
// src/page/browser/permissions/project-server-box.tsx
/** What is shown stays until the user asks for the new version, so that nothing changes under the Approve button. */
function Review({ folder, server }) {
	const t = useWords();
	const [shown, setShown] = (0, react.useState)(server);
	const { name, digest, settings, effect, variables } = shown;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-quote",
			children: settings
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-lines",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`project.${effect}`) }), variables.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("project.reads", { variables: variables.join(", ") }) })]
		}),
		digest === server.digest ? /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				action: {
					type: "approve-entry",
					name,
					folder,
					digest
				},
				primary: true
			}), server.approval !== "refused" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
				type: "refuse-entry",
				name,
				folder
			} })]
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
	const { name, approval, fault, obstacle, settings, live } = server;
	const canRun = !fault && !obstacle;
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
							children: t(obstacle ? "project.unused" : `project.${approval}`)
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
			!fault && obstacle && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`project.${obstacle}`) }),
			canRun && approval === "approved" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProjectConnection, {
				name,
				folder,
				live
			}),
			canRun && (approval === "new" || approval === "changed") && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Review, {
				folder,
				server
			}),
			canRun && approval === "refused" && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t("project.reconsider") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
				className: "mcpp-form",
				children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Review, {
					folder,
					server
				})
			})] }),
			!fault && (approval === "approved" || obstacle) && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t("project.settings") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: settings
			})] })
		]
	});
}
// src/page/browser/permissions/folder-card.tsx
const DOTS = {
	trusted: "good",
	refused: "bad",
	undecided: void 0
};
function FolderCard({ folder }) {
	const t = useWords();
	const { path, label, trust, decidedFor, coversRepository, servers } = folder;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card",
		"aria-label": label,
		tabIndex: -1,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
						className: "mcpp-grow mcpp-path",
						children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: label }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("p", {
							className: "mcpp-state",
							children: [
								/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
									className: "mcpp-dot",
									"data-state": DOTS[trust]
								}),
								t(`folders.${trust}`),
								decidedFor ? t("folders.decidedFor", { folder: decidedFor }) : coversRepository && t("folders.coversRepository")
							]
						})]
					}),
					trust !== "trusted" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
						type: "trust",
						name: path
					} }),
					trust !== "refused" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
						action: {
							type: "untrust",
							name: path
						},
						label: trust === "undecided" ? t("folders.refuse") : void 0
					})
				]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-hint",
				children: t(`folders.${trust}.means`)
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
				className: "mcpp-cards",
				children: servers.map((server) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProjectServerBox, {
					folder: path,
					server
				}, server.name))
			})
		]
	});
}
// src/page/browser/permissions/permissions-view.tsx
function Cards({ items, cardOf }) {
	return "problem" in items ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem: items.problem }) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
		className: "mcpp-cards",
		children: items.map(cardOf)
	});
}
const isEmpty = (items) => Array.isArray(items) && items.length === 0;
function PermissionsView({ go }) {
	const t = useWords();
	const { value, problem } = useLive(useActions().poller, "permissions", {});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: t("permissions.title"),
		onBack: () => go({ view: "list" }),
		children: [problem && !("unreachable" in problem) && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem }), value && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
				title: t("folders.title"),
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t(isEmpty(value.folders) ? "folders.none" : "folders.intro")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Cards, {
					items: value.folders,
					cardOf: (folder) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FolderCard, { folder }, folder.path)
				})]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
				title: t("allowed.title"),
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t(isEmpty(value.tools) ? "allowed.none" : "allowed.some")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Cards, {
					items: value.tools,
					cardOf: (group) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(AllowedToolsCard, { group }, [
						group.name,
						group.folder,
						group.conversation
					].join())
				})]
			}),
			value.bySettings.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
				title: t("allowed.bySettings"),
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t("allowed.bySettings.intro")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Cards, {
					items: value.bySettings,
					cardOf: (one) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(AllowedBySettingCard, { allowed: one }, one.name)
				})]
			})
		] })]
	});
}
// src/page/browser/form/layout.ts
/** The groups that are folded until the user opens them. */
const FOLDED = [
	"sandboxRules",
	"process",
	"credentials",
	"oauth",
	"network",
	"tools",
	"time",
	"other"
];
const ONLY_LOCAL = [
	"local",
	"sandboxRules",
	"process"
];
const ONLY_HOSTED = [
	"hosted",
	"credentials",
	"oauth",
	"network"
];
/** Switches write these, and there may be hundreds of rows. */
const SWITCHED = [
	"disabled",
	"includeTools",
	"excludeTools"
];
/** Where a hosted server's key may be, the likeliest first. */
const KEY_PLACES = [
	"tokenEnv",
	"headers",
	"headerEnv",
	"url"
];
const isSet = ({ rows }) => rows.length > 0;
function settingOf({ settings }, key) {
	return settings.find((setting) => setting.key === key);
}
/** Whether it means something to a server of this kind. One with neither a command nor a URL may become either. */
function applies(form, setting) {
	const [isLocal, isHosted] = [isSet(settingOf(form, "command")), isSet(settingOf(form, "url"))];
	const excluded = isLocal === isHosted ? [] : isLocal ? ONLY_HOSTED : ONLY_LOCAL;
	return isSet(setting) || !excluded.includes(groupOf(setting.key));
}
/** A sandbox that is off has no rules, and one with an open network has none for hosts. */
function isSwitchedOff(form, draft, { key }) {
	const isOn = (flag) => rowsOf(draft, settingOf(form, flag))[0]?.text === "true";
	return key.startsWith("sandbox.") && !isOn("sandbox") || key.startsWith("sandbox.network.") && isOn("sandbox.network");
}
function isUnfolded(setting) {
	if (SWITCHED.includes(setting.key)) return setting.isInvalid;
	return isSet(setting) || !FOLDED.some((group) => group === groupOf(setting.key));
}
/** Opens the box of the first secret that is meant. Of several in one row, the last is the likeliest key. */
function withBoxFor(settings, draft, isMeant) {
	const setting = settings.find(({ rows }) => rows.some(({ secrets }) => secrets.some(isMeant)));
	if (!setting) return void 0;
	const from = setting.rows.findIndex(({ secrets }) => secrets.some(isMeant));
	const { label, canReplace } = setting.rows[from].secrets.findLast(isMeant);
	return {
		draft: withRows(draft, setting, rowsOf(draft, setting).map((row) => row.from === from && canReplace ? {
			...row,
			replaced: {
				[label]: "",
				...row.replaced
			}
		} : row)),
		first: setting.key
	};
}
function withBoxForKey(form, draft, mayAdd) {
	const ofOldKey = withBoxFor(KEY_PLACES.map((key) => settingOf(form, key)), draft, ({ canReplace }) => canReplace);
	if (ofOldKey) return ofOldKey;
	if (isSet(settingOf(form, "headersHelper"))) return {
		draft,
		first: "headersHelper"
	};
	const headers = settingOf(form, "headers");
	const rows = rowsOf(draft, headers);
	return {
		draft: rows.some(({ name, text }) => /^authorization$/i.test(name ?? "") || text.includes("••••••")) || !mayAdd ? draft : withRows(draft, headers, [...rows, tokenRow(rows)]),
		first: "headers"
	};
}
/** The keys that are set and that a fix names. They are spelled the same in every language. */
function namedIn(fix, { settings }) {
	return (fix.match(/\w+(\.\w+)*/g) ?? []).flatMap((word) => settings.filter((setting) => setting.key === word && isSet(setting)));
}
function mendingOf(server, form, draft, hasLogin) {
	const fix = fixOf(server);
	const keys = (fix && "keys" in fix ? fix.keys : []).filter((key) => applies(form, settingOf(form, key)));
	const broken = form.strays.find(({ isFault }) => isFault) ?? form.settings.find(({ isInvalid }) => isInvalid);
	if (broken) return {
		draft,
		keys: [],
		first: broken.key
	};
	const missing = withBoxFor(form.settings, draft, (secret) => !secret.isSet);
	if (missing) return {
		...missing,
		keys
	};
	const mayAdd = hasLogin || keys.length === 0;
	if (fix?.by === "key" && isSet(settingOf(form, "url"))) return {
		keys,
		...withBoxForKey(form, draft, mayAdd)
	};
	return {
		draft,
		keys,
		first: (keys.length === 0 ? namedIn(server.fault?.fix ?? "", form)[0]?.key : void 0) ?? keys[0] ?? (isSet(settingOf(form, "url")) ? "url" : "command")
	};
}
// src/page/browser/form/stray-key.tsx
/** A key that is no setting. It can be removed, or given the name that was meant. */
function StrayKey({ stray: { key, label, meant, isFault }, respell, onChange }) {
	const t = useWords();
	const state = respell === void 0 ? isFault ? "fault" : "ignored" : respell ? "respelled" : "removed";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-card mcpp-row",
		role: "group",
		"aria-label": label,
		"data-key": key,
		tabIndex: -1,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-grow",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: respell === void 0 ? label : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("s", { children: label }) }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: state === "fault" ? "mcpp-hint mcpp-danger" : "mcpp-hint",
					children: t(`stray.${state}`, { meant: meant ?? "" })
				})]
			}),
			respell === void 0 && meant && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => onChange(true),
				children: t("stray.respell", { meant })
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => onChange(respell === void 0 ? false : void 0),
				children: t(respell === void 0 ? "action.remove" : "undo")
			})
		]
	});
}
// src/page/browser/form/settings-form.tsx
/** The box for a secret if one is open, and otherwise the first control. */
function focusOn(root, key) {
	const field = [...root.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === key);
	[
		"[data-needs-value] input",
		"[data-needs-value] button",
		"input, select, textarea, button"
	].map((selector) => field?.querySelector(selector)).find(Boolean)?.focus({ preventScroll: true });
	field?.scrollIntoView({ block: "nearest" });
}
function SettingsForm({ server, detail: { form }, place, go }) {
	const t = useWords();
	const { name } = server;
	const { hasLogin } = useOverview();
	const isSaving = useActions().pending.some((action) => action.type === "save" && action.name === name);
	const [kept, setDraft] = useKept(`form ${name}`, NO_DRAFT);
	const draft = hasLogin ? kept : withoutOutdated(kept, form);
	const isMendedElsewhere = !hasLogin && place.mend === "fault" && server.state === "connected" && !server.fault;
	const [mending, setMending] = (0, react.useState)();
	const root = (0, react.useRef)(null);
	(0, react.useEffect)(() => {
		if (!place.mend) return;
		const next = place.mend === "name" ? {
			draft,
			keys: [],
			first: "serverName"
		} : mendingOf(server, form, draft, hasLogin);
		setDraft(next.draft);
		setMending(next);
	}, [place]);
	(0, react.useEffect)(() => focusOn(root.current, mending?.first), [mending]);
	const dropDraft = () => setDraft(NO_DRAFT);
	function discard() {
		dropDraft();
		go({
			view: "server",
			name
		});
	}
	(0, react.useEffect)(() => {
		if (isMendedElsewhere) discard();
	});
	const change = (next) => isSaving ? void 0 : setDraft(next);
	const isShown = (setting) => isUnfolded(setting) || mending?.keys.includes(setting.key) === true;
	const settings = inFormOrder(form.settings).filter((setting) => applies(form, setting) && !isSwitchedOff(form, draft, setting));
	const hasBoth = isSet(settingOf(form, "command")) && isSet(settingOf(form, "url"));
	const fieldOf = (setting) => setting.key === "sandbox" || setting.key === "sandbox.network" ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SwitchField, {
		settingKey: setting.key,
		on: rowsOf(draft, setting)[0]?.text === "true",
		onChange: (on) => change(withRows(draft, setting, flagRows(setting, on)))
	}, setting.key) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SettingField, {
		setting,
		rows: rowsOf(draft, setting),
		isSurplus: hasBoth && setting.key !== "serverName" ? true : void 0,
		onChange: (rows) => change(withRows(draft, setting, rows))
	}, setting.key);
	function changeStray(key, respell) {
		const { [key]: _, ...others } = draft.strays;
		change({
			...draft,
			strays: respell === void 0 ? others : {
				...others,
				[key]: respell
			}
		});
	}
	const edit = editOf(draft, form, hasLogin);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		ref: root,
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(ActionForm, {
			action: edit && {
				type: "save",
				name,
				edit
			},
			submitLabel: t("form.save"),
			onDiscard: discard,
			onSaved: dropDraft,
			onDone: ([newName = name]) => go({
				view: "server",
				name: newName
			}),
			children: [
				!hasLogin && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t("form.withoutLogin")
				}),
				form.strays.map((stray) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(StrayKey, {
					stray,
					respell: Object.hasOwn(draft.strays, stray.key) ? draft.strays[stray.key] : void 0,
					onChange: (respell) => changeStray(stray.key, respell)
				}, stray.key)),
				settings.filter(isShown).map(fieldOf),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
					className: "mcpp-groups",
					children: FOLDED.map((group) => {
						const members = settings.filter((setting) => groupOf(setting.key) === group && !isShown(setting));
						return members.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t(`group.${group}`) }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
							className: "mcpp-form",
							children: members.map(fieldOf)
						})] }, group);
					})
				})
			]
		})
	});
}
// src/page/changed-words.ts
/** Past this many pairs of words, all between the common start and the common end counts as changed. */
const MAX_PAIRS = 1 << 20;
const wordsIn = (text) => text.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+|[^]/gu) ?? [];
/** The places of the longest run of words that both have, in order. */
function commonWords(a, b) {
	if (a.length * b.length > MAX_PAIRS) return [];
	const lengths = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
	const from = (i, j) => lengths[i][j];
	for (let i = a.length - 1; i >= 0; i--) for (let j = b.length - 1; j >= 0; j--) lengths[i][j] = a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
	const pairs = [];
	for (let [i, j] = [0, 0]; i < a.length && j < b.length;) if (a[i] === b[j]) pairs.push([i++, j++]);
	else if (from(i + 1, j) >= from(i, j + 1)) i++;
	else j++;
	return pairs;
}
/** A space between two changed words is marked with them. */
function piecesOf(words, isKept) {
	const pieces = [];
	for (const [at, text] of words.entries()) {
		const last = pieces.at(-1);
		const isChanged = !isKept(at) || text === " " && last?.isChanged === true && at + 1 < words.length && !isKept(at + 1);
		if (last?.isChanged === isChanged) last.text += text;
		else pieces.push({
			text,
			isChanged
		});
	}
	return pieces;
}
function changedWords(before, after) {
	const [a, b] = [wordsIn(before), wordsIn(after)];
	const shorter = Math.min(a.length, b.length);
	let [start, end] = [0, 0];
	while (start < shorter && a[start] === b[start]) start++;
	while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
	const pairs = commonWords(a.slice(start, a.length - end), b.slice(start, b.length - end));
	const mark = (words, side) => {
		const kept = new Set(pairs.map((pair) => start + pair[side]));
		return piecesOf(words, (at) => at < start || at >= words.length - end || kept.has(at));
	};
	return [mark(a, 0), mark(b, 1)];
}
// src/page/browser/tools/changes.tsx
function Marked({ pieces, as: Mark }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-quote",
		children: pieces.map(({ text, isChanged }, at) => isChanged ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Mark, { children: text }, at) : text)
	});
}
function Versions({ label, difference: { before, after } }) {
	const t = useWords();
	const [removed, added] = (0, react.useMemo)(() => changedWords(before ?? after, after), [before, after]);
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
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Marked, {
			pieces: removed,
			as: "del"
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: t("changes.after", { label })
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Marked, {
			pieces: added,
			as: "ins"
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
// src/page/browser/tools/skills.tsx
/** Each is named as it is typed in a conversation. */
function Skills({ skills }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Part, {
		title: t("skills.title"),
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-table",
			children: skills.map(({ name, description }) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
				className: "mcpp-lines",
				"aria-label": name,
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("code", { children: ["/", name] }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint mcpp-two-lines",
					title: description,
					children: description
				})]
			}, name))
		})
	});
}
// src/page/browser/tools/tool-list.tsx
const FIRST_SHOWN = 100;
const CHOICES = {
	all: () => true,
	readOnly: ({ readOnly }) => readOnly,
	none: () => false
};
/** Switches all the tools that the search has found. */
function SwitchAll({ name, tools, isSearch }) {
	const t = useWords();
	const { run } = useActions();
	const free = tools.filter(({ state }) => state !== "off-by-pattern");
	const names = (isMeant) => free.filter(isMeant).map((tool) => tool.name);
	const count = tools.filter(({ state }) => !state.startsWith("off")).length;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-row",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint mcpp-grow",
			children: t(isSearch ? "tools.foundOn" : "tools.on", {
				count,
				total: tools.length
			})
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
			className: "mcpp-row",
			children: Object.entries(CHOICES).map(([choice, isOn]) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => run({
					type: "switch-tools",
					name,
					on: names(isOn),
					off: names((tool) => !isOn(tool))
				}),
				children: t(`tools.switch.${choice}`)
			}, choice))
		})]
	});
}
function ToolList({ name, isActive }) {
	const t = useWords();
	const { poller, pending } = useActions();
	const { value: current } = useLive(poller, "tools", { name });
	const [shown, setShown] = (0, react.useState)(null);
	if (current && current !== shown && (current.tools.length > 0 || !pending.some((action) => action.name === name))) setShown(current);
	const [query, setQuery] = useKept(`search ${name}`, "");
	const [showsAll, setShowsAll] = (0, react.useState)(false);
	if (!shown) return null;
	const { tools, skills, changes } = shown;
	const matches = bestMatches(tools, query, ({ label, description }) => [label, description]);
	const first = showsAll ? matches : matches.slice(0, FIRST_SHOWN);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		changes?.held && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(HeldChanges, {
			name,
			changes
		}),
		tools.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SearchBox, {
			label: t("tools.search"),
			query,
			onChange: setQuery
		}),
		matches.length > 1 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SwitchAll, {
			name,
			tools: matches,
			isSearch: query.trim() !== ""
		}),
		matches.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-empty",
			children: t(tools.length > 0 ? "noMatch" : isActive ? "tools.none" : "tools.notRunning")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-table",
			children: first.map((tool) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolItem, {
				server: name,
				tool
			}, tool.name))
		}),
		first.length < matches.length && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
			size: "sm",
			variant: "outline",
			onClick: () => setShowsAll(true),
			children: t("tools.showAll", { count: matches.length })
		}),
		skills.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Skills, { skills }),
		changes && !changes.held && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(LastChanges, { changes })
	] });
}
// src/page/browser/server/confirm-removal.tsx
function ConfirmRemoval({ name, hasSignIn, onCancel }) {
	const t = useWords();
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
				hasSignIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("remove.signIn") })
			]
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					onClick: onCancel,
					children: t("cancel")
				}),
				hasSignIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
					type: "logout",
					name
				} }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
					action: {
						type: "remove",
						name
					},
					primary: true
				})
			]
		})]
	});
}
// src/page/browser/server/facts.tsx
function Notes({ detail: { warnings, inPrivateFolder }, go }) {
	const t = useWords();
	if (warnings.length === 0 && !inPrivateFolder) return null;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Part, {
		title: t("server.warnings"),
		children: [inPrivateFolder && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-note mcpp-grow",
				children: t("server.inPrivateFolder")
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => go({ view: "permissions" }),
				children: t("goTo.permissions")
			})]
		}), warnings.map((warning, at) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-note",
			children: warning
		}, at))]
	});
}
function Facts({ detail }) {
	const t = useWords();
	const facts = [
		[t("server.cost"), detail.promptBytes > 0 && t("server.perRequest", { size: size(detail.promptBytes) })],
		[t("server.transport"), detail.transport !== "unknown" && detail.transport],
		[t("server.protocol"), detail.protocolVersion],
		[t("server.scopes"), detail.scopes.join(" ")],
		[t("server.origin"), t(`origin.${detail.origin.kind}`, { place: detail.origin.place })]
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
function Log({ name }) {
	const t = useWords();
	const { value: lines, problem } = useLive(useActions().poller, "log", { name });
	if (problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem });
	if (!lines?.length) return lines && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-empty",
		children: t("log.none")
	});
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
		className: "mcpp-log",
		role: "log",
		"aria-label": t("tab.log"),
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
// src/page/browser/server/server-view.tsx
const TABS = [
	"settings",
	"tools",
	"log"
];
function ServerView({ server, place, go }) {
	const t = useWords();
	const { name, active, fault, signedIn, toolCount, hasHeldChanges } = server;
	const { tab = "settings" } = place;
	const { value: current, problem } = useLive(useActions().poller, "server", { name });
	const [detail, setDetail] = (0, react.useState)();
	if (current && current !== detail) setDetail(current);
	const [asksToRemove, setAsksToRemove] = (0, react.useState)(false);
	const aside = /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(StateLabel, { server }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerSwitch, { server })] });
	const labelOf = (one) => t(`tab.${one}`) + (one === "tools" && toolCount > 0 ? ` ${toolCount}` : "");
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: name,
		aside,
		onBack: () => go({
			view: "list",
			cameFrom: name
		}),
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Trouble, {
				server,
				isMending: place.mend !== void 0,
				go
			}),
			hasHeldChanges && tab !== "tools" && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-box mcpp-row",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-grow",
					children: t("changes.held")
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "primary",
					onClick: () => go({
						view: "server",
						name,
						tab: "tools"
					}),
					children: t("goTo.changes")
				})]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row mcpp-toolbar",
				tabIndex: -1,
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Tabs, {
					tabs: TABS,
					current: tab,
					labelOf,
					onChange: (next) => go({
						view: "server",
						name,
						tab: next
					})
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "mcpp-row",
					children: [
						active && !fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
							type: "reconnect",
							name
						} }),
						signedIn === false && !fault && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
							type: "login",
							name
						} }),
						detail?.hasSignIn && !asksToRemove && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, { action: {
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
				})]
			}),
			asksToRemove && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ConfirmRemoval, {
				name,
				hasSignIn: detail?.hasSignIn === true,
				onCancel: () => setAsksToRemove(false)
			}),
			problem && !("unreachable" in problem) && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem }),
			tab === "settings" && detail && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(SettingsForm, {
					server,
					detail,
					place,
					go
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Notes, {
					detail,
					go
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Facts, { detail })
			] }),
			tab === "tools" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolList, {
				name,
				isActive: active
			}),
			tab === "log" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Log, { name })
		]
	});
}
// src/page/browser/page.tsx
/** During an edit the server may be gone for a moment. If it stays away, the list takes its place. */
function ServerOrList({ place, go }) {
	const current = useOverview().servers.find(({ name, shadowed }) => name === place.name && !shadowed);
	const isEdited = useActions().pending.some(({ name }) => name === place.name);
	const [last, setLast] = (0, react.useState)();
	if (current && current !== last) setLast(current);
	const server = current ?? (isEdited ? last : void 0);
	return server ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerView, {
		server,
		place,
		go
	}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerList, { go });
}
const viewOf = (place) => place.view === "server" ? `server ${place.name}` : place.view;
function Content() {
	const { dismiss } = useActions();
	const [place, setPlace] = (0, react.useState)({ view: "list" });
	const view = viewOf(place);
	const go = (next) => {
		if (viewOf(next) !== view) dismiss(() => true);
		setPlace(next);
	};
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-body",
		children: [
			place.view === "list" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerList, {
				cameFrom: place.cameFrom,
				go
			}),
			place.view === "server" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerOrList, {
				place,
				go
			}),
			place.view === "add" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(AddView, { go }),
			place.view === "import" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ImportView, { go }),
			place.view === "permissions" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(PermissionsView, { go })
		]
	}, view);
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
				!overview && !problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t("loading")
				}),
				overview && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(OverviewContext.Provider, {
					value: overview,
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Content, {}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Notices, {})]
				}),
				problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("div", {
					className: "mcpp-notice mcpp-error",
					role: "alert",
					children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem })
				})
			]
		})
	});
}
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
		en: ["A secret is missing", "Give it a value in the settings."],
		zh: ["缺少密钥", "请在配置中填写该密钥。"]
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
		en: ["The program ended", "Check its arguments, and add any key that it needs as a variable. Its log may say more."],
		zh: ["程序已退出", "请检查参数，并把程序需要的密钥添加为环境变量。日志中可能有更多线索。"]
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
		en: ["The secure connection failed", "If your company has its own certificate authority, give its file."],
		zh: ["无法建立安全连接", "如果使用私有证书颁发机构，请填写它的证书文件。"]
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
		en: ["The server's answer could not be used", "Update the server, or choose a protocol revision that it speaks."],
		zh: ["无法识别服务器的响应", "请升级服务器，或选择它支持的协议版本。"]
	},
	"too-large": {
		en: ["A message was too large", "Raise the limit on the size of a message."],
		zh: ["消息过大", "请调高消息大小上限。"]
	},
	"name-conflict": {
		en: ["The name is taken", "Rename or remove one of the two servers."],
		zh: ["名称已被占用", "请重命名或移除其中一个服务器。"]
	},
	"token-rejected": {
		en: ["The server refused the token", "Replace the key. If you sign in instead, check the OAuth settings."],
		zh: ["服务器拒绝了令牌", "请更换密钥。如果使用登录方式，请检查 OAuth 配置。"]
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
		en: ["More access is needed", "Ask for the missing scope, and sign in again."],
		zh: ["权限不足", "请申请缺少的权限范围，然后重新登录。"]
	},
	"registration-refused": {
		en: ["It needs a key, or an app of your own", "Enter an API key, or register an app there and give its client ID."],
		zh: ["需要密钥或自建应用", "请填写 API 密钥，或在授权方注册应用后填写客户端 ID。"]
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
	...settingWords("en"),
	...slipWords("en"),
	loading: "Loading…",
	cancel: "Cancel",
	dismiss: "Dismiss",
	back: "All servers",
	noMatch: "Nothing matches.",
	use: "Use {name}",
	copy: "Copy",
	copied: "Copied",
	saving: "Saving…",
	showLine: "Show the line for a terminal",
	inFolder: "In the folder {folder}",
	discard: "Discard",
	undo: "Undo",
	yes: "Yes",
	no: "No",
	exactFix: "Fix: {fix}",
	"page.title": "MCP servers",
	"page.intro": "Servers give the model more tools.",
	"page.broken": "This page has failed. Your servers are not affected: type /mcp in a conversation to manage them.",
	"page.unreachable": "dsh does not answer. What you see here may be out of date.",
	"page.cost": "{size} in each request",
	"call.running": "Running…",
	"call.failed": "Failed",
	"list.empty": "No servers yet. Add one, or import those that you use in another client.",
	"list.shadowed": "Not used: another server has this name",
	"list.search": "Search servers and tools",
	"list.one": "1 server",
	"list.many": "{count} servers",
	"list.troubled": "{count} need attention",
	"list.oneTroubled": "1 needs attention",
	"list.projects": "Projects: {count} waiting",
	"list.signingIn": "A sign-in waits for you",
	"list.held": "Its changed tools wait for approval",
	"list.moreTools": "And {count} more. Add a word to narrow the search.",
	"state.connecting": "Connecting",
	"state.connected": "Connected",
	"state.idle": "Starts when used",
	"state.reconnecting": "Reconnecting",
	"state.needs-auth": "Not signed in",
	"state.failed": "Failed",
	"state.disabled": "Off",
	"state.retryIn": "Next attempt in {seconds} s",
	"goTo.settings": "Fix the settings",
	"goTo.changes": "Review",
	"goTo.log": "Show the log",
	"goTo.secret": "Enter the secret",
	"goTo.key": "Replace the key",
	"goTo.newKey": "Enter a key",
	"goTo.name": "Rename",
	"goTo.permissions": "Show permissions",
	"goTo.signIn": "Continue",
	"action.login": "Sign in",
	"action.logout": "Sign out",
	"action.reconnect": "Reconnect",
	"action.remove": "Remove",
	"action.approve": "Approve",
	"action.disallow": "Take back",
	"action.trust": "Trust",
	"action.untrust": "Stop trusting",
	"action.approve-entry": "Approve",
	"action.withdraw-entry": "Take back",
	"action.refuse-entry": "Refuse",
	"action.disallow-setting": "Take back",
	"running.login": "Signing in…",
	"running.logout": "Signing out…",
	"running.reconnect": "Connecting…",
	"running.remove": "Removing…",
	"running.approve": "Approving…",
	"running.disallow": "Taking back…",
	"running.trust": "Saving…",
	"running.untrust": "Saving…",
	"running.approve-entry": "Approving…",
	"running.withdraw-entry": "Taking back…",
	"running.refuse-entry": "Saving…",
	"running.disallow-setting": "Taking back…",
	"done.signed-in": "Signed in to {name}.",
	"done.cancelled": "The sign-in to {name} was cancelled.",
	"done.revoked": "Signed out of {name}. The provider revoked the access.",
	"done.not-revoked": "Signed out of {name} here, but the provider did not confirm it. Remove the access in its settings.",
	"done.not-signed-in": "{name} was not signed in.",
	"done.connected": "{name} is connected.",
	"done.added": "Added {name}.",
	"done.removed": "Removed {name}.",
	"done.enabled": "{name} is switched on.",
	"done.disabled": "{name} is switched off.",
	"done.changed": "The settings of {name} are saved.",
	"done.only-saved": "The settings of {name} are saved, but nothing has changed in the running dsh. If something should have, restart dsh.",
	"done.approved": "Approved the changes of {name}.",
	"done.disallowed": "Took back that permission of {name}.",
	"done.trusted": "The folder is now trusted.",
	"done.untrusted": "The folder is not trusted.",
	"done.entry-approved": "Approved {name} for that workspace.",
	"done.switched": "The tools of {name} are switched.",
	"done.entry-refused": "{name} may not run in that workspace.",
	"failed.login": "Signing in to {name} did not work.",
	"failed.logout": "Could not sign out of {name}.",
	"failed.reconnect": "{name} is not connected.",
	"failed.add-url": "The server was not added.",
	"failed.add-command": "The server was not added.",
	"failed.enable": "{name} was not switched on.",
	"failed.disable": "{name} was not switched off.",
	"failed.remove": "{name} was not removed.",
	"failed.disallow": "The permission was not taken back.",
	"failed.approve": "The changes of {name} still wait for approval.",
	"failed.noReply": "dsh did not answer, so it is not known whether this worked. Check before you try again.",
	"failed.add-json": "Nothing was added.",
	"failed.import": "Nothing was imported.",
	"failed.trust": "The folder was not trusted.",
	"failed.untrust": "Your refusal was not saved.",
	"failed.approve-entry": "{name} was not approved.",
	"failed.withdraw-entry": "{name} is still approved.",
	"failed.refuse-entry": "{name} was not refused.",
	"failed.disallow-setting": "The permission was not taken back.",
	"failed.save": "The settings were not saved.",
	"failed.switch-tools": "The tools of {name} were not switched.",
	"refusal.needs-login": "This dsh has no login, so any program on this machine could use this page. Run this in a terminal instead:",
	"refusal.busy": "Another action for it is still under way.",
	"refusal.changed-again": "It has changed since you saw it. Look at it again.",
	"refusal.outcome-lost": "dsh or the plugin has restarted, so the outcome is not known. Check the server's state.",
	"refusal.masked": "This page hides a secret in its settings, so you have not seen all of them. Read that folder's .mcp.json, then run this in a terminal:",
	"refusal.edit-by-hand": "This page cannot make that change, since the setting holds a hidden value or an expression. Edit the file that is named below, under “Written in”.",
	"refusal.example-value": "A secret is still the example from the instructions, such as <YOUR_API_KEY>. Put your own in its place.",
	"refusal.empty-secret": "The new secret is empty.",
	"refusal.broken-secret": "Part of a hidden secret was deleted. Delete all of its bullets, or discard the change.",
	"refusal.repeated-name": "Two rows have the same name.",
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
	"signIn.waiting": "Waiting for the sign-in provider…",
	"server.transport": "Transport",
	"server.protocol": "Protocol",
	"server.scopes": "Access granted",
	"server.warnings": "Notes",
	"server.cost": "Prompt cost",
	"server.perRequest": "{size} for each request",
	"server.inPrivateFolder": "For a workspace that you have not trusted, it runs in a private folder.",
	"server.origin": "Written in",
	"origin.serversFile": "{place}",
	"origin.configFile": "{place}, which another client owns",
	"origin.row": "cordis.patch.yml of the profile {place}",
	"tab.settings": "Settings",
	"tab.tools": "Tools",
	"tab.log": "Log",
	"log.none": "Nothing is logged yet.",
	"remove.start": "Remove…",
	"remove.ask": "Remove {name}?",
	"remove.what": "Its settings, its stored secrets and its permissions are deleted.",
	"remove.signIn": "Its sign-in is kept. To end that too, sign out first.",
	"form.save": "Save",
	"form.add": "Add",
	"form.addToken": "Add an API key",
	"form.name": "Name",
	"form.nameOf": "Name of {place}",
	"form.remove": "Remove {label}",
	"form.insert": "Insert before {label}",
	"form.default": "Default",
	"form.defaultIs": "Default ({value})",
	"form.invalid": "This value is not valid.",
	"form.invalidList": "This is not a valid list. Give each item its own row, and save.",
	"form.withoutLogin": "This dsh has no login, so for a command, a secret or a permission, Save gives you a line for a terminal.",
	"group.process": "Folder and process",
	"group.credentials": "Credentials",
	"group.oauth": "Sign-in (OAuth)",
	"group.network": "Proxy and certificates",
	"group.tools": "Tools and approval",
	"group.time": "Time and size limits",
	"group.other": "Other",
	"group.sandboxRules": "More rules of the sandbox",
	"secret.one.set": "The secret is set",
	"secret.one.missing": "The secret is missing",
	"secret.numbered.set": "Secret {name} is set",
	"secret.numbered.missing": "Secret {name} is missing",
	"secret.variable.set": "{name} is set",
	"secret.variable.missing": "{name} is missing",
	"secret.replace": "Replace",
	"secret.give": "Give it a value",
	"secret.keep": "Keep it",
	"secret.new": "New secret for {owner}",
	"secret.paste": "Paste only the key or token",
	"secret.inTerminal": "Save gives you a line for a terminal, which asks for the value.",
	"secret.replacesVariable": "It is stored for this server, which then no longer reads {name}.",
	"secret.elsewhere": "Put a line {name}=… in the file .env of dsh's home folder.",
	"stray.fault": "This is not a valid setting, so the server cannot start.",
	"stray.ignored": "This is not a setting, and is ignored.",
	"stray.removed": "It is removed when you save.",
	"stray.respelled": "It becomes {meant} when you save.",
	"stray.respell": "Change to {meant}",
	"tools.title": "Tools",
	"tools.one": "1 tool",
	"tools.many": "{count} tools",
	"tools.none": "No tools are listed yet.",
	"tools.readOnly": "Read-only",
	"tools.showAll": "Show all {count}",
	"tools.on-demand": "On demand",
	"tools.held": "Waits for approval",
	"tools.off-by-pattern": "Off by a pattern in excludeTools",
	"tools.search": "Search its tools",
	"tools.on": "{count} of {total} are on",
	"tools.foundOn": "{count} of the {total} found are on",
	"tools.switch.all": "All on",
	"tools.switch.readOnly": "Only read-only",
	"tools.switch.none": "All off",
	"tools.notRunning": "Its tools are listed when it runs.",
	"skills.title": "Skills",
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
	"add.by.json": "Paste JSON",
	"add.json": "JSON",
	"add.json.hint": "What the server's own instructions give for Claude, Cursor, VS Code or another client.",
	"add.name.inJson": "Needed only if the JSON does not name the server.",
	"import.open": "Import",
	"import.title": "Import from other clients",
	"import.intro": "These servers were found on the machine that dsh runs on. The other clients' files stay as they are.",
	"import.none": "No other client has a server here.",
	"import.skipped": "Left out: {why}",
	"import.all": "Select all",
	"import.clear": "Select none",
	"import.submit": "Import {count} selected",
	"permissions.title": "Permissions",
	"folders.title": "Folders and project servers",
	"folders.intro": "A folder's files can steer a program that starts there, so you decide where local servers start.",
	"folders.none": "There is no workspace yet.",
	"folders.trusted": "Trusted",
	"folders.refused": "Refused",
	"folders.undecided": "Not decided",
	"folders.refuse": "Refuse",
	"folders.decidedFor": ", as part of {folder}",
	"folders.coversRepository": ", with its subfolders and worktrees",
	"folders.trusted.means": "Local servers start here. To stop trusting it also takes back the approvals of its own servers.",
	"folders.refused.means": "Local servers start elsewhere, but can still reach its files by their full paths. One of its own servers runs here if you approve it.",
	"folders.undecided.means": "You are asked when a server needs it. Until then local servers start elsewhere, but can still reach its files by their full paths.",
	"project.new": "Waits for approval",
	"project.changed": "Changed, and waits for approval",
	"project.approved": "Approved",
	"project.refused": "Refused",
	"project.runs": "It runs a program as you, outside any sandbox. The workspace's files can decide what that program is.",
	"project.connects": "It connects to this address, which then gets what the model sends it.",
	"project.reads": "It reads these variables of yours: {variables}",
	"project.settings": "Settings",
	"project.notRunning": "It starts with the first message or /mcp in this workspace.",
	"project.changedAgain": "Its entry has changed again.",
	"project.unused": "Not used",
	"project.reconsider": "Read it again",
	"project.off": "This folder's .mcp.json switches it off.",
	"project.shadowed": "One of your own servers has its name. Rename that one to use this.",
	"project.runsInSandbox": "It runs a program in a sandbox. That lets it write in its folder, read your files except for keys, and do what its settings under \"sandbox\" add. The workspace's files can decide what that program is.",
	"allowed.title": "Tools that you have allowed",
	"allowed.none": "None yet. When dsh asks before a tool runs, you can allow it for longer.",
	"allowed.some": "dsh no longer asks about these. Under Read Only and in plan mode it still does, unless the tool is marked.",
	"allowed.underReadOnly": "Also under Read Only",
	"allowed.lapsed": "Lapsed after a change",
	"allowed.everywhere": "Always, in every conversation",
	"allowed.inConversation": "In one conversation, for a day at most",
	"allowed.inProject": "In the project {folder}",
	"allowed.inPlanMode": "Also in plan mode",
	"allowed.takeBackAll": "Take back all",
	"allowed.bySettings": "Allowed by settings",
	"allowed.bySettings.intro": "These run with no question, also under Read Only and in plan mode, unless askTools names them.",
	"allowed.toolApproval": "All its tools (toolApproval: never)",
	"allowed.allowTools": "{patterns} (allowTools)"
};
// src/page/browser/words/zh.ts
const zh = {
	...causeWords("zh"),
	...settingWords("zh"),
	...slipWords("zh"),
	loading: "正在加载…",
	cancel: "取消",
	dismiss: "关闭提示",
	back: "全部服务器",
	noMatch: "没有匹配项。",
	use: "启用 {name}",
	copy: "复制",
	copied: "已复制",
	saving: "正在保存…",
	showLine: "显示终端命令",
	inFolder: "在文件夹 {folder} 中运行",
	discard: "放弃更改",
	undo: "撤销",
	yes: "是",
	no: "否",
	exactFix: "解决方法：{fix}",
	"page.title": "MCP 服务器",
	"page.intro": "服务器可以为模型提供更多工具。",
	"page.broken": "此页面出错了。服务器不受影响：可在对话中输入 /mcp 进行管理。",
	"page.unreachable": "dsh 没有响应，这里显示的内容可能已过时。",
	"page.cost": "每次请求占用 {size}",
	"call.running": "运行中…",
	"call.failed": "失败",
	"list.empty": "还没有服务器。可以添加一个，或从其他客户端导入。",
	"list.shadowed": "未使用：另一个服务器使用了此名称",
	"list.search": "搜索服务器和工具",
	"list.one": "1 个服务器",
	"list.many": "{count} 个服务器",
	"list.troubled": "{count} 个需要处理",
	"list.oneTroubled": "1 个需要处理",
	"list.projects": "项目：{count} 个待处理",
	"list.signingIn": "正在等待你登录",
	"list.held": "工具有变更，等待批准",
	"list.moreTools": "还有 {count} 个，可再输入关键词缩小范围。",
	"state.connecting": "正在连接",
	"state.connected": "已连接",
	"state.idle": "使用时启动",
	"state.reconnecting": "正在重连",
	"state.needs-auth": "未登录",
	"state.failed": "连接失败",
	"state.disabled": "已关闭",
	"state.retryIn": "{seconds} 秒后重试",
	"goTo.settings": "修改配置",
	"goTo.changes": "查看变更",
	"goTo.log": "查看日志",
	"goTo.secret": "填写密钥",
	"goTo.key": "更换密钥",
	"goTo.newKey": "填写密钥",
	"goTo.name": "重命名",
	"goTo.permissions": "查看权限",
	"goTo.signIn": "继续登录",
	"action.login": "登录",
	"action.logout": "退出登录",
	"action.reconnect": "重新连接",
	"action.remove": "移除",
	"action.approve": "批准",
	"action.disallow": "撤销",
	"action.trust": "信任",
	"action.untrust": "取消信任",
	"action.approve-entry": "批准",
	"action.withdraw-entry": "撤销",
	"action.refuse-entry": "拒绝",
	"action.disallow-setting": "撤销",
	"running.login": "正在登录…",
	"running.logout": "正在退出…",
	"running.reconnect": "正在连接…",
	"running.remove": "正在移除…",
	"running.approve": "正在批准…",
	"running.disallow": "正在撤销…",
	"running.trust": "正在保存…",
	"running.untrust": "正在保存…",
	"running.approve-entry": "正在批准…",
	"running.withdraw-entry": "正在撤销…",
	"running.refuse-entry": "正在保存…",
	"running.disallow-setting": "正在撤销…",
	"done.signed-in": "已登录 {name}。",
	"done.cancelled": "已取消登录 {name}。",
	"done.revoked": "已退出 {name}，授权方已撤销访问权限。",
	"done.not-revoked": "已在本机退出 {name}，但授权方未确认撤销。请在授权方的设置中移除访问权限。",
	"done.not-signed-in": "{name} 原本就未登录。",
	"done.connected": "{name} 已连接。",
	"done.added": "已添加 {name}。",
	"done.removed": "已移除 {name}。",
	"done.enabled": "已开启 {name}。",
	"done.disabled": "已关闭 {name}。",
	"done.changed": "已保存 {name} 的配置。",
	"done.only-saved": "已保存 {name} 的配置，但正在运行的 dsh 没有变化。如果本应有变化，请重启 dsh。",
	"done.approved": "已批准 {name} 的变更。",
	"done.disallowed": "已撤销 {name} 的该项许可。",
	"done.trusted": "已信任该文件夹。",
	"done.untrusted": "已将该文件夹设为不信任。",
	"done.entry-approved": "已批准 {name} 在该工作区中使用。",
	"done.switched": "已切换 {name} 的工具。",
	"done.entry-refused": "已禁止 {name} 在该工作区中运行。",
	"failed.login": "登录 {name} 未成功。",
	"failed.logout": "无法退出 {name}。",
	"failed.reconnect": "{name} 未能连接。",
	"failed.add-url": "未能添加服务器。",
	"failed.add-command": "未能添加服务器。",
	"failed.enable": "未能开启 {name}。",
	"failed.disable": "未能关闭 {name}。",
	"failed.remove": "未能移除 {name}。",
	"failed.disallow": "未能撤销该许可。",
	"failed.approve": "{name} 的变更仍在等待批准。",
	"failed.noReply": "dsh 没有响应，无法确定操作是否成功。请先确认再重试。",
	"failed.add-json": "没有添加任何服务器。",
	"failed.import": "没有导入任何服务器。",
	"failed.trust": "未能信任该文件夹。",
	"failed.untrust": "未能将该文件夹设为不信任。",
	"failed.approve-entry": "未能批准 {name}。",
	"failed.withdraw-entry": "{name} 仍处于已批准状态。",
	"failed.refuse-entry": "未能拒绝 {name}。",
	"failed.disallow-setting": "未能撤销该许可。",
	"failed.save": "未能保存配置。",
	"failed.switch-tools": "未能切换 {name} 的工具。",
	"refusal.needs-login": "此 dsh 没有登录保护，本机上的任何程序都能使用此页面。请改为在终端中运行：",
	"refusal.busy": "另一项操作正在进行，请稍后再试。",
	"refusal.changed-again": "内容在你查看之后又有变化，请重新查看。",
	"refusal.outcome-lost": "dsh 或插件已重启，结果未知。请检查服务器的状态。",
	"refusal.masked": "此页面隐藏了配置中的密钥，因此你没有看到完整内容。请先阅读该文件夹的 .mcp.json，再在终端中运行：",
	"refusal.edit-by-hand": "该配置项含有隐藏的值或表达式，无法在此页面修改。请直接编辑下方“配置位置”中的文件。",
	"refusal.example-value": "密钥仍是文档中的示例（如 <YOUR_API_KEY>），请换成你自己的密钥。",
	"refusal.empty-secret": "新的密钥为空。",
	"refusal.broken-secret": "隐藏的密钥被删除了一部分。请删除它的全部圆点，或放弃更改。",
	"refusal.repeated-name": "有两行使用了相同的名称。",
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
	"signIn.waiting": "正在等待授权方响应…",
	"server.transport": "传输方式",
	"server.protocol": "协议版本",
	"server.scopes": "已授予的权限",
	"server.warnings": "提示",
	"server.cost": "提示词开销",
	"server.perRequest": "每次请求 {size}",
	"server.inPrivateFolder": "如果你尚未信任某个工作区，它会改在私有文件夹中运行。",
	"server.origin": "配置位置",
	"origin.serversFile": "{place}",
	"origin.configFile": "{place}（属于其他客户端）",
	"origin.row": "配置档 {place} 的 cordis.patch.yml",
	"tab.settings": "配置",
	"tab.tools": "工具",
	"tab.log": "日志",
	"log.none": "暂无日志。",
	"remove.start": "移除…",
	"remove.ask": "要移除 {name} 吗？",
	"remove.what": "它的配置、已保存的密钥和各项许可都会被删除。",
	"remove.signIn": "登录信息会保留。如需一并清除，请先退出登录。",
	"form.save": "保存",
	"form.add": "添加",
	"form.addToken": "添加 API 密钥",
	"form.name": "名称",
	"form.nameOf": "{place} 的名称",
	"form.remove": "移除 {label}",
	"form.insert": "在 {label} 之前插入",
	"form.default": "默认",
	"form.defaultIs": "默认（{value}）",
	"form.invalid": "该值无效。",
	"form.invalidList": "这不是有效的列表。请每行填写一项，然后保存。",
	"form.withoutLogin": "此 dsh 没有登录保护，修改命令、密钥或权限时，点击“保存”会给出终端命令。",
	"group.process": "目录与进程",
	"group.credentials": "凭据",
	"group.oauth": "登录（OAuth）",
	"group.network": "代理与证书",
	"group.tools": "工具与批准",
	"group.time": "时间与大小限制",
	"group.other": "其他",
	"group.sandboxRules": "更多沙箱规则",
	"secret.one.set": "密钥已设置",
	"secret.one.missing": "缺少密钥",
	"secret.numbered.set": "密钥 {name} 已设置",
	"secret.numbered.missing": "缺少密钥 {name}",
	"secret.variable.set": "{name} 已设置",
	"secret.variable.missing": "缺少 {name}",
	"secret.replace": "更换",
	"secret.give": "填写",
	"secret.keep": "保留原密钥",
	"secret.new": "{owner} 的新密钥",
	"secret.paste": "只需粘贴密钥或令牌本身",
	"secret.inTerminal": "点击“保存”会给出终端命令，运行后再输入密钥。",
	"secret.replacesVariable": "密钥会为此服务器单独保存，之后不再读取 {name}。",
	"secret.elsewhere": "请在 dsh 主目录的 .env 文件中添加一行 {name}=…。",
	"stray.fault": "这不是有效的配置项，服务器因此无法启动。",
	"stray.ignored": "这不是配置项，已被忽略。",
	"stray.removed": "保存后将被移除。",
	"stray.respelled": "保存后将改为 {meant}。",
	"stray.respell": "改为 {meant}",
	"tools.title": "工具",
	"tools.one": "1 个工具",
	"tools.many": "{count} 个工具",
	"tools.none": "暂无工具。",
	"tools.readOnly": "只读",
	"tools.showAll": "显示全部 {count} 个",
	"tools.on-demand": "按需加载",
	"tools.held": "等待批准",
	"tools.off-by-pattern": "被 excludeTools 中的规则关闭",
	"tools.search": "搜索工具",
	"tools.on": "已开启 {count} 个，共 {total} 个",
	"tools.foundOn": "找到 {total} 个，已开启 {count} 个",
	"tools.switch.all": "全部开启",
	"tools.switch.readOnly": "仅开启只读",
	"tools.switch.none": "全部关闭",
	"tools.notRunning": "服务器运行后才会列出工具。",
	"skills.title": "技能",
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
	"add.by.json": "粘贴 JSON",
	"add.json": "JSON",
	"add.json.hint": "粘贴该服务器的文档为 Claude、Cursor、VS Code 等客户端提供的配置。",
	"add.name.inJson": "仅当 JSON 中没有服务器名称时才需要填写。",
	"import.open": "导入",
	"import.title": "从其他客户端导入",
	"import.intro": "以下是在运行 dsh 的机器上找到的服务器。其他客户端的文件不会被修改。",
	"import.none": "没有在其他客户端中找到服务器。",
	"import.skipped": "已跳过：{why}",
	"import.all": "全选",
	"import.clear": "取消全选",
	"import.submit": "导入所选的 {count} 个",
	"permissions.title": "权限",
	"folders.title": "文件夹与项目服务器",
	"folders.intro": "文件夹中的文件可能影响在其中启动的程序，因此由你决定本地服务器可以在哪里启动。",
	"folders.none": "还没有工作区。",
	"folders.trusted": "已信任",
	"folders.refused": "已拒绝",
	"folders.undecided": "尚未决定",
	"folders.refuse": "拒绝",
	"folders.decidedFor": "（沿用 {folder} 的设置）",
	"folders.coversRepository": "（包括其子文件夹和工作树）",
	"folders.trusted.means": "本地服务器会在此启动。取消信任时，对其项目服务器的批准也会一并撤销。",
	"folders.refused.means": "本地服务器改在别处启动，但仍可通过完整路径访问其中的文件。经你批准的项目服务器仍会在此运行。",
	"folders.undecided.means": "服务器需要它时会询问你。在此之前，本地服务器会在别处启动，但仍可通过完整路径访问其中的文件。",
	"project.new": "等待批准",
	"project.changed": "已更改，等待批准",
	"project.approved": "已批准",
	"project.refused": "已拒绝",
	"project.runs": "它会以你的身份在沙箱之外运行程序，而工作区中的文件可以决定运行的是什么程序。",
	"project.connects": "它会连接到此地址，模型发送的内容都会被该地址收到。",
	"project.reads": "它会读取你的以下变量：{variables}",
	"project.settings": "配置",
	"project.notRunning": "在此工作区发送消息或输入 /mcp 后即会启动。",
	"project.changedAgain": "它的配置又有了新的变更。",
	"project.unused": "未使用",
	"project.reconsider": "重新查看",
	"project.off": "此文件夹的 .mcp.json 已将它停用。",
	"project.shadowed": "你自己的某个服务器与它同名。如需使用它，请先重命名那个服务器。",
	"project.runsInSandbox": "它会在沙箱中运行程序：可以写入所在的文件夹、读取密钥以外的文件，以及执行“sandbox”配置额外允许的操作。工作区中的文件可以决定运行的是什么程序。",
	"allowed.title": "已允许的工具",
	"allowed.none": "暂无。dsh 在运行工具前询问时，你可以选择长期允许。",
	"allowed.some": "dsh 不再询问这些工具。但在只读模式和计划模式下仍会询问，另有标注的除外。",
	"allowed.underReadOnly": "只读模式下也允许",
	"allowed.lapsed": "已因变更失效",
	"allowed.everywhere": "始终允许，适用于所有对话",
	"allowed.inConversation": "仅限一个对话，最长一天",
	"allowed.inProject": "仅限项目 {folder}",
	"allowed.inPlanMode": "计划模式下也允许",
	"allowed.takeBackAll": "全部撤销",
	"allowed.bySettings": "配置中允许的工具",
	"allowed.bySettings.intro": "这些工具运行前从不询问，只读模式和计划模式下也是如此（askTools 中列出的除外）。",
	"allowed.toolApproval": "它的全部工具（toolApproval: never）",
	"allowed.allowTools": "{patterns}（allowTools）"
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
	startInConversation(ctx, channel);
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