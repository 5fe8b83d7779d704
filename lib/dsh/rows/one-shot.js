import { isHeadless } from '../features.js';
let interrupted;
/** Aborts when the user stops dsh. dsh listens for both signals too, so this changes nothing about how they end it. */
function interruption() {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM'])
        process.once(name, () => controller.abort());
    return controller.signal;
}
/** In a one-shot run, a function that lets the servers that have only cached tools finish their first attempt. */
export function listingFinisher(ctx) {
    if (!isHeadless(ctx))
        return undefined;
    const stopped = (interrupted ??= interruption());
    return async (servers) => {
        if (!stopped.aborted)
            await Promise.all(servers.map(async (server) => server.finishListing?.(stopped)));
    };
}
