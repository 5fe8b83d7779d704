import { definitionBytes } from '../../catalog/tool-budget.js';
import { truncate } from '../../fault/redact.js';
export const MAX_HITS = 50;
/** After the first hit of a search by words, hits have their schemas while all schemas together are within this. */
const RANKED_SCHEMA_BYTES = 1800;
/** The same for exact names. dsh cuts a result at 50 kB, which would leave half a schema. */
const EXACT_SCHEMA_BYTES = 30_000;
function whole({ server, tool }) {
    const { $schema: _dialect, ...inputSchema } = tool.inputSchema;
    return { server, tool: tool.name, description: tool.description, inputSchema };
}
export function shortHits(hits, servers) {
    return hits.map(({ server, tool }) => {
        const length = servers.find(({ name }) => name === server).spec.catalogDescriptionMaxLength;
        const text = tool.description.replace(/\s+/g, ' ').trim();
        return { server, tool: tool.name, description: truncate(text, length) };
    });
}
function withSchemas(hits, servers, maxBytes) {
    let bytes = 0;
    const fitting = hits.filter(({ tool }, rank) => (bytes += definitionBytes(tool)) <= maxBytes || rank === 0);
    return [...fitting.map(whole), ...shortHits(hits.slice(fitting.length), servers)];
}
export const rankedHits = (hits, servers) => withSchemas(hits, servers, RANKED_SCHEMA_BYTES);
export const exactHits = (hits, servers) => withSchemas(hits, servers, EXACT_SCHEMA_BYTES);
function heading({ tools, total }) {
    if (total === 0) {
        return 'No tool matches. Try an exact name from the prompt, other words, the language of the server, or only a server with no query.';
    }
    const more = tools.some(({ inputSchema }) => !inputSchema)
        ? ' For a schema that is not shown, search for exact names.'
        : '';
    return `${tools.length} of ${total} tools.${more}`;
}
export function searchText(answer) {
    return [
        ...answer.misses,
        heading(answer),
        ...answer.troubled.map(({ server, searched, why }) => `${searched ? 'Searched from its last list' : 'Not searched'}: ${server} (${why}). See mcp_status.`),
        ...answer.tools.map(found => JSON.stringify(found)),
    ].join('\n');
}
