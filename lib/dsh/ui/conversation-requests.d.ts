import type { Context } from '../context.ts';
/** Undefined if the request is one of the settings page. */
export declare function conversationReply(ctx: Context, request: unknown): Promise<{
    result: unknown;
}> | undefined;
