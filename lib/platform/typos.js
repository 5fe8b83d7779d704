// What the user most likely meant by a word that we do not know.
import { distance } from 'fastest-levenshtein';
const sortedLetters = (word) => word.split('').sort().join('');
/** How many letters must be added, removed or replaced. The right letters in a wrong order count as one mistake. */
function mistakes(typed, known) {
    const edits = distance(typed, known);
    return edits > 1 && sortedLetters(typed) === sortedLetters(known) ? 1 : edits;
}
/** The closest of the `known` words, if it is close enough. Letter case, `_` and `-` do not count. */
export function closestWord(typed, known, maxMistakes) {
    const [closest] = known
        .map(word => ({ word, count: mistakes(foldWord(typed), foldWord(word)) }))
        .filter(({ count }) => count <= maxMistakes)
        .sort((a, b) => a.count - b.count);
    return closest?.word;
}
/** The same text for `apiKey`, `api_key` and `API-KEY`. */
export function foldWord(word) {
    return word.toLowerCase().replace(/[_-]/g, '');
}
