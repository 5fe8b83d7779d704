// Reading a server's catalog, within limits, and without holding up the event loop.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RPC_CODES, RpcError, timedOut } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { digest, isObject, stringOr } from '../platform/json/json.js';
import { parseTool } from './tool.js';
const MAX_PAGES = 1000;
const MAX_TOOLS = 20_000;
/** Pages that are each within maxMessageBytes could still add up to all of the memory. */
const MAX_CHARS = 64 << 20;
const MAX_ABOUT_CHARS = 500;
const SLICE_MS = 20;
/**
 * Hands each page's items to `take`. Returns a note if it had to stop before the last page.
 * A cursor is opaque: it may be empty, or the same for every page. Only a page that comes twice shows a loop.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/pagination
 */
export async function readPages(what, fetchPage, take) {
    const seen = new Set();
    for (let cursor; seen.size < MAX_PAGES;) {
        const page = await fetchPage(cursor === undefined ? undefined : { cursor }).catch((error) => {
            // Other servers end their list with an empty cursor, and refuse to be sent it.
            if (cursor === '' && error instanceof RpcError)
                return {};
            throw error;
        });
        const items = page[what] ?? [];
        if (!Array.isArray(items))
            throw new Error(`its list of ${what} is not a list`);
        const next = typeof page.nextCursor === 'string' || typeof page.nextCursor === 'number' ? page.nextCursor : undefined;
        const pageId = digest([next, items.map(item => (isObject(item) ? stringOr(item.name, '') : ''))]);
        // To those servers, an empty cursor may also mean the first page.
        if (seen.has(pageId))
            return cursor === '' ? undefined : `listing ${what} stopped, because the server repeated a page`;
        seen.add(pageId);
        const stop = await take(items);
        if (stop || next === undefined)
            return stop;
        cursor = next;
    }
    return `listing ${what} stopped at ${MAX_PAGES} pages`;
}
function capInstructions(text, limit, notes) {
    const bytes = Buffer.from(text);
    if (bytes.length <= limit)
        return bytes.toString();
    notes.push(`the instructions were cut from ${bytes.length} to ${limit} bytes (maxInstructionBytes)`);
    // A streaming decoder holds back a character that the cut went through.
    return new TextDecoder().decode(bytes.subarray(0, limit), { stream: true });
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
    const stop = await readPages('tools', fetchPageAndTtl, take);
    const notes = stop ? [stop] : [];
    return {
        tools: [...tools.values()],
        skipped,
        about: excerpt(connection.about, MAX_ABOUT_CHARS),
        instructions: capInstructions(connection.instructions, spec.maxInstructionBytes, notes),
        resources: capabilities.resources,
        supportsTasks: connection.modern,
        notes,
        listedAt: Date.now(),
        ttlMs,
    };
}
