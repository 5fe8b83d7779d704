// Images in a result, saved to the attachment store where the model can take them.
import { isDeepStrictEqual } from 'node:util';
import { blockText, structuredText, unshownImage } from '../catalog/result.js';
import { messageOf } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { isObject, stringOr } from '../platform/json.js';
import { ignore } from '../platform/time.js';
import { contentHooks } from './features.js';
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
/** One block for each image: the attachment, or why it is not shown. */
async function admit(ctx, exec, images) {
    const blocks = new Map();
    const refuse = (image, reason) => blocks.set(image, textBlock(unshownImage(image, reason)));
    const usable = images.filter(({ mimeType }) => SUPPORTED.test(stringOr(mimeType, '')));
    for (const image of images)
        refuse(image, usable.includes(image) ? 'this model takes no images' : 'only PNG, JPEG, WebP and GIF are supported');
    const store = ctx.get('attachments');
    if (usable.length === 0 || !(await modelTakesImages(ctx, exec)))
        return blocks;
    try {
        if (!store)
            throw new Error('it has no attachment store');
        const saved = await store.saveImages(usable.map(({ data, mimeType }) => ({
            data: Buffer.from(stringOr(data, ''), 'base64'),
            mediaType: mimeType,
        })));
        usable.forEach((image, at) => blocks.set(image, { type: 'image', attachment: saved[at] }));
    }
    catch (error) {
        for (const image of usable)
            refuse(image, `dsh refused it (${excerpt(messageOf(error), 120)})`);
    }
    return blocks;
}
/** The value as content, with its images in their places. Undefined if it has no image. */
export async function contentWithImages(ctx, exec, value) {
    const images = value.content.filter(isImage);
    if (images.length === 0)
        return undefined;
    const admitted = await admit(ctx, exec, images);
    const blocks = [
        ...value.content.map(block => admitted.get(block) ?? textBlock(blockText(block))),
        ...structuredText(value).map(textBlock),
    ];
    return blocks.reduce((joined, block) => {
        const last = joined.at(-1);
        if (last?.type === 'text' && block.type === 'text')
            return joined.with(-1, textBlock(`${last.text}\n${block.text}`));
        return [...joined, block];
    }, []);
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
