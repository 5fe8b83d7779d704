// The authorization code grant with PKCE (RFC 6749, section 4.1; RFC 7636).
import { randomBytes } from 'node:crypto'
import { startAuthorization } from '@modelcontextprotocol/client'
import { codeOf, messageOf } from '../../fault/fault.ts'
import { stringOr, stringsIn } from '../../platform/json.ts'
import { abortable, detach, onAbort, sleep } from '../../platform/time.ts'
import { chooseClient, reusableClient } from './client.ts'
import type { Flow, Plan } from './flow.ts'
import { listen, type Listener, type Outcome } from './listener.ts'
import { signInFailed, vetted } from './provider.ts'
import { scopeList } from './scope.ts'
import { denial, fixFor, requestTokens } from './token-endpoint.ts'

const PORT_HANDOVER_TRIES = 15

/** A fixed port must be had. Otherwise an earlier registration's port is preferred, to spare a new registration. */
async function bind({ context, discovery, earlier, scope, signal, claimPort }: Plan): Promise<Listener> {
  const { oauth } = context.target
  const registered = reusableClient(earlier, discovery, scope)?.registration?.redirectUri
  const port = oauth.callbackPort || Number(URL.parse(registered ?? '')?.port ?? 0)
  for (let tries = 1; ; tries++) {
    try {
      return await listen(oauth, tries === 1 ? port : oauth.callbackPort)
    } catch (error) {
      if (tries === PORT_HANDOVER_TRIES) {
        const message = `the sign-in cannot listen on ${oauth.callbackHost} port ${port} (${codeOf(error)})`
        throw signInFailed(context, message, 'end what uses that port, or change oauth.callbackPort')
      }
    }
    if (!oauth.callbackPort) continue
    await claimPort()
    await sleep(100, signal)
  }
}

/**
 * OpenID Connect grants offline_access only with prompt=consent, which Entra turns into a demand for an admin.
 * So it is sent only where it is advertised, or where the last sign-in came back with no refresh token.
 */
function needsConsentPrompt({ discovery, earlier, scope }: Plan): boolean {
  const advertised = stringsIn(discovery.metadata.prompt_values_supported).includes('consent')
  const lacked = earlier?.tokens !== undefined && !earlier.tokens.refresh
  return scopeList(scope).includes('offline_access') && (advertised || lacked)
}

/** The code in an authorization response whose `state` is right. */
function codeIn(params: URLSearchParams, { context, discovery }: Plan): string {
  const iss = params.get('iss')
  const { issuer } = discovery.server
  // RFC 9207. Checked first: another issuer's error text is not to be shown either.
  if (iss === null ? discovery.metadata.authorization_response_iss_parameter_supported === true : iss !== issuer) {
    const message = `the answer to the sign-in did not come from ${issuer} (iss is ${iss === null ? 'missing' : 'different'})`
    throw signInFailed(context, message)
  }
  const code = params.get('code')
  if (code && !params.has('error')) return code
  const denied = denial(params.get('error') ?? 'no code', params.get('error_description'))
  throw signInFailed(context, `the sign-in was refused (${denied.summary})`, fixFor(denied))
}

export async function startCodeFlow(plan: Plan): Promise<Flow> {
  const { context, discovery, scope, earlier, signal } = plan
  const { oauth } = context.target
  const { server, metadata, resource } = discovery
  if (!oauth.assumePkce && !stringsIn(metadata.code_challenge_methods_supported).includes('S256')) {
    const fix = 'if the provider does support it, set oauth.assumePkce: true'
    throw signInFailed(context, `${server.issuer} does not say that it supports PKCE with S256`, fix)
  }
  const endpoint = vetted(context, stringOr(metadata.authorization_endpoint, ''))
  vetted(context, server.tokenEndpoint)

  const listener = await bind(plan)
  onAbort(signal, () => listener.close())
  const { redirectUri } = listener
  const client = await chooseClient(context, discovery, earlier, { scope, redirectUri }, signal)
  const state = randomBytes(24).toString('base64url')
  const { authorizationUrl, codeVerifier } = await startAuthorization(server.issuer, {
    metadata: { authorization_endpoint: endpoint.href, response_types_supported: ['code'] } as never,
    clientInformation: { client_id: client.id },
    redirectUrl: redirectUri,
    scope,
    state,
    resource,
    skipOfflineAccessConsentPrompt: !needsConsentPrompt(plan),
  })
  for (const [name, value] of Object.entries(oauth.authorizationParams)) authorizationUrl.searchParams.set(name, value)

  // Only the first answer with the right state counts, whether it was pasted or came to the listener.
  const answer = Promise.withResolvers<URLSearchParams>()
  const take = (params: URLSearchParams): boolean => {
    if (params.get('state') === state) answer.resolve(params)
    return params.get('state') === state
  }
  const done = abortable(answer.promise, signal).then(async params => {
    const code = codeIn(params, plan)
    const exchange = { grant_type: 'authorization_code', code, code_verifier: codeVerifier, redirect_uri: redirectUri }
    const tokens = await requestTokens(context, { server, client, resource }, exchange, signal)
    if ('error' in tokens)
      throw signInFailed(context, `the provider refused the code (${tokens.summary})`, fixFor(tokens))
    await plan.save(client, tokens)
  })
  detach(done)
  const outcome = (): Promise<Outcome> =>
    done.then(
      () => ({
        status: 200,
        title: `Signed in to ${context.name}`,
        text: 'You can close this tab and go back to dsh.',
      }),
      (error: unknown) => ({ status: 400, title: `Not signed in to ${context.name}`, text: messageOf(error) }),
    )
  listener.onCallback = params => (take(params) ? outcome() : undefined)
  return {
    client,
    link: authorizationUrl.href,
    redirectUri,
    // A terminal may have wrapped the address, and a chat may have quoted it.
    paste: text => take(new URLSearchParams(text.replace(/[\s"'<>`]/g, '').replace(/^[^?]*\?|#.*$/g, ''))),
    done,
  }
}
