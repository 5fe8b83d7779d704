import { Fault, codeOf, connectionLost, excerpt, messageOf, outOfResources, t } from "./plugin-file-cli-edit-run-connect.js";
import { isLoopback } from "./plugin-run-connect.js";
// src/connection/net/classify.ts
const MAX_RETRY_AFTER_MS = 36e5;
function causeChain(error) {
	const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error ? error.cause : void 0;
	return inner === void 0 ? [error] : [error, ...causeChain(inner)];
}
function isTunnelError(error) {
	return /^UND_ERR_(ABORTED|PRX|INVALID_ARG|HEADERS_TIMEOUT)/.test(codeOf(error) ?? "");
}
function reasonOf(error) {
	const root = causeChain(error).at(-1);
	const code = codeOf(root);
	return excerpt(code && !code.startsWith("UND_ERR") ? code : messageOf(root), 120);
}
function proxyFault({ url, source }, destination, reason) {
	const { protocol, host } = new URL(url);
	const message = t`${destination} cannot be reached through the proxy ${protocol}//${host} (${reason})`;
	const fix = t`check that the proxy runs and that ${source} is right, or set proxy: false to connect directly`;
	return new Fault("proxy", message, fix, { didNotRun: true });
}
function tlsFix(code) {
	if (/ALERT/.test(code)) return t`if the server asks for a client certificate, set tls.certFile and tls.keyFile`;
	if (/WRONG_VERSION|PACKET_LENGTH|ALTNAME/.test(code)) return t`check the scheme, host and port in url`;
	return t`if the server uses a private CA, set tls.caFile, or set NODE_USE_SYSTEM_CA=1 to trust the certificates of this computer; otherwise check its certificate and this computer's clock`;
}
function tlsFault(code, url, proxy) {
	if (!proxy?.url.startsWith("https:")) return new Fault("tls", t`TLS with ${url.host} failed (${code})`, tlsFix(code), { fatal: true });
	const message = t`TLS with ${url.host} or with the proxy ${new URL(proxy.url).origin} failed (${code})`;
	const fix = t`if the proxy takes plain HTTP, write http:// in ${proxy.source}. Otherwise, ${tlsFix(code)}`;
	return new Fault("tls", message, fix, { fatal: true });
}
function withProxyHint(fix, { hostname }) {
	return isLoopback(hostname) ? fix : t`${fix}; if this computer uses a proxy, set HTTPS_PROXY, or proxy`;
}
function networkFault(error, url, proxy) {
	const errors = causeChain(error);
	const own = errors.find((inner) => inner instanceof Fault);
	if (own) return own;
	const root = errors.at(-1);
	const code = codeOf(root) ?? "";
	const reason = reasonOf(root);
	const unsent = {
		didNotRun: true,
		fatal: true
	};
	const timedOut = code === "UND_ERR_CONNECT_TIMEOUT";
	const syscall = root?.syscall;
	const connecting = timedOut || syscall === "connect";
	const resolving = /^(ENOTFOUND|EAI_)/.test(code);
	const shortage = outOfResources(t`no connection to ${url.host} can be opened`, root, { didNotRun: true });
	if (shortage && (connecting || syscall === "getaddrinfo")) return shortage;
	if (/CERT|SSL|TLS|SIGNATURE|ISSUER|INVALID_CA|INVALID_PURPOSE/.test(code)) return tlsFault(code, url, proxy);
	if (proxy && (connecting || resolving || errors.some(isTunnelError))) return proxyFault(proxy, url.host, reason);
	if (timedOut) {
		const fix = t`check the network and the host in url, or raise connectTimeoutMs`;
		return new Fault("timeout", t`${url.host} did not accept a connection in time`, withProxyHint(fix, url), unsent);
	}
	if (resolving) return new Fault("dns", t`${url.hostname} does not resolve (${reason})`, withProxyHint(t`check the host in url, and the network`, url), unsent);
	if (connecting) {
		const fix = t`start the server, or check the host and port in url`;
		return new Fault("refused", t`${url.host} does not accept connections (${reason})`, withProxyHint(fix, url), unsent);
	}
	if (messageOf(root).includes("Expected HTTP/")) return notMcp(t`${url.host} does not speak HTTP`);
	return connectionLost(t`the connection to ${url.host} broke (${reason})`);
}
function notMcp(message, status) {
	const fix = t`check that url is the MCP endpoint (it often ends in /mcp), and that no firewall or login page answers in its place`;
	return new Fault("not-mcp", message, fix, { status });
}
function retryAfterMs(header, now) {
	const ms = /^\s*\d+(\.\d+)?\s*$/.test(header ?? "") ? Number(header) * 1e3 : Date.parse(header ?? "") - now;
	return Number.isNaN(ms) ? void 0 : Math.min(Math.max(ms, 0), MAX_RETRY_AFTER_MS);
}
function describeReply(status, body) {
	const html = /^\s*</.test(body);
	const words = excerpt(html ? body.slice(0, 65536).replace(/<[^<>]*>/g, " ") : body, 160);
	return t`HTTP ${status}${html ? t` with an HTML page` : ""}${words && t`, "${words}"`}`;
}
function statusFault(status, headers, body) {
	const message = t`the server answered ${describeReply(status, body)}`;
	const details = {
		status,
		didNotRun: status < 500,
		retryAfterMs: retryAfterMs(headers.get("retry-after"), Date.now())
	};
	if (status === 429) return new Fault("rate-limited", message, t`wait, or make fewer calls`, details);
	if (status === 403) return new Fault("forbidden", message, t`check that this account or token, from this network, may use the server`, details);
	if (status === 404 || status === 405) return notMcp(message, status).with(details);
	const fix = status >= 500 ? t`wait for the server to recover, or look at its log` : t`check url, headers and transport`;
	return new Fault("http-error", message, fix, details);
}
export { describeReply, networkFault, notMcp, proxyFault, reasonOf, retryAfterMs, statusFault };
