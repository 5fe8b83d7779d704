// The terms by which a text is searched.
import { stemmer } from 'stemmer'

const STOP_WORDS = new Set(
  'a an and any are as at be by can do for from how i in into is it its me my of on or our please some that the their them then there these this to us was we what which with you your'.split(
    ' ',
  ),
)

/** Words, split at underscores and in camelCase. Chinese has no spaces, so its terms are characters and their pairs. */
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
