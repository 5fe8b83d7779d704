// Requests that the client authenticates (token, device authorization, revocation), and what their replies mean.
import { Fault } from '../../../fault/fault.js';
import { excerpt } from '../../../fault/redact.js';
import { isObject, stringOr } from '../../../platform/json/json.js';
import { clientProofs } from './client-auth.js';
import { createDpopKey, dpopSigner, PROOF_FIX } from './dpop.js';
import { claimsOf } from './jwt.js';
import { authServerRequest, isOutage, unavailable } from './provider.js';
export function toErrorResponse(error, description) {
    return { error, summary: excerpt(description ? `${error}, "${description}"` : error) };
}
/** The error in a reply, whatever its status: some providers send errors with 200, and some with no code. */
export function readErrorResponse(reply) {
    const { status, fields, summary } = reply;
    const error = stringOr(fields?.error, undefined);
    if (!error)
        return fields && (status === 400 || status === 401) ? { error: '', summary } : undefined;
    if (isOutage(reply) || error === 'temporarily_unavailable' || error === 'server_error')
        return undefined;
    return toErrorResponse(error, stringOr(fields?.error_description, null));
}
/** The provider did not recognize the client. It has then not used up the code or the refresh token. */
function refusesClient(reply) {
    const { error = '', summary = '' } = readErrorResponse(reply) ?? {};
    if (error === 'invalid_grant')
        return false;
    return reply.status === 401 || /(invalid|unauthorized)_client|client.?(id|secret|credentials|auth)/i.test(summary);
}
/** A provider also sends these codes, or an error with none, for a method that it does not know. That must not end the sign-in. */
function mayRefuseMethod(reply) {
    const error = readErrorResponse(reply)?.error;
    return error !== undefined && ['invalid_grant', 'invalid_request', 'access_denied', ''].includes(error);
}
/** Each request authenticates in one way, and a refused way is followed by the next. */
async function postInEachWay(context, step, url, tokenClient, params, signal) {
    const signer = tokenClient.dpopKey && dpopSigner(context, tokenClient.dpopKey);
    const post = ({ authorization, params: proof }) => {
        const fields = Object.entries({ ...params, ...proof }).filter((entry) => !!entry[1]);
        const headers = { 'content-type': 'application/x-www-form-urlencoded', ...(authorization && { authorization }) };
        context.target.secrets.register('proofs', authorization, params.code, params.code_verifier, params.device_code, proof?.client_assertion);
        return authServerRequest(context, step, url, signal, {
            headers,
            body: new URLSearchParams(fields).toString(),
            signer,
        });
    };
    const [preferred, ...others] = clientProofs(context.target.oauth, tokenClient);
    const first = await post(preferred);
    for (const proof of refusesClient(first) ? others : []) {
        const reply = await post(proof);
        if (!refusesClient(reply) && !mayRefuseMethod(reply))
            return { reply, client: { ...tokenClient.client, fallbackAuthMethod: proof.method } };
    }
    return { reply: first, client: tokenClient.client };
}
/**
 * Posts a form as the client, and once more if the provider wants its nonce in the DPoP proof.
 * @see https://www.rfc-editor.org/rfc/rfc9449#section-8
 */
export async function postAsClient(context, step, url, tokenClient, params, signal) {
    const first = await postInEachWay(context, step, url, tokenClient, params, signal);
    if (!tokenClient.dpopKey || first.reply.fields?.error !== 'use_dpop_nonce')
        return first;
    return postInEachWay(context, step, url, { ...tokenClient, client: first.client }, params, signal);
}
/**
 * Only types that need a proof of possession count: Slack calls its bearer tokens "user" and "bot".
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-7.1
 */
function tokenType(type, dpopKey) {
    if (!/^(dpop|pop|mac)$/i.test(type))
        return undefined;
    if (dpopKey && /^dpop$/i.test(type))
        return 'DPoP';
    const message = `the provider issues ${type} tokens, which are bound to a key that this client did not give it`;
    const fix = "ask the server's operator to allow bearer tokens, or use an API token with tokenEnv";
    throw new Fault('sign-in-failed', message, fix);
}
function readTokens(context, fields, dpopKey, obtainedAt) {
    const [access, refresh, idToken] = [fields.access_token, fields.refresh_token, fields.id_token].map(token => stringOr(token, undefined));
    const id = context.isIdentityProvider ? idToken : undefined;
    context.target.secrets.register('tokens', access, refresh, id);
    const { exp, iat } = claimsOf(id ?? '');
    const lifetime = (Number(exp) - Number(iat) || Number(fields.expires_in)) * 1000;
    return {
        access: access,
        type: tokenType(stringOr(fields.token_type, ''), dpopKey),
        dpopKey,
        refresh,
        id,
        scope: stringOr(fields.scope, undefined),
        obtainedAt,
        // Some providers send zero for a token that does not expire.
        expiresAt: lifetime > 0 && lifetime < 1e14 ? obtainedAt + lifetime : undefined,
    };
}
/** @see https://www.rfc-editor.org/rfc/rfc6749#section-5.1 */
async function requestOnce(context, tokenClient, params, signal) {
    const step = 'the token request';
    const obtainedAt = Date.now();
    const { server, resource, dpopKey } = tokenClient;
    const form = { ...params, resource };
    const { reply, client } = await postAsClient(context, step, server.tokenEndpoint, tokenClient, form, signal);
    const outer = reply.fields ?? {};
    // Slack nests a user's token.
    const fields = !outer.access_token && isObject(outer.authed_user) ? outer.authed_user : outer;
    if (reply.ok && /^[\x21-\x7e]+$/.test(stringOr(fields.access_token, ''))) {
        // A token of another type than an exchange asked for may open the user's account, and must not be passed on.
        if (params.requested_token_type && fields.issued_token_type !== params.requested_token_type)
            return toErrorResponse('unsupported_token_type', 'it issued another type of token');
        return { client, tokens: readTokens(context, fields, dpopKey, obtainedAt) };
    }
    const errorResponse = readErrorResponse(reply);
    if (errorResponse)
        return errorResponse;
    throw unavailable(step, reply.ok ? `the reply had no token (${reply.summary})` : reply.summary, reply.retryAfterMs);
}
export function mentionsDpop({ summary }) {
    return /dpop/i.test(summary);
}
/**
 * oidc-provider does not say that it misses a proof, and answers as for any bad grant. Trying again on that guess
 * is harmless, unless it would present a refresh token or an assertion that was just refused.
 */
function mayLackProof({ server }, params, { error }) {
    const presentsToken = params.refresh_token ?? params.assertion ?? params.subject_token;
    return error === 'invalid_grant' && server.dpopAlgs !== undefined && !presentsToken;
}
/**
 * Tokens, or the provider's error. Throws `auth-server-unavailable` for a reply that is neither.
 * If the provider refuses a request for lack of a DPoP proof, it is sent again with a new key.
 */
export async function requestTokens(context, tokenClient, params, signal) {
    const { dpop } = context.target.oauth;
    const first = await requestOnce(context, tokenClient, params, signal);
    if (!('error' in first)) {
        // The answer to a refresh is saved in any case, since the old refresh token may be used up.
        if (!dpop || first.tokens.type || params.refresh_token)
            return first;
        const fix = 'have the provider switch DPoP on for this client, or remove oauth.dpop';
        throw new Fault('token-rejected', 'oauth.dpop is true, but the provider issued a bearer token', fix);
    }
    const lackedProof = mentionsDpop(first);
    if (tokenClient.dpopKey || dpop === false || !(lackedProof || mayLackProof(tokenClient, params, first)))
        return first;
    const dpopKey = await createDpopKey(context, tokenClient.server);
    const second = await requestOnce(context, { ...tokenClient, dpopKey }, params, signal);
    if (!('error' in second) || second.error === 'authorization_pending')
        return second;
    return lackedProof ? { ...second, lackedProof } : first;
}
const FIX_FOR_ERROR = {
    invalid_scope: 'set oauth.scopes to what the provider allows',
    invalid_target: 'set oauth.resource to what the provider expects, or to false',
    invalid_resource: 'set oauth.resource to what the provider expects, or to false',
    invalid_client: 'check oauth.clientId, and oauth.clientSecretEnv or oauth.privateKeyFile',
    unauthorized_client: 'check oauth.clientId and oauth.grant',
    unsupported_grant_type: 'check oauth.grant',
    invalid_request: 'if the provider needs another parameter, such as audience, set oauth.authorizationParams',
    redirect_uri_mismatch: 'make oauth.callbackHost, oauth.callbackPort and oauth.callbackPath match the registered URI',
};
/** The setting that fixes an error, if there is one. */
export function fixFor({ target, isIdentityProvider }, errorResponse) {
    const { error, summary } = errorResponse;
    if (mentionsDpop(errorResponse))
        return target.oauth.dpop === false ? 'remove oauth.dpop: false' : PROOF_FIX;
    if (isIdentityProvider && error.endsWith('_client'))
        return 'check clientId and clientSecretEnv in oauth.identityProvider';
    if (error === 'invalid_client' && target.oauth.privateKey) {
        return 'check oauth.clientId and oauth.privateKeyFile; the provider may also need oauth.keyId, or its token endpoint as oauth.assertionAudience';
    }
    // Entra ID reports a resource that does not match the scopes under a general code.
    const code = summary.includes('AADSTS9010010') ? 'invalid_target' : error;
    return Object.hasOwn(FIX_FOR_ERROR, code) ? FIX_FOR_ERROR[code] : undefined;
}
/** The fault for a refused proof, which says nothing against the grant. Undefined for any other error. */
export function proofRejected(context, errorResponse) {
    if (!mentionsDpop(errorResponse))
        return undefined;
    const message = `the authorization server wants a valid DPoP proof (${errorResponse.summary})`;
    const remedy = context.target.oauth.dpop === false ? 'user' : 'time';
    return new Fault('proof-rejected', message, fixFor(context, errorResponse), { remedy });
}
