import { planGrant } from '../connection/auth/oauth/direct-grant.js';
import { discover } from '../connection/auth/oauth/discovery.js';
import { requestIdJag } from '../connection/auth/oauth/enterprise.js';
import { fetchChallenge } from '../connection/auth/oauth/fetch-challenge.js';
import { assertAudience, readAssertion } from '../connection/auth/oauth/workload.js';
import { toFault } from '../fault/fault.js';
import { excerpt } from '../fault/redact.js';
import { PRIVATE_FILE } from '../platform/system.js';
import { abortable, ignore } from '../platform/time.js';
const KEPT = {
    keyring: 'there is a sign-in, encrypted under a key in the OS keyring',
    file: `there is a sign-in, saved unencrypted in ${PRIVATE_FILE}`,
    memory: 'the authorization server has issued a token, which is kept in memory only',
};
function workloadCheck(context, { discovery }) {
    const check = async () => {
        const assertion = await readAssertion(context);
        assertAudience(context, discovery.server, assertion);
        const { source, subject, audiences, hasExpired } = assertion;
        const facts = [
            subject && `for the subject ${excerpt(subject)}`,
            audiences.length > 0 && `with the audience ${excerpt(audiences.join(', '))}`,
            hasExpired && 'which has expired',
        ];
        return [`${source} holds a token`, ...facts].filter(Boolean).join(', ');
    };
    return ['assertion', check];
}
function enterpriseChecks(identity, plan, signal) {
    const provider = excerpt(identity.context.target.url);
    return [
        [
            'provider',
            () => discover(identity.context, undefined, signal).then(() => `the identity provider ${provider} was found`),
        ],
        ['identity', () => identity.required().then(() => 'you are signed in there')],
        [
            'policy',
            () => requestIdJag(identity, plan, signal).then(() => 'the identity provider allows you to use this server'),
        ],
    ];
}
async function grantSteps(context, { oauth }, challenge, signal) {
    const steps = [];
    let stage = 'metadata';
    try {
        const plan = await planGrant({ context, earlier: undefined, challenge, signal });
        const { guessed, server } = plan.discovery;
        steps.push({
            stage,
            detail: guessed ? 'it publishes none for OAuth' : `its authorization server is ${excerpt(server.issuer)}`,
        });
        const checks = oauth?.identity ? enterpriseChecks(oauth.identity, plan, signal) : [];
        if (context.target.oauth.grant === 'jwt_bearer')
            checks.push(workloadCheck(context, plan));
        for (const [next, check] of checks)
            steps.push({ stage: (stage = next), detail: await abortable(check(), signal) });
    }
    catch (error) {
        steps.push({ stage, fault: toFault(error).toJSON() });
    }
    return steps;
}
function tokenSteps(view, hasCredentials) {
    if (!view?.grant)
        return [{ stage: 'token', detail: hasCredentials ? 'there are credentials to send' : 'none is configured' }];
    const tokens = view.serverGrant?.tokens;
    const token = { stage: 'token', detail: KEPT[view.store] };
    return tokens?.type
        ? [
            token,
            { stage: 'dpop', detail: `the token is bound to a key, which signs each request with ${tokens.dpopKey?.alg}` },
        ]
        : [token];
}
/** `attempt` runs at the same time, and may get the token that the last steps tell of. */
export async function signInSteps(spec, host, access, attempt, signal) {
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
    const asksFor = challenge?.dpop?.isAlone ? 'a DPoP token' : 'credentials';
    const detail = challenge ? `it asks for ${asksFor}` : 'it does not ask for credentials at once';
    const signsIn = oauth && (target.auth === 'oauth' || (await oauth.account()) || (challenge && target.keys.length === 0));
    const steps = signsIn ? await grantSteps(context, access, challenge, signal) : [];
    await attempt.catch(ignore);
    const hasCredentials = Boolean(signsIn) || target.auth === 'bearer' || target.keys.length > 0;
    return [{ stage: 'challenge', detail }, ...steps, ...tokenSteps(oauth?.view, hasCredentials)];
}
