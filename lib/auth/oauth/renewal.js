// New tokens with no person at hand, and giving tokens back. Each runs under the credential's lock.
import { Fault } from '../../fault/fault.js';
import { excerpt } from '../../fault/redact.js';
import { loginFix, signInFix } from '../../platform/host.js';
import { ignore, withDeadline } from '../../platform/time.js';
import { chooseClient } from './client.js';
import { discover, listedServers } from './discovery.js';
import { sameIssuer } from './provider.js';
import { chooseScopes, refreshScopes, remainingScopes } from './scope.js';
import { fixFor, postAsClient, requestTokens } from './token-endpoint.js';
const ISSUER_CHECK_MS = 2000;
/** The provider may rotate the refresh token whether or not we wait. So no caller can abort the request, and its limit is long. */
const MAX_REFRESH_MS = 900_000;
const NEVER = new AbortController().signal;
/** The answers that end a grant: RFC 6749's, then Atlassian's, GitHub's and Slack's words for the same. */
const FINAL = /^(invalid_grant|access_denied|unauthorized_client|bad_refresh_token|invalid_refresh_token|token_(revoked|expired))$/;
/** Throws if the resource has moved to another authorization server. Not being able to tell is no reason to stop. */
async function checkIssuer(context, { server }, signal) {
    const url = server.resourceMetadataUrl;
    if (!url)
        return;
    const listed = await withDeadline(ISSUER_CHECK_MS, Error, signal, bounded => listedServers(context, url, bounded)).catch(ignore);
    if (!listed?.[0] || listed.some(other => sameIssuer(other, server.listedAs) || sameIssuer(other, server.issuer)))
        return;
    const message = `the server has moved from the authorization server ${server.issuer} to ${excerpt(listed[0])}`;
    throw new Fault('sign-in-required', message, signInFix(context.host, context.name));
}
/** The grant with new tokens, or without any if the provider has ended it. */
export async function refresh(context, grant, signal) {
    await checkIssuer(context, grant, signal);
    signal.throwIfAborted();
    const { refresh: refresh_token, scope } = grant.tokens;
    const timeoutMs = Math.max(MAX_REFRESH_MS, context.target.oauth.requestTimeoutMs);
    let result;
    for (const choice of refreshScopes(grant)) {
        const params = { grant_type: 'refresh_token', refresh_token, scope: choice };
        result = await requestTokens({ ...context, timeoutMs }, grant, params, NEVER);
        if (!('error' in result) || !/^invalid_(scope|request)$/.test(result.error))
            break;
    }
    if (!('error' in result)) {
        const { client, tokens } = result;
        return {
            ...grant,
            client,
            tokens: { ...tokens, refresh: tokens.refresh ?? refresh_token, scope: tokens.scope ?? scope },
        };
    }
    const { registration } = grant.client;
    const { clientSecret, privateKey } = context.target.oauth;
    const login = signInFix(context.host, context.name);
    const message = `the authorization server would not renew the token (${result.summary})`;
    // A mistyped client secret must not cost the sign-in, and some providers report one under a code that is final elsewhere.
    if ((clientSecret ?? privateKey) && /^(unauthorized_client|access_denied)$/.test(result.error)) {
        throw new Fault('token-rejected', message, `check oauth.clientSecretEnv or oauth.privateKeyFile; if that is right, ${login}`, { remedy: 'sign-in' });
    }
    const forgotten = registration && result.error === 'invalid_client';
    if (forgotten || FINAL.test(result.error)) {
        const client = forgotten ? { ...grant.client, registration: { ...registration, doubted: true } } : grant.client;
        return { ...grant, client, tokens: undefined, endedBy: result.summary };
    }
    if (result.error === 'invalid_client')
        throw new Fault('token-rejected', message, fixFor(context, result));
    throw new Fault('auth-server-unavailable', message, `if it lasts, ${loginFix(context.host, context.name)}`);
}
/** The client credentials grant (RFC 6749, section 4.4). */
export async function grantToClient(context, earlier, challenge, signal) {
    const { oauth } = context.target;
    const discovery = await discover(context, challenge, signal, { previous: earlier?.server });
    let scopes = chooseScopes(oauth, discovery, challenge?.scope, earlier);
    const client = await chooseClient(context, discovery, earlier, { scope: scopes[0], redirectUri: undefined }, signal);
    const party = { server: discovery.server, client, resource: discovery.resource };
    for (;;) {
        const [scope] = scopes;
        const params = { scope, ...oauth.authorizationParams, grant_type: 'client_credentials' };
        const result = await requestTokens(context, party, params, signal);
        if (!('error' in result))
            return { ...party, ...result, requestedScope: scope };
        scopes = remainingScopes(scopes, result);
        if (scopes.length > 0)
            continue;
        const message = `the authorization server refused the client (${result.summary})`;
        throw new Fault('token-rejected', message, fixFor(context, result) ?? 'check oauth.clientId and oauth.scopes');
    }
}
/** Whether the provider confirmed that the tokens are revoked (RFC 7009). */
export async function revoke(context, grant, signal) {
    const { tokens, server } = grant;
    if (!tokens || !server.revocationEndpoint)
        return !tokens;
    const confirmed = [];
    for (const [token_type_hint, token] of [
        ['refresh_token', tokens.refresh],
        ['access_token', tokens.access],
    ]) {
        if (!token)
            continue;
        const answer = await postAsClient(context, 'revoking', server.revocationEndpoint, grant, { token, token_type_hint }, signal).catch(ignore);
        if (!answer)
            break;
        confirmed.push(answer.reply.ok);
    }
    // The first is the one that lasts; a provider need not be able to revoke access tokens.
    return confirmed[0] === true;
}
