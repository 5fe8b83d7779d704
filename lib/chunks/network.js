import { setMaxListeners } from "node:events";
import { Fault, classifyName, excerpt, isObject, isReadableName, t } from "./plugin-file-cli-edit-run-connect.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { isInSubnet, isLoopback, resolveNamed, unsafeUrlReason, withoutBrackets } from "./plugin-run-connect.js";
import { networkFault } from "./classify.js";
import { Readable } from "node:stream";
import { constants, createBrotliDecompress, createUnzip, createZstdDecompress } from "node:zlib";
import { ignore, onAbort } from "./plugin-file-edit-run-connect.js";
import { isIP } from "node:net";
import { parseProxy } from "./plugin-edit-run.js";
// src/connection/net/cookies.ts
const MAX_COOKIES = 50;
const MAX_COOKIE_LENGTH = 4096;
var Cookies = class {
	#origin;
	#secrets;
	#jar;
	constructor(origin, secrets) {
		this.#origin = origin;
		this.#secrets = secrets;
	}
	addTo(headers, url) {
		if (!this.#jar || url.origin !== this.#origin) return headers;
		const configured = (headers.cookie ?? "").split(";").flatMap((pair) => pair.trim() || []);
		const received = this.#jar.getCookiesSync(url.href, { sort: true }).filter(({ key }) => !configured.some((pair) => pair.startsWith(`${key}=`))).map((cookie) => cookie.cookieString());
		return received.length === 0 ? headers : {
			...headers,
			cookie: [...configured, ...received].join("; ")
		};
	}
	async takeFrom(headers, url) {
		const lines = headers.getSetCookie().filter((line) => line.length <= MAX_COOKIE_LENGTH);
		if (lines.length === 0 || url.origin !== this.#origin) return;
		const { CookieJar } = await import("tough-cookie");
		const jar = this.#jar ??= new CookieJar(void 0, { rejectPublicSuffixes: false });
		for (const line of lines.slice(-50)) {
			const cookie = jar.setCookieSync(line, url.href, { ignoreError: true });
			const expires = cookie?.expiryDate();
			if (cookie && expires) Object.assign(cookie, {
				expires,
				maxAge: null
			});
		}
		const cookies = await jar.store.getAllCookies();
		cookies.sort((a, b) => Number(a.lastAccessed) - Number(b.lastAccessed));
		for (const { domain, path, key } of cookies.splice(0, cookies.length - MAX_COOKIES)) await jar.store.removeCookie(domain, path, key);
		const secrets = cookies.flatMap(({ key, value, httpOnly }) => httpOnly && !isReadableName(value) || classifyName(key).mentionsSecret || /sess|sid$/i.test(key) ? [`${key}=${value}`, value] : [`${key}=${value}`]).filter((secret) => secret.length >= 16);
		this.#secrets.register("cookies", ...secrets);
	}
	clear() {
		this.#jar = void 0;
	}
};
// src/connection/net/exchange.ts
const LEFT_UNREAD = new Error("the response was left unread");
const NOTHING_BY_ITSELF = {
	headersTimeout: 0,
	bodyTimeout: 0,
	maxRedirections: 0
};
function decoderFor(encoding) {
	if (/gzip|deflate/i.test(encoding)) return createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
	if (/^br$/i.test(encoding)) return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH });
	return /^zstd$/i.test(encoding) ? createZstdDecompress({ finishFlush: constants.ZSTD_e_flush }) : void 0;
}
function headersOf(raw) {
	const headers = new Headers();
	for (let at = 0; at < raw.length; at += 2) headers.append(raw[at].toString("latin1"), raw[at + 1].toString("latin1"));
	return headers;
}
function exchange(dispatcher, url, request) {
	const { promise, resolve, reject } = Promise.withResolvers();
	let abortRequest;
	let received;
	let bytesToCome = 1e400;
	let ending;
	const end = (how) => {
		if (ending) return;
		ending = how;
		stopListening();
		if (!received) reject(how.error);
		else received.push(null);
		if ("error" in how) abortRequest?.(how.error);
	};
	const discard = () => end({ error: LEFT_UNREAD });
	async function* read(stream) {
		try {
			yield* stream;
			if (ending && "error" in ending) throw ending.error;
		} finally {
			discard();
		}
	}
	const handler = {
		onConnect(abort) {
			abortRequest = abort;
			if (ending) abort(ending.error);
		},
		onHeaders(status, raw, resume) {
			if (status < 200) return true;
			const headers = headersOf(raw);
			received = new Readable({ read: resume });
			bytesToCome = Number(headers.get("content-length") ?? 1e400);
			const decoder = decoderFor(headers.get("content-encoding") ?? "");
			const body = read(decoder ? received.pipe(decoder.on("error", ignore)) : received);
			resolve({
				url,
				status,
				ok: status < 300,
				headers,
				body,
				discard
			});
			return true;
		},
		onData(chunk) {
			bytesToCome -= chunk.length;
			return !ending && (received.push(chunk) || bytesToCome === 0);
		},
		onComplete: () => end({}),
		onError: (error) => end({ error })
	};
	const { method, body, signal } = request;
	const { host: _host, "content-length": _length, ...headers } = request.headers;
	signal.throwIfAborted();
	const stopListening = onAbort(signal, handler.onError);
	const options = {
		origin: url.origin,
		path: url.pathname + url.search,
		method,
		headers,
		body,
		...NOTHING_BY_ITSELF
	};
	dispatcher.dispatch(options, handler);
	return promise;
}
// src/connection/net/proxy-variables.ts
function firstSet(env, ...names) {
	return names.flatMap((name) => [name, name.toUpperCase()]).map((name) => ({
		name,
		value: env[name]?.trim() ?? ""
	})).find(({ value }) => value !== "");
}
function proxyFromEnvironment(url, env) {
	const variable = firstSet(env, url.protocol === "https:" ? "https_proxy" : "http_proxy", "all_proxy");
	if (!variable) return void 0;
	return (firstSet(env, "no_proxy")?.value.split(/[\s,]+/) ?? []).some((entry) => exempts(entry.toLowerCase(), url)) ? false : parseProxy(variable.value, variable.name);
}
function exempts(entry, url) {
	const [, pattern = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
	if (port && Number(port) !== Number(url.port || (url.protocol === "https:" ? 443 : 80))) return false;
	if (pattern === "*") return true;
	const [, start = "", prefix] = /^(.*?)(?:\/(\d+))?$/.exec(pattern);
	if (isIP(withoutBrackets(start))) return isInSubnet(url.hostname, start, prefix ? Number(prefix) : void 0);
	if (isIP(withoutBrackets(url.hostname))) return false;
	const host = url.hostname.replace(/\.$/, "");
	const domain = pattern.replace(/^\*?\.|\.$/g, "");
	return domain !== "" && (host.endsWith(`.${domain}`) || host === domain && !pattern.startsWith("*"));
}
// src/connection/net/route.ts
const YIELD_TO_VARIABLES = ["Agent", "EnvHttpProxyAgent"];
function globalDispatcher(version) {
	return globalThis[Symbol.for(`undici.globalDispatcher.${version}`)];
}
function hasNoSettings(agent) {
	const field = (name) => Object.getOwnPropertySymbols(agent).flatMap((key) => key.description === name ? [Reflect.get(agent, key)] : [])[0];
	const [factory, options] = [field("factory"), field("options")];
	const isDefault = (value) => value === void 0 || value === 1e400;
	return typeof factory === "function" && factory.name === "defaultFactory" && isObject(options) && Object.values(options).every(isDefault);
}
function hostDispatcher() {
	const dispatcher = globalDispatcher(1);
	if (!dispatcher) return void 0;
	const inner = dispatcher.constructor.name === "Dispatcher1Wrapper" && globalDispatcher(2) || dispatcher;
	const className = inner.constructor.name;
	return className === "Agent" && hasNoSettings(inner) ? void 0 : {
		dispatcher,
		className
	};
}
function chooseRoute(url, { proxy, tls }, hostClass, env) {
	if (proxy) return proxy;
	if (proxy === false || isLoopback(url.hostname)) return "direct";
	if (hostClass === void 0 || tls.ca || tls.cert) return proxyFromEnvironment(url, env) || "direct";
	if (!YIELD_TO_VARIABLES.includes(hostClass)) return "host";
	const fromVariables = proxyFromEnvironment(url, env);
	return fromVariables === false ? "direct" : fromVariables ?? "host";
}
// src/connection/net/network.ts
const MAX_REDIRECTS = 5;
const USUAL_HEADERS = {
	"user-agent": `${PACKAGE.name}/${PACKAGE.version}`,
	accept: "*/*",
	"accept-encoding": "gzip"
};
var Network = class {
	cookies;
	dpopNonces = new Map();
	#target;
	#dispatchers = new Map();
	#sockets = new AbortController();
	constructor(target) {
		this.#target = target;
		this.cookies = new Cookies(new URL(target.url).origin, target.secrets);
	}
	async fetch(url, request) {
		for (let hops = 0;; hops++) {
			const response = await this.#send(url, request);
			const location = response.headers.get("location");
			if (response.status < 300 || response.status > 308 || location === null) return response;
			response.discard();
			const next = resolveNamed(location, url);
			const keepsMethod = request.method === "GET" || response.status >= 307;
			const allowed = next?.origin === url.origin || request.public && !unsafeUrlReason(String(next), this.#target.url);
			if (!next || !allowed || !keepsMethod || hops === MAX_REDIRECTS) {
				const shown = this.#target.secrets.maskFault(next?.href ?? location);
				const message = t`${url.host} redirects (HTTP ${response.status}) to ${next ? shown : `"${excerpt(shown, 80)}"`}, which is not followed`;
				throw new Fault("http-error", message, t`if you trust the new address, put it in url`, { status: response.status });
			}
			url = next;
		}
	}
	async close() {
		const dispatchers = [...this.#dispatchers.values()];
		this.#dispatchers.clear();
		const sockets = this.#sockets;
		this.#sockets = new AbortController();
		await Promise.allSettled(dispatchers.map(async (dispatcher) => (await dispatcher).destroy()));
		sockets.abort();
	}
	async #send(url, { method, headers, body, signal, signer }) {
		const host = hostDispatcher();
		const route = chooseRoute(url, this.#target, host?.className, process.env);
		const proxy = typeof route === "object" ? route : void 0;
		const response = await exchange(route === "host" ? host.dispatcher : await this.#dispatcher(proxy), url, {
			method,
			headers: {
				...USUAL_HEADERS,
				...this.cookies.addTo(headers, url),
				...signer && await signer.headersFor(method, url)
			},
			body,
			signal
		}).catch((error) => {
			signal.throwIfAborted();
			throw networkFault(error, url, proxy);
		});
		signer?.onResponse(response.headers, url);
		await this.cookies.takeFrom(response.headers, url);
		return response;
	}
	#dispatcher(proxy) {
		const { signal } = this.#sockets;
		setMaxListeners(0, signal);
		const dispatcher = this.#dispatchers.get(proxy?.url) ?? import("./dispatchers.js").then(({ createDispatcher }) => createDispatcher(this.#target, proxy, signal));
		this.#dispatchers.set(proxy?.url, dispatcher);
		return dispatcher;
	}
};
export { Network };
