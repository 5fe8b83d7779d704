// Reading a server's catalog, within limits, and without holding up the event loop.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RPC_CODES, RpcError, timedOut } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { stringOr } from '../platform/json.js';
import { withDeadline } from '../platform/time.js';
import { judgeTool } from './tool.js';
const MOST_PAGES = 1000;
const MOST_TOOLS = 20_000;
/** Pages that are each within maxMessageBytes could still add up to all of the memory. */
const MOST_CHARS = 64 << 20;
const SLICE_MS = 20;
/** Each page's items, to the last page. Returns a note if it had to stop early. */
export async function readPages(what, fetchPage, take) {
    const cursors = new Set();
    for (let cursor;;) {
        const page = await fetchPage(cursor === undefined ? undefined : { cursor });
        const items = page[what] ?? [];
        if (!Array.isArray(items))
            throw new Error(`its list of ${what} is not a list`);
        const stop = await take(items);
        cursor = stringOr(page.nextCursor, undefined);
        if (stop || cursor === undefined)
            return stop;
        if (cursors.has(cursor))
            return `listing ${what} stopped, because the server repeated a page`;
        if (cursors.add(cursor).size >= MOST_PAGES)
            return `listing ${what} stopped at ${MOST_PAGES} pages`;
    }
}
function capInstructions(text, limit, notes) {
    const bytes = Buffer.from(text);
    if (bytes.length <= limit)
        return bytes.toString();
    notes.push(`the instructions were cut from ${bytes.length} to ${limit} bytes (maxInstructionBytes)`);
    // A streaming decoder holds back a character that the cut went through.
    return new TextDecoder().decode(bytes.subarray(0, limit), { stream: true });
}
export async function listCatalog(connection, spec, signal) {
    const { serverName, discoveryTimeoutMs } = spec;
    const { capabilities, mirrorsHeaders } = connection;
    const tools = new Map();
    const skipped = [];
    let chars = 0;
    const late = () => timedOut('the server did not list its tools', discoveryTimeoutMs, 'discoveryTimeoutMs');
    const fetchPage = (params) => withDeadline(discoveryTimeoutMs, late, signal, bounded => connection.request('tools/list', params, { signal: bounded })).catch((error) => {
        // Some servers have tools and forget to say so, which is why all are asked.
        if (error instanceof RpcError && (error.code === RPC_CODES.methodNotFound || !capabilities.tools) && !params)
            return {};
        throw error;
    });
    const take = async (items) => {
        let sliceEnd = performance.now() + SLICE_MS;
        for (const item of items) {
            if (tools.size + skipped.length >= MOST_TOOLS)
                return `listing stopped at ${MOST_TOOLS} tools`;
            if (chars > MOST_CHARS)
                return `listing stopped at ${MOST_CHARS} characters of definitions`;
            const tool = judgeTool(serverName, item, mirrorsHeaders);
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
    const stop = await readPages('tools', fetchPage, take);
    const notes = stop ? [stop] : [];
    return {
        tools: [...tools.values()],
        skipped,
        instructions: capInstructions(connection.instructions, spec.maxInstructionBytes, notes),
        resources: capabilities.resources,
        notes,
        listedAt: Date.now(),
    };
}
