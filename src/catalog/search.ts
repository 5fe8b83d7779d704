// Ranked search over tools (BM25), in English and Chinese.
import MiniSearch from 'minisearch'
import { isObject, type JsonObject, stringOr, stringsIn } from '../platform/json.ts'
import type { Tool } from './catalog.ts'
import type { Hit } from './lookup.ts'
import { type QueryTerm, parseQuery } from './query.ts'
import { subschemas } from './schema/walk.ts'
import { terms } from './words.ts'

const MAX_INDEXED_CHARS = 2000
/** How many schemas are read at each depth. */
const MAX_INDEXED_PER_LEVEL = 100
/** A term that occurs in more fields than this is very common. */
const MAX_SELECTIVE_COUNT = 4000
/** How much a synonym counts beside a word of the query itself. */
const SYNONYM_WEIGHT = 0.5

function wordsOf({ properties, description, enum: choices }: JsonObject): string {
  const names = isObject(properties) ? Object.keys(properties) : []
  return [...names, stringOr(description, ''), ...stringsIn(choices)].join(' ')
}

/** The names, descriptions and choices of a tool's parameters, outermost first, as far as there is room. */
function parameterText({ inputSchema }: Tool): string {
  let text = ''
  for (let level = [inputSchema]; level.length > 0 && text.length < MAX_INDEXED_CHARS;) {
    text += ` ${level.map(wordsOf).join(' ')}`
    const inner = level.flatMap(schema =>
      Object.keys(schema).flatMap(key => subschemas(schema, key).slice(0, MAX_INDEXED_PER_LEVEL)),
    )
    level = inner.slice(0, MAX_INDEXED_PER_LEVEL)
  }
  return text.slice(0, MAX_INDEXED_CHARS)
}

export class ToolIndex {
  readonly #hits: readonly Hit[]
  /** In how many fields each term occurs. */
  readonly #counts = new Map<string, number>()
  readonly #index = new MiniSearch({
    fields: ['name', 'description', 'parameters', 'server'],
    tokenize: text => {
      const found = terms(text)
      for (const term of new Set(found)) this.#counts.set(term, (this.#counts.get(term) ?? 0) + 1)
      return found
    },
    processTerm: term => term,
    searchOptions: { tokenize: term => [term], boost: { parameters: 0.4 } },
  })

  private constructor(hits: readonly Hit[]) {
    this.#hits = hits
  }

  /** Builds in slices, so that a large catalog does not hold up the event loop. */
  static async of(hits: readonly Hit[], _about?: ReadonlyMap<string, string>): Promise<ToolIndex> {
    const index = new ToolIndex(hits)
    const documents = hits.map(({ server, tool }, id) => ({
      id,
      server,
      name: tool.name,
      description: tool.description.slice(0, MAX_INDEXED_CHARS),
      // A getter, so that this work is also done in slices.
      get parameters() {
        return parameterText(tool)
      },
    }))
    await index.#index.addAllAsync(documents, { chunkSize: 100 })
    return index
  }

  /** Best first; a tool of exactly that name leads. */
  search(query: string): Hit[] {
    const named = this.#hits.filter(({ tool }) => tool.name === query || tool.publicName === query)
    const scores = this.#score(parseQuery(query.slice(0, MAX_INDEXED_CHARS)))
    const ids = this.#hits.map((_, id) => id).filter(id => scores[id]! > 0)
    const ranked = ids.sort((a, b) => scores[b]! - scores[a]!).map(id => this.#hits[id]!)
    return [...named, ...ranked.filter(hit => !named.includes(hit))]
  }

  /**
   * Each tool's score, by id. Of a term and its synonyms only the best match counts, so that a long description gains
   * nothing from having them all. Matching many terms counts for more than matching one well.
   */
  #score(queryTerms: readonly QueryTerm[]): Float64Array {
    const selective = this.#selectiveTerms(queryTerms)
    const column = (): Float64Array => new Float64Array(this.#hits.length)
    const [best, sum, matched] = [column(), column(), column()]
    for (const { term, synonyms } of queryTerms) {
      best.fill(0)
      for (const word of [term, ...synonyms].filter(candidate => selective.has(candidate))) {
        for (const { id, score } of this.#index.search(word)) {
          const gain = Math.max(0, score * (word === term ? 1 : SYNONYM_WEIGHT) - best[id]!)
          if (best[id] === 0) matched[id]!++
          best[id]! += gain
          sum[id]! += gain
        }
      }
    }
    return sum.map((score, id) => score * matched[id]!)
  }

  /**
   * The terms that are worth looking up. Very common ones take most of the time and barely change the ranking, so they
   * are left out. The rarest of the query's own terms always stays.
   */
  #selectiveTerms(queryTerms: readonly QueryTerm[]): Set<string> {
    const count = (term: string): number => this.#counts.get(term) ?? 0
    const rarestFirst = (asked: string[]): string[] => asked.filter(count).sort((a, b) => count(a) - count(b))
    const known = [
      ...rarestFirst(queryTerms.map(({ term }) => term)),
      ...rarestFirst(queryTerms.flatMap(({ synonyms }) => synonyms)),
    ]
    return new Set(known.filter((term, at) => at === 0 || count(term) <= MAX_SELECTIVE_COUNT))
  }
}
