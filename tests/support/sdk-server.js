// A server built on the official SDK, which speaks both protocol eras. Run as a program, it serves stdio.
import { setTimeout as sleep } from 'node:timers/promises'
import { toNodeHandler } from '@modelcontextprotocol/node'
import {
  acceptedContent,
  createMcpHandler,
  fromJsonSchema,
  inputRequired,
  inputResponse,
  McpServer,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { say } from './protocol.js'
import { serve } from './util.js'

const object = properties => fromJsonSchema({ type: 'object', properties })

function build(state, onGrow) {
  const server = new McpServer(
    { name: 'sdk-fixture', version: '1.0.0' },
    {
      instructions: state.instructions,
      extensions: state.extensions,
      ...(state.logs && { capabilities: { logging: {} } }),
    },
  )
  const add = (name, run, properties = {}) =>
    server.registerTool(name, { description: `The ${name} tool.`, inputSchema: object(properties) }, run)
  add('echo', ({ text }) => (state.onEcho?.(text), say(`echo:${text}`)), { text: { type: 'string' } })
  add('grow', () => (state.extra.push('grown'), onGrow(() => add('grown', () => say('grown'))), say('grew')))
  add('ask', ({ message = 'How old?' }, { mcpReq: { inputResponses } }) => {
    const requestedSchema = { type: 'object', properties: { age: { type: 'integer', minimum: 18 } }, required: ['age'] }
    if (!inputResponses?.form)
      return inputRequired({ inputRequests: { form: inputRequired.elicit({ message, requestedSchema }) } })
    return say(JSON.stringify(acceptedContent(inputResponses, 'form') ?? inputResponse(inputResponses, 'form').action))
  })
  add(
    'visit',
    ({ url }, { mcpReq: { inputResponses } }) =>
      inputResponses?.link
        ? say(inputResponse(inputResponses, 'link').action)
        : inputRequired({ inputRequests: { link: inputRequired.elicitUrl({ message: 'Pay here.', url }) } }),
    { url: { type: 'string' } },
  )
  if (state.logs) add('log', (_args, { mcpReq }) => mcpReq.log('warning', state.logs, 'db').then(() => say('logged')))
  for (const name of state.extra) add(name, () => say(name))
  return server
}

/** `guard(req, res)` returns something truthy if it has answered the request itself. */
export async function startSdkServer(t, { modernOnly, guard, ...options } = {}) {
  const state = { extra: [], ...options }
  const handler = createMcpHandler(() => build(state, () => handler.notify.toolsChanged()), {
    legacy: modernOnly ? 'reject' : 'stateless',
  })
  const handle = toNodeHandler(handler)
  const http = await serve(t, async (req, res) => (await guard?.(req, res)) || handle(req, res), options)
  t.after(() => handler.close())
  return { state, http, handler, url: `${http.origin}/mcp`, config: { url: `${http.origin}/mcp` } }
}

export const sdkStdio = (...args) => ({ command: process.execPath, args: [import.meta.filename, ...args], cwd: '.' })

if (process.argv[1] === import.meta.filename) {
  if (process.argv.includes('slow')) await sleep(2500)
  const state = { extra: [] }
  serveStdio(() => build(state, register => register()), {
    legacy: process.argv.includes('modern-only') ? 'reject' : 'serve',
  })
}
