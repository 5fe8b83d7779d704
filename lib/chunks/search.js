import { setImmediate } from "node:timers/promises";
import MiniSearch from "minisearch";
import { isObject, stringOr, stringsIn } from "./plugin-file-cli-edit-run-connect.js";
import { subschemas } from "./plugin-run-connect.js";
import { stemmer } from "stemmer";
// src/catalog/search/terms.ts
const STOP_WORDS = new Set("a an and any are as at be by can do for from how i in into is it its me my of on or our please some that the their them then there these this to us was we what which with you your".split(" "));
const stem = (word) => word === "news" ? word : stemmer(word);
function wordsIn(text) {
	return text.normalize("NFKC").replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ").toLowerCase().match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
}
function terms(text) {
	return wordsIn(text).flatMap((run) => {
		if (!/\p{sc=Han}/u.test(run)) return STOP_WORDS.has(run) ? [] : stem(run);
		const characters = Array.from(run);
		return [...characters, ...characters.slice(1).map((second, at) => characters[at] + second)];
	});
}
function compounds(text) {
	const words = wordsIn(text);
	return words.slice(1).flatMap((second, at) => {
		const parts = [words[at], second];
		if (!parts.every((part) => /^[a-z]{2,}$/.test(part) && !STOP_WORDS.has(part))) return [];
		return {
			term: stem(parts.join("")),
			parts: parts.map(stem)
		};
	});
}
// src/catalog/search/query.ts
const CHARACTER_WEIGHT = .5;
const MAX_REQUESTS = 4;
const SYNONYMS = [
	"create make new add generate",
	"read get fetch retrieve load open",
	"show view see look display inspect examine read list",
	"list enumerate ls",
	"write save store persist put dump",
	"edit update modify change replace fix patch correct amend",
	"delete remove erase forget unlink discard drop clear rm",
	"move rename relocate put mv",
	"copy duplicate clone",
	"search find locate query lookup grep recall",
	"run execute evaluate invoke",
	"start begin launch trigger",
	"close quit exit stop end dismiss cancel shut",
	"toggle enable disable switch turn",
	"select choose pick",
	"type enter input write",
	"fill populate complete",
	"click press tap",
	"navigate go visit browse open",
	"wait pause sleep",
	"compress zip gzip archive",
	"upload attach",
	"send post",
	"link connect relate relation relationship associate edge",
	"remember memory memorize",
	"sum add plus total",
	"directory folder mkdir",
	"image picture photo",
	"screenshot capture",
	"size big large small space",
	"info information metadata detail",
	"dialog alert popup modal prompt confirm",
	"url address website site link",
	"key keyboard keystroke shortcut",
	"mail email",
	"issue ticket bug",
	"database sql",
	"configuration settings",
	"event meeting appointment calendar",
	"task todo reminder",
	"user person people member",
	"note observation fact",
	"entity node record",
	"multiple several many"
].map(terms);
const SHORT_FORMS = [
	"application app",
	"argument arg",
	"authentication auth",
	"calculate calc calculator",
	"command cmd",
	"configuration config",
	"database db",
	"dependency dep",
	"directory dir",
	"document documentation doc",
	"environment env",
	"execute exec",
	"image img",
	"information info",
	"initialize init",
	"integer int",
	"javascript js",
	"kubernetes k8s",
	"library lib",
	"message msg",
	"organization org",
	"package pkg",
	"parameter param",
	"repository repo",
	"specification spec",
	"statistics stats",
	"transaction tx",
	"excel spreadsheet xlsx xls",
	"markdown md",
	"powerpoint presentation ppt pptx",
	"text txt",
	"word docx"
].map(terms);
const KINDS = {
	url: /:\/\/|\blocalhost\b|\w\.(com|org|net|io|dev)\b/i,
	file: /\.(?!(com|org|net|io|dev)\b)[a-z]/,
	image: /\.(png|jpe?g|gif|svg|webp)\b/i,
	path: /\w\/\w/,
	number: /(^|\s)\d[\d.]*(\s|$)/
};
function groupedWith(term, groups) {
	return groups.filter((group) => group.includes(term)).flatMap((group) => group.filter((other) => other !== term));
}
function requestsIn(query) {
	const requests = query.split(/[,;，；]/).filter((part) => terms(part).length > 1);
	return requests.length > 1 ? requests.slice(0, MAX_REQUESTS) : [];
}
function parseQuery(query) {
	const kinds = Object.entries(KINDS).flatMap(([kind, pattern]) => pattern.test(query) ? kind : []);
	const joined = compounds(query);
	return [...new Set([query, ...kinds].flatMap(terms))].map((term) => ({
		spellings: [term, ...joined.filter(({ parts }) => parts.includes(term)).map((whole) => whole.term)].flatMap((form) => [form, ...groupedWith(form, SHORT_FORMS)]),
		synonyms: groupedWith(term, SYNONYMS),
		weight: /^\p{sc=Han}$/u.test(term) ? CHARACTER_WEIGHT : 1
	}));
}
// src/catalog/search/search.ts
const TOOLS_PER_SLICE = 100;
const MAX_INDEXED_CHARS = 2e3;
const MAX_SUMMARY_CHARS = 200;
const MAX_ABOUT_CHARS = 300;
const MAX_INDEXED_PER_LEVEL = 100;
const MAX_SELECTIVE_COUNT = 4e3;
const MIN_PART_LENGTH = 4;
const MAX_LONGER_NAMES = 10;
const SYNONYM_WEIGHT = .5;
const WHOLE_NAME_BONUS = .25;
const BOOSTS = {
	name: 2,
	summary: .6,
	description: .6,
	parameters: .3,
	server: 1,
	about: .3
};
function summaryOf({ title = "", description }) {
	const [sentence] = description.slice(0, MAX_SUMMARY_CHARS).trim().split(/\.\s|[。\n]/, 1);
	return `${title} ${sentence}`;
}
function ownWordsOf({ server, tool }) {
	const [words, ofServer] = [terms(tool.name), terms(server)];
	const own = words.filter((word) => !ofServer.includes(word));
	return own.length > 0 ? own : words;
}
const isName = (field) => field === "name" || field === "server";
function termsOfField(text, field) {
	const joinable = isName(field) ? [text] : text.split(/[^A-Za-z]+/).filter((word) => /[a-z][A-Z]/.test(word));
	return [...terms(text), ...joinable.flatMap(compounds).map(({ term }) => term)];
}
function wordsOf({ properties, description, enum: choices }) {
	return [
		...isObject(properties) ? Object.keys(properties) : [],
		stringOr(description, ""),
		...stringsIn(choices)
	].join(" ");
}
function parameterText({ inputSchema }) {
	let text = "";
	for (let level = [inputSchema]; level.length > 0 && text.length < MAX_INDEXED_CHARS;) {
		text += ` ${level.map(wordsOf).join(" ")}`;
		level = level.flatMap((schema) => Object.keys(schema).flatMap((key) => subschemas(schema, key).slice(0, MAX_INDEXED_PER_LEVEL))).slice(0, MAX_INDEXED_PER_LEVEL);
	}
	return text.slice(0, MAX_INDEXED_CHARS);
}
var ToolIndex = class ToolIndex {
	#hits;
	#counts = new Map();
	#keys = new Map();
	#nameTerms = new Set();
	#nameParts = new Map();
	#index = new MiniSearch({
		fields: Object.keys(BOOSTS),
		tokenize: (text, field) => {
			const found = termsOfField(text, field);
			if (isName(field)) {
				for (const term of terms(text)) if (/^[a-z]+$/.test(term)) this.#nameTerms.add(term);
			}
			for (const term of new Set(found)) this.#counts.set(term, (this.#counts.get(term) ?? 0) + 1);
			return found;
		},
		processTerm: (term) => this.#keys.get(term) ?? this.#keys.set(term, this.#keys.size.toString(36)).get(term),
		searchOptions: {
			tokenize: (term) => [term],
			boost: BOOSTS,
			bm25: {
				k: 1.2,
				b: .7,
				d: 0
			}
		}
	});
	constructor(hits) {
		this.#hits = hits;
	}
	static async of(hits, about) {
		const index = new ToolIndex(hits);
		for (const [id, hit] of hits.entries()) {
			if (id % TOOLS_PER_SLICE === 0) await setImmediate();
			index.#add(id, hit, about?.get(hit.server));
		}
		return index;
	}
	#add(id, hit, about) {
		const { server, tool } = hit;
		this.#index.add({
			id,
			server,
			about: about?.slice(0, MAX_ABOUT_CHARS),
			name: tool.name,
			summary: summaryOf(tool),
			description: tool.description.slice(0, MAX_INDEXED_CHARS),
			parameters: parameterText(tool)
		});
		const words = ownWordsOf(hit);
		for (const word of words) {
			if (!this.#nameParts.has(word)) this.#nameParts.set(word, []);
			this.#nameParts.get(word).push({
				id,
				share: 1 / words.length
			});
		}
	}
	search(query) {
		const text = query.slice(0, MAX_INDEXED_CHARS);
		const ranked = this.#rank(text);
		const bestOfEach = requestsIn(text).flatMap((request) => this.#rank(request).slice(0, 1));
		return (bestOfEach.length > 0 ? [...new Set([
			...ranked.slice(0, 1),
			...bestOfEach,
			...ranked
		])] : ranked).map((id) => this.#hits[id]);
	}
	#rank(query) {
		const scores = this.#score(parseQuery(query).map((term) => this.#withLongerNames(term)));
		const ids = [];
		for (let id = 0; id < scores.length; id++) if (scores[id] > 0) ids.push(id);
		return ids.sort((a, b) => scores[b] - scores[a]);
	}
	#withLongerNames(asked) {
		const [term = ""] = asked.spellings;
		const longer = (term.length < MIN_PART_LENGTH ? [] : [...this.#nameTerms]).filter((name) => name !== term && (name.startsWith(term) || name.endsWith(term)));
		return {
			...asked,
			synonyms: [...asked.synonyms, ...longer.slice(0, MAX_LONGER_NAMES)]
		};
	}
	#score(queryTerms) {
		const selective = this.#selectiveTerms(queryTerms);
		const column = () => new Float64Array(this.#hits.length);
		const [best, sum, matched] = [
			column(),
			column(),
			column()
		];
		const asked = new Map();
		for (const { spellings, synonyms, weight } of queryTerms) {
			best.fill(0);
			for (const word of new Set([...spellings, ...synonyms])) {
				const closeness = spellings.includes(word) ? 1 : SYNONYM_WEIGHT;
				asked.set(word, Math.max(closeness, asked.get(word) ?? 0));
				for (const { id, score } of selective.has(word) ? this.#index.search(word) : []) {
					const gain = Math.max(0, score * closeness * weight - best[id]);
					if (best[id] === 0) matched[id] += weight;
					best[id] += gain;
					sum[id] += gain;
				}
			}
		}
		const ofName = column();
		for (const [word, closeness] of asked) for (const { id, share } of this.#nameParts.get(word) ?? []) ofName[id] += share * closeness;
		for (let id = 0; id < sum.length; id++) sum[id] *= matched[id] * (1 + WHOLE_NAME_BONUS * ofName[id]);
		return sum;
	}
	#selectiveTerms(queryTerms) {
		const count = (term) => this.#counts.get(term) ?? 0;
		const rarestFirst = (asked) => asked.filter(count).sort((a, b) => count(a) - count(b));
		const known = [...rarestFirst(queryTerms.flatMap(({ spellings }) => spellings)), ...rarestFirst(queryTerms.flatMap(({ synonyms }) => synonyms))];
		return new Set(known.filter((term, at) => at === 0 || count(term) <= MAX_SELECTIVE_COUNT));
	}
};
export { ToolIndex };
