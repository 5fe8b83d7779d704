import type { Person, Question } from '../platform/host.ts';
import type { Agent, Context } from './services.ts';
export declare function codeBlock(text: string): string;
/** `detail` is Markdown. */
export declare function showCard(ctx: Context, agent: Agent | undefined, { title, options, multiple }: Omit<Question, 'text'>, detail: string, signal: AbortSignal): ReturnType<Person['ask']>;
/** Undefined where it is already clear that nobody can answer, so that no sign-in is started in vain. */
export declare function personOf(ctx: Context, agent: Agent | undefined): Person | undefined;
