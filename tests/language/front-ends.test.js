// Each front end says a real fault in Chinese, while the model, --json and the log get it in English.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { putFile } from '../support/client-files.js'
import { homeWith } from '../support/cli.js'
import { startHostWithAgents } from '../support/conversations.js'
import { linkIn, WAIT } from '../support/host.js'
import { startBackend } from '../support/page-backend.js'
import { startProvider } from '../support/provider.js'
import { stdioServer } from '../support/stdio-server.js'
import { ROOT, tempDir, until } from '../support/util.js'

const HAN = /\p{Script=Han}/u
const CHINESE = { LANG: 'zh_CN.UTF-8' }
const GONE = { command: 'no-such-program' }
const EXITS = { command: process.execPath, args: ['-e', 'console.error("boom"); process.exit(3)'] }

const chooseChinese = ({ ctx }) =>
  ctx.provide('settings', { describe: () => [{ ns: 'locale', value: { preference: 'zh' } }] })

async function backendInChinese(t, servers) {
  const { serverName: _name, ...working } = stdioServer().config
  const backend = await startBackend(t, { fx: { ...working, cwd: ROOT, excludeTools: ['nothing'] }, ...servers })
  chooseChinese(backend.host)
  const summaries = async () => (await backend.read('overview')).servers
  await until(async () => (await summaries()).every(({ fault, state }) => fault || state === 'connected'))
  return { ...backend, summaries }
}

test('/mcp answers in Chinese, and the model and the log read the same faults in English', async t => {
  const { host, workspace, read } = await backendInChinese(t, {
    gone: { ...GONE, cwd: ROOT },
    exits: { ...EXITS, cwd: ROOT },
  })
  const conversation = host.open(workspace)
  const slash = async words => (await conversation.slash(words)).text
  const list = await slash('')
  assert.match(list, /^3 个 MCP 服务器，\d+ 个工具：.*1 个已连接/)
  assert.match(list, /command-not-found：找不到命令“no-such-program”\n {2}解决方法：请安装该程序/)
  assert.match(list, /exited：退出码 3，“boom”/)
  assert.match(await slash('get fx'), /提示：excludeTools 中的“nothing”没有匹配任何工具[^]*配置位置：/)
  assert.match(await slash('doctor gone'), /^1 个故障：[^]*配置有效[^]*找不到命令/)
  assert.match(await slash('get nobody'), /^没有名为“nobody”的 MCP 服务器/)
  assert.match(await slash('lisst'), /^未知的命令“lisst”。你是想输入 list 吗？[^]*所有服务器的状态/)

  const status = (await conversation.call('mcp_status')).text
  assert.match(status, /the command "no-such-program" was not found\. Fix: install it/)
  assert.doesNotMatch(status, HAN)
  const log = JSON.stringify(await read('log', { name: 'exits' }))
  assert.match(log, /code 3/)
  assert.doesNotMatch(log, HAN)
})

test("the page gets a fault's details, a server's notes and an action's problem in Chinese", async t => {
  const { summaries, read, run } = await backendInChinese(t, {
    bad: { url: 'http://127.0.0.1:1', toolCallTimeoutMs: 'soon' },
  })
  const { fault } = (await summaries()).find(({ name }) => name === 'bad')
  assert.match(fault.message, /^toolCallTimeoutMs 无效（.*第 1 行）$/)
  assert.match(fault.fix, /^toolCallTimeoutMs 必须是 \d+ 到 \d+ 之间的整数$/)
  assert.deepEqual((await read('server', { name: 'fx' })).warnings, ['excludeTools 中的“nothing”没有匹配任何工具'])
  const { problem } = await run({ type: 'add-url', name: 'fx', url: 'http://127.0.0.1:1/mcp', headers: [] })
  assert.equal(problem.fault.message, '已存在名为 fx 的服务器')
})

test("the callback page follows dsh's language, and a user's fix has no step of the model's", async t => {
  const provider = await startProvider(t)
  const pages = []
  const answer = card => fetch(linkIn(card)).then(async reply => (pages.push(await reply.text()), WAIT))
  const host = await startHostWithAgents(t, { answer })
  chooseChinese(host)
  await host.mount(provider.config)
  const conversation = host.open(tempDir())

  provider.callback = { error: 'access_denied', code: '' }
  const refused = (await conversation.call('mcp_connect', { server: 'fx' })).text
  assert.match(refused, /the sign-in was refused/)
  assert.doesNotMatch(refused, HAN)
  assert.match(
    await until(() => pages[0]),
    /<html lang="zh-CN">[^]*<h1>未能登录 fx<\/h1>\n<p>登录被拒绝（access_denied）/,
  )
  assert.match((await conversation.slash('')).text, /解决方法：运行 \/mcp login fx，或在终端中运行：/)

  provider.callback = undefined
  assert.match((await conversation.slash('login fx --no-browser')).text, /^已登录 fx：\d+ 个工具/)
  assert.match(await until(() => pages[1]), /<h1>已登录 fx<\/h1>\n<p>现在可以关闭此标签页/)
})

test('dsh-mcp follows the locale, but for --json', async t => {
  const cli = homeWith(t, JSON.stringify({ mcpServers: { gone: GONE } }), { env: CHINESE })
  assert.match((await cli.run('list')).stdout, /找不到命令“no-such-program”\n {2}解决方法：/)
  const { stdout } = await cli.run('--json', 'list')
  assert.equal(JSON.parse(stdout).servers[0].fault.message, 'the command "no-such-program" was not found')
  assert.doesNotMatch(stdout, HAN)
  assert.match((await cli.run('lisst')).stderr, /^dsh-mcp: 未知的命令“lisst”[^]*如需帮助，请运行：/)

  const overridden = await cli.start(['list'], { env: { ...CHINESE, LC_ALL: 'C' } }).done
  assert.match(overridden.stdout, /was not found\n {2}Fix: install it/)
})

test('import says in Chinese why a server is left out or cannot be copied', async t => {
  const cli = homeWith(t, JSON.stringify({ mcpServers: { gone: GONE } }), { env: CHINESE })
  const file = putFile(cli.home, 'other.json', { mcpServers: { gone: GONE, both: { ...GONE, enabled: 'maybe' } } })
  const { stdout } = await cli.run('import', file)
  assert.match(stdout, /已跳过 gone（.*第 \d+ 行）：已有相同的服务器/)
  assert.match(stdout, /无法导入 both。invalid-config：enabled 无效（.*）。解决方法：enabled 必须是 true 或 false/)
})

test('the Chinese is a file of its own in the build, which no module imports outright', () => {
  const built = readdirSync(join(ROOT, 'lib'), { recursive: true })
    .filter(path => path.endsWith('.js') && path !== 'client.js')
    .map(path => ({ path, text: readFileSync(join(ROOT, 'lib', path), 'utf8') }))
  const holders = built.filter(({ text }) => text.includes('解决方法')).map(({ path }) => path)
  assert.deepEqual(holders, [join('chunks', 'zh.js')])
  for (const { path, text } of built) assert.doesNotMatch(text, /^import .*\/zh\.js"/m, path)
})
