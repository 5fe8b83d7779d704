import { stat } from "node:fs/promises";
import { printParseErrorCode, visit } from "jsonc-parser";
import { Fault, codeOf, endOfString, excerpt, parseJson, t } from "./plugin-file-cli-edit-run-connect.js";
import { readText } from "./plugin-file-edit-run.js";
// src/platform/json/json-skim.ts
const MAX_DEPTH = 200;
const BLOCK_CHARS = 1024;
const COMMENT = /\/\/[^\r\n]*|\/\*.*?\*\//sy;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const [SPACE, QUOTE, COMMA, SLASH, COLON] = [
	32,
	34,
	44,
	47,
	58
];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
	91,
	93,
	123,
	125
];
var NestedTooDeeply = class extends Error {
	line;
	constructor(line) {
		super("nested too deeply");
		this.line = line;
	}
};
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text);
}
function edited(text, edits) {
	const parts = [];
	let copied = 0;
	for (const [at, length, replacement] of edits.sort(([a], [b]) => a - b)) {
		parts.push(text.slice(copied, at), replacement);
		copied = at + length;
	}
	return parts.join("") + text.slice(copied);
}
const blockOf = (offset) => offset / BLOCK_CHARS | 0;
function lineFinder(text, lineBreak, breaksInBlocks) {
	let total = 0;
	const breaksUpTo = breaksInBlocks.map((breaks) => total += breaks);
	return (offset) => (breaksUpTo[blockOf(offset) - 1] ?? 0) + text.slice(blockOf(offset) * BLOCK_CHARS, offset).split(lineBreak).length;
}
function skim(text, exactKeys) {
	const exactKey = new RegExp(`"(?:${exactKeys.join("|")})"`, "y");
	const lineBreak = text.includes("\n") ? "\n" : "\r";
	const [breakCode, breaks] = [lineBreak.charCodeAt(0), new Uint32Array(blockOf(text.length) + 1)];
	const [blanks, quotes, ends] = [
		[],
		[],
		new Map()
	];
	const [starts, keys] = [[], []];
	let [previous, lastString, lastComma, commentEnd] = [
		0,
		-1,
		-1,
		0
	];
	for (let at = 0; at < text.length; at++) {
		let char = text.charCodeAt(at);
		while (char === SPACE && at + 1 < text.length) char = text.charCodeAt(++at);
		if (char <= SPACE || at < commentEnd) {
			if (char === breakCode) breaks[blockOf(at)]++;
			continue;
		}
		if (char === QUOTE) at = endOfString(text, lastString = at) - 1;
		else if (char === OPEN_LIST || char === OPEN_OBJECT) {
			if (starts.push(at) > MAX_DEPTH) throw new NestedTooDeeply(lineFinder(text, lineBreak, breaks)(at));
			keys.push(previous === COLON ? lastString : -1);
		} else if (char === CLOSE_LIST || char === CLOSE_OBJECT) {
			if (previous === COMMA && lastComma !== -1) blanks.push([
				lastComma,
				1,
				" "
			]);
			const start = starts.pop() ?? at;
			keys.pop();
			if (at - start > BLOCK_CHARS) ends.set(start, at + 1);
		} else if (char === COMMA) lastComma = previous === OPEN_LIST || previous === OPEN_OBJECT ? -1 : at;
		else if (char === SLASH) {
			const length = matchAt(COMMENT, text, at)?.[0].length;
			if (!length) break;
			blanks.push([
				at,
				length,
				" ".repeat(length)
			]);
			commentEnd = at + length;
			continue;
		} else if (previous === COLON || previous === OPEN_LIST || previous === COMMA && text[starts.at(-1)] === "[") {
			const keyAt = keys.at(-1) ?? -1;
			const number = keyAt !== -1 && matchAt(exactKey, text, keyAt) && matchAt(NUMBER, text, at)?.[0];
			if (number && String(Number(number)) !== number) quotes.push([
				at,
				number.length,
				`"${number}"`
			]);
		}
		previous = char;
	}
	const plain = edited(text, blanks);
	return {
		plain,
		exact: () => edited(plain, quotes),
		ends,
		lineAt: lineFinder(text, lineBreak, breaks)
	};
}
// src/platform/json/json-source.ts
const NEXT_TOKEN = /[^\s,:]/g;
const END_OF_LITERAL = /[\s,\]}]|$/g;
var JsonSource = class {
	value;
	#skimmed;
	#listed = new Map();
	constructor(text, exactKeys) {
		this.#skimmed = skim(text, exactKeys);
		this.value = /^[ \t\r\n]*$/.test(this.#skimmed.plain) ? null : parseJson(this.#skimmed.exact());
	}
	lineOf(path) {
		const member = this.#along(path)[path.length - 1];
		return member && this.#skimmed.lineAt(member.keyAt);
	}
	repeatedKeys(path) {
		const members = this.#along(path);
		const onTheWay = members.flatMap(({ isRepeated }, at) => isRepeated ? [path.slice(0, at + 1)] : []);
		const below = members.length === path.length && this.#firstRepeatedIn(members.at(-1)?.valueAt ?? this.#tokenFrom(0));
		return below ? [...onTheWay, [...path, ...below]] : onTheWay;
	}
	#along(path) {
		const found = [];
		let start = this.#tokenFrom(0);
		for (const key of path) {
			if (!this.#listed.has(start)) {
				const byKey = new Map();
				for (const member of this.#members(start)) byKey.set(member.key, {
					...member,
					isRepeated: byKey.has(member.key)
				});
				this.#listed.set(start, byKey);
			}
			const member = this.#listed.get(start).get(key);
			if (!member) break;
			found.push(member);
			start = member.valueAt;
		}
		return found;
	}
	#firstRepeatedIn(start) {
		const seen = new Set();
		for (const { key, valueAt } of this.#members(start)) {
			const below = seen.has(key) ? [] : this.#firstRepeatedIn(valueAt);
			if (below) return [key, ...below];
			seen.add(key);
		}
	}
	*#members(start) {
		const text = this.#skimmed.plain;
		if (text[start] !== "{" && text[start] !== "[") return;
		for (let index = 0, keyAt = this.#tokenFrom(start + 1); text[keyAt] !== "}" && text[keyAt] !== "]"; index++) {
			const keyEnd = text[start] === "{" ? endOfString(text, keyAt) : void 0;
			const valueAt = keyEnd ? this.#tokenFrom(keyEnd) : keyAt;
			yield {
				key: keyEnd ? JSON.parse(text.slice(keyAt, keyEnd)) : index,
				keyAt,
				valueAt
			};
			keyAt = this.#tokenFrom(this.#endOfValue(valueAt));
		}
	}
	#tokenFrom(at) {
		return matchAt(NEXT_TOKEN, this.#skimmed.plain, at)?.index ?? at;
	}
	#endOfValue(start) {
		const { plain: text, ends } = this.#skimmed;
		if (ends.has(start)) return ends.get(start);
		if (!"\"[{".includes(text[start])) return matchAt(END_OF_LITERAL, text, start).index;
		let [at, depth] = [start, 0];
		do {
			const char = text[at];
			if (char === "[" || char === "{") depth++;
			else if (char === "]" || char === "}") depth--;
			at = char === "\"" ? endOfString(text, at) : at + 1;
		} while (depth > 0);
		return at;
	}
};
// src/inventory/dialects/document.ts
const MAX_DOCUMENT_BYTES = 64 << 20;
const PASSED_ON = [
	"args",
	"env",
	"environment",
	"headers"
];
const SYNTAX_FIX = t`correct that line, and save the file as UTF-8`;
function documentOf(root) {
	return {
		root,
		repeatedKeys: () => [],
		lineOf: () => void 0
	};
}
function syntaxFault(source, format, line, reason, fix = SYNTAX_FIX) {
	const message = t`${source} is not valid ${format} at line ${line} (${reason})`;
	return new Fault("invalid-config", message, fix);
}
function jsonFix(text, { error, offset, length }) {
	if (/^Invalid(EscapeCharacter|Unicode)$/.test(printParseErrorCode(error))) return t`write each backslash twice`;
	const lookalike = /[“”‘’，：｛｝［］\u00a0\u3000]/.exec(text.slice(offset, offset + length))?.[0];
	const isOutsideString = text[offset] !== "\"";
	return lookalike && isOutsideString ? t`replace the character "${lookalike}" with its ASCII form` : SYNTAX_FIX;
}
function throwFirstError(text, source) {
	const onError = (error, offset, length, line) => {
		throw syntaxFault(source, "JSON", line + 1, printParseErrorCode(error), jsonFix(text, {
			error,
			offset,
			length
		}));
	};
	visit(text, { onError }, { allowTrailingComma: true });
	throw syntaxFault(source, "JSON", 1, t`a character that JSON does not allow`);
}
function parseJsonDocument(text, source) {
	let json;
	try {
		json = new JsonSource(text, PASSED_ON);
	} catch (error) {
		throw error instanceof NestedTooDeeply ? syntaxFault(source, "JSON", error.line, error.message) : error;
	}
	return {
		root: json.value === void 0 ? throwFirstError(text, source) : json.value,
		repeatedKeys: (path) => json.repeatedKeys(path),
		lineOf: (path) => json.lineOf(path)
	};
}
async function parseTomlDocument(text, source) {
	const { parse, TomlError } = await import("smol-toml");
	let root;
	try {
		const table = parse(text, { integersAsBigInt: "asNeeded" });
		root = JSON.parse(JSON.stringify(table, (_, value) => typeof value === "bigint" ? String(value) : value));
	} catch (error) {
		if (!(error instanceof TomlError)) throw error;
		const reason = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
		throw syntaxFault(source, "TOML", error.line, excerpt(reason, 80));
	}
	const headers = new Map();
	for (const [at, line] of text.split("\n").entries()) {
		const header = /^\s*\[([^\]]*)\]/.exec(line)?.[1];
		if (header) headers.set(header.replace(/["'\s]/g, ""), at + 1);
	}
	return {
		root,
		repeatedKeys: () => [],
		lineOf: (path) => headers.get(path.join(".").replace(/\s/g, ""))
	};
}
async function readDocument(path) {
	const unreadable = (reason) => new Fault("invalid-config", `${path} cannot be read (${reason})`, "check the path, and who may read the file");
	const stats = await stat(path).catch((error) => {
		if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw unreadable(codeOf(error));
	});
	if (!stats) return void 0;
	if (!stats.isFile()) throw unreadable("it is not a file");
	if (stats.size > MAX_DOCUMENT_BYTES) throw unreadable(`it is larger than 64 MiB`);
	const text = await readText(path).catch((error) => {
		throw unreadable(codeOf(error));
	});
	if (text === void 0) return void 0;
	return /\.toml$/i.test(path) ? parseTomlDocument(text, path) : parseJsonDocument(text, path);
}
export { documentOf, parseJsonDocument, parseTomlDocument, readDocument };
