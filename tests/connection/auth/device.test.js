// The device authorization grant, against providers that each have a rule of their own.
import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { test } from 'node:test'
import { WAIT } from '../../support/host.js'
import { signIn, startProvider } from '../../support/provider.js'
import { sendJson } from '../../support/util.js'

const CONNECTED = /\[connected\]/

/** `atStart(params)` and `atPoll(params, paramsOfTheStart)` return an OAuth error, or nothing to approve. */
async function signInByDevice(t, { atStart, atPoll }) {
  const provider = await startProvider(t, { resource: { scopes_supported: ['read'] } })
  const started = []
  provider.metadata = {
    device_authorization_endpoint: `${provider.origin}/device`,
    scopes_supported: ['offline_access'],
  }
  provider.routes['/device'] = ({ params }, res) => {
    const error = atStart?.(params)
    if (error) return sendJson(res, 400, error)
    const number = started.push(params)
    const codes = { device_code: `device-${number}`, user_code: `CODE-${number}` }
    return sendJson(res, 200, { ...codes, verification_url: provider.origin, interval: 0.1 })
  }
  provider.routes['/token'] = ({ params }, res) => {
    const error = atPoll?.(params, started.at(-1))
    return error ? sendJson(res, 400, error) : sendJson(res, 200, provider.issue())
  }
  return signIn(t, provider, { grant: 'device_code' }, { answer: () => WAIT })
}

const RULES = {
  'requires PKCE (Keycloak)': {
    atPoll: ({ code_verifier = '' }, { code_challenge }) =>
      createHash('sha256').update(code_verifier).digest('base64url') !== code_challenge && { error: 'invalid_grant' },
  },
  'refuses a PKCE challenge': { atStart: params => params.code_challenge && { error: 'invalid_request' } },
  'refuses a PKCE verifier': { atPoll: params => params.code_verifier && { error: 'invalid_request' } },
  'refuses offline_access at once': { atStart: ({ scope }) => scope !== 'read' && { error: 'invalid_scope' } },
}

for (const [rule, checks] of Object.entries(RULES)) {
  test(`a device sign-in works with a provider that ${rule}`, async t => {
    assert.match((await signInByDevice(t, checks)).outcome, CONNECTED)
  })
}

test('offline_access that is refused after the consent brings a new code (Keycloak)', async t => {
  const refusal = { error: 'not_allowed', error_description: 'Offline tokens not allowed for the user or client' }
  const host = await signInByDevice(t, { atPoll: (_params, { scope }) => scope !== 'read' && refusal })
  assert.match(host.outcome, CONNECTED)
  assert.match(host.cards.at(-1).shown, /refused an optional scope[^]*CODE-2/)
})

test('a device sign-in shows its code, and slows down when it is told to', async t => {
  const polls = []
  const host = await signInByDevice(t, { atPoll: () => polls.push(Date.now()) === 1 && { error: 'slow_down' } })
  assert.match(host.outcome, CONNECTED)
  assert.match(host.cards[0].shown, /CODE-1/)
  assert.ok(polls[1] - polls[0] >= 5000, `the second poll came after ${polls[1] - polls[0]} ms`)
})
