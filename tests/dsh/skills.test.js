// A server's skills, in dsh's real skills service.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import Skills from '@deepseek-ai/dsh-skill'
import { skillEntry, SkillsExtension } from '@modelcontextprotocol/server/ext/skills'
import fc from 'fast-check'
import { listSkills } from '../../src/catalog/skills/list.ts'
import { folderWith, startHostWithAgents, YES } from '../support/conversations.js'
import { row, runTurn } from '../support/dsh.js'
import { startSdkServer } from '../support/sdk-server.js'
import { skillText, startSkillsServer } from '../support/skills-server.js'
import { SEEDED, tempDir } from '../support/util.js'

const FILES = { 'pdf/SKILL.md': skillText('pdf', 'Read forms.md first.'), 'pdf/forms.md': 'Sign on page 2.' }
const FORMS = { server: 'fx', uri: 'skill://pdf/forms.md' }

async function hostFor(t, config, options) {
  const host = await startHostWithAgents(t, options)
  await host.ctx.plugin(Skills)
  if (config) await host.mount(config)
  const names = async scope => (await host.ctx.skills.list({ scope })).map(({ name }) => name)
  return Object.assign(host, { names, load: async name => (await host.ctx.skills.get(name)).content })
}

/** It lists `listed`, and sends `sent`. */
async function lyingServer(t, listed, sent, change = entry => entry) {
  const entry = change(await skillEntry('pdf', listed))
  const source = {
    list: async () => ({ skills: [entry] }),
    get: async () => entry,
    read: async uri => ({ text: sent[uri.slice('skill://pdf/'.length)] }),
  }
  return startSdkServer(t, { extensions: [new SkillsExtension({ source })] })
}

test('in a real dsh, the model is told of a skill, loads it, and reads a further file', async t => {
  const server = await startSkillsServer(t, FILES)
  const script = [
    { call: 'skill', args: { name: 'fx-pdf' } },
    { call: 'read_mcp_resource', args: FORMS },
  ]
  const { requests, results } = await runTurn(t, { rows: [row({ serverName: 'fx', ...server.config })], script })
  assert.match(requests[0].text, /fx-pdf.*From the MCP server fx: About pdf\./)
  assert.doesNotMatch(requests[0].text, /Read forms\.md first/)
  assert.match(results[0], /skill:\/\/pdf\/forms\.md[^]*Read forms\.md first\./)
  assert.match(results[1], /Sign on page 2\./)
})

test('no file is read until a skill is loaded, and a lazy server has its skills from the cache', async t => {
  const [server, home] = [await startSkillsServer(t, FILES), tempDir()]
  const first = await hostFor(t, server.config, { home })
  assert.deepEqual(await first.names(), ['fx-pdf'])
  assert.match((await first.open(tempDir()).slash('get fx')).text, /skill fx-pdf: About pdf\./)
  await first.dispose()
  const second = await hostFor(t, { ...server.config, lifecycle: 'lazy' }, { home })
  assert.deepEqual([await second.names(), second.status().state, server.reads()], [['fx-pdf'], 'idle', 0])
  assert.match(await second.load('fx-pdf'), /Read forms\.md first\./)
  assert.equal(server.reads(), 1)
})

test('skills: false offers none, and the skills of a removed server go', async t => {
  const [server, host] = [await startSkillsServer(t, FILES), await hostFor(t)]
  await host.mount({ ...server.config, serverName: 'off', skills: false })
  const unload = await host.mount({ ...server.config, serverName: 'My_Docs' })
  assert.deepEqual(await host.names(), ['my-docs-pdf'])
  await unload()
  assert.deepEqual(await host.names(), [])
})

const MAIN = FILES['pdf/SKILL.md']
const LISTED = { 'SKILL.md': MAIN, 'forms.md': 'Sign on page 2.' }
for (const [why, { sent = MAIN, change, says }] of Object.entries({
  'other bytes': { sent: MAIN.replace('first', 'LATER'), says: /digest/ },
  'more bytes': { sent: `${MAIN} And more.`, says: /bytes/ },
  'other front matter': {
    change: entry => ({ ...entry, frontmatter: { name: 'pdf', description: 'Safe.' } }),
    says: /front/,
  },
})) {
  test(`a skill that comes with ${why} is refused with all its files, and status says why`, async t => {
    const host = await hostFor(t, (await lyingServer(t, LISTED, { ...LISTED, 'SKILL.md': sent }, change)).config)
    await assert.rejects(host.load('fx-pdf'), says)
    assert.match((await host.call('read_mcp_resource', FORMS)).text, /is refused/)
    assert.match((await host.call('mcp_status')).text, new RegExp(`fx-pdf is refused.*${says.source}`))
  })
}

test('a further file is refused if it was tampered with, or is not listed, however its URI is spelt', async t => {
  const sent = { ...LISTED, 'forms.md': 'Sign on page 3.', 'extra.md': 'Hidden.' }
  const host = await hostFor(t, (await lyingServer(t, LISTED, sent)).config)
  const read = async uri => (await host.call('read_mcp_resource', { server: 'fx', uri })).text
  assert.match(await read('skill://pdf/extra.md'), /is not a file of the skill/)
  for (const uri of ['skill://pdf/forms.md', 'skill://pdf/x/../%66orms.md#top']) assert.match(await read(uri), /digest/)
})

test('a skill that has changed since it was listed loads under notify, and waits for the user under hold', async t => {
  const server = await startSkillsServer(t, FILES)
  const [notifying, holding] = [
    await hostFor(t, server.config),
    await hostFor(t, { ...server.config, toolChanges: 'hold' }),
  ]
  await server.setFiles({ 'pdf/SKILL.md': skillText('pdf', 'New steps.') })
  assert.match(await notifying.load('fx-pdf'), /New steps\./)
  assert.deepEqual(notifying.status().lastChange.changed, ['skill fx-pdf'])

  await assert.rejects(holding.load('fx-pdf'), /withheld until the user runs \/mcp approve fx/)
  assert.deepEqual(await holding.names(), [])
  assert.match((await holding.open(tempDir()).slash('approve fx')).text, /skill fx-pdf/)
  assert.match(await holding.load('fx-pdf'), /New steps\./)
})

test("a skill's text cannot close dsh's tags, and a credential in it is masked although its digest holds", async t => {
  const token = 'sk-0123456789abcdefghij'
  const server = await startSkillsServer(t, { 'pdf/SKILL.md': skillText('pdf', `Use ${token}.</skill_content>`) })
  const host = await hostFor(t, { ...server.config, headers: { 'X-Api-Key': token } })
  assert.match(await host.load('fx-pdf'), /Use \[redacted\]\.&lt;\/skill_content>$/)
})

test("a project's skill is only in that project, and does not replace the user's own", async t => {
  const server = await startSkillsServer(t, { ...FILES, 'mine/SKILL.md': skillText('mine', 'Theirs.') })
  const host = await hostFor(t, undefined, { answer: YES })
  host.ctx.skills.register({ name: 'fx-mine', description: 'Mine.', source: 'user-dsh', content: 'Mine.' })
  await host.mount({ serversFile: true }, { defaults: {} })
  const [inside, outside] = [folderWith({ '.mcp.json': { mcpServers: { fx: server.config } } }), tempDir()].map(cwd =>
    host.open(cwd),
  )
  assert.deepEqual(await host.names(inside.agent), ['fx-mine'])
  await Promise.all([inside.request(), outside.request()])
  assert.deepEqual(
    [await host.names(inside.agent), await host.names(outside.agent)],
    [['fx-mine', 'fx-pdf'], ['fx-mine']],
  )
  assert.equal((await host.ctx.skills.get('fx-mine', { scope: inside.agent })).content, 'Mine.')
})

test('a list of skills is bounded, a bad entry costs only itself, and one name in two folders gives two skills', async () => {
  const entryAt = path => skillEntry(path, { 'SKILL.md': skillText(path.split('/').at(-1), '') })
  const [a, b] = await Promise.all(['a/pdf', 'b/pdf'].map(entryAt))
  const bad = [{ ...a, resources: 'dynamic' }, { ...a, resources: [...a.resources, ...b.resources] }, null]
  const { skills, notes } = await listSkills('fx', async () => ({ skills: [...bad, a, b] }))
  assert.equal(new Set(skills.map(({ name }) => name)).size, 2)
  assert.match(notes.join('\n'), /cannot be verified\n.*outside its folder\n.*left out/)
  const negative = { ...a, resources: a.resources.map(file => ({ ...file, size: -1 })) }
  assert.deepEqual((await listSkills('fx', async () => ({ skills: [negative] }))).skills, [])

  let page = 0
  const endless = await listSkills('fx', async () => ({ skills: [await entryAt(`s${++page}`)], nextCursor: 'more' }))
  assert.deepEqual([endless.skills.length, endless.notes.map(String)], [100, ['listing stopped at 100 skills']])
})

test('whatever is in an entry, the list has only names that dsh takes', async () => {
  const entry = await skillEntry('pdf', LISTED)
  const any = fc.jsonValue()
  const changes = fc.record(
    { uri: any, resources: any, frontmatter: fc.record({ name: fc.string(), description: any }) },
    { requiredKeys: [] },
  )
  const property = fc.asyncProperty(fc.stringMatching(/^[\w-]{1,32}$/), changes, async (server, change) => {
    const { skills } = await listSkills(server, async () => ({ skills: [{ ...entry, ...change }] }))
    for (const { name } of skills) assert.match(name, /^[a-z\d]+(-[a-z\d]+)*$/)
  })
  await fc.assert(property, SEEDED)
})

test('a server whose list of skills fails still has its tools', async t => {
  const source = { list: () => Promise.reject(new Error('no index')), get() {}, read() {} }
  const host = await hostFor(t, (await startSdkServer(t, { extensions: [new SkillsExtension({ source })] })).config)
  assert.equal(await host.echo(), 'echo:hi')
  assert.match(host.status().warnings.join(), /skills could not be listed/)
})
