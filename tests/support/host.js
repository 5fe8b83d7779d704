// The plugin on a real Cordis context with dsh's real tool registry, in this process.
import { Context } from '@deepseek-ai/cordis'
import SystemPrompt, { renderContextSnapshot, renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import UserQuestions from '@deepseek-ai/dsh-user-questions'
import * as plugin from '../../src/index.ts'
import { HARMLESS } from './systems.js'
import { tempDir, until } from './util.js'

// No test may reach the developer's own keyring or browser by accident.
Object.assign(process.env, HARMLESS)

/** The lines that the plugin has written to stderr. */
export const printed = []
const write = process.stderr.write.bind(process.stderr)
process.stderr.write = (text, ...rest) =>
  String(text).startsWith('mcp: ') ? printed.push(text) > 0 : write(text, ...rest)

export const QUICK = { serverName: 'fx', reconnect: { initialDelayMs: 20, maxDelayMs: 100 }, startupWaitMs: 60_000 }

/** The address that a card links to. */
export const linkIn = card => /\]\(<(.*)>\)/.exec(card.shown)?.[1]

/** What `answer` returns to leave a card standing until it is withdrawn. */
export const WAIT = new Promise(() => {})

/** `answer(card)` plays the user. Without it nobody can be asked, as in a headless run. */
export async function startHost(t, { home = tempDir(), answer } = {}) {
  const ctx = new Context()
  const cards = []
  let calls = 0
  ctx.provide('dshHomePath', () => home)
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(Tools)
  await ctx.plugin(UserQuestions)
  if (answer) {
    ctx.userQuestions.registerProvider({
      ask: ({ questions: [question], signal, agent }) =>
        new Promise((resolve, reject) => {
          const shown = question.detail
            .replace(/^> | {2}$/gm, '')
            .replace(/\[(&#\d+;)\]\(\)/g, '$1')
            .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
          const card = { ...question, shown, withdrawn: false }
          Object.defineProperty(card, 'agent', { value: agent })
          cards.push(card)
          signal.addEventListener('abort', () => {
            card.withdrawn = true
            reject(signal.reason)
          })
          Promise.resolve(answer(card)).then(
            reply => resolve({ answers: [{ id: card.id, selected: [], ...reply }] }),
            reject,
          )
        }),
    })
  }
  const host = {
    ctx,
    home,
    cards,
    /** Resolves on activation, to the row's `dispose`. */
    async mount(config, { on = ctx, module = plugin, defaults = QUICK } = {}) {
      const fiber = on.plugin(module, { ...defaults, ...config })
      await fiber
      return () => fiber.dispose()
    },
    toolNames: agent => ctx.tools.schemas(agent).map(({ name }) => name),
    has: name => host.toolNames().includes(name),
    schema: name => ctx.tools.schemas().find(tool => tool.name === name),
    /** A registry result, with `text`: all that the model would read. */
    async call(name, args = {}, { signal = new AbortController().signal, agent } = {}) {
      const result = await ctx.tools.execute({ callId: `call-${++calls}`, name, arguments: args, signal, agent })
      return { ...result, text: result.content.map(block => block.text ?? `<${block.type}>`).join('\n') }
    },
    echo: async (server = 'fx') => (await host.call(`mcp__${server}__echo`, { text: 'hi' })).text,
    status: (name = 'fx') =>
      ctx
        .get('mcpClientPlus')
        .servers()
        .find(server => server.name === name),
    reaches: (state, name = 'fx') => until(() => host.status(name).state === state && host.status(name)),
    faultIs: (cause, name = 'fx') => until(() => host.status(name).fault?.cause === cause && host.status(name).fault),
    async prompt(scope) {
      const assembly = await ctx.systemPrompt.assemble({ scope })
      return { system: renderPrompt(assembly), context: renderContextSnapshot(assembly), tools: assembly.tools }
    },
    dispose: () => ctx.fiber.dispose(),
  }
  t.after(host.dispose)
  return host
}

/** A host with one row. */
export async function hostWith(t, config, options) {
  const host = await startHost(t, options)
  await host.mount(config)
  return host
}
