// Checks what a server sent for a skill's file against what it had listed.
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'yaml';
import { textBeforeMasking } from '../../connection/transport/masking.js';
import { isObject, stringOr } from '../../platform/json/json.js';
import { MAIN_FILE, splitMainFile, uriKey } from './skill.js';
function hasFrontmatter(text, listed) {
    try {
        return isDeepStrictEqual(parse(splitMainFile(text)?.frontmatter ?? '', { logLevel: 'error' }), listed);
    }
    catch {
        return false;
    }
}
/** Gives the one item of the reply that is this file, or what is wrong with it. SKILL.md always comes as text. */
export function verifyFile(skill, file, reply, secrets) {
    const items = [reply.contents].flat().filter(isObject);
    const item = items.find(({ uri }) => uriKey(stringOr(uri, '')) === uriKey(file.uri));
    if (!item)
        return 'the server did not send it';
    const { text, blob, mimeType = null } = item;
    const isText = typeof text === 'string';
    const bytes = isText ? Buffer.from(textBeforeMasking.get(item) ?? text) : Buffer.from(stringOr(blob, ''), 'base64');
    if (bytes.length !== file.size)
        return `it has ${bytes.length} bytes, and the server had listed ${file.size}`;
    if (`sha256:${hash('sha256', bytes)}` !== file.digest)
        return 'its digest is not the one that the server had listed';
    if (file !== skill.files[0])
        return { uri: file.uri, mimeType, ...(isText ? { text } : { blob: stringOr(blob, '') }) };
    const markdown = isText ? text : secrets.mask(bytes.toString());
    if (hasFrontmatter(markdown, skill.frontmatter))
        return { uri: file.uri, mimeType, text: markdown };
    return `the front matter of ${MAIN_FILE} is not what the server had listed`;
}
