import { CLIENT_CAPABILITIES_META_KEY, CLIENT_INFO_META_KEY, Client, PROTOCOL_VERSION_META_KEY, ProtocolError } from "@modelcontextprotocol/client";
import { Fault, RPC_CODES, RpcError, TextError, excerpt, isObject, stringsIn, t, timedOut, toFault } from "./plugin-file-cli-edit-run-connect.js";
import { PACKAGE } from "./plugin-cli-edit-run-connect.js";
import { MAX_TIMER_MS, abortable, ignore, withDeadline } from "./plugin-file-edit-run-connect.js";
import { LEGACY_REVISIONS, MODERN_REVISION } from "./connect.js";
// src/connection/transport/negotiation.ts
const STDIO_PROBE_MS = 2e3;
const PROBE_NOT_UNDERSTOOD = [
	"timeout",
	"http-error",
	"not-mcp",
	"protocol",
	"connection-lost",
	"forbidden"
];
const SILENT = {
	debug: ignore,
	info: ignore,
	warn: ignore,
	error: ignore
};
const FULL_CAPABILITIES = { elicitation: {
	form: {},
	url: {}
} };
const PLAIN_CAPABILITIES = [{ elicitation: {} }, {}];
async function connectClient({ spec, setHandlers, signal }, adapter, capabilities, discover) {
	const legacy = LEGACY_REVISIONS.includes(spec.protocolVersion) ? [spec.protocolVersion] : LEGACY_REVISIONS;
	const tasks = discover && await import("@modelcontextprotocol/client/ext/tasks");
	const client = new Client(PACKAGE, {
		capabilities: {
			...FULL_CAPABILITIES,
			...discover && spec.skills && { extensions: { ["io.modelcontextprotocol/skills"]: {} } }
		},
		extensions: tasks ? [new tasks.TasksClientExtension()] : [],
		supportedProtocolVersions: discover ? [MODERN_REVISION] : legacy,
		inputRequired: { maxRounds: 1e400 },
		logger: SILENT
	});
	setHandlers(client);
	const prior = discover ? {
		kind: "modern",
		discover
	} : { kind: "legacy" };
	await abortable(client.connect(adapter.forClient(capabilities), {
		prior,
		timeout: MAX_TIMER_MS
	}), signal);
	if (client.getProtocolEra() !== prior.kind) throw new TextError(t`the MCP SDK did not use the negotiated revision`);
	return {
		adapter,
		client,
		fromSdkError,
		newWorkarounds: []
	};
}
function fromSdkError(error) {
	return error instanceof ProtocolError ? new RpcError(error.code, error.message, error.data) : toFault(error);
}
function supportedIn(error) {
	return error instanceof ProtocolError && isObject(error.data) ? stringsIn(error.data.supported) : [];
}
function hasCode(error, ...codes) {
	return error instanceof ProtocolError && codes.includes(error.code);
}
async function sendProbe(adapter, id, signal) {
	const _meta = {
		[PROTOCOL_VERSION_META_KEY]: MODERN_REVISION,
		[CLIENT_INFO_META_KEY]: PACKAGE,
		[CLIENT_CAPABILITIES_META_KEY]: FULL_CAPABILITIES
	};
	const result = await new Promise((resolve, reject) => {
		const transport = adapter.forClient();
		transport.onmessage = (reply) => {
			if ("result" in reply) resolve(reply.result);
			if ("error" in reply) reject(new ProtocolError(reply.error.code, reply.error.message, reply.error.data));
		};
		const request = {
			jsonrpc: "2.0",
			id,
			method: "server/discover",
			params: { _meta }
		};
		transport.send(request, { requestSignal: signal }).catch(reject);
	});
	const supported = result.supportedVersions;
	if (supported.includes("2026-07-28")) return result;
	throw new ProtocolError(RPC_CODES.unsupportedProtocolVersion, `it does not offer ${MODERN_REVISION}`, { supported });
}
async function probe(options, adapter, timeoutMs) {
	const late = () => timedOut(t`the server did not answer server/discover`, timeoutMs, "connectTimeoutMs");
	const id = () => `probe-${crypto.randomUUID()}`;
	const result = await withDeadline(timeoutMs, late, options.signal, (signal) => sendProbe(adapter, id(), signal).catch((error) => {
		if (!supportedIn(error).includes("2026-07-28")) throw error;
		return sendProbe(adapter, id(), signal);
	}));
	return connectClient(options, adapter, FULL_CAPABILITIES, result);
}
function isRefusal(error) {
	return error instanceof ProtocolError || [
		400,
		422,
		500
	].includes(toFault(error).details.status ?? 0);
}
async function initialize(options, adapter) {
	const plainOnly = options.workarounds.has("plainCapabilities");
	const offers = plainOnly ? PLAIN_CAPABILITIES : [
		FULL_CAPABILITIES,
		FULL_CAPABILITIES,
		...PLAIN_CAPABILITIES
	];
	let refusal;
	for (const capabilities of offers) try {
		const connected = await connectClient(options, adapter, capabilities);
		if (plainOnly || capabilities === FULL_CAPABILITIES) return connected;
		return {
			...connected,
			newWorkarounds: ["plainCapabilities"]
		};
	} catch (error) {
		const { spec } = options;
		const listed = LEGACY_REVISIONS.find((revision) => supportedIn(error).includes(revision));
		if (listed && !LEGACY_REVISIONS.includes(spec.protocolVersion) && listed !== LEGACY_REVISIONS[0]) return initialize({
			...options,
			spec: {
				...spec,
				protocolVersion: listed
			}
		}, adapter);
		if (!isRefusal(error) || hasCode(error, RPC_CODES.unsupportedProtocolVersion)) throw error;
		refusal = error;
	}
	throw refusal;
}
function explain(error) {
	if (hasCode(error, RPC_CODES.headerMismatch)) return new Fault("protocol", t`the server refused the request's headers: ${excerpt(error.message)}`, t`check that no proxy or gateway drops or changes the headers MCP-Protocol-Version, Mcp-Method and Mcp-Name`);
	const supported = supportedIn(error);
	if (supported.length === 0) return void 0;
	const shared = [MODERN_REVISION, ...LEGACY_REVISIONS].find((revision) => supported.includes(revision));
	return new Fault("protocol", t`the server supports only these protocol revisions: ${excerpt(supported.join(", "))}`, shared ? t`set protocolVersion: ${shared}` : t`update this plugin or the server, so that they share a revision`);
}
function mayNotUnderstandProbe({ cause, remedy, details }) {
	return cause === "sign-in-required" || cause === "token-rejected" && remedy === "user" ? details.hadNoChallenge === true : PROBE_NOT_UNDERSTOOD.includes(cause);
}
async function detectRevision(options, adapter, probeFirst) {
	const probeMs = options.spec.connectTimeoutMs / 3;
	const firstProbeMs = adapter.transport.kind === "stdio" ? Math.min(probeMs, STDIO_PROBE_MS) : probeMs;
	let probeError;
	try {
		if (probeFirst) return await probe(options, adapter, firstProbeMs);
	} catch (error) {
		options.signal.throwIfAborted();
		if (!mayNotUnderstandProbe(toFault(error))) throw error;
		probeError = error;
	}
	try {
		return await initialize(options, adapter);
	} catch (error) {
		if (!isRefusal(error) && toFault(error).details.status !== 404) throw error;
		const worthProbing = !(probeError instanceof ProtocolError || toFault(probeError).details.status !== void 0) || supportedIn(error).includes("2026-07-28");
		try {
			if (worthProbing && adapter.transport.kind !== "sse") return await probe(options, adapter, probeMs);
		} catch (again) {
			probeError = again;
		}
		throw !supportedIn(probeError).some((revision) => LEGACY_REVISIONS.includes(revision)) && explain(probeError) || error;
	}
}
async function negotiate(options, adapter, probeFirst) {
	const { protocolVersion } = options.spec;
	try {
		if (protocolVersion === "auto") return await detectRevision(options, adapter, probeFirst);
		if (protocolVersion === "2026-07-28") return await probe(options, adapter, MAX_TIMER_MS);
		return await initialize(options, adapter);
	} catch (error) {
		throw explain(error) ?? toFault(error);
	}
}
export { negotiate };
