// Hosts that have fewer or more services than dsh 0.1, in this process. All of them are stand-ins.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Context } from '@deepseek-ai/cordis'
import * as plugin from '../../src/index.ts'
import { QUICK, startHost } from '../support/host.js'
import { startHttp } from '../support/http-server.js'
import { official } from '../support/stdio-server.js'
import { ROOT, setVariable, tempDir, until } from '../support/util.js'

test('the version gate finds an open range, and no package of the host is a dependency', () => {
  const { engines, dependencies, peerDependencies, scripts } = JSON.parse(
    readFileSync(join(ROOT, 'package.json'), 'utf8'),
  )
  assert.equal(engines.dsh, '>=0.1.0-rc.8')
  assert.equal(peerDependencies, undefined)
  for (const script of ['prepare', 'prepack']) assert.equal(scripts[script], undefined, script)
  assert.ok(Object.keys(dependencies).every(name => !name.startsWith('@deepseek-ai/')))
})

test('a host with nothing but tools.register is enough, and status says what it lacks', async t => {
  const ctx = new Context()
  t.after(() => ctx.fiber.dispose())
  const tools = new Map()
  const home = tempDir()
  ctx.provide('dshHomePath', () => home)
  ctx.provide('tools', {
    register: definition => (tools.set(definition.name, definition), () => tools.delete(definition.name)),
  })
  await ctx.plugin(plugin, { ...QUICK, ...(await startHttp(t)).config, tokenEnv: setVariable('from-the-environment') })
  const { execute, output, projectContent, finalizeContent } = tools.get('mcp__fx__reply')
  const exec = { signal: new AbortController().signal }
  const value = await execute({ result: { content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }] } }, exec)
  const result = { isError: false, value, content: output.render({}, value) }
  assert.match(projectContent(exec, result)[0].text, /this model takes no images/)
  assert.equal(finalizeContent(exec, result), undefined)
  const { notes } = await tools.get('mcp_status').execute({}, exec)
  assert.match(notes.join(), /^This dsh has no system prompt service/)
})

test("the host's own resource service takes over from our tools, and hands back when it goes", async t => {
  const host = await startHost(t)
  const asked = []
  host.ctx.systemPrompt.getSectionOrder = name => asked.push(name) && 500
  await host.mount(official('everything'))
  assert.deepEqual(new Set(asked), new Set(['MCP_SERVERS']))
  assert.doesNotMatch(host.schema('list_mcp_resource_templates').description, /parameterized/)

  const service = host.ctx.plugin((await import('@deepseek-ai/dsh-mcp-resources')).default)
  await until(() => /parameterized/.test(host.schema('list_mcp_resource_templates')?.description))
  const { resources } = (await host.call('list_mcp_resources', { server: 'fx' })).value
  assert.match(
    (await host.call('read_mcp_resource', { server: 'fx', uri: resources[0].uri })).text,
    /^MCP server: fx\n\{"contents".*Everything Server/,
  )
  assert.notEqual((await host.call('list_mcp_resource_templates', { server: 'fx' })).value.resourceTemplates.length, 0)
  await service.dispose()
  await until(async () => (await host.call('list_mcp_resources', { server: 'fx' })).text.startsWith('{"resources"'))
})

test('a Code Mode section that the host no longer expands is left as it is', async t => {
  const host = await startHost(t)
  await host.mount((await startHttp(t)).config)
  const section = { name: 'tools:sdk', text: '{{literal}}', interpolate: false }
  host.ctx.on('system-prompt/assemble', async (_assembly, _context, next) => ({
    ...(await next()),
    sections: [section],
  }))
  assert.deepEqual((await host.ctx.systemPrompt.assemble()).sections, [section])
})
