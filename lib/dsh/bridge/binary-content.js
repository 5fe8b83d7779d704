// Binary content in a result. An image goes to the attachment store if the model can take it, and all else to a file.
import { isDeepStrictEqual } from 'node:util';
import { readableParts } from '../../calls/results/readable.js';
import { bytesOf, withSavedFiles } from '../../calls/results/result-files.js';
import { blockText, structuredText, unshownImage } from '../../calls/results/result.js';
import { messageOf } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { isObject, stringOr } from '../../platform/json/json.js';
import { ignore } from '../../platform/time.js';
import { homeOf } from '../dsh-host.js';
import { contentHooks } from '../features.js';
const SUPPORTED = /^image\/(png|jpeg|webp|gif)$/;
export const textBlock = (text) => ({ type: 'text', text });
const isImage = (block) => isObject(block) && block.type === 'image';
/** An image sent to a model that takes only text fails the whole turn. */
async function modelTakesImages(ctx, { agent, signal }) {
    const { provider, model } = { ...agent?.options, ...agent?.session.requestHeader()?.config };
    if (!provider || !model)
        return false;
    const info = await ctx.get('llm')?.resolveModelInfo(provider, model, signal).catch(ignore);
    return info?.inputModalities?.includes('image') === true;
}
/** For each image, its attachment, or why it is not shown. */
async function admit(ctx, exec, images) {
    const isSupported = ({ mimeType }) => SUPPORTED.test(stringOr(mimeType, ''));
    const outcomes = new Map(images.map(image => [
        image,
        isSupported(image) ? 'this model takes no images' : 'only PNG, JPEG, WebP and GIF are supported',
    ]));
    const usable = images.filter(isSupported);
    if (usable.length === 0 || !(await modelTakesImages(ctx, exec)))
        return outcomes;
    const store = ctx.get('attachments');
    try {
        if (!store)
            throw new Error('it has no attachment store');
        const saved = await store.saveImages(usable.map(image => ({ data: bytesOf(image) ?? Buffer.alloc(0), mediaType: image.mimeType })));
        usable.forEach((image, at) => outcomes.set(image, { type: 'image', attachment: saved[at] }));
    }
    catch (error) {
        for (const image of usable)
            outcomes.set(image, `dsh refused it (${excerpt(messageOf(error), 120)})`);
    }
    return outcomes;
}
function joinTexts(blocks) {
    const joined = [];
    for (const block of blocks) {
        const last = joined.at(-1);
        if (last?.type === 'text' && block.type === 'text')
            joined[joined.length - 1] = textBlock(`${last.text}\n${block.text}`);
        else
            joined.push(block);
    }
    return joined;
}
/** The value with the paths of its files. If it has images, also its content with each image in its place. */
export async function placeBinaryContent(ctx, exec, given) {
    if (given.content.every(block => isObject(block) && block.type === 'text'))
        return { value: given };
    const outcomes = await admit(ctx, exec, given.content.filter(isImage));
    const shown = { has: (block) => typeof outcomes.get(block) === 'object' };
    const value = { ...given, content: await withSavedFiles(homeOf(ctx), given.content, shown) };
    if (outcomes.size === 0)
        return { value };
    const outcomeAt = (at) => outcomes.get(given.content[at] ?? null);
    const texts = value.content.map((block, at) => {
        const outcome = outcomeAt(at);
        return typeof outcome === 'string' ? unshownImage(block, outcome) : blockText(block);
    });
    const blocks = readableParts([...texts, ...structuredText(value)]).map((text, at) => {
        const outcome = outcomeAt(at);
        return typeof outcome === 'object' ? outcome : textBlock(text);
    });
    return { value, content: joinTexts(blocks) };
}
const prepared = new WeakMap();
/** Makes `content` the result of this call in place of `rendered`, unless a policy of the host has changed that. */
export function prepareContent(exec, rendered, content) {
    prepared.set(exec, { rendered, content });
}
function takePrepared(exec, result) {
    const entry = prepared.get(exec);
    prepared.delete(exec);
    return entry && !result.isError && isDeepStrictEqual(result.content, entry.rendered) ? entry.content : undefined;
}
/** Spread into the definition of a tool that calls `prepareContent`. */
export const PREPARED_CONTENT = contentHooks(takePrepared);
