import { Fault, PRIVATE_FILE, Text, UNLOCK_KEYRING, codeOf, digest, excerpt, joined, outOfResources, parseJson, t, toFault, wordsOf } from "./plugin-file-cli-edit-run-connect.js";
import { shellCommand, signInFix } from "./plugin-cli-edit-run.js";
import { abortable, detach, holdExit, ignore, onAbort, settlesWithin, sleep, withDeadline } from "./plugin-file-edit-run-connect.js";
import { acquireLock, idForSignIn, needsNoUser, setAsideIfUnreadable } from "./plugin-edit-run.js";
import { CANCELLED_BY_USER, SerialQueue, fixAfterRefusal, notFinishedWithin } from "./plugin-run.js";
import { chooseScopes, coversScope, joinScopes, refusedOfflineAccess, withoutScopes } from "./scope.js";
import { noAnswer, sameIssuer, settlesWhileAwake, signInFailed } from "./provider.js";
import { isDue, isExpired } from "./token-times.js";
import { PROOF_FIX, chooseDpopKey, dpopSigner } from "./dpop.js";
import { LastChallenge } from "./fetch-challenge.js";
import { identityProviderContext } from "./identity-provider.js";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { assertRoomFor, followLinks, readText, removeFile, watch, writePrivate } from "./plugin-file-edit-run.js";
import { Grant, findKey, formatEnvelope, keyForStore, parseEnvelope, unseal } from "./edit.js";
import * as v from "valibot";
import { randomUUID } from "node:crypto";
// src/connection/auth/store/grant-store.ts
var MemoryStore = class {
	latest;
	#updates = new SerialQueue();
	async read() {
		return this.latest;
	}
	reread() {
		return this.read();
	}
	update(change) {
		return this.#updates.run(async () => this.latest = await change(() => this.read()));
	}
	async assertWritable() {}
};
// src/connection/auth/oauth/token-source.ts
const EARLY_WAIT_MS = 1e3;
const EARLY_RETRY_MS = 5e3;
const RESEND_AFTER_TIMEOUTS = 4;
const MIN_RESEND_AFTER_MS = 15e3;
var TokenSource = class {
	context;
	store;
	#options;
	#renewal;
	#nextEarlyTry = 0;
	constructor(options) {
		this.context = options.context;
		this.store = options.store;
		this.#options = options;
	}
	canRenew(tokens) {
		return this.#options.obtain !== void 0 || tokens?.refresh !== void 0;
	}
	async current() {
		const tokens = this.usable(await this.store.read());
		if (tokens && !isDue(tokens, Date.now())) return tokens;
		if (!this.canRenew(tokens)) {
			if (tokens && isExpired(tokens, Date.now())) throw this.signInRequired();
			return tokens;
		}
		if (tokens && !isExpired(tokens, Date.now())) {
			if (Date.now() < this.#nextEarlyTry) return tokens;
			this.#nextEarlyTry = Date.now() + EARLY_RETRY_MS;
			const early = this.renew(tokens.access);
			const renewed = await settlesWithin(EARLY_WAIT_MS, early) && await early.catch(ignore);
			if (renewed) return renewed;
			if (!isExpired(tokens, Date.now())) return this.usable(await this.store.read());
		}
		return this.renew(tokens?.access);
	}
	async required() {
		const tokens = await this.current();
		if (tokens) return tokens;
		throw this.signInRequired();
	}
	async renew(staleToken) {
		const joined = this.#renewal && await this.#waitFor(this.#renewal);
		if (joined && joined.access !== staleToken) return joined;
		return this.#waitFor(this.#renewal ??= this.#startRenewal(staleToken));
	}
	usable(stored) {
		if (!stored) return void 0;
		const { server, client, tokens, requestedScope } = stored.grant;
		const { issuer = server.issuer, clientId = client.id, scopes = [], grant, dpop } = this.context.target.oauth;
		const tooNarrow = grant === "client_credentials" && !coversScope(requestedScope, scopes.join(" "));
		const isOfOtherType = dpop !== void 0 && dpop !== (tokens?.type === "DPoP");
		return sameIssuer(issuer, server.issuer) && clientId === client.id && !tooNarrow && !isOfOtherType ? tokens : void 0;
	}
	signInRequired() {
		const grant = this.store.latest?.grant;
		const { host, name, target, isIdentityProvider } = this.context;
		let message = isIdentityProvider ? t`not signed in at the identity provider ${target.url} yet` : t`not signed in yet`;
		if (grant?.endedBy) message = t`the provider has ended the sign-in (${grant.endedBy})`;
		else if (this.usable(this.store.latest)) message = t`the token is no longer valid, and the provider gave no refresh token`;
		else if (grant) message = t`the saved sign-in belongs to another oauth.issuer, oauth.clientId or oauth.dpop`;
		return new Fault("sign-in-required", message, signInFix(host, name));
	}
	#startRenewal(staleToken) {
		const refreshing = Promise.withResolvers();
		const result = this.store.update(async (read) => this.#renewUnderLock(await read(), staleToken, refreshing.resolve)).finally(() => this.#renewal = void 0);
		return {
			refreshing: refreshing.promise,
			result: holdExit(result)
		};
	}
	async #waitFor({ refreshing, result }) {
		await Promise.race([refreshing, result]);
		const { requestTimeoutMs } = this.context.target.oauth;
		if (!await settlesWhileAwake(requestTimeoutMs, result)) throw noAnswer(t`the token request`, requestTimeoutMs);
		return this.usable(await result);
	}
	async #refresh(stored, answer) {
		const { requestTimeoutMs } = this.context.target.oauth;
		const resendAfterMs = Math.max(RESEND_AFTER_TIMEOUTS * requestTimeoutMs, MIN_RESEND_AFTER_MS);
		if (await settlesWhileAwake(resendAfterMs, answer)) return {
			...stored,
			grant: await answer
		};
		detach(answer.then((grant) => this.#saveLateAnswer(stored, grant)));
		throw noAnswer(t`the token request`, requestTimeoutMs);
	}
	async #saveLateAnswer(before, { tokens, client }) {
		if (!tokens) return;
		const saving = this.store.update(async (read) => {
			const now = await read();
			const refreshedSince = now?.grant.tokens && now.grant.tokens.obtainedAt !== before.grant.tokens?.obtainedAt;
			if (now?.account !== before.account || refreshedSince) return now;
			return {
				...now,
				grant: {
					...now.grant,
					client,
					tokens,
					endedBy: void 0
				}
			};
		});
		await holdExit(saving);
	}
	async #renewUnderLock(stored, staleToken, onRefresh) {
		const tokens = this.usable(stored);
		if (tokens && tokens.access !== staleToken && !isDue(tokens, Date.now())) return stored;
		if (!this.canRenew(tokens)) return stored;
		const { obtain, challenge, closed } = this.#options;
		const { refresh } = await import("./refresh.js");
		await this.store.assertWritable();
		if (!obtain) onRefresh();
		const next = await (obtain?.(stored) ?? this.#refresh(stored, refresh(this.context, stored.grant, challenge?.value, closed)));
		this.#nextEarlyTry = 0;
		return next;
	}
};
// src/connection/auth/oauth/asserted-tokens.ts
var AssertedTokens = class {
	#options;
	#source;
	constructor(options) {
		this.#options = options;
		this.#source = this.#newSource();
	}
	get source() {
		return this.#source;
	}
	drop() {
		const grant = this.#source.store.latest?.grant;
		this.#source = this.#newSource();
		return grant;
	}
	async addScope(scope, staleToken) {
		return (await this.#source.store.update(async (read) => {
			const now = await read();
			if (!now || coversScope(now.grant.requestedScope, scope)) return now;
			return this.#obtain({
				...now.grant,
				challengedScope: joinScopes(now.grant.requestedScope, scope)
			});
		}))?.grant.tokens?.access !== staleToken;
	}
	#newSource() {
		return new TokenSource({
			...this.#options,
			store: new MemoryStore(),
			obtain: (earlier) => this.#obtain(earlier?.grant)
		});
	}
	async #obtain(earlier) {
		const { context, challenge, identity, closed: signal } = this.#options;
		const request = async () => ({
			context,
			earlier,
			signal,
			challenge: await challenge.get(signal)
		});
		const held = (grant) => ({
			account: "",
			key: void 0,
			grant
		});
		if (identity) {
			await identity.required();
			const { enterpriseGrant } = await import("./enterprise.js");
			return held(await enterpriseGrant(await request(), identity));
		}
		const { readAssertion, workloadGrant } = await import("./workload.js");
		const assertion = await readAssertion(context);
		return held(await workloadGrant(await request(), assertion));
	}
};
// src/connection/auth/oauth/refused-key.ts
async function hasOnlyKeyInUrl(context, { challenge }, signal) {
	const { url, secrets } = context.target;
	const { pathname, search } = new URL(url);
	const path = pathname + search;
	if (secrets.maskFault(path) === path || challenge?.resourceMetadata) return false;
	const { discover } = await import("./discovery.js");
	return (await discover(context, challenge, signal).catch(ignore))?.guessed === true;
}
async function refusedKeyFault(context, failure, signal) {
	const { auth, keys } = context.target;
	if (auth !== "auto") return void 0;
	const places = keys.length === 0 && await hasOnlyKeyInUrl(context, failure, signal) ? ["url"] : keys;
	if (places.length === 0) return void 0;
	const fix = t`put a valid key in ${places.join(", ")}; to sign in instead, set auth: oauth`;
	return new Fault("token-rejected", t`the server refused the credentials (${failure.reply})`, fix);
}
// src/connection/auth/store/credential-file.ts
const MAX_EXPECTED_GROWTH_BYTES = 32768;
function credentialPath(target) {
	const { oauth } = target;
	const readable = oauth.credentialKey.replace(/[^A-Za-z0-9_-]/g, "_").slice(0, 40);
	return join(oauth.storePath, `${readable}-${idForSignIn(target)}.json`);
}
function secretsOf({ tokens, client }) {
	return [
		tokens?.access,
		tokens?.refresh,
		tokens?.id,
		tokens?.dpopKey?.privateJwk.d,
		client.registration?.secret
	];
}
var CredentialFile = class {
	path;
	#name;
	#target;
	#host;
	#closed;
	#noKeyReason;
	constructor(path, name, target, host, closed) {
		this.path = path;
		this.#name = name;
		this.#target = target;
		this.#host = host;
		this.#closed = closed;
	}
	sibling(extension) {
		return this.path.replace(/json$/, extension);
	}
	async account() {
		return this.#envelope().then((envelope) => envelope?.account, ignore);
	}
	async read() {
		const envelope = await this.#envelope().catch((error) => {
			throw this.#unreadable(error, t`repair or restore the file, or update this plugin`);
		});
		if (!envelope) return void 0;
		if ("grant" in envelope) return this.#registerSecrets({
			account: envelope.account,
			grant: envelope.grant,
			key: void 0
		});
		try {
			const key = await findKey(envelope.sealed.keyId, this.#host, this.#closed);
			return this.#registerSecrets({
				account: envelope.account,
				grant: unseal(envelope.sealed, key),
				key
			});
		} catch (error) {
			const fix = t`${UNLOCK_KEYRING}; for SSH and cron, set oauth.store: file and start dsh once where the keyring works`;
			throw this.#unreadable(error, fix);
		}
	}
	async write(stored) {
		const { account, grant, key } = this.#registerSecrets(stored);
		const label = {
			credentialKey: this.#target.oauth.credentialKey,
			url: new URL(this.#target.url).origin,
			account
		};
		await writePrivate(this.path, formatEnvelope(label, grant, key)).catch((error) => {
			throw this.#unwritable(error);
		});
		if (!key && this.#noKeyReason) this.#host.warn(joined([t`the sign-in to ${this.#name} was saved unencrypted, in ${PRIVATE_FILE}, because ${this.#noKeyReason}. `, t`To encrypt it once the keyring works, set oauth.store: keyring`]));
		this.#noKeyReason = void 0;
	}
	async setAsideIfUnreadable() {
		await setAsideIfUnreadable(this.path, this.#host, () => this.read());
	}
	async remove() {
		await removeFile(this.path);
	}
	async assertWritable() {
		await assertRoomFor(this.path, MAX_EXPECTED_GROWTH_BYTES).catch((error) => {
			throw this.#unwritable(error);
		});
	}
	warnUnsaved({ words: { message, fix } }) {
		this.#host.warn(t`the renewed sign-in to ${this.#name} is not saved, and is lost if this process ends first: ${message}. Fix: ${fix}`);
	}
	warnLost() {
		const login = shellCommand(this.#host, `login ${this.#name}`);
		this.#host.warn(t`the renewed sign-in to ${this.#name} could not be saved. If it is refused next time, run ${login}`);
	}
	async keyFor(store) {
		const { key, reason } = await keyForStore(store, dirname(this.path), this.#host, this.#closed);
		if (!key && store === "auto") this.#noKeyReason = reason;
		return key;
	}
	async lock(signal) {
		try {
			const lockFile = `${(await followLinks(this.path)).replace(/\.json$/, "")}.lock`;
			return await acquireLock(this.path, {
				signal,
				lockFile
			});
		} catch (error) {
			signal.throwIfAborted();
			throw this.#unwritable(error);
		}
	}
	async #envelope() {
		const text = await readText(this.path);
		return text === void 0 ? void 0 : parseEnvelope(text);
	}
	#registerSecrets(stored) {
		const { secrets } = this.#target;
		const { grant } = stored;
		secrets.register("tokens", ...secretsOf(grant));
		secrets.register("replaced", ...(grant.replaced ?? []).flatMap(secretsOf));
		return stored;
	}
	#unreadable(error, fix) {
		const what = t`the sign-in saved in ${this.path} cannot be read`;
		const message = t`${what}: ${codeOf(error) ?? wordsOf(error)}`;
		const login = shellCommand(this.#host, `login ${this.#name}`);
		return outOfResources(what, error) ?? new Fault("store-unavailable", message, t`${fix}. Or sign in again, which keeps a copy of the file: ${login}`);
	}
	#unwritable(error) {
		const what = t`a sign-in cannot be saved in ${dirname(this.path)}`;
		const message = t`${what} (${codeOf(error) ?? wordsOf(error)})`;
		return outOfResources(what, error) ?? new Fault("store-unavailable", message, t`make that folder writable, or set oauth.storePath`);
	}
};
// src/connection/auth/store/token-store.ts
const SAVE_RETRY_MS = 500;
const MAX_CLOSE_WAIT_MS = 2e3;
const MAX_LOCK_WAIT_MS = 6e5;
var TokenStore = class {
	file;
	#exists = false;
	#settings;
	#closed;
	#unwatch;
	#updates = new SerialQueue();
	#reading;
	#latest;
	#unsaved;
	#writing;
	constructor(file, settings, closed, onChange) {
		this.file = file;
		this.#settings = settings;
		this.#closed = closed;
		this.#unwatch = watch(file.path, () => {
			if (!this.#newerThanFile) this.#reading = void 0;
			onChange();
		});
	}
	get latest() {
		return this.#latest;
	}
	get exists() {
		return this.#exists;
	}
	async account() {
		const account = this.#newerThanFile?.account ?? await this.file.account();
		this.#exists = account !== void 0;
		return account;
	}
	read() {
		return this.#reading ??= this.#load().catch((error) => {
			this.#reading = void 0;
			throw error;
		});
	}
	reread() {
		if (!this.#newerThanFile) this.#reading = void 0;
		return this.read();
	}
	update(change) {
		return this.#updates.run(() => this.#update(change));
	}
	assertWritable() {
		return this.file.assertWritable();
	}
	async close() {
		this.#unwatch();
		await this.#updates.finished();
		for (const deadline = performance.now() + MAX_CLOSE_WAIT_MS; this.#unsaved && performance.now() < deadline;) {
			await this.update((read) => read()).catch(ignore);
			if (this.#unsaved) await sleep(SAVE_RETRY_MS);
		}
		if (this.#unsaved) this.file.warnLost();
		clearTimeout(this.#unsaved?.retry);
		this.#unsaved?.release();
		this.#unsaved = void 0;
	}
	get #newerThanFile() {
		return this.#writing ?? this.#unsaved?.stored;
	}
	async #update(change) {
		const unsaved = this.#unsaved;
		const release = unsaved?.release ?? await this.#lock();
		clearTimeout(unsaved?.retry);
		let onDisk;
		let toSave = unsaved?.stored;
		try {
			const next = await change(async () => unsaved?.stored ?? (onDisk = await this.file.read()));
			if (next && next.account !== (unsaved?.stored.account ?? onDisk?.account)) {
				await this.file.write(next);
				onDisk = next;
			}
			this.#latest = next;
			this.#reading = Promise.resolve(next);
			toSave = next === onDisk ? void 0 : next;
			if (!next) await this.file.remove();
			return next;
		} finally {
			this.#writing = toSave;
			const failure = toSave && await this.file.write(toSave).then(ignore, toFault);
			if (failure && !unsaved) this.file.warnUnsaved(failure);
			this.#unsaved = toSave && failure ? {
				stored: toSave,
				release,
				retry: this.#retryLater()
			} : void 0;
			this.#writing = void 0;
			if (!failure) release();
		}
	}
	#retryLater() {
		return setTimeout(() => detach(this.update((read) => read())), SAVE_RETRY_MS).unref();
	}
	async #lock() {
		const giveUp = new AbortController();
		const late = () => giveUp.abort(new Fault("auth-server-unavailable", t`another process is still renewing this sign-in`, t`wait, or end a dsh process that is suspended`));
		const timer = setTimeout(late, Math.min(3 * this.#settings.requestTimeoutMs, MAX_LOCK_WAIT_MS));
		const unlisten = onAbort(this.#closed, (reason) => giveUp.abort(reason));
		try {
			return await this.file.lock(giveUp.signal);
		} finally {
			clearTimeout(timer);
			unlisten();
		}
	}
	async #load() {
		const stored = this.#latest = await this.file.read();
		const { store } = this.#settings;
		if (!stored || store === "auto" || store === "keyring" === (stored.key !== void 0)) return stored;
		const key = await this.file.keyFor(store);
		return this.update(async (read) => {
			const current = await read();
			return current && {
				...current,
				key
			};
		});
	}
};
// src/connection/auth/store/unused-client.ts
const Registered = v.pick(Grant, ["server", "client"]);
async function readUnusedClient(file) {
	const saved = parseJson(await readText(file.sibling("client")).catch(ignore) ?? "");
	return v.is(Registered, saved) ? saved : void 0;
}
async function saveUnusedClient(file, registered) {
	await writePrivate(file.sibling("client"), JSON.stringify(registered), { fsync: false }).catch(ignore);
}
async function removeUnusedClient(file) {
	await removeFile(file.sibling("client")).catch(ignore);
}
// src/connection/auth/oauth/sign-in.ts
var SignIn = class {
	device;
	started;
	done;
	#context;
	#store;
	#ended = new AbortController();
	#elsewhere = Promise.withResolvers();
	#clock;
	#redirectUri;
	#cards = 0;
	#waitingForLink = 0;
	#asked = false;
	constructor(context, store, options) {
		this.device = options.device;
		this.#context = context;
		this.#store = store;
		const { authorizationTimeoutMs } = context.target.oauth;
		this.#clock = setTimeout(() => {
			const uri = this.#redirectUri && t`. If the provider showed an error, make it allow the redirect URI ${this.#redirectUri}`;
			this.cancel(notFinishedWithin(authorizationTimeoutMs), joined([signInFix(context.host, context.name), uri]));
		}, authorizationTimeoutMs);
		const { signal } = this.#ended;
		this.started = abortable(this.#start(options), signal);
		this.done = this.started.then((flow) => abortable(Promise.race([flow.done, this.#elsewhere.promise]), signal)).finally(() => {
			clearTimeout(this.#clock);
			this.cancel(t`the sign-in is over`);
		}).then(options.onSaved);
		detach(this.done);
	}
	get pending() {
		return !this.#ended.signal.aborted;
	}
	get redirectUri() {
		return this.#redirectUri;
	}
	get asked() {
		return this.#asked;
	}
	async startedFor(signal) {
		this.#asked = true;
		this.#waitingForLink++;
		try {
			return await abortable(this.started, signal);
		} catch (error) {
			if (signal.aborted && this.#waitingForLink === 1) this.cancel(CANCELLED_BY_USER, this.#fixAfterRefusal);
			throw error;
		} finally {
			this.#waitingForLink--;
		}
	}
	extend() {
		if (this.pending) this.#clock.refresh();
	}
	finishedElsewhere() {
		this.#elsewhere.resolve();
	}
	cancel(reason, fix) {
		this.#ended.abort(signInFailed(this.#context, reason, fix));
	}
	shownUntil(signal) {
		this.#cards++;
		onAbort(signal, () => this.#cards--);
	}
	async dismiss() {
		const fault = signInFailed(this.#context, CANCELLED_BY_USER, this.#fixAfterRefusal);
		if (this.#cards > 1) throw fault;
		this.#ended.abort(fault);
		await this.done;
	}
	get #fixAfterRefusal() {
		return fixAfterRefusal(this.#context.host, this.#context.name);
	}
	async #start({ device, challenge: lastChallenge }) {
		const context = this.#context;
		const { file } = this.#store;
		const { oauth } = context.target;
		const { signal } = this.#ended;
		const [{ discover }, { fixFor }] = await Promise.all([import("./discovery.js"), import("./token-endpoint2.js")]);
		await file.assertWritable();
		if (oauth.store === "keyring") await file.keyFor("keyring");
		const earlier = (await this.#store.reread().catch(ignore))?.grant;
		const challenge = await lastChallenge?.get(signal);
		const discovery = await discover(context, challenge, signal, {
			previous: earlier?.server,
			device
		});
		const scopes = chooseScopes(oauth, discovery, challenge?.scope, earlier);
		const unused = context.host.isOneShot ? await readUnusedClient(file) : void 0;
		const claim = file.sibling("claim");
		const unwatch = watch(claim, () => this.asked || this.cancel(t`the sign-in goes on in another process`));
		onAbort(signal, unwatch);
		const flow = await (device ? (await import("./device-flow.js")).startDeviceFlow : (await import("./code-flow.js")).startCodeFlow)({
			context,
			discovery,
			scopes,
			dpopKey: await chooseDpopKey(context, discovery.server, discovery.dpop),
			earlier,
			registered: unused ?? earlier,
			signal,
			claimPort: async () => this.asked ? writePrivate(claim, randomUUID(), { fsync: false }) : void 0,
			save: (issued, requestedScope) => this.#save({
				...issued,
				server: discovery.server,
				resource: discovery.resource,
				requestedScope,
				challengedScope: earlier?.challengedScope,
				offlineAccessRefused: !coversScope(requestedScope, "offline_access") && (coversScope(scopes[0], "offline_access") || refusedOfflineAccess(oauth, discovery, earlier)) || void 0
			}),
			refused: async (what, errorResponse) => {
				await this.#recordRefusedScope().catch(ignore);
				const fix = errorResponse.error === "access_denied" ? this.#fixAfterRefusal : fixFor(context, errorResponse);
				throw signInFailed(context, t`${what} (${errorResponse.summary})`, fix);
			}
		});
		this.#redirectUri = flow.redirectUri;
		if (flow.client === earlier?.client) await this.#markRegistrationUnconfirmed(flow.client);
		if (context.host.isOneShot && flow.client.registration && flow.client !== unused?.client) await saveUnusedClient(file, {
			server: discovery.server,
			client: flow.client
		});
		return flow;
	}
	async #save(grant) {
		const { file } = this.#store;
		const key = await file.keyFor(this.#context.target.oauth.store);
		const { stillValid } = await import("./revoke.js");
		await this.#store.update(async (read) => {
			await file.setAsideIfUnreadable();
			const replaced = stillValid((await read())?.grant);
			return {
				account: randomUUID(),
				grant: {
					...grant,
					replaced: replaced.length > 0 ? replaced : void 0
				},
				key
			};
		});
		await removeUnusedClient(file);
	}
	async #recordRefusedScope() {
		await this.#store.update(async (read) => {
			const stored = await read();
			const refused = withoutScopes(stored?.grant.challengedScope, stored?.grant.requestedScope);
			if (!stored || !refused) return stored;
			const { grant } = stored;
			const challengedScope = withoutScopes(grant.challengedScope, refused);
			return {
				...stored,
				grant: {
					...grant,
					challengedScope,
					refusedScope: joinScopes(grant.refusedScope, refused)
				}
			};
		});
	}
	async #markRegistrationUnconfirmed(client) {
		await this.#store.update(async (read) => {
			const stored = await read();
			if (stored?.grant.client.id !== client.id) return stored;
			const registration = {
				...client.registration,
				doubted: true
			};
			return {
				...stored,
				grant: {
					...stored.grant,
					client: {
						...client,
						registration
					}
				}
			};
		});
	}
};
// src/connection/auth/oauth/saved-sign-in.ts
const REVOKE_REPLACED_MS = 3e3;
const shared = new Set();
var SavedSignIn = class {
	store;
	tokens;
	#options;
	#account;
	#signIn;
	constructor(options) {
		const { context, challenge, closed, path = credentialPath(context.target) } = options;
		const { name, target, host } = context;
		const file = new CredentialFile(path, name, target, host, closed);
		this.#options = options;
		this.store = new TokenStore(file, target.oauth, closed, () => detach(this.#noticeAccount()));
		const obtain = this.#isOfClient ? (earlier) => this.#clientGrant(earlier) : void 0;
		this.tokens = new TokenSource({
			context,
			store: this.store,
			challenge,
			obtain,
			closed
		});
		this.#account = this.#readAccount();
		if (context.isIdentityProvider) shared.add(this);
	}
	get redirectUri() {
		return this.#lastSignIn?.redirectUri ?? this.store.latest?.grant.client.registration?.redirectUri;
	}
	account() {
		return this.#account;
	}
	signIn(device) {
		const last = this.#lastSignIn;
		if (last?.pending && last.device === device) return last;
		last?.cancel(t`another sign-in took its place`);
		const { context, challenge, closed } = this.#options;
		const onSaved = async () => {
			await this.#announceChange();
			await this.#revokeReplaced().catch(ignore);
		};
		const signIn = new SignIn(context, this.store, {
			device,
			challenge,
			onSaved
		});
		if (closed.aborted) signIn.cancel(t`the server was removed`);
		return this.#signIn = signIn;
	}
	async claimBrowser() {
		return writeFile(this.store.file.sibling("opened"), "", {
			flag: "wx",
			mode: 384
		}).then(() => true, () => false);
	}
	async setAsideIfUnreadable() {
		await this.store.update((read) => this.store.file.setAsideIfUnreadable().then(read));
	}
	async logout(signal) {
		const { context, closed } = this.#options;
		this.#lastSignIn?.cancel(t`the sign-in was cancelled by a logout`);
		await removeUnusedClient(this.store.file);
		if (!await this.store.reread().catch(() => true)) return "not-signed-in";
		const { revokeAll } = await import("./revoke.js");
		let revoked = false;
		const removal = this.store.update(async (read) => {
			const stored = await read().catch(ignore);
			revoked = stored !== void 0 && await revokeAll(context, stored.grant, AbortSignal.any([signal, closed]));
			if (!revoked) signal.throwIfAborted();
		});
		await abortable(removal, signal);
		await this.#announceChange();
		return revoked ? "revoked" : "not-revoked";
	}
	async close() {
		shared.delete(this);
		this.#signIn?.cancel(t`the server was removed`);
		await this.#signIn?.done.catch(ignore);
		await this.store.close();
	}
	get #isOfClient() {
		return this.#options.context.target.oauth.grant === "client_credentials";
	}
	get #others() {
		if (!shared.has(this)) return [];
		return [...shared].filter((other) => other !== this && other.store.file.path === this.store.file.path);
	}
	get #lastSignIn() {
		return this.#others.map((other) => other.#signIn).find((signIn) => signIn?.pending) ?? this.#signIn;
	}
	async #clientGrant(earlier) {
		const { context, challenge, closed: signal } = this.#options;
		const { clientId, store } = context.target.oauth;
		const { clientCredentialsGrant } = await import("./direct-grant.js");
		const key = earlier ? earlier.key : await this.store.file.keyFor(store);
		const request = {
			context,
			earlier: earlier?.grant,
			challenge: await challenge?.get(signal),
			signal
		};
		return {
			account: digest(clientId),
			key,
			grant: await clientCredentialsGrant(request)
		};
	}
	async #revokeReplaced() {
		const { context, closed } = this.#options;
		const { mayShareGrant, revoke } = await import("./revoke.js");
		const grant = this.store.latest?.grant;
		const revocations = (grant?.replaced?.filter((earlier) => !mayShareGrant(context, earlier, grant)) ?? []).map(async (earlier) => {
			if (!await withDeadline(REVOKE_REPLACED_MS, Error, closed, (signal) => revoke(context, earlier, signal))) return;
			await this.store.update(async (read) => {
				const stored = await read();
				const replaced = stored?.grant.replaced?.filter(({ tokens }) => tokens.access !== earlier.tokens.access);
				return stored && {
					...stored,
					grant: {
						...stored.grant,
						replaced
					}
				};
			});
		});
		await Promise.allSettled(revocations);
	}
	async #announceChange() {
		await Promise.allSettled(this.#others.map((other) => other.store.reread()));
		await Promise.all([this, ...this.#others].map((each) => each.#noticeAccount()));
	}
	async #noticeAccount() {
		const before = this.#account;
		const now = await (this.#account = this.#readAccount());
		if (await before === now || this.#options.closed.aborted) return;
		if (now) this.#signIn?.finishedElsewhere();
		this.#options.onAccountChange(now);
	}
	async #readAccount() {
		return this.#isOfClient ? digest(this.#options.context.target.oauth.clientId) : this.store.account();
	}
};
// src/connection/auth/oauth/oauth.ts
const MAX_REPEATS = 4;
function notesOn(grant) {
	const method = grant?.client.fallbackAuthMethod;
	return [
		grant?.offlineAccessRefused && t`the provider refused the scope offline_access, so sign-ins do not ask for it until a logout; they may end sooner`,
		grant?.refusedScope && t`a sign-in that asked for the scope "${excerpt(grant.refusedScope)}" was refused`,
		method && t`the provider refused the usual client authentication, so ${excerpt(method)} is used`
	].filter((note) => note instanceof Text);
}
function tokenIn({ headers }) {
	return headers.authorization?.split(" ")[1];
}
var OAuth = class {
	#context;
	#closed = new AbortController();
	#challenge;
	#saved;
	#asserted;
	#accountAtUnnamedScope;
	#revoking = Promise.resolve(true);
	constructor(context, onAccountChange, path) {
		const { signal: closed } = this.#closed;
		const { identityProvider } = context.target.oauth;
		const challenge = new LastChallenge(context);
		this.#context = context;
		this.#challenge = challenge;
		this.#saved = new SavedSignIn({
			...identityProvider ? { context: identityProviderContext(context) } : {
				context,
				challenge
			},
			closed,
			path,
			onAccountChange: (account) => {
				if (account) this.#asserted?.drop();
				else this.#revokeAsserted();
				onAccountChange();
			}
		});
		if (identityProvider || this.#isWorkload) this.#asserted = new AssertedTokens({
			context,
			challenge,
			closed,
			identity: this.identity
		});
	}
	get needsNoUser() {
		return needsNoUser(this.#context.target.oauth);
	}
	get identity() {
		return this.#context.target.oauth.identityProvider && this.#saved.tokens;
	}
	get view() {
		const { store, redirectUri } = this.#saved;
		if (!store.exists && !this.#challenge.value && this.#context.target.auth !== "oauth") return void 0;
		const serverGrant = this.#tokens.store.latest?.grant;
		const grant = this.#isWorkload ? serverGrant : store.latest?.grant;
		return {
			grant,
			serverGrant,
			identityProvider: this.identity?.context.target.url,
			store: this.#isWorkload ? "memory" : store.latest?.key ? "keyring" : "file",
			redirectUri,
			notes: notesOn(grant)
		};
	}
	async account() {
		const { assertionFile, assertionEnv } = this.#context.target.oauth;
		return this.#isWorkload ? digest([assertionFile, assertionEnv]) : this.#saved.account();
	}
	async load() {
		if (!this.#isWorkload) await this.#saved.store.read();
	}
	async credentials() {
		const tokens = await this.#tokens.current();
		if (!tokens) return { headers: {} };
		const { access, type, dpopKey } = tokens;
		const signer = type && dpopKey && dpopSigner(this.#context, dpopKey, access);
		return {
			headers: { authorization: `${type ?? "Bearer"} ${access}` },
			signer
		};
	}
	async assertSignedIn() {
		if (this.#context.target.auth === "oauth") await this.#tokens.required();
	}
	async unauthorized(failure) {
		const { sent, challenge, reply, repeats } = failure;
		this.#assertNotAboutDpop(failure);
		this.#challenge.value = challenge ?? {};
		const source = this.#tokens;
		const staleToken = tokenIn(sent);
		const stored = source.usable(await source.store.reread());
		const unexplained = stored !== void 0 && stored.access === staleToken && !isDue(stored, Date.now());
		if (repeats >= MAX_REPEATS || repeats > 0 && unexplained) throw this.#freshTokenRejected(reply);
		const renewed = stored || source.canRenew(stored) ? await source.renew(staleToken) : void 0;
		if (renewed && (renewed.access !== staleToken || source.canRenew(renewed))) return;
		throw !source.store.latest && await refusedKeyFault(this.#context, failure, this.#closed.signal) || source.signInRequired();
	}
	async forbidden({ challenge, sent, repeats }) {
		if (challenge?.error !== "insufficient_scope") return false;
		const last = this.#challenge.value;
		this.#challenge.value = {
			...last,
			resourceMetadata: challenge.resourceMetadata ?? last?.resourceMetadata,
			dpop: challenge.dpop ?? last?.dpop
		};
		const needed = challenge.scope ?? "";
		const { host, name } = this.#context;
		const message = t`the server needs ${needed ? t`the scope "${excerpt(needed)}"` : t`a scope`} that the sign-in does not have`;
		if (this.needsNoUser) throw new Fault("insufficient-scope", message, t`add it to oauth.scopes`, { remedy: "user" });
		if (this.#asserted) {
			if (repeats < MAX_REPEATS && await this.#asserted.addScope(needed, tokenIn(sent))) return true;
			throw new Fault("refused-by-policy", message, t`ask the identity provider's administrator to allow it for this account`);
		}
		if (!tokenIn(sent)) this.#challenge.value = challenge;
		const saved = await this.#saved.store.update(async (read) => {
			const stored = await read();
			const challengedScope = joinScopes(stored?.grant.challengedScope, needed);
			if (!stored || challengedScope === stored.grant.challengedScope) return stored;
			return {
				...stored,
				grant: {
					...stored.grant,
					challengedScope
				}
			};
		});
		if (saved?.grant.tokens && tokenIn(sent) === saved.grant.tokens.access && this.#hasAskedFor(needed, saved)) {
			const fix = t`ask the provider's administrator to allow it for this account and client, then ${signInFix(host, name)}`;
			throw new Fault("insufficient-scope", t`${message}, although a sign-in has asked for it`, fix, { remedy: "user" });
		}
		throw new Fault("insufficient-scope", message, signInFix(host, name));
	}
	signIn({ device = this.#context.target.oauth.grant === "device_code" } = {}) {
		return this.#saved.signIn(device);
	}
	claimBrowser() {
		return this.#saved.claimBrowser();
	}
	async logout(signal) {
		const outcome = await this.#saved.logout(signal);
		const hasOwnToken = this.#isWorkload && this.#tokens.store.latest !== void 0;
		if (hasOwnToken) this.#revokeAsserted();
		const isRevoked = await abortable(this.#revoking, signal);
		return hasOwnToken ? isRevoked ? "revoked" : "not-revoked" : outcome;
	}
	async dropToken(signal) {
		if (!this.#isWorkload) await abortable(this.#saved.setAsideIfUnreadable(), signal);
		await this.logout(signal);
	}
	async close() {
		this.#closed.abort(signInFailed(this.#context, t`the server was removed`));
		await this.#saved.close();
	}
	get #isWorkload() {
		return this.#context.target.oauth.grant === "jwt_bearer";
	}
	get #tokens() {
		return this.#asserted?.source ?? this.#saved.tokens;
	}
	#revokeAsserted() {
		const grant = this.#asserted?.drop();
		if (!grant) return;
		this.#revoking = import("./revoke.js").then(({ revokeAll }) => revokeAll(this.#context, grant, this.#closed.signal));
		detach(this.#revoking);
	}
	#hasAskedFor(scope, { account, grant }) {
		if (scope) return coversScope(joinScopes(grant.requestedScope, grant.refusedScope), scope);
		return (this.#accountAtUnnamedScope ??= account) !== account;
	}
	#assertNotAboutDpop({ sent, challenge, reply }) {
		if (sent.signer && /^(invalid_dpop_proof|use_dpop_nonce)$/.test(challenge?.error ?? "")) throw new Fault("proof-rejected", t`the server refused the DPoP proof (${reply})`, PROOF_FIX);
		if (challenge?.dpop?.isAlone && this.#context.target.oauth.dpop === false) throw new Fault("token-rejected", t`the server takes only DPoP tokens (${reply})`, t`remove oauth.dpop: false`);
	}
	#freshTokenRejected(reply) {
		const { host, name } = this.#context;
		const settings = this.#challenge.value?.dpop?.isAlone && !this.#tokens.store.latest?.grant.tokens?.type ? t`have the provider switch DPoP on for this client, since the server takes no bearer tokens` : t`check oauth.resource, oauth.scopes and oauth.authorizationParams (some providers need audience)`;
		const signInHelps = !this.needsNoUser && !this.#asserted;
		const fix = signInHelps ? t`${signInFix(host, name)}. If it recurs, ${settings}` : settings;
		return new Fault("token-rejected", t`the server refused a fresh token (${reply})`, fix, {
			remedy: signInHelps ? "sign-in" : "user",
			retryOnNewConnection: true
		});
	}
};
export { OAuth };
