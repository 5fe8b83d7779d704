#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { UsageError } from "../chunks/cli-edit-run.js";
import { printable, t, translate } from "../chunks/plugin-file-cli-edit-run-connect.js";
import { shellCommand } from "../chunks/plugin-cli-edit-run.js";
import { PACKAGE, PACKAGE_FOLDER } from "../chunks/plugin-cli-edit-run-connect.js";
import { TERMINAL_COMMANDS, parseCommandLine } from "../chunks/cli.js";
import { terminalDictionary, terminalPlace } from "../chunks/cli-edit.js";
// src/cli/main.ts
function print(text) {
	process.stdout.write(`${text}\n`);
	return 0;
}
async function main(args) {
	if (args[0] === "__complete") return print(await (await import("../chunks/complete.js")).complete(args[1]));
	const request = parseCommandLine(args);
	if (request === "version") return print(PACKAGE.version);
	if ("helpOn" in request) return print((await import("../chunks/help.js")).helpText(request.helpOn));
	return (await import("../chunks/perform.js")).perform(request);
}
enableCompileCache(join(PACKAGE_FOLDER, "node_modules", ".cache", "compiled"));
const args = process.argv.slice(2);
process.stdout.on("error", () => {});
process.exitCode = await main(args).catch(async (error) => {
	if (!(error instanceof UsageError)) throw error;
	const name = args.find((word) => Object.hasOwn(TERMINAL_COMMANDS, word));
	const help = shellCommand(terminalPlace(void 0), name ? `help ${name}` : "help");
	const dictionary = await terminalDictionary();
	const advice = t`For help, run: ${help}`.in(dictionary);
	process.stderr.write(printable(`dsh-mcp: ${translate(error.words, dictionary)}\n${advice}\n`));
	return 2;
});
export {};
