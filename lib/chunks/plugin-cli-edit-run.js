import { Fault, WINDOWS, excerpt, indentJson, isObject, joined, mapText, quoteLongIntegers, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { profileFolder } from "./plugin-file-cli-edit-run.js";
import { PACKAGE, clean, parseJsonWithinLimit, programsOnPath } from "./plugin-cli-edit-run-connect.js";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
// src/fault/model-steps.ts
const FOR_MODEL = {
	connect: t`call mcp_connect, or `,
	leaveToUser: t`leave it to the user, who can `,
	stopAsking: t`do not ask again unless the user wants to sign in. If so, `
};
const MODEL_STEP = new RegExp(`(?:${Object.values(FOR_MODEL).map(String).join("|")})+(?=run )`, "g");
function forUser(text) {
	return text.replace(MODEL_STEP, "");
}
const ASKS_THROUGH_CONNECT = new RegExp(`${FOR_MODEL.connect.english}(?:${FOR_MODEL.leaveToUser.english})?`);
function withoutAsking(fault) {
	if (fault.remedy === "time") return fault;
	return new Fault(fault.cause, fault.words.message, mapText(fault.words.fix, (fix) => fix.replace(ASKS_THROUGH_CONNECT, FOR_MODEL.leaveToUser.english)), fault.details);
}
// src/calls/results/readable.ts
const HOST_LIMIT_BYTES = 49900;
const HOST_LINE_BYTES = 2e3;
const MAX_ADDED_CHARS = 1 << 24;
const CONTINUED = "↩";
const BREAK_AFTER = [
	/^.*(?:[)\]}], ?|\\n|<\/\w+>)/s,
	/^.*(?:[.!?;] |[。！？；])/s,
	/^.*[\s,，、]/s,
	/^.*[^\w\ud800-\udfff]/s
];
const CHANGES = {
	indented: "JSON was indented",
	broken: `long lines were broken (${CONTINUED} and the line break after it are not part of the result)`,
	nul: "each NUL character was written as ␀"
};
const encoder = new TextEncoder();
const roomForLine = new Uint8Array(HOST_LINE_BYTES - Buffer.byteLength(CONTINUED));
const isLong = (line) => Buffer.byteLength(line) > HOST_LINE_BYTES;
function breakLine(line) {
	const pieces = [];
	for (let start = 0; start < line.length;) {
		let end = start + encoder.encodeInto(line.slice(start, start + HOST_LINE_BYTES), roomForLine).read;
		if (end < line.length) {
			const middle = start + end >> 1;
			const secondHalf = line.slice(middle, end);
			const kept = BREAK_AFTER.find((place) => place.test(secondHalf))?.exec(secondHalf);
			if (kept) end = middle + kept[0].length;
		}
		pieces.push(line.slice(start, end));
		start = end;
	}
	return pieces.join(`${CONTINUED}\n`);
}
var Layout = class {
	changes = new Set();
	#charsToAdd = MAX_ADDED_CHARS;
	withIndentedJson(text) {
		const lines = text.split("\n");
		if (!lines.some(isLong)) return text;
		return this.#indented(text) ?? lines.map((line) => isLong(line) && this.#indented(line) || line).join("\n");
	}
	withoutNul(text) {
		if (text.includes("\0")) this.changes.add("nul");
		return text.replaceAll("\0", "␀");
	}
	#indented(text) {
		if (this.#charsToAdd <= 0 || !/^\s*[[{]/.test(text) || parseJsonWithinLimit(text) === void 0) return void 0;
		const longer = indentJson(text);
		this.#charsToAdd -= longer.length - text.length;
		this.changes.add("indented");
		return longer;
	}
};
function withShortLines(text) {
	const shortened = (line) => line.endsWith(CONTINUED) ? `${breakLine(line)}${CONTINUED}\n` : isLong(line) ? breakLine(line) : line;
	return text.split("\n").map(shortened).join("\n");
}
function readableParts(parts) {
	if (parts.reduce((sum, part) => sum + Buffer.byteLength(part) + 1, -1) <= HOST_LIMIT_BYTES) return parts;
	const layout = new Layout();
	const texts = parts.map((part) => layout.withoutNul(layout.withIndentedJson(part)));
	const { changes } = layout;
	if (texts.some((text) => text.split("\n").some(isLong))) changes.add("broken");
	if (changes.size === 0) return parts;
	const how = [...changes].map((change) => CHANGES[change]).join(", and ");
	return [...changes.has("broken") ? texts.map(withShortLines) : texts, `[So that read and grep can show this result, ${how}.]`];
}
// src/calls/results/result.ts
const MAX_BLOCKS = 2e5;
const PROTOCOL_MEMBERS = new Set([
	"_meta",
	"resultType",
	"isError",
	"ttlMs",
	"cacheScope"
]);
const noteBlocks = new WeakMap();
function withNotes(value, notes) {
	const blocks = Array.from(notes, (text) => ({
		type: "text",
		text
	}));
	for (const block of blocks) noteBlocks.set(block, block.text);
	return {
		...value,
		content: [...value.content, ...blocks]
	};
}
function notesIn({ content }) {
	return content.flatMap((block) => isObject(block) && noteBlocks.get(block) || []);
}
function dataOutsideContent({ toolResult, ...members }) {
	if (toolResult !== void 0) return JSON.stringify(toolResult);
	const data = Object.entries(members).filter(([name, value]) => value !== null && !PROTOCOL_MEMBERS.has(name));
	return data.length > 0 ? JSON.stringify(Object.fromEntries(data)) : void 0;
}
function toolValue(result) {
	const { content, structuredContent, ...others } = clean(result);
	const loose = content ?? dataOutsideContent(others) ?? [];
	const blocks = typeof loose === "string" ? [{
		type: "text",
		text: loose
	}] : [loose].flat();
	if (blocks.length > MAX_BLOCKS) {
		const message = t`the tool ran, but its result has more than ${MAX_BLOCKS} content blocks`;
		throw new Fault("too-large", message, t`ask for less at a time`);
	}
	return structuredContent === void 0 ? { content: blocks } : {
		content: blocks,
		structuredContent
	};
}
function isToolError({ isError }) {
	return isError === true || isError === "true" || isError === 1;
}
function sizeOrAddress({ data, url, uri }) {
	const address = data ? void 0 : stringOr(url ?? uri, void 0);
	return address ? `at ${excerpt(address, 2e3)}` : sizeOf(data);
}
function sizeOf(base64) {
	return `${Buffer.byteLength(stringOr(base64, ""), "base64")} bytes`;
}
const label = (value, fallback) => excerpt(stringOr(value, fallback), 80);
function whereSaved({ savedTo, notSaved }) {
	if (typeof savedTo === "string") return `; saved to ${savedTo} (open it with the shell)`;
	return typeof notSaved === "string" ? `; not saved: ${notSaved}` : "";
}
function linkText({ name, uri, mimeType, description }) {
	const type = mimeType && typeof mimeType === "string" ? `, ${excerpt(mimeType, 80)}` : "";
	const about = description && typeof description === "string" ? `: ${description}` : "";
	return `Resource link: ${stringOr(name, "(no name)")} (${stringOr(uri, "no URI")}${type})${about}`;
}
function resourceText(resource) {
	const part = isObject(resource) ? resource : {};
	const { uri, mimeType, text, blob } = part;
	const name = stringOr(uri, "(no URI)");
	if (typeof text === "string" && (text || !blob)) return `Resource ${name}:\n${text}`;
	return `[resource ${name}: ${label(mimeType, "binary data")}, ${sizeOf(blob)}, not shown${whereSaved(part)}]`;
}
function unshownImage(image, reason) {
	return `[image: ${label(image.mimeType, "unknown type")}, ${sizeOrAddress(image)}, not shown: ${reason}${whereSaved(image)}]`;
}
function unknownBlockText({ type, annotations: _annotations, _meta, ...members }) {
	const shown = Object.entries(members).map(([name, value]) => {
		return [name, typeof value === "string" && (name === "blob" || name === "data" && "mimeType" in members) ? sizeOf(value) : value];
	});
	const body = stringOr(members.text, shown.length > 0 ? JSON.stringify(Object.fromEntries(shown)) : "");
	return `[a block of the unknown type "${label(type, "")}"${body && `: ${body}`}]`;
}
function blockText(block) {
	if (!isObject(block)) return typeof block === "string" ? block : JSON.stringify(block);
	switch (block.type) {
		case "text": return typeof block.text === "string" ? block.text : JSON.stringify(block.text ?? null);
		case "resource": return resourceText(block.resource ?? block);
		case "resource_link": return linkText(block);
		case "image": return unshownImage(block, "only text is passed on here");
		case "audio": return `[audio: ${label(block.mimeType, "unknown type")}, ${sizeOrAddress(block)}, not played${whereSaved(block)}]`;
		default: return unknownBlockText(block);
	}
}
function countValues(value) {
	if (typeof value !== "object" || value === null) return 1;
	return Object.values(value).reduce((count, item) => count + countValues(item), 1);
}
function asSent(block) {
	if (!isObject(block)) return block;
	const { savedTo: _savedTo, notSaved: _notSaved, ...sent } = block;
	return isObject(sent.resource) ? {
		...sent,
		resource: asSent(sent.resource)
	} : sent;
}
function repeatsBlocks(value, content) {
	if (!Array.isArray(value) || value.length === 0 && content.length > 0) return false;
	return isDeepStrictEqual(value, content.slice(0, value.length).map(asSent));
}
function isInBlocks(value, content) {
	const texts = content.flatMap((block) => isObject(block) && typeof block.text === "string" ? block.text : []);
	if (repeatsBlocks(value, content) || texts.includes(value)) return true;
	const minLength = countValues(value);
	return texts.some((text) => text.length >= minLength && isDeepStrictEqual(value, parseJsonWithinLimit(quoteLongIntegers(text))));
}
function structuredText({ content, structuredContent }) {
	if (structuredContent === void 0 || structuredContent === null && content.length > 0) return [];
	const values = isObject(structuredContent) ? Object.values(structuredContent) : [];
	return (values.length === 1 ? [structuredContent, values[0]] : [structuredContent]).some((form) => isInBlocks(form, content)) ? [] : [JSON.stringify(structuredContent)];
}
function resultText(value, layOut = readableParts) {
	const parts = layOut([...value.content.map(blockText), ...structuredText(value)]);
	return parts.length > 0 ? parts.join("\n") : "(the tool returned nothing)";
}
function rpcErrorText({ code, message, data }) {
	const details = data !== void 0 && data !== null && data !== message ? [`Data: ${JSON.stringify(clean(data))}`] : [];
	return readableParts([`MCP error ${code}: ${message}`, ...details]).join("\n");
}
// src/platform/fix-commands.ts
function isInstalledGlobally() {
	return programsOnPath("dsh-mcp").some((path) => !/node_modules[\\/]\.bin/.test(path));
}
function needsProfileName({ home, profile, spansProfiles }) {
	if (spansProfiles || profile === "web") return false;
	try {
		return /^[^#\n]*mcp/m.test(readFileSync(join(profileFolder(home, profile), "cordis.patch.yml"), "utf8"));
	} catch {
		return false;
	}
}
function shellCommand(place, command) {
	const { home, profile } = place;
	if (isInstalledGlobally()) return `dsh-mcp ${needsProfileName(place) ? `--dsh-profile ${profile} ` : ""}${command}`;
	if (!WINDOWS) return `dsh plugin --profile ${profile} exec dsh-mcp ${command}`;
	const modules = join(profileFolder(home, profile), "node_modules");
	if (/^[\p{L}\p{N}:\\._-]+$/u.test(modules)) return `${join(modules, ".bin", "dsh-mcp.cmd")} ${command}`;
	return `node "${join(modules, PACKAGE.name, "lib", "cli", "main.js")}" ${command}`;
}
function loginFix(host, server) {
	return t`run /mcp login ${server}, or in a terminal: ${shellCommand(host, `login ${server}`)}`;
}
function signInFix(host, server) {
	return joined([FOR_MODEL.connect, loginFix(host, server)]);
}
export { FOR_MODEL, blockText, forUser, isToolError, loginFix, notesIn, readableParts, resourceText, resultText, rpcErrorText, shellCommand, signInFix, structuredText, toolValue, unshownImage, withNotes, withoutAsking };
