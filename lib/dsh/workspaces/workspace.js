import { projectFolderOf } from '../../consent/folders/folder.js';
import { topConversation, workspaceOf } from '../conversation.js';
import { prompterOf } from '../ui/cards.js';
const workspaces = new WeakMap();
/** Looks again, since dsh can move a conversation. `scope` is an agent, or any other key of a scope, which has no workspace. */
export function currentWorkspaceOf(ctx, scope) {
    workspaces.set(scope, scope.session?.header && workspaceOf(ctx, scope));
    return workspaces.get(scope);
}
/** As it was at the agent's last request or call. */
export function realWorkspaceOf(ctx, scope) {
    return scope && (workspaces.has(scope) ? workspaces.get(scope) : currentWorkspaceOf(ctx, scope));
}
/** Who decides for the agent. dsh shows no card of a subagent, so it is asked in the top conversation. */
export function deciderFor(ctx, agent, signal) {
    const conversation = agent && topConversation(ctx, agent);
    return {
        signal,
        conversation,
        get prompter() {
            return prompterOf(ctx, agent);
        },
    };
}
/** The server as the caller's workspace has it, once the user has had the chance to let it run there. */
export async function serverForCall(ctx, server, { agent, signal }) {
    const { spec } = server.snapshot;
    if (!agent || !spec?.command)
        return server;
    const workspace = currentWorkspaceOf(ctx, agent);
    if (spec.project && workspace && projectFolderOf(workspace) !== spec.project)
        throw new Error(`${server.name} is a server of the folder that this conversation has just left. The tool was not run.`);
    const called = server.forWorkspace(workspace);
    await called.askToRun?.(deciderFor(ctx, agent, signal));
    return called;
}
/** Subagents count too, since a parent can be idle while its child works. */
export function isBusy(ctx, isMeant) {
    const running = (ctx.get('agents')?.list() ?? []).filter(({ status }) => status === 'running');
    return running.some(agent => isMeant(realWorkspaceOf(ctx, agent) ?? ''));
}
