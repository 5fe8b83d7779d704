import { WINDOWS, classifyName, isKeyLike, isPath, isReadableName, isWordOrNumber, looksLikePassword, looksLikeToken, looksLikeWholeSecret, looksRandom, withoutPaths, withoutScheme } from "./plugin-file-cli-edit-run-connect.js";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
// src/platform/time.ts
const MAX_TIMER_MS = 2 ** 31 - 1;
const NEVER_ABORTED = new AbortController().signal;
function ignore() {}
function detach(work) {
	work.catch(ignore);
}
async function sleep(ms, signal) {
	await setTimeout$1(Math.min(ms, MAX_TIMER_MS), void 0, { signal }).catch(() => signal?.throwIfAborted());
}
function abortable(work, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(signal.reason);
		if (signal.aborted) abort();
		signal.addEventListener("abort", abort, { once: true });
		work.finally(() => signal.removeEventListener("abort", abort)).then(resolve, reject);
	});
}
function settlesWithin(ms, work) {
	return new Promise((resolve) => {
		const timer = setTimeout(resolve, ms, false);
		const settled = () => {
			clearTimeout(timer);
			resolve(true);
		};
		work.then(settled, settled);
	});
}
function onAbort(signal, abort) {
	const listener = () => abort(signal?.reason);
	if (signal?.aborted) listener();
	else signal?.addEventListener("abort", listener, { once: true });
	return () => signal?.removeEventListener("abort", listener);
}
async function withDeadline(ms, timeoutError, parent, work) {
	const controller = new AbortController();
	const timer = setTimeout(() => controller.abort(timeoutError()), Math.min(ms, MAX_TIMER_MS));
	const unlisten = onAbort(parent, (reason) => controller.abort(reason));
	try {
		controller.signal.throwIfAborted();
		return await abortable(work(controller.signal), controller.signal);
	} finally {
		clearTimeout(timer);
		unlisten();
	}
}
function backoff(failures, policy, random) {
	const full = Math.min(policy.maxDelayMs, policy.initialDelayMs * 2 ** (failures - 1));
	return Math.round(full * (1 - random / 4));
}
// src/platform/processes/signals.ts
const MAX_EXIT_HOLD_MS = 5e3;
const OWN_LISTENER = Symbol.for("dsh-mcp-client-plus.hangup");
const cleanups = new Set();
const holds = new Set();
let state = "idle";
function onProcessEnd(cleanup) {
	cleanups.add(cleanup);
	updateListeners();
	return () => {
		cleanups.delete(cleanup);
		updateListeners();
	};
}
function holdExit(work) {
	const hold = work.catch(ignore).then(() => {
		holds.delete(hold);
		updateListeners();
	});
	holds.add(hold);
	updateListeners();
	return work;
}
function updateListeners() {
	const needed = cleanups.size + holds.size > 0;
	if (state === "idle" && needed) {
		process.prependListener("SIGHUP", onHangup).on("exit", onExit);
		state = "listening";
	} else if (state === "listening" && !needed) {
		process.off("SIGHUP", onHangup).off("exit", onExit);
		state = "idle";
	}
}
function signalExitListeners() {
	return [Reflect.get(process, "__signal_exit_emitter__"), Reflect.get(globalThis, Symbol.for("signal-exit emitter"))].reduce((sum, emitter) => sum + (emitter?.count ?? 0), 0);
}
function onHangup() {
	if (process.listeners("SIGHUP").filter((listener) => !(OWN_LISTENER in listener)).length > signalExitListeners() || state === "ending") return;
	state = "ending";
	for (const stream of [process.stdout, process.stderr]) stream.on("error", ignore);
	if (holds.size === 0) endByHangup();
	else detach(settlesWithin(MAX_EXIT_HOLD_MS, holdsReleased()).then(endByHangup));
}
Object.defineProperty(onHangup, OWN_LISTENER, { value: true });
async function holdsReleased() {
	while (holds.size > 0) await Promise.all(holds);
}
function onExit() {
	if (state === "ending") endByHangup();
	else for (const cleanup of cleanups) cleanup("exit");
}
function endByHangup() {
	for (const cleanup of cleanups) cleanup("hangup");
	process.off("SIGHUP", onHangup).off("exit", onExit);
	setTimeout(ignore, 1e3);
	process.kill(process.pid, WINDOWS ? "SIGTERM" : "SIGHUP");
}
// src/settings/placeholders.ts
const MARK = /\$\{(?:env:|credential:)?(secret:\w+|[A-Za-z_]\w*)(?:(:-)|(?=\}))|[{}]/g;
function placeholdersIn(text) {
	const found = [];
	const open = [];
	for (const mark of text.matchAll(MARK)) {
		if (mark[0] !== "}") {
			open.push(mark);
			continue;
		}
		const opening = open.pop();
		if (opening?.[1] === void 0) continue;
		const fallback = opening[2] ? {
			start: opening.index + opening[0].length,
			end: mark.index
		} : void 0;
		found.push({
			name: opening[1],
			start: opening.index,
			end: mark.index + 1,
			fallback
		});
	}
	return found.sort((a, b) => a.start - b.start);
}
function outerPlaceholdersIn(text) {
	const outer = [];
	for (const placeholder of placeholdersIn(text)) if (placeholder.start >= (outer.at(-1)?.end ?? 0)) outer.push(placeholder);
	return outer;
}
function namesIn(text) {
	return placeholdersIn(text).map(({ name }) => name);
}
// src/platform/command-line.ts
const GAP = /\s(?:\\?\s)*/y;
const JSON_TEXT = /(?<!\$)[[{](?:"(?:[^"\\]|\\.)*"?|[^\s"])*/sy;
const DOUBLE_QUOTED = /"((?:\\"(?!\s)(?:[^"]*\\")?(?=[^"]*")|[^"])*)"/y;
const OTHER_QUOTED = /(?<=^|[^\p{L}\d]|\s-\w)'([^']*)'|“([^“”]*)”/uy;
const ESCAPED_SPACE = /(?=\\ )(?<!:|(?:^|\s)\.\.?|\\[^\s\\]{1,255})\\( )(?! )/y;
function splitCommandLine(line) {
	const words = [];
	let at = 0;
	const take = (pattern) => {
		pattern.lastIndex = at;
		const match = pattern.exec(line);
		at += match?.[0].length ?? 0;
		return match;
	};
	for (take(GAP); at < line.length; take(GAP)) {
		const start = at;
		let [text, hasOpenQuote] = ["", false];
		while (at < line.length && !/\s/.test(line[at])) {
			const piece = take(JSON_TEXT)?.[0] ?? take(DOUBLE_QUOTED)?.[1].replaceAll("\\\"", "\"") ?? (take(OTHER_QUOTED) ?? take(ESCAPED_SPACE))?.slice(1).join("");
			if (piece === void 0) hasOpenQuote ||= /["'“]/.test(line[at]);
			text += piece ?? line[at++];
		}
		words.push({
			text,
			written: line.slice(start, at),
			hasOpenQuote
		});
	}
	return words;
}
function splitWords(line) {
	return splitCommandLine(line).map(({ text }) => text);
}
function isScriptOption(word = "") {
	return /^(-[a-z]?c|\/c|-command)$/i.test(word);
}
// src/settings/secrets/spans.ts
function merged(spans) {
	const result = [];
	for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
		const last = result.at(-1);
		if (last && start < last.end) last.end = Math.max(last.end, end);
		else result.push({
			start,
			end
		});
	}
	return result;
}
function splice(text, replacements) {
	let [result, at] = ["", 0];
	for (const replacement of replacements.toSorted((a, b) => a.start - b.start)) {
		result += text.slice(at, replacement.start) + replacement.text;
		at = replacement.end;
	}
	return result + text.slice(at);
}
// src/settings/secrets/labels.ts
const QUOTE = /\\{0,7}["']/.source;
const LABEL = new RegExp(`(?<![\\w.%-])(?:([\\w.-]+)(${QUOTE})?( ?=(?![=\\s]|$)| = |(?<!\\S/[\\w.-]+|^/[\\w.-]+(?=:/)):(?!//) ?)|(--[\\w-]+) +(?!-))(?:\\[ ?(?=${QUOTE}))?(${QUOTE}|\\{(?!\\s*${QUOTE}))?`, "g");
const CLOSING_QUOTE = `${QUOTE}(?=[\\s,}\\]]|$)|\\n|$`;
const NEXT_NAME = "\\s{0,4}(?:[A-Za-z][\\w .-]{1,40}=|\\w{2,40}: )";
const NEXT_OPTION = "\\s--?[A-Za-z]";
const endingAt = (pattern) => new RegExp(`${pattern}|${CLOSING_QUOTE}`, "g");
const ENDS = {
	braces: /\}(?=[;\s]|$)|$/g,
	query: endingAt("[&\\s]"),
	connectionString: endingAt(`;(?:${NEXT_NAME}|$)`),
	field: endingAt("[,}\\s]"),
	header: endingAt(`,\\s\\w{2,40}: |${NEXT_OPTION}`),
	word: endingAt("\\s"),
	option: endingAt(NEXT_OPTION),
	first: endingAt(`[;&,\\s]${NEXT_NAME}|;$|${NEXT_OPTION}`)
};
function endingOf(text, match, isScript) {
	const { 1: name = "", 2: quoteOfName, 3: separator = "", 5: opening, index } = match;
	if (opening === "{") return ENDS.braces;
	if (opening) {
		const quote = opening.replaceAll("\\", "\\\\");
		return new RegExp(`(?<!\\\\)${quote}(?=[\\s,;&)}\\]\\\\]|$)|$`, "g");
	}
	const before = text.slice(Math.max(0, index - 24), index);
	if (quoteOfName) return ENDS.field;
	if (separator.includes(":")) return ENDS.header;
	if (/[?&#]$/.test(before)) return ENDS.query;
	if (/;[\w ]*$/.test(before) && !isScript) return ENDS.connectionString;
	if (/\s$/.test(before) || isScript && index === 0 || !name) return ENDS.word;
	return name.startsWith("-") ? ENDS.option : ENDS.first;
}
function labelsIn(text, isScript = false) {
	return [...text.matchAll(LABEL)].flatMap((match) => {
		const { 0: whole, 1: field, 4: option, index } = match;
		const [name, start] = [field ?? option, index + whole.length];
		if (whole === `${name}:` && text[index - 1] !== "/" && /^(([a-z]+|[\d.]+)(\W|$)|[\\/])/.test(text.slice(start, start + 16)) || looksRandom(name) || !/[a-z]/i.test(name)) return [];
		const end = () => {
			const ending = endingOf(text, match, isScript);
			ending.lastIndex = start;
			return ending.exec(text).index;
		};
		return {
			name: classifyName(name),
			at: index,
			start,
			end
		};
	});
}
// src/settings/secrets/logins.ts
const WEB_SCHEME = /(https?|wss?|sse)$/i;
const URL_START = /(?<![\w+.-])([A-Za-z][\w+.-]*):\/\//g;
const PORT = /^(\d{1,5}|\uFFFC+)([/?#,;\s"']|$)/;
const FULL_HOST = /^([\w-]+(\.[\w-]+)+|localhost|[\w-]+:\d+)(:\d+)?([/?#;]|$)/;
const DSN = /(?<=^|[\s="']|jdbc:oracle:\w{1,8}:)(?!jdbc:)([\w.$-]+(?:@[\w.-]+(?=:))?|\uFFFC+)([:/])(?!\/\/)/g;
const NOT_A_USER = /^(npm|jsr|github|gitlab|mailto|sips?|git@.*)$/;
const VERSION = /^([v^~<>=]*\d+(\.[\dx]+){0,2}(?![.\d])|(latest|next|main|master|stable|beta|alpha|canary|nightly|HEAD|[\da-f]{7,40})([/#]|$)|sha256:)/;
function hostMark(rest) {
	const first = rest.indexOf("@");
	if (first === -1) return void 0;
	const candidates = rest.slice(first).split(/\s|["'](?![^\s/]{0,64}@)|[?&;]\w{2,}=/, 1)[0].split("@").slice(1);
	const full = candidates.findIndex((candidate) => FULL_HOST.test(candidate));
	return first + candidates.slice(0, full).reduce((length, candidate) => length + candidate.length + 1, 0);
}
function loginOfUrl(scheme, rest, offset) {
	const isWeb = WEB_SCHEME.test(scheme);
	const name = /^[^\s:/?#"'[]*/.exec(rest)[0];
	const afterColon = rest[name.length] === ":" ? rest.slice(name.length + 1) : void 0;
	const isPort = PORT.test(afterColon ?? "") && (isWeb || /[.@]|^localhost$/.test(name) || /[?;]\w+=/.test(rest));
	const mark = afterColon && !isPort && scheme !== "file" && !NOT_A_USER.test(name) ? hostMark(afterColon) : void 0;
	if (mark === void 0) return name.includes("@") ? {
		user: {
			start: offset,
			end: offset + name.lastIndexOf("@")
		},
		isWeb,
		isSure: true
	} : void 0;
	const start = offset + name.length + 1;
	return {
		user: {
			start: offset,
			end: start - 1
		},
		password: {
			start,
			end: start + mark
		},
		isWeb,
		isSure: true
	};
}
function loginsOfUrls(text) {
	return [...text.matchAll(URL_START)].flatMap(({ 0: start, 1: scheme, index }, at, all) => {
		const offset = index + start.length;
		const rest = text.slice(offset, all[at + 1]?.index);
		return loginOfUrl(scheme, index === 0 ? rest : rest.split(/[\s"']/, 1)[0], offset) ?? [];
	});
}
function loginOfDsn({ 0: word, index: offset }) {
	if (!word.includes("@") || word.includes("://")) return [];
	const match = [...word.matchAll(DSN)][0];
	if (!match) return [];
	const [lead, user = "", separator] = match;
	const rest = word.slice(match.index + lead.length);
	const mark = hostMark(rest);
	if (!mark || NOT_A_USER.test(user) || VERSION.test(rest.slice(mark + 1))) return [];
	if (separator === "/" ? /\./.test(user) || rest.slice(0, mark).includes("/") : /^[\\/]/.test(rest)) return [];
	const start = offset + match.index + lead.length;
	return [{
		user: {
			start: start - lead.length,
			end: start - 1
		},
		password: {
			start,
			end: start + mark
		},
		isWeb: false,
		isSure: /[(:/]/.test(rest.slice(mark))
	}];
}
function loginsIn(text) {
	return text.includes("@") ? [...loginsOfUrls(text), ...[...text.matchAll(/\S+/g)].flatMap(loginOfDsn)] : [];
}
// src/settings/secrets/in-text.ts
const MAX_ID_LENGTH = 39;
const NO_NAME = classifyName("");
const SWITCH = /^(true|false|yes|no|on|off|none|null|(en|dis)abled|[01]|)$/i;
const FILE_NAME = /^[\w./-]+\.(json|txt|pem|crt|p8|p12|pub|ya?ml|toml|env|csv)$/;
const SHELL_VARIABLE = /^(\$[A-Z][A-Z_]*[A-Z]$|\$\(|`|%\w+%$)/;
const PEM = /-----BEGIN ([A-Z ]+)-----[^]*?(?:-----END [A-Z ]+-----|$)/g;
const AFTER_SCHEME = /\b(Bearer|Basic) +([\w.~+/=|:-]{8,})/g;
const REVISION = /(?:[@#](?:sha\d+:)?|(?<=\/[\w.-]{1,64}):(?:sha-)?)[\da-f]{7,128}\b/g;
const PART = /(?<![\w+])(?:http|ws)s?:\/\/[^"'`,;&?#()<>|\\]*(?:#[\da-f]+\b)?|(?:[^"'`,;&?=(){}[\]<>|\\]|\\(?![\\"']))+(?:=+(?![^"'`,;&)}\]\\]))?/g;
function secret(start, value, certainty) {
	return certainty && value ? [{
		start,
		end: start + value.length,
		certainty
	}] : [];
}
function isDoubtful(word) {
	if (isPath(word.replace(/^-\w/, ""))) return false;
	return looksLikePassword(word) || looksRandom(withoutPaths(word.replace(REVISION, "")).replace(/%[\dA-F]{2}/g, " "));
}
function byShape(word, { kind, mentionsSecret }) {
	if (kind === "identifier") return looksLikeToken(word) && word.length > MAX_ID_LENGTH ? "possible-key" : void 0;
	if (!isDoubtful(word)) return void 0;
	return looksLikeToken(word) || kind === "setting" && mentionsSecret ? "credential" : "possible-key";
}
function byName(value, { kind }) {
	if (SWITCH.test(value) || isPath(value) || FILE_NAME.test(value) && !looksRandom(value.slice(0, -5))) return void 0;
	if (kind === "credential") return "credential";
	if (/^[\w+:]+:\/\//.test(value) && !loginsIn(value)[0]?.password) return void 0;
	if (kind === "key" && /^[\w.+/=-]+$/.test(value) && looksRandom(value)) return "credential";
	return (kind === "key" ? /^\d{1,3}$/.test(value) : /^\w{1,6}$/.test(value) || isWordOrNumber(value) || isReadableName(value)) ? void 0 : "possible-key";
}
function underName(text, { start, end }, name) {
	const written = text.slice(start, end).trimEnd();
	const value = withoutScheme(written.trimStart());
	return secret(start + written.length - value.length, value, byName(value, name));
}
function underLabels(text, labels) {
	let readTo = 0;
	return labels.flatMap(({ name, at, start, end }) => {
		if (at < readTo || !isKeyLike(name) || /^[{[]\s*\\*["'{]/.test(text.slice(start, start + 16))) return [];
		readTo = end();
		return SHELL_VARIABLE.test(withoutScheme(text.slice(start, readTo))) ? [] : underName(text, {
			start,
			end: readTo
		}, name);
	});
}
function inLogins(text, nameAt) {
	return loginsIn(text).flatMap(({ user, password, isWeb, isSure }) => {
		const name = text.slice(user.start, user.end);
		if (!isSure && text[user.end] === "/" && (nameAt(user.start).namesCode || name.includes("-"))) return [];
		const isKey = (isWeb || !password || password.start === password.end) && looksRandom(name);
		const word = password ? text.slice(password.start, password.end) : "";
		const certainty = isSure || !isReadableName(word) ? "credential" : "possible-key";
		return [...secret(user.start, name, isKey ? "credential" : void 0), ...secret(password?.start ?? 0, word, SHELL_VARIABLE.test(word) ? void 0 : certainty)];
	});
}
function inUrlPath(url, offset) {
	const schemeEnd = url.indexOf("://");
	const pathStart = url.indexOf("/", schemeEnd + 3);
	if (pathStart === -1 || !WEB_SCHEME.test(url.slice(0, schemeEnd))) return [];
	return [...url.slice(pathStart).replace(REVISION, (revision) => "/".repeat(revision.length)).matchAll(/[^/#]+/g)].flatMap(({ 0: segment, index }) => {
		const stem = segment.replace(/\.[a-z]{1,5}$/, "");
		return secret(offset + pathStart + index, stem, byShape(stem, NO_NAME) && "possible-key");
	});
}
function inWords(text, nameAt, labels) {
	const byPlace = new Map(labels.map((label) => [label.at, label]));
	const judge = (word, start) => {
		if (word.includes("://")) return inUrlPath(word, start);
		const valueStart = byPlace.get(start)?.start ?? start;
		const value = word.slice(valueStart - start);
		const name = nameAt(valueStart);
		return [...value.matchAll(/[^\uFFFC]+/g)].flatMap(({ 0: piece, index }) => secret(valueStart + index, piece, byShape(piece, name)));
	};
	let next = 0;
	return [...text.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
		const first = next;
		while (next < labels.length && labels[next].at < index + word.length) next++;
		return next > first || /:\/\/|^\\*["'[{]|["'][,}\]]*$/.test(word) ? [...word.matchAll(PART)].flatMap((part) => judge(part[0], index + part.index)) : judge(word, index);
	});
}
function apartFrom(spans, others) {
	let at = 0;
	return spans.filter(({ start, end }) => {
		while (at < others.length && others[at].end <= start) at++;
		return at === others.length || others[at].start >= end;
	});
}
function secretsInText(text, name, isScript) {
	const labels = labelsIn(text, isScript);
	const byStart = new Map(labels.map((label) => [label.start, label]));
	const nameAt = (start) => byStart.get(start)?.name ?? name;
	const inside = [
		...underLabels(text, labels),
		...inLogins(text, nameAt),
		...[...text.matchAll(PEM)].flatMap(({ 0: block, 1: title, index }) => secret(index, block, title.includes("PRIVATE") ? "credential" : "possible-key")),
		...[...text.matchAll(AFTER_SCHEME)].flatMap(({ 0: whole, 1: scheme, 2: token = "", index }) => {
			const isProse = scheme === "Basic" ? isReadableName(token) : isWordOrNumber(token);
			return secret(index + whole.length - token.length, token, isProse ? void 0 : "credential");
		})
	];
	const whole = isKeyLike(name) ? underName(text, {
		start: 0,
		end: text.length
	}, name) : [];
	const sure = merged([...inside, ...whole.filter(({ certainty }) => certainty === "credential")]);
	const asOne = secret(0, text, name.kind === "unknown" && sure.length === 0 && !text.includes("://") && looksLikeWholeSecret(text) ? "possible-key" : void 0);
	return [
		...whole,
		...inside,
		...asOne,
		...apartFrom(inWords(text, nameAt, labels), sure)
	];
}
// src/settings/secrets/classify.ts
const MAX_DEFAULT_DEPTH = 8;
const NAME_FOR = {
	credential: classifyName("password"),
	"possible-key": classifyName("key")
};
const ANY_PLACEHOLDER = /\$\{[^{}]*\}/g;
const EXEC_OPTION_WITH_VALUE = /^(-[euwnc]|--(env|env-file|user|workdir|namespace|container|context))$/;
function blanked(text, placeholders) {
	return splice(text, placeholders.map(({ start, end }) => ({
		start,
		end,
		text: "￼".repeat(end - start)
	}))).replace(ANY_PLACEHOLDER, ({ length }) => "￼".repeat(length));
}
function literalParts(found, value) {
	if (!value.includes("￼")) return [found];
	return [...value.matchAll(/[\w+=-]+/g)].flatMap(({ 0: part, index }) => looksRandom(part) ? {
		...found,
		start: found.start + index,
		end: found.start + index + part.length
	} : []);
}
function nameOfDefault({ name }, ofPlace) {
	const own = classifyName(name);
	return own.kind === "credential" || !ofPlace || ofPlace.kind === "unknown" ? own : ofPlace;
}
function classify(text, name, isScript, depth) {
	const placeholders = outerPlaceholdersIn(text);
	const literal = blanked(text, placeholders);
	const byStart = new Map(placeholders.map((placeholder) => [placeholder.start, placeholder]));
	const places = new Map();
	const findings = secretsInText(literal, name, isScript).map((found) => {
		const value = literal.slice(found.start, found.end);
		const keys = [...value.matchAll(/\uFFFC/g)].flatMap(({ index }) => byStart.get(found.start + index) ?? []).filter(({ end }) => !/[\\/]/.test(text.charAt(end)));
		for (const key of keys) if (keys.length === 1 || classifyName(key.name).kind !== "identifier") places.set(key, NAME_FOR[found.certainty]);
		return {
			secrets: literalParts(found, value),
			variables: keys.length > 0 ? [keys.map((key) => key.name)] : []
		};
	});
	for (const placeholder of depth < MAX_DEFAULT_DEPTH ? placeholders : []) {
		if (!placeholder.fallback) continue;
		const { start, end } = placeholder.fallback;
		const place = placeholder.end - placeholder.start === text.length ? name : places.get(placeholder);
		const { secrets, variables } = classify(text.slice(start, end), nameOfDefault(placeholder, place), false, depth + 1);
		const moved = secrets.map((found) => ({
			...found,
			start: start + found.start,
			end: start + found.end
		}));
		findings.push({
			secrets: moved,
			variables
		});
	}
	return {
		secrets: findings.flatMap(({ secrets }) => secrets),
		variables: findings.flatMap(({ variables }) => variables)
	};
}
const isNumbers = (word) => /^[\d:.]+$/.test(word);
function isLoginPair(value, name) {
	return /^-u$|(user|login|basic)$/i.test(name) && /^[\w.@-]+:[^/]/.test(value) && !isNumbers(value);
}
function classifyValue(value, name = "") {
	return classify(value, classifyName(isLoginPair(value, name) ? "credentials" : name), false, 0);
}
function containerAt(words) {
	const exec = words.indexOf("exec");
	if (exec === -1) return -1;
	return words.findIndex((word, at) => at > exec && !word.startsWith("-") && !EXEC_OPTION_WITH_VALUE.test(words[at - 1]));
}
function passwordOptions(words) {
	const has = (option) => words.some((word, at) => word === option && /^\w/.test(words[at + 1] ?? ""));
	return [...has("-u") ? ["-p"] : [], ...has("-U") ? ["-P"] : []];
}
function nameOfArgument(words, at, forPassword) {
	const [word = "", before = "", earlier = ""] = [
		words[at],
		words[at - 1],
		words[at - 2]
	];
	if (/^-([a-z]|-?[a-z][a-z-]+|-\w+)(=|$)/i.test(word) || SHELL_VARIABLE.test(withoutScheme(word))) return "";
	if (/^-[\w.-]+$/.test(before)) return isLoginPair(word, before) || forPassword.includes(before) && !isNumbers(word) ? "credentials" : before;
	return /^--headers?$/.test(earlier) && /^[\w-]+$/.test(before) ? before : "";
}
function classifyWords(words) {
	const [forPassword, container] = [passwordOptions(words), containerAt(words)];
	return words.map((word, at) => {
		const name = classifyName(nameOfArgument(words, at, forPassword));
		return classify(word, at === container && name.kind === "unknown" ? classifyName("container") : name, isScriptOption(words[at - 1]), 0);
	});
}
export { MAX_TIMER_MS, NEVER_ABORTED, abortable, backoff, classifyValue, classifyWords, detach, holdExit, ignore, isScriptOption, loginsIn, merged, namesIn, onAbort, onProcessEnd, outerPlaceholdersIn, placeholdersIn, settlesWithin, sleep, splice, splitCommandLine, splitWords, withDeadline };
