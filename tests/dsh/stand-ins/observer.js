// A plugin that acts as the rest of dsh would: it guards one tool, and assembles another conversation's prompt while
// the tool `echo` runs. That tool's result then says which tools the prompt listed.
export const inject = ['tools', 'systemPrompt']

export function apply(ctx) {
  ctx.tools.guard(({ name }) => (name === 'mcp__fx__reply' ? 'denied by a guard' : undefined))
  ctx.on('tools/post-execute', async ({ name }, { content }, next) => {
    if (name !== 'mcp__fx__echo') return next()
    const listed = (await ctx.systemPrompt.assemble()).tools
      .map(tool => tool.name)
      .filter(tool => tool.startsWith('mcp'))
    return { kind: 'accept', content: [...content, { type: 'text', text: `\nlisted: ${listed.toSorted().join(' ')}` }] }
  })
}
