// Finds servers and tools by a few words, as they are typed. All pure, and also run in the browser.

const MAX_SEARCHED_LENGTH = 1000

/** `mergePull`, `merge_pull` and `Merge pull` are the same. */
function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
}

const joined = (text: string): string => text.toLowerCase().replace(/[\s_.-]+/g, '')

/**
 * The items that have every word of the query, or all of them if it has none. The first of an item's texts is its name.
 * The exact name comes first, then a name that has the words, and then the rest, each in their old order.
 */
export function bestMatches<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => readonly string[],
): Item[] {
  const words = wordsIn(query)
  if (words.length === 0) return query.trim() ? [] : [...items]
  const [whole, ranks] = [words.join(''), [[], [], [], [], []] as Item[][]]
  for (const item of items) {
    const texts = textsOf(item)
    const name = joined(texts[0]!)
    const others = words.filter(word => !name.includes(word))
    const rest = texts.slice(1).join(' ').slice(0, MAX_SEARCHED_LENGTH).toLowerCase()
    if (name === whole) ranks[0]!.push(item)
    else if (others.length === 0) ranks[name.startsWith(whole) ? 1 : 2]!.push(item)
    else if (others.every(word => rest.includes(word))) ranks[others.length < words.length ? 3 : 4]!.push(item)
  }
  return ranks.flat()
}
