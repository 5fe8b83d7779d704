import { Fault, RPC_CODES, RpcError, TextError, WINDOWS, codeOf, connectionLost, describeExitCode, digest, excerpt, isObject, joined, mapValues, mergeVariables, messageOf, outOfResources, parseJson, quoteLongIntegers, readVariable, stringOr, stringsIn, t, timedOut, toFault, tooLarge, unicodeEscapes, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { MAX_TIMER_MS, abortable, backoff, detach, ignore, onAbort, onProcessEnd, settlesWithin, sleep, withDeadline } from "./plugin-file-edit-run-connect.js";
import { isInherited } from "./plugin-edit-run-connect.js";
import { MAX_JSON_VALUES, PACKAGE, clean, hasTooManyValues, programsOnPath } from "./plugin-cli-edit-run-connect.js";
import { References, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS, allowsType, describe, findSignInLink, isDefinition, isSchema, mapSubschemas, publicName, subschemas, walkSchema } from "./plugin-run-connect.js";
import { hash } from "node:crypto";
import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { setImmediate as setImmediate$1 } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { PassThrough } from "node:stream";
import { execFile, spawn, spawnSync } from "node:child_process";
import crossSpawn from "cross-spawn";
import { isUtf8 } from "node:buffer";
// src/connection/transport/forms.ts
const MAX_QUESTION_SIZE = 262144;
const ITEM_SIZE = 16;
const MAX_NESTING = 8;
const FORMATS = [
	"email",
	"uri",
	"date",
	"date-time"
];
function withoutUndefined(draft) {
	return Object.fromEntries(Object.entries(draft).filter((entry) => entry[1] !== void 0));
}
function numbers(keywords, ...names) {
	return Object.fromEntries(names.filter((name) => Number.isFinite(keywords(name))).map((name) => [name, keywords(name)]));
}
var QuestionReader = class {
	#root;
	#size = 0;
	constructor(root) {
		this.#root = root;
	}
	text(value) {
		if (typeof value !== "string") return void 0;
		this.#count(value.length);
		return value;
	}
	form() {
		const keywords = this.#resolve(this.#root);
		const properties = keywords("properties");
		const required = new Set(this.#list(keywords("required")));
		const fields = Object.entries(isObject(properties) ? properties : {}).flatMap(([name, schema]) => {
			this.#count(ITEM_SIZE + name.length);
			const field = this.#field(this.#resolve(schema));
			if (!field && required.has(name)) throw new TextError(t`a form cannot hold its field "${excerpt(name, 64)}"`);
			return field ? [[name, withoutUndefined(field)]] : [];
		});
		const names = fields.map(([name]) => name).filter((name) => required.has(name));
		const choices = fields.flatMap(([name, { type, oneOf }]) => type !== "string" && oneOf ? [[name, oneOf]] : []);
		const numberChoices = choices.length > 0 && { numberChoices: Object.fromEntries(choices) };
		return {
			type: "object",
			properties: Object.fromEntries(fields),
			required: names,
			...numberChoices
		};
	}
	#count(size) {
		this.#size += size;
		if (this.#size > MAX_QUESTION_SIZE) throw new TextError(t`it is larger than ${MAX_QUESTION_SIZE} characters`);
	}
	#list(value) {
		const items = Array.isArray(value) ? value : [];
		this.#count(items.length * ITEM_SIZE);
		return items;
	}
	#alternatives(union) {
		return this.#list(union).filter(isObject).filter((option) => option.type !== "null");
	}
	#inner({ $ref, allOf, anyOf, oneOf }) {
		const [, section, name] = /^#\/(\$defs|definitions)\/(.+)$/.exec(this.text($ref) ?? "") ?? [];
		const definitions = section && this.#root[section];
		if (name && isObject(definitions)) return definitions[name];
		return this.#alternatives(allOf ?? anyOf ?? oneOf).find((option) => !("const" in option));
	}
	#resolve(schema) {
		const layers = [];
		for (let layer = schema; isObject(layer) && layers.length < MAX_NESTING; layer = this.#inner(layer)) layers.push(layer);
		return (name) => (/^(any|one)Of$/.test(name) ? layers.at(-1) : layers.find((layer) => name in layer))?.[name];
	}
	#choices(keywords) {
		const titled = this.#alternatives(keywords("oneOf") ?? keywords("anyOf"));
		const titles = this.#list(keywords("enumNames"));
		return [...titled.map((option) => ({
			value: option.const ?? null,
			title: option.title
		})), ...this.#list(keywords("enum") ?? [keywords("const") ?? null]).map((value, at) => ({
			value,
			title: titles[at]
		}))].filter(({ value }) => typeof value !== "object");
	}
	#titled(choices) {
		return choices.flatMap(({ value, title }) => {
			const text = this.text(value);
			return text === void 0 ? [] : {
				const: text,
				title: this.text(title) ?? text
			};
		});
	}
	#field(keywords) {
		const choices = this.#choices(keywords);
		const type = [stringOr(keywords("type"), []), this.#list(keywords("type"))].flat().find((name) => name !== "null") ?? typeof (choices[0]?.value ?? "");
		const given = keywords("default");
		const field = {
			type,
			title: this.text(keywords("title")),
			description: this.text(keywords("description"))
		};
		switch (type) {
			case "boolean": return {
				...field,
				default: typeof given === "boolean" ? given : void 0
			};
			case "integer":
			case "number": {
				const oneOf = choices.flatMap(({ value, title }) => typeof value === "number" ? {
					const: value,
					title: this.text(title) ?? String(value)
				} : []);
				if (choices.length > 0 && oneOf.length === 0) return void 0;
				return {
					...field,
					...numbers(keywords, "minimum", "maximum", "default"),
					...oneOf.length > 0 && { oneOf }
				};
			}
			case "string": {
				if (choices.length > 0) return {
					...field,
					oneOf: this.#titled(choices),
					default: this.text(given)
				};
				const format = FORMATS.includes(keywords("format")) ? keywords("format") : void 0;
				return {
					...field,
					format,
					...numbers(keywords, "minLength", "maxLength"),
					default: this.text(given)
				};
			}
			case "array": {
				const items = this.#resolve(keywords("items"));
				if ((items("type") ?? "string") !== "string") return void 0;
				return {
					...field,
					...numbers(keywords, "minItems", "maxItems"),
					items: { anyOf: this.#titled(this.#choices(items)) },
					default: Array.isArray(given) ? stringsIn(this.#list(given).map((item) => this.text(item))) : void 0
				};
			}
			default: return;
		}
	}
};
function normalizeElicitation(params) {
	const { mode, message, url, elicitationId, requestedSchema } = isObject(params) ? params : {};
	const reader = new QuestionReader(isObject(requestedSchema) ? requestedSchema : {});
	const question = {
		mode: stringOr(mode, "form"),
		message: reader.text(message) ?? ""
	};
	if (mode === "url") return {
		...question,
		url: reader.text(url) ?? "",
		elicitationId: reader.text(elicitationId) ?? ""
	};
	if (question.mode !== "form") throw new TextError(t`its mode "${excerpt(question.mode, 64)}" is unknown`);
	return {
		...question,
		requestedSchema: reader.form()
	};
}
// src/connection/transport/revisions.ts
const MODERN_REVISION = "2026-07-28";
const LEGACY_REVISIONS = [
	"2025-11-25",
	"2025-06-18",
	"2025-03-26",
	"2024-11-05",
	"2024-10-07"
];
const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
const LOG_LEVEL_META_KEY = "io.modelcontextprotocol/logLevel";
const SERVER_INFO_META_KEY = "io.modelcontextprotocol/serverInfo";
const EMPTY_RESULT = {
	resultType: "complete",
	ttlMs: 0,
	cacheScope: "private",
	completion: { values: [] },
	...Object.fromEntries([
		"tools",
		"content",
		"resources",
		"resourceTemplates",
		"contents",
		"prompts",
		"messages"
	].map((key) => [key, []]))
};
function objectOrEmpty(value) {
	return isObject(value) ? value : {};
}
function capabilitiesOf(declared) {
	const { extensions, ...others } = objectOrEmpty(declared);
	const present = [
		"tools",
		"resources",
		"prompts",
		"logging",
		"completions"
	].filter((name) => others[name]);
	const flags = (name) => mapValues(objectOrEmpty(others[name]), (flag) => flag === true);
	return {
		...Object.fromEntries(present.map((name) => [name, flags(name)])),
		extensions: mapValues(objectOrEmpty(extensions), objectOrEmpty)
	};
}
function serverInfoOf(info) {
	const { name, title, description, version } = objectOrEmpty(info);
	return {
		name: stringOr(name, ""),
		title: stringOr(title, ""),
		description: stringOr(description, ""),
		version: typeof version === "number" ? String(version) : stringOr(version, "")
	};
}
function describeServer({ capabilities, instructions }) {
	return {
		capabilities: capabilitiesOf(capabilities),
		instructions: stringOr(instructions, "")
	};
}
function unusableQuestion(error) {
	const message = t`the server's question cannot be shown: ${wordsOf(error)}`;
	return new Fault("protocol", message, t`update the server, or report this to its author`);
}
function keepsAsking() {
	const message = t`the server keeps asking for input that was not given`;
	return new Fault("protocol", message, t`call the tool where the user can answer its question, or do without it`);
}
function inputRequired({ inputRequests, requestState }) {
	try {
		const requests = objectOrEmpty(inputRequests);
		if (Object.keys(requests).length > 64) throw new TextError(t`it has more than ${64} parts`);
		return {
			resultType: "input_required",
			inputRequests: mapValues(requests, (request) => isObject(request) && request.method === "elicitation/create" ? {
				method: request.method,
				params: normalizeElicitation(request.params)
			} : request),
			requestState: requestState ?? null
		};
	} catch (error) {
		throw unusableQuestion(error);
	}
}
function normalizeResult({ method, params }, result, modern) {
	const startsTask = method === "tools/call" && result.resultType === "task";
	const resultType = modern && !startsTask ? result.resultType ?? "complete" : "complete";
	if (resultType === "input_required") return inputRequired(result);
	const shown = {
		...EMPTY_RESULT,
		resultType,
		verbatim: result
	};
	if (method === "initialize") {
		const protocolVersion = stringOr(result.protocolVersion, stringOr(params?.protocolVersion, ""));
		return {
			...shown,
			...describeServer(result),
			protocolVersion,
			serverInfo: serverInfoOf(result.serverInfo)
		};
	}
	if (method === "server/discover") {
		const _meta = { [SERVER_INFO_META_KEY]: serverInfoOf(objectOrEmpty(result._meta)[SERVER_INFO_META_KEY]) };
		return {
			...shown,
			...describeServer(result),
			supportedVersions: stringsIn(result.supportedVersions),
			_meta
		};
	}
	return shown;
}
function normalizeError(error) {
	const { code, message, data } = isObject(error) ? error : { message: error };
	return {
		code: Number.isSafeInteger(code) ? Number(code) : RPC_CODES.internalError,
		message: stringOr(message, ""),
		data
	};
}
function normalizeParams(method, params) {
	const given = Object.fromEntries(Object.entries(objectOrEmpty(params)).filter(([, value]) => value !== null));
	if (method !== "notifications/progress") return given;
	return {
		progressToken: given.progressToken ?? null,
		progress: typeof given.progress === "number" ? given.progress : 0
	};
}
// src/catalog/pages.ts
const MAX_PAGES = 1e3;
async function readPages(what, fetchPage, take) {
	const seen = new Set();
	for (let cursor; seen.size < MAX_PAGES;) {
		const page = await fetchPage(cursor === void 0 ? void 0 : { cursor }).catch((error) => {
			if (cursor === "" && error instanceof RpcError) return {};
			throw error;
		});
		const items = page[what] ?? [];
		if (!Array.isArray(items)) throw new TextError(t`its list of ${what} is not a list`);
		const next = typeof page.nextCursor === "string" || typeof page.nextCursor === "number" ? page.nextCursor : void 0;
		const pageId = digest([next, items.map((item) => isObject(item) ? stringOr(item.name ?? item.uri, "") : "")]);
		if (seen.has(pageId)) return cursor === "" ? void 0 : t`listing ${what} stopped, because the server repeated a page`;
		seen.add(pageId);
		const stop = await take(items);
		if (stop || next === void 0) return stop;
		cursor = next;
	}
	return t`listing ${what} stopped at ${MAX_PAGES} pages`;
}
// src/catalog/schema/aliases.ts
const MAX_NAME_LENGTH = 64;
const HASH_LENGTH = 8;
const NAME_RULES = [
	"propertyNames",
	"dependentRequired",
	"dependentSchemas",
	"dependencies",
	"if",
	"then",
	"else",
	"unevaluatedProperties"
];
function isPortableName(name) {
	return name.length <= MAX_NAME_LENGTH && /^[\w.-]+$/.test(name);
}
function chooseAlias(name, taken) {
	const plain = name.match(/[\w.-]+/g)?.join("_") ?? "";
	const stem = plain.slice(0, 55) || "arg";
	let alias = plain;
	for (let attempt = 0; !isPortableName(alias) || taken.has(alias); attempt++) alias = `${stem}_${digest([name, attempt]).slice(0, HASH_LENGTH)}`;
	return alias;
}
function aliasParameters(root) {
	const properties = root.properties;
	const taken = new Set([...Object.keys(properties), ...stringsIn(root.required)]);
	const aliases = new Map();
	for (const name of Object.keys(properties).filter((key) => !isPortableName(key)).sort()) {
		const alias = chooseAlias(name, taken);
		aliases.set(name, alias);
		taken.add(alias);
	}
	if (aliases.size === 0) return [];
	const renamed = ([name, schema]) => {
		if (!aliases.has(name)) return [name, schema];
		const described = isObject(schema) ? { ...schema } : schema ? {} : { not: {} };
		describe(described, `The server calls this ${JSON.stringify(name)}.`);
		return [aliases.get(name), described];
	};
	root.properties = Object.fromEntries(Object.entries(properties).map(renamed));
	if (root.required) root.required = stringsIn(root.required).map((name) => aliases.get(name) ?? name);
	for (const keyword of NAME_RULES) delete root[keyword];
	if (root.patternProperties) for (const keyword of ["patternProperties", "additionalProperties"]) delete root[keyword];
	return [...aliases].map(([name, alias]) => [alias, name]);
}
// src/catalog/schema/budget.ts
const MAX_DEPTH = 64;
var OverBudget = class extends Error {};
var Budget = class {
	#left;
	#depth = 0;
	constructor(limit) {
		this.#left = limit;
	}
	spend(amount) {
		this.#left -= amount;
		if (this.#left < 0) throw new OverBudget();
	}
	descend(work) {
		if (++this.#depth > MAX_DEPTH) throw new OverBudget();
		const result = work();
		this.#depth--;
		return result;
	}
};
function withinBudget(limit, work) {
	try {
		return work(new Budget(limit));
	} catch (error) {
		if (error instanceof OverBudget) return void 0;
		throw error;
	}
}
// src/catalog/schema/flatten.ts
const REFUSED_AT_ROOT = [
	"allOf",
	"anyOf",
	"oneOf",
	"not",
	"enum",
	"const",
	"$ref"
];
const ENTRY_COST = 32;
const MAX_HINT_LENGTH = 1e3;
const ANYTHING = {
	properties: new Map(),
	alternativeProperties: new Map(),
	required: new Set()
};
const saysNothing = (shape) => shape.properties.size + shape.alternativeProperties.size + shape.required.size === 0 && !shape.hint;
const allProperties = (shape) => new Map([...shape.alternativeProperties, ...shape.properties]);
var Flattener = class {
	#definitions;
	#budget;
	#shapes = new Map();
	#representatives = new Map();
	#byText = new Map();
	constructor(definitions, budget) {
		this.#definitions = definitions;
		this.#budget = budget;
	}
	shapeOf(schema) {
		if (!isObject(schema)) return schema ? ANYTHING : void 0;
		if (!this.#shapes.has(schema)) {
			this.#shapes.set(schema, ANYTHING);
			this.#shapes.set(schema, allowsType(schema, "object") ? this.#budget.descend(() => this.#read(schema)) : void 0);
		}
		return this.#shapes.get(schema);
	}
	#read({ properties = {}, required, $ref, allOf = [], anyOf, oneOf }) {
		const parts = [
			{
				...ANYTHING,
				properties: new Map(Object.entries(properties)),
				required: new Set(stringsIn(required))
			},
			$ref ? this.shapeOf(this.#definitions.get($ref)) : ANYTHING,
			...allOf.map((branch) => this.shapeOf(branch)),
			...[anyOf, oneOf].filter(Array.isArray).map((branches) => this.#union(branches))
		];
		return parts.every((part) => part !== void 0) ? this.#intersection(parts) : void 0;
	}
	#intersection(parts) {
		const shapes = [...new Set(parts)].filter((shape) => !saysNothing(shape));
		if (shapes.length <= 1) return shapes[0] ?? ANYTHING;
		this.#payFor(shapes);
		return {
			properties: this.#combine("allOf", shapes.map((shape) => shape.properties)),
			alternativeProperties: this.#combine("anyOf", shapes.map((shape) => shape.alternativeProperties)),
			required: new Set(shapes.flatMap((shape) => [...shape.required])),
			hint: shapes.find((shape) => shape.hint)?.hint
		};
	}
	#union(branches) {
		const shapes = [...new Set(branches.map((branch) => this.shapeOf(branch)))].filter((shape) => shape !== void 0);
		if (shapes.length === 0) return void 0;
		this.#payFor(shapes);
		const required = shapes.map((shape) => shape.required).reduce((common, next) => new Set([...common].filter((name) => next.has(name))));
		return {
			properties: new Map(),
			alternativeProperties: this.#combine("anyOf", shapes.map(allProperties)),
			required,
			hint: shapes.every((shape) => shape.required.size > required.size) ? hintFor(shapes) : void 0
		};
	}
	#payFor(shapes) {
		for (const { properties, alternativeProperties, required } of shapes) this.#budget.spend(ENTRY_COST * (properties.size + alternativeProperties.size + required.size));
	}
	#combine(keyword, maps) {
		const variants = new Map();
		for (const map of maps) for (const [name, schema] of map) variants.set(name, (variants.get(name) ?? new Set()).add(this.#representative(schema)));
		return new Map([...variants].map(([name, [first, ...others]]) => [name, others.length > 0 ? { [keyword]: [first, ...others] } : first]));
	}
	#representative(schema) {
		if (!this.#representatives.has(schema)) {
			const text = JSON.stringify(schema);
			this.#budget.spend(text.length);
			if (!this.#byText.has(text)) this.#byText.set(text, schema);
			this.#representatives.set(schema, this.#byText.get(text));
		}
		return this.#representatives.get(schema);
	}
};
function hintFor(alternatives) {
	const sets = alternatives.map(({ required }) => [...required]);
	if (sets.flat().reduce((length, name) => length + name.length, 0) > MAX_HINT_LENGTH) return void 0;
	return `Give one of these sets of arguments: ${[...new Set(sets.map((names) => `(${names.join(", ")})`))].join(", ")}.`;
}
function flattenRoot({ root, definitions }, budget) {
	const shape = new Flattener(definitions, budget).shapeOf(root);
	if (!shape) return void 0;
	const properties = Object.fromEntries(new Map([...shape.properties, ...allProperties(shape)]));
	const flat = {
		...root,
		type: "object",
		properties
	};
	if (shape.required.size > 0) flat.required = [...shape.required];
	if (shape.hint) describe(flat, shape.hint);
	if (REFUSED_AT_ROOT.some((keyword) => keyword in root)) delete flat.unevaluatedProperties;
	for (const keyword of REFUSED_AT_ROOT) delete flat[keyword];
	return flat;
}
// src/catalog/schema/pattern.ts
const MAX_PATTERN_LENGTH = 4096;
const TOKEN = /\\(?:x..|u....|.)|\[(?:\\.|[^\\\]])*\]|\{\d+(?:,\d*)?\}|\(\?.|./gs;
const CLASS_MEMBER = /\\(?:x..|u....|.)|./gs;
const PORTABLE_ESCAPE = /^\\(?:[dDwWsStnrfv]|[ -/:;=?@[-`{-~]|x(?!00)[\da-fA-F]{2}|u(?!0000|[dD][89a-fA-F])[\da-fA-F]{4})$/;
const SHORTHAND_CLASS = /^\\[dws]$/i;
function isPortableClass(token) {
	const members = token.slice(token[1] === "^" ? 2 : 1, -1).match(CLASS_MEMBER) ?? [];
	const isPortableMember = (member, at) => {
		const [before, after] = [members[at - 1], members[at + 1]];
		if (member.startsWith("\\")) return PORTABLE_ESCAPE.test(member);
		if (member === "[" || "&-~".includes(member) && member === after) return false;
		return member !== "-" || !before || !after || !(SHORTHAND_CLASS.test(before) || SHORTHAND_CLASS.test(after));
	};
	return members.length > 0 && members.every(isPortableMember);
}
function isPortableToken(token) {
	if (token.startsWith("\\")) return token === "\\b" || token === "\\B" || PORTABLE_ESCAPE.test(token);
	if (token.startsWith("[")) return isPortableClass(token);
	if (token.startsWith("(?")) return token === "(?:";
	return token !== "{";
}
function compiles(pattern) {
	try {
		return new RegExp(pattern) instanceof RegExp;
	} catch {
		return false;
	}
}
function isPortablePattern(pattern) {
	if (pattern.length > MAX_PATTERN_LENGTH || pattern.includes("\0") || !compiles(pattern)) return false;
	return (pattern.match(TOKEN) ?? []).every(isPortableToken);
}
// src/catalog/schema/keywords.ts
const ANNOTATIONS = new Set([
	"title",
	"description",
	"default",
	"examples",
	"deprecated",
	"readOnly",
	"writeOnly",
	"$comment"
]);
const TYPES = new Set([
	"object",
	"array",
	"string",
	"number",
	"integer",
	"boolean",
	"null"
]);
const OTHER_TYPE_NAMES = new Map(Object.entries({
	int: "integer",
	float: "number",
	double: "number",
	bool: "boolean",
	str: "string",
	dict: "object",
	list: "array"
}));
const isString = (value) => typeof value === "string";
const isSchemaList = (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema);
const isNameList = (value) => Array.isArray(value) && new Set(stringsIn(value)).size === value.length;
const each = (keywords, check) => [...keywords].map((name) => [name, check]);
const FORMS = new Map([
	...each(SCHEMA_KEYWORDS, isSchema),
	...each(SCHEMA_MAP_KEYWORDS, isObject),
	...each([
		"allOf",
		"anyOf",
		"oneOf",
		"prefixItems"
	], isSchemaList),
	...each(["items"], (value) => isSchema(value) || isSchemaList(value)),
	...each(["const", "default"], () => true),
	...each([
		"title",
		"description",
		"format",
		"pattern",
		"contentEncoding",
		"contentMediaType"
	], isString),
	...each([
		"$ref",
		"$schema",
		"$comment"
	], isString),
	...each(["$id"], (value) => isString(value) && /^[^#]*#?$/.test(value)),
	...each(["$anchor", "$dynamicAnchor"], (value) => isString(value) && /^[A-Za-z_][\w.-]*$/.test(value)),
	...each([
		"uniqueItems",
		"deprecated",
		"readOnly",
		"writeOnly"
	], (value) => typeof value === "boolean"),
	...each([
		"minimum",
		"maximum",
		"exclusiveMinimum",
		"exclusiveMaximum"
	], (value) => typeof value === "number"),
	...each(["multipleOf"], (value) => typeof value === "number" && value > 0),
	...each([
		"Length",
		"Items",
		"Properties",
		"Contains"
	].flatMap((counted) => [`min${counted}`, `max${counted}`]), (value) => Number.isInteger(value) && value >= 0),
	...each(["required", "examples"], Array.isArray),
	...each(["enum"], (value) => Array.isArray(value) && value.length > 0),
	...each(["dependentRequired"], (value) => isObject(value) && Object.values(value).every(isNameList))
]);
function repairForms(node, report) {
	for (const keyword in node) {
		const value = node[keyword];
		if (!(FORMS.get(keyword)?.(value) ?? value !== null)) {
			delete node[keyword];
			report(t`a keyword with a null or invalid value was removed`.english, !ANNOTATIONS.has(keyword));
		} else if (SCHEMA_MAP_KEYWORDS.has(keyword)) {
			const isMember = (member) => isSchema(member) || keyword === "dependencies" && isNameList(member);
			if (Object.values(value).every(isMember)) continue;
			node[keyword] = mapValues(value, (member) => isMember(member) ? member : {});
			report(t`a property without a schema now accepts any value`.english, true);
		}
	}
	if (node.required !== void 0 && !isNameList(node.required)) {
		node.required = [...new Set(stringsIn(node.required))];
		report(t`repeated or invalid names were removed from required`.english);
	}
}
function repairType(node, report) {
	if (node.type === void 0 || TYPES.has(node.type)) return;
	const written = [node.type].flat();
	if (written.length > 0 && written.every((type) => TYPES.has(type)) && isNameList(written)) return;
	const names = written.map((type) => isString(type) ? type.toLowerCase() : "").map((type) => OTHER_TYPE_NAMES.get(type) ?? type);
	const known = names.length > 0 && names.every((type) => TYPES.has(type));
	if (known) node.type = names.length > 1 ? [...new Set(names)] : names[0];
	else delete node.type;
	report(t`a type that JSON Schema does not have was replaced`.english, !known);
}
function repairItems(node, report) {
	if (Array.isArray(node.items)) {
		node.prefixItems = node.items;
		node.items = node.additionalItems ?? {};
		delete node.additionalItems;
		report(t`a tuple was rewritten with prefixItems`.english);
	}
	if (isObject(node.items) || ![node.type].flat().includes("array")) return;
	if (node.items === false) {
		const length = Array.isArray(node.prefixItems) ? node.prefixItems.length : 0;
		node.maxItems = Math.min(length, node.maxItems ?? length);
	}
	node.items = {};
	report(t`an array was given a schema for its items`.english, "unevaluatedItems" in node);
}
function repairPatterns(node, report) {
	const repair = t`a pattern that some model APIs refuse was moved to the description`.english;
	if (typeof node.pattern === "string" && !isPortablePattern(node.pattern)) {
		describe(node, `Must match the pattern ${JSON.stringify(node.pattern)}.`);
		delete node.pattern;
		report(repair, true);
	}
	if (!isObject(node.patternProperties)) return;
	const entries = Object.entries(node.patternProperties);
	const { portable = [], refused } = Object.groupBy(entries, ([key]) => isPortablePattern(key) ? "portable" : "refused");
	if (!refused) return;
	describe(node, `Also takes properties whose names match ${refused.map(([key]) => JSON.stringify(key)).join(" or ")}.`);
	node.patternProperties = Object.fromEntries(portable);
	delete node.additionalProperties;
	report(repair, true);
}
function repairKeywords(node, report) {
	repairForms(node, report);
	repairType(node, report);
	repairItems(node, report);
	repairPatterns(node, report);
}
// src/catalog/schema/rebuild.ts
const DEFINITION_PREFIX = "#/$defs/";
const NOT_COPIED = new Set([
	"$defs",
	"definitions",
	"$id",
	"$anchor",
	"$dynamicAnchor",
	"$schema"
]);
function merge(node, target) {
	if (target === true) return node;
	const isIndependent = (keyword) => ANNOTATIONS.has(keyword) || !SCHEMA_KEYWORDS.has(keyword) && !SCHEMA_MAP_KEYWORDS.has(keyword) && (!Object.hasOwn(target, keyword) || isDeepStrictEqual(node[keyword], target[keyword]));
	if (target && Object.keys(node).every(isIndependent)) return {
		...target,
		...node
	};
	return {
		...node,
		allOf: [target, ...node.allOf ?? []]
	};
}
function loosenAround(node, isLoosened) {
	const affects = (keyword) => subschemas(node, keyword).some(isLoosened);
	if (affects("not")) delete node.not;
	if (affects("if")) for (const keyword of [
		"if",
		"then",
		"else"
	]) delete node[keyword];
	if (affects("contains")) delete node.maxContains;
	if (affects("oneOf")) {
		node.anyOf ??= node.oneOf;
		delete node.oneOf;
	}
	delete node.unevaluatedProperties;
	delete node.unevaluatedItems;
}
function rebuild(schema, references, { inline, budget, report }) {
	const shared = new Map();
	const usedRefs = new Set();
	const open = new Set();
	const loosened = new Set();
	function share(target, name) {
		let ref = shared.get(target);
		if (ref) return ref;
		ref = DEFINITION_PREFIX + (name.slice(-40).replace(/\W/g, "") || "schema");
		if (usedRefs.has(ref)) ref += `-${shared.size}`;
		usedRefs.add(ref);
		shared.set(target, ref);
		return ref;
	}
	function follow(node, { schema: target, name }, isRoot) {
		if (!isObject(target)) return merge(node, target);
		if (!(inline || isRoot) || open.has(target) || shared.has(target)) return {
			...node,
			$ref: share(target, name)
		};
		const inlined = copy(target);
		const merged = merge(node, inlined);
		if (loosened.has(inlined)) loosened.add(merged);
		return merged;
	}
	function copy(original) {
		const own = Object.fromEntries(Object.entries(original).filter(([keyword]) => !NOT_COPIED.has(keyword)));
		const withoutSubschemas = Object.entries(own).map(([key, value]) => [key, mapSubschemas(key, value, () => 0)]);
		budget.spend(JSON.stringify(Object.fromEntries(withoutSubschemas)).length);
		let loosens = "$dynamicRef" in own;
		repairKeywords(own, (repair, loosensNode = false) => {
			loosens ||= loosensNode;
			report(repair);
		});
		const { $ref, $dynamicRef: _, ...node } = own;
		const target = $ref === void 0 ? void 0 : references.targetOf(original);
		const wasOpen = open.has(original);
		open.add(original);
		const result = budget.descend(() => {
			for (const keyword in node) node[keyword] = mapSubschemas(keyword, node[keyword], copy);
			return target ? follow(node, target, original === schema) : node;
		});
		if (!wasOpen) open.delete(original);
		if (loosens || $ref !== void 0 && !target) loosened.add(result);
		return result;
	}
	const root = copy(schema);
	const definitions = new Map();
	for (const [target, ref] of shared) definitions.set(ref, copy(target));
	if (loosened.size > 0) {
		const nodes = [];
		for (const tree of [root, ...definitions.values()]) walkSchema(tree, void 0, (node) => void nodes.push(node));
		const isLoosened = (node) => loosened.has(node);
		for (const node of nodes.reverse()) {
			if ("$ref" in node || Object.keys(node).some((key) => subschemas(node, key).some(isLoosened))) loosened.add(node);
			if (isLoosened(node)) loosenAround(node, isLoosened);
		}
	}
	return {
		root,
		definitions
	};
}
// src/catalog/schema/repair.ts
const MAX_GROWTH = 8;
const MAX_ADDED_CHARS = 1 << 18;
const MAX_FLATTENING_WORK = 32;
const TOO_COMPLEX = { problem: t`its input schema is too complex to repair`.english };
function checkRoot(root, report) {
	for (const keyword of REFUSED_AT_ROOT) if (keyword in root) report(`the ${keyword} at the root was merged or removed`);
	if (root.type !== "object") report(t`the root was given the type object`.english);
	if (!isObject(root.properties)) report(t`the root was given properties`.english);
	else if (!Object.keys(root.properties).every(isPortableName)) report(t`a parameter whose name some model APIs refuse was given an alias`.english);
}
function onlyRequires(branches) {
	const isRequirement = ([keyword, value]) => keyword === "required" || /^(all|any|one)Of$/.test(keyword) && onlyRequires(value);
	return Array.isArray(branches) && branches.every((branch) => isObject(branch) && Object.entries(branch).every(isRequirement));
}
function needsOnlyFlattening(root) {
	return isObject(root.properties) && Object.keys(root.properties).every(isPortableName) && REFUSED_AT_ROOT.every((keyword) => !(keyword in root) || onlyRequires(root[keyword]));
}
function addUsedDefinitions(root, definitions) {
	const used = new Map();
	const collect = ({ $ref }) => {
		if (typeof $ref === "string") used.set($ref.slice(8), definitions.get($ref));
	};
	walkSchema(root, void 0, collect);
	for (const definition of used.values()) walkSchema(definition, void 0, collect);
	if (used.size > 0) root.$defs = Object.fromEntries(used);
}
function repairSchema(schema) {
	if (!isObject(schema)) return { problem: t`it has no input schema`.english };
	const repairs = new Set();
	const report = (repair) => repairs.add(repair);
	const refs = [];
	walkSchema(schema, void 0, (node) => {
		repairKeywords({ ...node }, report);
		if (node.$ref !== void 0) refs.push(node.$ref);
	});
	const checked = refs.length > 0 ? new References(schema) : void 0;
	checked?.check(report);
	const isSoundInside = repairs.size === 0 && refs.every((ref) => isDefinition(ref));
	checkRoot(schema, report);
	if (repairs.size === 0) return {
		schema,
		repairs: [],
		aliases: [],
		addedChars: 0
	};
	const size = JSON.stringify(schema).length;
	const maxSize = Math.min(size * MAX_GROWTH, size + MAX_ADDED_CHARS);
	const attempt = (inline) => withinBudget(maxSize, (budget) => rebuild(schema, checked ?? new References(schema), {
		inline,
		budget,
		report
	}));
	const keepsLayout = isSoundInside && needsOnlyFlattening(schema);
	const rebuilt = keepsLayout ? {
		root: schema,
		definitions: new Map()
	} : attempt(true) ?? attempt(false);
	const flattened = rebuilt && withinBudget(size * MAX_FLATTENING_WORK, (budget) => ({ root: flattenRoot(rebuilt, budget) }));
	if (!flattened) return TOO_COMPLEX;
	const { root } = flattened;
	if (!root) return { problem: t`its input is not an object`.english };
	const aliases = aliasParameters(root);
	if (!keepsLayout) addUsedDefinitions(root, rebuilt.definitions);
	const text = JSON.stringify(root);
	return {
		schema: JSON.parse(text),
		repairs: [...repairs],
		aliases,
		addedChars: Math.max(0, text.length - size)
	};
}
// src/catalog/tool.ts
const MAX_TOOL_CHARS = 1 << 20;
const MAX_TITLE_CHARS = 200;
function canonical(value) {
	if (typeof value !== "object" || value === null) return JSON.stringify(value);
	if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
	let text = "{";
	for (const key of Object.keys(value).sort()) text += `${JSON.stringify(key)}:${canonical(value[key])},`;
	return `${text}}`;
}
function hasValidHeaders(schema) {
	const seen = new Set();
	let valid = true;
	walkSchema(schema, true, (node, throughProperties, keyword) => {
		const reachable = throughProperties && (keyword ?? "properties") === "properties";
		const header = node["x-mcp-header"];
		if (header === void 0) return reachable;
		const name = stringOr(header, "").toLowerCase();
		const primitive = [
			"string",
			"integer",
			"boolean"
		].includes(node.type);
		valid &&= reachable && primitive && /^[\w!#$%&'*+.^`|~-]+$/.test(name) && !seen.has(name);
		seen.add(name);
		return reachable;
	});
	return valid;
}
function isOnlyForApp(meta) {
	const visibility = isObject(meta) && isObject(meta.ui) ? meta.ui.visibility : void 0;
	return Array.isArray(visibility) && !visibility.includes("model");
}
function isDestructive(annotations, meta) {
	if (isObject(meta) && meta["anthropic/requiresUserInteraction"] === true) return true;
	const { readOnlyHint, destructiveHint } = isObject(annotations) ? annotations : {};
	return readOnlyHint !== true && (destructiveHint === true || readOnlyHint === false && destructiveHint !== false);
}
function parseTool(server, listed, mirrorsHeaders) {
	if (!isObject(listed) || typeof listed.name !== "string" || listed.name === "") return {
		name: "(unnamed)",
		reason: t`it has no name`
	};
	const { name } = listed;
	const skip = (reason) => ({
		name: excerpt(name, 128),
		reason
	});
	if (name.length > 1024 || !name.isWellFormed()) return skip(t`its name is too long, or is not valid Unicode`);
	let tooDeep = false;
	const { title, description, inputSchema, outputSchema, annotations, execution, _meta } = clean(listed, () => tooDeep = true);
	if (tooDeep) return skip(t`it is nested more than ${64} levels deep`);
	if (isOnlyForApp(_meta)) return skip(t`it is only for the server's app, not for a model`);
	const readOnly = isObject(annotations) && annotations.readOnlyHint === true;
	const needsTasks = isObject(execution) && execution.taskSupport === "required";
	const identity = canonical([
		name,
		description ?? "",
		inputSchema ?? null,
		outputSchema ?? null,
		readOnly,
		needsTasks
	]);
	if (identity.length > MAX_TOOL_CHARS) return skip(t`its definition is over ${MAX_TOOL_CHARS} characters`);
	if (mirrorsHeaders && isObject(inputSchema) && !hasValidHeaders(inputSchema)) return skip(t`it has an invalid x-mcp-header`);
	const repaired = repairSchema(inputSchema);
	if ("problem" in repaired) return skip(repaired.problem);
	return {
		name,
		publicName: publicName(server, name),
		title: stringOr(title, isObject(annotations) ? stringOr(annotations.title, "") : "").slice(0, MAX_TITLE_CHARS) || void 0,
		description: stringOr(description, ""),
		inputSchema: repaired.schema,
		listedSchema: repaired.repairs.length > 0 ? inputSchema : void 0,
		aliases: repaired.aliases.length > 0 ? repaired.aliases : void 0,
		outputSchema: isObject(outputSchema) ? outputSchema : void 0,
		readOnly,
		idempotent: isObject(annotations) && annotations.idempotentHint === true,
		destructive: isDestructive(annotations, _meta),
		destructiveHint: isObject(annotations) && annotations.destructiveHint === true,
		needsTasks,
		repairs: repaired.repairs,
		size: identity.length + repaired.addedChars,
		fingerprint: hash("sha256", identity, "base64url")
	};
}
// src/catalog/list.ts
const MAX_TOOLS = 2e4;
const MAX_CHARS = 64 << 20;
const MAX_ABOUT_CHARS = 500;
const SLICE_MS = 20;
const MAX_SKILL_LISTING_MS = 5e3;
function capInstructions(text, limit, notes) {
	const bytes = Buffer.from(text);
	if (bytes.length <= limit) return bytes.toString();
	notes.push(t`the instructions were cut from ${bytes.length} to ${limit} bytes (maxInstructionBytes)`);
	return new TextDecoder().decode(bytes.subarray(0, limit), { stream: true });
}
async function skillsOf(connection, spec, signal) {
	if (!spec.skills || !connection.capabilities.skills) return {
		skills: [],
		notes: []
	};
	const { listSkills } = await import("./list2.js");
	const bounded = AbortSignal.any([signal, AbortSignal.timeout(Math.min(spec.discoveryTimeoutMs, MAX_SKILL_LISTING_MS))]);
	return listSkills(spec.serverName, (params) => connection.request("skills/list", params, { signal: bounded }));
}
async function listCatalog(connection, spec, signIn, signal) {
	const { serverName, discoveryTimeoutMs } = spec;
	const { capabilities, mirrorsHeaders } = connection;
	const tools = new Map();
	const skipped = [];
	let chars = 0;
	let ttlMs;
	const late = () => timedOut(t`the server did not list its tools`, discoveryTimeoutMs, "discoveryTimeoutMs");
	const fetchPage = (params) => signIn.withDeadline(discoveryTimeoutMs, late, signal, (bounded) => connection.request("tools/list", params, { signal: bounded })).catch((error) => {
		if (error instanceof RpcError && (error.code === RPC_CODES.methodNotFound || !capabilities.tools) && !params) return {};
		throw error;
	});
	const fetchPageAndTtl = async (params) => {
		const page = await fetchPage(params);
		if (typeof page.ttlMs === "number") ttlMs = Math.min(ttlMs ?? 1e400, page.ttlMs);
		return page;
	};
	const take = async (items) => {
		let sliceEnd = performance.now() + SLICE_MS;
		for (const item of items) {
			if (tools.size + skipped.length >= MAX_TOOLS) return t`listing stopped at ${MAX_TOOLS} tools`;
			if (chars > MAX_CHARS) return t`listing stopped at ${MAX_CHARS} characters of definitions`;
			const tool = parseTool(serverName, item, mirrorsHeaders);
			if ("reason" in tool) skipped.push(tool);
			else if (tools.has(tool.publicName)) skipped.push({
				name: excerpt(tool.name, 128),
				reason: t`it is listed more than once`
			});
			else tools.set(tool.publicName, tool);
			chars += "size" in tool ? tool.size : 0;
			if (performance.now() < sliceEnd) continue;
			await setImmediate$1(void 0, { signal });
			sliceEnd = performance.now() + SLICE_MS;
		}
	};
	const [stop, { skills, notes }] = await Promise.all([readPages("tools", fetchPageAndTtl, take), skillsOf(connection, spec, signal)]);
	if (stop) notes.push(stop);
	return {
		tools: [...tools.values()],
		skipped,
		skills,
		about: excerpt(connection.about, MAX_ABOUT_CHARS),
		instructions: capInstructions(connection.instructions, spec.maxInstructionBytes, notes),
		resources: capabilities.resources,
		supportsTasks: connection.modern,
		notes,
		listedAt: Date.now(),
		ttlMs
	};
}
// src/connection/transport/masking.ts
const MAX_REMEMBERED_URIS = 1e4;
const OPAQUE = new Set([
	"requestState",
	"nextCursor",
	"taskId",
	"requestId",
	"progressToken"
]);
const SHOWN = new Set([
	"message",
	"title",
	"description"
]);
const CONNECTS = new Set([
	"initialize",
	"server/discover",
	"tools/list",
	"subscriptions/listen",
	"ping"
]);
const textBeforeMasking = new WeakMap();
function objectsIn(list) {
	return Array.isArray(list) ? list.filter(isObject) : [];
}
function isBinary(parent, key) {
	return key === "blob" ? "uri" in parent : key === "data" && (parent.type === "image" || parent.type === "audio");
}
function walk(root, except, visit) {
	for (const stack = [root]; stack.length > 0;) {
		const value = stack.pop();
		if (typeof value !== "object" || value === null || value === except) continue;
		visit(value);
		for (const item of Object.values(value)) if (typeof item === "object") stack.push(item);
	}
}
var MessageMasker = class {
	#secrets;
	#uris = new Map();
	constructor(secrets) {
		this.#secrets = secrets;
	}
	maskParams({ method, params }) {
		if (!this.#secrets.hasCredentials) return;
		if (method === "elicitation/create") return this.#maskQuestion(params);
		const keep = (parent, key) => parent === params && OPAQUE.has(key);
		this.#maskAll(params, keep);
	}
	maskReply({ method }, reply) {
		const { result, error } = reply;
		if (CONNECTS.has(method)) {
			if (typeof error === "string") reply.error = this.#secrets.maskFault(error);
			if (isObject(error) && typeof error.message === "string") error.message = this.#secrets.maskFault(error.message);
		}
		if (!this.#secrets.hasCredentials) return;
		if (isObject(result)) this.#maskResult(result);
		else if (typeof reply.error === "string") reply.error = this.#secrets.mask(reply.error);
		else if (isObject(error)) this.#maskError(error);
	}
	restoreUri(request) {
		const uri = request.method === "resources/read" && this.#uris.get(request.params?.uri);
		return uri ? {
			...request,
			params: {
				...request.params,
				uri
			}
		} : request;
	}
	#maskResult(result) {
		const prompts = objectsIn(result.prompts);
		const promptArguments = prompts.flatMap((prompt) => objectsIn(prompt.arguments));
		const calledByName = new Set([
			...objectsIn(result.tools),
			...prompts,
			...promptArguments
		]);
		const questions = [result.resultType, result.status].includes("input_required") ? result.inputRequests : void 0;
		this.#maskQuestion(questions);
		const keep = (parent, key) => parent === result ? OPAQUE.has(key) : key === "name" ? calledByName.has(parent) : isBinary(parent, key);
		this.#maskAll(result, keep, questions);
	}
	#maskError(error) {
		const questions = error.code === RPC_CODES.urlElicitationRequired && isObject(error.data) ? error.data.elicitations : void 0;
		this.#maskQuestion(questions);
		this.#maskAll(error, () => false, questions);
	}
	#maskQuestion(question) {
		walk(question, void 0, (container) => {
			if (Array.isArray(container)) return;
			for (const key of SHOWN) {
				const text = container[key];
				if (typeof text === "string") container[key] = this.#secrets.mask(text);
			}
		});
	}
	#maskAll(root, keep, except) {
		walk(root, except, (container) => {
			if (!Array.isArray(container)) return this.#maskMembers(container, keep);
			container.forEach((item, at) => {
				if (typeof item === "string") container[at] = this.#secrets.mask(item);
			});
		});
	}
	#maskMembers(object, keep) {
		Object.entries(object).forEach(([key, value], at) => {
			if (typeof value === "string" && !keep(object, key)) {
				const masked = object[key] = this.#secrets.mask(value, key);
				if (key === "text" && masked !== value) textBeforeMasking.set(object, value);
				if (key === "uri" && masked !== value && this.#uris.size < MAX_REMEMBERED_URIS) this.#uris.set(masked, value);
			}
			const maskedKey = this.#secrets.mask(key);
			if (maskedKey === key) return;
			object[maskedKey in object ? `${maskedKey} ${at}` : maskedKey] = object[key];
			delete object[key];
		});
	}
};
// src/platform/processes/watchdog.ts
const SCRIPT = `
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
kill -s TERM -- $groups
sleep 1
kill -s KILL -- $groups`;
let watchdog;
function start() {
	const child = spawn("/bin/sh", [
		"-c",
		SCRIPT,
		"dsh-mcp-watchdog"
	], {
		cwd: "/",
		env: { PATH: process.env.PATH },
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		]
	});
	const forget = () => {
		if (watchdog === child) watchdog = void 0;
	};
	child.on("error", forget).on("exit", forget).unref();
	child.stdin?.on("error", ignore).unref();
	return child;
}
function watchGroups(leaders) {
	try {
		if (leaders.size > 0) watchdog ??= start();
	} catch {}
	watchdog?.stdin?.write(`${[...leaders].map((pid) => `-${pid}`).join(" ")}\n`);
	if (leaders.size > 0) return;
	watchdog?.stdin?.end();
	watchdog = void 0;
}
// src/platform/processes/process-tree.ts
const EOF_GRACE_MS = 300;
const HANGUP_GRACE_MS = 300;
function signalGroup({ pid }, signal) {
	try {
		return process.kill(-pid, signal);
	} catch {
		return false;
	}
}
const POSIX_TREES = {
	detached: true,
	async end(child, exited, graceMs) {
		await settlesWithin(Math.min(EOF_GRACE_MS, graceMs), exited);
		const deadline = performance.now() + graceMs;
		let alive = signalGroup(child, "SIGTERM");
		while (alive && performance.now() < deadline) {
			await sleep(10);
			alive = signalGroup(child, 0);
		}
		if (alive) signalGroup(child, "SIGKILL");
	},
	endAllNow(children, reason) {
		if (reason === "hangup") {
			for (const child of children) signalGroup(child, "SIGTERM");
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HANGUP_GRACE_MS);
		}
		for (const child of children) signalGroup(child, "SIGKILL");
	},
	track: (children) => watchGroups(new Set(children.map(({ pid }) => pid)))
};
const TASKKILL = join(process.env.SystemRoot ?? String.raw`C:\Windows`, "System32", "taskkill.exe");
function isRunning({ exitCode, signalCode }) {
	return exitCode === null && signalCode === null;
}
function taskkillArguments(children) {
	return [
		"/t",
		"/f",
		...children.flatMap(({ pid }) => ["/pid", String(pid)])
	];
}
const processTrees = WINDOWS ? {
	detached: false,
	async end(child, exited, graceMs) {
		await settlesWithin(graceMs, exited);
		if (!isRunning(child)) return;
		await new Promise((resolve) => execFile(TASKKILL, taskkillArguments([child]), { windowsHide: true }, resolve));
	},
	endAllNow(children) {
		const running = children.filter(isRunning);
		if (running.length > 0) spawnSync(TASKKILL, taskkillArguments(running), { windowsHide: true });
	},
	track() {}
} : POSIX_TREES;
// src/platform/processes/spawn.ts
const ONLY_PATH = WINDOWS ? { NoDefaultCurrentDirectoryInExePath: "1" } : {};
function fullPath(command, env) {
	if (!WINDOWS || basename(command) !== command) return command;
	const [found] = programsOnPath(command, env);
	if (!found) throw Object.assign(new Error(`${command} is not on PATH`), { code: "ENOENT" });
	return found;
}
function ownFolderOnPath(command, env) {
	const path = readVariable(env, "PATH");
	if (!path || !isAbsolute(command) || path.split(delimiter).includes(dirname(command))) return {};
	return { PATH: path + delimiter + dirname(command) };
}
function isCmdLine(command, args) {
	return WINDOWS && /^cmd(\.exe)?$/i.test(basename(command)) && /^(\/d )?\/s \/c$/i.test(args.slice(0, -1).join(" "));
}
function spawnProgram(command, args, { env, ...options }) {
	const childEnv = mergeVariables(env, ownFolderOnPath(command, env), ONLY_PATH);
	const windowsVerbatimArguments = isCmdLine(command, args);
	const words = windowsVerbatimArguments ? args.with(-1, `"${args.at(-1)}"`) : args;
	return crossSpawn(fullPath(command, env), words, {
		windowsHide: true,
		windowsVerbatimArguments,
		...options,
		env: childEnv
	});
}
// src/platform/processes/child.ts
const DRAIN_MS = 100;
const running = new Set();
let stopWatchingProcess;
function endAll(reason) {
	processTrees.endAllNow([...running], reason);
	running.clear();
	processTrees.track([]);
}
function notStartedFix(command, key) {
	if (isAbsolute(command) ? /\s-/.test(command) : /\s/.test(command)) return t`give only the program in ${key}, and each argument separately`;
	return isAbsolute(command) ? t`install it, or correct the path in ${key}` : t`install it, or give its full path in ${key}`;
}
function notStarted(command, key, error) {
	const shortage = outOfResources(t`the command "${command}" cannot be started`, error, { didNotRun: true });
	if (shortage) return shortage;
	const message = codeOf(error) === "ENOENT" ? t`the command "${command}" was not found` : t`the command "${command}" cannot be run (${codeOf(error) ?? wordsOf(error)})`;
	const fix = notStartedFix(command, key);
	return new Fault("command-not-found", message, fix, { didNotRun: true });
}
function assertFolder(cwd) {
	if (statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) return;
	const fix = t`create it, or correct cwd. If it is a workspace that has moved, start a conversation in the new folder`;
	throw new Fault("invalid-config", t`the folder ${cwd} does not exist`, fix);
}
function assertStartable({ command, env, cwd, secrets }, key) {
	assertFolder(cwd);
	try {
		accessSync(command.includes("/") ? resolve(cwd, command) : programsOnPath(command, env)[0] ?? "", constants.X_OK);
	} catch (error) {
		throw notStarted(secrets?.maskFault(command) ?? command, key, error);
	}
}
var Child = class {
	process;
	ended;
	#stopping;
	constructor({ command, args, env, cwd, secrets }, key) {
		const shown = secrets?.maskFault(command) ?? command;
		assertFolder(cwd);
		try {
			const options = {
				env,
				cwd,
				detached: processTrees.detached
			};
			this.process = spawnProgram(command, args, options);
		} catch (error) {
			throw notStarted(shown, key, error);
		}
		const child = this.process;
		if (!child.stdin) Object.assign(child, {
			stdin: new PassThrough(),
			stdout: new PassThrough(),
			stderr: new PassThrough()
		});
		const closed = new Promise((resolve) => child.once("close", resolve));
		this.ended = new Promise((resolve) => {
			child.on("error", (error) => resolve(notStarted(shown, key, error)));
			child.once("exit", (code, signal) => {
				const ending = {
					how: signal ? t`signal ${signal}` : describeExitCode(code),
					clean: code === 0
				};
				resolve(settlesWithin(DRAIN_MS, closed).then(() => ending));
			});
		});
		for (const stream of [
			child.stdin,
			child.stdout,
			child.stderr
		]) stream.on("error", ignore);
		if (child.pid === void 0) return;
		if (running.size === 0) stopWatchingProcess = onProcessEnd(endAll);
		running.add(child);
		processTrees.track([...running]);
	}
	stop(graceMs) {
		return this.#stopping ??= this.#stop(graceMs);
	}
	async #stop(graceMs) {
		const { pid, stdin } = this.process;
		if (pid === void 0) return;
		stdin.end();
		await processTrees.end(this.process, this.ended, graceMs);
		await settlesWithin(1e3, this.ended);
		this.release();
	}
	release() {
		const { stdin, stdout, stderr } = this.process;
		for (const stream of [
			stdin,
			stdout,
			stderr
		]) stream.destroy();
		if (running.delete(this.process)) processTrees.track([...running]);
		if (running.size === 0) stopWatchingProcess?.();
	}
};
const MAX_OUTPUT_LENGTH = 1 << 20;
async function runChild(command, key, input, signal) {
	const child = new Child(command, key);
	const output = {
		stdout: "",
		stderr: ""
	};
	for (const name of ["stdout", "stderr"]) child.process[name].setEncoding("utf8").on("data", (text) => {
		if (output[name].length < MAX_OUTPUT_LENGTH) output[name] += text;
	});
	child.process.stdin.end(input);
	try {
		const ending = await abortable(child.ended, signal);
		if (ending instanceof Fault) throw ending;
		return {
			...ending,
			...output
		};
	} finally {
		if (signal.aborted) await child.stop(0);
		else child.release();
	}
}
const QUOTED_CHARS = 60;
const MASKED_CHARS = 16384;
const BYTES_PER_VALUE = 16;
const UTF8 = new TextDecoder();
const SCHEMA_LIMIT = /"(?:min[a-zA-Z]+|max[a-zA-Z]+|exclusiveM[a-z]+|multipleOf)"\s*:\s*$/;
const SMALL_MEMBER = String.raw`\s*"(?:jsonrpc|id|method|error)"\s*:\s*(?:"[^"\\]*"|\d+|null)\s*`;
const MEMBERS_BEFORE = new RegExp(String.raw`^\s*\{((?:${SMALL_MEMBER},)*)\s*("(?:result|error|params)")`);
const MEMBERS_AFTER = new RegExp(String.raw`((?:,${SMALL_MEMBER})+)\}\s*$`);
function isRequest(message) {
	return "method" in message && "id" in message;
}
function serialize(message) {
	return JSON.stringify(message).replace(/[\u0080-\uFFFF]/g, unicodeEscapes);
}
function readMessageOutline(head, tail = head) {
	const [, before, body] = MEMBERS_BEFORE.exec(head.slice(0, 256)) ?? [];
	if (!body) return void 0;
	const after = MEMBERS_AFTER.exec(tail.slice(-256))?.[1] ?? "";
	const outline = parseJson(`{${before}${body}:null${after}}`);
	return isObject(outline) ? outline : void 0;
}
function quoteAround(text, index, secrets) {
	const from = Math.max(0, index - MASKED_CHARS);
	const masked = secrets.maskFault(text.slice(from, index + MASKED_CHARS));
	const middle = Math.min(secrets.maskFault(text.slice(from, index)).length, masked.length);
	const [start, end] = [Math.max(0, middle - QUOTED_CHARS), middle + QUOTED_CHARS];
	return excerpt(`${start > 0 ? "…" : ""}${masked.slice(start, end)}${end < masked.length ? "…" : ""}`);
}
function syntaxErrorIndex(text) {
	try {
		JSON.parse(text);
		return 0;
	} catch (error) {
		const quoted = /^Unexpected token '.+?', (?:\.\.\.)?"(.*)"/s.exec(messageOf(error))?.[1];
		if (quoted !== void 0) return text.indexOf(quoted);
		return Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? text.length);
	}
}
function notJson(text, secrets) {
	return new Fault("protocol", t`the server sent a message that is not valid JSON: ${quoteAround(text, syntaxErrorIndex(text), secrets)}`, t`update the server, or report this to its author (JSON has no NaN or Infinity, for example)`);
}
function notUtf8(text, secrets) {
	return new Fault("protocol", t`the server sent a message that is not UTF-8: ${quoteAround(text, text.indexOf("�"), secrets)}`, t`make the server write UTF-8, as MCP requires (for Java, start it with -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8)`);
}
function isToolList(message) {
	return isObject(message) && isObject(message.result) && "tools" in message.result;
}
function parseExactly(text) {
	const value = parseJson(text);
	if (value === void 0) return void 0;
	const quoted = quoteLongIntegers(text, [value].flat().some(isToolList) ? SCHEMA_LIMIT : void 0);
	return quoted === text ? value : parseJson(quoted);
}
function parseMessage(bytes, secrets, maxMessageBytes) {
	const text = UTF8.decode(bytes);
	const maxValues = Math.max(MAX_JSON_VALUES, Math.floor(maxMessageBytes / BYTES_PER_VALUE));
	if (hasTooManyValues(text, maxValues)) return {
		value: readMessageOutline(text) ?? {},
		fault: tooLarge(maxValues, t`JSON values`)
	};
	const value = parseExactly(text);
	const fault = isUtf8(bytes) ? void 0 : notUtf8(text, secrets);
	if (value !== void 0) return {
		value,
		fault
	};
	const outline = readMessageOutline(text);
	return outline?.jsonrpc ? {
		value: outline,
		fault: fault ?? notJson(text, secrets)
	} : void 0;
}
// src/connection/transport/question-origin.ts
const KEY = `${PACKAGE.name}/origin`;
function originOf(params) {
	const origin = isObject(params) && isObject(params._meta) ? params._meta[KEY] : void 0;
	return typeof origin === "number" ? origin : void 0;
}
function withOrigin(params, origin) {
	const { _meta, ...rest } = isObject(params) ? params : {};
	const { [KEY]: _, ...others } = isObject(_meta) ? _meta : {};
	const meta = origin === void 0 ? others : {
		...others,
		[KEY]: origin
	};
	return Object.keys(meta).length > 0 ? {
		...rest,
		_meta: meta
	} : rest;
}
function withOriginOnQuestions(result, origin) {
	if (!isObject(result.inputRequests)) return result;
	const mark = (request) => isObject(request) ? {
		...request,
		params: withOrigin(request.params, origin)
	} : request;
	return {
		...result,
		inputRequests: mapValues(result.inputRequests, mark)
	};
}
// src/connection/transport/server-requests.ts
const MAX_SENDING = 8;
const MAX_WAITING = 1e3;
const MAX_ID_LENGTH = 256;
const CANCELLED_MS = 1e3;
function isUsableId(id) {
	return typeof id === "string" ? id.length <= MAX_ID_LENGTH : Number.isSafeInteger(id);
}
var ServerRequests = class {
	#hooks;
	#waiting = [];
	#questions = new Set();
	#cancelled = 0;
	#sending = 0;
	constructor(hooks) {
		this.#hooks = hooks;
	}
	receive({ id, method, params }, fault, inReplyTo) {
		if (!isUsableId(id) || this.#waiting.length >= MAX_WAITING || this.#questions.has(id)) return;
		const refuse = (code, message) => this.#reply({
			jsonrpc: "2.0",
			id,
			error: {
				code,
				message
			}
		});
		if (fault) return refuse(RPC_CODES.parseError, fault.message);
		if (method === "ping") return this.#reply({
			jsonrpc: "2.0",
			id,
			result: {}
		});
		if (method !== "elicitation/create" || !this.#hooks.takesQuestions()) return refuse(RPC_CODES.methodNotFound, "Method not found");
		if (this.#questions.size + this.#cancelled >= 64) return refuse(RPC_CODES.internalError, `64 questions are already waiting for the user`);
		try {
			const question = {
				jsonrpc: "2.0",
				id,
				method,
				params: normalizeElicitation(params)
			};
			this.#questions.add(id);
			this.#hooks.ask(question, inReplyTo);
		} catch (error) {
			refuse(RPC_CODES.invalidParams, unusableQuestion(error).message);
		}
	}
	answer(id, reply) {
		this.#questions.delete(id);
		this.#reply(reply);
	}
	cancel(id) {
		if (!isUsableId(id) || !this.#questions.delete(id)) return;
		this.#cancelled++;
		setTimeout(() => this.#cancelled--, CANCELLED_MS).unref();
	}
	#reply(reply) {
		this.#waiting.push(reply);
		this.#sendNext();
	}
	#sendNext() {
		const reply = this.#sending < MAX_SENDING && this.#waiting.shift();
		if (!reply) return;
		this.#sending++;
		detach(this.#hooks.send(reply).finally(() => {
			this.#sending--;
			this.#sendNext();
		}));
	}
};
// src/connection/transport/sdk-adapter.ts
const MAX_OPEN_AFTER_REPLY_MS = 1e3;
const MAX_DELIVERY_MS = 3e4;
const INITIALIZED_WAIT_MS = 3e3;
const MAX_BATCH = 1e3;
function isLaterRound({ params }) {
	return params?.requestState !== void 0 || params?.inputResponses !== void 0;
}
function isEmptyResult(result) {
	return isObject(result) && Object.values(result).every((value) => !value || Array.isArray(value) && value.length === 0);
}
function declinesQuestion({ params }) {
	return (isObject(params?.inputResponses) ? Object.values(params.inputResponses) : []).some((answer) => isObject(answer) && answer.action !== "accept");
}
var SdkAdapter = class {
	transport;
	lastMessageAt = 0;
	#events;
	#masker;
	#pending = new Map();
	#inFlight = new Set();
	#serverRequests = new ServerRequests({
		send: (reply) => this.#send(reply),
		takesQuestions: () => this.#legacy,
		ask: (question, inReplyTo) => {
			const origin = inReplyTo === void 0 ? void 0 : this.#pending.get(String(inReplyTo))?.origin;
			this.#deliver({
				...question,
				params: withOrigin(question.params, origin)
			});
		}
	});
	#client;
	#repeatedQuestions = 0;
	#ended;
	#closing;
	constructor(createTransport, events, secrets) {
		this.#events = events;
		this.#masker = new MessageMasker(secrets);
		this.transport = createTransport({
			...events,
			message: ({ value, fault }, inReplyTo) => {
				for (const item of Array.isArray(value) ? value.slice(0, MAX_BATCH) : [value]) this.#receive(item, fault, inReplyTo);
			},
			lost: (fault) => this.#end(fault) && this.#events.lost(fault)
		});
	}
	forClient(capabilities) {
		const declaring = (message) => capabilities && isRequest(message) && message.method === "initialize" ? {
			...message,
			params: {
				...message.params,
				capabilities
			}
		} : message;
		const client = {
			hasPerRequestStream: this.transport.kind === "streamable-http",
			start: async () => {},
			send: (message, options) => this.#sendForClient(declaring(message), options),
			close: async () => client.onclose?.(),
			setProtocolVersion: (version) => this.transport.protocolVersion = version
		};
		return this.#client = client;
	}
	reopenStreams() {
		if (this.transport.kind !== "streamable-http") return;
		this.transport.reopenStream?.();
		this.#findPending("subscriptions/listen")?.settle(connectionLost(t`the stream is being opened again`));
	}
	close() {
		this.#end(connectionLost(t`the connection was closed`, { closedByClient: true }));
		return this.#closing ??= this.transport.close();
	}
	get #modern() {
		return this.transport.protocolVersion === MODERN_REVISION;
	}
	get #legacy() {
		return this.transport.protocolVersion !== void 0 && !this.#modern;
	}
	#findPending(method) {
		return [...this.#pending.values()].find(({ request }) => request.method === method);
	}
	#end(fault) {
		if (this.#ended) return false;
		this.#ended = fault;
		for (const pending of this.#pending.values()) pending.settle(fault);
		for (const controller of this.#inFlight) controller.abort(fault);
		return true;
	}
	async #sendForClient(message, options) {
		if (isRequest(message)) return this.#request(this.#masker.restoreUri(message), options);
		if (!("method" in message)) return this.#serverRequests.answer(message.id, message);
		if (message.method === "notifications/cancelled") this.#pending.get(String(message.params?.requestId))?.settle(new Error("cancelled"));
		if (message.method !== "notifications/initialized") return this.#send(message, options);
		await settlesWithin(INITIALIZED_WAIT_MS, this.#send(message, options));
		if (this.#ended) throw this.#ended;
	}
	async #request(request, options) {
		try {
			await this.#send(request, options);
		} catch (error) {
			if (!(error instanceof Fault)) throw error;
			if (this.#legacy && error.cause === "connection-lost" && !error.details.didNotRun) this.#cancel(request);
			throw isLaterRound(request) ? error.with({ didNotRun: false }) : error;
		}
	}
	#cancel({ id }) {
		const params = {
			requestId: id,
			reason: "the connection broke"
		};
		detach(this.#send({
			jsonrpc: "2.0",
			method: "notifications/cancelled",
			params
		}));
	}
	#send(message, { headers, requestSignal } = {}) {
		if (this.#ended) return Promise.reject(this.#ended.with({
			didNotRun: true,
			fatal: true
		}));
		const origin = isRequest(message) ? originOf(message.params) : void 0;
		if (origin !== void 0) message = {
			...message,
			params: withOrigin(message.params, void 0)
		};
		const request = isRequest(message) ? message : void 0;
		const { promise, resolve, reject } = Promise.withResolvers();
		const controller = new AbortController();
		const options = {
			signal: controller.signal,
			headers,
			settled: false
		};
		let cutOff = request ? void 0 : setTimeout(() => controller.abort(), MAX_DELIVERY_MS).unref();
		const settle = (error) => {
			if (options.settled) return;
			options.settled = true;
			if (request) this.#pending.delete(String(request.id));
			if (error === void 0) resolve();
			else reject(error);
			if (error !== void 0) controller.abort(error);
			else if (this.#inFlight.has(controller)) cutOff = setTimeout(() => controller.abort(), MAX_OPEN_AFTER_REPLY_MS).unref();
		};
		if (request) this.#pending.set(String(request.id), {
			request,
			origin,
			settle
		});
		this.#inFlight.add(controller);
		onAbort(requestSignal, settle);
		this.transport.send(message, options).finally(() => {
			this.#inFlight.delete(controller);
			clearTimeout(cutOff);
		}).then(() => request ?? settle(), settle);
		return promise;
	}
	#receive(message, fault, inReplyTo) {
		if (!isObject(message) || this.#ended) return;
		const { id, method, params } = message;
		this.#masker.maskParams(message);
		if (typeof method === "string" && id != null) return this.#serverRequests.receive(message, fault, inReplyTo);
		this.lastMessageAt = performance.now();
		if (typeof method === "string") return this.#notify(method, normalizeParams(method, params));
		const pending = this.#answeredBy(message, fault, inReplyTo);
		if (!pending || fault) return pending?.settle(fault);
		if (isObject(message.error) && message.error.message && isEmptyResult(message.result)) delete message.result;
		try {
			this.#masker.maskReply(pending.request, message);
			this.#client?.onmessage?.(this.#toReply(pending, message));
			pending.settle();
		} catch (error) {
			pending.settle(toFault(error));
		}
	}
	#answeredBy({ id, error }, fault, inReplyTo) {
		const known = typeof id === "string" || typeof id === "number" ? this.#pending.get(String(id)) : void 0;
		if (known || !(error ?? fault)) return known;
		if (inReplyTo !== void 0) return this.#pending.get(String(inReplyTo));
		return id == null ? this.#findPending("server/discover") : void 0;
	}
	#toReply({ request, origin }, { result, error }) {
		const envelope = {
			jsonrpc: "2.0",
			id: request.id
		};
		if (isObject(result)) {
			this.#limitRepeatedQuestions(request, result);
			return {
				...envelope,
				result: withOriginOnQuestions(normalizeResult(request, result, this.#modern), origin)
			};
		}
		if (error) return {
			...envelope,
			error: normalizeError(error)
		};
		throw new TextError(t`the reply to ${request.method} has neither a result object nor an error`);
	}
	#limitRepeatedQuestions(request, { resultType }) {
		if (resultType !== "input_required") {
			if (isLaterRound(request)) this.#repeatedQuestions = 0;
		} else if (declinesQuestion(request) && ++this.#repeatedQuestions >= 10) {
			this.#repeatedQuestions = 0;
			throw keepsAsking();
		}
	}
	#notify(method, params) {
		if (method === "notifications/cancelled") this.#serverRequests.cancel(params.requestId);
		this.#deliver({
			jsonrpc: "2.0",
			method,
			params
		});
	}
	#deliver(message) {
		try {
			this.#client?.onmessage?.(message);
		} catch {}
	}
};
// src/connection/transport/handshake.ts
const MAX_PROBED_STARTS = 2;
const MAX_SSE_GUESS_MS = 3e3;
async function negotiate(options, adapter, probeFirst) {
	return (await import("./negotiation.js")).negotiate(options, adapter, probeFirst);
}
async function openAdapter(options, kind, isGuess = false) {
	const { spec, access, host, diagnostics, signal } = options;
	diagnostics.clear(access.target.secrets);
	let create;
	if (!access.network) {
		const { StdioTransport } = await import("./stdio.js");
		create = (events) => new StdioTransport(spec, access.target, host, diagnostics, events);
	} else if (kind === "sse") {
		const { SseTransport } = await import("./sse.js");
		create = (events) => new SseTransport(spec, access, events, isGuess);
	} else {
		const { StreamableHttpTransport } = await import("./streamable-http.js");
		create = (events) => new StreamableHttpTransport(spec, access, events);
	}
	signal.throwIfAborted();
	const adapter = new SdkAdapter(create, options.events, access.target.secrets);
	options.own(adapter);
	await adapter.transport.open(signal);
	return adapter;
}
async function startWithProbe(options) {
	for (let starts = 0; starts < MAX_PROBED_STARTS; starts++) {
		const adapter = await openAdapter(options, "stdio");
		try {
			return await negotiate(options, adapter, true);
		} catch (error) {
			if (toFault(error).cause !== "exited") throw error;
			await adapter.close();
		}
	}
}
async function overStdio(options) {
	const { workarounds, spec, diagnostics } = options;
	const startWithoutProbe = async () => negotiate(options, await openAdapter(options, "stdio"), false);
	if (spec.protocolVersion !== "auto" || workarounds.has("noVersionProbe")) return startWithoutProbe();
	const startedAt = performance.now();
	const hungMs = diagnostics.takeProbeHang();
	try {
		const probed = hungMs === void 0 && await startWithProbe(options);
		if (probed) return probed;
		const connected = await startWithoutProbe();
		if (performance.now() - startedAt >= (hungMs ?? 1e400) || connected.client.getProtocolEra() === "modern") return connected;
		if (hungMs !== void 0) return {
			...connected,
			suspected: "noVersionProbe"
		};
		return {
			...connected,
			newWorkarounds: [...connected.newWorkarounds, "noVersionProbe"]
		};
	} catch (error) {
		if (hungMs === void 0 && toFault(error).cause === "timeout" && !diagnostics.signIn.link) diagnostics.addProbeHang(performance.now() - startedAt);
		throw error;
	}
}
function isTransportMismatch({ details }) {
	return [
		400,
		404,
		405,
		406,
		415,
		501
	].includes(details.status ?? 0);
}
function mayHideSse({ cause, details: { status, hadNoChallenge, retryAfterMs } }) {
	if (retryAfterMs !== void 0) return false;
	return cause === "not-mcp" || status === 500 || cause === "forbidden" && hadNoChallenge === true;
}
async function fallBackToSse(options, first) {
	const isGuess = !isTransportMismatch(first);
	return negotiate(options, await withDeadline(Math.min(options.spec.connectTimeoutMs / 2, isGuess ? MAX_SSE_GUESS_MS : 1e400), () => first, options.signal, (signal) => openAdapter({
		...options,
		signal
	}, "sse", isGuess)).catch((error) => {
		const { remedy, cause } = toFault(error);
		throw cause === "protocol" || remedy !== "time" && !isGuess ? error : first;
	}), false).catch((error) => {
		throw first.details.status === 403 || first.details.status === 500 ? first : error;
	});
}
async function handshake(options) {
	const { transport, protocolVersion } = options.spec;
	if (!options.access.network) return overStdio(options);
	if (transport === "sse") return negotiate(options, await openAdapter(options, "sse"), false);
	try {
		return await negotiate(options, await openAdapter(options, "streamable-http"), true);
	} catch (error) {
		const fault = toFault(error);
		const isMismatch = isTransportMismatch(fault);
		if (protocolVersion === "2026-07-28") throw isMismatch ? toFault(t`it does not speak ${MODERN_REVISION}: ${fault.words.message}`) : fault;
		if (transport || !(isMismatch || mayHideSse(fault))) throw fault;
		return fallBackToSse(options, fault);
	}
}
// src/connection/transport/stale-list.ts
const STALE_LIST_CODES = [
	RPC_CODES.invalidParams,
	RPC_CODES.methodNotFound,
	RPC_CODES.headerMismatch
];
const UNKNOWN_TOOL = /(unknown|no such|invalid|unrecogni[sz]ed|unsupported) tool|tool\b.{0,140}\b(not (found|exist|registered|available)|disabled)|(未知|未找到|找不到)的?工具|工具.{0,140}(不存在|未找到)/i;
const MAX_READ_CHARS = 400;
const saysUnknownTool = (text) => UNKNOWN_TOOL.test(text.slice(0, MAX_READ_CHARS));
function errorSuggestsStaleList({ code, message }) {
	return STALE_LIST_CODES.includes(code) || saysUnknownTool(message);
}
function resultSuggestsStaleList({ isError, content }) {
	const [first] = [content].flat();
	return isError === true && saysUnknownTool(stringOr(isObject(first) ? first.text : first, ""));
}
// src/connection/transport/subscription.ts
const FIRST_WAIT_MS = 1e3;
async function subscribe(client, { reconnect, discoveryTimeoutMs }, events, signal) {
	const firstAnswer = Promise.withResolvers();
	let listingHasBegun = false;
	const keepOpen = async () => {
		for (let failures = 1;; failures++) {
			const startedAt = performance.now();
			const subscription = await client.listen({ toolsListChanged: true }, {
				signal,
				timeout: discoveryTimeoutMs
			}).catch(ignore);
			firstAnswer.resolve();
			if (subscription && !subscription.honoredFilter.toolsListChanged) return subscription.close();
			if (subscription && listingHasBegun) events.onToolsChanged();
			await subscription?.closed;
			signal.throwIfAborted();
			events.onHealthCheckNeeded();
			if (performance.now() - startedAt > reconnect.maxDelayMs) failures = 1;
			await sleep(backoff(failures, reconnect, Math.random()), signal);
		}
	};
	const ended = keepOpen().catch(ignore);
	await settlesWithin(FIRST_WAIT_MS, firstAnswer.promise);
	listingHasBegun = true;
	return { ended };
}
// src/connection/transport/connection.ts
const AS_IT_IS = { "~standard": {
	version: 1,
	vendor: PACKAGE.name,
	validate: (value) => ({ value })
} };
function verbatimOf(result) {
	if (isObject(result) && isObject(result.verbatim)) return result.verbatim;
	throw new Fault("plugin-replaced", t`the MCP SDK dropped the server's result, so it is not the version that this plugin was built for`, t`install the plugin again, and remove any override of @modelcontextprotocol/client`);
}
var Connection = class {
	#spec;
	#access;
	#events;
	#unwanted = new AbortController();
	#adapters = [];
	#requests = new Map();
	#lastOrigin = 0;
	#connected;
	#subscription;
	constructor(spec, access, events) {
		this.#spec = spec;
		this.#access = access;
		this.#events = events;
	}
	async open(host, workarounds, diagnostics, timeoutMs) {
		let silence;
		const late = () => silence = timedOut(t`the server did not finish its handshake`, timeoutMs, "connectTimeoutMs");
		const connecting = diagnostics.signIn.withDeadline(timeoutMs, late, this.#unwanted.signal, (signal) => handshake({
			spec: workarounds.has("legacyRevision") ? {
				...this.#spec,
				protocolVersion: "legacy"
			} : this.#spec,
			access: this.#access,
			host,
			workarounds,
			diagnostics,
			signal,
			own: (adapter) => this.#adapters.push(adapter),
			setHandlers: (client) => {
				client.setNotificationHandler("notifications/tools/list_changed", () => this.#events.onToolsChanged());
				client.fallbackNotificationHandler = async ({ method, params }) => {
					if (method === "notifications/message") diagnostics.addLogMessage(params);
				};
				client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) => this.#ask(params, mcpReq.signal));
			},
			events: {
				lost: (fault) => this.#connected && this.#events.onLost(fault),
				healthCheckNeeded: () => this.#connected && this.#events.onHealthCheckNeeded(),
				resumed: () => this.capabilities.toolsChange && this.#events.onToolsChanged()
			}
		}));
		this.#connected = await connecting.catch(async (error) => {
			throw silence && !diagnostics.signIn.link ? await this.#explainSilence(silence, diagnostics) : error;
		});
		if (this.modern && this.capabilities.toolsChange) this.#subscription = await subscribe(this.#client, this.#spec, this.#events, this.#unwanted.signal);
	}
	async #explainSilence({ words: { cause, message, fix } }, { quotedOutput, sandbox }) {
		const older = this.#spec.protocolVersion === "auto" ? t`; an older server may need protocolVersion: legacy` : "";
		const fromWhatWasSeen = await this.#adapters.at(-1)?.transport.fixForSilence?.();
		return new Fault(cause, joined([message, quotedOutput]), fromWhatWasSeen ?? joined([fix, older]), { blockedHosts: sandbox?.hostsToOffer(0) });
	}
	get #client() {
		return this.#connected.client;
	}
	get isOpen() {
		return this.#connected !== void 0;
	}
	get negotiated() {
		return {
			transport: this.#connected.adapter.transport.kind,
			protocolVersion: this.#client.getNegotiatedProtocolVersion(),
			serverVersion: this.#client.getServerVersion()?.version ?? "",
			newWorkarounds: this.#connected.newWorkarounds,
			suspected: this.#connected.suspected
		};
	}
	get lastMessageAt() {
		return this.#connected.adapter.lastMessageAt;
	}
	openRequests() {
		return [...this.#requests.values()].map(({ reply }) => reply);
	}
	get modern() {
		return this.#client.getProtocolEra() === "modern";
	}
	get mirrorsHeaders() {
		return this.modern && this.negotiated.transport !== "stdio";
	}
	get about() {
		const { name, title, description } = this.#client.getServerVersion() ?? {};
		return [
			name,
			title,
			description
		].join(" ");
	}
	get instructions() {
		return this.#client.getInstructions() ?? "";
	}
	get capabilities() {
		const { tools, resources, prompts, extensions } = this.#connected?.client.getServerCapabilities() ?? {};
		const skills = extensions?.[SKILLS_EXTENSION] !== void 0;
		return {
			skills,
			tools: !!tools,
			toolsChange: !!tools?.listChanged,
			resources: !!resources || skills,
			prompts: !!prompts
		};
	}
	request(method, params, options) {
		return this.#send(params, options, (sent, sdkOptions) => this.#client.request({
			method,
			params: sent
		}, AS_IT_IS, sdkOptions));
	}
	async callTool(name, inputSchema, args, options) {
		const result = await this.#callTool(name, inputSchema, args, options).catch((error) => {
			if (error instanceof RpcError) this.#events.onToolCalled(errorSuggestsStaleList(error));
			throw error;
		});
		this.#events.onToolCalled(resultSuggestsStaleList(result));
		return result;
	}
	#callTool(name, inputSchema, args, options) {
		const params = {
			name,
			arguments: args
		};
		if (!this.mirrorsHeaders) return this.request("tools/call", params, options);
		const toolDefinition = {
			name,
			inputSchema
		};
		return this.#send(params, options, (sent, sdkOptions) => this.#client.callTool(sent, {
			...sdkOptions,
			toolDefinition
		}));
	}
	reopenStreams() {
		this.#connected.adapter.reopenStreams();
	}
	ping(signal) {
		const options = {
			signal,
			timeout: MAX_TIMER_MS
		};
		return this.#client.request({ method: this.modern ? "server/discover" : "ping" }, AS_IT_IS, options);
	}
	async drain() {
		this.#unwanted.abort();
		await Promise.allSettled(this.openRequests());
	}
	async close() {
		this.#unwanted.abort();
		await Promise.all(this.#adapters.map((adapter) => adapter.close()));
		await this.#connected?.client.close();
		await this.#subscription?.ended;
	}
	async #send(params, options, send) {
		const { signal, onProgress, onQuestion } = options;
		const origin = ++this.#lastOrigin;
		const sdkOptions = {
			signal,
			onprogress: onProgress,
			timeout: MAX_TIMER_MS
		};
		const sent = this.#withLogLevel(params);
		const reply = send(onQuestion ? withOrigin(sent, origin) : sent, sdkOptions);
		this.#requests.set(origin, {
			reply,
			options
		});
		try {
			return verbatimOf(await reply);
		} catch (error) {
			signal.throwIfAborted();
			throw this.#connected.fromSdkError(error);
		} finally {
			this.#requests.delete(origin);
		}
	}
	#withLogLevel(params) {
		if (!this.modern || !this.#client.getServerCapabilities()?.logging) return params;
		return {
			...params,
			_meta: {
				...isObject(params?._meta) && params._meta,
				[LOG_LEVEL_META_KEY]: "info"
			}
		};
	}
	async #ask(params, signal) {
		const origin = originOf(params);
		if (origin === void 0) return this.#events.onQuestion(this, params, signal);
		const options = this.#requests.get(origin)?.options;
		options?.onProgress?.();
		return options?.onQuestion?.(params, signal) ?? { action: "cancel" };
	}
};
// src/connection/transport/lines.ts
const NEWLINE = 10;
var LineSplitter = class {
	#limit;
	#handlers;
	#pieces = [];
	#bytes = 0;
	#head;
	constructor(limit, handlers) {
		this.#limit = limit;
		this.#handlers = handlers;
	}
	push(chunk) {
		let start = 0;
		for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
			if (end > start) this.#add(chunk.subarray(start, end));
			if (this.#bytes > 0) this.#finish();
			start = end + 1;
		}
		if (start < chunk.length) this.#add(chunk.subarray(start));
		if (this.#head !== void 0) this.#handlers.oversized(this.#head, void 0, this.#bytes);
	}
	#add(piece) {
		this.#pieces.push(piece);
		this.#bytes += piece.length;
		if (this.#bytes <= this.#limit) return;
		this.#head ??= Buffer.concat(this.#pieces, Math.min(256, this.#bytes)).toString();
		const ends = this.#pieces.slice(-256).map((part) => part.subarray(-256));
		this.#pieces = [Buffer.concat(ends).subarray(-256)];
	}
	#finish() {
		const line = this.#pieces.length === 1 ? this.#pieces[0] : Buffer.concat(this.#pieces);
		const [head, bytes] = [this.#head, this.#bytes];
		this.#pieces = [];
		this.#bytes = 0;
		this.#head = void 0;
		if (head === void 0) this.#handlers.line(line);
		else this.#handlers.oversized(head, line.toString(), bytes);
	}
};
// src/connection/transport/local-fix.ts
const AS_STDIO = t`add the argument that makes it serve stdio (often stdio, --stdio or --transport stdio) to args`;
const IN_A_TERMINAL = t`run the command once in a terminal`;
const SERVES = /\b(listening|running|serving|started|available|ready)\b|监听|启动|运行/i;
const OWN_ADDRESS = /https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d+[\w/.-]*/i;
const OWN_PORT = /(\bport\b|端口)\D{0,20}\d{2,5}\b|(localhost|127\.0\.0\.1|0\.0\.0\.0|\]|[ "=]):\d{2,5}\b/i;
const PORT_IN_USE = /EADDRINUSE|address (is )?already in use|port is already allocated/i;
const VARIABLE = /\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
const WANTS_VALUE = /\b(required|missing|not (set|defined|found|provided)|must be (set|provided)|please (set|provide)|KeyError)\b|未设置|缺少|请设置/i;
const NOT_INSTALLED = /Cannot find (module|package)|No module named|ImportError|can't open file|\bE404\b|\bETARGET\b|No solution found|could not determine executable|command not found|Unable to (find image|access jarfile)/i;
const WRONG_ARGUMENTS = /^\s*usage:|\b(unknown|unrecognized|unexpected|invalid|missing|no such) (required )?(option|argument|flag|command)/im;
const QUESTION = /(\?|[[(]y(es)?(\/no?)?[\])]:?|\b(enter|password|passphrase)\b.{0,60}:)\s*$/i;
const INSTALLS = /\b(downloading|installing|will be installed|pulling|building|compiling|resolving)\b/i;
function listeningFix({ output, hasSpoken }) {
	const line = hasSpoken ? void 0 : output.split("\n").findLast((text) => SERVES.test(text) && (OWN_ADDRESS.test(text) || OWN_PORT.test(text)));
	if (!line) return void 0;
	const address = OWN_ADDRESS.exec(line)?.[0].replace(/\.$/, "").replace(/0\.0\.0\.0|\[::\]/, "127.0.0.1");
	const url = address ? t` (it names ${excerpt(address)})` : "";
	return t`it seems to serve HTTP. Either ${AS_STDIO}, or start it yourself and replace command with url${url}`;
}
function containerFix({ words: [command = "", ...args] }) {
	const runsContainer = /(^|[\\/])(docker|podman)(\.exe)?$/i.test(command) && args.includes("run");
	const isInteractive = args.some((arg) => /^(-[a-z]*i[a-z]*|--interactive(=true)?)$/.test(arg));
	return runsContainer && !isInteractive && !args.includes("compose") ? t`add -i after run in args, so that the container gets its input` : void 0;
}
function variableFix(output, withheld) {
	const words = new Set(output.split(/\W+/));
	const missed = withheld.find((name) => words.has(name));
	if (missed) return t`${missed} is set, but a server gets such a variable only by name: add env: { ${missed}: "\${${missed}}" }`;
	const wanted = output.split("\n").flatMap((line) => WANTS_VALUE.test(line) ? line.match(VARIABLE) ?? [] : []).findLast((name) => !name.startsWith("ERR_"));
	return wanted ? t`it seems to need the variable ${excerpt(wanted, 64)}: give it in env` : void 0;
}
function exitFix(seen, how, withheld) {
	const { output, hasSpoken } = seen;
	const forVariable = variableFix(output, withheld);
	if (forVariable) return forVariable;
	if (/SIGKILL|code 137\b/.test(how)) return t`something killed it, as the system does when memory runs out: check how much it needs`;
	if (PORT_IN_USE.test(output)) return t`a port that it needs is in use, perhaps by another copy of it. End that one, or replace command with its url, or ${AS_STDIO}`;
	if (NOT_INSTALLED.test(output)) return t`something that it needs is not installed, or has the wrong version: install that, or correct its name or path in args`;
	if (hasSpoken) return t`it had been answering, so its settings are probably right: look for the reason in its log`;
	if (findSignInLink(output)) return t`it asks for a sign-in, but does not wait for one: ${IN_A_TERMINAL}, and sign in there`;
	if (WRONG_ARGUMENTS.test(output)) return t`it does not accept its arguments: ${IN_A_TERMINAL} to read its usage, and correct args`;
	if (how !== "code 0") return t`run the command in a terminal to see why, and check its args and env`;
	return containerFix(seen) ?? listeningFix(seen) ?? t`it ended with no error and no answer, so this command may not start a server: ${AS_STDIO}, or a subcommand such as serve`;
}
function silenceFix(seen, endsWithInput) {
	const { output, hasSpoken } = seen;
	if (hasSpoken) return void 0;
	if (/"jsonrpc"\s*:.{0,200}"(result|error)"|^Content-Length:/ims.test(output)) return t`its answers are not one line of JSON each on stdout, as MCP requires: update it, or tell the server's author`;
	const lastLine = output.trimEnd().split("\n").at(-1);
	if (QUESTION.test(lastLine)) return t`it waits for an answer from a terminal: ${IN_A_TERMINAL}, or add an argument such as -y to args`;
	const known = containerFix(seen) ?? listeningFix(seen);
	if (known || endsWithInput) return known;
	if (INSTALLS.test(lastLine)) return t`it is still being installed: wait, or ${IN_A_TERMINAL}, or raise connectTimeoutMs`;
	return t`it does not seem to read its input. If it is slow to start, raise connectTimeoutMs; if not, ${AS_STDIO}`;
}
// src/connection/transport/stdio.ts
const EXIT_LAG_MS = 500;
const ENDLESS_BYTES = 1 << 29;
const MESSAGE_START = /\{\s*"(jsonrpc|id|result|error|method|params)"/;
const SERVER_METHOD = /^(ping$|(notifications|elicitation|sampling|roots)\/)/;
const BLOCKED_BEFORE_EXIT_MS = 2e3;
const MAX_CHUNK_MS = 2;
const PYTHON_IN_UTF8 = {
	PYTHONUTF8: "1",
	PYTHONIOENCODING: ""
};
function isMessage(incoming) {
	const value = incoming?.value;
	return Array.isArray(value) || isObject(value) && "jsonrpc" in value;
}
var StdioTransport = class {
	kind = "stdio";
	#spec;
	#events;
	#diagnostics;
	#target;
	#host;
	#opening;
	#sandbox;
	#child;
	#gone;
	#discarding;
	#lastReplies = [];
	#hasSpoken = false;
	constructor(spec, target, host, diagnostics, events) {
		this.#spec = spec;
		this.#events = events;
		this.#diagnostics = diagnostics;
		this.#target = target;
		this.#host = host;
	}
	open(signal) {
		return this.#opening = this.#open(signal);
	}
	async #open(signal) {
		const [spec, target] = [this.#spec, this.#target];
		const parent = Object.entries(this.#host.environment());
		const inherited = Object.fromEntries(parent.filter(([name]) => isInherited(name, target.withheld, spec)));
		const env = mergeVariables(inherited, PYTHON_IN_UTF8, { PWD: target.cwd }, target.env);
		const withheld = parent.flatMap(([name, value]) => value && !(name in inherited) && !(name in env) ? name : []);
		const command = target.sandbox ? await this.#confine({
			...target,
			env
		}, target.sandbox) : {
			...target,
			env
		};
		signal.throwIfAborted();
		this.#start(command, withheld);
		if (this.#child.process.pid === void 0) throw await this.#gone;
	}
	async #confine(command, rules) {
		const { Sandbox } = await import("./sandbox.js");
		this.#diagnostics.sandbox = this.#sandbox = new Sandbox(this.#spec, this.#host, {
			blocked: (host) => this.#diagnostics.addEvent(`the sandbox blocked ${host}`),
			broken: (fault) => {
				this.#events.lost(fault);
				detach(this.#stop(0));
			}
		});
		return this.#sandbox.confine(command, rules);
	}
	#start(command, withheld) {
		const diagnostics = this.#diagnostics;
		this.#child = new Child(command, "command");
		diagnostics.signIn.setProcess(this.#target.secrets);
		const { stdout, stderr } = this.#child.process;
		const lines = new LineSplitter(this.#spec.maxMessageBytes, {
			line: (bytes) => this.#line(bytes),
			oversized: (head, tail, bytes) => this.#oversized(head, tail, bytes)
		});
		stdout.on("data", (chunk) => {
			const startedAt = performance.now();
			lines.push(chunk);
			if (performance.now() - startedAt < MAX_CHUNK_MS) return;
			stdout.pause();
			setImmediate(() => stdout.resume());
		});
		stdout.once("end", () => detach(this.#pipeClosed("output").then((fault) => this.#report(fault))));
		stderr.setEncoding("utf8").on("data", (text) => diagnostics.addStderr(text));
		stderr.once("close", () => diagnostics.addStderr("\n"));
		this.#gone = this.#child.ended.then((ending) => {
			if (ending instanceof Fault) return ending;
			const refusal = !this.#hasSpoken && this.#sandbox?.refusalIn(diagnostics.stdoutAndStderr);
			if (refusal) return refusal;
			const fix = this.#withSandboxFix(exitFix(this.#seen, ending.how.english, withheld));
			const details = {
				fatal: true,
				wasKilled: (this.#sandbox ? /SIG(KILL|TERM)|code 1(37|43)$/ : /SIG(KILL|TERM)/).test(ending.how.english),
				blockedHosts: this.#hasSpoken ? [] : this.#sandbox?.hostsToOffer(0)
			};
			return new Fault("exited", joined([ending.how, diagnostics.quotedOutput]), fix, details);
		});
		detach(this.#gone.then((fault) => this.#report(fault)));
	}
	async send(message, { signal }) {
		if (!("method" in message)) this.#lastReplies = [...this.#lastReplies, message].slice(-16);
		if (this.#discarding) await abortable(this.#discarding.promise, signal);
		if (await new Promise((resolve) => this.#child.process.stdin.write(`${serialize(message)}\n`, resolve))) throw (await this.#pipeClosed("input")).with({ didNotRun: true });
	}
	close() {
		return this.#stop(this.#spec.closeTimeoutMs);
	}
	async fixForSilence() {
		if (!this.#child) return void 0;
		const seen = this.#seen;
		this.#child.process.stdin.end();
		const fix = this.#withSandboxFix(silenceFix(seen, await settlesWithin(EXIT_LAG_MS, this.#gone)));
		return fix.english ? fix : void 0;
	}
	async #stop(graceMs) {
		await this.#opening?.catch(ignore);
		await this.#child?.stop(graceMs);
		this.#sandbox?.close();
	}
	#withSandboxFix(fix) {
		const since = this.#hasSpoken ? performance.now() - BLOCKED_BEFORE_EXIT_MS : 0;
		const stopped = this.#sandbox?.explain(since, this.#diagnostics.stdoutAndStderr) ?? [];
		return joined([...stopped, fix], t` ; if that is not the reason: `);
	}
	get #seen() {
		const { command, args } = this.#target;
		return {
			words: [command, ...args],
			output: this.#diagnostics.stdoutAndStderr,
			hasSpoken: this.#hasSpoken
		};
	}
	#report(fault) {
		setImmediate(() => this.#events.lost(fault));
	}
	async #pipeClosed(pipe) {
		if (await settlesWithin(EXIT_LAG_MS, this.#gone)) return this.#gone;
		return connectionLost(t`the server closed its ${pipe}${this.#diagnostics.quotedOutput}`, { fatal: true });
	}
	#line(bytes) {
		const incoming = this.#messageIn(bytes);
		this.#hasSpoken ||= incoming !== void 0;
		if (incoming) this.#events.message(incoming);
		else this.#diagnostics.addNoise(bytes);
	}
	#messageIn(line) {
		const text = line.toString("latin1");
		const start = text.search(MESSAGE_START);
		if (start === -1) return void 0;
		const parse = (bytes) => parseMessage(bytes, this.#target.secrets, this.#spec.maxMessageBytes);
		const whole = parse(line);
		if (whole) return isMessage(whole) ? whole : void 0;
		const last = start > 0 && text.trimEnd().endsWith("}") ? parse(line.subarray(start)) : void 0;
		return isMessage(last) && !this.#isQuoted(last) ? last : void 0;
	}
	#isQuoted({ value, fault }) {
		if (fault || !isObject(value)) return true;
		if (typeof value.method === "string") return !SERVER_METHOD.test(value.method);
		return this.#lastReplies.some((reply) => isDeepStrictEqual(reply, value));
	}
	#oversized(head, tail, bytes) {
		const limit = this.#spec.maxMessageBytes;
		if (tail !== void 0) this.#discarding?.resolve();
		this.#discarding = tail === void 0 ? this.#discarding ?? Promise.withResolvers() : void 0;
		const outline = readMessageOutline(head.slice(Math.max(0, head.indexOf("{"))), tail ?? "");
		if (outline?.id !== void 0 && (tail !== void 0 || "result" in outline)) this.#events.message({
			value: outline,
			fault: tooLarge(limit)
		});
		if (outline?.id === void 0 && tail !== void 0 && head.includes("\"result\"") || bytes > limit + ENDLESS_BYTES) this.#events.lost(tooLarge(limit));
	}
};
export { Child, Connection, LEGACY_REVISIONS, MODERN_REVISION, SKILLS_EXTENSION, StdioTransport, assertStartable, isRequest, keepsAsking, listCatalog, normalizeElicitation, normalizeError, ownFolderOnPath, parseExactly, parseMessage, readPages, runChild, serialize, spawnProgram, textBeforeMasking, unusableQuestion, verbatimOf, withinBudget };
