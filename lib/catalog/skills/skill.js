// A skill as its server lists it: a name, a description, and a digest of each file. No file is read before it is needed.
// @see https://modelcontextprotocol.io/extensions/skills/overview
import { unescape } from 'node:querystring';
export const MAIN_FILE = 'SKILL.md';
/** What it is called in a list of changes, where it stands among tools. */
export const labelOf = ({ name }) => `skill ${name}`;
/** The same for all spellings of one URI, such as `Q&A.md` and `./Q%26A.md#top`. */
export function uriKey(uri) {
    const url = URL.parse(uri);
    if (url)
        url.hash = '';
    return unescape(url?.href ?? uri);
}
export function isFileOf({ root }, uri) {
    return uriKey(uri).startsWith(uriKey(root));
}
export function splitMainFile(text) {
    const parts = /^\uFEFF?---\r?\n([^]*?)^---[ \t]*\r?$\n?/m.exec(text);
    return parts?.index === 0 ? { frontmatter: parts[1], body: text.slice(parts[0].length) } : undefined;
}
