// One of the user's own servers can list other tools in each workspace, as a task runner does.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { TrustStore } from '../../../src/consent/folders/trust-store.ts'
import { startHostWithAgents } from '../../support/conversations.js'
import { tool } from '../../support/protocol.js'
import { stdioServer } from '../../support/stdio-server.js'
import { until } from '../../support/util.js'

const run = description => tool('echo', { description })
const SHOP = [run('Runs a task of the shop.'), tool('announce'), tool('deploy_shop')]
const BLOG = [run('Runs a task of the blog.'), tool('announce'), tool('publish_blog')]

/** The server takes its options from the folder that it runs in. */
async function setUp(t, row, user) {
  const host = await startHostWithAgents(t, user)
  const [shopServer, blogServer] = [SHOP, BLOG].map(tools => stdioServer({ tools }))
  for (const { folder } of [shopServer, blogServer]) await TrustStore.of(host.home).decideFolder(folder, true)
  const { command, args } = shopServer.config
  const unload = await host.mount({ command, args: [args[0], '${workspaceFolder}'], ...row })
  const [shop, blog] = [shopServer, blogServer].map(({ folder }) => host.open(folder))
  for (const conversation of [shop, blog]) await conversation.request()
  return { host, unload, shop, blog, shopServer }
}

const toolsOf = async conversation =>
  (await conversation.request()).tools.flatMap(name => /^mcp__fx__(.*)/.exec(name)?.[1] ?? []).sort()

test('each workspace has the tools that its own process lists, as that defines them', async t => {
  const { host, unload, shop, blog } = await setUp(t)
  const described = ({ agent }) => host.ctx.tools.get('mcp__fx__echo', agent)?.description
  assert.deepEqual(await toolsOf(shop), ['announce', 'deploy_shop', 'echo'])
  assert.deepEqual(await toolsOf(blog), ['announce', 'echo', 'publish_blog'])
  assert.deepEqual(await toolsOf(shop.subagent()), ['announce', 'deploy_shop', 'echo'])
  assert.equal(described(shop), 'Runs a task of the shop.')
  assert.equal(described(blog), 'Runs a task of the blog.')
  assert.equal((await shop.call('mcp__fx__echo', { text: 'hi' })).text, 'echo:hi')

  await host.mount({ ...stdioServer().config, serverName: 'other' })
  await unload()
  assert.equal(described(shop), undefined)
})

test('a tool that a workspace gains is there at once, also if another had it first', async t => {
  const { host, shop, shopServer } = await setUp(t)
  await shop.request()
  shopServer.set({ tools: [...SHOP, tool('publish_blog')] })
  await shop.call('mcp__fx__announce')
  await until(() => host.ctx.tools.get('mcp__fx__publish_blog', shop.agent))
})

test("an agent that is denied a tool does not get its workspace's own definition of it", async t => {
  const { shop } = await setUp(t)
  const confined = shop.subagent()
  confined.agent.ctx.tools.restrict({ deny: ['mcp__fx__echo'] })
  assert.deepEqual(await toolsOf(confined), ['announce', 'deploy_shop'])
})

test("under hold, approving one workspace's tools does not hold the other's", async t => {
  const { shop, blog } = await setUp(t, { toolChanges: 'hold' })
  assert.deepEqual(await toolsOf(blog), ['announce'], 'a new workspace is no way around the hold')
  await blog.slash('approve fx')
  await shop.slash('reconnect fx')
  assert.deepEqual(await toolsOf(shop), ['announce', 'deploy_shop', 'echo'])
  assert.deepEqual(await toolsOf(blog), ['announce', 'echo', 'publish_blog'])
})

test('a tool that is allowed in one workspace stays allowed when it is allowed as another defines it', async t => {
  const answer = () => ({ selected: ['Always allow this tool'] })
  const { host, shop, blog } = await setUp(t, { toolApproval: 'always' }, { answer })
  for (const conversation of [shop, blog, shop, blog])
    assert.equal((await conversation.call('mcp__fx__echo', { text: 'hi' })).text, 'echo:hi')
  assert.equal(host.cards.length, 2)
  assert.doesNotMatch((await shop.slash('allowed')).text, /echo, echo/)
})
