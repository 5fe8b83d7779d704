var _a;
// The authorization code grant, with PKCE.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-4.1
import { randomBytes } from 'node:crypto';
import { codeOf, Fault, messageOf } from '../../../fault/fault.js';
import { stringOr, stringsIn } from '../../../platform/json/json.js';
import { SerialQueue } from '../../../platform/serial-queue.js';
import { abortable, detach, onAbort, sleep } from '../../../platform/time.js';
import { pastedResponses } from '../pasted-address.js';
import { chooseClient, reusableClient } from './client.js';
import { createPkce } from './flow.js';
import { createDpopKey } from './dpop.js';
import { listen } from './callback-listener.js';
import { advertisesPkce, assertSafeUrl, signInFailed } from './provider.js';
import { coversScope, OFFLINE_ACCESS, remainingScopes } from './scope.js';
import { toErrorResponse, mentionsDpop, requestTokens, } from './token-endpoint.js';
const MAX_LISTEN_TRIES = 15;
/** These are about the settings. Providers refuse a damaged code under many other names. */
const NOT_ABOUT_CODE = /^(invalid_(client|scope|target|resource|dpop_proof)|unauthorized_client|redirect_uri_mismatch)$/;
/** A configured port is required. Without one, the port of the earlier registration saves a new registration. */
async function bind({ context, discovery, registered, scopes, signal, claimPort, }) {
    const { oauth } = context.target;
    const redirectUri = reusableClient(registered, discovery, scopes[0])?.registration?.redirectUri;
    const port = oauth.callbackPort || Number(URL.parse(redirectUri ?? '')?.port ?? 0);
    for (let tries = 1;; tries++) {
        try {
            return await listen(oauth, tries === 1 ? port : oauth.callbackPort);
        }
        catch (error) {
            if (tries === MAX_LISTEN_TRIES) {
                const message = `the sign-in cannot listen on ${oauth.callbackHost} port ${port} (${codeOf(error)})`;
                throw signInFailed(context, message, 'stop the process that uses that port, or change oauth.callbackPort');
            }
        }
        if (!oauth.callbackPort)
            continue;
        await claimPort();
        await sleep(100, signal);
    }
}
/**
 * OpenID Connect grants offline_access only with prompt=consent, but Entra ID then requires an administrator's approval.
 * So it is sent only if it is advertised, or if the last sign-in gave no refresh token.
 */
function needsConsentPrompt({ discovery, earlier }, scope) {
    const advertised = stringsIn(discovery.metadata.prompt_values_supported).includes('consent');
    const gaveNoRefreshToken = earlier?.tokens !== undefined && !earlier.tokens.refresh;
    return coversScope(scope, OFFLINE_ACCESS) && (advertised || gaveNoRefreshToken);
}
/** @see https://www.rfc-editor.org/rfc/rfc9207#section-2.4 */
function wrongIssuer({ context, discovery }, response) {
    const { issuer } = discovery.server;
    const iss = response.get('iss');
    if (iss === null ? discovery.metadata.authorization_response_iss_parameter_supported !== true : iss === issuer)
        return undefined;
    const message = `the answer to the sign-in did not come from ${issuer} (iss is ${iss === null ? 'missing' : 'different'})`;
    return signInFailed(context, message);
}
function codeIn(response) {
    return response.has('error') ? null : response.get('code');
}
/** A provider may fail on a damaged code, instead of refusing it. */
function outageAsRefusal(error) {
    if (error instanceof Fault && error.remedy === 'time')
        return toErrorResponse(error.message, null);
    throw error;
}
/** One trip to the provider and back. If the provider refuses a scope that we added, or wants DPoP, another request follows. */
class AuthorizationRequest {
    authorizationUrl;
    hasFewerScopes;
    /** Resolves to nothing once the grant is saved, or else to the request that follows. */
    result;
    #setup;
    #state = randomBytes(24).toString('base64url');
    #pkce = createPkce();
    #scopes;
    #responses = new SerialQueue();
    #outcome = Promise.withResolvers();
    #next = Promise.withResolvers();
    next = this.#next.promise;
    #following;
    #isAnswered = false;
    constructor(setup, scopes) {
        const { context, discovery, client, redirectUri, endpoint } = setup;
        const url = new URL(endpoint);
        const params = {
            response_type: 'code',
            client_id: client.id,
            ...this.#pkce.params,
            redirect_uri: redirectUri,
            state: this.#state,
            scope: scopes[0],
            prompt: needsConsentPrompt(setup, scopes[0]) ? 'consent' : undefined,
            resource: discovery.resource,
            // Binds the code to the key (RFC 9449, section 10).
            dpop_jkt: setup.dpopKey?.thumbprint,
            ...context.target.oauth.authorizationParams,
        };
        for (const [name, value] of Object.entries(params))
            if (value !== undefined)
                url.searchParams.set(name, value);
        this.authorizationUrl = url.href;
        this.#setup = setup;
        this.#scopes = scopes;
        this.hasFewerScopes = scopes !== setup.scopes;
        this.result = abortable(this.#outcome.promise, setup.signal);
        detach(this.result);
    }
    /** Gives the browser's response to the request with its `state`, and returns that request. Only the first counts. */
    deliver(response) {
        if (response.get('state') !== this.#state)
            return this.#following?.deliver(response);
        const redeem = async () => {
            if (this.#isAnswered)
                return;
            // Checked first, because the error text of another issuer must not be shown either.
            const fault = wrongIssuer(this.#setup, response);
            if (fault)
                throw fault;
            await this.#conclude(response, await this.#redeem(response));
        };
        this.#responses.run(redeem).catch(this.#outcome.reject);
        return this;
    }
    /** Takes the readings of a pasted address. Unlike the browser's, it may be damaged, so a bad one ends nothing. */
    async paste(readings) {
        const own = readings.filter(reading => reading.get('state') === this.#state && !wrongIssuer(this.#setup, reading));
        if (own.length === 0)
            return this.#following ? this.#following.paste(readings) : {};
        return this.#responses
            .run(() => this.#tryReadings(own))
            .catch((error) => {
            this.#outcome.reject(error);
        });
    }
    async done() {
        await (await this.result)?.done();
    }
    async #tryReadings(readings) {
        // If another request has followed this one, the address is an old one.
        if (this.#isAnswered)
            return this.#following && {};
        let refusal;
        for (const response of readings) {
            const result = await this.#redeem(response).catch(outageAsRefusal);
            if ('error' in result && codeIn(response) && this.#mayBeAboutCode(result)) {
                refusal ??= result.summary;
                continue;
            }
            await this.#conclude(response, result);
            // We cannot redirect a browser on another machine to the request that follows.
            if (this.#following)
                this.#next.resolve(this.#following);
            return undefined;
        }
        return { refusal };
    }
    #mayBeAboutCode(refusal) {
        const bringsNewLink = this.#lacksKey(refusal) || remainingScopes(this.#scopes, refusal).length > 0;
        return !bringsNewLink && !NOT_ABOUT_CODE.test(refusal.error);
    }
    #lacksKey(refusal) {
        const { dpopKey, context } = this.#setup;
        return !dpopKey && context.target.oauth.dpop !== false && (refusal.lackedProof ?? mentionsDpop(refusal));
    }
    async #redeem(response) {
        const { context, discovery, client, dpopKey, redirectUri: redirect_uri, signal } = this.#setup;
        const code = codeIn(response);
        if (!code) {
            const description = context.target.secrets.maskFault(response.get('error_description') ?? '');
            return toErrorResponse(response.get('error') ?? 'no code', description);
        }
        const params = { grant_type: 'authorization_code', code, code_verifier: this.#pkce.verifier, redirect_uri };
        return requestTokens(context, { server: discovery.server, client, resource: discovery.resource, dpopKey }, params, signal);
    }
    async #conclude(response, result) {
        const { context, discovery, save, refused } = this.#setup;
        this.#isAnswered = true;
        if (!('error' in result))
            await save(result, this.#scopes[0]);
        else if (this.#lacksKey(result)) {
            const dpopKey = await createDpopKey(context, discovery.server);
            this.#following = new _a({ ...this.#setup, dpopKey }, this.#scopes);
        }
        else {
            const remaining = remainingScopes(this.#scopes, result);
            if (remaining.length === 0)
                await refused(codeIn(response) ? 'the provider refused the code' : 'the sign-in was refused', result);
            this.#following = new _a(this.#setup, remaining);
        }
        this.#outcome.resolve(this.#following);
    }
}
_a = AuthorizationRequest;
async function outcomeOf({ result }, name) {
    try {
        const following = await result;
        if (following)
            return { location: following.authorizationUrl };
        return { status: 200, title: `Signed in to ${name}`, text: 'You can close this tab and go back to dsh.' };
    }
    catch (error) {
        return { status: 400, title: `Not signed in to ${name}`, text: messageOf(error) };
    }
}
export async function startCodeFlow(options) {
    const { context, discovery, scopes, signal } = options;
    const { server, metadata } = discovery;
    if (!context.target.oauth.assumePkce && !advertisesPkce(metadata)) {
        const fix = 'if the provider does support it, set oauth.assumePkce: true';
        throw signInFailed(context, `${server.issuer} does not say that it supports PKCE with S256`, fix);
    }
    const endpoint = assertSafeUrl(context, stringOr(metadata.authorization_endpoint, ''));
    assertSafeUrl(context, server.tokenEndpoint);
    const listener = await bind(options);
    onAbort(signal, () => listener.close());
    const { redirectUri } = listener;
    const client = await chooseClient(options, { scope: scopes[0], redirectUri });
    const first = new AuthorizationRequest({ ...options, endpoint, client, redirectUri }, scopes);
    listener.onCallback = response => {
        const request = first.deliver(response);
        return request && outcomeOf(request, context.name);
    };
    const done = first.done();
    detach(done);
    return { client, instructions: first, redirectUri, paste: text => first.paste(pastedResponses(text)), done };
}
