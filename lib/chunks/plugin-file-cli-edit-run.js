import { digest } from "./plugin-file-cli-edit-run-connect.js";
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { homedir } from "node:os";
import { distance } from "fastest-levenshtein";
// src/platform/paths.ts
function resolvePath(base, path) {
	return resolve(base, path.replace(/^~(?=$|[\\/])/, homedir));
}
function isSamePath(one, other) {
	return relative(one, other) === "";
}
function isInside(path, folder) {
	const way = relative(folder, path);
	return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
function realPath(path) {
	try {
		return realpathSync.native(path);
	} catch {
		return resolve(path);
	}
}
function dshHome(cwd = ".") {
	return resolvePath(cwd, process.env.DSH_HOME?.trim() || "~/.dsh");
}
function dataPath(home, ...parts) {
	return join(home, "mcp-client-plus", ...parts);
}
function credentialsFolder(home) {
	return dataPath(home, "credentials");
}
function secretsPath(home) {
	return join(credentialsFolder(home), "secrets.json");
}
function fileStem(name) {
	return name === name.toLowerCase() && !/^(aux|con|nul|prn|(com|lpt)\d)$/.test(name) ? name : `${name}~${digest(name).slice(0, 8)}`;
}
function profileFolder(home, profile) {
	return join(home, "profiles", profile);
}
function profileIn(folder) {
	return basename(dirname(folder)) === "profiles" ? basename(folder) : void 0;
}
// src/platform/typos.ts
const sortedLetters = (word) => word.split("").sort().join("");
function mistakes(typed, known) {
	const edits = distance(typed, known);
	return edits > 1 && sortedLetters(typed) === sortedLetters(known) ? 1 : edits;
}
function closestWord(typed, known, maxMistakes) {
	const [closest] = known.map((word) => ({
		word,
		count: mistakes(foldWord(typed), foldWord(word))
	})).filter(({ count }) => count <= maxMistakes).sort((a, b) => a.count - b.count);
	return closest?.word;
}
function foldWord(word) {
	return word.toLowerCase().replace(/[_-]/g, "");
}
export { closestWord, credentialsFolder, dataPath, dshHome, fileStem, foldWord, isInside, isSamePath, profileFolder, profileIn, realPath, resolvePath, secretsPath };
