import { ENGLISH, isChinese } from "./plugin-file-cli-edit-run-connect.js";
// src/language/languages.ts
async function dictionaryFor(locale) {
	if (!isChinese(locale)) return ENGLISH;
	return import("./zh.js").then(({ zh }) => zh, () => ENGLISH);
}
export { dictionaryFor };
