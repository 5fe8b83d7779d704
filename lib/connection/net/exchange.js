// One HTTP request and its response. `fetch` would do the same on the same dispatcher, in about twice the time.
import { Readable } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import { ignore, onAbort } from '../../platform/time.js';
const LEFT_UNREAD = new Error('the response was left unread');
/** As browsers do, we take a compressed body whose last bytes are missing. */
function decompressed(body, encoding) {
    const decoder = /gzip|deflate/i.test(encoding ?? '')
        ? createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })
        : encoding === 'br' && createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH });
    return decoder ? body.pipe(decoder.on('error', ignore)) : body;
}
function headersOf(raw) {
    const headers = new Headers();
    for (let at = 0; at < raw.length; at += 2)
        headers.append(raw[at].toString('latin1'), raw[at + 1].toString('latin1'));
    return headers;
}
/** Its handler has the older form, which is the one that the host's dispatcher takes on every version of Node. */
export function exchange(dispatcher, url, request) {
    const { promise, resolve, reject } = Promise.withResolvers();
    let abortRequest;
    let received;
    let ending;
    const end = (how) => {
        if (ending)
            return;
        ending = how;
        stopListening();
        if (!received)
            reject(how.error);
        // Not `destroy`, which would drop what has arrived and is still unread.
        else
            received.push(null);
        if ('error' in how)
            abortRequest?.(how.error);
    };
    const discard = () => end({ error: LEFT_UNREAD });
    async function* read(stream) {
        try {
            yield* stream;
            if (ending && 'error' in ending)
                throw ending.error;
        }
        finally {
            discard();
        }
    }
    const handler = {
        onConnect(abort) {
            abortRequest = abort;
            if (ending)
                abort(ending.error);
        },
        onHeaders(status, raw, resume) {
            if (status < 200)
                return true;
            const headers = headersOf(raw);
            received = new Readable({ read: resume });
            const body = read(decompressed(received, headers.get('content-encoding')));
            resolve({ url, status, ok: status < 300, headers, body, discard });
            return true;
        },
        onData: (chunk) => !ending && received.push(chunk),
        onComplete: () => end({}),
        onError: (error) => end({ error }),
    };
    const { method, headers, body, signal } = request;
    signal.throwIfAborted();
    const stopListening = onAbort(signal, handler.onError);
    // undici's own time limits would end a quiet call or stream after 300 s. Callers have theirs.
    const limits = { headersTimeout: 0, bodyTimeout: 0 };
    const options = { origin: url.origin, path: url.pathname + url.search, method, headers, body, ...limits };
    dispatcher.dispatch(options, handler);
    return promise;
}
