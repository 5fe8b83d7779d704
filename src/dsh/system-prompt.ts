// Our text in the prompt. dsh expands `{{name}}` in a section, and fails the turn on one that it does not know;
// a variable's value is taken literally, so all text from a server goes in as one.
import type { AssembleContext } from '@deepseek-ai/dsh-system-prompt'
import {
  hasWithdrawnInstructions,
  noticesText,
  type ServerTexts,
  serverTexts,
  systemText,
  updatesText,
} from '../servers/status/prompt.ts'
import type { ServerSnapshot } from '../servers/snapshot.ts'
import { addCodeModeTypes, CODE_MODE_SECTION } from './code-mode-types.ts'
import type { Context } from './context.ts'
import { instructionsOrder, isInterpolated, withoutTools } from './features.ts'
import { snapshotsForModel } from './own-tools/status-tools.ts'
import type { ServerRegistry } from './server-registry.ts'

const UPDATES_CONTEXT = 'mcp-client-plus:updates'

export function contributePrompt(ctx: Context, registry: ServerRegistry): void {
  addServerTexts(ctx, registry)
  hideTemporaryTools(ctx, registry)
  addCodeModeTypes(ctx, registry)
  keepCodeModeLiteral(ctx)
}

/**
 * A change to a section costs the prefix cache, or on dsh 0.2 a second copy of the whole system prompt. A change to a
 * context costs only a copy of the contexts. So an agent's section stays as it was first sent, and news goes in a context.
 */
function addServerTexts(ctx: Context, registry: ServerRegistry): void {
  const prompt = ctx.systemPrompt
  const sentTo = new WeakMap<object, ServerTexts>()
  const snapshots = (scope: object | undefined): ServerSnapshot[] =>
    registry.visibleTo(scope).map(({ snapshot }) => snapshot)
  // An assembly is dropped if a workspace's servers start during it, so its section counts as sent only in the listener.
  const drafted = new WeakMap<AssembleContext, ServerTexts>()
  const textsFor = (context: AssembleContext): [section: ServerTexts, now: ServerTexts] => {
    const now = serverTexts(snapshots(context.scope))
    const sent = context.scope && sentTo.get(context.scope)
    drafted.set(context, !sent || hasWithdrawnInstructions(sent, now) ? now : sent)
    return [drafted.get(context)!, now]
  }
  prompt.variable('mcp_plus_servers', context => systemText(textsFor(context)[0]))
  prompt.variable('mcp_plus_updates', context => updatesText(...textsFor(context)))
  prompt.variable('mcp_plus_notices', ({ scope }) =>
    noticesText(snapshotsForModel(ctx, registry, registry.visibleTo(scope))),
  )
  const order = instructionsOrder(ctx)
  prompt.section({ name: 'mcp-client-plus:servers', order, text: '{{mcp_plus_servers}}' })
  prompt.context({ name: UPDATES_CONTEXT, order, text: '{{mcp_plus_updates}}' })
  prompt.context({ name: 'mcp-client-plus:notices', order, text: '{{mcp_plus_notices}}' })

  ctx.on('system-prompt/assemble', ({ contexts }, context, next) => {
    const { scope, agent } = context
    registry.audience.add(agent)
    // An agent can be set to get no contexts. Its section must then stay current.
    const section = contexts.some(({ name }) => name === UPDATES_CONTEXT) && drafted.get(context)
    if (scope && section) sentTo.set(scope, section)
    else if (scope) sentTo.delete(scope)
    return next()
  })
}

/** mcp_call registers a tool for one call. That must not change the prompt of another conversation. */
function hideTemporaryTools(ctx: Context, registry: ServerRegistry): void {
  const rereading = new WeakSet<AssembleContext>()
  ctx.on(
    'system-prompt/assemble',
    async (assembly, context, next) => {
      if (rereading.has(context)) return assembly
      const temporary = registry.temporaryNames(context.scope)
      const section = assembly.sections.find(({ name }) => name === CODE_MODE_SECTION)
      if (section && temporary.some(name => section.text.includes(name))) {
        // Only dsh can write this section. It reads the registry before its first `await`.
        const again = { ...context }
        rereading.add(again)
        const { sections } = await registry.withoutTemporaryTools(() => ctx.systemPrompt.assemble(again))
        section.text = sections.find(({ name }) => name === CODE_MODE_SECTION)?.text ?? section.text
      }
      return withoutTools(await next(), temporary)
    },
    { prepend: true },
  )
}

/** The section quotes the descriptions of tools, which may hold `{{`. */
function keepCodeModeLiteral(ctx: Context): void {
  ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    const section = assembly.sections.find(({ name }) => name === CODE_MODE_SECTION)
    if (!section?.text.includes('{{') || !isInterpolated(section)) return assembly
    return {
      ...assembly,
      sections: assembly.sections.map(other =>
        other === section ? { ...section, text: '{{mcp_plus_code_mode}}' } : other,
      ),
      variables: { ...assembly.variables, mcp_plus_code_mode: section.text },
    }
  })
}
