import { type Text } from '../language/text.ts';
import type { Agent, ContentBlock, Context, ToolExecution } from './context.ts';
/** The agent that the user talks to. dsh shows no card of a subagent, so its questions go here. */
export declare function topConversation(ctx: Context, agent: Agent): Agent;
/** What a card calls the agent, if it is a subagent. */
export declare function subagentName(agent: Agent | undefined): Text | undefined;
type UserMessage = Parameters<Agent['followup']>[0];
export declare function userMessage(content: ContentBlock[]): UserMessage;
/**
 * The folder that the user opened the conversation in, if there is one, or the worktree to which dsh has moved it. It is
 * neither `process.cwd()`, which in `dsh web` is the launch folder, nor the working directory, which the model can move anywhere.
 */
export declare function workspaceOf(ctx: Context, agent: Agent): string | undefined;
/** The calls in the model's last message, with their arguments as it wrote them. */
export declare function writtenCalls({ agent }: ToolExecution): {
    id: string;
    name: string;
    arguments: string;
}[];
export {};
