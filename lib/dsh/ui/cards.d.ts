import type { UserPrompter, Question } from '../../platform/host.ts';
import type { Agent, Context } from '../context.ts';
/** Markdown that shows exactly this text. An invisible character (U+2060) stops an address from becoming a link. */
export declare function escapeMarkdown(text: string): string;
/** dsh puts a card's paragraphs against its left edge, but indents a quotation. */
export declare function indented(markdown: string): string;
export declare function codeBlock(text: string): string;
/** `detail` is Markdown. */
export declare function showCard(ctx: Context, agent: Agent | undefined, { title, options, multiple }: Omit<Question, 'text'>, detail: string, signal: AbortSignal): ReturnType<UserPrompter['ask']>;
/** Undefined if we already know that no user can answer. No sign-in is started then. */
export declare function prompterOf(ctx: Context, agent: Agent | undefined): UserPrompter | undefined;
