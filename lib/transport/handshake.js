// From a target to a client that has agreed on a transport and a protocol revision with its server.
import { Client, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client';
import { timedOut, toFault } from '../fault/fault.js';
import { PACKAGE } from '../platform/package.js';
import { abortable, ignore, LONGEST_TIMER_MS, withDeadline } from '../platform/time.js';
import { SdkAdapter } from './sdk-adapter.js';
const MODERN = '2026-07-28';
const STDIO_PROBE_MS = 2000;
/** The ways in which older servers fail a probe that they do not understand. */
const PROBE_NOT_UNDERSTOOD = [
    'timeout',
    'http-error',
    'not-mcp',
    'protocol',
    'connection-lost',
    'forbidden',
];
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };
async function openAdapter(options, kind) {
    const { spec, access, host, diagnostics, signal } = options;
    let create;
    if (!access.network) {
        const { StdioTransport } = await import('./stdio.js');
        diagnostics.clear();
        create = events => new StdioTransport(spec, access.target, host, diagnostics, events);
    }
    else {
        const Http = kind === 'sse'
            ? (await import('./sse.js')).SseTransport
            : (await import('./streamable-http.js')).StreamableHttpTransport;
        create = events => new Http(spec, access, events);
    }
    signal.throwIfAborted();
    const adapter = new SdkAdapter(create, options.events);
    options.own(adapter);
    await adapter.transport.open(signal);
    return adapter;
}
/** `version` is `auto`, `legacy` or a revision. */
async function connectClient(options, adapter, version) {
    const client = new Client(PACKAGE, {
        capabilities: { elicitation: { form: { applyDefaults: true }, url: {} } },
        versionNegotiation: { mode: version === 'auto' ? 'auto' : version === MODERN ? { pin: MODERN } : 'legacy' },
        supportedProtocolVersions: /^2025|^2024/.test(version) ? [version] : undefined,
        logger: SILENT,
    });
    options.prepare(client);
    await abortable(client.connect(adapter.forClient(), { timeout: LONGEST_TIMER_MS }), options.signal);
    return { adapter, client };
}
/** Probes for the modern revision, else initializes, all on one adapter. */
async function negotiate(options, adapter, probe) {
    const { connectTimeoutMs, protocolVersion } = options.spec;
    if (protocolVersion !== 'auto')
        return connectClient(options, adapter, protocolVersion);
    // A short wait costs nothing: a slow server that speaks only the modern revision says so to `initialize`.
    const probeMs = Math.min(connectTimeoutMs / 3, adapter.transport.kind === 'stdio' ? STDIO_PROBE_MS : Infinity);
    const timer = setTimeout(() => adapter.abandon('server/discover', timedOut('no answer', probeMs, '')), probeMs);
    try {
        return await connectClient(options, adapter, probe ? 'auto' : 'legacy').catch((error) => {
            // The SDK wraps a failure of the probe, and only of the probe, in an error of its own.
            const ofProbe = error instanceof Error && error.name === 'SdkError' && error.cause !== undefined;
            if (!ofProbe || !PROBE_NOT_UNDERSTOOD.includes(toFault(error).cause))
                throw error;
            return connectClient(options, adapter, 'legacy');
        });
    }
    catch (error) {
        if (!(error instanceof ProtocolError) || error.code !== ProtocolErrorCode.UnsupportedProtocolVersion)
            throw error;
        clearTimeout(timer);
        return await connectClient(options, adapter, MODERN);
    }
    finally {
        clearTimeout(timer);
    }
}
async function overStdio(options) {
    const { workarounds, spec } = options;
    const probe = spec.protocolVersion === 'auto' && !workarounds.has('noVersionProbe');
    const adapter = await openAdapter(options, 'stdio');
    try {
        return await negotiate(options, adapter, probe);
    }
    catch (error) {
        const { cause } = toFault(error);
        if (!probe || (cause !== 'exited' && cause !== 'timeout'))
            throw error;
        options.signal.throwIfAborted();
        await adapter.close();
        const session = await overStdio({ ...options, workarounds: new Set([...workarounds, 'noVersionProbe']) });
        return { ...session, newWorkarounds: ['noVersionProbe'] };
    }
}
function isTransportMismatch({ details }) {
    return details.status === 400 || details.status === 404 || details.status === 405;
}
export async function handshake(options) {
    const { transport, protocolVersion } = options.spec;
    if (!options.access.network)
        return overStdio(options);
    if (transport === 'sse')
        return negotiate(options, await openAdapter(options, 'sse'), false);
    try {
        return await negotiate(options, await openAdapter(options, 'streamable-http'), true);
    }
    catch (error) {
        const first = toFault(error);
        if (!isTransportMismatch(first))
            throw first;
        if (protocolVersion === MODERN)
            throw toFault(`it does not speak ${MODERN}: ${first.message}`);
        if (transport)
            throw first;
        // A stream that never names its endpoint must not use up the attempt, or its timeout would hide the first fault.
        const fallback = withDeadline(options.spec.connectTimeoutMs / 2, () => first, options.signal, signal => openAdapter({ ...options, signal }, 'sse'));
        return fallback
            .then(adapter => negotiate(options, adapter, false))
            .catch((second) => {
            // The first fault is the telling one, unless the stream is there and only wants credentials.
            throw toFault(second).remedy === 'time' ? first : second;
        });
    }
}
