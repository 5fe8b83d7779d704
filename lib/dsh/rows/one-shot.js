import { willLoad } from '../context.js';
/** dsh allows 5 s for its whole shutdown, and the servers must still be stopped. */
const MAX_WAIT_MS = 3000;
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
    if (!willLoad(ctx, /dsh-headless/))
        return undefined;
    const stopped = (interrupted ??= interruption());
    return servers => {
        const signal = AbortSignal.any([stopped, AbortSignal.timeout(MAX_WAIT_MS)]);
        const unlisted = servers.filter(({ snapshot: { state, catalog } }) => state.tag === 'connecting' && catalog);
        return Promise.allSettled(signal.aborted ? [] : unlisted.map(server => server.connect(signal)));
    };
}
