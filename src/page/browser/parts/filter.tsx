import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useState } from 'react'

/** A shorter list is read faster than it is searched. */
const MIN_ITEMS = 9

/** A search box for a long list, and the items that match it. */
export function useFilter<Item>(
  items: readonly Item[],
  label: string,
  textOf: (item: Item) => string,
): { box: ReactNode; matches: Item[] } {
  const [query, setQuery] = useState('')
  const wanted = query.trim().toLowerCase()
  return {
    matches: items.filter(item => textOf(item).toLowerCase().includes(wanted)),
    box: (items.length >= MIN_ITEMS || query !== '') && (
      <Input
        className="mcpp-input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={query}
        onChange={event => setQuery(event.target.value)}
      />
    ),
  }
}
