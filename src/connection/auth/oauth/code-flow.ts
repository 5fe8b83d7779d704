// The authorization code grant, with PKCE.
// @see https://www.rfc-editor.org/rfc/rfc6749#section-4.1
import { randomBytes } from 'node:crypto'
import { codeOf, Fault, wordsOf } from '../../../fault/fault.ts'
import { t, type Words } from '../../../language/text.ts'
import { stringOr, stringsIn } from '../../../platform/json/json.ts'
import { SerialQueue } from '../../../platform/serial-queue.ts'
import { abortable, detach, onAbort, sleep } from '../../../platform/time.ts'
import { pastedResponses } from '../pasted-address.ts'
import type { OAuthClient } from '../store/grant.ts'
import { chooseClient, reusableClient } from './client.ts'
import { createPkce, type Flow, type Instructions, type FlowOptions, type Slip } from './flow.ts'
import { createDpopKey } from './dpop.ts'
import { listen, type CallbackListener, type CallbackOutcome } from './callback-listener.ts'
import { advertisesPkce, assertSafeUrl, signInFailed } from './provider.ts'
import { coversScope, OFFLINE_ACCESS, remainingScopes, type ScopeChoices } from './scope.ts'
import {
  type OAuthErrorResponse,
  toErrorResponse,
  type IssuedTokens,
  mentionsDpop,
  requestTokens,
} from './token-endpoint.ts'

const MAX_LISTEN_TRIES = 15
/** These are about the settings. Providers refuse a damaged code under many other names. */
const NOT_ABOUT_CODE = /^(invalid_(client|scope|target|resource|dpop_proof)|unauthorized_client|redirect_uri_mismatch)$/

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
      return await listen(oauth, tries === 1 ? port : oauth.callbackPort, context.host)
    } catch (error) {
      if (tries === MAX_LISTEN_TRIES) {
        const message = t`the sign-in cannot listen on ${oauth.callbackHost} port ${port} (${codeOf(error)})`
        throw signInFailed(context, message, t`stop the process that uses that port, or change oauth.callbackPort`)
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
function wrongIssuer({ context, discovery }: FlowOptions, response: URLSearchParams): Fault | undefined {
  const { issuer } = discovery.server
  const iss = response.get('iss')
  if (iss === null ? discovery.metadata.authorization_response_iss_parameter_supported !== true : iss === issuer)
    return undefined
  const message =
    iss === null
      ? t`the answer to the sign-in did not come from ${issuer} (iss is missing)`
      : t`the answer to the sign-in did not come from ${issuer} (iss is different)`
  return signInFailed(context, message)
}

function codeIn(response: URLSearchParams): string | null {
  return response.has('error') ? null : response.get('code')
}

/** A provider may fail on a damaged code, instead of refusing it. */
function outageAsRefusal(error: unknown): OAuthErrorResponse {
  if (error instanceof Fault && error.remedy === 'time') return { error: '', summary: error.words.message }
  throw error
}

/** One trip to the provider and back. If the provider refuses a scope that we added, or wants DPoP, another request follows. */
class AuthorizationRequest implements Instructions {
  readonly authorizationUrl: string
  readonly hasFewerScopes: boolean
  /** Resolves to nothing once the grant is saved, or else to the request that follows. */
  readonly result: Promise<AuthorizationRequest | undefined>
  readonly #setup: CodeFlowSetup
  readonly #state = randomBytes(24).toString('base64url')
  readonly #pkce = createPkce()
  readonly #scopes: ScopeChoices
  readonly #responses = new SerialQueue()
  readonly #outcome = Promise.withResolvers<AuthorizationRequest | undefined>()
  readonly #next = Promise.withResolvers<Instructions>()
  readonly next = this.#next.promise
  #following: AuthorizationRequest | undefined
  #isAnswered = false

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
      // Binds the code to the key (RFC 9449, section 10).
      dpop_jkt: setup.dpopKey?.thumbprint,
      ...context.target.oauth.authorizationParams,
    }
    for (const [name, value] of Object.entries(params)) if (value !== undefined) url.searchParams.set(name, value)
    this.authorizationUrl = url.href
    this.#setup = setup
    this.#scopes = scopes
    this.hasFewerScopes = scopes !== setup.scopes
    this.result = abortable(this.#outcome.promise, setup.signal)
    detach(this.result)
  }

  /** Gives the browser's response to the request with its `state`, and returns that request. Only the first counts. */
  deliver(response: URLSearchParams): AuthorizationRequest | undefined {
    if (response.get('state') !== this.#state) return this.#following?.deliver(response)
    const redeem = async (): Promise<void> => {
      if (this.#isAnswered) return
      // Checked first, because the error text of another issuer must not be shown either.
      const fault = wrongIssuer(this.#setup, response)
      if (fault) throw fault
      await this.#conclude(response, await this.#redeem(response))
    }
    this.#responses.run(redeem).catch(this.#outcome.reject)
    return this
  }

  /** Takes the readings of a pasted address. Unlike the browser's, it may be damaged, so a bad one ends nothing. */
  async paste(readings: readonly URLSearchParams[]): Promise<Slip | undefined> {
    const own = readings.filter(reading => reading.get('state') === this.#state && !wrongIssuer(this.#setup, reading))
    if (own.length === 0) return this.#following ? this.#following.paste(readings) : {}
    return this.#responses
      .run(() => this.#tryReadings(own))
      .catch((error: unknown): undefined => {
        this.#outcome.reject(error)
      })
  }

  async done(): Promise<void> {
    await (await this.result)?.done()
  }

  async #tryReadings(readings: readonly URLSearchParams[]): Promise<Slip | undefined> {
    // If another request has followed this one, the address is an old one.
    if (this.#isAnswered) return this.#following && {}
    let refusal: Words | undefined
    for (const response of readings) {
      const result = await this.#redeem(response).catch(outageAsRefusal)
      if ('error' in result && codeIn(response) && this.#mayBeAboutCode(result)) {
        refusal ??= result.summary
        continue
      }
      await this.#conclude(response, result)
      // We cannot redirect a browser on another machine to the request that follows.
      if (this.#following) this.#next.resolve(this.#following)
      return undefined
    }
    return { refusal }
  }

  #mayBeAboutCode(refusal: OAuthErrorResponse): boolean {
    const bringsNewLink = this.#lacksKey(refusal) || remainingScopes(this.#scopes, refusal).length > 0
    return !bringsNewLink && !NOT_ABOUT_CODE.test(refusal.error)
  }

  #lacksKey(refusal: OAuthErrorResponse): boolean {
    const { dpopKey, context } = this.#setup
    return !dpopKey && context.target.oauth.dpop !== false && (refusal.lackedProof ?? mentionsDpop(refusal))
  }

  async #redeem(response: URLSearchParams): Promise<IssuedTokens | OAuthErrorResponse> {
    const { context, discovery, client, dpopKey, redirectUri: redirect_uri, signal } = this.#setup
    const code = codeIn(response)
    if (!code) {
      const description = context.target.secrets.maskFault(response.get('error_description') ?? '')
      return toErrorResponse(response.get('error') ?? 'no code', description)
    }
    const params = { grant_type: 'authorization_code', code, code_verifier: this.#pkce.verifier, redirect_uri }
    return requestTokens(
      context,
      { server: discovery.server, client, resource: discovery.resource, dpopKey },
      params,
      signal,
    )
  }

  async #conclude(response: URLSearchParams, result: IssuedTokens | OAuthErrorResponse): Promise<void> {
    const { context, discovery, save, refused } = this.#setup
    this.#isAnswered = true
    if (!('error' in result)) await save(result, this.#scopes[0])
    else if (this.#lacksKey(result)) {
      const dpopKey = await createDpopKey(context, discovery.server)
      this.#following = new AuthorizationRequest({ ...this.#setup, dpopKey }, this.#scopes)
    } else {
      const remaining = remainingScopes(this.#scopes, result)
      if (remaining.length === 0)
        await refused(codeIn(response) ? t`the provider refused the code` : t`the sign-in was refused`, result)
      this.#following = new AuthorizationRequest(this.#setup, remaining)
    }
    this.#outcome.resolve(this.#following)
  }
}

async function outcomeOf({ result }: AuthorizationRequest, name: string): Promise<CallbackOutcome> {
  try {
    const following = await result
    if (following) return { location: following.authorizationUrl }
    return { status: 200, title: t`Signed in to ${name}`, text: t`You can close this tab and go back to dsh.` }
  } catch (error) {
    return { status: 400, title: t`Not signed in to ${name}`, text: wordsOf(error) }
  }
}

export async function startCodeFlow(options: FlowOptions): Promise<Flow> {
  const { context, discovery, scopes, signal } = options
  const { server, metadata } = discovery
  if (!context.target.oauth.assumePkce && !advertisesPkce(metadata)) {
    const fix = t`if the provider does support it, set oauth.assumePkce: true`
    throw signInFailed(context, t`${server.issuer} does not say that it supports PKCE with S256`, fix)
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
  const done = first.done()
  detach(done)
  return { client, instructions: first, redirectUri, paste: text => first.paste(pastedResponses(text)), done }
}
