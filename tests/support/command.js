// /mcp on an in-process host, through dsh's real command registry.
import Commands from '@deepseek-ai/dsh-commands'
import { until } from './util.js'

export async function slashMcp(
  host,
  rawInput = '',
  { agent, name = 'mcp', signal = new AbortController().signal } = {},
) {
  if (!host.ctx.get('commands')) await host.ctx.plugin(Commands)
  const command = await until(() => host.ctx.get('commands').find(undefined, name))
  return (await command.handler({ rawInput, agent, signal })).text
}
