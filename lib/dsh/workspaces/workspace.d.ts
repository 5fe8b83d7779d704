import type { Decider } from '../../platform/host.ts';
import type { Server } from '../../servers/server.ts';
import type { Agent, Context, ToolExecution } from '../context.ts';
/** Looks again, since dsh can move a conversation. `scope` is an agent, or any other key of a scope, which has no workspace. */
export declare function currentWorkspaceOf(ctx: Context, scope: object): string | undefined;
/** As it was at the agent's last request or call. */
export declare function realWorkspaceOf(ctx: Context, scope: object | undefined): string | undefined;
/** Who decides for the agent. dsh shows no card of a subagent, so it is asked in the top conversation. */
export declare function deciderFor(ctx: Context, agent: Agent | undefined, signal: AbortSignal): Decider & {
    conversation?: Agent;
};
/** The server as the caller's workspace has it, once the user has had the chance to let it run there. */
export declare function serverForCall(ctx: Context, server: Server, { agent, signal }: ToolExecution): Promise<Server>;
/** Subagents count too, since a parent can be idle while its child works. */
export declare function isBusy(ctx: Context, isMeant: (workspace: string) => boolean): boolean;
