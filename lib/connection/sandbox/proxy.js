// The only way out of a sandbox: an HTTP proxy for one process, which judges each host.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, isIP } from 'node:net';
import { join } from 'node:path';
import { MACOS } from '../../platform/system.js';
import { ignore } from '../../platform/time.js';
import { isLoopback } from '../net/address.js';
/** With its port, unless it is a website: another port of a machine is another service. */
function entryFor(host, port) {
    const name = isIP(host) === 6 ? `[${host}]` : host;
    return [80, 443].includes(port) && !isIP(host) && !isLoopback(host) ? name : `${name}:${port}`;
}
async function httpProxy(rules, env, proxyAuthToken, onBlocked) {
    const [{ createHttpProxyServer }, { matchesDomainPatternWithPort }, hosts, addresses] = await Promise.all([
        import('@anthropic-ai/sandbox-runtime/dist/sandbox/http-proxy.js'),
        import('@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js'),
        import('@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js'),
        import('@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js'),
    ]);
    const variable = (name) => env[name] || env[name.toUpperCase()] || '';
    const guard = addresses.createResolvedAddressGuard(rules);
    return createHttpProxyServer({
        proxyAuthToken,
        parentProxy: hosts.resolveParentProxy({
            http: variable('http_proxy') || variable('all_proxy'),
            https: variable('https_proxy') || variable('all_proxy'),
            noProxy: variable('no_proxy'),
        }),
        filter(port, written) {
            const host = hosts.isValidHost(written) && hosts.canonicalizeHost(written);
            if (!host)
                return false;
            const isIn = (list) => list.some(entry => matchesDomainPatternWithPort(host, port, entry));
            if (isIn(rules.allowedDomains) && !isIn(rules.deniedDomains))
                return true;
            onBlocked(entryFor(host, port), isIn(rules.deniedDomains));
            return false;
        },
        // An allowed name must not lead to this machine, unless that address is allowed too.
        lookupFor: port => (name, options, callback) => guard.lookupFor(port)(name, options, (error, address, family) => {
            if (addresses.isResolvedAddressDenied(error))
                onBlocked(entryFor(error.addresses[0], port), error.reason.includes('deny-listed'));
            callback(error, address, family);
        }),
    });
}
/** `env` may name a company's proxy, which this one then goes through. */
export async function startProxy(rules, env, onClose, onBlocked) {
    const token = randomBytes(16).toString('hex');
    const clients = new Set();
    // Its code takes longer to load than the sandbox to start, and many servers never connect.
    let proxy;
    const listener = createServer({ pauseOnConnect: true, allowHalfOpen: true }, client => {
        clients.add(client.on('error', ignore).on('close', () => clients.delete(client)));
        proxy ??= httpProxy(rules, env, token, onBlocked);
        proxy.then(server => server.emit('connection', client) && client.resume()).catch(() => client.destroy());
    });
    // A socket's path must be short, and the library puts it in a shell command without quotes. TMPDIR may be neither.
    const folder = MACOS ? undefined : mkdtempSync('/tmp/dsh-mcp-');
    const socket = folder && join(folder, 'proxy');
    onClose(() => {
        listener.close();
        for (const client of clients)
            client.destroy();
        if (folder)
            rmSync(folder, { recursive: true, force: true });
    });
    listener.on('error', ignore).listen(socket ? { path: socket } : { host: '127.0.0.1', port: 0 });
    await once(listener.unref(), 'listening');
    return socket ? { socket, token } : { port: listener.address().port, token };
}
