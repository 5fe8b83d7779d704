// Stand-ins for running agents on the in-process host: each has a real scope, and nothing else.
import { createScope } from '@deepseek-ai/dsh-scope'
import { renderContextSnapshot, renderPrompt } from '@deepseek-ai/dsh-system-prompt'

export async function startConversation(host) {
  const agent = { session: { header: {}, events: [] } }
  const scope = createScope(host.ctx, agent)
  await scope.ctx.inject(['tools', 'systemPrompt'], ctx => void (agent.ctx = ctx))
  return {
    agent,
    end: () => scope.dispose(),
    /** What its next request to the model would hold. */
    async request() {
      const assembly = await host.ctx.systemPrompt.assemble({ agent, scope: agent })
      const toolNames = assembly.tools.map(({ name }) => name)
      return { system: renderPrompt(assembly), context: renderContextSnapshot(assembly), toolNames }
    },
  }
}
