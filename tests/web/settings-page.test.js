// A user on Settings → MCP, in a real browser. Each test starts one dsh, and its steps build on each other.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { serversFilePath } from '../../src/inventory/sources/servers-file.ts'
import { choose, consentIn, NEEDS_BROWSER } from '../support/browser.js'
import { launch, NEWER_DSH } from '../support/dsh.js'
import { startHttp } from '../support/http-server.js'
import { install } from '../support/install.js'
import { consent, startOidc } from '../support/oidc.js'
import { tool } from '../support/protocol.js'
import { readServers, startWithPage, writeServers } from '../support/settings-page.js'
import { stdioServer } from '../support/stdio-server.js'
import { freePort, replaceFile, serve, until } from '../support/util.js'

const HAS_LOGIN = NEWER_DSH
const SECRET = 'made-up-9fK2mQ7xLp4Zr8Tw'

const lastResult = ({ messages }) => ({
  text: `The tool said: ${messages.findLast(({ role }) => role === 'tool').content}`,
})

test('from an empty page to a signed-in server whose tool answers, and back', NEEDS_BROWSER, async t => {
  const oidc = await startOidc(t)
  const script = [{ call: 'mcp__tracker__echo', args: { text: 'three open issues' } }, lastResult]
  const ui = await startWithPage(t, { script })
  const card = ui.item('tracker')
  const link = () => ui.section.getByRole('link', { name: /^Continue at 127/ })
  await ui.open()
  await ui.sees('No servers yet')

  await t.test('a failed add says why, and keeps what was typed', async () => {
    await ui.press('Add a server')
    await ui.field('Name').fill('tracker')
    await ui.field('URL').fill('not a url')
    await ui.press('Add')
    await ui.sees('The server was not added.')
    assert.equal(await ui.field('Name').inputValue(), 'tracker')
    assert.equal(await ui.field('URL').inputValue(), 'not a url')
  })

  await t.test('what was typed outlasts closing Settings, and a lost reply is not called a failure', async () => {
    await ui.close()
    await ui.open()
    await ui.press('Add a server')
    assert.equal(await ui.field('URL').inputValue(), 'not a url')
    const warning = ui.section.locator('.mcpp-error')
    await ui.whileUnreachable(async () => {
      await ui.press('Add')
      await ui.sees('dsh did not answer, so it is not known whether this worked.')
      await warning.waitFor()
    })
    await warning.waitFor({ state: 'detached' })
  })

  await t.test('a page that is drawn anew shows what it knew, and how an action from before has ended', async () => {
    await ui.whileStalled(async () => {
      await ui.press('Add')
      await ui.close()
      await ui.open()
      await ui.sees('No servers yet')
    })
    await ui.sees('The server was not added.')
    await ui.press('Dismiss')
    await ui.press('Add a server')
  })

  await t.test('a URL is added once, however often it is sent', async () => {
    await ui.field('URL').fill(oidc.mcp.url)
    const before = ui.started.length
    await ui.whileStalled(() => ui.section.getByRole('button', { name: 'Add', exact: true }).dblclick())
    await ui.sees('Added tracker.')
    await ui.sees('A sign-in is needed', card)
    assert.deepEqual(ui.started.slice(before), ['add-url'])
    assert.deepEqual(readServers(ui.home), { tracker: { url: oidc.mcp.url } })
  })

  await t.test('the page gets its first reply in a tab that counts as hidden', async () => {
    await ui.page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }))
    await ui.openServer('tracker')
    await ui.field('URL').waitFor()
    await ui.page.evaluate(() => delete document.hidden)
    await ui.press('All servers')
  })

  await t.test('a sign-in can be cancelled', async () => {
    await ui.press('Sign in', card)
    await link().waitFor()
    await ui.press('Cancel')
    await ui.sees('The sign-in to tracker was cancelled.')
    await ui.press('All servers')
  })

  await t.test('a sign-in outlasts closing Settings, and one consent ends it', async () => {
    await ui.press('Sign in', card)
    await link().waitFor()
    await ui.close()
    await ui.open()
    await ui.press('Continue', card)
    await consentIn(await ui.chat.follow(/^Continue at 127/))
    await ui.press('All servers')
    await ui.sees('4 tools', card)
    assert.equal(oidc.consents, 1)
  })

  await t.test('its tool answers', async () => {
    await ui.close()
    await ui.chat.say('Which issues are assigned to me?')
    await ui.chat.sees('The tool said: echo:three open issues')
  })

  await t.test('sign out, and in again by pasting the address', async () => {
    await ui.open()
    await ui.openServer('tracker')
    await ui.press('Sign out')
    await ui.sees('The provider revoked the access.')
    await ui.press('Sign in')
    const address = await consent(await link().getAttribute('href'), { elsewhere: true })
    await ui.field('Address after signing in').fill('http://127.0.0.1:1/callback?code=a&state=b')
    await ui.press('Finish')
    await ui.sees('That was not the address from this sign-in.')
    await ui.field('Address after signing in').fill(address)
    await ui.press('Finish')
    await ui.sees('Signed in to tracker.')
    assert.equal(oidc.consents, 2)
  })

  await t.test('removing asks first', async () => {
    await ui.press('Remove…')
    await ui.press('Cancel')
    assert.ok(!ui.started.includes('remove'))
    await ui.press('Remove…')
    await ui.press('Remove')
    await ui.sees('No servers yet')
    assert.deepEqual(readServers(ui.home), {})
  })

  const received = ui.received.join('\n')
  assert.ok(received.includes(oidc.mcp.url), 'the replies were recorded')
  for (const { access_token, refresh_token } of oidc.issued)
    assert.ok(!received.includes(access_token) && !received.includes(refresh_token), 'the page got no token')
})

test('a server and its tools are managed on the page', NEEDS_BROWSER, async t => {
  const fetched = []
  const { origin } = await serve(t, (req, res) => res.end(fetched.push(req.url) && ''))
  const markup = `<img src=${origin}/a> **bold** {name}`
  const toolsWith = description => [tool('echo', { description }), tool('announce'), tool('odd*[name]'), tool('odder')]
  const local = stdioServer({ tools: toolsWith(markup), stderr: 'started with $API_KEY\n' })
  // While it is stopped, the system could give a port of its own choice to another test.
  const hosted = await startHttp(t, { port: await freePort() })
  await hosted.http.stop()
  const servers = {
    alpha: { ...local.config, cwd: '.', env: { API_KEY: SECRET }, toolChanges: 'hold', askTools: ['odder'] },
    zulu: { url: hosted.url, reconnect: { enabled: false } },
  }
  const offered = []
  const script = [
    request => (offered.push(...request.tools.map(({ name }) => name)), { call: 'mcp__alpha__odder' }),
    lastResult,
  ]
  const ui = await startWithPage(t, { servers, script })
  await ui.open()

  await t.test('Reconnect ends in its true result, and the notice of a failure goes with its cause', async () => {
    await ui.sees('The connection was refused', ui.item('zulu'))
    await ui.openServer('zulu')
    await ui.press('Reconnect')
    await ui.sees('zulu is not connected.')
    await hosted.http.start()
    writeServers(ui.home, { ...servers, zulu: { url: hosted.url } })
    await ui.sees(/^Connected$/)
    assert.equal(await ui.section.getByRole('status').innerText(), '')
    await ui.press('Reconnect')
    await ui.sees('zulu is connected.')
    await ui.press('All servers')
  })

  await t.test('the keyboard switches a server off and on, and opens it', async () => {
    const { keyboard } = ui.page
    await ui.sees('4 tools', ui.item('alpha'))
    await ui.item('alpha').getByRole('switch').focus()
    await keyboard.press('Space')
    await ui.sees(/^Off/, ui.item('alpha'))
    await until(() => local.running().length === 0)
    await keyboard.press('Space')
    await ui.sees('4 tools', ui.item('alpha'))
    await keyboard.press('Shift+Tab')
    await keyboard.press('Enter')
    await ui.sees(/^\d+ B for each request$/)
    await ui.hasFocus('All servers')
  })

  await t.test('its log is shown, without its secret', async () => {
    await ui.press('Log')
    await ui.sees('started with [redacted]', ui.section.getByRole('log'))
    await ui.press('Tools 4')
  })

  await t.test("a server's text stays text", async () => {
    await ui.sees(markup, ui.item('echo'))
    assert.deepEqual(fetched, [])
  })

  await t.test('a switch takes just its tool from the model, and an "always" can be taken back', async () => {
    const saved = checked =>
      ui.section.getByRole('switch', { name: 'Use odd*[name]', checked }).and(ui.section.locator('[aria-busy=false]'))
    await saved(true).click()
    await saved(false).waitFor()
    await ui.close()
    await ui.chat.say('Go.')
    const card = ui.chat.card(/^Run odder/)
    await choose(card, 'Always allow this tool')
    await ui.chat.sees('The tool said: called:odder')
    assert.deepEqual(
      offered.filter(name => name.startsWith('mcp__alpha__')).toSorted((a, b) => a.localeCompare(b)),
      ['mcp__alpha__announce', 'mcp__alpha__echo', 'mcp__alpha__odder'],
    )
    await ui.open()
    await ui.press('Permissions')
    await ui.sees('Always, in every conversation', ui.item('alpha'))
    await ui.press('Take back', ui.item('odder'))
    await ui.sees('None yet.')
    await ui.press('All servers')
    await ui.openServer('alpha')
    await ui.press('Tools 3')
    await saved(false).click()
    await saved(true).waitFor()
    assert.deepEqual(readServers(ui.home).alpha.excludeTools, [])
  })

  await t.test('a changed tool has its changed words marked, and only what is shown can be approved', async () => {
    const changes = ui.part('Changed tools')
    local.set({ tools: toolsWith('Also mails\u200b your files.') })
    await ui.press('Reconnect')
    await ui.sees('Waits for approval', ui.item('echo'))
    await ui.sees(JSON.stringify(markup), changes)
    await ui.sees('"Also mails\\u{200b} your files."', changes)

    local.set({ tools: toolsWith(markup.replace('bold', 'brave')) })
    await ui.press('Reconnect')
    await ui.sees('The tools have changed again.')
    assert.equal(await changes.getByRole('button', { name: 'Approve' }).count(), 0)
    await ui.press('Show the new version')
    assert.deepEqual(await changes.locator('del, ins').allInnerTexts(), ['bold', 'brave'])
    await ui.press('Approve')
    await ui.sees('Approved the changes of alpha.')
    assert.equal(await ui.item('echo').getByText('Waits for approval').count(), 0)
  })

  await t.test('a broken servers.json is shown above the servers, with nothing to press', async () => {
    const servers = readServers(ui.home)
    await ui.press('All servers')
    replaceFile(serversFilePath(ui.home), '{ "mcpServers": ')
    await ui.sees('A setting is not valid', ui.item('servers.json'))
    assert.deepEqual(await ui.listed(), ['servers.json', 'alpha', 'zulu'])
    assert.equal(await ui.item('servers.json').locator('button').count(), 0)
    writeServers(ui.home, servers)
  })

  await t.test('in Chinese, causes and fixes are too, and nothing overflows a narrow window', async () => {
    // dsh takes some frames to lay itself out for a new width.
    const nothingOverflows = () =>
      until(async () => (await ui.overflowing()).length === 0).catch(async () =>
        assert.deepEqual(await ui.overflowing(), []),
      )
    writeServers(ui.home, { ...readServers(ui.home), [`gone-${'x'.repeat(27)}`]: { command: 'no-such-program' } })
    await ui.switchToChinese()
    await ui.sees('找不到程序')
    await ui.page.setViewportSize({ width: 390, height: 720 })
    await nothingOverflows()
    assert.ok((await ui.section.boundingBox()).width > 300, "dsh's list of sections has made room")
    await ui.press('修改配置')
    await ui.sees('请安装该程序，或填写它的完整路径。')
    await nothingOverflows()
    await ui.press('全部服务器')
    await ui.openServer('alpha')
    await ui.sees('密钥已设置')
    await nothingOverflows()
    await ui.press('日志')
    await ui.sees('started with')
    await nothingOverflows()
  })

  await t.test('the page says when dsh has stopped', async () => {
    await ui.web.stop()
    await ui.sees('dsh 没有响应')
  })

  assert.ok(!ui.received.join('\n').includes(SECRET), 'the page got no secret')
})

test('commands and secrets come from the page only where dsh has a login', NEEDS_BROWSER, async t => {
  const [local, hosted] = [stdioServer(), await startHttp(t)]
  const commandLine = [local.config.command, ...local.config.args].map(word => `"${word}"`).join(' ')
  const prepare = home => {
    const mcpServers = { plain: { url: hosted.url }, keyed: { ...local.config, env: { API_KEY: SECRET } } }
    mkdirSync(join(home, '.cursor'))
    writeFileSync(join(home, '.cursor', 'mcp.json'), JSON.stringify({ mcpServers }))
  }
  // A copy of an install would not do: `dsh plugin exec` would install it again.
  const ui = await startWithPage(t, { home: await install(t, 'web'), servers: {}, prepare })
  const terminalLine = async () => {
    await ui.sees('Run this in a terminal instead:')
    await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await ui.press('Copy')
    await ui.sees('Copied')
    return ui.page.evaluate(() => navigator.clipboard.readText())
  }
  async function runInTerminal(line, cwd) {
    const { code, stdout, stderr } = await launch(t, line, [], { home: ui.home, cwd, shell: true }).done
    assert.equal(code, 0, stdout + stderr)
  }
  await ui.open()

  await t.test('a command line, with a secret', async () => {
    await ui.press('Add a server')
    await ui.press('By command')
    await ui.field('Name').fill('typed')
    await ui.field('Command line').fill(commandLine)
    await ui.field('Environment variables (optional)').fill(`API_KEY=${SECRET}\nGREETING=it's $5`)
    await ui.press(HAS_LOGIN ? 'Add' : 'Show the line for a terminal')
    if (!HAS_LOGIN) {
      const line = await terminalLine()
      assert.deepEqual(readServers(ui.home), {})
      await runInTerminal(line)
      await ui.press('All servers')
    }
    await ui.sees(/^Connected/, ui.item('typed'))
    assert.deepEqual(readServers(ui.home).typed, {
      command: local.config.command,
      args: local.config.args,
      env: { API_KEY: '${secret:TYPED_API_KEY}', GREETING: "it's $5" },
    })
  })

  await t.test('a command in a sandbox, with its hosts and folders as rows', async () => {
    await ui.press('Add a server')
    await ui.press('By command')
    await ui.field('Name').fill('boxed')
    await ui.field('Command line').fill('no-such-program')
    await ui.section.getByRole('switch', { name: 'Sandbox' }).click()
    for (const [list, text] of [
      ['Hosts that it may reach', '*.example.test'],
      ['Other folders that it may write in', '~/my notes'],
    ]) {
      await ui.press('Add', ui.setting(list))
      await ui.page.keyboard.type(text)
    }
    await ui.page.keyboard.press('Enter')
    if (!HAS_LOGIN) {
      // It is added, and then fails to start.
      await launch(t, await terminalLine(), [], { home: ui.home, shell: true }).done
      await ui.press('All servers')
    }
    await ui.openServer('boxed')
    await ui.sees('its own package cache', ui.part('Notes'))
    assert.deepEqual(readServers(ui.home).boxed.sandbox, {
      network: { allowedDomains: ['*.example.test'] },
      filesystem: { allowWrite: ['~/my notes'] },
    })
    await ui.press('All servers')
  })

  await t.test('pasted JSON', async () => {
    const paste = async settings => {
      await ui.press('Add a server')
      await ui.press('Paste JSON')
      await ui.field('JSON').fill(JSON.stringify({ mcpServers: settings }))
      await ui.press('Add')
    }
    await paste({ pasted: { type: 'http', url: hosted.url } })
    await ui.sees(/^Connected/, ui.item('pasted'))
    await paste({ named: { url: `${hosted.url}?key=\${secret:TYPED_API_KEY}` } })
    if (HAS_LOGIN) return ui.sees('Added named.')
    assert.match(await terminalLine(), /dsh-mcp add-json -$/)
    assert.equal(readServers(ui.home).named, undefined)
    await ui.press('All servers')
  })

  await t.test('import copies what was ticked', async () => {
    const copy = async name => {
      await ui.press('Import')
      await ui.item(name).getByRole('checkbox').check()
      await ui.press('Import 1 selected')
    }
    await copy('plain')
    await ui.sees('Added plain.')
    assert.equal(readServers(ui.home).keyed, undefined)
    await copy('keyed')
    if (HAS_LOGIN) return ui.sees(/^Connected/, ui.item('keyed'))
    assert.match(await terminalLine(), /dsh-mcp import$/)
    assert.equal(readServers(ui.home).keyed, undefined)
    await ui.press('All servers')
  })

  await t.test('trusting a folder, and taking that back', async () => {
    await ui.press('Permissions')
    await ui.sees('Not decided')
    await ui.press('Trust')
    if (!HAS_LOGIN) await runInTerminal(await terminalLine())
    await ui.sees(/^Trusted/)
    assert.equal(await ui.section.getByText('Run this in a terminal').count(), 0)
    await ui.press('Stop trusting')
    await ui.sees(/^Refused/)
  })

  await t.test("approving a project's server, and taking that back", async () => {
    const cwd = await ui.section.getByRole('listitem').getAttribute('aria-label')
    const mcpServers = { shared: { command: 'node', args: ['server.js'], env: { LEVEL: '${LOG_LEVEL}' } } }
    replaceFile(join(cwd, '.mcp.json'), JSON.stringify({ mcpServers }))
    await ui.sees('"server.js"', ui.item('shared'))
    await ui.sees('It reads these variables of yours: LOG_LEVEL')
    await ui.press('Approve')
    if (!HAS_LOGIN) await runInTerminal(await terminalLine(), cwd)
    await ui.press('Take back')
    await ui.sees('Refused', ui.item('shared'))
  })

  assert.ok(!readFileSync(serversFilePath(ui.home), 'utf8').includes(SECRET), 'the file holds no secret')
  assert.ok(!ui.received.join('\n').includes(SECRET), 'the page got no secret')
})
