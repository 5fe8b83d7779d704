// What we add to a result reaches the model, and changes nothing else in it.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith } from '../support/conversations.js'
import { row, runTurn } from '../support/dsh.js'
import { hostWith } from '../support/host.js'
import { official } from '../support/stdio-server.js'
import { CODE_MODE } from '../support/writing.js'

test("the real filesystem server's media file is never also shown as base64", async t => {
  const bytes = 'bytes that stand for a picture'
  const folder = folderWith({ 'a.png': bytes, 'a.wav': bytes, 'a.bin': bytes })
  const host = await hostWith(t, official('filesystem', folder))
  for (const name of ['a.png', 'a.wav', 'a.bin'])
    for (const more of [{}, { size: 'small' }]) {
      const { text } = await host.call('mcp__fx__read_media_file', { path: join(folder, name), ...more })
      assert.match(text, /30 bytes/)
      assert.equal(text.includes('no argument "size"'), 'size' in more)
      assert.ok(!text.includes(btoa(bytes)), text)
    }
})

function filesWithNote() {
  const folder = folderWith({ 'a.txt': 'text' })
  const server = official('filesystem', folder)
  return {
    rows: [row({ serverName: 'files', ...server }), row({ serverName: 'far', ...server, toolLoading: 'on-demand' })],
    args: unknown => ({ path: join(folder, 'a.txt'), [unknown]: 1 }),
  }
}
const timesTold = ({ requests }, name) => requests.at(-1).text.split(`no argument "${name}"`).length - 1

test('a program that keeps only the data does not keep a note from the model, which reads it once', async t => {
  const { rows, args } = filesWithNote()
  const nested = { server: 'far', tool: 'read_text_file', arguments: args('offset') }
  const code = `for (const _ of [1, 2, 3]) {
    await tools.mcp__files__read_text_file(${JSON.stringify(args('limit'))})
    await tools.mcp_call(${JSON.stringify(nested)})
  }
  return 'read'`
  const run = await runTurn(t, {
    rows,
    env: CODE_MODE,
    script: [{ call: 'run_code', args: { code, description: 'Read' } }],
  })
  assert.deepEqual([run.code, run.results], [0, ['read']])
  assert.deepEqual([timesTold(run, 'limit'), timesTold(run, 'offset')], [1, 1])
})

test('outside a program, a note is only in the result', async t => {
  const { rows, args } = filesWithNote()
  const script = [
    { call: 'mcp__files__read_text_file', args: args('limit') },
    { call: 'mcp_call', args: { server: 'far', tool: 'read_text_file', arguments: args('offset') } },
  ]
  const run = await runTurn(t, { rows, script })
  assert.deepEqual([timesTold(run, 'limit'), timesTold(run, 'offset')], [1, 1])
})
