// What `doctor` shows of one server: a real attempt, told as the stages that it passed and the one at which it stopped.
import { closeAccess, openAccess } from '../connection/auth/access.js';
import { ownSignInRequired } from '../connection/auth/sign-in-words.js';
import { resolveTarget } from '../settings/target.js';
import { toFault } from '../fault/fault.js';
import { count } from '../platform/plural.js';
import { abortable, ignore } from '../platform/time.js';
import { Diagnostics } from '../connection/transport/diagnostics.js';
import { signInSteps } from './diagnose-sign-in.js';
import { Session } from './session.js';
/** One request goes through several stages. The cause of its fault tells at which it stopped. */
const STAGE_OF = {
    'invalid-config': 'config',
    'command-not-found': 'spawn',
    'sandbox-unavailable': 'spawn',
    dns: 'dns',
    refused: 'connect',
    proxy: 'connect',
    tls: 'tls',
    'token-rejected': 'token',
    'refused-by-policy': 'token',
    // There is no stage for DPoP until a token is bound.
    'proof-rejected': ['token', 'dpop'],
    'sign-in-required': 'token',
    'sign-in-failed': 'token',
    'insufficient-scope': 'token',
    'auth-server-unavailable': 'token',
    'store-unavailable': 'token',
};
async function attempt(spec, host, access, signal) {
    let catalog;
    const diagnostics = new Diagnostics();
    const session = new Session({
        spec,
        host,
        diagnostics,
        connectTimeoutMs: spec.connectTimeoutMs,
        resolveAccess: async () => ({ access, workarounds: new Set() }),
        onCatalog: async (listed) => void (catalog = listed),
        onRelisted: ignore,
        onLost: ignore,
        onQuestion: async () => ({ action: 'cancel' }),
    });
    // Nobody is shown the link of this process, so waiting would not help.
    const printedLink = new Promise(resolve => diagnostics.signIn.onChange(() => diagnostics.signIn.link && diagnostics.signIn.isAwaited && resolve(ownSignInRequired(host, spec.serverName))));
    try {
        const fault = await Promise.race([abortable(session.ready, signal).then(ignore, toFault), printedLink]);
        return { negotiated: session.negotiated, catalog, fault };
    }
    finally {
        await session.close();
    }
}
function reachSteps({ target }) {
    if (target.kind === 'stdio')
        return [{ stage: 'spawn', detail: `the command starts${target.sandbox ? ' in its sandbox' : ''}` }];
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
    const attempting = attempt(spec, host, access, signal);
    const [{ negotiated, catalog, fault }, authorization] = await Promise.all([
        attempting,
        access.network ? signInSteps(spec, host, access, attempting, signal) : [],
    ]).finally(() => closeAccess(access));
    signal.throwIfAborted();
    const steps = [
        { stage: 'config', detail: 'the settings are valid, and every name has a value' },
        ...reachSteps(access),
        ...authorization,
        { stage: 'handshake', detail: `revision ${negotiated?.protocolVersion} over ${negotiated?.transport}` },
        { stage: 'list', detail: catalog && listSummary(catalog) },
    ];
    // If a step on the way to a token has met the same fault, it knows the stage better than the cause does.
    if (fault && !authorization.some(step => step.stage !== 'challenge' && step.fault?.message === fault.message)) {
        const ofCause = steps.findLastIndex(({ stage }) => [STAGE_OF[fault.cause]].flat().includes(stage));
        const at = ofCause === -1 ? steps.length - (negotiated ? 1 : 2) : ofCause;
        steps[at] = { stage: steps[at].stage, fault: fault.toJSON() };
    }
    const firstFault = steps.findIndex(step => step.fault);
    return firstFault === -1 ? steps : steps.slice(0, firstFault + 1);
}
