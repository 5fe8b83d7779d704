import type { Person, Question } from '../platform/host.ts';
import type { Agent, Context } from './services.ts';
export declare function codeBlock(text: string): string;
/** `detail` is Markdown. */
export declare function showCard(ctx: Context, agent: Agent | undefined, { title, options, multiple }: Omit<Question, 'text'>, detail: string, signal: AbortSignal): ReturnType<Person['ask']>;
/** Undefined if we already know that no user can answer. No sign-in is started then. */
export declare function personOf(ctx: Context, agent: Agent | undefined): Person | undefined;
