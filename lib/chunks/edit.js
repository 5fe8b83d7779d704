import { ENGLISH, Fault, KEYRING_TIMEOUT_MS, MASK, PRIVATE_FILE, TextError, UNLOCK_KEYRING, clauses, digest, distinct, excerpt, faultText, holds, isObject, joined as joined$1, mapText, mapValues, mergeVariables, parseJson, printable, readVariable, redactUrls, stringOr, stringsIn, t, toFault, translate, unicodeEscapes, valueAt, visibleJson, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { NEVER_ABORTED, abortable, ignore, splitWords, withDeadline } from "./plugin-file-edit-run-connect.js";
import { ALIASES, backUp, isEmpty, isSecretName, keysWithOAuth, normalize, readText, removeFile, secretReference, secretsNamedIn, storedName, throwUnwritable, writePrivate, writeWhole } from "./plugin-file-edit-run.js";
import { credentialsFolder, dataPath, fileStem, profileFolder, realPath, secretsPath } from "./plugin-file-cli-edit-run.js";
import { PROJECT_FILE, SERVERS_FILE, TrustStore, UserData, addressIn, checkValues, entriesInServersText, idForAllowances, installations, noSuchServer, projectFilePath, projectFolderOf, readDotEnv, readRow, readServersText, resolveTarget, serversFilePath, switchedOffNote, withLock } from "./plugin-edit-run.js";
import { Allowances, lookUpInDshCredentials, lookUpSecret } from "./plugin-edit.js";
import { forUser, shellCommand } from "./plugin-cli-edit-run.js";
import { LIB_FOLDER, PACKAGE, PACKAGE_FOLDER } from "./plugin-cli-edit-run-connect.js";
import { UsageError, failureReport, reportText, splitPair, userPath } from "./cli-edit-run.js";
import { editOptions, terminalDictionary, terminalPlace } from "./cli-edit.js";
import { MANAGER, configLocation, decideOnEntry, describeLocation, hasPackage, isDisabled, isExpression, listIn, mapsIn, otherProfiles, parsePatchFile, progress, projectEntriesIn, readFiles, readProjectText, withRows } from "./edit-run.js";
import { OTHER_SPELLINGS, commandWords, extractSecrets, mapTexts, parseJsonDocument, textsIn } from "./file-edit-run.js";
import { SERVERS_KEY } from "./file-edit.js";
import { createCipheriv, createDecipheriv, createHash, randomBytes, randomUUID } from "node:crypto";
import { existsSync, readFileSync, readdirSync, realpathSync } from "node:fs";
import { cp, readdir, rm } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { isDeepStrictEqual, styleText } from "node:util";
import * as v from "valibot";
import { Pair, isCollection, isMap, isNode, isPair, isScalar, isSeq, stringify, visit } from "yaml";
import { createScanner, parse as parse$1, parseTree, stripComments } from "jsonc-parser";
// src/platform/json/jsonc-edit.ts
const endOf = ({ offset, length }) => offset + length;
const keyOf = (property) => property.children[0].value;
var Rewriter = class {
	splices = [];
	#text;
	#renames;
	#newline;
	#indent;
	constructor(text, renames) {
		this.#text = text;
		this.#renames = renames;
		this.#newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
		this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	}
	value(node, before, after, depth) {
		if (isDeepStrictEqual(before, after)) return;
		if (isObject(before) && isObject(after)) this.#object(node, before, after, depth + 1);
		else if (Array.isArray(before) && Array.isArray(after) && this.#hasComment(node)) this.#list(node, before, after, depth + 1);
		else this.splices.push([
			node.offset,
			endOf(node),
			this.#format(after, depth)
		]);
	}
	#object(node, before, after, depth) {
		const rename = this.#renames?.get(after);
		const newKey = (property) => keyOf(property) === rename?.from ? rename.to : keyOf(property);
		const properties = node.children;
		const kept = properties.filter((property) => Object.hasOwn(after, newKey(property)));
		for (const property of properties) {
			const [[key, value], name] = [property.children, newKey(property)];
			if (!Object.hasOwn(after, name)) this.#remove(property);
			else this.value(value, valueAt(before, [key.value]), after[name], depth);
			if (name !== key.value) this.splices.push([
				key.offset,
				endOf(key),
				JSON.stringify(name)
			]);
		}
		const present = new Set(kept.map(newKey));
		const lines = Object.keys(after).filter((key) => !present.has(key)).map((key) => `${JSON.stringify(key)}: ${this.#format(after[key], depth)}`);
		this.#finish(node, kept.at(-1), lines, depth);
	}
	#list(node, before, after, depth) {
		const kept = [];
		for (const [at, item] of node.children.entries()) {
			const next = after[kept.length];
			if (before.length === after.length || isDeepStrictEqual(before[at], next)) {
				this.value(item, before[at], next, depth);
				kept.push(item);
			} else this.#remove(item);
		}
		const lines = after.slice(kept.length).map((item) => this.#format(item, depth));
		this.#finish(node, kept.at(-1), lines, depth);
	}
	#finish(node, last, lines, depth) {
		const comma = last && this.#commaAfter(last);
		if (lines.length > 0) {
			if (last && comma === void 0) this.splices.push([
				endOf(last),
				endOf(last),
				","
			]);
			const added = lines.map((line) => this.#lineAt(depth) + line).join(",");
			const close = endOf(node) - 1;
			this.splices.push([
				this.#contentEnd(close),
				close,
				added + this.#lineAt(depth - 1)
			]);
		} else if (comma !== void 0 && this.#commaAfter(node.children.at(-1)) === void 0) this.splices.push([
			comma,
			comma + 1,
			""
		]);
	}
	#hasComment(node) {
		const text = this.#text.slice(node.offset, endOf(node));
		return stripComments(text) !== text;
	}
	#remove(property) {
		const comma = this.#commaAfter(property);
		const hadOwnLines = /^[ \t,]*[\r\n]/.test(this.#text.slice(endOf(property), endOf(property) + 200));
		this.splices.push([
			hadOwnLines ? this.#contentEnd(property.offset) : property.offset,
			endOf(property),
			""
		]);
		if (comma !== void 0) this.splices.push([
			comma,
			comma + 1,
			""
		]);
	}
	#contentEnd(offset) {
		let end = offset;
		while (/\s/.test(this.#text[end - 1])) end--;
		return end;
	}
	#commaAfter(node) {
		const scanner = createScanner(this.#text, true);
		scanner.setPosition(endOf(node));
		scanner.scan();
		return this.#text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : void 0;
	}
	#lineAt(depth) {
		return this.#newline + this.#indent.repeat(depth);
	}
	#format(value, depth) {
		return JSON.stringify(value, void 0, this.#indent).replaceAll("\n", this.#lineAt(depth));
	}
};
function rewriteJson(text, before, after, renames) {
	if (isDeepStrictEqual(before, after)) return text;
	const root = parseTree(text, [], {
		allowTrailingComma: true,
		allowEmptyContent: true
	});
	if (!root) {
		const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
		return rewriteJson(`${text.trim() && text.trimEnd() + newline}{}${newline}`, before, after);
	}
	const rewriter = new Rewriter(text, renames);
	rewriter.value(root, before, after, 0);
	let [result, at] = ["", 0];
	for (const [from, to, added] of rewriter.splices.sort(([a], [b]) => a - b)) {
		result += text.slice(at, from) + added;
		at = to;
	}
	return result + text.slice(at);
}
// src/inventory/edit/draft.ts
async function replaceText(path, before, after, { keepsBackup = true, mode } = {}) {
	if (after === (before ?? "")) return void 0;
	if (before?.includes("�")) throw new Fault("invalid-config", t`${path} is not UTF-8`, t`save it as UTF-8; it was not changed`);
	let backup;
	const beforeReplace = async () => {
		if (keepsBackup && before !== void 0) backup = await backUp(path);
		if (await readText(path) !== before) throw new Fault("invalid-config", t`${path} was changed by another program, so this edit was not saved`, t`run the command again`);
	};
	await writeWhole(path, after, {
		beforeReplace,
		mode
	}).catch((error) => throwUnwritable(path, error));
	return backup;
}
async function backupsOf(path) {
	return (await readdir(dirname(path)).catch(() => [])).filter((name) => name.startsWith(`${basename(path)}.`) && name.endsWith(".bak")).map((name) => join(dirname(path), name));
}
// src/inventory/edit/json-draft.ts
const pathOf$1 = ({ entry }) => entry.path;
function setOwn(parent, key, value) {
	Object.defineProperty(parent, key, {
		value,
		enumerable: true,
		writable: true,
		configurable: true
	});
}
var JsonDraft = class {
	path;
	place;
	root;
	#text;
	#before;
	#saving;
	#renames = new Map();
	constructor(path, place, text, saving) {
		const { root } = parseJsonDocument(text ?? "", path);
		this.path = path;
		this.place = place;
		this.#text = text;
		this.#before = isObject(root) ? root : {};
		this.#saving = saving;
		this.root = JSON.parse(JSON.stringify(this.#before));
	}
	async read(listed) {
		const settings = valueAt(this.root, pathOf$1(listed)) ?? {};
		if (isObject(settings)) return settings;
		const problem = t`the settings of ${listed.name} are not a map of keys`;
		throw new Fault("invalid-config", problem, t`correct them by hand in ${this.path}, or remove the server`);
	}
	async put(listed, settings) {
		setOwn(this.#listOf(listed), pathOf$1(listed).at(-1), settings);
	}
	add(name, settings) {
		const servers = this.root[SERVERS_KEY] ??= {};
		if (!isObject(servers)) throw new Fault("invalid-config", t`${SERVERS_KEY} in ${this.path} is not a map`, t`add the server by hand`);
		if (Object.hasOwn(servers, name)) throw nameTaken(name);
		setOwn(servers, name, settings);
	}
	async remove(listed) {
		const [list, key] = [this.#listOf(listed), pathOf$1(listed).at(-1)];
		if (Array.isArray(list)) list.splice(Number(key), 1);
		else Reflect.deleteProperty(list, key);
	}
	async rename(listed, name) {
		const { serverName: _own, name: _alias, ...settings } = await this.read(listed);
		const [list, from] = [this.#listOf(listed), String(pathOf$1(listed).at(-1))];
		await this.remove(listed);
		this.add(name, settings);
		this.#renames.set(list, {
			from,
			to: name
		});
	}
	render() {
		return rewriteJson(this.#text ?? "", this.#before, this.root, this.#renames);
	}
	save() {
		return replaceText(this.path, this.#text, this.render(), this.#saving);
	}
	#listOf(listed) {
		return valueAt(this.root, pathOf$1(listed).slice(0, -1));
	}
};
function nameTaken(name) {
	const fix = t`choose another name, or remove or migrate that one`;
	return new Fault("name-conflict", t`there is already a server called ${excerpt(name, 64)}`, fix);
}
// src/inventory/profile/patch-edit.ts
const joined = (...comments) => comments.filter(Boolean).join("\n") || void 0;
function commentLines(item) {
	const [before, after] = [[], []];
	for (const root of (isPair(item) ? [item.key, item.value] : [item]).filter(isNode)) visit(root, { Node(_key, node) {
		before.push(node.commentBefore);
		after.unshift(isCollection(node) && !node.flow ? node.comment : node.comment?.replace(/^.*\n?/, ""));
	} });
	return joined(...before, ...after);
}
function removeItem(collection, item) {
	const items = collection.items;
	const head = (entry) => [isPair(entry) ? entry.key : entry].find(isNode);
	const at = items.indexOf(item);
	const comment = commentLines(item);
	items.splice(at, 1);
	const next = head(items[at]);
	if (next) next.commentBefore = joined(comment, next.commentBefore);
	else if (items.length > 0) collection.comment = joined(comment, collection.comment);
	else collection.commentBefore = joined(collection.commentBefore, comment);
}
function quoteNumberLikeStrings(node) {
	visit(node, { Scalar(_key, scalar) {
		if (typeof scalar.value === "string" && /^[-+]?\d/.test(scalar.value)) scalar.type = "QUOTE_DOUBLE";
	} });
	return node;
}
function appendPatch({ document, patches }, patch) {
	if (patches.items.length === 0) patches.flow = false;
	patches.add(quoteNumberLikeStrings(document.createNode(patch, { flow: patches.flow })));
}
function setItems({ document }, list, values) {
	const nodeOf = (value) => quoteNumberLikeStrings(document.createNode(value));
	const isSameLength = list.items.length === values.length;
	let at = 0;
	for (const item of list.items.slice()) if (at < values.length && isDeepStrictEqual(item.toJS(document), values[at])) at++;
	else if (!isSameLength) removeItem(list, item);
	else list.items[at] = Object.assign(nodeOf(values[at++]), {
		comment: item.comment,
		commentBefore: item.commentBefore
	});
	list.items.push(...values.slice(at).map(nodeOf));
}
function setValue(file, map, [key, ...rest], value) {
	const pair = map.items.find((item) => String(item.key) === key);
	const old = pair?.value;
	if (rest.length > 0) {
		if (old === void 0 && value === void 0) return;
		const inner = old === void 0 || isScalar(old) && old.value === null ? file.document.createNode({}) : old;
		if (!isMap(inner) || inner.anchor) {
			const fix = t`change it by hand in ${file.path}, line ${file.lineOf(map)}`;
			throw new Fault("invalid-config", t`${key} is an alias, an anchor or an expression`, fix);
		}
		if (inner !== old) setValue(file, map, [key], inner);
		setValue(file, inner, rest, value);
	} else if (value === void 0) {
		if (pair) removeItem(map, pair);
	} else if (isSeq(old) && !old.anchor && Array.isArray(value)) setItems(file, old, value);
	else {
		const node = quoteNumberLikeStrings(file.document.createNode(value));
		if (isNode(old)) node.comment = old.comment;
		if (pair) pair.value = node;
		else map.items.push(new Pair(quoteNumberLikeStrings(file.document.createNode(key)), node));
	}
}
function renderPatchFile({ path, text = "", document }) {
	try {
		const output = document.toString({
			lineWidth: 0,
			indentSeq: true
		});
		parsePatchFile(path, output);
		return text.includes("\r\n") ? output.replace(/\r?\n/g, "\r\n") : output;
	} catch (error) {
		throw new Fault("invalid-config", t`the change would break ${path} (${wordsOf(error)})`, t`edit the file by hand; it was not changed`);
	}
}
// src/inventory/edit/row-draft.ts
const RESERVED_IDS = [MANAGER.id, "mcp-resources"];
const rowOf = ({ source }) => source.owner;
function byHand(problem, location) {
	return new Fault("invalid-config", problem, t`change it by hand at ${describeLocation(location)}`);
}
function isWholeRow({ fields: { config } }) {
	return !isObject(config) || !("servers" in config || "configFile" in config);
}
var RowDraft = class {
	path;
	place;
	#profile;
	#file;
	#host;
	constructor(profile, file, host) {
		if (/[\\/]node_modules[\\/]/.test(file.path)) throw new Fault("invalid-config", t`this server comes with another plugin`, t`change it by hand in ${file.path}`);
		this.path = file.path;
		this.place = t`the profile ${profile.name}`;
		this.#profile = profile;
		this.#file = file;
		this.#host = host;
	}
	async read(listed) {
		return (await this.#settingsNode(listed))?.toJS(this.#file.document) ?? {};
	}
	async put(listed, settings) {
		const { row } = rowOf(listed);
		if (listed.origin.kind === "configFile" && ("command" in settings || "url" in settings)) {
			const message = t`${listed.name} comes from a configFile, which decides on its command or url`;
			throw new Fault("invalid-config", message, t`change it in that file`);
		}
		const node = await this.#settingsNode(listed) ?? this.#addOverride(listed);
		const before = node.toJS(this.#file.document);
		this.#write(node, [], before, "serverName" in before ? {
			serverName: before.serverName,
			...settings
		} : settings);
		if (settings.disabled === false && isDisabled(row)) this.#switchOn(listed);
	}
	add(serverName, settings) {
		this.addRow(serverName, {
			serverName,
			...settings
		});
	}
	addRow(serverName, config) {
		this.requirePackage();
		const taken = [...RESERVED_IDS, ...this.#profile.rows.map(({ fields }) => fields.id)];
		let id = `mcp-${serverName}`;
		for (let n = 2; taken.includes(id); n++) id = `mcp-${serverName}-${n}`;
		const row = this.#file.document.createNode({
			id,
			name: PACKAGE.name,
			config
		});
		appendPatch(this.#file, { insert: [row] });
		return row;
	}
	requirePackage() {
		const { name, folder } = this.#profile;
		if (hasPackage(folder)) return;
		const message = t`the profile ${name} does not have ${PACKAGE.name}, so dsh could not load its rows`;
		throw new Fault("invalid-config", message, t`run dsh-mcp setup ${name} first`);
	}
	async remove(listed) {
		const { row } = rowOf(listed);
		this.#refuseConfigFile(listed, t`remove it from that file, or run ${shellCommand(this.#host, `disable ${listed.name}`)}`);
		const place = isWholeRow(row) ? row : configLocation(row);
		if (place.file !== this.#profile.file) {
			const fix = t`remove it by hand at ${describeLocation(place)}`;
			throw new Fault("invalid-config", t`${listed.name} is set outside this profile's own file`, fix);
		}
		if (isWholeRow(row)) return this.removeRow(row);
		const found = await this.#itemOf(listed);
		if (!found) throw byHand(t`the servers of this row are an alias or an expression`, place);
		removeItem(found.list, found.item);
	}
	removeRow({ file, list, node, overrides }) {
		removeItem(list, node);
		for (const patch of overrides) if (patch.file === file) removeItem(file.patches, patch.node);
		const emptied = mapsIn(file.patches).find((patch) => patch.get("insert") === list && list.items.length === 0);
		if (emptied) removeItem(file.patches, emptied);
	}
	async rename(listed, name) {
		this.#refuseConfigFile(listed, t`import it, and rename the copy`);
		const [node, found] = [await this.#settingsNode(listed), await this.#itemOf(listed)];
		const key = ["serverName", "name"].find((one) => node.has(one));
		if (key) setValue(this.#file, node, [key], name);
		if (isPair(found?.item) && isScalar(found.item.key)) found.item.key.value = name;
	}
	render() {
		return renderPatchFile(this.#file);
	}
	save() {
		return replaceText(this.path, this.#file.text, this.render());
	}
	#refuseConfigFile(listed, fix) {
		if (listed.origin.kind !== "configFile") return;
		const place = describeLocation(configLocation(rowOf(listed).row));
		throw new Fault("invalid-config", t`${listed.name} comes from the configFile of the row at ${place}`, fix);
	}
	async #itemOf(listed) {
		const list = configLocation(rowOf(listed).row).node.getIn(["config", "servers"]);
		if (!isSeq(list) && !isMap(list)) return void 0;
		const servers = list.toJS(this.#file.document);
		const at = (await readRow({ servers }, "", this.#host.home)).findIndex(({ name }) => name === listed.name);
		const item = isSeq(list) ? list.items[at] : list.items.find((pair) => String(pair.key) === Object.keys(servers)[at]);
		return item === void 0 ? void 0 : {
			list,
			item
		};
	}
	async #settingsNode(listed) {
		const { row } = rowOf(listed);
		const location = configLocation(row);
		const item = isWholeRow(row) ? location.node.get("config") : (await this.#itemOf(listed))?.item;
		if (item === void 0 && listed.origin.kind === "configFile") return void 0;
		const node = isPair(item) ? item.value : item;
		if (isMap(node) && !node.anchor) return node;
		throw byHand(t`the settings of ${listed.name} are an alias, an anchor or an expression`, location);
	}
	#addOverride(listed) {
		const location = configLocation(rowOf(listed).row);
		const config = location.node.get("config");
		if (!isMap(config)) throw byHand(t`the row of ${listed.name} is an alias or an expression`, location);
		const [added, servers] = [this.#file.document.createNode({}), config.get("servers")];
		if (isSeq(servers)) added.set("serverName", listed.name);
		if (isSeq(servers)) servers.add(added);
		else setValue(this.#file, config, ["servers", listed.name], added);
		return added;
	}
	#write(node, path, before, after) {
		if (isDeepStrictEqual(before, after)) return;
		if (!isObject(before) || !isObject(after) || isExpression(before) && !isExpression(after)) return setValue(this.#file, node, path, after);
		for (const key of Object.keys({
			...before,
			...after
		})) this.#write(node, [...path, key], valueAt(before, [key]), valueAt(after, [key]));
	}
	#switchOn(listed) {
		const { row } = rowOf(listed);
		const switches = [row, ...row.overrides].filter(({ node }) => node.has("disabled"));
		if (!isWholeRow(row) || row.parent && isDisabled(row.parent) || switches.some(({ file }) => file !== this.#file)) throw byHand(t`the row of ${listed.name} is switched off as a whole`, switches.at(-1) ?? row);
		for (const { node } of switches) removeItem(node, node.items.find(({ key }) => String(key) === "disabled"));
	}
};
// src/connection/auth/store/grant.ts
const optionalText = v.optional(v.string());
const AuthServer = v.object({
	issuer: v.string(),
	listedAs: v.string(),
	resourceMetadataUrl: optionalText,
	tokenEndpoint: v.string(),
	revocationEndpoint: optionalText,
	authMethods: v.array(v.string()),
	dpopAlgs: v.optional(v.array(v.string()))
});
const OAuthClient = v.object({
	id: v.string(),
	fallbackAuthMethod: optionalText,
	registration: v.optional(v.object({
		secret: optionalText,
		secretExpiresAt: v.optional(v.number()),
		authMethod: optionalText,
		redirectUri: optionalText,
		scope: optionalText,
		doubted: v.optional(v.boolean())
	}))
});
const DpopKey = v.object({
	alg: v.string(),
	thumbprint: v.string(),
	privateJwk: v.record(v.string(), v.string())
});
const Tokens = v.object({
	access: v.string(),
	type: v.optional(v.literal("DPoP")),
	dpopKey: v.optional(DpopKey),
	refresh: optionalText,
	id: optionalText,
	scope: optionalText,
	obtainedAt: v.number(),
	expiresAt: v.optional(v.number())
});
const Revocable = v.object({
	server: AuthServer,
	client: OAuthClient,
	tokens: Tokens
});
const Grant = v.object({
	server: AuthServer,
	client: OAuthClient,
	resource: optionalText,
	requestedScope: optionalText,
	challengedScope: optionalText,
	refusedScope: optionalText,
	offlineAccessRefused: v.optional(v.boolean()),
	tokens: v.optional(Tokens),
	endedBy: optionalText,
	replaced: v.optional(v.array(Revocable))
});
// src/connection/auth/store/envelope.ts
const VERSION = 1;
const CIPHER = "aes-256-gcm";
const label = {
	version: v.literal(VERSION),
	credentialKey: v.string(),
	url: v.string(),
	account: v.string()
};
const Sealed = v.object({
	keyId: v.string(),
	iv: v.string(),
	tag: v.string(),
	data: v.string()
});
const Envelope = v.union([v.object({
	...label,
	grant: Grant
}), v.object({
	...label,
	sealed: Sealed
})]);
function parseEnvelope(text) {
	const value = parseJson(text);
	if (isObject(value) && typeof value.version === "number" && value.version > VERSION) throw new TextError(t`it has format ${value.version}, from a newer version of this plugin`);
	if (!v.is(Envelope, value)) throw new TextError(t`it is damaged`);
	return value;
}
function encrypt(text, key) {
	const iv = randomBytes(12);
	const cipher = createCipheriv(CIPHER, key.bytes, iv);
	const data = Buffer.concat([cipher.update(text), cipher.final()]);
	return {
		keyId: key.id,
		iv: iv.toString("base64"),
		tag: cipher.getAuthTag().toString("base64"),
		data: data.toString("base64")
	};
}
function decrypt({ iv, tag, data }, key) {
	try {
		const decipher = createDecipheriv(CIPHER, key.bytes, Buffer.from(iv, "base64"), { authTagLength: 16 });
		decipher.setAuthTag(Buffer.from(tag, "base64"));
		return Buffer.concat([decipher.update(data, "base64"), decipher.final()]).toString();
	} catch {
		throw new TextError(t`it is damaged, or was encrypted under another key`);
	}
}
function formatEnvelope(given, grant, key) {
	const body = key ? { sealed: encrypt(JSON.stringify(grant), key) } : { grant };
	return `${JSON.stringify({
		version: VERSION,
		...given,
		...body
	}, null, 2)}\n`;
}
function unseal(sealed, key) {
	const grant = v.safeParse(Grant, parseJson(decrypt(sealed, key)));
	if (!grant.success) throw new TextError(t`it is damaged`);
	return grant.output;
}
// src/connection/auth/store/keyring-process.ts
const SCRIPT = "./keyring-child.js";
const KeyringReply = v.union([v.object({ secret: v.string() }), v.object({ error: v.string() })]);
async function runScript(request, host, signal) {
	const { runChild } = await import("./child.js");
	const env = {
		...host.environment(),
		NODE_OPTIONS: `--require ${SCRIPT}`,
		ELECTRON_RUN_AS_NODE: "1"
	};
	const failures = [];
	for (const command of [process.execPath, "node"]) {
		signal.throwIfAborted();
		try {
			const { stdout, how } = await runChild({
				command,
				args: [SCRIPT],
				env,
				cwd: LIB_FOLDER
			}, "oauth.store", JSON.stringify(request), signal);
			const reply = parseJson(stdout);
			if (v.is(KeyringReply, reply)) return reply;
			failures.push(t`${command} ended with ${how}`);
		} catch (error) {
			failures.push(wordsOf(error));
		}
	}
	throw new TextError(t`the OS keyring cannot be used without Node on the PATH (${clauses(failures)})`);
}
async function callKeyring(request, host, signal) {
	if (readVariable(host.environment(), "DSH_MCP_KEYRING") === "off") throw new TextError(t`the OS keyring is switched off by DSH_MCP_KEYRING`);
	const timedOut = () => new TextError(t`the OS keyring did not answer`);
	const reply = await withDeadline(KEYRING_TIMEOUT_MS, timedOut, signal, (deadline) => runScript(request, host, deadline));
	if ("error" in reply) throw new TextError(t`the OS keyring is locked or absent (${excerpt(reply.error, 100)})`);
	return reply.secret;
}
// src/connection/auth/store/keyring.ts
const KEY_BYTES = 32;
const keys = new Map();
const lookups = new Map();
async function fetchKey(id, host, signal, secret) {
	const bytes = Buffer.from(await callKeyring({
		service: PACKAGE.name,
		account: id,
		secret
	}, host, signal), "base64");
	if (bytes.length !== KEY_BYTES) return void 0;
	const key = {
		id,
		bytes
	};
	keys.set(id, key);
	return key;
}
function startLookup(id, host) {
	const controller = new AbortController();
	const lookup = {
		result: fetchKey(id, host, controller.signal),
		controller,
		waiting: 0
	};
	lookups.set(id, lookup);
	return lookup;
}
async function findKey(id, host, signal) {
	const known = keys.get(id);
	if (known) return known;
	const lookup = lookups.get(id) ?? startLookup(id, host);
	lookup.waiting++;
	try {
		const key = await abortable(lookup.result, signal);
		if (!key) throw new TextError(t`its key is not in the OS keyring`);
		return key;
	} finally {
		if (--lookup.waiting === 0) {
			lookups.delete(id);
			lookup.controller.abort();
		}
	}
}
function folderKey(folder, host, signal) {
	const idFile = join(folder, "key-id");
	return withLock(idFile, {
		signal,
		lockFile: join(folder, "key.lock")
	}, async () => {
		const id = await readText(idFile);
		const existing = id && await fetchKey(id, host, signal);
		if (existing) return existing;
		const key = await fetchKey(randomUUID(), host, signal, randomBytes(KEY_BYTES).toString("base64"));
		if (!key) throw new TextError(t`the OS keyring did not keep the key`);
		await writePrivate(idFile, key.id);
		return key;
	});
}
async function keyForStore(store, folder, host, signal) {
	if (store === "file") return { reason: t`oauth.store is file` };
	try {
		return { key: await folderKey(folder, host, signal) };
	} catch (error) {
		if (store === "auto") return { reason: wordsOf(error) };
		const message = t`oauth.store is keyring, but ${wordsOf(error)}`;
		throw new Fault("store-unavailable", message, t`${UNLOCK_KEYRING}, or set oauth.store: file`);
	}
}
// src/connection/auth/store/secret-store.ts
const Secret = v.union([v.looseObject({ value: v.string() }), v.looseObject({ sealed: Sealed })]);
const Content = v.looseObject({
	version: v.number(),
	secrets: v.record(v.string(), Secret)
});
const REPAIR = t`repair or restore it: nothing is written to it until then. To give up its secrets, move it away, and store each again`;
var SecretStore = class {
	#host;
	#folder;
	#file;
	constructor(host) {
		this.#host = host;
		this.#folder = credentialsFolder(host.home);
		const format = {
			schema: Content,
			empty: {
				version: 1,
				secrets: {}
			},
			repair: REPAIR
		};
		this.#file = new UserData(secretsPath(host.home), format);
	}
	async names() {
		return Object.keys((await this.#file.read()).secrets);
	}
	async read(name) {
		const { secrets } = await this.#file.read();
		const storeIt = t`run ${shellCommand(this.#host, `secret set ${name}`)}`;
		if (!Object.hasOwn(secrets, name)) throw new Fault("missing-secret", t`the secret ${name} is not in ${this.#file.path}`, storeIt);
		const { value, sealed } = secrets[name];
		if (typeof value === "string") return value;
		try {
			return decrypt(sealed, await findKey(sealed.keyId, this.#host, NEVER_ABORTED));
		} catch (error) {
			const forCron = t`for SSH and cron, run ${shellCommand(this.#host, "set NAME oauth.store=file")} where the keyring works`;
			const message = t`the secret ${name} in ${this.#file.path} cannot be read: ${wordsOf(error)}`;
			throw new Fault("store-unavailable", message, t`${UNLOCK_KEYRING}, or ${storeIt}; ${forCron}`);
		}
	}
	async save(values, store) {
		const { key, reason } = await keyForStore(store, this.#folder, this.#host, NEVER_ABORTED);
		const added = mapValues(values, (value) => key ? { sealed: encrypt(value, key) } : { value });
		await this.#file.update(this.#host, (content) => ({
			...content,
			secrets: {
				...content.secrets,
				...added
			}
		}));
		return key ? t`encrypted under a key in the OS keyring` : t`unencrypted, in ${PRIVATE_FILE}, because ${reason}`;
	}
	async remember(names) {
		const before = names.length === 0 ? void 0 : await this.#file.read().catch(ignore);
		return () => this.#replace(names, before?.secrets ?? {});
	}
	delete(names) {
		return this.#replace(names, {});
	}
	async #replace(names, source) {
		if (names.length === 0) return;
		const replaced = new Set(names);
		await this.#file.update(this.#host, (content) => {
			const kept = Object.entries(content.secrets).filter(([name]) => !replaced.has(name));
			const restored = Object.entries(source).filter(([name]) => replaced.has(name));
			return {
				...content,
				secrets: Object.fromEntries([...kept, ...restored])
			};
		});
	}
};
// src/inventory/edit/secret-changes.ts
function usersOf(list) {
	const users = new Map();
	for (const listed of list.filter(({ origin }) => origin.kind !== "project")) for (const name of secretsNamedIn(listed.settings)) users.set(name, [...users.get(name) ?? [], listed]);
	return users;
}
var SecretChanges = class SecretChanges {
	host;
	#store;
	#unsaved = new Map();
	#removed = new Set();
	#taken;
	#storedBefore;
	#namedBefore;
	#journal;
	constructor(host, named, stored) {
		const lookUp = async (name, trusted) => isSecretName(name) && this.#unsaved.get(storedName(name)) || host.lookUp(name, trusted);
		this.host = {
			...host,
			lookUp
		};
		this.#store = new SecretStore(host);
		this.#namedBefore = named;
		this.#storedBefore = new Set(stored);
		this.#taken = new Set([...named, ...stored]);
		this.#journal = dataPath(host.home, "unfinished-edit.json");
	}
	static async begin(host, named) {
		return new SecretChanges(host, named, await new SecretStore(host).names().catch(() => []));
	}
	reserveNamesIn(settings) {
		for (const name of secretsNamedIn(settings)) this.#taken.add(name);
	}
	takeFrom(server, given, change) {
		this.reserveNamesIn(given);
		const { settings, secrets, keys } = extractSecrets(server, given, this.#taken, change);
		if (settings.expandTemplates === false && keys.length > 0) {
			const message = t`${server} has a secret, which cannot be kept out of the file while expandTemplates is false`;
			throw new Fault("invalid-config", message, t`remove expandTemplates, or name the secret with tokenEnv or headerEnv`);
		}
		for (const [name, value] of Object.entries(secrets)) this.set(name, value);
		return {
			settings,
			keys
		};
	}
	set(name, value) {
		this.#unsaved.set(name, value);
		this.#taken.add(name);
	}
	remove(name) {
		this.#removed.add(name);
	}
	async reseal(settings) {
		for (const name of secretsNamedIn(settings)) if (this.#storedBefore.has(name) && !this.#unsaved.has(name)) this.set(name, await this.#store.read(name));
	}
	async save(list, named, saveFiles) {
		const leftOver = stringsIn(parseJson(await readText(this.#journal).catch(ignore) ?? ""));
		const unused = [...new Set([...this.#namedBefore, ...leftOver])].filter((name) => named?.has(name) === false && !this.#unsaved.has(name) && this.#storedBefore.has(name));
		const names = [...this.#unsaved.keys()];
		const atRisk = [...names.filter((name) => !this.#storedBefore.has(name) && named?.has(name) !== false), ...unused];
		if (atRisk.length > 0) await writePrivate(this.#journal, JSON.stringify(atRisk));
		const undo = await this.#store.remember(names);
		const lines = [];
		try {
			lines.push(...await this.#saveUnsaved(list));
			await saveFiles();
			await this.#store.delete([...this.#removed]);
		} catch (error) {
			await undo().then(() => leftOver.length === 0 ? removeFile(this.#journal) : void 0).catch(ignore);
			throw error;
		}
		try {
			await this.#store.delete(unused);
			await removeFile(this.#journal);
			return [...lines, ...unused.filter((name) => this.#namedBefore.has(name)).map((name) => t`Deleted the secret ${name}`)];
		} catch (error) {
			return [...lines, t`note: ${unused.join(", ")} could not be deleted: ${error.message}`];
		}
	}
	async #saveUnsaved(list) {
		const users = usersOf(list);
		await this.#endOpenPermissions(users);
		const storeOf = ([name]) => {
			const wanted = users.get(name)?.map(({ spec }) => spec?.oauth.store) ?? [];
			return ["keyring", "file"].find((store) => wanted.includes(store)) ?? "auto";
		};
		const lines = [];
		for (const [store, secrets] of Map.groupBy(this.#unsaved, storeOf)) {
			const how = await this.#store.save(Object.fromEntries(secrets), store);
			lines.push(t`Stored ${secrets.map(([name]) => name).join(", ")} outside the file: ${how}`);
		}
		return lines;
	}
	async #endOpenPermissions(users) {
		for (const [name, value] of this.#unsaved) {
			if (!this.#namedBefore.has(name)) continue;
			if (addressIn(await this.#store.read(name).catch(ignore) ?? "") === addressIn(value)) continue;
			const servers = new Set(users.get(name)?.map((listed) => listed.name));
			await new Allowances(this.host).remove(({ server, addresses }) => servers.has(server) && addresses === void 0);
		}
	}
};
// src/inventory/edit/shared-form.ts
const SHARED_KEY = /^(type|command|args|env|url|headers|oauth\.(clientId|callbackPort|authServerMetadataUrl|scopes))$/;
function withSharedPlaceholders(text) {
	return text.replaceAll("${env:", "${").replaceAll("${workspaceFolder}", "${CLAUDE_PROJECT_DIR:-.}");
}
function inSharedForm(given, changedKeys) {
	const { keys } = extractSecrets("", given, new Set(), changedKeys && {
		before: {},
		keys: changedKeys,
		released: new Set()
	});
	if (keys.length > 0) {
		const fix = t`write \${NAME} in its place and set that variable, or leave out --scope project. If it is no secret, write it into the file by hand`;
		throw new Fault("invalid-config", t`${keys.join(", ")} may hold a secret, and ${PROJECT_FILE} is meant to be shared`, fix);
	}
	const { transport, tokenEnv, headerEnv, ...settings } = mapTexts(given, withSharedPlaceholders);
	const named = {
		...mapValues(isObject(headerEnv) ? headerEnv : {}, (variable) => `\${${variable}}`),
		...typeof tokenEnv === "string" && { Authorization: `Bearer \${${tokenEnv}}` }
	};
	if (Object.keys(named).length > 0) settings.headers = {
		...settings.headers,
		...named
	};
	if (isObject(settings.oauth) && Array.isArray(settings.oauth.scopes)) settings.oauth = {
		...settings.oauth,
		scopes: settings.oauth.scopes.join(" ")
	};
	if (settings.url === void 0) return settings;
	return {
		type: null,
		...settings,
		...(transport !== void 0 || !settings.type) && { type: transport === "sse" ? "sse" : "http" }
	};
}
function ownKeyNotes(settings) {
	const own = keysWithOAuth(settings).filter((key) => !SHARED_KEY.test(key));
	return own.length > 0 ? [t`note: Claude Code does not know ${own.join(", ")}, so that holds only in dsh`] : [];
}
// src/inventory/edit/edit.ts
const NOT_EXPANDED_IN_ROWS = [
	"command",
	"proxy",
	"headersHelper"
];
var Edit = class Edit {
	#files;
	#host;
	#unseen;
	#drafts = new Map();
	#toApprove = new Set();
	#notes = [];
	secrets;
	constructor(files, host, unseen) {
		this.#files = files;
		this.#host = host;
		this.#unseen = unseen;
	}
	static async run(context, dryRun, work) {
		const { host, signal, workspace } = context;
		const perform = async () => {
			const unseen = host.spansProfiles ? [] : await otherProfiles(host.home, host.profile);
			const edit = new Edit(await readFiles(host, workspace), host, unseen);
			edit.secrets = await SecretChanges.begin(host, edit.#namedSecrets());
			const result = await work(edit);
			for (const draft of edit.#drafts.values()) draft.render();
			signal.throwIfAborted();
			return [result, dryRun ? {
				files: [...edit.#drafts.keys()],
				backups: [],
				notes: edit.#notes
			} : await edit.#save()];
		};
		if (dryRun) return perform();
		const path = serversFilePath(host.home);
		try {
			const onWait = () => host.warn(t`waiting for another command, which is changing the servers`);
			return await withLock(path, {
				signal,
				onWait
			}, perform);
		} catch (error) {
			throwUnwritable(path, error);
		}
	}
	get profile() {
		return this.#files.profiles[0];
	}
	async list() {
		const files = this.#files;
		const [serversFile, project] = [serversFilePath(this.#host.home), this.#projectPath].map((path) => this.#drafts.get(path)?.render());
		return listIn({
			...files,
			profiles: files.profiles.map(withRows),
			serversFile: serversFile === void 0 ? files.serversFile : await entriesInServersText(serversFile, this.#host.home),
			project: project === void 0 ? files.project : await projectEntriesIn(project, projectFolderOf(files.workspace))
		}, this.#host);
	}
	async draftOf(place) {
		const kind = typeof place === "string" ? place : place.origin.kind;
		if (kind === "serversFile" || kind === "project") return this.#jsonDraft(kind);
		if (typeof place === "string") return this.rowDraft();
		const { profile, row } = rowOf(place);
		return this.rowDraft(profile, configLocation(row).file);
	}
	rowDraft(profile = this.profile, file = profile.file) {
		if (!this.#drafts.has(file.path)) this.#drafts.set(file.path, new RowDraft(profile, file, this.#host));
		return this.#drafts.get(file.path);
	}
	async add(destination, name, given) {
		const draft = await this.draftOf(destination);
		const settings = this.#toWrite(destination, name, given);
		draft.add(name, settings);
		if (destination === "project") this.#toApprove.add(name);
		return settings;
	}
	async put(listed, given, changedKeys) {
		const draft = await this.draftOf(listed);
		const before = await draft.read(listed);
		await draft.put(listed, given);
		const named = this.#namedSecrets();
		const released = new Set(secretsNamedIn(before).filter((name) => !named.has(name)));
		const kind = listed.origin.kind === "serversFile" || listed.origin.kind === "project" ? listed.origin.kind : "row";
		await draft.put(listed, this.#toWrite(kind, listed.name, given, {
			before,
			keys: changedKeys,
			released
		}));
		const { folder, name, digest } = listed.entry;
		const decision = kind === "project" && TrustStore.of(this.#host.home).decisionOn(folder, name);
		if (decision && decision.approved && decision.digest === digest) this.#toApprove.add(name);
	}
	get #projectPath() {
		return projectFilePath(projectFolderOf(this.#files.workspace));
	}
	#toWrite(kind, name, given, change) {
		if (kind === "project") {
			const shared = inSharedForm(given, change?.keys);
			this.#notes.push(...ownKeyNotes(shared));
			return shared;
		}
		const { settings, keys } = this.secrets.takeFrom(name, given, change);
		return kind === "row" && keys.some((key) => NOT_EXPANDED_IN_ROWS.includes(key)) ? {
			...settings,
			expandTemplates: true
		} : settings;
	}
	async #jsonDraft(kind) {
		const path = kind === "project" ? this.#projectPath : serversFilePath(this.#host.home);
		if (this.#drafts.has(path)) return this.#drafts.get(path);
		const folder = projectFolderOf(this.#files.workspace);
		const text = await (kind === "project" ? readProjectText(folder) : readServersText(path));
		await (kind === "project" ? projectEntriesIn(text ?? "", folder) : entriesInServersText(text ?? "", this.#host.home));
		const draft = kind === "project" ? new JsonDraft(path, t`this folder's ${PROJECT_FILE}`, text, { keepsBackup: false }) : new JsonDraft(path, SERVERS_FILE, text, { mode: 384 });
		this.#drafts.set(path, draft);
		return draft;
	}
	#namedSecrets() {
		const draft = this.#drafts.get(serversFilePath(this.#host.home));
		const rows = [...this.#files.profiles.map(withRows), ...this.#unseen].flatMap((profile) => profile.rows);
		const inFile = draft?.root ?? this.#files.serversFile.map(({ settings }) => settings);
		return new Set(secretsNamedIn([inFile, rows.map(({ fields }) => fields)]));
	}
	async #save() {
		const list = await this.list();
		const toApprove = list.filter(({ origin, name }) => origin.kind === "project" && this.#toApprove.has(name));
		const backups = [];
		const isComplete = !list.some(({ origin, standing }) => origin.kind === "serversFile" && standing === "unreadable");
		const notes = await this.secrets.save(list, isComplete ? this.#namedSecrets() : void 0, async () => {
			for (const { entry } of toApprove) await decideOnEntry(this.#host, entry, true);
			for (const draft of this.#drafts.values()) backups.push(await draft.save());
		});
		const approved = toApprove.length > 0 ? [toApprove.length === 1 ? t`It is approved for you in this folder. Everyone else who gets the file is asked.` : t`They are approved for you in this folder. Everyone else who gets the file is asked.`] : [];
		return {
			files: [...this.#drafts.keys()],
			backups: backups.filter((path) => path !== void 0),
			notes: [
				...this.#notes,
				...approved,
				...notes
			]
		};
	}
};
// src/commands/edit/edit-report.ts
const ACTIONS = {
	add: (what) => ({
		done: t`Added ${what}`,
		planned: t`Would add ${what}`
	}),
	remove: (what) => ({
		done: t`Removed ${what}`,
		planned: t`Would remove ${what}`
	}),
	move: (what) => ({
		done: t`Moved ${what}`,
		planned: t`Would move ${what}`
	}),
	change: (what) => ({
		done: t`Changed ${what}`,
		planned: t`Would change ${what}`
	}),
	rename: (what) => ({
		done: t`Renamed ${what}`,
		planned: t`Would rename ${what}`
	}),
	enable: (what) => ({
		done: t`Enabled ${what}`,
		planned: t`Would enable ${what}`
	}),
	disable: (what) => ({
		done: t`Disabled ${what}`,
		planned: t`Would disable ${what}`
	})
};
function editReport({ action, object, details: own }, saved, dryRun = false) {
	const summary = ACTIONS[action](object)[dryRun ? "planned" : "done"];
	const details = [...own, ...saved.notes];
	const places = [...saved.files.map((file) => t`file: ${file}`), ...saved.backups.map((file) => t`backup: ${file}`)];
	return {
		ok: true,
		lines: [
			dryRun ? t`Dry run, nothing written. ${summary}` : summary,
			...details,
			...places
		],
		json: {
			dryRun,
			file: saved.files[0],
			backup: saved.backups[0],
			summary,
			details
		}
	};
}
// src/commands/edit/shown-settings.ts
function maskedSettings(given) {
	const { settings, secrets } = extractSecrets("", given, new Set(secretsNamedIn(given)));
	const literal = new Set(Object.keys(secrets).map(secretReference));
	return JSON.parse(JSON.stringify(settings).replace(/\$\{secret:\w+\}/g, (reference) => literal.has(reference) ? MASK : reference));
}
function settingsLines(settings) {
	return stringify(settings, { lineWidth: 0 }).trimEnd().split("\n");
}
function targetFault(spec, host) {
	return resolveTarget({
		...spec,
		workspace: spec.workspace ?? host.cwd
	}, host).then(ignore, toFault);
}
async function describeNewServer(spec, notes, settings, host) {
	const fault = await targetFault(spec, host);
	if (fault?.cause === "invalid-config") throw fault;
	return [
		...settingsLines(maskedSettings(settings)).map((line) => `  ${redactUrls(line)}`),
		...notes.map((note) => t`note: ${note}`),
		...secretsNamedIn(spec.args).length > 0 ? [t`note: other users can see a secret in args in the process list`] : [],
		...fault ? [faultText(fault)] : []
	];
}
// src/inventory/edit/setting-changes.ts
function pathOf(key) {
	const [, map, name] = /^(env|environment|headers|headerEnv|oauth\.authorizationParams)\.(.+)$/s.exec(key) ?? [];
	return map ? [...map.split("."), name] : key.split(".");
}
function pathIn(settings, key) {
	if (Object.hasOwn(settings, key)) return [key];
	const path = pathOf(key);
	if (path[0] !== "headers" || path.length === 1 || !isObject(settings.headers)) return path;
	return ["headers", Object.keys(settings.headers).find((name) => name.toLowerCase() === path[1].toLowerCase()) ?? path[1]];
}
function withValue(settings, [key, ...rest], value) {
	const old = Object.hasOwn(settings, key) ? settings[key] : void 0;
	if (value === null && (rest.length === 0 || !isObject(old))) return Object.fromEntries(Object.entries(settings).filter(([other]) => rest.length > 0 || other !== key));
	return {
		...settings,
		[key]: rest.length === 0 ? value : withValue(isObject(old) ? old : {}, rest, value)
	};
}
function withChanges(settings, changes) {
	return Object.entries(changes).reduce((next, [key, value]) => withValue(next, pathIn(next, key), value), settings);
}
function otherSpellings(key) {
	const [first, ...rest] = pathOf(key);
	const ofClients = Object.entries(OTHER_SPELLINGS).flatMap(([ours, theirs]) => ours === first ? theirs : []);
	const aliases = [...ALIASES].flatMap(([theirs, ours]) => ours === key ? theirs : []);
	return [...ofClients.map((theirs) => [theirs, ...rest].join(".")), ...aliases];
}
function replacingOtherSpellings(changes) {
	const others = Object.keys(changes).flatMap(otherSpellings);
	return {
		...Object.fromEntries(others.map((key) => [key, null])),
		...changes
	};
}
function refuseUnknownKeys(settings) {
	const unknown = [];
	normalize(settings, unknown);
	if (unknown[0]) throw new Fault("invalid-config", t`unknown setting "${unknown[0]}"`, t`see docs/configuration.md for the keys`);
}
function wholeValueOf(settings, key) {
	return otherSpellings(key).some((other) => valueOf(settings, other) !== void 0) ? void 0 : valueOf(settings, key);
}
const isItem = (written, typed) => typeof written !== "object" && String(written) === typed;
function withoutArguments(args, run) {
	const starts = [...args.keys()].filter((start) => run.every((word, at) => isItem(args[start + at], word)));
	if (starts.length === 1) return args.toSpliced(starts[0], run.length);
	const these = run.length > 1 ? t`those items, one after the other` : t`that item`;
	throw starts.length === 0 ? new Fault("invalid-config", t`args does not have ${these}`, t`see the list with get`) : new Fault("invalid-config", t`args has ${these} ${starts.length} times`, t`give the item beside it too, or all args`);
}
function changedList(before, { key, operator, items }) {
	const list = key === "oauth.scopes" && typeof before === "string" ? before.split(/[\s,]+/) : [before ?? []].flat();
	if (key === "args") return operator === "+" ? [...list, ...items] : withoutArguments(list, items);
	if (operator === "+") return [...new Set([...list, ...items])];
	const missing = items.findIndex((item) => !list.includes(item));
	if (missing === -1) return list.filter((item) => !items.includes(item));
	throw new Fault("invalid-config", t`${key} does not have ${items.length > 1 ? t`item ${missing + 1} of those given` : t`that item`}`, t`see the list with get`);
}
function valueOf(settings, key) {
	return valueAt(settings, pathIn(settings, key));
}
// src/commands/edit/shell-variables.ts
const VARIABLE = /(?<![^\s=:/\\,;@"'])(?:\$[eE]nv:(\w+)|\$([A-Za-z_]\w+)|%([A-Za-z_]\w{2,})%)(?![^\s:/\\,;@"'&?.-])/g;
const SUBSTITUTION = /(?<![^\s=:])(\$\(|`)[a-z]+([\s)`]|$)/i;
const READS_DOLLAR = /(^|[\\/])((ba|z|da|fi|k)?sh|ssh|wsl|pwsh|powershell)(\.exe)?$/i;
const READS_PERCENT = /(^|[\\/])cmd(\.exe)?$/i;
function textWithPlaceholders(text, key, { host }, wordsBefore) {
	const [dollar, percent] = [READS_DOLLAR, READS_PERCENT].map((shell) => wordsBefore.some((word) => shell.test(word)));
	if (!dollar && SUBSTITUTION.test(text)) throw new UsageError(t`${excerpt(key, 60)} has a command for a shell to fill in, and no shell will. Write its result, or \${NAME}`);
	return text.replace(VARIABLE, (written, powerShell, posix, cmd) => {
		const name = powerShell ?? posix ?? cmd;
		if (cmd ? percent : dollar) return written;
		if (powerShell || host.variable(name, true) !== void 0) return `\${${name}}`;
		if (name !== name.toUpperCase()) return written;
		throw new UsageError(joined$1([t`${excerpt(key, 60)} has ${excerpt(written, 60)}, which no shell has filled in, and which is not set here. `, t`For a variable, write \${${excerpt(name, 60)}}. For that very text, store it with secret set NAME, and write \${secret:NAME}`]));
	});
}
function valueWithPlaceholders(value, key, reader, wordsBefore) {
	if (isObject(value)) return mapValues(value, (inner, name) => valueWithPlaceholders(inner, `${key}.${name}`, reader, []));
	if (!Array.isArray(value)) return typeof value === "string" && !reader.known.has(value) ? textWithPlaceholders(value, key, reader, wordsBefore) : value;
	const shells = [...wordsBefore];
	return value.map((item) => {
		const filled = valueWithPlaceholders(item, key, reader, shells);
		if (typeof item === "string" && (READS_DOLLAR.test(item) || READS_PERCENT.test(item))) shells.push(item);
		return filled;
	});
}
function withPlaceholders(settings, host, before = null) {
	if (settings.expandTemplates === false) return settings;
	const reader = {
		host,
		known: new Set(textsIn(before))
	};
	const command = textsIn(settings.command);
	return mapValues(settings, (value, key) => /(Tools|Env)$/.test(key) ? value : valueWithPlaceholders(value, key, reader, key === "args" ? command : []));
}
// src/commands/edit/typed-values.ts
const STRING_KEYS = /^((env|headers|oauth\.authorizationParams)\.|oauth\.client(Id|Secret)$|protocolVersion$)/;
const NAME_LISTS = /(Tools|Domains)$|^(unsetEnv|oauth\.scopes)$/;
const PATH_LISTS = /^workspaces$|\.(allow|deny)(Read|Write)$/;
const SCALAR = /^(true|false|0|[1-9]\d{0,14})$/;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/;
const MARK = new RegExp(String.raw`(?=["'])(?<=(?:^|[[{,，:])\s*)(?:${QUOTED.source}|["'])|[[\]{}(),，]`, "g");
const ENTRY = new RegExp(String.raw`^(${QUOTED.source}|[^:="']+)\s*[:=](.*)$`, "s");
const MAX_DEPTH = 8;
const isPlainList = (key) => NAME_LISTS.test(key) || PATH_LISTS.test(key);
function unreadable(key) {
	return new UsageError(t`the value of ${excerpt(key, 60)} cannot be read: a bracket, a quote or a comma is missing. Put quotes around all of it, as in "args=[a, b]"`);
}
function splitItems(key, text) {
	const items = [];
	let [start, depth] = [0, 0];
	for (const { 0: mark, index } of text.matchAll(MARK)) {
		if ("[{(".includes(mark)) depth++;
		if ("]})".includes(mark)) depth--;
		if (mark === "\"" || mark === "'" || depth < 0 || depth > MAX_DEPTH) throw unreadable(key);
		if (depth > 0 || !",，".includes(mark)) continue;
		items.push(text.slice(start, index));
		start = index + 1;
	}
	if (depth > 0) throw unreadable(key);
	return [...items, text.slice(start)].map((item) => item.trim()).filter(Boolean);
}
function unquoted(key, text) {
	if (!/^["']/.test(text)) return void 0;
	if (QUOTED.exec(text)?.[0] !== text) throw unreadable(key);
	const inner = text.slice(1, -1);
	if (text.startsWith("'")) return inner.replaceAll("''", "'");
	return /(^|=)(\w:|\.\.?|~)\\[^\\"]/.test(inner) ? inner : stringOr(parseJson(text), inner);
}
function itemsOf(key, text) {
	if (NAME_LISTS.test(key)) return text.split(/\s+(?![^[{(]*[\]})])/);
	return key === "args" && /^-[\w-]+\s/.test(text) ? splitWords(text) : [text];
}
function listFrom(key, text) {
	return splitItems(key, text).flatMap((item) => unquoted(key, item) ?? itemsOf(key, item));
}
function mapFrom(key, text) {
	const entries = splitItems(key, text).map((entry) => {
		const [, written, value] = ENTRY.exec(entry)?.map((part) => part.trim()) ?? [];
		if (written === void 0) throw unreadable(key);
		const name = unquoted(key, written) ?? written;
		return [name, value === "null" ? null : unquoted(key, value) ?? parseValue(`${key}.${name}`, value)];
	});
	return Object.fromEntries(entries);
}
function parseValue(key, text) {
	if (STRING_KEYS.test(key)) return text;
	if (/^headerEnv\.|(token|Secret|assertion)Env$/.test(key)) return /^[$%]\{?(?:env:)?(\w+)[}%]?$/.exec(text)?.[1] ?? text;
	const listed = /^\s*\[(.*)\]\s*$/s.exec(text)?.[1];
	if (listed !== void 0) return listFrom(key, listed);
	if (isPlainList(key)) {
		const names = listFrom(key, text);
		return names.length > 1 || key === "unsetEnv" ? names : names[0] ?? text;
	}
	const mapped = /^\s*\{(.*)\}\s*$/s.exec(text)?.[1];
	if (mapped !== void 0) return mapFrom(key, mapped);
	if (/^\s*[[{]/.test(text)) throw unreadable(key);
	return SCALAR.test(text) ? JSON.parse(text) : text;
}
function listChangeFrom(key, operator, text) {
	return {
		key,
		operator,
		items: isPlainList(key) || text.startsWith("[") ? [parseValue(key, text)].flat().map(String) : itemsOf(key, text)
	};
}
function editsFrom(pairs) {
	const changes = new Map();
	const listChanges = [];
	for (const pair of pairs) {
		const [left, text] = splitPair(pair);
		const [, key = "", operator] = /^(.*?) ?([+-]?)$/s.exec(left);
		if (key.endsWith(".")) throw new UsageError(t`a name is missing after "${excerpt(key, 60)}"`);
		if (text.trim() === "" && (operator || isPlainList(key))) throw new UsageError(t`${excerpt(key, 60)} has no value, as when the shell fills in a variable that is not set`);
		if (!operator && changes.has(key) && (key === "args" || isPlainList(key))) throw new UsageError(t`${excerpt(key, 60)} is given twice; write one list, as in "args=[a, b]"`);
		if (operator === "+" || operator === "-") listChanges.push(listChangeFrom(key, operator, text));
		else changes.set(key, parseValue(key, text));
	}
	return {
		changes: Object.fromEntries(changes),
		listChanges
	};
}
function changesFrom(pairs) {
	const { changes, listChanges } = editsFrom(pairs);
	if (listChanges.length > 0) throw new UsageError(t`only set takes += and -=; here, write KEY=VALUE`);
	return changes;
}
// src/cli/own-copy.ts
const TOP_FILES = ["package.json", "cordis.patch.yml"];
const COPIES = "mcp-client-plus-source";
let knownName;
function copyName() {
	if (knownName) return knownName;
	const code = readdirSync(LIB_FOLDER, {
		recursive: true,
		withFileTypes: true
	}).filter((entry) => entry.name.endsWith(".js")).map((entry) => relative(PACKAGE_FOLDER, join(entry.parentPath, entry.name)));
	const hash = createHash("sha256");
	for (const file of [...TOP_FILES, ...code.toSorted()]) hash.update(readFileSync(join(PACKAGE_FOLDER, file)));
	return knownName = `${PACKAGE.version}-${hash.digest("hex").slice(0, 12)}`;
}
function ownSource() {
	return `file:${COPIES}/${copyName()}`;
}
function isCopySource(source) {
	return source?.includes(COPIES) ?? false;
}
function isOwnSource(source) {
	return isCopySource(source) && source.endsWith(copyName());
}
async function copyInto(profileFolder) {
	const copy = join(profileFolder, COPIES, copyName());
	await rm(copy, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	for (const entry of [...TOP_FILES, "lib"]) await cp(join(PACKAGE_FOLDER, entry), join(copy, entry), { recursive: true });
}
async function removeOtherCopies(profileFolder) {
	const folder = join(profileFolder, COPIES);
	for (const entry of await readdir(folder)) if (entry !== copyName()) await rm(join(folder, entry), {
		recursive: true,
		force: true,
		maxRetries: 5
	});
}
// src/cli/installation-notes.ts
const DEFAULT_PROFILES = ["web", "headless"];
function isNewer(version, than) {
	if (version === than) return false;
	const [a, b] = [version, than].map((full) => full.includes("-") ? full : `${full}-zzz`);
	return a.localeCompare(b, "en", { numeric: true }) > 0;
}
function runsFrom({ home }, profile) {
	return realpathSync.native(LIB_FOLDER).startsWith(realpathSync.native(profileFolder(home, profile)) + sep);
}
function setupCommand(host, profile) {
	const words = DEFAULT_PROFILES.includes(profile) ? "setup" : `setup ${profile}`;
	return shellCommand({
		home: host.home,
		profile,
		spansProfiles: true
	}, words);
}
function mismatch({ profile, version, source, readsServersFile }, host, comparesCode) {
	const has = t`the profile ${profile} has version ${version} of the plugin, and this command is ${PACKAGE.version}`;
	if (isNewer(version, PACKAGE.version)) return t`${has}. To upgrade this command, install it again with npm install -g`;
	const upgrade = t`To upgrade the profile, run: ${setupCommand(host, profile)}`;
	if (version !== PACKAGE.version) return t`${has}. ${upgrade}`;
	return !readsServersFile || comparesCode && isCopySource(source) && !isOwnSource(source) ? t`the profile ${profile} has another build of the plugin than this command. ${upgrade}` : void 0;
}
async function installationNotes(host, comparesCode) {
	const concerned = (await installations(host.home)).filter(({ profile }) => host.spansProfiles || profile === host.profile);
	return [...concerned.filter(({ profile }) => !runsFrom(host, profile)).flatMap((installation) => mismatch(installation, host, comparesCode) ?? []), ...concerned.filter(({ switchedOff }) => switchedOff).map(({ profile }) => switchedOffNote(profile))].map((note) => t`note: ${note}`);
}
// src/cli/terminal-host.ts
async function createTerminalHost(named, warn) {
	const place = terminalPlace(named);
	const { home, cwd } = place;
	const [user, project] = await Promise.all([readDotEnv(home), cwd === home ? {} : readDotEnv(cwd)]);
	const fromFiles = (name, trusted) => stringOr(trusted ? void 0 : readVariable(project, name), void 0) ?? stringOr(readVariable(user, name), void 0);
	const host = {
		...place,
		credentialVariables: new Set(),
		environment: () => mergeVariables(user, process.env),
		variable: (name, trusted) => process.env[name] ?? fromFiles(name, trusted),
		lookUp: (name, trusted) => isSecretName(name) ? lookUpSecret(name, host) : lookUpInDshCredentials(home, name, {
			inherited: process.env[name],
			dotEnv: fromFiles(name, trusted)
		}),
		warn,
		dictionary: terminalDictionary
	};
	return host;
}
// src/cli/terminal.ts
const COLOURS = [
	[/\[(connected|idle)\]|✓/g, "green"],
	[/\[(connecting|reconnecting|needs-auth)\]/g, "yellow"],
	[/\[failed\]|✗/g, "red"]
];
function coloured(text, dictionary = ENGLISH) {
	return [...COLOURS, [t`Fix:`.in(dictionary), "bold"]].reduce((rest, [pattern, style]) => rest.replaceAll(pattern, (word) => styleText(style, word, { stream: process.stdout })), text);
}
function inertJson(value) {
	return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202A-\u202E\u2066-\u2069]/g, unicodeEscapes);
}
var Terminal = class {
	#dictionary;
	#input;
	#lines;
	#nextLine;
	constructor(dictionary = ENGLISH) {
		this.#dictionary = dictionary;
	}
	say(words) {
		progress.erase();
		process.stderr.write(`${printable(translate(words, this.#dictionary))}\n`);
	}
	async ask({ title, problem, text, verbatim, link, options = [], multiple }, signal) {
		const choices = options.map((option, at) => t`  type #${at + 1} for: ${option}`);
		this.say([
			title,
			...problem ? [problem] : [],
			text,
			...verbatim ? [verbatim] : [],
			...link ? [
				"",
				`  ${link.url}`,
				""
			] : [],
			...choices
		].map((line) => translate(line, this.#dictionary)).join("\n"));
		for (;;) {
			const line = await progress.paused(() => this.#readLine(signal));
			if (line === void 0) return link ? progress.paused(() => abortable(new Promise(() => {}), signal)) : "absent";
			if (line === "" && link) continue;
			const selected = (multiple ? line.split(/[\s,]+/) : [line]).map((word) => options[Number(/^#(\d+)$/.exec(word)?.[1]) - 1]);
			return selected.every((option) => option !== void 0) ? { selected } : {
				selected: [],
				typed: line || void 0
			};
		}
	}
	close() {
		this.#input?.close();
		if (this.#input) process.stdin.destroy();
	}
	async #readLine(signal) {
		this.#input ??= process.getBuiltinModule("node:readline").createInterface({ input: process.stdin });
		this.#lines ??= this.#input[Symbol.asyncIterator]();
		const { done, value } = await abortable(this.#nextLine ??= this.#lines.next(), signal);
		this.#nextLine = void 0;
		return done ? void 0 : value.trim();
	}
};
// src/cli/perform.ts
const ALWAYS_ASK = [
	"login",
	"add",
	"add-json",
	"import"
];
async function run(invocation, terminal, signal) {
	const { name, command, words, flags } = invocation;
	const host = await createTerminalHost(flags["dsh-profile"], (line) => terminal.say(mapText(line, forUser)));
	const folder = profileFolder(host.home, host.profile);
	if (!host.spansProfiles && name !== "setup" && !existsSync(folder)) throw new Fault("invalid-config", t`there is no profile in ${folder}`, t`check --dsh-profile and DSH_HOME`);
	const context = {
		servers: [],
		host,
		prompter: ALWAYS_ASK.includes(name) || process.stdin.isTTY ? terminal : void 0,
		signal
	};
	if (command.needs === "nothing") return command.run(context, words, flags);
	const report = await (command.needs === "files" ? command.run(context, words, flags) : (await import("./run-with-servers.js")).runWithServers(invocation, {
		...context,
		host
	}));
	const showsState = command.needs === "connections" || name === "doctor";
	for (const note of await installationNotes(host, showsState)) terminal.say(note);
	return report;
}
async function perform(invocation) {
	const { json, follow } = invocation.flags;
	const dictionary = await terminalDictionary();
	const terminal = new Terminal(dictionary);
	const interrupted = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.once(name, () => interrupted.abort(new TextError(t`Interrupted.`)));
	process.stdout.on("error", () => interrupted.abort());
	const work = () => run(invocation, terminal, interrupted.signal);
	const report = await (follow ? progress.paused(work) : work()).catch((error) => {
		if (error instanceof UsageError) throw error;
		return failureReport(error);
	}).finally(() => terminal.close());
	if (follow && report.ok) return 0;
	process.stdout.write(`${json ? inertJson(report.json) : coloured(reportText(report, dictionary), dictionary)}\n`);
	return report.ok ? 0 : 1;
}
// src/commands/edit/backup-notes.ts
function literalSecretCount(settings) {
	return isObject(settings) ? Object.keys(extractSecrets("", settings).secrets).length : 0;
}
async function holdsSecretOf(backup, names) {
	const text = await readText(backup) ?? "";
	const content = /\.ya?ml\./.test(backup) ? parsePatchFile(backup, text).document.toJS() : parse$1(text);
	return holds(content, (part) => isObject(part) && (names.has(part.serverName) && literalSecretCount(part) > 0 || Object.keys(part).some((key) => names.has(key) && literalSecretCount(part[key]) > 0)));
}
async function backupNotes({ files }, names) {
	const backups = (await Promise.all(files.map(backupsOf))).flat();
	const holding = await Promise.all(backups.map((backup) => holdsSecretOf(backup, names).catch(() => false)));
	return backups.filter((_, at) => holding[at]).map((backup) => t`note: this backup still holds a secret that was written in the file: ${backup}`);
}
// src/commands/edit/find.ts
const isRow = ({ origin: { kind } }) => kind === "row" || kind === "configFile";
function alsoIn({ origin }) {
	if (origin.kind === "serversFile") return t`note: ${SERVERS_FILE} has a server of this name too, which was not changed`;
	return t`note: the profile ${origin.profile} has its own server of this name. To change that one, add --dsh-profile ${origin.profile}`;
}
function find({ servers, host }, list, name, { inProject = false, isLocal }) {
	const ours = list.filter(({ origin }) => origin.kind !== "otherPlugin");
	const [meant, others] = [true, false].map((is) => ours.filter(({ origin }) => origin.kind === "project" === inProject === is));
	const named = meant.filter((listed) => listed.name === name && listed.standing !== "unreadable");
	const listed = named.find(({ standing }) => standing === "runs") ?? named[0];
	const running = servers.find((server) => server.name === name && server.snapshot.active)?.snapshot.listed;
	if (!inProject && running && isRow(running) && !(listed && isRow(listed))) {
		const message = t`${name} is a row that is in no patch file of the profile ${host.profile}, as one from --patch or from a preset is`;
		throw new Fault("invalid-config", message, t`change it in the file that has it`);
	}
	if (!listed) {
		const broken = meant.find(({ standing }) => standing === "unreadable")?.fault;
		if (broken) throw broken;
		if (!others.some((other) => other.name === name)) throw noSuchServer(name, [...new Set(meant.map((other) => other.name))]);
		if (inProject) throw new Fault("invalid-config", t`${name} is not in this folder's ${PROJECT_FILE}`, t`leave out --scope project`);
		const fix = t`to change it for everyone who gets that file, add --scope project. To stop it only for you, use untrust --server ${name}`;
		throw new Fault("invalid-config", t`${name} is in this folder's ${PROJECT_FILE}`, fix);
	}
	if (isLocal && (!listed.settings.workspaces || listed.standing === "elsewhere")) {
		const fix = t`to change it in every workspace that has it, leave out --scope local`;
		throw new Fault("invalid-config", t`${name} is not a server of this project alone`, fix);
	}
	const isPeer = (other) => isRow(other) && isRow(listed) && other.origin.profile === listed.origin.profile;
	const rest = named.filter((other) => other !== listed && !other.source.isOff);
	return {
		listed,
		peers: rest.filter(isPeer),
		notes: distinct(rest.filter((other) => !isPeer(other)).map(alsoIn))
	};
}
function findAgain(list, { origin, source }, name) {
	const nodeOf = (owner) => owner?.row?.node;
	return list.find((other) => other.name === name && other.origin.kind === origin.kind && nodeOf(other.source.owner) === nodeOf(source.owner));
}
// src/connection/sandbox/own-folder.ts
function sandboxFolder(home, { serverName, project }) {
	return dataPath(home, "sandboxes", fileStem(serverName) + (project ? `.${digest(project).slice(0, 12)}` : ""));
}
function cacheNotes(home, spec) {
	if (!spec?.command) return [];
	const [name, folder] = [spec.serverName, sandboxFolder(home, spec)];
	if (spec.sandbox) return [t`${name} runs in a sandbox, with its own package cache in ${folder}. It does not see data that it kept inside its package without the sandbox, which stays in the shared cache, such as ~/.npm/_npx`];
	return existsSync(folder) ? [t`${name} has no sandbox now. It does not see data that it kept inside its package while it had one, which stays in ${folder}`] : [];
}
// src/commands/edit/change.ts
function keysOf(changes, lists) {
	return [...new Set([...Object.keys(changes), ...lists.map(({ key }) => key)])];
}
async function checkChange(before, after, hosts) {
	if (after.standing === "invalid") {
		if (before.standing !== "invalid") throw after.fault;
		return [faultText(after.fault)];
	}
	const fault = after.spec && !after.spec.disabled && await targetFault(after.spec, hosts.after);
	if (!fault) return [];
	const old = before.spec ? await targetFault(before.spec, hosts.before) : fault;
	if (fault.cause === "invalid-config" && fault.message !== old?.message) throw fault;
	return [faultText(fault)];
}
function withProgramOnly(settings) {
	const [program, ...args] = commandWords(settings.command, void 0) ?? [];
	if (typeof program !== "string" || args.length === 0) return settings;
	const command = /\s/.test(program) ? [program] : program;
	return {
		...settings,
		command,
		args: [...args, ...[settings.args ?? []].flat()]
	};
}
function withListChanges({ spec, settings }, written, changes, lists) {
	return lists.reduce((all, change) => {
		const { key } = change;
		const inEffect = valueOf(spec ?? settings, key);
		const before = key in all ? all[key] : wholeValueOf(written, key) ?? inEffect;
		if (isExpression(before)) throw new Fault("invalid-config", t`${key} is a !!js expression`, t`change it by hand, or set the whole list`);
		return {
			...all,
			[key]: changedList(before, change)
		};
	}, changes);
}
function checkNewValues(changes) {
	const known = Object.entries(changes).flatMap(([key, value]) => value === null ? [] : [[key, Array.isArray(value) ? value.filter((item) => !isExpression(item)) : value]]);
	const values = withChanges({}, Object.fromEntries(known));
	refuseUnknownKeys(values);
	checkValues({
		...normalize(values, []),
		serverName: "any"
	});
}
async function apply(edit, listed, given, lists) {
	const read = await (await edit.draftOf(listed)).read(listed);
	const keys = keysOf(given, lists);
	const isWholeLine = (commandWords(given.command, void 0)?.length ?? 0) > 1;
	const written = !isWholeLine && (keys.includes("command") || keys.includes("args")) ? withProgramOnly(read) : read;
	const changes = withListChanges(listed, written, given, lists);
	checkNewValues(changes);
	const settings = withChanges(written, replacingOtherSpellings(changes));
	if (isWholeLine && !isEmpty(settings.args)) throw new UsageError(t`args would be added to that command line. Set command to the program alone, and set args`);
	await edit.put(listed, withPlaceholders(settings, edit.secrets.host, [written, listed.settings]), keys);
	if ("oauth.store" in changes) await edit.secrets.reseal(settings);
}
function differenceLines(keys, before, after) {
	const [old, now] = [before, after].map(({ settings }) => maskedSettings(settings));
	const shown = (value) => value === void 0 ? t`(not set)` : excerpt(visibleJson(value), 1e3);
	const others = Object.keys({
		...old,
		...now
	}).filter((key) => !isDeepStrictEqual(old[key], now[key]) && !keys.some((set) => `${set}.`.startsWith(`${key}.`)));
	return [...keys, ...others].map((key) => t`  ${key}: ${shown(valueOf(old, key))} → ${shown(valueOf(now, key))}`);
}
async function permissionNotes(host, before, after) {
	const [old, now] = [before, after].map(({ spec }) => spec && idForAllowances(spec, host.cwd));
	if (old === now) return [];
	return (await new Allowances(host).all().catch(() => [])).some(({ serverId, conversation }) => serverId === old && !conversation) ? [t`note: the tools that you had allowed are not allowed with these settings. To allow them again: allow ${after.name}`] : [];
}
async function change(context, name, changes, action, options) {
	const { listChanges = [], dryRun = false } = options;
	const keys = keysOf(changes, listChanges);
	const [{ details, losesSecret }, saved] = await Edit.run(context, dryRun, async (edit) => {
		const { listed, peers, notes } = find(context, await edit.list(), name, options);
		for (const [secret, value] of Object.entries(options.secrets ?? {})) edit.secrets.set(secret, value);
		await apply(edit, listed, changes, listChanges);
		for (const peer of peers) if (peer.standing === "hidden") await apply(edit, peer, changes, listChanges);
		else if (changes.disabled === true) await apply(edit, peer, { disabled: true }, []);
		const after = findAgain(await edit.list(), listed, name);
		const removedNothing = Object.values(changes).includes(null) && isDeepStrictEqual(listed.settings, after.settings);
		const switchesSandbox = !listed.spec?.sandbox !== !after.spec?.sandbox;
		return {
			details: [
				...action === "change" ? differenceLines(keys, listed, after) : [],
				...await checkChange(listed, after, {
					before: context.host,
					after: edit.secrets.host
				}),
				...removedNothing ? [t`note: the server's settings are the same as before. Check the key's spelling, and where it is set`] : [],
				...switchesSandbox ? cacheNotes(context.host.home, after.spec).map((note) => t`note: ${note}`) : [],
				...await permissionNotes(context.host, listed, after),
				...notes
			],
			losesSecret: literalSecretCount(after.settings) < literalSecretCount(listed.settings)
		};
	});
	if (losesSecret && !dryRun) details.push(...await backupNotes(saved, new Set([name])));
	return editReport({
		action,
		object: action === "change" ? t`${keys.join(", ")} of ${name}` : name,
		details
	}, saved, dryRun);
}
async function changeServer(context, name, changes, options = {}) {
	if ("serverName" in changes || "name" in changes) throw new UsageError(t`to give a server another name, use rename ${name} NEW`);
	return change(context, name, changes, "change", options);
}
function enableServer(context, name, options = {}) {
	return change(context, name, { disabled: options.inProject ? null : false }, "enable", options);
}
function disableServer(context, name, options = {}) {
	return change(context, name, { disabled: true }, "disable", options);
}
// src/cli/set-command.ts
function setCommand(context, [name, ...pairs], flags) {
	const unset = (flags.unset ?? []).map((key) => [key, null]);
	if (pairs.length + unset.length === 0) throw new UsageError(t`set takes KEY=VALUE, or --unset KEY`);
	const { changes, listChanges } = editsFrom(pairs);
	const inFull = (folders) => folders.map((folder) => /^[~/]/.test(folder) ? folder : realPath(userPath(context, folder)));
	const workspaces = changes.workspaces !== void 0 && { workspaces: inFull([changes.workspaces].flat().map(String)) };
	return changeServer(context, name, {
		...Object.fromEntries(unset),
		...changes,
		...workspaces
	}, {
		...editOptions(flags),
		listChanges: listChanges.map((change) => change.key === "workspaces" ? {
			...change,
			items: inFull(change.items)
		} : change)
	});
}
export { DEFAULT_PROFILES, Edit, Grant, SecretStore, backupNotes, cacheNotes, changeServer, changesFrom, copyInto, createTerminalHost, describeNewServer, disableServer, editReport, enableServer, find, findAgain, findKey, formatEnvelope, isNewer, isOwnSource, keyForStore, maskedSettings, nameTaken, ownSource, parseEnvelope, perform, refuseUnknownKeys, removeItem, removeOtherCopies, rowOf, runsFrom, sandboxFolder, setCommand, settingsLines, setupCommand, unseal, usersOf, valueOf, withChanges, withPlaceholders };
