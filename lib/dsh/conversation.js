// Where an agent belongs: its conversation, and that conversation's folder.
import { randomUUID } from 'node:crypto';
import { excerpt } from '../fault/redact.js';
import { t } from '../language/text.js';
import { realPath } from '../platform/paths.js';
import { isOtherWorktree } from '../consent/folders/repository.js';
import { subagentLabel, writableRootOf } from './features.js';
/**
 * The agent, then each agent that started it, up to the one that the user talks to. A fork of a conversation has a
 * `parentSession` too, but is a conversation of its own. The list ends early if a parent is no longer running.
 */
function lineageOf(ctx, agent) {
    // Another plugin may call a tool for a bare scope, which has no session.
    const { origin, parentSession } = agent.session?.header ?? {};
    const parent = origin === 'subagent' && parentSession ? ctx.get('agents')?.get(parentSession) : undefined;
    return parent ? [agent, ...lineageOf(ctx, parent)] : [agent];
}
/** The agent that the user talks to. dsh shows no card of a subagent, so its questions go here. */
export function topConversation(ctx, agent) {
    return lineageOf(ctx, agent).at(-1);
}
/** What a card calls the agent, if it is a subagent. */
export function subagentName(agent) {
    if (agent?.session?.header?.origin !== 'subagent')
        return undefined;
    const label = subagentLabel(agent);
    return label ? t `From the subagent "${excerpt(label, 60)}"` : t `From a subagent`;
}
export function userMessage(content) {
    return { id: randomUUID(), role: 'user', content, source: { kind: 'user' } };
}
/**
 * The folder that the user opened the conversation in, if there is one, or the worktree to which dsh has moved it. It is
 * neither `process.cwd()`, which in `dsh web` is the launch folder, nor the working directory, which the model can move anywhere.
 */
export function workspaceOf(ctx, agent) {
    const { cwd } = topConversation(ctx, agent).session.header;
    if (!cwd)
        return undefined;
    const [opened, root] = [realPath(cwd), writableRootOf(ctx, agent)];
    return root && root !== opened && isOtherWorktree(realPath(root), opened) ? realPath(root) : opened;
}
/** The calls in the model's last message, with their arguments as it wrote them. */
export function writtenCalls({ agent }) {
    const message = agent?.session?.deriveMessages?.().findLast(({ role }) => role === 'assistant');
    return (message?.content ?? []).filter(block => block.type === 'tool-call');
}
