import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { test } from 'node:test'
import { hostWith } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { assertOwnerOnly } from '../support/systems.js'
import { tempDir, until } from '../support/util.js'

const BYTES = Buffer.from([0, 255, 37, 80, 68, 70, 128])
const BASE64 = BYTES.toString('base64')
const HOUR_MS = 3_600_000

const folderIn = home => join(home, 'mcp-client-plus', 'results')
const pathsIn = text => [...text.matchAll(/saved to (.+?) \(open it/g)].map(([, path]) => path)
const audio = (data = BASE64) => ({ type: 'audio', mimeType: 'audio/mpeg', data })
const reply = (host, content, more) => host.call('mcp__fx__reply', { result: { content, ...more } })

function oldFile(home, name, { hours, bytes = 1 }) {
  const [path, time] = [join(folderIn(home), name), new Date(Date.now() - hours * HOUR_MS)]
  mkdirSync(folderIn(home), { recursive: true })
  writeFileSync(path, '')
  truncateSync(path, bytes)
  utimesSync(path, time, time)
}

test('binary content that the model cannot take is saved for its owner only, under a name of ours', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  const { text, value } = await reply(host, [
    audio(),
    { type: 'image', mimeType: 'image/png', data: `data:image/png;base64,${BASE64}` },
    { type: 'resource', resource: { uri: 'invoice://../../q3.pdf', blob: BASE64, text: '' } },
    { type: 'resource', resource: { uri: 'file:///run.exe', mimeType: 'application/x-bat', blob: BASE64 } },
  ])
  const paths = pathsIn(text)
  assert.deepEqual(
    paths.map(path => extname(path)),
    ['.mp3', '.png', '.pdf', '.bin'],
  )
  assert.equal(value.content[0].savedTo, paths[0])
  for (const path of paths) {
    assert.equal(dirname(path), folderIn(host.home))
    assert.deepEqual(readFileSync(path), BYTES)
  }
  assertOwnerOnly(paths[0])
  assertOwnerOnly(folderIn(host.home))
})

test('so is that of a failed call, of mcp_call and of a resource', async t => {
  const methods = { 'resources/read': ({ uri }) => ({ contents: [{ uri, blob: BASE64 }] }) }
  const server = await startHttp(t, { capabilities: { resources: {} }, methods })
  const host = await hostWith(t, { ...server.config, toolLoading: 'on-demand' })
  const call = result => host.call('mcp_call', { server: 'fx', tool: 'reply', arguments: { result } })
  for (const { text } of [
    await call({ content: [audio()] }),
    await call({ content: [audio()], isError: true }),
    await host.call('read_mcp_resource', { server: 'fx', uri: 'memo://1' }),
  ]) {
    assert.deepEqual(
      pathsIn(text).map(path => readFileSync(path)),
      [BYTES],
      text,
    )
  }
})

test('what cannot be saved is reported, and the rest of the result stays', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  assert.match((await reply(host, [audio('https://example.com/a.mp3')])).text, /not saved: its data is not base64/)

  const many = await reply(
    host,
    Array.from({ length: 101 }, (_, n) => audio(btoa(n))),
  )
  assert.equal(pathsIn(many.text).length, 100)
  assert.match(many.text, /not saved: a result may have 100 files\]$/)

  const blocked = await hostWith(t, (await startHttp(t)).config)
  mkdirSync(dirname(folderIn(blocked.home)), { recursive: true })
  writeFileSync(folderIn(blocked.home), 'a file in the place of the folder')
  assert.match((await reply(blocked, [audio(), { type: 'text', text: 'kept' }])).text, /not saved: .*\]\nkept$/)
})

test('the oldest files go when the folder is too large, or has too many', async t => {
  const host = await hostWith(t, (await startHttp(t)).config)
  oldFile(host.home, 'older', { hours: 2, bytes: 200 << 20 })
  oldFile(host.home, 'newer', { hours: 1, bytes: 200 << 20 })
  const [path] = pathsIn((await reply(host, [audio()])).text)
  assert.deepEqual(readdirSync(folderIn(host.home)).toSorted(), [basename(path), 'newer'])

  for (let n = 0; n < 1000; n++) oldFile(host.home, `small-${n}`, { hours: 3 })
  await reply(host, [audio()])
  assert.equal(readdirSync(folderIn(host.home)).length, 1000)
  assert.deepEqual(readFileSync(path), BYTES)
})

test('files of more than seven days go at the next start, even if nothing more is saved', async t => {
  const home = tempDir()
  oldFile(home, 'expired', { hours: 7 * 24 + 1 })
  oldFile(home, 'recent', { hours: 7 * 24 - 1 })
  await hostWith(t, (await startHttp(t)).config, { home })
  await until(() => !readdirSync(folderIn(home)).includes('expired'))
  assert.deepEqual(readdirSync(folderIn(home)), ['recent'])
})
