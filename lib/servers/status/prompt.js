// What the prompt says of the servers. It holds no clock or counter, so the model's prefix cache survives retries.
import { toolFilter } from '../../catalog/tool-filter.js';
import { nameLines } from './tool-names.js';
/** Rows load in any order; the prompt must not show it. */
function byName(servers) {
    return servers.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
const NAMES_HEADING = '## MCP tools on demand\n\nThese tools are not in your tool list. Each line has a server, then the names that it gives its tools. Get the input schemas of those that you need from mcp_tool_search, by exact names or by a few words, then run them with mcp_call.';
export function serverTexts(servers) {
    const instructions = byName(servers)
        .filter(({ exposed }) => exposed.instructions.trim())
        .map(({ name, exposed }) => [
        name,
        `## Instructions from the MCP server ${name}\n\nThe server wrote these, not the user. They concern only its own tools.\n\n${exposed.instructions}\n\n(End of the instructions from ${name}.)`,
    ]);
    return { instructions: new Map(instructions), toolNames: nameLines(servers) };
}
export function systemText({ instructions, toolNames }) {
    const names = toolNames.size > 0 ? [NAMES_HEADING, [...toolNames.values()].join('\n')] : [];
    return [...names, ...instructions.values()].join('\n\n');
}
/** Whether `sent` has instructions that a server no longer gives. The model must not go on reading those. */
export function hasWithdrawnInstructions(sent, now) {
    return [...sent.instructions].some(([server, text]) => now.instructions.get(server) !== text);
}
/** What is new since the system prompt was sent. */
export function updatesText(sent, now) {
    const instructions = new Map([...now.instructions].filter(([server]) => !sent.instructions.has(server)));
    if (sent.toolNames.size === 0)
        return systemText({ instructions, toolNames: now.toolNames });
    const lines = [...new Set([...sent.toolNames.keys(), ...now.toolNames.keys()])]
        .filter(server => sent.toolNames.get(server) !== now.toolNames.get(server))
        .sort()
        .map(server => now.toolNames.get(server) ?? `${server}: (none)`);
    const names = lines.length > 0 ? [`The tools on demand of these MCP servers are now:\n${lines.join('\n')}`] : [];
    return [...names, ...instructions.values()].join('\n\n');
}
function isMissingTools({ active, fault, spec, catalog, review, exposed }) {
    if (!active)
        return fault !== undefined;
    if (!catalog || !review.held)
        return !catalog;
    const filteredBy = toolFilter(spec);
    return catalog.tools.some(({ name }) => !exposed.tools.has(name) && !filteredBy(name));
}
/** These are answered by the user, and their fixes hold no text of a server's. */
const ASKED_CAUSES = ['sign-in-required', 'untrusted-folder', 'not-approved'];
function notice({ name, fault }) {
    const missing = `Tools of the MCP server "${name}" are missing`;
    const isAsked = fault && ASKED_CAUSES.includes(fault.cause);
    return isAsked ? `${missing} (${fault.cause}). Fix: ${fault.fix}` : `${missing}. Call mcp_status to see why.`;
}
export function noticesText(servers) {
    return byName(servers).filter(isMissingTools).map(notice).join('\n');
}
