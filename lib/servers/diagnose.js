// What `doctor` shows of one server: a real attempt, told as the stages that it passed and the one at which it stopped.
import { closeAccess, openAccess } from '../connection/auth/access.js';
import { discover } from '../connection/auth/oauth/discovery.js';
import { fetchChallenge } from '../connection/auth/oauth/fetch-challenge.js';
import { resolveTarget } from '../settings/target.js';
import { toFault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { count } from '../platform/plural.js';
import { PRIVATE_FILE } from '../platform/system.js';
import { abortable, ignore } from '../platform/time.js';
import { Diagnostics } from '../connection/transport/diagnostics.js';
import { Session } from './session.js';
/** One request goes through several stages. The cause of its fault tells at which it stopped. */
const STAGE_OF = {
    'invalid-config': 'config',
    'command-not-found': 'spawn',
    dns: 'dns',
    refused: 'connect',
    proxy: 'connect',
    tls: 'tls',
    'token-rejected': 'token',
    'sign-in-required': 'token',
    'sign-in-failed': 'token',
    'insufficient-scope': 'token',
    'auth-server-unavailable': 'token',
    'store-unavailable': 'token',
};
async function attempt(spec, host, access, signal) {
    let catalog;
    const session = new Session({
        spec,
        host,
        diagnostics: new Diagnostics(),
        connectTimeoutMs: spec.connectTimeoutMs,
        resolveAccess: async () => ({ access, workarounds: new Set() }),
        onCatalog: async (listed) => void (catalog = listed),
        onRelisted: ignore,
        onLost: ignore,
        onQuestion: async () => ({ action: 'cancel' }),
    });
    try {
        const fault = await abortable(session.ready, signal).then(ignore, toFault);
        return { negotiated: session.negotiated, catalog, fault };
    }
    finally {
        await session.close();
    }
}
/** What an attempt does not show: how the server treats a request with no token, and whether a sign-in could start. */
async function authorizationSteps(spec, host, access, signal) {
    const { target, network, oauth } = access;
    const context = { name: spec.serverName, target, network, host };
    let challenge;
    try {
        challenge = await fetchChallenge(context, 'connectTimeoutMs', spec.connectTimeoutMs, signal);
    }
    catch (error) {
        // A server may redirect strangers to a login page, and still accept our credentials.
        if (!toFault(error).details.status)
            return [{ stage: 'challenge', fault: toFault(error).toJSON() }];
    }
    const steps = [
        { stage: 'challenge', detail: challenge ? 'it asks for credentials' : 'it does not ask for credentials at once' },
    ];
    const signsIn = oauth && (target.auth === 'oauth' || (await oauth.account()) || (challenge && target.keys.length === 0));
    if (signsIn) {
        try {
            const { server } = await discover(context, challenge, signal);
            steps.push({ stage: 'metadata', detail: `its authorization server is ${excerpt(server.issuer)}` });
        }
        catch (error) {
            steps.push({ stage: 'metadata', fault: toFault(error).toJSON() });
        }
    }
    // If the sign-in cannot be read, the attempt reports that.
    if (signsIn)
        await abortable(oauth.load(), signal).catch(ignore);
    const hasCredentials = signsIn || target.auth === 'bearer' || target.keys.length > 0;
    const detail = describeSignIn(oauth?.view) ?? (hasCredentials ? 'there are credentials to send' : 'none is configured');
    return [...steps, { stage: 'token', detail }];
}
function describeSignIn(view) {
    if (!view?.grant)
        return undefined;
    return view.encrypted
        ? 'there is a sign-in, encrypted under a key in the OS keyring'
        : `there is a sign-in, saved unencrypted in ${PRIVATE_FILE}`;
}
function reachSteps({ target }) {
    if (target.kind === 'stdio')
        return [{ stage: 'spawn', detail: 'the command starts' }];
    const url = new URL(target.url);
    return [
        { stage: 'dns', detail: `${url.hostname} was found` },
        { stage: 'connect', detail: `${url.host} accepts connections` },
        ...(url.protocol === 'https:' ? [{ stage: 'tls', detail: 'its certificate is trusted' }] : []),
    ];
}
function listSummary({ tools, skipped, notes }) {
    return [count(tools.length, 'tool'), ...(skipped.length > 0 ? [`${skipped.length} skipped`] : []), ...notes].join(', ');
}
/** The steps up to the first fault. */
export async function diagnose(spec, host, signal) {
    let access;
    try {
        access = await openAccess(spec, await resolveTarget(spec, host), host, ignore);
    }
    catch (error) {
        return [{ stage: 'config', fault: toFault(error).toJSON() }];
    }
    const [{ negotiated, catalog, fault }, authorization] = await Promise.all([
        attempt(spec, host, access, signal),
        access.network ? authorizationSteps(spec, host, access, signal) : [],
    ]).finally(() => closeAccess(access));
    signal.throwIfAborted();
    const steps = [
        { stage: 'config', detail: 'the settings are valid, and every name has a value' },
        ...reachSteps(access),
        ...authorization,
        { stage: 'handshake', detail: `revision ${negotiated?.protocolVersion} over ${negotiated?.transport}` },
        { stage: 'list', detail: catalog && listSummary(catalog) },
    ];
    if (fault) {
        const ofCause = steps.findIndex(({ stage }) => stage === STAGE_OF[fault.cause]);
        const at = ofCause === -1 ? steps.length - (negotiated ? 1 : 2) : ofCause;
        steps[at] = { stage: steps[at].stage, fault: fault.toJSON() };
    }
    const firstFault = steps.findIndex(step => step.fault);
    return firstFault === -1 ? steps : steps.slice(0, firstFault + 1);
}
