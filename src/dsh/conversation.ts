// Where an agent belongs: its conversation, and that conversation's folder.
import type { Agent, Context } from './context.ts'

/**
 * The agent, then each agent that started it, up to the one that the user talks to. A fork of a conversation has a
 * `parentSession` too, but is a conversation of its own. The list ends early if a parent is no longer running.
 */
function lineageOf(ctx: Context, agent: Agent): Agent[] {
  // Another plugin may call a tool for a bare scope, which has no session.
  const { origin, parentSession } = (agent as Partial<Agent>).session?.header ?? {}
  const parent = origin === 'subagent' && parentSession ? ctx.get('agents')?.get(parentSession) : undefined
  return parent ? [agent, ...lineageOf(ctx, parent)] : [agent]
}

/** The agent that the user talks to. dsh shows no card of a subagent, so its questions go here. */
export function topConversation(ctx: Context, agent: Agent): Agent {
  return lineageOf(ctx, agent).at(-1)!
}

/**
 * The folder that the user opened the conversation in, if there is one. It is neither `process.cwd()`, which in
 * `dsh web` is the launch folder, nor the working directory of dsh 0.2, which the model can move.
 */
export function workspaceOf(ctx: Context, agent: Agent | undefined): string | undefined {
  return agent && topConversation(ctx, agent).session.header.cwd
}
