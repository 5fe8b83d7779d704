// What the user most likely meant by a word that we do not know.
import { distance } from 'fastest-levenshtein'

const sortedLetters = (word: string): string => word.split('').sort().join('')

/** How many letters must be added, removed or replaced. The right letters in a wrong order count as one mistake. */
function mistakes(typed: string, known: string): number {
  const edits = distance(typed, known)
  return edits > 1 && sortedLetters(typed) === sortedLetters(known) ? 1 : edits
}

/** The closest of the `known` words, if it is close enough. Letter case, `_` and `-` do not count. */
export function closestWord(typed: string, known: readonly string[], maxMistakes: number): string | undefined {
  const [closest] = known
    .map(word => ({ word, count: mistakes(foldWord(typed), foldWord(word)) }))
    .filter(({ count }) => count <= maxMistakes)
    .sort((a, b) => a.count - b.count)
  return closest?.word
}

/** The same text for `apiKey`, `api_key` and `API-KEY`. */
export function foldWord(word: string): string {
  return word.toLowerCase().replace(/[_-]/g, '')
}
