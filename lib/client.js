window.__ModuleLoader__.load({ id: "dsh-mcp-client-plus", factory: require => ({ apply(ctx) {
ctx.inject(['slots', 'locale', 'connection'], ready => { try { const exports = {}; (() => { 'use strict';
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let react = require("react");
let _deepseek_ai_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
let react_jsx_runtime = require("react/jsx-runtime");
// src/page/protocol.ts
/** The name of the page's route on dsh's channel. */
const CHANNEL = "mcp-client-plus";
// src/browser/channel.ts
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
	/** Tries each with a request that changes nothing, so that no action is ever sent twice. */
	async #findRoute() {
		for (const route of ROUTES) if (await this.#call(route, { method: "overview" })) return route;
	}
	#call(route, payload) {
		return this.#rpc.call(...route, payload, AbortSignal.timeout(TIMEOUT_MS)).then(({ value }) => value, () => void 0);
	}
};
// src/browser/actions.ts
const PROGRESS_MS = 400;
const SUCCESS_SHOWN_MS = 6e3;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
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
function useActionRunner(poller) {
	const [pending, setPending] = (0, react.useState)([]);
	const [notices, setNotices] = (0, react.useState)([]);
	const busyNames = (0, react.useRef)(/* @__PURE__ */ new Set());
	const dismiss = (notice) => setNotices((all) => all.filter((other) => other !== notice));
	function notify(notice) {
		setNotices((all) => [...all, notice].slice(-3));
		const { ending } = notice;
		if ("done" in ending && ending.done !== "not-revoked") setTimeout(dismiss, SUCCESS_SHOWN_MS, notice);
	}
	function run(action, onEnd) {
		if (busyNames.current.has(action.name)) return;
		busyNames.current.add(action.name);
		setPending((all) => [...all, action]);
		setNotices((all) => all.filter((notice) => notice.action.name !== action.name));
		const end = (ending) => {
			busyNames.current.delete(action.name);
			setPending((all) => all.filter((other) => other !== action));
			if (!onEnd || "done" in ending) notify({
				action,
				ending
			});
			onEnd?.(ending);
		};
		follow(poller, action).then(end, (error) => end({ problem: { message: String(error) } }));
	}
	return {
		poller,
		pending,
		notices,
		run,
		dismiss
	};
}
const ActionsContext = (0, react.createContext)(void 0);
function useActions() {
	return (0, react.useContext)(ActionsContext);
}
/** The action that is under way for a server, from this page or another. */
function useRunning({ name, running }) {
	return useActions().pending.find((action) => action.name === name)?.type ?? running;
}
// src/browser/focus.ts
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
// src/browser/parts/filter.tsx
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
// src/browser/words/words.ts
const Words = (0, react.createContext)({ t: (word) => word });
function useWords() {
	return (0, react.useContext)(Words).t;
}
function toolCount(t, count) {
	return t(count === 1 ? "tools.one" : "tools.many", { count });
}
// src/browser/parts/state-label.tsx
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
// src/browser/parts/action-button.tsx
/** While it waits it is only marked as disabled: a disabled button would lose the keyboard's focus. */
function ActionButton({ server, type, primary }) {
	const t = useWords();
	const { run } = useActions();
	const running = useRunning(server);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
		size: "sm",
		variant: primary ? "primary" : "outline",
		"aria-disabled": running !== void 0,
		onClick: () => running ?? run({
			type,
			name: server.name
		}),
		children: t(running === type ? `running.${type}` : `action.${type}`)
	});
}
// src/browser/parts/problem-text.tsx
/** The cause and the fix are in the page's language. The message may quote a server, so it stays as it is. */
function FaultText({ fault: { cause, message, fix } }) {
	const t = useWords();
	const isPlain = cause === "sign-in-required";
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-lines",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("strong", { children: t(`cause.${cause}`) }),
			!isPlain && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: message
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`fix.${cause}`) }),
			!isPlain && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("details", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("summary", { children: t("details") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: `${cause}: ${fix}`
			})] })
		]
	});
}
function ProblemText({ problem }) {
	const t = useWords();
	if ("fault" in problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault: problem.fault });
	if ("unreachable" in problem) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t("page.unreachable") });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "mcpp-quote",
		children: problem.message
	});
}
// src/browser/server/sign-in.tsx
/** A sign-in that waits for the user: the provider's link, and a place to paste the address that it ends on. */
function SignIn({ name, step }) {
	const t = useWords();
	const { poller } = useActions();
	const [address, setAddress] = (0, react.useState)("");
	const [sending, setSending] = (0, react.useState)(false);
	function answer(pasted) {
		if (sending) return;
		setSending(true);
		const sent = () => setSending(false);
		poller.channel.send("answer", {
			name,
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
					children: t("signIn.open", { host: new URL(step.url).host })
				}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
					size: "sm",
					variant: "outline",
					"aria-disabled": sending,
					onClick: () => answer(),
					children: t("cancel")
				})]
			}),
			!step.userCode && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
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
// src/browser/server/trouble.tsx
/** What a server needs from the user, if anything, with the button for it. */
function Trouble({ server }) {
	const t = useWords();
	const { name, fault, signInStep, retryInSeconds } = server;
	if (signInStep) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SignIn, {
		name,
		step: signInStep
	});
	if (!fault) return null;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-box",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(FaultText, { fault }), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
				server,
				type: fault.needsSignIn ? "login" : "reconnect",
				primary: true
			}), retryInSeconds && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "mcpp-hint",
				children: t("state.retryIn", { seconds: retryInSeconds })
			})]
		})]
	});
}
// src/browser/list/server-card.tsx
function ServerCard({ server, takesFocus, go }) {
	const t = useWords();
	const { name, target } = server;
	const opener = (0, react.useRef)(null);
	(0, react.useEffect)(() => {
		if (takesFocus) opener.current?.focus();
	}, [takesFocus]);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-card",
		"aria-label": name,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-card-head",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-grow",
				children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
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
					children: [server.toolCount > 0 && toolCount(t, server.toolCount), target].filter(Boolean).join(" · ")
				})]
			}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(StateLabel, { server })]
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Trouble, { server })]
	});
}
// src/browser/list/server-list.tsx
function ServerList({ overview: { servers }, cameFrom, go }) {
	const t = useWords();
	const { box, matches } = useFilter(servers, t("list.filter"), ({ name, target = "" }) => `${name} ${target}`);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h2", { children: t("page.title") }),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-intro",
			children: t("page.intro")
		}),
		box,
		matches.length === 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-empty",
			children: t(servers.length === 0 ? "list.empty" : "noMatch")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "mcpp-cards",
			children: matches.map((server) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerCard, {
				server,
				takesFocus: server.name === cameFrom,
				go
			}, server.name))
		})
	] });
}
// src/browser/live.ts
const POLL_MS = 1e3;
/** Reads everything that is on the screen, each second and on demand. */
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
	watch(read) {
		let timer;
		const poll = () => {
			if (!this.#readers.has(read)) return;
			const later = () => timer = window.setTimeout(poll, POLL_MS);
			if (document.hidden) later();
			else read().then(later, later);
		};
		this.#readers.add(read);
		poll();
		return () => {
			this.#readers.delete(read);
			clearTimeout(timer);
		};
	}
};
function useLive(poller, method, params) {
	const [live, setLive] = (0, react.useState)({});
	const paramsJson = JSON.stringify(params);
	(0, react.useEffect)(() => {
		let sent = 0;
		let shown = 0;
		return poller.watch(async () => {
			const number = ++sent;
			const answer = await poller.channel.send(method, JSON.parse(paramsJson));
			if (number < shown) return;
			shown = number;
			setLive(({ value }) => "result" in answer ? { value: answer.result } : {
				value,
				problem: answer.problem
			});
		});
	}, [
		poller,
		method,
		paramsJson
	]);
	return live;
}
// src/browser/page.css
var page_default = "/* Sizes follow dsh's own settings pages. Every colour is one of its theme tokens. */\n.mcpp {\n  container-type: inline-size;\n  display: flex;\n  flex-direction: column;\n  gap: 12px;\n  max-width: 720px;\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 22px;\n  overflow-wrap: anywhere;\n}\n.mcpp :where(h2, h3, h4, p, ul, dl, dd, pre) {\n  margin: 0;\n  padding: 0;\n  list-style: none;\n}\n.mcpp :where(h2, h3, h4, strong) {\n  font-size: inherit;\n  font-weight: 500;\n}\n.mcpp h2 {\n  font-size: 16px;\n  line-height: 24px;\n}\n.mcpp :where(code, pre) {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 13px;\n}\n.mcpp summary {\n  width: fit-content;\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  cursor: pointer;\n}\n.mcpp:focus,\n.mcpp [tabindex='-1']:focus {\n  outline: none;\n}\n.mcpp :is(a, button, summary, pre, [type='checkbox']):focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: 1px;\n}\n.mcpp [aria-disabled='true'] {\n  opacity: 0.5;\n  cursor: default;\n}\n.mcpp :is(ul, .mcpp-row):empty {\n  display: none;\n}\n\n/* Layout */\n.mcpp-row {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 8px;\n}\n.mcpp-grow {\n  flex: 1 1 110px;\n  min-width: 0;\n}\n.mcpp-lines {\n  display: flex;\n  flex-direction: column;\n  gap: 2px;\n  min-width: 0;\n}\n.mcpp-part {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  padding-top: 12px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n}\n.mcpp-box {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  padding: 10px 12px;\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-module-platform);\n  font-size: 13px;\n  line-height: 20px;\n}\n.mcpp-error {\n  box-shadow: inset 0 0 0 1px var(--dsw-alias-state-error-primary);\n}\n.mcpp-table > li {\n  padding: 8px 0;\n}\n.mcpp-table > li + li {\n  border-top: 1px solid var(--dsw-alias-border-l1);\n}\n.mcpp-facts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 8px 28px;\n  font-size: 13px;\n  line-height: 20px;\n}\n\n/* Text */\n.mcpp-intro {\n  color: var(--dsw-alias-label-tertiary);\n}\n.mcpp-hint,\n.mcpp-facts dt {\n  color: var(--dsw-alias-label-tertiary);\n  font-size: 12px;\n  line-height: 18px;\n}\n.mcpp-quote {\n  color: var(--dsw-alias-label-secondary);\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 12px;\n  line-height: 18px;\n  white-space: pre-wrap;\n}\n.mcpp-one-line {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.mcpp .mcpp-danger {\n  color: var(--dsw-alias-state-error-primary);\n}\n.mcpp-tag {\n  padding: 1px 6px;\n  border: 1px solid var(--dsw-alias-border-l3);\n  border-radius: 4px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 11px;\n  line-height: 16px;\n}\n.mcpp-user-code {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 20px;\n  line-height: 28px;\n  user-select: all;\n}\n.mcpp-state {\n  display: inline-flex;\n  align-items: center;\n  gap: 6px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n}\n.mcpp-quiet-dot {\n  flex: none;\n  width: 6px;\n  height: 6px;\n  margin: 2px;\n  border-radius: 50%;\n  background: var(--dsw-alias-label-caption);\n}\n.mcpp .mcpp-empty {\n  padding: 32px 12px;\n  border: 1px dashed var(--dsw-alias-border-l3);\n  border-radius: 12px;\n  color: var(--dsw-alias-label-tertiary);\n  text-align: center;\n}\n\n/* The list */\n.mcpp-cards {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n}\n.mcpp-card {\n  display: flex;\n  flex-direction: column;\n  gap: 8px;\n  padding: 10px 14px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n}\n.mcpp-card:has(.mcpp-opener:hover) {\n  border-color: var(--dsw-alias-border-l4);\n}\n.mcpp-card-head {\n  position: relative;\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 2px 12px;\n}\n\n/* Controls */\n.mcpp-opener,\n.mcpp-back {\n  padding: 0;\n  border: none;\n  border-radius: 4px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  text-align: start;\n  cursor: pointer;\n}\n.mcpp-opener {\n  font-weight: 500;\n}\n/* The whole head of a card opens the server. */\n.mcpp-opener::before {\n  content: '';\n  position: absolute;\n  inset: 0;\n}\n.mcpp-opener::after,\n.mcpp-back::before {\n  content: '';\n  display: inline-block;\n  width: 5px;\n  height: 5px;\n  margin: 0 6px 1px;\n  border: solid var(--dsw-alias-label-tertiary);\n  border-width: 1.5px 1.5px 0 0;\n  rotate: 45deg;\n}\n.mcpp-back {\n  align-self: start;\n  margin-top: 3px;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 13px;\n}\n.mcpp-back::before {\n  margin-left: 2px;\n  rotate: -135deg;\n}\n.mcpp .mcpp-input {\n  display: flex;\n  box-sizing: border-box;\n  min-width: 0;\n}\n.mcpp-input input {\n  width: 100%;\n}\n.mcpp-link-button {\n  padding: 5px 12px;\n  border-radius: 14px;\n  background: var(--dsw-alias-button-primary-fill);\n  color: var(--dsw-alias-label-primary-foreground);\n  font-size: 12px;\n  line-height: 18px;\n  text-decoration: none;\n}\n\n/* Notices */\n.mcpp-notices {\n  position: sticky;\n  bottom: 0;\n  z-index: 2;\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n}\n.mcpp-notice {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 4px 8px;\n  max-height: 40vh;\n  padding: 6px 8px 6px 14px;\n  overflow-y: auto;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-layer-3);\n  box-shadow: var(--dsw-shadow-lv3);\n  font-size: 13px;\n  line-height: 20px;\n}\n.mcpp-notice > :first-child {\n  flex: 1 1 110px;\n}\n\n@container (width < 280px) {\n  .mcpp-card,\n  .mcpp-box,\n  .mcpp-notice {\n    padding: 8px;\n  }\n  .mcpp-card .mcpp-box {\n    padding: 0;\n    background: none;\n  }\n  .mcpp-row > button {\n    height: auto;\n    min-height: 28px;\n  }\n}\n";
// src/browser/parts/notices.tsx
function NoticeText({ notice: { action, ending } }) {
	const t = useWords();
	const { name } = action;
	if ("done" in ending) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", { children: t(`done.${ending.done}`, { name }) });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "mcpp-lines",
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-danger",
			children: t(`failed.${action.type}`, { name })
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ProblemText, { problem: ending.problem })]
	});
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
		}, notice.action.name))
	});
}
// src/browser/parts/subpage.tsx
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
function Part({ title, aside, children }) {
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", {
		className: "mcpp-part",
		"aria-label": title,
		tabIndex: -1,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("header", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", {
				className: "mcpp-grow",
				children: title
			}), aside]
		}), children]
	});
}
// src/browser/server/tool-list.tsx
const FIRST_SHOWN = 20;
function ToolRow({ tool }) {
	const t = useWords();
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "mcpp-lines",
		"aria-label": tool.name,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			className: "mcpp-row",
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", { children: tool.name }), tool.readOnly && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "mcpp-tag",
				children: t("tools.readOnly")
			})]
		}), tool.description && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-hint",
			children: tool.description
		})]
	});
}
function ToolList({ detail: { tools } }) {
	const t = useWords();
	const [showsAll, setShowsAll] = (0, react.useState)(false);
	const { box, matches } = useFilter(tools, t("tools.filter"), (tool) => `${tool.name} ${tool.description}`);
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
				children: shown.map((tool) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolRow, { tool }, tool.name))
			}),
			shown.length < matches.length && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(_deepseek_ai_dsh_client_ui_primitives.Button, {
				size: "sm",
				variant: "outline",
				onClick: () => setShowsAll(true),
				children: t("tools.showAll", { count: matches.length })
			})
		]
	});
}
// src/browser/server/server-view.tsx
function Facts({ detail }) {
	const t = useWords();
	const facts = [
		[t("server.transport"), detail.transport],
		[t("server.protocol"), detail.protocolVersion],
		[t("server.scopes"), detail.scopes.join(" ")]
	].filter(([, value]) => value);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("dl", {
		className: "mcpp-facts",
		children: facts.map(([label, value]) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dt", { children: label }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", { children: value })] }, label))
	});
}
function Warnings({ detail: { warnings } }) {
	const t = useWords();
	if (warnings.length === 0) return null;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Part, {
		title: t("server.warnings"),
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "mcpp-quote",
			children: warnings.join("\n")
		})
	});
}
function ServerView({ server, go }) {
	const { name, state, target, fault, signedIn } = server;
	const { value: detail } = useLive(useActions().poller, "server", { name });
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(Subpage, {
		title: name,
		aside: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(StateLabel, { server }),
		onBack: () => go({
			view: "list",
			cameFrom: name
		}),
		children: [
			target && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "mcpp-quote",
				children: target
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Trouble, { server }),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "mcpp-row",
				children: [
					!fault && state !== "disabled" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
						server,
						type: "reconnect"
					}),
					signedIn === false && !fault?.needsSignIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
						server,
						type: "login"
					}),
					signedIn && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ActionButton, {
						server,
						type: "logout"
					})
				]
			}),
			detail && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Facts, { detail }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Warnings, { detail }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ToolList, { detail })
			] })
		]
	});
}
// src/browser/page.tsx
function Content({ overview }) {
	const [place, go] = (0, react.useState)({ view: "list" });
	const server = place.view === "server" && overview.servers.find(({ name }) => name === place.name);
	if (server) return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerView, {
		server,
		go
	}, server.name);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsx)(ServerList, {
		overview,
		cameFrom: place.view === "list" ? place.cameFrom : void 0,
		go
	});
}
function Page({ channel }) {
	const t = useWords();
	const [poller] = (0, react.useState)(() => new Poller(channel));
	const actions = useActionRunner(poller);
	const { value: overview, problem } = useLive(poller, "overview", {});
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
				overview ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Content, { overview }) : !problem && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
					className: "mcpp-hint",
					children: t("loading")
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Notices, {})
			]
		})
	});
}
// src/browser/parts/boundary.tsx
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
// src/browser/words/causes.ts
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
	"untrusted-folder": {
		en: ["It needs a folder that you have not trusted", "If you trust its files, run /mcp trust in a conversation there."],
		zh: ["它需要的文件夹尚未被信任", "如果你信任其中的文件，请在该文件夹的对话中运行 /mcp trust。"]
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
	forbidden: {
		en: ["Access was denied", "Check that this account, token and network may use the server."],
		zh: ["访问被拒绝", "请确认当前账号、令牌和网络有权使用该服务器。"]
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
// src/browser/words/en.ts
const en = {
	...causeWords("en"),
	"page.title": "MCP servers",
	"page.intro": "Servers give the model more tools.",
	"page.broken": "This page has failed. Your servers are not affected: type /mcp in a conversation to manage them.",
	"page.unreachable": "dsh does not answer. What you see here may be out of date.",
	loading: "Loading…",
	cancel: "Cancel",
	dismiss: "Dismiss",
	back: "All servers",
	details: "Details",
	noMatch: "Nothing matches.",
	"list.empty": "No servers yet",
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
	"tools.showAll": "Show all {count}"
};
// src/browser/words/zh.ts
const zh = {
	...causeWords("zh"),
	"page.title": "MCP 服务器",
	"page.intro": "服务器可以为模型提供更多工具。",
	"page.broken": "此页面出错了。服务器不受影响：可在对话中输入 /mcp 进行管理。",
	"page.unreachable": "dsh 没有响应，这里显示的内容可能已过时。",
	loading: "正在加载…",
	cancel: "取消",
	dismiss: "知道了",
	back: "全部服务器",
	details: "详细信息",
	noMatch: "没有匹配项。",
	"list.empty": "还没有服务器",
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
	"signIn.code": "请打开链接并确认以下代码：",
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
	"tools.showAll": "显示全部 {count} 个"
};
// src/browser/main.tsx
const ID = "mcp-client-plus";
function start(ctx) {
	const channel = new Channel(ctx.connection.rpc);
	ctx.effect(() => ctx.locale.register(ID, {
		en,
		zh
	}));
	const Section = ({ t }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Words.Provider, {
		value: { t },
		children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Boundary, {
			fallback: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				role: "alert",
				children: t("page.broken")
			}),
			children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Page, { channel })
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
}
exports.start = start;

})(); exports.start(ready) } catch (error) { console.warn('The MCP settings page did not load:', error) } })
} }) })