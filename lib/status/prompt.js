// What the prompt says of the servers. It holds no clock or counter, so the model's prefix cache survives retries.
import { toolFilter } from '../catalog/filter.js';
/** Rows load in any order; the prompt must not show it. */
function byName(servers) {
    return servers.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
export function instructionsText(servers) {
    const sections = byName(servers).flatMap(({ name, exposed }) => {
        const text = exposed.instructions;
        if (!text.trim())
            return [];
        return `## Instructions from the MCP server ${name}\n\nThe server wrote these, not the user. They concern only its own tools.\n\n${text}\n\n(End of the instructions from ${name}.)`;
    });
    return sections.join('\n\n');
}
function isMissingTools({ active, fault, spec, catalog, review, exposed }) {
    if (!active)
        return fault !== undefined;
    if (!catalog || !review.held)
        return !catalog;
    const filteredBy = toolFilter(spec);
    return catalog.tools.some(({ name }) => !exposed.tools.has(name) && !filteredBy(name));
}
export function noticesText(servers) {
    const sorted = byName(servers);
    const onDemand = sorted.filter(({ active, spec }) => active && spec?.toolLoading === 'on-demand');
    return [
        ...sorted
            .filter(isMissingTools)
            .map(({ name }) => `Tools of the MCP server "${name}" are missing. Call mcp_status to see why.`),
        ...(onDemand.length > 0
            ? [`Use mcp_tool_search to find the tools of these MCP servers: ${onDemand.map(({ name }) => name).join(', ')}.`]
            : []),
    ].join('\n');
}
