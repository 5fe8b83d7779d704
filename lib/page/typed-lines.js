// Reads the page's boxes that take one entry on each line, as users paste them. All pure, and run in the browser.
function linesOf(text) {
    return text.split('\n').flatMap(line => line.trim() || []);
}
/** Each as `Name: value`. A Chinese keyboard gives a full-width colon. */
export function headersIn(text) {
    return linesOf(text).map(line => line.replace(/^([\w-]+)\s*：/, '$1:'));
}
/** Each as `NAME=value`. A line may come from a `.env` file or a shell, where quotes are no part of the value. */
export function variablesIn(text) {
    const lines = linesOf(text).filter(line => !line.startsWith('#'));
    return lines.map(line => {
        const [, name, value] = /^(?:export\s+|\$env:)?([\w.-]+)\s*[=＝]\s*(.*)$/s.exec(line) ?? [];
        return value === undefined
            ? line
            : `${name}=${/^(?:"[^"]*"|'[^']*'|“[^”]*”)$/.test(value) ? value.slice(1, -1) : value}`;
    });
}
