// Ranked search over tools (BM25), in English and Chinese.
import { setImmediate } from 'node:timers/promises'
import MiniSearch from 'minisearch'
import { isObject, type JsonObject, stringOr, stringsIn } from '../../platform/json/json.ts'
import type { Tool } from '../catalog.ts'
import type { Hit } from '../lookup.ts'
import { subschemas } from '../schema/walk.ts'
import { type QueryTerm, parseQuery, requestsIn } from './query.ts'
import { compounds, terms } from './terms.ts'

const TOOLS_PER_SLICE = 100
const MAX_INDEXED_CHARS = 2000
const MAX_SUMMARY_CHARS = 200
/** A server's text about itself is indexed once for each of its tools. */
const MAX_ABOUT_CHARS = 300
/** How many schemas are read at each depth. */
const MAX_INDEXED_PER_LEVEL = 100
/** A term that occurs in more fields than this is too common to be worth looking up. */
const MAX_SELECTIVE_COUNT = 4000
/** A shorter word is too often the start or end of another by chance. */
const MIN_PART_LENGTH = 4
const MAX_LONGER_NAMES = 10
/** How much a synonym counts beside a word of the query itself. */
const SYNONYM_WEIGHT = 0.5
/** How much a tool gains if the query has every word of its name, so that `list_users` beats `list_users_by_team`. */
const WHOLE_NAME_BONUS = 0.25

/** How much a match counts in each field. The summary is also part of the description, so it counts in both. */
const BOOSTS = { name: 2, summary: 0.6, description: 0.6, parameters: 0.3, server: 1, about: 0.3 }

/** The title and the first sentence say what a tool is for. The rest of a description often names other tools. */
function summaryOf({ title = '', description }: Tool): string {
  const [sentence] = description
    .slice(0, MAX_SUMMARY_CHARS)
    .trim()
    .split(/\.\s|[。\n]/, 1)
  return `${title} ${sentence}`
}

/** The words of a tool's name. Many servers repeat their own name in it, which says nothing about the tool. */
function ownWordsOf({ server, tool }: Hit): string[] {
  const [words, ofServer] = [terms(tool.name), terms(server)]
  const own = words.filter(word => !ofServer.includes(word))
  return own.length > 0 ? own : words
}

const isName = (field: string | undefined): boolean => field === 'name' || field === 'server'

/** The words of a name are also indexed in pairs. In prose, only a word such as `GitHub` is. */
function termsOfField(text: string, field: string | undefined): string[] {
  const joinable = isName(field) ? [text] : text.split(/[^A-Za-z]+/).filter(word => /[a-z][A-Z]/.test(word))
  return [...terms(text), ...joinable.flatMap(compounds).map(({ term }) => term)]
}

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
  /** What stands for each term in the index. */
  readonly #keys = new Map<string, string>()
  /** The words in the names of tools and servers. */
  readonly #nameTerms = new Set<string>()
  /** For each word, the tools that have it in their names, and how much of the name it is. */
  readonly #nameParts = new Map<string, { id: number; share: number }[]>()
  readonly #index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    tokenize: (text, field) => {
      const found = termsOfField(text, field)
      if (isName(field)) for (const term of terms(text)) if (/^[a-z]+$/.test(term)) this.#nameTerms.add(term)
      for (const term of new Set(found)) this.#counts.set(term, (this.#counts.get(term) ?? 0) + 1)
      return found
    },
    // MiniSearch tries each branch of its tree in turn, and Chinese would give a node thousands. Numbers give it 36.
    processTerm: term => this.#keys.get(term) ?? this.#keys.set(term, this.#keys.size.toString(36)).get(term),
    // MiniSearch's default `d` gives every match a least score, which favours very long descriptions.
    searchOptions: { tokenize: term => [term], boost: BOOSTS, bm25: { k: 1.2, b: 0.7, d: 0 } },
  })

  private constructor(hits: readonly Hit[]) {
    this.#hits = hits
  }

  /** `about` has what each server says of itself. It builds in slices, so as not to hold up the event loop. */
  static async of(hits: readonly Hit[], about?: ReadonlyMap<string, string>): Promise<ToolIndex> {
    const index = new ToolIndex(hits)
    for (const [id, hit] of hits.entries()) {
      if (id % TOOLS_PER_SLICE === 0) await setImmediate()
      index.#add(id, hit, about?.get(hit.server))
    }
    return index
  }

  #add(id: number, hit: Hit, about: string | undefined): void {
    const { server, tool } = hit
    this.#index.add({
      id,
      server,
      about: about?.slice(0, MAX_ABOUT_CHARS),
      name: tool.name,
      summary: summaryOf(tool),
      description: tool.description.slice(0, MAX_INDEXED_CHARS),
      parameters: parameterText(tool),
    })
    const words = ownWordsOf(hit)
    for (const word of words) {
      if (!this.#nameParts.has(word)) this.#nameParts.set(word, [])
      this.#nameParts.get(word)!.push({ id, share: 1 / words.length })
    }
  }

  /** Best first. If the query asks for several things, the best tool for each of them comes near the top. */
  search(query: string): Hit[] {
    const text = query.slice(0, MAX_INDEXED_CHARS)
    const ranked = this.#rank(text)
    const bestOfEach = requestsIn(text).flatMap(request => this.#rank(request).slice(0, 1))
    const ids = bestOfEach.length > 0 ? [...new Set([...ranked.slice(0, 1), ...bestOfEach, ...ranked])] : ranked
    return ids.map(id => this.#hits[id]!)
  }

  /** The ids of the tools that match, best first. */
  #rank(query: string): number[] {
    const scores = this.#score(parseQuery(query).map(term => this.#withLongerNames(term)))
    const ids: number[] = []
    for (let id = 0; id < scores.length; id++) if (scores[id]! > 0) ids.push(id)
    return ids.sort((a, b) => scores[b]! - scores[a]!)
  }

  /** Names often run words together, as `readfile` does. One that starts or ends with the term counts as a synonym. */
  #withLongerNames(asked: QueryTerm): QueryTerm {
    const [term = ''] = asked.spellings
    const candidates = term.length < MIN_PART_LENGTH ? [] : [...this.#nameTerms]
    const longer = candidates.filter(name => name !== term && (name.startsWith(term) || name.endsWith(term)))
    return { ...asked, synonyms: [...asked.synonyms, ...longer.slice(0, MAX_LONGER_NAMES)] }
  }

  /**
   * Each tool's score, by id. Of a term and its synonyms only the best match counts, so that a long description gains
   * nothing from having them all. Matching many terms counts for more than matching one well.
   */
  #score(queryTerms: readonly QueryTerm[]): Float64Array {
    const selective = this.#selectiveTerms(queryTerms)
    const column = (): Float64Array => new Float64Array(this.#hits.length)
    const [best, sum, matched] = [column(), column(), column()]
    const asked = new Map<string, number>()
    for (const { spellings, synonyms, weight } of queryTerms) {
      best.fill(0)
      for (const word of new Set([...spellings, ...synonyms])) {
        const closeness = spellings.includes(word) ? 1 : SYNONYM_WEIGHT
        asked.set(word, Math.max(closeness, asked.get(word) ?? 0))
        for (const { id, score } of selective.has(word) ? this.#index.search(word) : []) {
          const gain = Math.max(0, score * closeness * weight - best[id]!)
          if (best[id] === 0) matched[id]! += weight
          best[id]! += gain
          sum[id]! += gain
        }
      }
    }
    const ofName = column()
    for (const [word, closeness] of asked)
      for (const { id, share } of this.#nameParts.get(word) ?? []) ofName[id]! += share * closeness
    for (let id = 0; id < sum.length; id++) sum[id]! *= matched[id]! * (1 + WHOLE_NAME_BONUS * ofName[id]!)
    return sum
  }

  /**
   * The terms that are worth looking up. Very common ones take most of the time and barely change the ranking, so they
   * are left out. The rarest of the query's own terms always stays.
   */
  #selectiveTerms(queryTerms: readonly QueryTerm[]): Set<string> {
    const count = (term: string): number => this.#counts.get(term) ?? 0
    const rarestFirst = (asked: string[]): string[] => asked.filter(count).sort((a, b) => count(a) - count(b))
    const known = [
      ...rarestFirst(queryTerms.flatMap(({ spellings }) => spellings)),
      ...rarestFirst(queryTerms.flatMap(({ synonyms }) => synonyms)),
    ]
    return new Set(known.filter((term, at) => at === 0 || count(term) <= MAX_SELECTIVE_COUNT))
  }
}
