// The address that a user pastes when the browser is on another machine.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { pastedResponses } from '../../../src/connection/auth/pasted-address.ts'
import { hostWith, linkIn } from '../../support/host.js'
import { consent, startOidc } from '../../support/oidc.js'
import { authorizeIf, signIn, startProvider } from '../../support/provider.js'
import { SEEDED, sendJson } from '../../support/util.js'

const TAKEN = {
  'a full stop': address => `${address}.`,
  'curly quotes': address => `“${address}”`,
  'Chinese words and marks': address => `地址是：「${address}」。`,
  'quotes and brackets': address => `('${address}'),`,
  'a Markdown link': address => `[${address}](${address})`,
  'words around it': address => `Is this it? ${address} thanks`,
  "a shell's backslashes": address => address.replace(/[?&=]/g, '\\$&'),
  'HTML entities': address => address.replaceAll('&', '&amp;'),
  'invisible characters': address => address.replace(/[=&]/g, '$&\u2060'),
  'line breaks': address => address.replace(/.{23}/g, '$&\r\n  '),
  'a fragment': address => `${address}#_=_`,
  'only its query': address => address.split('?')[1],
}

/** Where the browser would end. Keycloak puts the code last, where a slip does not show. */
async function addressFor(card, last = 'code') {
  const url = new URL((await fetch(linkIn(card), { redirect: 'manual' })).headers.get('location'))
  const value = url.searchParams.get(last)
  url.searchParams.delete(last)
  if (value) url.searchParams.append(last, value)
  return url.href
}

test('each slip leaves a reading with the true parameters', () => {
  const value = fc.stringMatching(/^[\w.~-]{0,40}[\w-]$/)
  const holds = (code, state, slip) => {
    const query = new URLSearchParams({ state, iss: 'https://id.example.test', code })
    const readings = pastedResponses(TAKEN[slip](`http://127.0.0.1:1/callback?${query}`))
    assert.ok(readings.map(String).includes(String(query)))
  }
  fc.assert(fc.property(value, value, fc.constantFrom(...Object.keys(TAKEN)), holds), SEEDED)
})

for (const [slip, withSlip] of Object.entries(TAKEN)) {
  test(`an address with ${slip} is taken`, async t => {
    const provider = await startProvider(t)
    const host = await signIn(t, provider, {}, { answer: async card => ({ custom: withSlip(await addressFor(card)) }) })
    assert.match(host.outcome, /\[connected\]/)
    assert.equal(host.cards.length, 1)
  })
}

test('a code that really ends in a full stop is taken', async t => {
  const provider = await startProvider(t)
  const answer = async card => {
    const address = await addressFor(card)
    const [[code, params]] = provider.codes
    provider.codes.set(`${code}.`, params).delete(code)
    return { custom: `${address}.` }
  }
  assert.match((await signIn(t, provider, {}, { answer })).outcome, /\[connected\]/)
})

test('an address that is cut anywhere is asked for again, and the whole one still signs in', async t => {
  const oidc = await startOidc(t)
  let [address, length] = [undefined, 0]
  const answer = async card => {
    address ??= await consent(linkIn(card), { elsewhere: true })
    return { custom: address.slice(0, (length += 7)) }
  }
  const host = await hostWith(t, oidc.config, { answer })
  assert.match((await host.call('mcp_connect', { server: 'fx' })).text, /\[connected\]/)
  assert.equal(host.cards.length, Math.ceil(address.length / 7))
})

for (const [reply, route] of Object.entries({
  invalid_grant: undefined,
  bad_verification_code: (_request, res) => sendJson(res, 200, { error: 'bad_verification_code' }),
  'HTTP 500': (_request, res) => sendJson(res, 500, {}),
})) {
  test(`a cut code that brings ${reply} is asked for again, with what the provider said`, async t => {
    const provider = await startProvider(t, { routes: { '/token': route } })
    let address
    const answer = async card => {
      if (!address) return { custom: (address = await addressFor(card)).slice(0, -3) }
      provider.routes = {}
      return { custom: address }
    }
    const host = await signIn(t, provider, {}, { answer })
    assert.match(host.outcome, /\[connected\]/)
    assert.match(host.cards[1].shown, new RegExp(`${reply}.*cut off`))
  })
}

test('the address of an older link is asked for again', async t => {
  const provider = await startProvider(t, {
    metadata: { scopes_supported: ['offline_access'] },
    routes: authorizeIf(({ scope }) => scope === 'read', 'invalid_scope'),
  })
  const addresses = []
  const answer = async card => {
    addresses.push(await addressFor(card))
    return { custom: addresses[addresses.length === 2 ? 0 : addresses.length - 1] }
  }
  const host = await signIn(t, provider, { scopes: 'read' }, { answer })
  assert.match(host.outcome, /\[connected\]/)
  assert.match(host.cards[2].shown, /That was not the address/)
})

test('a pasted refusal, or a refused client, does end the sign-in', async t => {
  const answer = async card => ({ custom: await addressFor(card) })
  const denying = await startProvider(t, { routes: authorizeIf(() => false, 'access_denied') })
  assert.match((await signIn(t, denying, {}, { answer })).outcome, /the sign-in was refused \(access_denied/)
  const strict = await startProvider(t, {
    routes: { '/token': (_request, res) => sendJson(res, 401, { error: 'invalid_client' }) },
  })
  assert.match((await signIn(t, strict, {}, { answer })).outcome, /refused the code \(invalid_client.*oauth\.clientId/)
})

test('the code of a pasted address from another issuer is not redeemed', async t => {
  const provider = await startProvider(t, { callback: { iss: 'https://other.example.test' } })
  const answer = async card =>
    /not the address/.test(card.shown) ? { selected: [card.options[0].label] } : { custom: await addressFor(card) }
  assert.match((await signIn(t, provider, {}, { answer })).outcome, /cancelled/)
  assert.deepEqual(provider.seen('/token'), [])
})
