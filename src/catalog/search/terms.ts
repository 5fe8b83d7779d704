// The terms by which a text is searched.
import { stemmer } from 'stemmer'

const STOP_WORDS = new Set(
  'a an and any are as at be by can do for from how i in into is it its me my of on or our please some that the their them then there these this to us was we what which with you your'.split(
    ' ',
  ),
)

/** The stemmer takes this for a plural, and every tool that creates something new would match it. */
const stem = (word: string): string => (word === 'news' ? word : stemmer(word))

/** In lower case, split at underscores and in camelCase. A run of Chinese characters is one word. */
function wordsIn(text: string): string[] {
  const spaced = text.normalize('NFKC').replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
  return spaced.toLowerCase().match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? []
}

/** Chinese has no spaces, so its terms are characters and their pairs. */
export function terms(text: string): string[] {
  return wordsIn(text).flatMap(run => {
    if (!/\p{sc=Han}/u.test(run)) return STOP_WORDS.has(run) ? [] : stem(run)
    const characters = Array.from(run)
    return [...characters, ...characters.slice(1).map((second, at) => characters[at] + second)]
  })
}

/** Each two neighbouring words as one term: people write both `mind map` and `mindmap`, `GitHub` and `github`. */
export function compounds(text: string): { term: string; parts: string[] }[] {
  const words = wordsIn(text)
  return words.slice(1).flatMap((second, at) => {
    const parts = [words[at]!, second]
    if (!parts.every(part => /^[a-z]{2,}$/.test(part) && !STOP_WORDS.has(part))) return []
    return { term: stem(parts.join('')), parts: parts.map(stem) }
  })
}
