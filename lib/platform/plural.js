// Small pieces of English.
export function count(n, noun) {
    return `${n} ${noun}${n === 1 ? '' : 's'}`;
}
