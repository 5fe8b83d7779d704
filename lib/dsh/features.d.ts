import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt';
import { type Words } from '../language/text.ts';
import type { Agent, ContentBlock, Context, ToolDefinition, ToolExecution, ToolExecutionResult } from './context.ts';
/** The host's own copies of these packages, where it lets us import them. */
export declare const [scopes, toolSchemas]: [typeof import("@deepseek-ai/dsh-scope") | undefined, typeof import("@deepseek-ai/dsh-tools") | undefined];
/** dsh 0.2.3 keeps the root context under a symbol, and throws when `ctx.root` is read. */
export declare function rootOf(ctx: Context): Context;
/** False where it is clear before asking that no user can answer. Only dsh 0.1 shows that, by its `provider`. */
export declare function mayAskUser(ctx: Context): boolean;
/** Whether the conversation has had no turn yet. dsh 0.2 has no `events`, but each turn leaves a request header. */
export declare function isEmptyConversation(agent: Agent | undefined): boolean;
/** The few words by which its parent has described a subagent's task. dsh 0.2 has `ownEvents` in the place of `events`. */
export declare function subagentLabel({ session }: Agent): string | undefined;
/** dsh 0.1 does not start if a row fails. dsh 0.2 audits its rows instead: it prints a warning and starts without them. */
export declare function startsWithFailedRows(): Promise<boolean>;
type Tools = Context['tools'];
export type NestedCall = Parameters<Tools['execute']>[0];
/** Whether `executeNested` can work. */
export declare const canNestCalls: (tools: Tools) => boolean;
/** From dsh 0.2.2 on, a step's tools are fixed before its prompt is assembled. */
export declare const fixesToolsBeforePrompt: (ctx: Context) => boolean;
/** Whether any plugin has registered a tool of this name for all agents. */
export declare function isRegistered(ctx: Context, name: string): boolean;
/** Whether the agent's restrictions hide a tool that is registered for all. */
export declare function isHiddenFrom(ctx: Context, name: string, agent: object | undefined): boolean;
/** False if the agent is confined to a list of tools. dsh does not apply that list to the agent's own scope, and does not show it. */
export declare function admitsNewTools(ctx: Context, agent: Agent): boolean;
/**
 * Makes a tool known to dsh for `executeNested`, but not to any model. dsh before 0.2.2 ignores `when`, and needs `withoutTools` too.
 * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.1-rc.2/conditional-tools/guide.md
 */
export declare function lendTool(tools: Tools, definition: ToolDefinition): () => void;
/**
 * Runs a registered or lent tool from inside another, under all of the host's guards and policies.
 * @see https://github.com/deepseek-ai/deepseek-harness/blob/master/docs/upgrade-guide/v0.2.1-rc.2/tool-executor-plugins/guide.md
 */
export declare function executeNested(ctx: Context, call: NestedCall, own: ToolDefinition): Promise<ToolExecutionResult>;
/** Takes tools out of a prompt that is being assembled. From dsh 0.2.2 on, the assembly has none. */
export declare function withoutTools(assembly: PromptAssembly, names: readonly string[]): PromptAssembly;
type ContentHook = (exec: ToolExecution, result: ToolExecutionResult) => ContentBlock[] | undefined;
/**
 * The hooks by which a tool puts images into its result. dsh 0.2 calls `projectContent` first, and then cuts a long
 * result, images included. dsh 0.1 calls only `finalizeContent`, and cuts only a result that is all text, so there a
 * long one must stay text.
 */
export declare function contentHooks(take: ContentHook): Record<'projectContent' | 'finalizeContent', ContentHook>;
/** What this dsh lacks, and what that costs the user. */
export declare function missingFeatures(ctx: Context): Words[];
/** Where the instructions of MCP servers go in the system prompt. dsh 0.2 has a place for them. */
export declare function instructionsOrder(ctx: Context): number;
/** Whether dsh expands `{{name}}` in this section of the prompt. dsh 0.1 does so in every section. */
export declare function isInterpolated(section: object): boolean;
/** Calls `listener` when dsh's credentials service has a new value. dsh 0.2 has renamed the event. */
export declare function onCredentialsUpdated(ctx: Context, listener: () => void): void;
/** The variables that make a child process use dsh's proxy. One that is undefined must be unset. dsh 0.1.0 has none. */
export declare function childProxyEnvironment(): NodeJS.ProcessEnv;
export interface BrowserChannel {
    /** Whether a request needs the login of `dsh web`. dsh added the login together with `connection.fetch`. */
    readonly hasLogin: boolean;
    /** Answers the requests of this name for as long as the context lives. */
    readonly serve: (name: string, reply: (payload: unknown) => Promise<unknown>) => void;
}
/** dsh's channel from its own page. Unlike a route of the web server, it refuses other origins and foreign hosts. */
export declare function browserChannel(ctx: Context): BrowserChannel;
/** Where the agent's relative paths start. Only dsh 0.2 lets the model move that out of the workspace. */
export declare function workingDirectoryOf(ctx: Context, { session }: Agent): string | undefined;
interface EventLog {
    readonly seq: number;
    eventAt(seq: number): {
        type: string;
    } | undefined;
}
/** All that has happened in the agent's conversation. Only dsh 0.2 lets us read a part of it. */
export declare function eventLogOf({ session }: Agent): EventLog | undefined;
export declare const isHeadless: (ctx: Context) => boolean;
export declare const servesWebPage: (ctx: Context) => boolean;
/** Ends dsh in good order, where it offers that. */
export declare function exitOf(ctx: Context): ((code: number) => void) | undefined;
export {};
