// Who we are to an authorization server: a configured client, a metadata document, or a dynamic registration (RFC 7591).
import { Fault } from '../../fault/fault.js';
import { conceal } from '../../fault/redact.js';
import { stringOr, stringsIn } from '../../platform/json.js';
import { PACKAGE } from '../../platform/package.js';
import { ask, isOutage, signInFailed, unavailable, sameIssuer } from './provider.js';
export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
/** The earlier dynamic registration, if it still serves. */
export function reusableClient(earlier, { server }, scope) {
    const registration = earlier?.client.registration;
    if (!registration || registration.doubted || !sameIssuer(earlier.server.issuer, server.issuer))
        return undefined;
    const expired = (registration.secretExpiresAt ?? Infinity) < Date.now();
    return expired || registration.scope !== scope ? undefined : earlier.client;
}
async function register(context, discovery, wish, signal) {
    const { metadata, server } = discovery;
    const fix = 'register an app with the provider and set oauth.clientId (and oauth.clientSecretEnv, oauth.callbackPort), ' +
        "or use an API token with tokenEnv, or the vendor's local server";
    const endpoint = stringOr(metadata.registration_endpoint, undefined);
    if (!endpoint)
        throw new Fault('registration-refused', `${server.issuer} does not let clients register themselves`, fix);
    const { redirectUri, scope } = wish;
    const grants = stringsIn(metadata.grant_types_supported);
    const refreshes = grants.length === 0 || grants.includes('refresh_token');
    const methods = ['none', 'client_secret_basic', 'client_secret_post'];
    const body = JSON.stringify({
        client_name: PACKAGE.name,
        software_version: PACKAGE.version,
        application_type: 'native',
        grant_types: [redirectUri ? 'authorization_code' : DEVICE_GRANT, ...(refreshes ? ['refresh_token'] : [])],
        response_types: redirectUri ? ['code'] : [],
        redirect_uris: redirectUri ? [redirectUri] : [],
        token_endpoint_auth_method: methods.find(method => server.authMethods.includes(method)) ?? 'none',
        scope,
    });
    const step = 'registering with the authorization server';
    const reply = await ask(context, step, endpoint, signal, { headers: { 'content-type': 'application/json' }, body });
    if (isOutage(reply))
        throw unavailable(step, reply.summary, reply.retryAfterMs);
    const { client_id, client_secret, client_secret_expires_at, token_endpoint_auth_method } = reply.fields ?? {};
    if (!reply.ok || typeof client_id !== 'string' || client_id === '') {
        if (discovery.guessed) {
            const message = `the server wants credentials, but shows no sign of OAuth (registering gave ${reply.summary})`;
            throw new Fault('registration-refused', message, 'set tokenEnv, or headerEnv, to the variable that holds its key');
        }
        const closed = reply.status === 401 || reply.status === 403;
        const message = `${server.issuer} ${closed ? 'admits approved clients only' : 'refused to register this client'}`;
        throw new Fault('registration-refused', `${message} (${reply.summary})`, closed ? fix : `check oauth.scopes and oauth.callbackHost; or ${fix}`);
    }
    const secret = stringOr(client_secret, undefined);
    conceal(`registration ${context.name}`, secret);
    return {
        id: client_id,
        registration: {
            secret,
            secretExpiresAt: Number(client_secret_expires_at) * 1000 || undefined,
            authMethod: stringOr(token_endpoint_auth_method, undefined),
            redirectUri,
            scope,
        },
    };
}
export async function chooseClient(context, discovery, earlier, wish, signal) {
    const { clientId, clientMetadataUrl, issuer } = context.target.oauth;
    if (clientId) {
        // Otherwise the MCP server could pick who receives the client's secret.
        if (!issuer && earlier?.client.id === clientId && !sameIssuer(earlier.server.issuer, discovery.server.issuer)) {
            const message = `oauth.clientId belongs to ${earlier.server.issuer}, but the server now names ${discovery.server.issuer}`;
            throw signInFailed(context, message, 'if you trust the new one, set oauth.issuer to it');
        }
        return { id: clientId };
    }
    if (clientMetadataUrl && discovery.metadata.client_id_metadata_document_supported === true) {
        return { id: clientMetadataUrl };
    }
    const reusable = reusableClient(earlier, discovery, wish.scope);
    if (reusable && reusable.registration?.redirectUri === wish.redirectUri)
        return reusable;
    return register(context, discovery, wish, signal);
}
