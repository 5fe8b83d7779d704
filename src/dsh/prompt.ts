// Our text in the prompt. dsh expands `{{name}}` in a section, and fails the turn on one that it does not know;
// a variable's value is taken literally, so all text from a server goes in as one.
import type { AssembleContext } from '@deepseek-ai/dsh-system-prompt'
import { instructionsText, noticesText } from '../status/prompt.ts'
import type { ServerSnapshot } from '../supervisor/snapshot.ts'
import { instructionsOrder, isInterpolated, withoutTools } from './features.ts'
import type { ServerRegistry } from './server-registry.ts'
import type { Context } from './context.ts'

/** The section in which Code Mode declares every tool, with its description. */
const CODE_MODE_SECTION = 'tools:sdk'

export function contributePrompt(ctx: Context, registry: ServerRegistry): void {
  const prompt = ctx.systemPrompt
  const snapshots = (scope: object | undefined): ServerSnapshot[] =>
    registry.visibleTo(scope).map(({ snapshot }) => snapshot)
  const instructions = ({ scope }: AssembleContext): string => instructionsText(snapshots(scope))
  prompt.variable('mcp_plus_instructions', instructions)
  prompt.variable('mcp_plus_notices', ({ scope }) => noticesText(snapshots(scope)))
  const order = instructionsOrder(ctx)
  prompt.section({ name: 'mcp-client-plus:instructions', order, text: '{{mcp_plus_instructions}}' })
  // dsh appends a context when it changes. A section would change the start of the prompt at every outage.
  prompt.context({ name: 'mcp-client-plus:notices', order, text: '{{mcp_plus_notices}}' })

  // mcp_call registers a tool for one call. That must not change the prompt of another conversation.
  ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const lent = registry.lent()
    return withoutTools(await next(), lent)
  })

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
