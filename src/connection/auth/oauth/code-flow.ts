// The authorization code grant, with PKCE.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-4.1
import { randomBytes } from 'node:crypto'
import { codeOf, messageOf } from '../../../fault/fault.ts'
import { stringOr, stringsIn } from '../../../platform/json/json.ts'
import { abortable, detach, onAbort, sleep } from '../../../platform/time.ts'
import { pastedResponse } from '../pasted-address.ts'
import type { OAuthClient } from '../store/grant.ts'
import { chooseClient, reusableClient } from './client.ts'
import { createPkce, type Flow, type Instructions, type FlowOptions } from './flow.ts'
import { listen, type CallbackListener, type CallbackOutcome } from './callback-listener.ts'
import { advertisesPkce, assertSafeUrl, signInFailed } from './provider.ts'
import { coversScope, OFFLINE_ACCESS, remainingScopes, type ScopeChoices } from './scope.ts'
import { type OAuthErrorResponse, toErrorResponse, type IssuedTokens, requestTokens } from './token-endpoint.ts'

const MAX_LISTEN_TRIES = 15

/** What all authorization requests of one sign-in share. */
interface CodeFlowSetup extends FlowOptions {
  readonly endpoint: URL
  readonly client: OAuthClient
  readonly redirectUri: string
}

/** A configured port is required. Without one, the port of the earlier registration saves a new registration. */
async function bind({
  context,
  discovery,
  registered,
  scopes,
  signal,
  claimPort,
}: FlowOptions): Promise<CallbackListener> {
  const { oauth } = context.target
  const redirectUri = reusableClient(registered, discovery, scopes[0])?.registration?.redirectUri
  const port = oauth.callbackPort || Number(URL.parse(redirectUri ?? '')?.port ?? 0)
  for (let tries = 1; ; tries++) {
    try {
      return await listen(oauth, tries === 1 ? port : oauth.callbackPort)
    } catch (error) {
      if (tries === MAX_LISTEN_TRIES) {
        const message = `the sign-in cannot listen on ${oauth.callbackHost} port ${port} (${codeOf(error)})`
        throw signInFailed(context, message, 'stop the process that uses that port, or change oauth.callbackPort')
      }
    }
    if (!oauth.callbackPort) continue
    await claimPort()
    await sleep(100, signal)
  }
}

/**
 * OpenID Connect grants offline_access only with prompt=consent, but Entra ID then requires an administrator's approval.
 * So it is sent only if it is advertised, or if the last sign-in gave no refresh token.
 */
function needsConsentPrompt({ discovery, earlier }: FlowOptions, scope: string | undefined): boolean {
  const advertised = stringsIn(discovery.metadata.prompt_values_supported).includes('consent')
  const gaveNoRefreshToken = earlier?.tokens !== undefined && !earlier.tokens.refresh
  return coversScope(scope, OFFLINE_ACCESS) && (advertised || gaveNoRefreshToken)
}

/** @see https://www.rfc-editor.org/rfc/rfc9207#section-2.4 */
function assertIssuer({ context, discovery }: FlowOptions, iss: string | null): void {
  const { issuer } = discovery.server
  if (iss === null ? discovery.metadata.authorization_response_iss_parameter_supported === true : iss !== issuer) {
    const message = `the answer to the sign-in did not come from ${issuer} (iss is ${iss === null ? 'missing' : 'different'})`
    throw signInFailed(context, message)
  }
}

/** One trip to the provider and back. If the provider refuses a scope that we added, another request follows. */
class AuthorizationRequest implements Instructions {
  readonly authorizationUrl: string
  /** Resolves to nothing once the grant is saved, or else to the request that follows. */
  readonly result: Promise<AuthorizationRequest | undefined>
  readonly #setup: CodeFlowSetup
  readonly #state = randomBytes(24).toString('base64url')
  readonly #pkce = createPkce()
  readonly #response = Promise.withResolvers<URLSearchParams>()
  readonly #next = Promise.withResolvers<Instructions>()
  readonly next = this.#next.promise
  #following: AuthorizationRequest | undefined

  constructor(setup: CodeFlowSetup, scopes: ScopeChoices) {
    const { context, discovery, client, redirectUri, endpoint } = setup
    const url = new URL(endpoint)
    const params = {
      response_type: 'code',
      client_id: client.id,
      ...this.#pkce.params,
      redirect_uri: redirectUri,
      state: this.#state,
      scope: scopes[0],
      prompt: needsConsentPrompt(setup, scopes[0]) ? 'consent' : undefined,
      resource: discovery.resource,
      ...context.target.oauth.authorizationParams,
    }
    for (const [name, value] of Object.entries(params)) if (value !== undefined) url.searchParams.set(name, value)
    this.authorizationUrl = url.href
    this.#setup = setup
    this.result = this.#finish(scopes)
    detach(this.result)
  }

  /** Gives an authorization response to the request with its `state`, and returns that request. Only the first counts. */
  deliver(response: URLSearchParams): AuthorizationRequest | undefined {
    if (response.get('state') !== this.#state) return this.#following?.deliver(response)
    this.#response.resolve(response)
    return this
  }

  /** For a browser on another machine, which we cannot redirect to the request that follows. */
  async showFollowing(): Promise<void> {
    const following = await this.result
    if (following) this.#next.resolve(following)
  }

  async done(): Promise<void> {
    await (await this.result)?.done()
  }

  async #finish(scopes: ScopeChoices): Promise<AuthorizationRequest | undefined> {
    const { signal, save, refused } = this.#setup
    const response = await abortable(this.#response.promise, signal)
    // Checked first, because the error text of another issuer must not be shown either.
    assertIssuer(this.#setup, response.get('iss'))
    const code = response.has('error') ? null : response.get('code')
    const result = code
      ? await this.#exchangeCode(code)
      : toErrorResponse(
          response.get('error') ?? 'no code',
          this.#setup.context.target.secrets.maskFault(response.get('error_description') ?? ''),
        )
    if (!('error' in result)) return save(result, scopes[0]).then(() => undefined)
    const remaining = remainingScopes(scopes, result)
    if (remaining.length > 0) return (this.#following = new AuthorizationRequest(this.#setup, remaining))
    return refused(code ? 'the provider refused the code' : 'the sign-in was refused', result)
  }

  #exchangeCode(code: string): Promise<IssuedTokens | OAuthErrorResponse> {
    const { context, discovery, client, redirectUri: redirect_uri, signal } = this.#setup
    const params = { grant_type: 'authorization_code', code, code_verifier: this.#pkce.verifier, redirect_uri }
    return requestTokens(context, { server: discovery.server, client, resource: discovery.resource }, params, signal)
  }
}

async function outcomeOf({ result }: AuthorizationRequest, name: string): Promise<CallbackOutcome> {
  try {
    const following = await result
    if (following) return { location: following.authorizationUrl }
    return { status: 200, title: `Signed in to ${name}`, text: 'You can close this tab and go back to dsh.' }
  } catch (error) {
    return { status: 400, title: `Not signed in to ${name}`, text: messageOf(error) }
  }
}

export async function startCodeFlow(options: FlowOptions): Promise<Flow> {
  const { context, discovery, scopes, signal } = options
  const { server, metadata } = discovery
  if (!context.target.oauth.assumePkce && !advertisesPkce(metadata)) {
    const fix = 'if the provider does support it, set oauth.assumePkce: true'
    throw signInFailed(context, `${server.issuer} does not say that it supports PKCE with S256`, fix)
  }
  const endpoint = assertSafeUrl(context, stringOr(metadata.authorization_endpoint, ''))
  assertSafeUrl(context, server.tokenEndpoint)

  const listener = await bind(options)
  onAbort(signal, () => listener.close())
  const { redirectUri } = listener
  const client = await chooseClient(options, { scope: scopes[0], redirectUri })
  const first = new AuthorizationRequest({ ...options, endpoint, client, redirectUri }, scopes)
  listener.onCallback = response => {
    const request = first.deliver(response)
    return request && outcomeOf(request, context.name)
  }
  const paste = (text: string): boolean => {
    const response = pastedResponse(text)
    const request = response && first.deliver(response)
    if (request) detach(request.showFollowing())
    return request !== undefined
  }
  const done = first.done()
  detach(done)
  return { client, instructions: first, redirectUri, paste, done }
}
