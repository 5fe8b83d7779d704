// Reading a reply, never holding more than a limit.
import { createParser } from 'eventsource-parser';
import { tooLarge } from '../fault/fault.js';
import { networkFault } from './classify.js';
/** Hands each chunk to `take`. When that throws or returns false, the rest is never fetched. */
async function pump(response, take) {
    try {
        for await (const chunk of response.body ?? [])
            if (!take(chunk))
                return;
    }
    catch (error) {
        throw networkFault(error, new URL(response.url));
    }
}
export function mediaType(response) {
    return (response.headers.get('content-type') ?? '').split(';')[0].trim().toLowerCase();
}
/** The body up to about `limit` bytes, and whether that is all of it. */
async function readUpTo(response, limit) {
    const chunks = [];
    let size = 0;
    await pump(response, chunk => chunks.push(chunk) > 0 && (size += chunk.length) <= limit);
    return { chunks, whole: size <= limit };
}
const decode = (chunks) => new TextDecoder().decode(Buffer.concat(chunks));
export async function readBody(response, limit) {
    const { chunks, whole } = await readUpTo(response, limit);
    if (!whole)
        throw tooLarge(limit);
    return decode(chunks);
}
/** Enough of an error's body to quote and classify. The status stands even if the body cannot be read. */
export async function readErrorBody(response) {
    return readUpTo(response, 65_536).then(({ chunks }) => decode(chunks), () => '');
}
/** Reads an event stream to its end. The limit holds for each event. */
export async function readEvents(response, limit, handlers) {
    const decoder = new TextDecoder();
    const parser = createParser({
        ...handlers,
        maxBufferSize: limit,
        onEvent(event) {
            if (Buffer.byteLength(event.data) > limit)
                throw tooLarge(limit);
            handlers.onEvent(event);
        },
        onError(error) {
            if (error.type === 'max-buffer-size-exceeded')
                throw tooLarge(limit);
        },
    });
    await pump(response, chunk => {
        parser.feed(decoder.decode(chunk, { stream: true }));
        return true;
    });
}
