import type { Agent, Context } from './services.ts';
/** The host's own copies of these packages, where it lets us import them. */
export declare const [scopes, toolSchemas]: [typeof import("@deepseek-ai/dsh-scope") | undefined, typeof import("@deepseek-ai/dsh-tools") | undefined];
/** dsh 0.2.3 keeps the root context under a symbol, and throws when `ctx.root` is read. */
export declare function rootOf(ctx: Context): Context;
/** False where it is clear before asking that no user can answer. Only dsh 0.1 shows that, by its `provider`. */
export declare function mayAskUser(ctx: Context): boolean;
/** Whether the conversation has had no turn yet. dsh 0.2 has no `events`, but each turn leaves a request header. */
export declare function isEmptyConversation(agent: Agent | undefined): boolean;
/** Where the instructions of MCP servers go in the system prompt. dsh 0.2 has a place for them. */
export declare function instructionsOrder(ctx: Context): number;
/** Whether dsh expands `{{name}}` in this section of the prompt. dsh 0.1 does so in every section. */
export declare function isInterpolated(section: object): boolean;
/** Calls `listener` when dsh's credentials service has a new value. dsh 0.2 has renamed the event. */
export declare function onCredentialsUpdated(ctx: Context, listener: () => void): void;
/** The variables that make a child process use dsh's proxy. One that is undefined must be unset. dsh 0.1.0 has none. */
export declare function childProxyEnvironment(): NodeJS.ProcessEnv;
