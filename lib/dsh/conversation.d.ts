import type { Agent, Context } from './context.ts';
/** The agent that the user talks to. dsh shows no card of a subagent, so its questions go here. */
export declare function topConversation(ctx: Context, agent: Agent): Agent;
/**
 * The folder that the user opened the conversation in, if there is one. It is neither `process.cwd()`, which in
 * `dsh web` is the launch folder, nor the working directory of dsh 0.2, which the model can move.
 */
export declare function workspaceOf(ctx: Context, agent: Agent | undefined): string | undefined;
