import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { textBeforeMasking } from "./connect.js";
import { isObject, stringOr, t } from "./plugin-file-cli-edit-run-connect.js";
import { MAIN_FILE, splitMainFile, uriKey } from "./plugin-run.js";
// src/catalog/skills/verify.ts
function hasFrontmatter(text, listed) {
	try {
		return isDeepStrictEqual(parse(splitMainFile(text)?.frontmatter ?? "", { logLevel: "error" }), listed);
	} catch {
		return false;
	}
}
function verifyFile(skill, file, reply, secrets) {
	const item = [reply.contents].flat().filter(isObject).find(({ uri }) => uriKey(stringOr(uri, "")) === uriKey(file.uri));
	if (!item) return t`the server did not send it`;
	const { text, blob, mimeType = null } = item;
	const isText = typeof text === "string";
	const bytes = isText ? Buffer.from(textBeforeMasking.get(item) ?? text) : Buffer.from(stringOr(blob, ""), "base64");
	if (bytes.length !== file.size) return t`it has ${bytes.length} bytes, and the server had listed ${file.size}`;
	if (`sha256:${hash("sha256", bytes)}` !== file.digest) return t`its digest is not the one that the server had listed`;
	if (file !== skill.files[0]) return {
		uri: file.uri,
		mimeType,
		...isText ? { text } : { blob: stringOr(blob, "") }
	};
	const markdown = isText ? text : secrets.mask(bytes.toString());
	if (hasFrontmatter(markdown, skill.frontmatter)) return {
		uri: file.uri,
		mimeType,
		text: markdown
	};
	return t`the front matter of ${MAIN_FILE} is not what the server had listed`;
}
export { verifyFile };
