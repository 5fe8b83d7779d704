import { hitsOf, similarTools, toolsNamed } from '../../catalog/lookup.js';
import { explained } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { settlesWithin } from '../../platform/time.js';
import { explainTool } from '../../servers/status/missing-tool.js';
import { exactHits, MAX_HITS, rankedHits, searchText, shortHits, } from '../../servers/status/search-answer.js';
import { findServer, activeServers } from '../../servers/servers.js';
import { ownTool } from './own-tool.js';
import { optionalInteger, optionalString, optionalWords } from './parameters.js';
const DEFAULT_RANKED = 5;
const DEFAULT_LISTED = 15;
/** How many unknown names of one query are explained. */
const MAX_MISSES = 5;
/** How long a search waits for a server that is listing its tools for the first time. */
const FIRST_LIST_WAIT_MS = 3000;
/** Conversations in several workspaces have different lists, and take turns. */
const MAX_INDEXES = 3;
/** The index of these servers' tools, built again only when a server's tools have changed. */
function indexer() {
    let recent = [];
    const build = (servers) => {
        const about = new Map(servers.map(({ name, catalog, exposed }) => [name, `${catalog?.about ?? ''} ${exposed.instructions}`]));
        return import('../../catalog/search/search.js').then(({ ToolIndex }) => ToolIndex.of(servers.flatMap(hitsOf), about), explained);
    };
    return servers => {
        const lists = servers.map(({ exposed }) => exposed.tools);
        const known = recent.find(one => one.lists.length === lists.length && one.lists.every((list, at) => list === lists[at]));
        const current = known ?? { lists, index: build(servers) };
        recent = [current, ...recent.filter(one => one !== current)].slice(0, MAX_INDEXES);
        return current.index;
    };
}
function trouble({ name, state, catalog, fault }) {
    const searched = catalog !== undefined;
    if (state.tag === 'disabled' || (searched && !fault))
        return [];
    return [{ server: name, searched, why: fault ? `${state.tag}, ${fault.cause}` : state.tag }];
}
/** Whether a word could only be meant as a name: `get_issue` or `getIssue`, but not `issue`. */
const looksLikeName = (word) => /^[\w./:-]+$/.test(word) && /\w[_-]\w|[a-z][A-Z]/.test(word);
/** The parts of the query, if it is a list of names. Some of them may be wrong. */
function namesIn(query, servers) {
    const isKnown = (name) => toolsNamed(servers, name).length > 0;
    if (isKnown(query))
        return [query];
    // A name can have spaces, and the prompt then shows it in quotes.
    const readings = [/"[^"]+"|[^\s",;，、[\]][^,;，、\]\n]*/g, /[^\s",;，、`'[\]]+/g].map(part => [...new Set(query.match(part))].slice(0, MAX_HITS).map(name => name.replace(/^"|"$/g, '').trim()));
    return readings.find(names => names.length > 0 && names.every(name => isKnown(name) || looksLikeName(name)));
}
/** Says why a name was not found: it may be held, filtered or misspelled. */
function explainMiss(servers, name) {
    const [{ reason, message }] = explainTool(servers, name);
    return reason === 'no-such-tool' ? message : `"${excerpt(name, 128)}": ${message}`;
}
async function waitForFirstLists(servers, signal) {
    const starting = activeServers(servers).filter(({ snapshot }) => snapshot.state.tag === 'connecting' && !snapshot.catalog);
    await settlesWithin(FIRST_LIST_WAIT_MS, Promise.all(starting.map(server => server.connect(signal))));
}
export const searchTool = (_ctx, registry) => {
    const indexOf = indexer();
    async function search(query, limit, searched, visible) {
        const first = (hits, byDefault) => hits.slice(0, Math.min(Math.max(limit || byDefault, 1), MAX_HITS));
        if (!query) {
            const all = searched.flatMap(hitsOf);
            return { tools: shortHits(first(all, DEFAULT_LISTED), searched), total: all.length, misses: [] };
        }
        const names = namesIn(query, searched) ?? [];
        const named = names.flatMap(name => toolsNamed(searched, name));
        const unknown = names.filter(name => toolsNamed(searched, name).length === 0).slice(0, MAX_MISSES);
        const misses = unknown.map(name => explainMiss(searched, name));
        if (named.length > 0)
            return { tools: exactHits(first(named, MAX_HITS), searched), total: named.length, misses };
        const similar = (names.length > 0 || /\s/.test(query) ? unknown : [query]).flatMap(name => similarTools(searched, name));
        const wanted = new Set(searched.map(({ name }) => name));
        const ranked = (await indexOf(visible)).search(query).filter(({ server }) => wanted.has(server));
        const hits = [...similar, ...ranked.filter(({ tool }) => !similar.some(hit => hit.tool === tool))];
        return { tools: rankedHits(first(hits, DEFAULT_RANKED), searched), total: hits.length, misses };
    }
    return ownTool({
        name: 'mcp_tool_search',
        description: 'Gives the input schemas of MCP tools that are not in your tool list. Then run them with mcp_call.',
        parameters: {
            query: optionalWords('Exact tool names, separated by commas. Or the act and the kind of thing, as in "rename file", in the language of the server\'s tools. Leave out to list tools.'),
            server: optionalString('Only this server.'),
            limit: optionalInteger(`How many hits: ${DEFAULT_RANKED} by default, ${MAX_HITS} at most.`),
        },
        readOnly: true,
        async run({ query = '', server, limit }, { agent, signal }) {
            const visible = registry.visibleTo(agent);
            const chosen = server ? [findServer(visible, server)] : visible;
            await waitForFirstLists(chosen, signal);
            const active = (servers) => activeServers(servers).map(({ snapshot }) => snapshot);
            const answer = await search(query.trim(), limit, active(chosen), active(visible));
            return { ...answer, troubled: chosen.flatMap(({ snapshot }) => trouble(snapshot)) };
        },
        render: searchText,
    });
};
