// What keeps Settings → MCP from harming the user: dsh's guard on its channel, and the shell around its code.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../support/browser.js'
import { NEWER_DSH } from '../support/dsh.js'
import { readServers, startWithPage } from '../support/settings-page.js'
import { serve } from '../support/util.js'

const [PATH, METHOD] = NEWER_DSH ? ['/api/mcp-client-plus', 'mcp-client-plus'] : ['/mcp-client-plus/call', 'call']

function adding(name) {
  const action = { type: 'add-url', name, url: 'http://127.0.0.1:1/mcp', headers: [] }
  const body = JSON.stringify({
    type: 'client-request',
    rpcId: '1',
    method: METHOD,
    payload: { method: 'start', action },
  })
  return { method: 'POST', body, headers: { 'content-type': 'application/json' } }
}

test('a request from another origin is refused', NEEDS_BROWSER, async t => {
  const ui = await startWithPage(t, { servers: {} })
  const url = new URL(PATH, ui.web.url).href
  const other = await serve(t, (_req, res) => res.setHeader('content-type', 'text/html').end('<p>Another site</p>'))
  const send = ([target, init]) =>
    fetch(target, init).then(
      ({ status }) => status,
      () => 'blocked',
    )

  const tab = await ui.page.context().newPage()
  await tab.goto(other.origin)
  assert.equal(await tab.evaluate(send, [url, { ...adding('with-preflight'), credentials: 'include' }]), 'blocked')
  const [response] = await Promise.all([
    tab.waitForResponse(url),
    tab.evaluate(send, [url, { ...adding('without-preflight'), credentials: 'include', mode: 'no-cors' }]),
  ])
  assert.equal(response.status(), 403)

  const cookie = (await ui.page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')
  const withLogin = adding('with-the-login')
  assert.equal(
    await send([url, { ...withLogin, headers: { ...withLogin.headers, cookie, origin: other.origin } }]),
    403,
  )
  if (NEWER_DSH) assert.equal(await send([url, adding('without-the-login')]), 401)

  assert.equal(await ui.page.evaluate(send, [url, adding('own-page')]), 200)
  await ui.open()
  await ui.item('own-page').waitFor()
  assert.deepEqual(Object.keys(readServers(ui.home)), ['own-page'])
})

const FAULTS = {
  'a module that dsh lacks': ['require("react/jsx-runtime")', 'require("no-such-module")'],
  'an error at the start': ['const channel = new Channel(', 'const channel = new NoSuchClass('],
  'an error in a view': [
    'function ServerList(',
    'function ServerList() { throw new Error("on purpose") }\nfunction unused(',
  ],
}

test('a fault in our browser code leaves dsh usable', NEEDS_BROWSER, async t => {
  const ui = await startWithPage(t, {
    script: Object.keys(FAULTS).map(fault => ({ text: `An answer despite ${fault}` })),
  })
  const { page } = ui
  for (const [fault, [sound, broken]] of Object.entries(FAULTS)) {
    await t.test(fault, async t => {
      let planted = false
      await page.route(/\/plugins\/.*mcp-client-plus/, async route => {
        const response = await route.fetch()
        const code = await response.text()
        const start = code.indexOf('id: "dsh-mcp-client-plus"')
        planted ||= start >= 0 && code.includes(sound, start)
        await route.fulfill({ response, body: code.slice(0, start) + code.slice(start).replace(sound, broken) })
      })
      t.after(() => page.unrouteAll({ behavior: 'wait' }))
      await ui.chat.reload()
      await ui.openSettings()
      await page.getByRole('button', { name: 'General' }).waitFor()
      assert.ok(planted)
      if (fault === 'an error in a view') {
        await ui.press('MCP', ui.settings)
        await ui.sees('This page has failed.', page)
      } else assert.equal(await ui.settings.getByRole('button', { name: 'MCP', exact: true }).count(), 0)
      await ui.close()
      await ui.chat.say('Are you there?')
      await ui.chat.sees(`An answer despite ${fault}`)
    })
  }
})
