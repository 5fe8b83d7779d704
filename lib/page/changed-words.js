// Which words differ between two versions of a text. All pure, and run in the browser.
/** Past this many pairs of words, all between the common start and the common end counts as changed. */
const MAX_PAIRS = 1 << 20;
const wordsIn = (text) => text.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+|[^]/gu) ?? [];
/** The places of the longest run of words that both have, in order. */
function commonWords(a, b) {
    if (a.length * b.length > MAX_PAIRS)
        return [];
    const lengths = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
    const from = (i, j) => lengths[i][j];
    for (let i = a.length - 1; i >= 0; i--)
        for (let j = b.length - 1; j >= 0; j--)
            lengths[i][j] = a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
    const pairs = [];
    for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
        if (a[i] === b[j])
            pairs.push([i++, j++]);
        else if (from(i + 1, j) >= from(i, j + 1))
            i++;
        else
            j++;
    }
    return pairs;
}
/** A space between two changed words is marked with them. */
function piecesOf(words, isKept) {
    const pieces = [];
    for (const [at, text] of words.entries()) {
        const last = pieces.at(-1);
        const isChanged = !isKept(at) || (text === ' ' && last?.isChanged === true && at + 1 < words.length && !isKept(at + 1));
        if (last?.isChanged === isChanged)
            last.text += text;
        else
            pieces.push({ text, isChanged });
    }
    return pieces;
}
export function changedWords(before, after) {
    const [a, b] = [wordsIn(before), wordsIn(after)];
    const shorter = Math.min(a.length, b.length);
    let [start, end] = [0, 0];
    while (start < shorter && a[start] === b[start])
        start++;
    while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end))
        end++;
    const pairs = commonWords(a.slice(start, a.length - end), b.slice(start, b.length - end));
    const mark = (words, side) => {
        const kept = new Set(pairs.map(pair => start + pair[side]));
        return piecesOf(words, at => at < start || at >= words.length - end || kept.has(at));
    };
    return [mark(a, 0), mark(b, 1)];
}
