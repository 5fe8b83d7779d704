import { Fault, excerpt, isObject, t } from "./plugin-file-cli-edit-run-connect.js";
import { parseJsonDocument } from "./file-edit-run.js";
// src/inventory/sources/servers-text.ts
const SERVERS_KEY = "mcpServers";
const FORM = t`write the file as { "${SERVERS_KEY}": { "NAME": { … } } }`;
function parseServersText(path, text) {
	const document = parseJsonDocument(text, path);
	const refuse = (key, problem, fix = FORM) => {
		const message = t`${path}, line ${document.lineOf(key)}: "${excerpt(String(key.at(-1)), 60)}" ${problem}`;
		return new Fault("invalid-config", message, fix);
	};
	const root = document.root ?? {};
	if (!isObject(root)) throw new Fault("invalid-config", t`${path} does not hold a JSON object`, FORM);
	const [repeated] = document.repeatedKeys([]);
	if (repeated) throw refuse(repeated, t`is set twice`, t`remove one of them`);
	const stray = Object.keys(root).find((key) => key !== "mcpServers" && key !== "$schema");
	if (stray !== void 0) throw refuse([stray], t`is outside "${SERVERS_KEY}"`);
	const { [SERVERS_KEY]: servers = {} } = root;
	if (!isObject(servers)) throw refuse([SERVERS_KEY], t`is not a map of names to servers`);
	return {
		document,
		servers
	};
}
export { SERVERS_KEY, parseServersText };
