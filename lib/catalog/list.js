// Reading a server's catalog, within limits, and without holding up the event loop.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RPC_CODES, RpcError, timedOut } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { readPages } from './pages.js';
import { parseTool } from './tool.js';
const MAX_TOOLS = 20_000;
/** Pages that are each within maxMessageBytes could still add up to all of the memory. */
const MAX_CHARS = 64 << 20;
const MAX_ABOUT_CHARS = 500;
const SLICE_MS = 20;
/** The tools wait for the skills, so those get less time. */
const MAX_SKILL_LISTING_MS = 5000;
function capInstructions(text, limit, notes) {
    const bytes = Buffer.from(text);
    if (bytes.length <= limit)
        return bytes.toString();
    notes.push(`the instructions were cut from ${bytes.length} to ${limit} bytes (maxInstructionBytes)`);
    // A streaming decoder holds back a character that the cut went through.
    return new TextDecoder().decode(bytes.subarray(0, limit), { stream: true });
}
async function skillsOf(connection, spec, signal) {
    if (!spec.skills || !connection.capabilities.skills)
        return { skills: [], notes: [] };
    const { listSkills } = await import('./skills/list.js');
    const bounded = AbortSignal.any([
        signal,
        AbortSignal.timeout(Math.min(spec.discoveryTimeoutMs, MAX_SKILL_LISTING_MS)),
    ]);
    return listSkills(spec.serverName, params => connection.request('skills/list', params, { signal: bounded }));
}
export async function listCatalog(connection, spec, signIn, signal) {
    const { serverName, discoveryTimeoutMs } = spec;
    const { capabilities, mirrorsHeaders } = connection;
    const tools = new Map();
    const skipped = [];
    let chars = 0;
    let ttlMs;
    const late = () => timedOut('the server did not list its tools', discoveryTimeoutMs, 'discoveryTimeoutMs');
    const fetchPage = (params) => signIn
        .withDeadline(discoveryTimeoutMs, late, signal, bounded => connection.request('tools/list', params, { signal: bounded }))
        .catch((error) => {
        // Some servers have tools and forget to say so, which is why all are asked.
        if (error instanceof RpcError && (error.code === RPC_CODES.methodNotFound || !capabilities.tools) && !params)
            return {};
        throw error;
    });
    const fetchPageAndTtl = async (params) => {
        const page = await fetchPage(params);
        if (typeof page.ttlMs === 'number')
            ttlMs = Math.min(ttlMs ?? Infinity, page.ttlMs);
        return page;
    };
    const take = async (items) => {
        let sliceEnd = performance.now() + SLICE_MS;
        for (const item of items) {
            if (tools.size + skipped.length >= MAX_TOOLS)
                return `listing stopped at ${MAX_TOOLS} tools`;
            if (chars > MAX_CHARS)
                return `listing stopped at ${MAX_CHARS} characters of definitions`;
            const tool = parseTool(serverName, item, mirrorsHeaders);
            if ('reason' in tool)
                skipped.push(tool);
            else if (tools.has(tool.publicName))
                skipped.push({ name: excerpt(tool.name, 128), reason: 'it is listed more than once' });
            else
                tools.set(tool.publicName, tool);
            chars += 'size' in tool ? tool.size : 0;
            if (performance.now() < sliceEnd)
                continue;
            await nextTurn(undefined, { signal });
            sliceEnd = performance.now() + SLICE_MS;
        }
        return undefined;
    };
    const [stop, { skills, notes }] = await Promise.all([
        readPages('tools', fetchPageAndTtl, take),
        skillsOf(connection, spec, signal),
    ]);
    if (stop)
        notes.push(stop);
    return {
        tools: [...tools.values()],
        skipped,
        skills,
        about: excerpt(connection.about, MAX_ABOUT_CHARS),
        instructions: capInstructions(connection.instructions, spec.maxInstructionBytes, notes),
        resources: capabilities.resources,
        supportsTasks: connection.modern,
        notes,
        listedAt: Date.now(),
        ttlMs,
    };
}
