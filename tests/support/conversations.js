// Conversations in folders, on the in-process host. The agents are stand-ins, in dsh's real registry and scopes.
import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import AgentRegistry, { assembleContextFor } from '@deepseek-ai/dsh-agent'
import { createScope } from '@deepseek-ai/dsh-scope'
import { renderContextSnapshot, renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import { startHost } from './host.js'
import { tempDir } from './util.js'

/** A new folder with these files. An object is written as JSON. */
export function folderWith(files = {}, folder = tempDir()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content))
  }
  return folder
}

/** What `answer` returns to choose a card's first or second option. */
export const YES = card => ({ selected: [card.options[0].label] })
export const NO = card => ({ selected: [card.options[1].label] })

/** A host with `open(folder)`, which begins a conversation there, and `slash`, which runs /mcp in one. */
export async function startHostWithAgents(t, options) {
  const host = await startHost(t, options)
  const { ctx } = host
  const commands = new Map()
  await ctx.plugin(AgentRegistry)
  ctx.provide('commands', { register: ({ name, handler }) => commands.set(name, handler) })
  let agentLoop
  await ctx.plugin({ inject: ['tools', 'systemPrompt', 'agents'], apply: inner => void (agentLoop = inner) })

  function open(cwd, parent) {
    const id = randomUUID()
    const header = { id, cwd, ...(parent && { origin: 'subagent', parentSession: parent.id }) }
    const agent = { id, status: 'idle', session: { id, header, events: [{ type: 'turn/start' }] } }
    // The content of each message that the plugin sends as the user's.
    const messages = []
    agent.followup = agent.steer = ({ content }) => messages.push(content)
    const scope = createScope(agentLoop, agent)
    agent.ctx = scope.ctx
    scope.ctx.effect(() => ctx.agents.enter(agent, parent))
    const conversation = {
      agent,
      messages,
      close: () => scope.dispose(),
      subagent: () => open(cwd, agent),
      call: (name, args, signal) => host.call(name, args, { agent, signal }),
      status: (name = 'fx') => ctx.mcpClientPlus.servers(agent).find(server => server.name === name),
      slash: rawInput => commands.get('mcp')({ agent, rawInput, signal: new AbortController().signal }),
      /** What the model would be sent with its next request. */
      async request(signal) {
        const assembly = await ctx.systemPrompt.assemble(assembleContextFor(agent, signal))
        const tools = assembly.tools.map(({ name }) => name)
        return { system: renderPrompt(assembly), context: renderContextSnapshot(assembly) ?? '', tools }
      },
      /** The `cwd`, `argv` and `env` of the process that answers this conversation. */
      async process(server = 'fx') {
        const { text, isError } = await conversation.call(`mcp__${server}__env`)
        if (isError) throw new Error(text)
        return JSON.parse(text)
      },
    }
    return conversation
  }
  return Object.assign(host, { open })
}
