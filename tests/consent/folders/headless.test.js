// Workspaces in a real headless dsh, where nobody can be asked.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { NEEDS_BROWSER } from '../../support/browser.js'
import { CLI } from '../../support/cli.js'
import { launch, NEWER_DSH, row, runTurn } from '../../support/dsh.js'
import { clonedRepository, playwrightServer } from '../../support/projects.js'
import { official, stdioServer } from '../../support/stdio-server.js'
import { tempDir } from '../../support/util.js'
import { folderWith } from '../../support/conversations.js'
import { CODE_MODE, program, SUBAGENT, withSubagents } from '../../support/writing.js'

const FULL_ACCESS = { DSH_PERMISSION_MODE: 'danger-full-access' }

async function dshMcp(t, place, ...args) {
  const { code, stdout } = await launch(t, process.execPath, [CLI, ...args], place).done
  assert.equal(code, 0, stdout)
}

test("the real Playwright server's snapshot is read back in a trusted workspace", NEEDS_BROWSER, async t => {
  const [place, playwright] = [{ home: tempDir(), cwd: tempDir() }, await playwrightServer(t)]
  await dshMcp(t, place, 'trust')
  const { results } = await runTurn(t, {
    ...place,
    rows: [playwright.row],
    env: FULL_ACCESS,
    script: playwright.visit('Welcome'),
  })
  assert.match(results[1], /heading "Welcome"/)
})

test("in a workspace that is not trusted, the result has the snapshot's full path", NEEDS_BROWSER, async t => {
  const playwright = await playwrightServer(t)
  const read = ({ messages }) => {
    const { content } = messages.findLast(({ role }) => role === 'tool')
    return { call: 'read', args: { file_path: /^.*private-folders.*\.yml$/m.exec(content)?.[0] ?? content } }
  }
  const script = [playwright.visit('Welcome')[0], read]
  const { results, stderr } = await runTurn(t, { cwd: tempDir(), rows: [playwright.row], env: FULL_ACCESS, script })
  assert.match(results[1], /heading "Welcome"/)
  assert.match(stderr, /^mcp: playwright: The server wrote these files/m)
})

test('a cloned repository runs nothing until the user agrees, and then only what they agreed to', async t => {
  const repository = await clonedRepository(t)
  const place = { home: tempDir(), cwd: repository.folder }
  const turn = script => runTurn(t, { ...place, rows: [repository.ownRow], script })
  const connect = server => ({ call: 'mcp_connect', args: { server } })
  const echo = server => ({ call: `mcp__${server}__echo`, args: { text: server } })

  const first = await turn([connect('notes'), connect('listed')])
  assert.deepEqual(repository.ran(), [])
  assert.match(first.results[0], /private folder, since the workspace .* is not trusted/s)
  assert.match(first.results[1], /not-approved/)
  assert.match(first.stderr, /^mcp: listed \[failed\] not-approved/m)

  await dshMcp(t, place, 'approve', 'listed')
  const second = await turn(withSubagents([echo('listed'), SUBAGENT], [echo('listed')]))
  assert.deepEqual(repository.ran(), ['mcp.json'])
  assert.ok(second.requests[0].toolNames.includes('mcp__listed__echo'))
  assert.equal(second.results[0], 'echo:listed')
  assert.equal(second.results[2], 'echo:listed', 'in a subagent')

  await dshMcp(t, place, 'trust')
  assert.deepEqual((await turn([echo('notes')])).results, ['echo:notes'])
  assert.deepEqual(repository.ran(), ['mcp.json', 'npmrc', 'package'])
})

test("a project's server has its tools in Code Mode, and its resources, with only the bundle's row", async t => {
  const { command, args } = official('everything')
  const place = { home: tempDir(), cwd: folderWith({ '.mcp.json': { mcpServers: { all: { command, args } } } }) }
  await dshMcp(t, place, 'approve', 'all')
  const calls = [
    { call: 'mcp__all__echo', args: { message: 'hi' } },
    { call: 'list_mcp_resources', args: { server: 'all' } },
  ]
  const rows = NEWER_DSH ? [] : [row({ serversFile: true })]
  const { results, requests } = await runTurn(t, {
    ...place,
    rows,
    env: { ...CODE_MODE, DSH_PERMISSION_MODE: 'read-only' },
    script: [program(...calls)],
  })
  assert.ok(requests[0].text.includes('mcp__all__echo'))
  assert.deepEqual(results, ['ran\nran'])
})

test('one trusted workspace means one start of the server', async t => {
  const [place, server] = [{ home: tempDir(), cwd: tempDir() }, stdioServer()]
  await dshMcp(t, place, 'trust')
  const rows = [row({ ...server.config, cwd: undefined, serverName: 'fx', startupWaitMs: 120_000 })]
  const { results, stderr } = await runTurn(t, { ...place, rows, script: [{ call: 'mcp__fx__env' }] })
  assert.equal(JSON.parse(results[0]).cwd, place.cwd)
  assert.equal(server.seen('start').length, 1)
  assert.doesNotMatch(stderr, /^mcp: /m)
})

const MOVES = { skip: !NEWER_DSH && 'only dsh 0.2 lets the model move' }

test('a server does not follow the working directory, and the model is told so', MOVES, async t => {
  const place = { home: tempDir(), cwd: tempDir() }
  await dshMcp(t, place, 'trust')
  const rows = [row({ ...stdioServer().config, cwd: undefined, serverName: 'fx', startupWaitMs: 120_000 })]
  const script = [{ call: 'working_directory', args: { cd: tempDir() } }, { call: 'mcp__fx__env' }]
  const { results, requests } = await runTurn(t, { ...place, rows, script })
  assert.equal(JSON.parse(results[1]).cwd, place.cwd)
  assert.doesNotMatch(requests[0].text, /have not followed/)
  assert.match(requests[1].text, /have not followed your working directory: fx\./)
})
