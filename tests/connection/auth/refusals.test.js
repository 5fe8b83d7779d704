// A server may refuse good tokens for a while, as when its token check is down. That must not cost the sign-in.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostWith } from '../../support/host.js'
import { opensLink, signIn, startProvider } from '../../support/provider.js'
import { setVariable } from '../../support/util.js'

test('a call whose fresh token is refused once goes through without a card', async t => {
  const provider = await startProvider(t)
  const host = await signIn(t, provider)
  let refusals = 2
  provider.allows = (message, grant) => grant && !(message?.method === 'tools/call' && refusals-- > 0)
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(host.cards.length, 1)
  assert.equal(provider.mcp.executions('echo'), 1)
})

for (const [user, later] of Object.entries({ 'dismissed its card': () => ({}), 'was not there': undefined })) {
  test(`after a spell of refusals the next call works, though the user ${user}`, async t => {
    const provider = await startProvider(t)
    const { home, dispose } = await signIn(t, provider)
    await dispose()
    const host = await hostWith(t, provider.config, { home, answer: later })
    await host.reaches('connected')
    provider.allows = () => false
    assert.match(await host.echo(), /token-rejected|sign-in-failed/)
    await host.reaches('needs-auth')
    provider.allows = undefined
    const cards = host.cards.length
    assert.equal(await host.echo(), 'echo:hi')
    assert.equal(host.cards.length, cards)
    assert.equal(host.status().state, 'connected')
  })
}

test('a client with the client credentials grant is back at the next call too', async t => {
  const provider = await startProvider(t)
  const oauth = { grant: 'client_credentials', clientId: 'app', clientSecretEnv: setVariable('the-secret') }
  const host = await hostWith(t, { ...provider.config, oauth })
  provider.allows = () => false
  assert.match(await host.echo(), /token-rejected/)
  await host.reaches('failed')
  provider.allows = undefined
  assert.equal(await host.echo(), 'echo:hi')
})

test('where the refusals last, a call asks for a sign-in after one more try', async t => {
  const provider = await startProvider(t)
  const answer = card => {
    provider.allows = undefined
    return opensLink(card)
  }
  const host = await signIn(t, provider, {}, { answer })
  provider.allows = () => false
  assert.equal(await host.echo(), 'echo:hi')
  assert.equal(host.cards.length, 2)
  assert.ok(provider.refreshes().length <= 3, `${provider.refreshes().length} refreshes`)
})

test('a server that refuses even a fresh token needs a sign-in, after one consent and one refresh', async t => {
  const provider = await startProvider(t, { allows: () => false })
  const host = await signIn(t, provider)
  assert.match(host.outcome, /token-rejected: the server refused a fresh token.*oauth\.authorizationParams/)
  assert.equal(host.status().state, 'needs-auth')
  await host.dispose()
  assert.equal(provider.refreshes().length, 1)
  assert.equal(provider.seen('/authorize').length, 1)
})
