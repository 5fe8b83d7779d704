import { promisify } from "node:util";
import { SocksClient } from "socks";
import buildConnector from "undici/lib/core/connect.js";
import { proxyCredentials } from "./plugin-edit-run.js";
import { withoutBrackets } from "./plugin-run-connect.js";
import { proxyFault, reasonOf } from "./classify.js";
import { endedBy } from "./connector.js";
// src/connection/net/socks.ts
const DEFAULT_PORT = "1080";
function socksConnector(proxy, toProxy, toServer, signal) {
	const address = new URL(proxy.url);
	const [host, port] = [withoutBrackets(address.hostname), address.port || DEFAULT_PORT];
	const type = address.protocol.startsWith("socks4") ? 4 : 5;
	const { username, password } = proxyCredentials(proxy);
	const connectToProxy = promisify(endedBy(signal, buildConnector(toProxy)));
	const startTls = endedBy(signal, buildConnector(toServer));
	async function openTunnel(server) {
		const { socket } = await SocksClient.createConnection({
			command: "connect",
			existing_socket: await connectToProxy({
				protocol: "http:",
				hostname: host,
				port
			}),
			proxy: {
				type,
				host,
				port: Number(port),
				userId: username,
				password
			},
			destination: {
				host: server.hostname,
				port: Number(server.port || (server.protocol === "https:" ? 443 : 80))
			},
			timeout: toProxy.timeout
		});
		return socket;
	}
	return (server, done) => {
		openTunnel(server).then((socket) => server.protocol === "https:" ? startTls({
			...server,
			httpSocket: socket
		}, done) : done(null, socket)).catch((error) => done(proxyFault(proxy, server.host ?? server.hostname, reasonOf(error)), null));
	};
}
export { socksConnector };
