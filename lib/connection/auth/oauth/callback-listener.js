// The loopback listener that a browser is sent back to.
// @see https://www.rfc-editor.org/rfc/rfc8252#section-7.3
import { once } from 'node:events';
import { createServer } from 'node:http';
import { page, PAGE_HEADERS } from './callback-page.js';
const CLOSE_GRACE_MS = 200;
const STRAY = {
    status: 400,
    title: 'Not part of this sign-in',
    text: 'This page belongs to no sign-in that is waiting. Use the latest link that dsh showed you.',
};
/** Rejects with the system's error if the port cannot be bound. */
export async function listen({ callbackHost, callbackPath }, port) {
    const server = createServer((request, response) => {
        const url = URL.parse(request.url ?? '', 'http://localhost');
        const ours = request.method === 'GET' && url?.pathname === callbackPath;
        const answer = (ours && listener.onCallback(url.searchParams)) || Promise.resolve(STRAY);
        answer
            .then(outcome => 'location' in outcome
            ? response.writeHead(303, { ...PAGE_HEADERS, location: outcome.location }).end()
            : response.writeHead(outcome.status, PAGE_HEADERS).end(page(outcome.title, outcome.text)))
            .catch(() => response.destroy());
    });
    await once(server.listen(port, callbackHost === '::1' ? '::1' : '127.0.0.1'), 'listening');
    const host = callbackHost === '::1' ? '[::1]' : callbackHost;
    const listener = {
        redirectUri: `http://${host}:${server.address().port}${callbackPath}`,
        onCallback: () => undefined,
        close() {
            server.close();
            // The last page is still on its way, and browsers hold spare connections open.
            setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS).unref();
        },
    };
    return listener;
}
