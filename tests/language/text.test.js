import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { Fault, faultText, TextError, wordsOf } from '../../src/fault/fault.ts'
import { dictionaryFor } from '../../src/language/languages.ts'
import { ENGLISH, listOf, recalled, t } from '../../src/language/text.ts'
import { folderWith, startHostWithAgents } from '../support/conversations.js'
import { stdioServer } from '../support/stdio-server.js'
import { SEEDED } from '../support/util.js'

const zh = await dictionaryFor('zh_CN.UTF-8')

test('a text prints as English, and is translated with the texts inside it', () => {
  const text = t`Fix: ${listOf([t`write each backslash twice`, false, 'x'])}`
  assert.equal(`${text}`, 'Fix: write each backslash twice, x')
  assert.equal(JSON.stringify(text), '"Fix: write each backslash twice, x"')
  assert.equal(text.in(zh), '解决方法：请把每个反斜杠写成两个、x')
})

test('a value is never read as a template or a placeholder', () => {
  const pieces = fc.constantFrom('{0}', '{1}', '$&', '$1', 'Fix: {0}', 'constructor', ' ')
  const isKept = value => t`Fix: ${value}`.in(zh) === `解决方法：${value}`
  fc.assert(fc.property(fc.string({ unit: pieces }), isKept), SEEDED)
})

test('a text that was kept as its English is translated again, and any other string stays', () => {
  assert.equal(recalled('it has no name').in(zh), '它没有名称')
  assert.equal(recalled('constructor').in(zh), 'constructor')
})

test('an error keeps its words, unless its message has been added to', () => {
  const error = new TextError(t`it is damaged`)
  assert.equal(wordsOf(error).in(zh), '它已损坏')
  error.message += ' [a note]'
  assert.equal(wordsOf(error), 'it is damaged [a note]')
})

test('only a Chinese locale gets Chinese', async () => {
  for (const locale of ['zh', 'zh-Hans-CN', 'ZH_tw']) assert.equal(await dictionaryFor(locale), zh)
  for (const locale of ['en', 'C', 'zha', '', undefined]) assert.equal(await dictionaryFor(locale), ENGLISH)
})

test('a fault hides the query of a URL in Chinese too, and loses no words after it', () => {
  const fault = new Fault('dns', 'no https://example.test/（一）?key=1', 'x').with({ fatal: true })
  assert.equal(faultText(fault).in(zh), 'dns：no https://example.test/（一）?[redacted]。解决方法：x')
})

test('the user reads a fault in Chinese while the model reads it in English', async context => {
  const host = await startHostWithAgents(context, { answer: () => ({}) })
  host.ctx.provide('settings', { describe: () => [{ ns: 'locale', value: { preference: 'zh' } }] })
  await host.mount({ serversFile: true }, { defaults: {} })
  const conversation = host.open(folderWith({ '.mcp.json': '{"mcpServers"：{}}' }))
  await conversation.request()
  assert.match(host.cards[0].shown, /第 1 行不是有效的 JSON.*。解决方法：请把字符“：”换成/)
  assert.match((await conversation.slash('')).text, /第 1 行不是有效的 JSON.*\n.*解决方法：请把字符“：”换成/)
  assert.match((await conversation.call('mcp_status')).text, /not valid JSON at line 1.*Fix: replace the character/)
})

test('an answer in Chinese is known by what it stands for', async context => {
  const labels = ['拒绝', '允许一次']
  const host = await startHostWithAgents(context, { answer: () => ({ selected: [labels.shift()] }) })
  host.ctx.provide('settings', { describe: () => [{ ns: 'locale', value: { preference: 'zh' } }] })
  await host.mount({ ...stdioServer().config, toolApproval: 'always' })
  assert.match(await host.echo(), /the user denied it/)
  assert.equal(await host.echo(), 'echo:hi')
})
