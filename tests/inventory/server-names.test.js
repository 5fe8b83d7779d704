import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { readRow } from '../../src/inventory/sources/read-row.ts'
import { readableName, serverNames } from '../../src/inventory/sources/server-names.ts'
import { SEEDED } from '../support/util.js'

const namesInRow = async (...keys) => {
  const servers = Object.fromEntries(keys.map(key => [key, { command: 'x' }]))
  return (await readRow({ servers }, 'row', '/')).map(({ spec }) => spec.serverName)
}

for (const [label, name] of Object.entries({
  'My Files': 'My-Files',
  高德地图: 'gaodeditu',
  天气MCP: 'tianqi-MCP',
  'Café Поиск': 'Cafe-Poisk',
  'io.github.ChromeDevTools/chrome-devtools-mcp': 'chrome-devtools-mcp',
  'awslabs.aws-documentation-mcp-server': 'awslabs-aws-documentation',
  'awslabs.amazon-bedrock-knowledge-base-retrieval': 'awslabs-amazon-bedrock-knowledge',
  '???': 'server',
})) {
  test(`${label} becomes ${name}`, async () => assert.equal(await readableName(label), name))
}

test('in a row, a name that worked in 0.1.0 stays, and those that collided there become distinct', async () => {
  assert.deepEqual(await namesInRow('天气MCP', 'awslabs.aws-documentation-mcp-server'), [
    'MCP',
    'abs-aws-documentation-mcp-server',
  ])
  assert.deepEqual(await namesInRow('地图', '天气MCP', '快递MCP'), ['ditu', 'tianqi-MCP', 'kuaidi-MCP'])
})

test('a suffix does not depend on the order, and a valid name needs none', async () => {
  const names = await namesInRow('a b', 'a-b', 'a.b')
  assert.equal(names[1], 'a-b')
  assert.deepEqual(await namesInRow('a.b', 'a-b', 'a b'), names.toReversed())
})

test('any labels give valid and distinct names', async () => {
  const label = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 50 }), fc.stringMatching(/^[a. 地-]{0,3}$/))
  const holds = async labels => {
    const names = await serverNames(labels.map(text => ({ label: text })))
    return new Set(names).size === labels.length && names.every(name => /^[\w-]{1,32}$/.test(name))
  }
  await fc.assert(fc.asyncProperty(fc.array(label), holds), SEEDED)
})
