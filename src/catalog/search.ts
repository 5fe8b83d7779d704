// Ranked search over tools (BM25), in English and Chinese.
import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'
import { isObject, stringOr } from '../platform/json.ts'
import type { Tool } from './catalog.ts'

export interface Hit {
  readonly server: string
  readonly tool: Tool
}

const INDEXED_CHARS = 2000
const STOP_WORDS = new Set(
  'a an and any are as at be by can do for from how i in into is it its me my of on or our please some that the their them then there these this to us was we what which with you your'.split(
    ' ',
  ),
)

/** Words, split at underscores and humps. Chinese has no spaces, so its terms are characters and their pairs. */
export function terms(text: string): string[] {
  const runs = text
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu)
  return (runs ?? []).flatMap(run => {
    if (!/\p{sc=Han}/u.test(run)) return STOP_WORDS.has(run) ? [] : stemmer(run)
    const characters = Array.from(run)
    return [...characters, ...characters.slice(1).map((second, at) => characters[at] + second)]
  })
}

function parameterText({ inputSchema: { properties } }: Tool): string {
  const entries = Object.entries(isObject(properties) ? properties : {})
  return entries
    .map(([name, schema]) => `${name} ${isObject(schema) ? stringOr(schema.description, '') : ''}`)
    .join(' ')
}

export class ToolIndex {
  readonly #hits: readonly Hit[]
  readonly #index = new MiniSearch({
    fields: ['name', 'description', 'parameters', 'server'],
    tokenize: terms,
    processTerm: term => term,
    searchOptions: { boost: { name: 2, parameters: 0.4 } },
  })

  private constructor(hits: readonly Hit[]) {
    this.#hits = hits
  }

  /** Builds in slices, so that a large catalog does not hold up the event loop. */
  static async of(hits: readonly Hit[]): Promise<ToolIndex> {
    const index = new ToolIndex(hits)
    const documents = hits.map(({ server, tool }, id) => ({
      id,
      server,
      name: tool.name,
      description: tool.description.slice(0, INDEXED_CHARS),
      parameters: parameterText(tool).slice(0, INDEXED_CHARS),
    }))
    await index.#index.addAllAsync(documents, { chunkSize: 250 })
    return index
  }

  /** Best first; a tool of exactly that name leads. */
  search(query: string): Hit[] {
    const named = this.#hits.filter(({ tool }) => tool.name === query || tool.publicName === query)
    const ranked = this.#index.search(query.slice(0, INDEXED_CHARS)).map(({ id }) => this.#hits[id as number]!)
    return [...named, ...ranked.filter(hit => !named.includes(hit))]
  }
}
