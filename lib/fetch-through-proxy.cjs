// src/connection/sandbox/fetch-through-proxy.cts
const connect = ({ protocol, hostname, port }, done) => {
	const proxy = new URL(process.env.HTTPS_PROXY);
	const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
	const isSecure = protocol === "https:";
	const { request } = require("node:http");
	const tls = require("node:tls");
	const path = `${hostname}:${port || (isSecure ? 443 : 80)}`;
	const headers = { "proxy-authorization": `Basic ${login}` };
	request({
		host: "127.0.0.1",
		port: proxy.port,
		method: "CONNECT",
		path,
		headers
	}).on("connect", ({ statusCode }, socket) => {
		if (statusCode !== 200) done(/* @__PURE__ */ new Error(`The proxy answered ${statusCode} for ${path}`), socket.destroy());
		else if (!isSecure) done(null, socket);
		else done(null, tls.connect({
			socket,
			host: hostname,
			servername: /[a-z]$/.test(hostname) ? hostname : ""
		}));
	}).on("error", done).end();
};
if (!process.allowedNodeEnvironmentFlags.has("--use-env-proxy") && typeof Headers === "function") {
	const dispatcher = Symbol.for("undici.globalDispatcher.1");
	const Agent = Reflect.get(globalThis, dispatcher)?.constructor;
	if (Agent) Reflect.set(globalThis, dispatcher, new Agent({ connect }));
}
