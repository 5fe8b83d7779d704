// Requests that the client authenticates (token, device authorization, revocation), and what their replies mean.
import { excerpt } from '../../../fault/redact.js';
import { isObject, stringOr } from '../../../platform/json/json.js';
import { clientProofs } from './client-auth.js';
import { authServerRequest, isOutage, unavailable, unsupportedTokenType, } from './provider.js';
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
/** Posts a form as the client. Each request authenticates in one way, and a refused way is followed by the next. */
export async function postAsClient(context, step, url, tokenClient, params, signal) {
    const post = ({ authorization, params: proof }) => {
        const fields = Object.entries({ ...params, ...proof }).filter((entry) => !!entry[1]);
        const headers = { 'content-type': 'application/x-www-form-urlencoded', ...(authorization && { authorization }) };
        context.target.secrets.register('proofs', authorization, params.code, params.code_verifier, params.device_code, proof?.client_assertion);
        return authServerRequest(context, step, url, signal, { headers, body: new URLSearchParams(fields).toString() });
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
 * Tokens, or the provider's error. Throws `auth-server-unavailable` for a reply that is neither.
 * @see https://www.rfc-editor.org/rfc/rfc6749#section-5.1
 */
export async function requestTokens(context, tokenClient, params, signal) {
    const step = 'the token request';
    const obtainedAt = Date.now();
    const { server, resource } = tokenClient;
    const form = { ...params, resource };
    const { reply, client } = await postAsClient(context, step, server.tokenEndpoint, tokenClient, form, signal);
    const outer = reply.fields ?? {};
    // Slack nests a user's token.
    const fields = !outer.access_token && isObject(outer.authed_user) ? outer.authed_user : outer;
    const access = stringOr(fields.access_token, undefined);
    if (reply.ok && access && /^[\x21-\x7e]+$/.test(access)) {
        const lifetime = Number(fields.expires_in) * 1000;
        const refresh = stringOr(fields.refresh_token, undefined);
        context.target.secrets.register('tokens', access, refresh);
        // Only types that need a proof of possession are refused: Slack calls its bearer tokens "user" and "bot".
        const type = stringOr(fields.token_type, '');
        if (/^(dpop|pop|mac)$/i.test(type))
            throw unsupportedTokenType('the provider issues', type);
        // Some providers send zero for a token that does not expire.
        const expiresAt = lifetime > 0 && lifetime < 1e14 ? obtainedAt + lifetime : undefined;
        return { client, tokens: { access, refresh, scope: stringOr(fields.scope, undefined), obtainedAt, expiresAt } };
    }
    const errorResponse = readErrorResponse(reply);
    if (errorResponse)
        return errorResponse;
    throw unavailable(step, reply.ok ? `the reply had no token (${reply.summary})` : reply.summary, reply.retryAfterMs);
}
const DPOP_FIX = 'this plugin does not support DPoP: ask the provider to allow bearer tokens, or use tokenEnv';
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
export function fixFor({ target }, { error, summary }) {
    if (/dpop/i.test(summary))
        return DPOP_FIX;
    if (error === 'invalid_client' && target.oauth.privateKey) {
        return 'check oauth.clientId and oauth.privateKeyFile; the provider may also need oauth.keyId, or its token endpoint as oauth.assertionAudience';
    }
    // Entra ID reports a resource that does not match the scopes under a general code.
    const code = summary.includes('AADSTS9010010') ? 'invalid_target' : error;
    return Object.hasOwn(FIX_FOR_ERROR, code) ? FIX_FOR_ERROR[code] : undefined;
}
