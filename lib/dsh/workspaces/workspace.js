import { realFolder } from '../../workspace/folder.js';
import { topConversation, workspaceOf } from '../conversation.js';
import { prompterOf } from '../ui/cards.js';
const workspaces = new WeakMap();
/** `scope` is an agent, or any other key of a scope, which has no workspace. */
export function realWorkspaceOf(ctx, scope) {
    if (!scope)
        return undefined;
    if (!workspaces.has(scope)) {
        const folder = scope.session?.header && workspaceOf(ctx, scope);
        workspaces.set(scope, folder ? realFolder(folder) : undefined);
    }
    return workspaces.get(scope);
}
/** Who decides on the agent's workspace. dsh shows no card of a subagent, so it is asked in the top conversation. */
export function deciderFor(ctx, agent, signal) {
    const conversation = topConversation(ctx, agent);
    return {
        signal,
        conversation,
        get prompter() {
            return prompterOf(ctx, conversation);
        },
    };
}
/** The server as the caller's workspace has it, once the user has had the chance to let it run there. */
export async function serverForCall(ctx, server, { agent, signal }) {
    const called = server.forWorkspace(realWorkspaceOf(ctx, agent));
    if (agent)
        await called.askToRun?.(deciderFor(ctx, agent, signal));
    return called;
}
/** Subagents count too, since a parent can be idle while its child works. */
export function isBusy(ctx, workspace) {
    const agents = ctx.get('agents')?.list() ?? [];
    return agents.some(agent => agent.status === 'running' && realWorkspaceOf(ctx, agent) === workspace);
}
