// Reads a list that comes in pages.
import { RpcError, TextError } from '../fault/fault.ts'
import { t, type Text } from '../language/text.ts'
import { digest, isObject, type Json, type JsonObject, stringOr } from '../platform/json/json.ts'

const MAX_PAGES = 1000

/**
 * Hands each page's items to `take`. Returns a note if it had to stop before the last page.
 * A cursor is opaque: it may be empty, or the same for every page. Only a page that comes twice shows a loop.
 * @see https://modelcontextprotocol.io/specification/2025-11-25/server/utilities/pagination
 */
export async function readPages(
  what: string,
  fetchPage: (params: JsonObject | undefined) => Promise<JsonObject>,
  take: (items: Json[]) => Promise<Text | undefined> | undefined,
): Promise<Text | undefined> {
  const seen = new Set<string>()
  for (let cursor: Json | undefined; seen.size < MAX_PAGES;) {
    const page = await fetchPage(cursor === undefined ? undefined : { cursor }).catch((error: unknown) => {
      // Other servers end their list with an empty cursor, and refuse to be sent it.
      if (cursor === '' && error instanceof RpcError) return {} as JsonObject
      throw error
    })
    const items = page[what] ?? []
    if (!Array.isArray(items)) throw new TextError(t`its list of ${what} is not a list`)
    const next =
      typeof page.nextCursor === 'string' || typeof page.nextCursor === 'number' ? page.nextCursor : undefined
    const pageId = digest([next, items.map(item => (isObject(item) ? stringOr(item.name ?? item.uri, '') : ''))])
    // To those servers, an empty cursor may also mean the first page.
    if (seen.has(pageId))
      return cursor === '' ? undefined : t`listing ${what} stopped, because the server repeated a page`
    seen.add(pageId)
    const stop = await take(items)
    if (stop || next === undefined) return stop
    cursor = next
  }
  return t`listing ${what} stopped at ${MAX_PAGES} pages`
}
