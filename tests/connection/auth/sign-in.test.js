// When a sign-in starts, and its way through the browser and the loopback listener.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { slashMcp } from '../../support/command.js'
import { startHostWithAgents } from '../../support/conversations.js'
import { hostWith, linkIn, WAIT } from '../../support/host.js'
import { opensLink, signIn, startProvider } from '../../support/provider.js'
import { serve, sleep, tempDir } from '../../support/util.js'

const lastRedirectUri = provider => provider.seen('/authorize').at(-1).params.redirect_uri

test('a server that lets strangers list is signed in to at the first call that needs it (Google Drive)', async t => {
  const provider = await startProvider(t, {
    allows: (message, grant) => message?.params?.name !== 'echo' || grant !== undefined,
  })
  const alone = await hostWith(t, { url: provider.mcp.url })
  assert.match(await alone.echo(), /sign-in-required/)
  assert.equal((await alone.call('mcp__fx__wait', { ms: 1 })).text, 'waited')
  assert.match((await alone.call('mcp_status')).text, /\[connected\].*\n.*some tools need a sign-in/)
  assert.equal(await (await hostWith(t, { url: provider.mcp.url }, { answer: opensLink })).echo(), 'echo:hi')
  const strict = await hostWith(t, provider.config, { answer: opensLink })
  assert.equal(strict.status().state, 'needs-auth')
  assert.match(await slashMcp(strict, 'login fx'), /^Signed in/)
})

test('a registration and its port are reused, until a sign-in with them does not finish (Supabase, Atlassian)', async t => {
  // A provider that can revoke gets a new client while the old one has tokens.
  const provider = await startProvider(t, { metadata: { revocation_endpoint: undefined } })
  let answer = opensLink
  const host = await signIn(t, provider, {}, { answer: card => answer(card) })
  await slashMcp(host, 'login fx')
  assert.equal(provider.seen('/register').length, 1)
  assert.equal(lastRedirectUri(provider), provider.seen('/register')[0].params.redirect_uris[0])
  answer = card => ({ selected: [card.options[0].label] })
  await slashMcp(host, 'login fx')
  provider.grants.clear()
  assert.equal(await host.echo(), 'echo:hi')
  answer = opensLink
  await slashMcp(host, 'login fx')
  assert.equal(provider.seen('/register').length, 2)
})

test('a busy port moves a dynamic client, and is a fault for a fixed one', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  const { port } = await serve(t, () => {}, { port: Number(new URL(lastRedirectUri(provider)).port) })
  assert.match(await slashMcp(host, 'login fx'), /^Signed in/)
  assert.equal(provider.seen('/register').length, 2)
  assert.match((await signIn(t, provider, { callbackPort: port })).outcome, /EADDRINUSE.*oauth\.callbackPort/)
})

test('a wrong or missing iss stops the sign-in, and its error text is not shown', async t => {
  const wrong = await startProvider(t, { callback: { iss: 'https://evil.example.test', error: 'call_this_number' } })
  assert.match((await signIn(t, wrong)).outcome, /^(?!.*call_this_number).*iss is different/)
  const missing = await startProvider(t, { metadata: { authorization_response_iss_parameter_supported: true } })
  assert.match((await signIn(t, missing)).outcome, /iss is missing/)
  assert.deepEqual(wrong.seen('/token'), [])
  assert.deepEqual(missing.seen('/token'), [])
})

test('the listener survives stray requests, outlasts the connect timeout, and escapes its page', async t => {
  const provider = await startProvider(t, {
    callback: { error: 'denied', error_description: '<script>alert(1)</script>' },
  })
  const page = Promise.withResolvers()
  const answer = async card => {
    const callback = new URL(linkIn(card)).searchParams.get('redirect_uri')
    const strays = await Promise.all(
      [`${callback}?code=x&state=wrong`, new URL('/favicon.ico', callback), callback].map(url => fetch(url)),
    )
    // The user takes longer than connectTimeoutMs.
    await sleep(4100)
    page.resolve({ strayStatuses: strays.map(({ status }) => status), html: await (await fetch(linkIn(card))).text() })
    return WAIT
  }
  assert.match(
    (await signIn(t, provider, {}, { answer, config: { connectTimeoutMs: 4000 } })).outcome,
    /refused \(denied/,
  )
  const { strayStatuses, html } = await page.promise
  assert.deepEqual(strayStatuses, [400, 400, 400])
  assert.doesNotMatch(html, /<script>/)
  assert.match(html, /&#60;script&#62;/)
})

test('an authorization endpoint that is not a web address is never shown or opened', async t => {
  const provider = await startProvider(t, { metadata: { authorization_endpoint: 'file:///etc/passwd' } })
  const host = await signIn(t, provider)
  assert.match(host.outcome, /sign-in-failed: the sign-in would use file:.*not https/)
  assert.deepEqual(host.cards, [])
})

test('calls that need the same sign-in share its card, side by side or in a row', async t => {
  const provider = await startProvider(t, {
    allows: (message, grant) => message?.method !== 'tools/call' || grant !== undefined,
  })
  const host = await startHostWithAgents(t, { answer: card => ({ selected: [card.options[0].label] }) })
  await host.mount({ url: provider.mcp.url })
  const conversation = host.open(tempDir())
  const echo = () => conversation.call('mcp__fx__echo', { text: 'hi' })
  const results = [...(await Promise.all([echo(), echo(), echo()])), await echo()]
  assert.ok(results.every(({ isError }) => isError))
  assert.equal(host.cards.length, 1)
})
