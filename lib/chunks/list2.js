import * as v from "valibot";
import { Text, digest, excerpt, isObject, mapText, stringOr, t, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { asMessage, issueWords } from "./plugin-file-edit-run.js";
import { readPages } from "./connect.js";
import { MAIN_FILE, isFileOf, uriKey } from "./plugin-run.js";
// src/catalog/skills/list.ts
const MAX_SKILLS = 100;
const [MAX_FILES, MAX_BYTES] = [512, 16 << 20];
const MAX_MAIN_FILE_BYTES = 262144;
const MAX_ENTRY_CHARS = 262144;
const MAX_NOTES = 5;
const Entry = v.object({
	uri: v.pipe(v.string(), v.url(), v.endsWith(`/${MAIN_FILE}`, asMessage(t`it does not end in /${MAIN_FILE}`))),
	frontmatter: v.looseObject({
		name: v.pipe(v.string(), v.maxLength(64), v.regex(/^[a-z\d]+(-[a-z\d]+)*$/, asMessage(t`it is not a name such as pdf-forms`))),
		description: v.pipe(v.string(), v.maxGraphemes(1024), v.regex(/\S/, asMessage(t`it is empty`)))
	}),
	resources: v.pipe(v.array(v.object({
		uri: v.string(),
		digest: v.pipe(v.string(), v.regex(/^sha256:[\da-f]{64}$/)),
		size: v.pipe(v.number(), v.minValue(0))
	}), asMessage(t`without a digest of each file, it cannot be verified`)), v.maxLength(MAX_FILES, asMessage(t`it has more than ${MAX_FILES} files`)))
});
function parseSkill(prefix, item) {
	if (JSON.stringify(item).length > MAX_ENTRY_CHARS) return t`its entry is longer than ${MAX_ENTRY_CHARS} characters`;
	const { success, output, issues } = v.safeParse(Entry, item, { abortEarly: true });
	if (!success) return t`${v.getDotPath(issues[0]) ?? t`its entry`}: ${issueWords(issues[0])}`;
	const { uri, frontmatter, resources } = output;
	const main = resources.find((file) => uriKey(file.uri) === uriKey(uri));
	if (!main) return t`${MAIN_FILE} is not among its files`;
	if (main.size > MAX_MAIN_FILE_BYTES) return t`its ${MAIN_FILE} has more than ${MAX_MAIN_FILE_BYTES} bytes`;
	if (resources.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES) return t`it has more than ${MAX_BYTES} bytes`;
	const skill = {
		name: [prefix, frontmatter.name].filter(Boolean).join("-"),
		description: frontmatter.description,
		root: uri.slice(0, -MAIN_FILE.length),
		frontmatter,
		files: [main, ...resources.filter((file) => file !== main)],
		fingerprint: digest([frontmatter.description, resources.map((file) => `${file.uri} ${file.digest}`).sort()])
	};
	return resources.every((file) => isFileOf(skill, file.uri)) ? skill : t`one of its files is outside its folder`;
}
async function listSkills(serverName, fetchPage) {
	const prefix = (serverName.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
	const byRoot = new Map();
	const notes = [];
	const take = async (items) => {
		for (const item of items) {
			if (byRoot.size + notes.length >= MAX_SKILLS) return t`listing stopped at ${MAX_SKILLS} skills`;
			const skill = parseSkill(prefix, item);
			const uri = excerpt(stringOr(isObject(item) ? item.uri : "", ""), 100);
			if (skill instanceof Text) notes.push(t`the skill ${uri} is left out: ${mapText(skill, excerpt)}`);
			else if (byRoot.has(uriKey(skill.root))) notes.push(t`the skill ${uri} is listed more than once`);
			else byRoot.set(uriKey(skill.root), skill);
		}
	};
	try {
		const stop = await readPages("skills", fetchPage, take);
		return {
			skills: [...Map.groupBy(byRoot.values(), ({ name }) => name).values()].flatMap((group) => group.length === 1 ? group : group.map((one) => ({
				...one,
				name: `${one.name}-${digest(one.root).slice(0, 6)}`
			}))),
			notes: notes.slice(0, MAX_NOTES).concat(stop ?? [])
		};
	} catch (error) {
		return { notes: [t`its skills could not be listed: ${mapText(wordsOf(error), excerpt)}`] };
	}
}
export { listSkills };
