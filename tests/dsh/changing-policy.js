// A plugin with one tool, which calls `echo` before and after each way in which the permissions can change.
export const inject = ['tools']

export function apply(ctx) {
  async function execute(_, { agent, signal }) {
    const outcomes = []
    async function callAfter(change) {
      await change()
      const callId = `call-${outcomes.length}`
      const call = { callId, name: 'mcp__fx__echo', arguments: { text: callId }, agent, signal }
      outcomes.push((await ctx.tools.execute(call)).isError ? 'refused' : 'ran')
    }
    const log = (type, data) => () => agent.session.append(type, data)
    await callAfter(() => {})
    await callAfter(log('sandbox/mode', { mode: 'read-only' }))
    await callAfter(log('sandbox/mode', { mode: 'workspace-write' }))
    await callAfter(log('plan/mode', { active: true }))
    await callAfter(log('plan/mode', { active: false }))
    await callAfter(() => ctx.provide('agentPresets', { serviceFor: () => ({ get: () => ({ active: true }) }) }))
    return outcomes.join(' ')
  }
  ctx.tools.register({
    name: 'change',
    description: 'Changes the permissions.',
    parameters: { type: 'object', properties: {} },
    output: { schema: {}, render: (_, text) => [{ type: 'text', text }] },
    execute,
  })
}
