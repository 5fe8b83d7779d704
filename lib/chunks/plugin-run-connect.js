import { isObject, mapValues, printable, t, valueAt } from "./plugin-file-cli-edit-run-connect.js";
import { hash } from "node:crypto";
import { unescape } from "node:querystring";
import { BlockList, isIP } from "node:net";
// src/catalog/naming.ts
const MAX_NAME_LENGTH = 64;
const HASH_DIGITS = 12;
function publicName(server, raw) {
	const plain = `mcp__${server}__${raw}`;
	if (plain.length <= MAX_NAME_LENGTH && /^[\w-]+$/.test(plain)) return plain;
	const suffix = `_${hash("sha256", `${server}\0${raw}`).slice(0, HASH_DIGITS)}`;
	return plain.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/[^\w-]/g, "_") + suffix;
}
// src/connection/net/address.ts
const isInLoopbackRange = rangeOf(["127.0.0.0", 8], ["0.0.0.0", 8], ["::1", 128], ["::", 128]);
const isLinkLocal = rangeOf(["169.254.0.0", 16], ["fe80::", 10]);
function withoutBrackets(host) {
	return host.replace(/^\[|\]$/g, "");
}
function familyOf(address) {
	return isIP(address) === 6 ? "ipv6" : "ipv4";
}
function rangeOf(...subnets) {
	let range;
	return (host) => {
		const address = withoutBrackets(host);
		if (isIP(address) === 0) return false;
		if (!range) {
			range = new BlockList();
			for (const [start, prefix] of subnets) range.addSubnet(start, prefix, familyOf(start));
		}
		return range.check(address, familyOf(address));
	};
}
function isInSubnet(host, start, prefix) {
	const first = withoutBrackets(start);
	const bits = familyOf(first) === "ipv6" ? 128 : 32;
	if (!isIP(withoutBrackets(host)) || (prefix ?? bits) > bits) return false;
	return rangeOf([first, prefix ?? bits])(host);
}
function isLoopback(host) {
	return /(^|\.)localhost\.?$/i.test(host) || isInLoopbackRange(host);
}
function unsafeUrlReason(text, serverUrl) {
	const url = URL.parse(text);
	if (!url) return t`it is not a URL`;
	if (url.username || url.password) return t`it contains a user name or password`;
	if (isLinkLocal(url.hostname)) return t`it is a link-local address`;
	if (!isLoopback(url.hostname)) return url.protocol === "https:" ? void 0 : t`it is not https`;
	if (serverUrl !== void 0 && !isLoopback(new URL(serverUrl).hostname)) return t`it points at this machine`;
	return url.protocol === "https:" || url.protocol === "http:" ? void 0 : t`it is not http or https`;
}
function resolveNamed(named, base) {
	const url = URL.parse(named, base.href);
	if (base.protocol === "https:" && url?.protocol === "http:" && url.host === base.host) url.protocol = "https:";
	return url;
}
// src/connection/transport/sign-in-link.ts
const NEAR_LINES = 2;
const NEAR_CHARS = 300;
const MIN_WRAPPED_WIDTH = 20;
const LINK = /https?:\/\/[!#-&(-;=?-[\]-_a-~]+/g;
const SENTENCE_END = ".,:;!?)]}";
const ASKS_TO_OPEN = /\b(open(ing)?|visit(ing)?|go to|navigate to|browser?|click|follow|paste|please|here|required|needed)\b|\b(sign|log) ?in (at|via|using)\b|打开|访问|点击|前往|浏览器|请/i;
const SIGN_IN_WORDS = /\b((sign|signed|log|logged)[ -]?in|(re-?)?authenticat\w+|(re-?)?authori[sz]\w+|o?auth|consent|(allow|grant|approve) access)\b|登录|登陆|授权|认证/i;
const NO_SIGN_IN_WORDS = /\b(docs?|documentation|readme|guide|instructions|learn|more (info\w*|details)|for details|report|dashboard|api[ _-]?keys?|access tokens?|listening|running (on|at)|disabled|not (required|needed)|no auth\w*)\b|文档|教程|密钥|监听/i;
const NO_SIGN_IN_PAGE = /^https?:\/\/docs?\.|\/(docs?|documentation|wiki|blob|issues|settings|help|\.well-known)\b|#readme/i;
const TRAFFIC = /\b(GET|POST|HEAD)\b|\bHTTP\/\d|jsonrpc|"(arguments|params|content)"/;
const CODE_WORD = /(?<!(?:error|exit|status|with) )(?:\b|_)code\b|验证码|设备码|授权码/gi;
const DEVICE_CODE = /^.{0,40}?(?:\n.{0,60}?)?(?<![\w:.-])(?=[A-Z\d-]{6,20}(?![\w:-]))(?!E[A-Z]+\b)([A-Z\d]{3,}(?:-[A-Z\d]{3,})*)(?![\w:\]-])/;
const WORD = /\p{L}{2,}/gu;
function unwrapped(lines) {
	const joined = [];
	for (let at = 0; at < lines.length; at++) {
		const first = lines[at];
		const [, indent = "", start = ""] = /^( +)(https?:\/\/\S+) +$/.exec(first) ?? [];
		let [link, piece] = [start, start];
		while (piece.length === start.length && start.length >= MIN_WRAPPED_WIDTH) {
			const next = lines[at + 1];
			piece = next?.length === first.length && next.startsWith(indent) ? next.slice(indent.length).trimEnd() : "";
			if (!/^\S+$/.test(piece)) break;
			link += piece;
			at++;
		}
		joined.push(link || first);
	}
	return joined;
}
function withoutSentenceEnd(link) {
	let end = link.length;
	while (SENTENCE_END.includes(link[end - 1])) end--;
	return link.slice(0, end);
}
function isOAuthRequest({ searchParams: query }) {
	const asksForCode = [
		"response_type",
		"redirect_uri",
		"request_uri",
		"scope"
	].some((name) => query.has(name));
	return query.has("user_code") || query.has("client_id") && asksForCode && !query.has("grant_type");
}
function deviceCodeIn(text) {
	return Array.from(text.matchAll(CODE_WORD), ({ 0: word, index }) => DEVICE_CODE.exec(text.slice(index + word.length))?.[1]).find((code) => code !== void 0);
}
function isBare(own, before) {
	const known = new Set([
		"url",
		"link",
		"链接",
		...before.join(" ").toLowerCase().match(WORD) ?? []
	]);
	return (own.toLowerCase().match(WORD) ?? []).every((word) => known.has(word));
}
function untilLink(lines) {
	const end = lines.findIndex((line) => line.includes("://"));
	return end === -1 ? lines : lines.slice(0, end);
}
function judge(lines, at, { 0: written, index }) {
	const url = withoutSentenceEnd(written);
	if (unsafeUrlReason(url, void 0)) return void 0;
	const line = lines[at];
	const end = index + written.length;
	const own = `${line.slice(Math.max(0, index - NEAR_CHARS), index)} ${line.slice(end, end + NEAR_CHARS)}`.replace(LINK, "");
	if (TRAFFIC.test(own)) return void 0;
	const near = (others) => untilLink(others).map((other) => other.slice(0, NEAR_CHARS));
	const before = near(lines.slice(Math.max(0, at - NEAR_LINES), at).reverse()).reverse();
	const after = near(lines.slice(at + 1, at + 1 + NEAR_LINES));
	const parsed = new URL(url);
	const lead = [...before, own].join("\n");
	const userCode = parsed.searchParams.get("user_code")?.slice(0, 40) ?? deviceCodeIn([lead, ...after].join("\n"));
	const isAlone = isBare(own, before);
	if (isOAuthRequest(parsed)) return isAlone || ASKS_TO_OPEN.test(lead) || SIGN_IN_WORDS.test(lead) ? {
		url,
		userCode,
		isCertain: true
	} : void 0;
	const request = isAlone ? lead : own;
	if (!ASKS_TO_OPEN.test(request) || NO_SIGN_IN_WORDS.test(request) || NO_SIGN_IN_PAGE.test(url)) return void 0;
	return userCode || SIGN_IN_WORDS.test(lead) ? {
		url,
		userCode,
		isCertain: userCode !== void 0
	} : void 0;
}
function findSignInLink(output) {
	if (!output.includes("://")) return void 0;
	const lines = unwrapped(printable(output.replaceAll("\\u0026", "&").replace(/\\n|\r/g, "\n")).split("\n")).filter((line) => line.trim());
	const found = lines.flatMap((line, at) => Array.from(line.matchAll(LINK), (match) => ({
		at,
		match
	}))).slice(-50).flatMap(({ at, match }) => judge(lines, at, match) ?? []);
	return found.findLast(({ isCertain }) => isCertain) ?? found.at(-1);
}
// src/catalog/schema/walk.ts
const SCHEMA_KEYWORDS = new Set([
	"allOf",
	"anyOf",
	"oneOf",
	"not",
	"if",
	"then",
	"else",
	"contentSchema",
	"items",
	"prefixItems",
	"additionalItems",
	"unevaluatedItems",
	"contains",
	"additionalProperties",
	"unevaluatedProperties",
	"propertyNames"
]);
const SCHEMA_MAP_KEYWORDS = new Set([
	"properties",
	"patternProperties",
	"dependentSchemas",
	"dependencies",
	"$defs",
	"definitions"
]);
function isSchema(value) {
	return isObject(value) || typeof value === "boolean";
}
function subschemas(schema, keyword) {
	const value = schema[keyword];
	if (SCHEMA_KEYWORDS.has(keyword)) return (Array.isArray(value) ? value : [value]).filter(isObject);
	return SCHEMA_MAP_KEYWORDS.has(keyword) && isObject(value) ? Object.values(value).filter(isObject) : [];
}
function mapSubschemas(keyword, value, map) {
	const one = (item) => isObject(item) ? map(item) : item;
	if (SCHEMA_KEYWORDS.has(keyword)) return Array.isArray(value) ? value.map(one) : one(value);
	return SCHEMA_MAP_KEYWORDS.has(keyword) && isObject(value) ? mapValues(value, one) : value;
}
function walkSchema(schema, context, visit, keyword) {
	const inner = visit(schema, context, keyword);
	for (const key in schema) for (const child of subschemas(schema, key)) walkSchema(child, inner, visit, key);
}
function parsePointer(ref) {
	if (ref !== "#" && !ref.startsWith("#/")) return void 0;
	return ref.split("/").slice(1).map((part) => unescape(part).replaceAll("~1", "/").replaceAll("~0", "~"));
}
function resolvePointer(root, ref) {
	const keys = parsePointer(ref);
	return keys && valueAt(root, keys);
}
function allowsType({ type }, name) {
	return type === void 0 || [type].flat().includes(name);
}
function describe(node, sentence) {
	node.description = typeof node.description === "string" && node.description ? `${node.description} ${sentence}` : sentence;
}
// src/catalog/schema/references.ts
const isDefinition = (ref) => /^#\/(\$defs|definitions)\/[^/]+$/.test(ref);
const hasOwnBase = ({ $id }) => typeof $id === "string" && !$id.startsWith("#");
var References = class {
	#root;
	#parents = new Map();
	#named = new Map();
	#targets = new Map();
	constructor(root) {
		this.#root = root;
		walkSchema(root, void 0, (node, parent) => {
			this.#parents.set(node, parent);
			if (typeof node.$id === "string") this.#named.set(node.$id, node);
			if (typeof node.$anchor === "string") this.#named.set(`#${node.$anchor}`, node);
			return node;
		});
	}
	targetOf(node) {
		if (!this.#targets.has(node)) this.#targets.set(node, this.#resolve(node));
		return this.#targets.get(node);
	}
	check(report) {
		const referrers = [...this.#parents.keys()].filter((node) => typeof node.$ref === "string");
		const outsideDefs = new Set(referrers.filter((node) => !isDefinition(node.$ref)));
		const mayRecurse = new Set([...outsideDefs].flatMap((node) => this.#ancestry(node)));
		for (const node of referrers) {
			const target = this.targetOf(node);
			if (!target) report(t`a reference that leads nowhere was removed`.english);
			else if (target.misplaced || isObject(target.schema) && !this.#parents.has(target.schema)) report(t`a reference to a misplaced definition was resolved`.english);
			else if (outsideDefs.has(node) && isObject(target.schema) && mayRecurse.has(target.schema)) report(t`a reference that may be recursive was inlined, or moved into $defs`.english);
		}
	}
	#ancestry(node) {
		const nodes = [];
		for (let at = node; at; at = this.#parents.get(at)) nodes.push(at);
		return nodes;
	}
	#resolve(node) {
		const ref = node.$ref;
		const keys = parsePointer(ref);
		if (!keys) {
			const schema = this.#named.get(ref);
			return schema && {
				schema,
				name: ref
			};
		}
		const ancestry = this.#ancestry(node);
		const base = ancestry.find(hasOwnBase) ?? this.#root;
		for (const scope of [
			base,
			...isDefinition(ref) ? ancestry : [],
			this.#root
		]) {
			const schema = valueAt(scope, keys);
			if (isSchema(schema)) return {
				schema,
				name: keys.at(-1) ?? "root",
				misplaced: scope !== base
			};
		}
	}
};
export { References, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS, allowsType, describe, findSignInLink, isDefinition, isInSubnet, isLoopback, isSchema, mapSubschemas, publicName, resolveNamed, resolvePointer, subschemas, unsafeUrlReason, walkSchema, withoutBrackets };
