// Parses a client's JSON or TOML, and says on which line each key stands.
import { stat } from 'node:fs/promises';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { codeOf, Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { t } from '../../language/text.js';
import { readText } from '../../platform/files/files.js';
import { NestedTooDeeply } from '../../platform/json/json-skim.js';
import { JsonSource } from '../../platform/json/json-source.js';
/** Claude Code keeps its history beside its servers, so that file can be large. */
const MAX_DOCUMENT_BYTES = 64 << 20;
/** There a long id, or a version such as 1.10, must reach the server as it is written. */
const PASSED_ON = ['args', 'env', 'environment', 'headers'];
const SYNTAX_FIX = t `correct that line, and save the file as UTF-8`;
/** For a value that does not come from a text. */
export function documentOf(root) {
    return { root, repeatedKeys: () => [], lineOf: () => undefined };
}
function syntaxFault(source, format, line, reason, fix = SYNTAX_FIX) {
    const message = t `${source} is not valid ${format} at line ${line} (${reason})`;
    return new Fault('invalid-config', message, fix);
}
/** The two slips that are hard to see in the line itself. */
function jsonFix(text, { error, offset, length }) {
    if (/^Invalid(EscapeCharacter|Unicode)$/.test(printParseErrorCode(error)))
        return t `write each backslash twice`;
    const lookalike = /[“”‘’，：｛｝［］\u00a0\u3000]/.exec(text.slice(offset, offset + length))?.[0];
    const isOutsideString = text[offset] !== '"';
    return lookalike && isOutsideString ? t `replace the character "${lookalike}" with its ASCII form` : SYNTAX_FIX;
}
/** `JSON.parse` does not always say where it stopped, so a text that it refuses is read again. */
function throwFirstError(text, source) {
    const onError = (error, offset, length, line) => {
        throw syntaxFault(source, 'JSON', line + 1, printParseErrorCode(error), jsonFix(text, { error, offset, length }));
    };
    visit(text, { onError }, { allowTrailingComma: true });
    throw syntaxFault(source, 'JSON', 1, t `a character that JSON does not allow`);
}
/** `source` names the text in a fault. Comments and trailing commas are allowed. */
export function parseJsonDocument(text, source) {
    let json;
    try {
        json = new JsonSource(text, PASSED_ON);
    }
    catch (error) {
        throw error instanceof NestedTooDeeply ? syntaxFault(source, 'JSON', error.line, error.message) : error;
    }
    return {
        root: json.value === undefined ? throwFirstError(text, source) : json.value,
        repeatedKeys: path => json.repeatedKeys(path),
        lineOf: path => json.lineOf(path),
    };
}
export async function parseTomlDocument(text, source) {
    const { parse, TomlError } = await import('smol-toml');
    let root;
    try {
        const table = parse(text, { integersAsBigInt: 'asNeeded' });
        root = JSON.parse(JSON.stringify(table, (_, value) => (typeof value === 'bigint' ? String(value) : value)));
    }
    catch (error) {
        if (!(error instanceof TomlError))
            throw error;
        // The rest of its message quotes the file, which may hold secrets.
        const reason = error.message.split('\n')[0].replace('Invalid TOML document: ', '');
        throw syntaxFault(source, 'TOML', error.line, excerpt(reason, 80));
    }
    // The parser gives no positions. A server's table starts with a header, which is easy to find.
    const headers = new Map();
    for (const [at, line] of text.split('\n').entries()) {
        const header = /^\s*\[([^\]]*)\]/.exec(line)?.[1];
        if (header)
            headers.set(header.replace(/["'\s]/g, ''), at + 1);
    }
    return { root, repeatedKeys: () => [], lineOf: path => headers.get(path.join('.').replace(/\s/g, '')) };
}
/** Undefined if there is no such file. */
export async function readDocument(path) {
    const unreadable = (reason) => new Fault('invalid-config', `${path} cannot be read (${reason})`, 'check the path, and who may read the file');
    const stats = await stat(path).catch((error) => {
        if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR')
            throw unreadable(codeOf(error));
    });
    if (!stats)
        return undefined;
    if (!stats.isFile())
        throw unreadable('it is not a file');
    if (stats.size > MAX_DOCUMENT_BYTES)
        throw unreadable(`it is larger than ${MAX_DOCUMENT_BYTES >> 20} MiB`);
    const text = await readText(path).catch((error) => {
        throw unreadable(codeOf(error));
    });
    if (text === undefined)
        return undefined;
    return /\.toml$/i.test(path) ? parseTomlDocument(text, path) : parseJsonDocument(text, path);
}
