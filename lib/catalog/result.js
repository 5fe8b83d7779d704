// A tool's result: the value that programs get, and the text that a model or a user reads. All pure.
import { isDeepStrictEqual } from 'node:util';
import { excerpt } from '../fault/redact.js';
import { isObject, parseJson, stringOr } from '../platform/json.js';
import { clean } from './clean.js';
/** @see https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result */
export function toolValue(result) {
    const { content, structuredContent, toolResult } = clean(result);
    // Revision 2024-10-07 had `toolResult`, and some servers send one block or bare text in the place of a list.
    const loose = content ?? (toolResult === undefined ? [] : JSON.stringify(toolResult));
    const blocks = typeof loose === 'string' ? [{ type: 'text', text: loose }] : [loose].flat();
    return structuredContent === undefined || structuredContent === null
        ? { content: blocks }
        : { content: blocks, structuredContent };
}
function sizeOf(base64) {
    return `${Buffer.byteLength(stringOr(base64, ''), 'base64')} bytes`;
}
const label = (value, fallback) => excerpt(stringOr(value, fallback), 80);
export function resourceText(resource) {
    const { uri, mimeType, text, blob } = isObject(resource) ? resource : {};
    const name = stringOr(uri, '(no URI)');
    if (typeof text === 'string')
        return `Resource ${name}:\n${text}`;
    return `[resource ${name}: ${label(mimeType, 'binary data')}, ${sizeOf(blob)}, not shown]`;
}
export function unshownImage({ mimeType, data }, reason) {
    return `[image: ${label(mimeType, 'unknown type')}, ${sizeOf(data)}, not shown: ${reason}]`;
}
export function blockText(block) {
    if (!isObject(block))
        return typeof block === 'string' ? block : JSON.stringify(block);
    switch (block.type) {
        case 'text':
            return typeof block.text === 'string' ? block.text : JSON.stringify(block.text ?? null);
        case 'resource':
            return resourceText(block.resource);
        case 'resource_link':
            return `Resource link: ${stringOr(block.name, '(no name)')} (${stringOr(block.uri, 'no URI')})`;
        case 'image':
            return unshownImage(block, 'only text is passed on here');
        case 'audio':
            return `[audio: ${label(block.mimeType, 'unknown type')}, ${sizeOf(block.data)}, not played]`;
        default:
            return `[a block of the unknown type "${label(block.type, '')}"${typeof block.text === 'string' ? `: ${block.text}` : ''}]`;
    }
}
/** How many values a JSON value holds, counting itself. Its text has at least as many characters. */
function countValues(value) {
    if (typeof value !== 'object' || value === null)
        return 1;
    return Object.values(value).reduce((count, item) => count + countValues(item), 1);
}
function isInBlocks(value, content) {
    const texts = content.flatMap(block => (isObject(block) && typeof block.text === 'string' ? block.text : []));
    if (isDeepStrictEqual(value, content) || texts.includes(value))
        return true;
    // A comparison can cost as much as the value is large, so the many blocks that are too short to match are left out.
    const minLength = countValues(value);
    return texts.some(text => text.length >= minLength && isDeepStrictEqual(value, parseJson(text)));
}
/** The structured part as JSON, unless the blocks already have it. Servers often wrap a plain value in an object of one key. */
export function structuredText({ content, structuredContent }) {
    if (structuredContent === undefined)
        return [];
    const values = isObject(structuredContent) ? Object.values(structuredContent) : [];
    const forms = values.length === 1 ? [structuredContent, values[0]] : [structuredContent];
    return forms.some(form => isInBlocks(form, content)) ? [] : [JSON.stringify(structuredContent)];
}
export function resultText(value) {
    const parts = [...value.content.map(blockText), ...structuredText(value)];
    return parts.length > 0 ? parts.join('\n') : '(the tool returned nothing)';
}
