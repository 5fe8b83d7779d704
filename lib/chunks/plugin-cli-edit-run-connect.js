import { WINDOWS, isObject, mapValues, parseJson, readVariable } from "./plugin-file-cli-edit-run-connect.js";
import { createRequire } from "node:module";
import { statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
// src/platform/package.ts
const require = createRequire(import.meta.url);
const path = require.resolve("dsh-mcp-client-plus/package.json");
const manifest = require(path);
const PACKAGE = {
	name: manifest.name,
	version: manifest.version
};
const PACKAGE_FOLDER = dirname(path);
const LIB_FOLDER = join(PACKAGE_FOLDER, "lib");
function isClean(value, depth) {
	if (typeof value === "string") return value.isWellFormed();
	if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
	if (typeof value !== "object" || value === null) return true;
	if (depth >= 64) return false;
	if (Array.isArray(value)) return value.every((item) => isClean(item, depth + 1));
	for (const key in value) if (!key.isWellFormed() || !isClean(value[key], depth + 1)) return false;
	return true;
}
function repair(value, depth, onTooDeep) {
	if (typeof value === "string") return value.toWellFormed();
	if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
	if (typeof value !== "object" || value === null) return value;
	if (depth >= 64) {
		onTooDeep();
		return `[left out: nested more than 64 levels deep]`;
	}
	if (!isObject(value)) return value.map((item) => repair(item, depth + 1, onTooDeep));
	const entries = Object.entries(mapValues(value, (item) => repair(item, depth + 1, onTooDeep)));
	return Object.fromEntries(entries.map(([key, item]) => [key.toWellFormed(), item]));
}
function clean(value, onTooDeep = () => {}) {
	return isClean(value, 0) ? value : repair(value, 0, onTooDeep);
}
// src/platform/json/json-size.ts
const MAX_JSON_VALUES = 1 << 21;
const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, OPEN_OBJECT] = Buffer.from("\"\\,[{");
function hasTooManyValues(text, limit) {
	if (text.length <= limit) return false;
	let values = 0;
	let inString = false;
	for (let at = 0; at < text.length && values <= limit; at++) {
		const char = text.charCodeAt(at);
		if (char === QUOTE) inString = !inString;
		else if (inString && char === BACKSLASH) at++;
		else if (!inString && (char === COMMA || char === OPEN_ARRAY || char === OPEN_OBJECT)) values++;
	}
	return values > limit;
}
function parseJsonWithinLimit(text) {
	return hasTooManyValues(text, 2097152) ? void 0 : parseJson(text);
}
// src/platform/processes/path-lookup.ts
const WINDOWS_EXTENSIONS = [
	".com",
	".exe",
	".bat",
	".cmd"
];
function fileNames(name) {
	return !WINDOWS || WINDOWS_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension)) ? [name] : WINDOWS_EXTENSIONS.map((extension) => name + extension);
}
function isProgram(path) {
	try {
		return !statSync(path).isDirectory();
	} catch (error) {
		return WINDOWS && /\\WindowsApps\\/i.test(path) && error.code === "EACCES";
	}
}
function programsOnPath(name, env = process.env) {
	return (readVariable(env, "PATH") ?? "").split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter((folder) => isAbsolute(folder)).flatMap((folder) => fileNames(name).map((file) => join(folder, file))).filter(isProgram);
}
export { LIB_FOLDER, MAX_JSON_VALUES, PACKAGE, PACKAGE_FOLDER, clean, hasTooManyValues, parseJsonWithinLimit, programsOnPath };
