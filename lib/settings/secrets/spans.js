// Replaces parts of a text, each known by its place.
/** In order. Those that overlap become one. */
export function merged(spans) {
    const result = [];
    for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
        const last = result.at(-1);
        if (last && start < last.end)
            last.end = Math.max(last.end, end);
        else
            result.push({ start, end });
    }
    return result;
}
/** The replacements may come in any order, but must not overlap. */
export function splice(text, replacements) {
    let [result, at] = ['', 0];
    for (const replacement of replacements.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(at, replacement.start) + replacement.text;
        at = replacement.end;
    }
    return result + text.slice(at);
}
