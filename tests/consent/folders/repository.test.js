// Trust is for a repository, and servers follow a conversation through it.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { TrustStore } from '../../../src/consent/folders/trust-store.ts'
import { homeWith } from '../../support/cli.js'
import { folderWith, startHostWithAgents } from '../../support/conversations.js'
import { NEEDS_GIT, repositoryWith, worktreeOf } from '../../support/git.js'
import { stdioServer } from '../../support/stdio-server.js'
import { tempDir } from '../../support/util.js'

const FILES = { 'api/src/main': '', 'vendor/lib/main': '' }

async function trustWith(decisions) {
  const trust = TrustStore.of(tempDir())
  for (const [folder, trusted] of decisions) await trust.decideFolder(folder, trusted)
  return (...parts) => trust.trusts(join(...parts))
}

test('it covers the folders below and the worktrees, and the nearest decision wins', NEEDS_GIT, async () => {
  const main = repositoryWith(FILES)
  const [outside, inside, refused] = [worktreeOf(main), worktreeOf(main, join(main, 'trees', 'a')), worktreeOf(main)]
  const trusts = await trustWith([
    [main, true],
    [join(main, 'vendor'), false],
    [refused, false],
  ])
  for (const top of [main, outside, inside]) {
    assert.equal(trusts(top, 'api', 'src'), true, top)
    assert.equal(trusts(top, 'vendor', 'lib'), false, top)
  }
  assert.equal(trusts(refused, 'api'), false)
  assert.equal(trusts(main, '..'), undefined)

  const onlyApi = await trustWith([[join(main, 'api'), true]])
  assert.deepEqual([onlyApi(outside, 'api', 'src'), onlyApi(outside), onlyApi(main)], [true, undefined, undefined])
})

test(
  'a nested repository starts anew, and so does a .git file that is not listed as a worktree',
  NEEDS_GIT,
  async () => {
    const main = repositoryWith(FILES)
    const nested = repositoryWith(FILES, join(main, 'nested'))
    const pointer = readFileSync(join(worktreeOf(main), '.git'), 'utf8')
    const forged = [pointer, `gitdir: ${join(main, '.git')}`, '\0'].flatMap((text, at) => [
      folderWith({ '.git': text }),
      folderWith({ '.git': text }, join(main, `unpacked-${at}`)),
    ])
    const trusts = await trustWith([[main, true]])
    for (const folder of [nested, join(nested, 'api'), ...forged]) assert.equal(trusts(folder), undefined, folder)
  },
)

test('a decision that release 0.2.0 stored stays one for its folder', NEEDS_GIT, async () => {
  const main = repositoryWith(FILES)
  const decisions = { version: 1, folders: [{ folder: main, trusted: true }], entries: [] }
  const trust = TrustStore.of(folderWith({ 'mcp-client-plus/trust.json': decisions }))
  await trust.loaded()
  assert.deepEqual([trust.trusts(main), trust.trusts(join(main, 'api'))], [true, undefined])
})

test('trust in the home folder covers nothing below it, even if that is a repository', NEEDS_GIT, async t => {
  const HOME = repositoryWith(FILES)
  const { command, args } = stdioServer().config
  const { start } = homeWith(t, JSON.stringify({ mcpServers: { fx: { command, args } } }), { env: { HOME } })
  const run = async (cwd, ...words) => (await start(words, { cwd }).done).stdout
  await run(HOME, 'trust')
  assert.equal(JSON.parse(await run(HOME, 'call', 'fx', 'env')).cwd, HOME)
  assert.match(JSON.parse(await run(join(HOME, 'api'), 'call', 'fx', 'env')).cwd, /private-folders/)
})

test('.mcp.json is found from a subfolder, but not from a nested repository', NEEDS_GIT, async t => {
  const { command, args } = stdioServer().config
  const main = repositoryWith({ ...FILES, '.mcp.json': { mcpServers: { fx: { command, args } } } })
  const host = await startHostWithAgents(t)
  await host.mount({ serversFile: true }, { defaults: {} })
  const conversation = host.open(join(main, 'api', 'src'))
  await conversation.slash('approve fx')
  await conversation.request()
  assert.equal((await conversation.process()).cwd, main)
  assert.deepEqual((await host.open(repositoryWith({}, join(main, 'nested'))).request()).tools, [])
})

test(
  'stand-in: servers follow a writable root that dsh moves to a worktree, and to no other folder',
  NEEDS_GIT,
  async t => {
    const { command, args } = stdioServer().config
    const main = repositoryWith({ '.mcp.json': { mcpServers: { listed: { command, args } } } })
    const worktree = worktreeOf(main, join(main, '.agents', 'worktrees', 'task'))
    const policy = { mode: 'workspace-write', workspaceRoot: main }
    const host = await startHostWithAgents(t)
    host.ctx.provide('sandboxPolicy', { resolve: () => policy })
    await host.mount({ ...stdioServer().config, cwd: undefined })
    const conversation = host.open(main)
    for (const line of ['trust', 'approve listed']) await conversation.slash(line)
    await conversation.request()

    policy.workspaceRoot = worktree
    assert.equal((await conversation.process()).cwd, worktree)
    await assert.rejects(conversation.process('listed'), /has just left/)
    await conversation.request()
    assert.equal((await conversation.process('listed')).cwd, worktree)

    policy.workspaceRoot = tempDir()
    assert.equal((await conversation.process()).cwd, main)
  },
)
