const MARK = /\$\{(?:env:|credential:)?(secret:\w+|[A-Za-z_]\w*)(?:(:-)|(?=\}))|[{}]/g;
/** In the order of their starts, so those in a default follow the one that has it. All other text is literal. */
export function placeholdersIn(text) {
    const found = [];
    const open = [];
    for (const mark of text.matchAll(MARK)) {
        if (mark[0] !== '}') {
            open.push(mark);
            continue;
        }
        const opening = open.pop();
        if (opening?.[1] === undefined)
            continue;
        const fallback = opening[2] ? { start: opening.index + opening[0].length, end: mark.index } : undefined;
        found.push({ name: opening[1], start: opening.index, end: mark.index + 1, fallback });
    }
    return found.sort((a, b) => a.start - b.start);
}
/** Those that are not in the default of another. */
export function outerPlaceholdersIn(text) {
    const outer = [];
    for (const placeholder of placeholdersIn(text))
        if (placeholder.start >= (outer.at(-1)?.end ?? 0))
            outer.push(placeholder);
    return outer;
}
/** Every name that filling in the text may look up. */
export function namesIn(text) {
    return placeholdersIn(text).map(({ name }) => name);
}
