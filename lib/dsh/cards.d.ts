import type { UserPrompter, Question } from '../platform/host.ts';
import type { Agent, Context } from './context.ts';
export declare function codeBlock(text: string): string;
/** `detail` is Markdown. */
export declare function showCard(ctx: Context, agent: Agent | undefined, { title, options, multiple }: Omit<Question, 'text'>, detail: string, signal: AbortSignal): ReturnType<UserPrompter['ask']>;
/** Undefined if we already know that no user can answer. No sign-in is started then. */
export declare function prompterOf(ctx: Context, agent: Agent | undefined): UserPrompter | undefined;
