// The client credentials grant, which needs no user.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-4.4
import { Fault } from '../../../fault/fault.js';
import { chooseClient } from './client.js';
import { discover } from './discovery.js';
import { chooseScopes, remainingScopes } from './scope.js';
import { fixFor, requestTokens } from './token-endpoint.js';
export async function clientCredentialsGrant(context, earlier, challenge, signal) {
    const { oauth } = context.target;
    const discovery = await discover(context, challenge, signal, { previous: earlier?.server });
    let scopes = chooseScopes(oauth, discovery, challenge?.scope, earlier);
    const client = await chooseClient({ context, discovery, earlier, registered: earlier, signal }, { scope: scopes[0], redirectUri: undefined });
    const tokenClient = { server: discovery.server, client, resource: discovery.resource };
    for (;;) {
        const [scope] = scopes;
        const params = { scope, ...oauth.authorizationParams, grant_type: 'client_credentials' };
        const result = await requestTokens(context, tokenClient, params, signal);
        if (!('error' in result))
            return { ...tokenClient, ...result, requestedScope: scope };
        scopes = remainingScopes(scopes, result);
        if (scopes.length > 0)
            continue;
        const message = `the authorization server refused the client (${result.summary})`;
        throw new Fault('token-rejected', message, fixFor(context, result) ?? 'check oauth.clientId and oauth.scopes');
    }
}
