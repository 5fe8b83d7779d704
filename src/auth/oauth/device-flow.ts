// The device authorization grant (RFC 8628).
import { Fault } from '../../fault/fault.ts'
import { excerpt } from '../../fault/redact.ts'
import { stringOr } from '../../platform/json.ts'
import { ignore, sleep } from '../../platform/time.ts'
import { chooseClient, DEVICE_GRANT } from './client.ts'
import type { Flow, Plan } from './flow.ts'
import { signInFailed, unavailable, vetted } from './provider.ts'
import { denialIn, fixFor, postAsClient, requestTokens } from './token-endpoint.ts'

/** The default interval, and what `slow_down` adds to it (section 3.5). */
const STEP_MS = 5000
const SHORTEST_INTERVAL_MS = 100

export async function startDeviceFlow({ context, discovery, scope, earlier, signal, save }: Plan): Promise<Flow> {
  const { server, metadata, resource } = discovery
  const endpoint = stringOr(metadata.device_authorization_endpoint, undefined)
  if (!endpoint) {
    const fix = 'sign in without --device or oauth.grant, and paste the address that the browser ends on'
    throw signInFailed(context, `${server.issuer} does not offer a device sign-in`, fix)
  }
  const client = await chooseClient(context, discovery, earlier, { scope, redirectUri: undefined }, signal)
  const party = { server, client, resource }
  const step = 'asking for a device code'
  const params = { scope, resource, ...context.target.oauth.authorizationParams }
  const reply = await postAsClient(context, step, endpoint, party, params, signal)
  const denial = denialIn(reply)
  if (denial) throw signInFailed(context, `the device sign-in was refused (${denial.summary})`, fixFor(denial))
  const fields = reply.fields ?? {}
  const device_code = stringOr(fields.device_code, undefined)
  // Google's name for it is verification_url.
  const page = stringOr(
    fields.verification_uri_complete ?? fields.verification_uri ?? fields.verification_url,
    undefined,
  )
  if (!reply.ok || !device_code || !page) throw unavailable(step, reply.summary, reply.retryAfterMs)
  const link = vetted(context, page).href

  async function poll(): Promise<void> {
    let interval = Math.max(Number(fields.interval) * 1000 || STEP_MS, SHORTEST_INTERVAL_MS)
    for (;;) {
      await sleep(interval, signal)
      const result = await requestTokens(context, party, { grant_type: DEVICE_GRANT, device_code }, signal).catch(
        (error: unknown) => {
          if (error instanceof Fault && error.remedy === 'time') return { error: 'slow_down', summary: '' }
          throw error
        },
      )
      if (!('error' in result)) return save(client, result)
      if (result.error === 'slow_down') interval += STEP_MS
      else if (result.error !== 'authorization_pending') {
        throw signInFailed(context, `the sign-in was refused (${result.summary})`, fixFor(result))
      }
    }
  }
  const done = poll()
  done.catch(ignore)
  return { client, link, userCode: excerpt(stringOr(fields.user_code, ''), 40), done }
}
