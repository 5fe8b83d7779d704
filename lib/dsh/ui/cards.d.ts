import type { Question, UserPrompter } from '../../platform/host.ts';
import type { Agent, Context } from '../context.ts';
/** Undefined once the card has gone. */
export declare const openCard: (id: string) => Question | undefined;
/**
 * dsh shows no card of a subagent, so it is asked in the top conversation. Undefined if we already know that no user
 * can answer. No sign-in is started then.
 */
export declare function prompterOf(ctx: Context, agent: Agent | undefined): UserPrompter | undefined;
