// The life of a sign-in, through `dsh-mcp` and a stand-in for the user's browser.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { launch, PACKAGE, patchPath, row, writeRows } from '../../support/dsh.js'
import { sleep, tempDir, until } from '../../support/util.js'
import { connect, PACKED_CLI } from './plugin.js'

export const USER = { username: 'test-user', password: 'made-up' }
/** Long enough for a call to arrive on a busy machine, and short enough to wait for. */
export const TOKEN_SECONDS = 6
const MAX_PAGES = 15
const SIGN_IN_LINK = /http:\S+\/(?:authorize|auth|device)\?\S+(?=\s)/g

const attribute = (tag, name) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1].replaceAll('&amp;', '&') ?? ''

/** Follows redirects, and submits each form as a user who signs in and agrees. */
async function browse(link, cookies) {
  let [url, body] = [new URL(link), undefined]
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    assert.equal(url.hostname, '127.0.0.1')
    const headers = { cookie: Array.from(cookies, pair => pair.join('=')).join('; ') }
    const response = await fetch(url, { ...(body && { method: 'POST', body }), headers, redirect: 'manual' })
    for (const cookie of response.headers.getSetCookie()) cookies.set(.../^([^=]+)=([^;]*)/.exec(cookie).slice(1))
    const page = await response.text()
    const [location, form] = [response.headers.get('location'), /<form[^>]*>/.exec(page)?.[0]]
    if (!location && !form) return
    const hidden = (page.match(/<input[^>]*"hidden"[^>]*>/g) ?? []).map(tag => [
      attribute(tag, 'name'),
      attribute(tag, 'value'),
    ])
    const fields = { ...Object.fromEntries(hidden), ...USER, accept: 'Yes', action: 'approve' }
    body = location ? undefined : new URLSearchParams(fields)
    url = new URL(location ?? attribute(form, 'action'), url)
  }
  assert.fail(`the sign-in went round in circles at ${url}`)
}

/** A dsh home with one row. `run` runs `dsh-mcp` there, opens each link that it prints in one browser, and gives its output. */
export function accountFor(t, config, env) {
  const home = tempDir()
  writeRows(home, 'web', [row({ serverName: 'fx', ...config }, PACKAGE)])
  writeFileSync(join(dirname(patchPath(home, 'web')), 'package.json'), '{}')
  const cookies = new Map()
  async function run(...args) {
    const cli = launch(t, process.execPath, [PACKED_CLI, '--dsh-profile', 'web', ...args], { home, env })
    const output = () => `${cli.stdout}\n${cli.stderr}`
    const opened = new Set()
    await until(async () => {
      const link = [cli.stdout, cli.stderr]
        .flatMap(text => text.match(SIGN_IN_LINK) ?? [])
        .find(found => !opened.has(found))
      if (link) opened.add(link)
      if (link) await browse(link, cookies)
      return cli.code !== undefined
    }, 120_000)
    assert.equal(cli.code, 0, output())
    return output()
  }
  return { home, run }
}

/** Calls until the first token has been replaced by one that works too. */
export async function callUntilRenewed(client) {
  const first = await client.read('token_digest')
  await until(async () => {
    await sleep(500)
    return (await client.read('token_digest')) !== first
  })
  assert.deepEqual(client.cards, [], 'the user was asked to sign in again')
}

/** Signs in as often as `logins` says, calls across a renewal, and signs out. */
export async function signInRenewAndSignOut(t, config, { env, logins = 1 } = {}) {
  const account = accountFor(t, config, env)
  for (let n = 0; n < logins; n++) await account.run('login', 'fx', '--no-browser')
  await callUntilRenewed(await connect(t, config, { home: account.home, typed: '' }))
  assert.match(await account.run('logout', 'fx'), /provider revoked/)
}
