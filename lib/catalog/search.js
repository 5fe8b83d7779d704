// Ranked search over tools (BM25), in English and Chinese.
import MiniSearch from 'minisearch';
import { isObject, stringOr } from '../platform/json.js';
import { synonymsOf, terms } from './words.js';
const INDEXED_CHARS = 2000;
/** A term that occurs in more fields than this is very common. */
const COMMON = 4000;
/** How much a synonym counts beside a word of the query itself. */
const SYNONYM_WEIGHT = 0.5;
function parameterText({ inputSchema: { properties } }) {
    const entries = Object.entries(isObject(properties) ? properties : {});
    return entries
        .map(([name, schema]) => `${name} ${isObject(schema) ? stringOr(schema.description, '') : ''}`)
        .join(' ');
}
export class ToolIndex {
    #hits;
    /** In how many fields each term occurs. */
    #counts = new Map();
    #index = new MiniSearch({
        fields: ['name', 'description', 'parameters', 'server'],
        tokenize: text => {
            const found = terms(text);
            for (const term of new Set(found))
                this.#counts.set(term, (this.#counts.get(term) ?? 0) + 1);
            return found;
        },
        processTerm: term => term,
        searchOptions: { boost: { name: 2, parameters: 0.4 } },
    });
    constructor(hits) {
        this.#hits = hits;
    }
    /** Builds in slices, so that a large catalog does not hold up the event loop. */
    static async of(hits) {
        const index = new ToolIndex(hits);
        const documents = hits.map(({ server, tool }, id) => ({
            id,
            server,
            name: tool.name,
            description: tool.description.slice(0, INDEXED_CHARS),
            parameters: parameterText(tool).slice(0, INDEXED_CHARS),
        }));
        await index.#index.addAllAsync(documents, { chunkSize: 250 });
        return index;
    }
    /** Best first; a tool of exactly that name leads. */
    search(query) {
        const named = this.#hits.filter(({ tool }) => tool.name === query || tool.publicName === query);
        const own = new Set(terms(query.slice(0, INDEXED_CHARS)));
        const ranked = this.#index
            .search(query, {
            tokenize: () => this.#telling([...own].flatMap(synonymsOf)),
            boostTerm: term => (own.has(term) ? 1 : SYNONYM_WEIGHT),
        })
            .map(({ id }) => this.#hits[id]);
        return [...named, ...ranked.filter(hit => !named.includes(hit))];
    }
    /** Very common terms take most of the time and barely move a rank, so only the rarest of them is kept, and only alone. */
    #telling(asked) {
        const count = (term) => this.#counts.get(term) ?? 0;
        const known = [...new Set(asked)].filter(count).sort((a, b) => count(a) - count(b));
        return known.filter((term, at) => at === 0 || count(term) <= COMMON);
    }
}
