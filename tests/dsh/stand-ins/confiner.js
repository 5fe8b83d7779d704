// A plugin that confines every agent to mcp_call.
export function apply(ctx) {
  ctx.on('agent/created', ({ agent }) => void agent.ctx.tools.restrict({ allow: ['mcp_call'] }))
}
