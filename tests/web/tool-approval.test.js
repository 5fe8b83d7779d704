// The real filesystem server in a real `dsh web`, with a user who is asked before it writes.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { choose, NEEDS_BROWSER, openConversation, photograph } from '../support/browser.js'
import { row, startWeb } from '../support/dsh.js'
import { namedFolder, playwrightServer } from '../support/projects.js'
import { official } from '../support/stdio-server.js'
import { tempDir } from '../support/util.js'
import { CODE_MODE, filesystem, program, SUBAGENT, withSubagents } from '../support/writing.js'

/** Answers the card about writing this file. */
async function decide(chat, file, { because, choice }) {
  const card = chat
    .card(/^Run write_file of the MCP server/)
    .filter({ hasText: new RegExp(`[\\\\/]${file}\\s*content`) })
  await card.getByText(because).waitFor()
  await photograph(chat.page, `approval-${file}`)
  await choose(card, choice)
  await card.waitFor({ state: 'detached' })
}

test('only a yes lets a tool write under Read Only or in plan mode', NEEDS_BROWSER, async t => {
  const files = filesystem()
  const { direct, throughCall } = files
  const script = withSubagents(
    [
      [direct('destructive'), direct('covered'), { text: 'end one' }],
      [direct('denied'), throughCall('nested'), SUBAGENT, direct('after-child'), { text: 'end two' }],
      [SUBAGENT, { text: 'end three' }],
    ].flat(),
    [direct('child'), { text: 'child done' }, direct('planning-child')],
  )
  const web = await startWeb(t, { rows: files.rows, script, env: { DSH_PERMISSION_MODE: 'workspace-write' } })
  const chat = await openConversation(t, web.url)
  await chat.say('Write.')
  await decide(chat, 'destructive', { because: 'marked as destructive', choice: 'Always allow this tool' })
  await chat.sees('end one')

  await chat.say('/permission read-only')
  await chat.page
    .getByRole('button', { name: /Read Only/ })
    .first()
    .waitFor()
  await chat.say('Write again.')
  await decide(chat, 'denied', { because: 'is Read Only', choice: 'Deny' })
  await decide(chat, 'nested', { because: 'is Read Only', choice: 'Allow once' })
  await decide(chat, 'child', { because: 'is Read Only', choice: 'Allow this server in this conversation' })
  await chat.sees('end two')

  await chat.say('/permission danger-full-access')
  await chat.page
    .getByRole('button', { name: /Full access/i })
    .first()
    .waitFor()
  await chat.type('/plan think')
  await chat.page.keyboard.press('Enter')
  await decide(chat, 'planning-child', { because: 'in plan mode', choice: 'Deny' })
  await chat.sees('end three')
  assert.deepEqual(files.written(), ['after-child', 'child', 'covered', 'destructive', 'nested'])
})

test('in Code Mode each call of a program has its card', NEEDS_BROWSER, async t => {
  const files = filesystem()
  const script = [program(files.direct('denied'), files.throughCall('allowed')), { text: 'the end' }]
  const web = await startWeb(t, { rows: files.rows, script, env: { DSH_PERMISSION_MODE: 'read-only', ...CODE_MODE } })
  const chat = await openConversation(t, web.url)
  await chat.say('Write.')
  await decide(chat, 'denied', { because: 'is Read Only', choice: 'Deny' })
  await decide(chat, 'allowed', { because: 'is Read Only', choice: 'Allow once' })
  await chat.sees('the end')
  assert.match(web.llm.calls[0].result, /the user denied it.*\nran$/)
  assert.deepEqual(files.written(), ['allowed'])
})

test('one card serves the calls that the model wrote together, and no later one', NEEDS_BROWSER, async t => {
  const files = filesystem()
  const script = [{ calls: ['a', 'b', 'c'].map(files.direct) }, files.direct('later'), { text: 'the end' }]
  const web = await startWeb(t, { rows: files.rows, script, env: { DSH_PERMISSION_MODE: 'workspace-write' } })
  const chat = await openConversation(t, web.url)
  await chat.say('Write.')
  const card = chat.card('Run 3 calls of the MCP server files?')
  await choose(card, 'Allow once')
  await decide(chat, 'later', { because: 'marked as destructive', choice: 'Deny' })
  await chat.sees('the end')
  assert.deepEqual(files.written(), ['a', 'b', 'c'])
})

test('five ordinary tasks with three real servers take four cards', NEEDS_BROWSER, async t => {
  const [workspace, playwright] = [namedFolder('shop'), await playwrightServer(t)]
  const using = server => (name, args) => ({ call: `mcp__${server}__${name}`, args })
  const [files, memory, browser] = ['files', 'memory', 'playwright'].map(using)
  const entity = name => ({ name, entityType: 'note', observations: ['new'] })
  const browse = title => [
    playwright.visit(title)[0],
    browser('browser_snapshot'),
    browser('browser_press_key', { key: 'Tab' }),
    browser('browser_resize', { width: 800, height: 600 }),
  ]
  const edit = path => [
    files('write_file', { path, content: 'one' }),
    files('read_text_file', { path }),
    files('edit_file', { path, edits: [{ oldText: 'one', newText: 'two' }] }),
  ]
  const steps = [
    [
      files('list_directory', { path: '.' }),
      files('create_directory', { path: 'notes' }),
      ...edit('notes/a.md'),
      ...edit('b.md'),
    ],
    [
      memory('create_entities', { entities: ['a', 'b'].map(entity) }),
      memory('search_nodes', { query: 'a' }),
      memory('delete_entities', { entityNames: ['b'] }),
      memory('read_graph'),
    ],
    [...browse('One'), ...browse('Two')],
    [...browse('Three'), ...edit('report.md')],
    [
      files('move_file', { source: 'b.md', destination: 'notes/b.md' }),
      memory('delete_observations', { deletions: [{ entityName: 'a', observations: ['new'] }] }),
      ...browse('Four'),
    ],
  ].flat()
  const rows = [
    row({ serverName: 'files', ...official('filesystem', '.'), cwd: undefined }),
    row({ serverName: 'memory', ...official('memory'), env: { MEMORY_FILE_PATH: join(tempDir(), 'memory.jsonl') } }),
    playwright.row,
  ]
  const script = [...steps, { text: 'the end' }]
  const web = await startWeb(t, {
    rows,
    script,
    workspaces: [workspace],
    env: { DSH_PERMISSION_MODE: 'workspace-write' },
  })
  const chat = await openConversation(t, web.url)
  await chat.say('Do the five tasks.')
  const answers = [
    [/^Start local MCP servers/, 'Trust this folder'],
    ...['files', 'memory', 'playwright'].map(name => [
      new RegExp(`MCP server ${name}\\?`),
      'Allow this server in this conversation',
    ]),
  ]
  for (const [title, label] of answers) await choose(chat.card(title), label)
  await chat.sees('the end')
  assert.equal(web.llm.calls.length, 33)
  assert.deepEqual(
    web.llm.calls.filter(({ result }) => result.startsWith('Error')),
    [],
  )
  assert.deepEqual(readdirSync(join(workspace, 'notes')).sort(), ['a.md', 'b.md'])
})
