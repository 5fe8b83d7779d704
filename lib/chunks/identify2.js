import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { checkoutOf } from "./plugin-file-edit-run.js";
import { stringsIn } from "./plugin-file-cli-edit-run-connect.js";
import { dshHome, isInside, isSamePath } from "./plugin-file-cli-edit-run.js";
import { DIALECTS, cline } from "./clients.js";
import { applicationFolder, askIfOtherRules, commandWords, standard } from "./file-edit-run.js";
// src/inventory/dialects/identify.ts
const unlessHome = (folder) => isSamePath(folder, homedir()) ? void 0 : resolve(folder);
function dialectOfText(root) {
	const dialect = DIALECTS.find((known) => known.recognizes?.(root)) ?? standard;
	return {
		...dialect,
		async read(source) {
			const drafts = await dialect.read(source);
			askIfOtherRules(drafts ?? [], source, dialect.ruleKeys);
			return drafts;
		}
	};
}
function projectAround(path) {
	const hidden = [dirname(path), dirname(dirname(path))].find((folder) => basename(folder).startsWith("."));
	return hidden === void 0 || isInside(hidden, dshHome()) ? void 0 : unlessHome(dirname(hidden));
}
function namesFileIn(folder, { settings: { command, args, envFile, cwd } }) {
	const words = stringsIn([
		commandWords(command, folder) ?? command,
		args,
		envFile
	].flat()).map((word) => word.replace(/^-[\w-]+=/, ""));
	return (cwd ? stringsIn([cwd]) : words.filter((word) => /[./\\]/.test(word))).some((path) => /\w/.test(path) && !isAbsolute(path) && existsSync(join(folder, path)));
}
function withProjectsByEvidence(dialect, path) {
	const folders = [dirname(path), checkoutOf(dirname(path))?.top].flatMap((folder) => (folder && unlessHome(folder)) ?? []);
	return {
		...dialect,
		async read(source) {
			const drafts = await dialect.read(source);
			for (const draft of drafts ?? []) draft.project ??= folders.find((folder) => namesFileIn(folder, draft));
			return drafts;
		}
	};
}
function identifyFile(path, root) {
	const owner = DIALECTS.find((dialect) => dialect.userFiles().some((file) => isSamePath(file, path)));
	if (owner) return {
		dialect: owner,
		isInPlace: true
	};
	if (basename(path) === "cline_mcp_settings.json") return { dialect: cline };
	for (const dialect of DIALECTS) {
		const file = dialect.projectFiles.find((name) => path.endsWith(sep + join(name)));
		if (file) return {
			dialect,
			project: unlessHome(path.slice(0, -file.length)),
			isInPlace: true
		};
	}
	const [dialect, project] = [dialectOfText(root), projectAround(path)];
	return project ? {
		dialect,
		project
	} : { dialect: withProjectsByEvidence(dialect, path) };
}
function inputScopeOf(path, isCopied) {
	return !isCopied && isSamePath(dirname(path), join(applicationFolder("Code"), "User")) ? void 0 : path;
}
export { dialectOfText, identifyFile, inputScopeOf };
