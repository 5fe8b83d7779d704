// Where an agent belongs: its conversation, and that conversation's folder.
import { randomUUID } from 'node:crypto'
import { excerpt } from '../fault/redact.ts'
import { t, type Text } from '../language/text.ts'
import { realPath } from '../platform/paths.ts'
import { isOtherWorktree } from '../platform/repository.ts'
import type { Agent, ContentBlock, Context, ToolExecution } from './context.ts'
import { subagentLabel } from './features.ts'
import { policyOf } from './policy.ts'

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

/** What a card calls the agent, if it is a subagent. */
export function subagentName(agent: Agent | undefined): Text | undefined {
  if (agent?.session?.header?.origin !== 'subagent') return undefined
  const label = subagentLabel(agent)
  return label ? t`From the subagent "${excerpt(label, 60)}"` : t`From a subagent`
}

type UserMessage = Parameters<Agent['followup']>[0]

export function userMessage(content: ContentBlock[]): UserMessage {
  return { id: randomUUID(), role: 'user', content, source: { kind: 'user' } } as UserMessage
}

/**
 * The folder that the user opened the conversation in, if there is one, or the worktree to which dsh has moved it. It is
 * neither `process.cwd()`, which in `dsh web` is the launch folder, nor the working directory, which the model can move anywhere.
 */
export function workspaceOf(ctx: Context, agent: Agent): string | undefined {
  const { cwd } = topConversation(ctx, agent).session.header
  if (!cwd) return undefined
  const [opened, root] = [realPath(cwd), policyOf(ctx, agent).writableRoot]
  return root && root !== opened && isOtherWorktree(realPath(root), opened) ? realPath(root) : opened
}

/** The calls in the model's last message, with their arguments as it wrote them. */
export function writtenCalls({ agent }: ToolExecution): { id: string; name: string; arguments: string }[] {
  const message = agent?.session?.deriveMessages?.().findLast(({ role }) => role === 'assistant')
  return (message?.content ?? []).filter(block => block.type === 'tool-call')
}
