// From a target to a client that has agreed on a transport and a protocol revision with its server.
import { Client, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client';
import { timedOut, toFault } from '../fault/fault.js';
import { PACKAGE } from '../platform/package.js';
import { abortable, ignore, LONGEST_TIMER_MS, withDeadline } from '../platform/time.js';
import { Wire } from './wire.js';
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
async function openWire(dial, kind) {
    const { spec, access, host, diagnostics, signal } = dial;
    let create;
    if (!access.network) {
        const { StdioChannel } = await import('./stdio.js');
        diagnostics.clear();
        create = events => new StdioChannel(spec, access.target, host, diagnostics, events);
    }
    else {
        const Http = kind === 'sse'
            ? (await import('./sse.js')).SseChannel
            : (await import('./streamable-http.js')).StreamableHttpChannel;
        create = events => new Http(spec, access, events);
    }
    signal.throwIfAborted();
    const wire = new Wire(create, dial.events);
    dial.own(wire);
    await wire.channel.open(signal);
    return wire;
}
/** `version` is `auto`, `legacy` or a revision. */
async function greet(dial, wire, version) {
    const client = new Client(PACKAGE, {
        capabilities: { elicitation: { form: { applyDefaults: true }, url: {} } },
        versionNegotiation: { mode: version === 'auto' ? 'auto' : version === MODERN ? { pin: MODERN } : 'legacy' },
        supportedProtocolVersions: /^2025|^2024/.test(version) ? [version] : undefined,
        logger: SILENT,
    });
    dial.prepare(client);
    await abortable(client.connect(wire.transport(), { timeout: LONGEST_TIMER_MS }), dial.signal);
    return { wire, client };
}
/** Probes for the modern revision, else initializes, all on one wire. */
async function negotiate(dial, wire, probe) {
    const { connectTimeoutMs, protocolVersion } = dial.spec;
    if (protocolVersion !== 'auto')
        return greet(dial, wire, protocolVersion);
    // A short wait costs nothing: a slow server that speaks only the modern revision says so to `initialize`.
    const probeMs = Math.min(connectTimeoutMs / 3, wire.channel.kind === 'stdio' ? STDIO_PROBE_MS : Infinity);
    const timer = setTimeout(() => wire.abandon('server/discover', timedOut('no answer', probeMs, '')), probeMs);
    try {
        return await greet(dial, wire, probe ? 'auto' : 'legacy').catch((error) => {
            // The SDK wraps a failure of the probe, and only of the probe, in an error of its own.
            const ofProbe = error instanceof Error && error.name === 'SdkError' && error.cause !== undefined;
            if (!ofProbe || !PROBE_NOT_UNDERSTOOD.includes(toFault(error).cause))
                throw error;
            return greet(dial, wire, 'legacy');
        });
    }
    catch (error) {
        if (!(error instanceof ProtocolError) || error.code !== ProtocolErrorCode.UnsupportedProtocolVersion)
            throw error;
        clearTimeout(timer);
        return await greet(dial, wire, MODERN);
    }
    finally {
        clearTimeout(timer);
    }
}
async function overStdio(dial) {
    const { workarounds, spec } = dial;
    const probe = spec.protocolVersion === 'auto' && !workarounds.has('noVersionProbe');
    const wire = await openWire(dial, 'stdio');
    try {
        return await negotiate(dial, wire, probe);
    }
    catch (error) {
        const { cause } = toFault(error);
        if (!probe || (cause !== 'exited' && cause !== 'timeout'))
            throw error;
        dial.signal.throwIfAborted();
        await wire.close();
        const session = await overStdio({ ...dial, workarounds: new Set([...workarounds, 'noVersionProbe']) });
        return { ...session, newWorkarounds: ['noVersionProbe'] };
    }
}
function isTransportMismatch({ details }) {
    return details.status === 400 || details.status === 404 || details.status === 405;
}
export async function handshake(dial) {
    const { transport, protocolVersion } = dial.spec;
    if (!dial.access.network)
        return overStdio(dial);
    if (transport === 'sse')
        return negotiate(dial, await openWire(dial, 'sse'), false);
    try {
        return await negotiate(dial, await openWire(dial, 'streamable-http'), true);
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
        const fallback = withDeadline(dial.spec.connectTimeoutMs / 2, () => first, dial.signal, signal => openWire({ ...dial, signal }, 'sse'));
        return fallback
            .then(wire => negotiate(dial, wire, false))
            .catch((second) => {
            // The first fault is the telling one, unless the stream is there and only wants credentials.
            throw toFault(second).remedy === 'time' ? first : second;
        });
    }
}
