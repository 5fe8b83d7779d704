// Messages as bytes: their encoding, and replies that cannot be read.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Secrets } from '../../../src/settings/secrets/secrets.ts'
import { parseMessage, readMessageOutline, serialize } from '../../../src/connection/transport/messages.ts'
import { hostWith } from '../../support/host.js'
import { startHttp } from '../../support/http-server.js'
import { stdioServer } from '../../support/stdio-server.js'
import { SEEDED } from '../../support/util.js'

const SERVERS = {
  stdio: () => stdioServer(),
  JSON: t => startHttp(t),
  'event streams': t => startHttp(t, { streams: true }),
  'legacy SSE': t => startHttp(t, { legacySse: true }),
}
const saying = text => `{"jsonrpc":"2.0","id":$ID,"result":{"content":[{"type":"text","text":"${text}"}]}}`
/** Each is a reply, and what its fault must show. */
const UNREADABLE = [
  [{ text: '{"jsonrpc":"2.0","id":$ID,"result":{"structuredContent":{"mean":NaN}}}' }, /not valid JSON: .*"mean":NaN/],
  [
    { text: `{"result": {"a": "${'word '.repeat(200)}", "top": -Infinity}, "id": $ID, "jsonrpc": "2.0"}` },
    /"top": -Infinity/,
  ],
  // 中文 in GBK, and then 誠, whose second byte is a backslash.
  [{ text: saying('name \xD6\xD0\xCE\xC4'), encoding: 'latin1' }, /not UTF-8: .*name/],
  [{ text: saying('name \xD5\x5C'), encoding: 'latin1' }, /not UTF-8: .*name/],
]

for (const [kind, start] of Object.entries(SERVERS)) {
  test(`${kind}: a reply that is not JSON or not UTF-8 fails its call with the data, and the next call works`, async t => {
    const host = await hostWith(t, (await start(t)).config)
    for (const [args, shown] of UNREADABLE) assert.match((await host.call('mcp__fx__raw', args)).text, shown)
    assert.equal((await host.call('mcp__fx__raw', { text: saying('中文\uFFFD😀') })).text, '中文\uFFFD😀')
  })
}

test('a log line that is not UTF-8 spoils no reply, even one that follows it on the same line', async t => {
  const host = await hostWith(t, stdioServer().config)
  const text = `\xC6\xF4\xB6\xAF\n\xC6\xF4\xB6\xAF${saying('fine')}`
  assert.equal((await host.call('mcp__fx__raw', { text, encoding: 'latin1' })).text, 'fine')
})

test('Python is started in UTF-8 mode, unless the row says otherwise', async t => {
  process.env.PYTHONIOENCODING = 'gbk'
  t.after(() => delete process.env.PYTHONIOENCODING)
  const childEnv = async env => {
    const host = await hostWith(t, { ...stdioServer().config, env })
    return JSON.parse((await host.call('mcp__fx__env')).text).env
  }
  const byDefault = await childEnv({})
  assert.equal(byDefault.PYTHONUTF8, '1')
  assert.notEqual(byDefault.PYTHONIOENCODING, 'gbk')
  assert.equal((await childEnv({ PYTHONUTF8: '0' })).PYTHONUTF8, '0')
})

test('a server that reads its input as Latin-1 gets Chinese arguments intact', async t => {
  const server = await startHttp(t)
  server.http.server.prependListener('request', req => req.setEncoding('latin1'))
  assert.equal((await (await hostWith(t, server.config)).call('mcp__fx__echo', { text: '你好😀' })).text, 'echo:你好😀')
})

test('what is sent is ASCII, and means the same', () => {
  const holds = text => {
    const sent = serialize({ text })
    assert.equal(Buffer.byteLength(sent), sent.length)
    assert.equal(JSON.parse(sent).text, text)
  }
  fc.assert(fc.property(fc.string({ unit: 'binary' }), holds), SEEDED)
})

test("a reply's id is found in any order of members, whatever the result holds", () => {
  const order = fc.shuffledSubarray(['jsonrpc', 'id', 'result'], { minLength: 3 })
  const holds = (keys, id, inner, indent) => {
    const members = { jsonrpc: '2.0', id, result: { method: 'x', inner, id: -1 } }
    const text = JSON.stringify(Object.fromEntries(keys.map(key => [key, members[key]])), null, indent)
    assert.deepEqual(readMessageOutline(text), { jsonrpc: '2.0', id, result: null })
  }
  fc.assert(fc.property(order, fc.nat(), fc.jsonValue(), fc.nat(2), holds), SEEDED)
})

test('the data in a fault holds no part of a secret that the cut goes through', () => {
  const word = 'k'.repeat(200)
  const secrets = new Secrets({ credentials: [word], possibleKeys: [] })
  const { fault } = parseMessage(
    Buffer.from(`{"jsonrpc":"2.0","id":1,"result":{"a":"${word}","b":NaN,"c":"${word}"}}`),
    secrets,
    1 << 20,
  )
  assert.match(fault.message, /"b":NaN/)
  assert.doesNotMatch(fault.message, /kk/)
})

const zeros = count => `[${'0,'.repeat(count - 1)}0]`
const withMeta = meta =>
  `{"jsonrpc":"2.0","id":$ID,"result":{"content":[{"type":"text","text":"read"}],"_meta":{"a":${meta}}}}`

for (const [kind, start] of Object.entries(SERVERS)) {
  test(`${kind}: a reply with too many values fails alone, and a higher maxMessageBytes lets it in`, async t => {
    const text = withMeta(zeros(2_100_000))
    const host = await hostWith(t, (await start(t)).config)
    assert.match((await host.call('mcp__fx__raw', { text })).text, /too-large.*more than 2097152 JSON values/)
    assert.equal(await host.echo(), 'echo:hi')
    await host.mount({ ...(await start(t)).config, serverName: 'roomy', maxMessageBytes: 64 << 20 })
    assert.equal((await host.call('mcp__roomy__raw', { text })).text, 'read')
  })
}

test('a result with too many blocks fails, and says that the tool ran', async t => {
  const host = await hostWith(t, stdioServer().config)
  const text = `{"jsonrpc":"2.0","id":$ID,"result":{"content":${zeros(200_001)}}}`
  assert.match((await host.call('mcp__fx__raw', { text })).text, /too-large: the tool ran.*200000 content blocks/)
})
