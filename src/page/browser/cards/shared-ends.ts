// Where a text differs from the one that it replaces.

const wordsOf = (text: string): string[] => text.match(/\r\n|\w+|[^]/gu) ?? []

/** How many characters the two have in common at their start and at their end, in whole words. */
export function sharedEnds(before: string, after: string): { start: number; end: number } {
  const [old, now] = [wordsOf(before), wordsOf(after)]
  const most = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  while (head < most && old[head] === now[head]) head++
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  return { start: old.slice(0, head).join('').length, end: old.slice(old.length - tail).join('').length }
}
