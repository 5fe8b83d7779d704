import { isIP } from "node:net";
import { createSecureContext, getCACertificates } from "node:tls";
import buildConnector from "undici/lib/core/connect.js";
import Agent from "undici/lib/dispatcher/agent.js";
import Wrapper from "undici/lib/dispatcher/dispatcher1-wrapper.js";
import { Fault, codeOf, t } from "./plugin-file-cli-edit-run-connect.js";
import { proxyCredentials } from "./plugin-edit-run.js";
import { withoutBrackets } from "./plugin-run-connect.js";
import { endedBy } from "./connector.js";
// src/connection/net/dispatchers.ts
function tlsOptions({ ca, cert, key }) {
	if (!ca && !cert) return {};
	try {
		return { secureContext: createSecureContext({
			cert,
			key,
			ca: ca && [...getCACertificates(), ca]
		}) };
	} catch (error) {
		const fix = t`check that tls.keyFile is the unencrypted key of tls.certFile`;
		throw new Fault("invalid-config", t`the TLS files cannot be used (${codeOf(error)})`, fix);
	}
}
function withoutAddressAsServerName(connect) {
	return (to, done) => connect(isIP(withoutBrackets(to.servername ?? "")) ? {
		...to,
		servername: void 0
	} : to, done);
}
async function httpProxyAgent(proxy, toProxy, toServer, signal) {
	const [{ default: ProxyAgent }, { default: Pool }, { default: connect }] = await Promise.all([
		import("undici/lib/dispatcher/proxy-agent.js"),
		import("undici/lib/dispatcher/pool.js"),
		import("undici/lib/api/api-connect.js")
	]);
	const { username, password } = proxyCredentials(proxy);
	const poolOptions = (options) => {
		const given = options;
		return {
			...given,
			connect: endedBy(signal, withoutAddressAsServerName(given.connect))
		};
	};
	return new ProxyAgent({
		factory: (origin, options) => new Pool(origin, poolOptions(options)),
		uri: new URL(proxy.url).origin,
		token: username || password ? `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` : void 0,
		proxyTls: toProxy,
		requestTls: toServer,
		clientFactory: (origin, options) => Object.assign(new Pool(origin, {
			...poolOptions(options),
			headersTimeout: toProxy.timeout
		}), { connect })
	});
}
async function createDispatcher({ tls, connectTimeoutMs }, proxy, signal) {
	const limits = { timeout: connectTimeoutMs };
	const toServer = {
		...limits,
		...tlsOptions(tls)
	};
	if (!proxy) return new Wrapper(new Agent({ connect: endedBy(signal, buildConnector(toServer)) }));
	if (proxy.url.startsWith("socks")) {
		const { socksConnector } = await import("./socks.js");
		return new Wrapper(new Agent({ connect: socksConnector(proxy, limits, toServer, signal) }));
	}
	return new Wrapper(await httpProxyAgent(proxy, {
		...limits,
		...tlsOptions({ ca: tls.ca })
	}, toServer, signal));
}
export { createDispatcher };
