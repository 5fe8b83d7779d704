// All that differs between the versions of dsh. Each function tests for a feature, never for a version number.
import { ignore } from '../platform/time.js';
/** The host's own copies of these packages, where it lets us import them. */
export const [scopes, toolSchemas] = await Promise.all([
    import('@deepseek-ai/dsh-scope').catch(ignore),
    import('@deepseek-ai/dsh-tools').catch(ignore),
]);
const ROOT = Symbol.for('cordis.root');
/** dsh 0.2.3 keeps the root context under a symbol, and throws when `ctx.root` is read. */
export function rootOf(ctx) {
    return ctx[ROOT] ?? ctx.root;
}
/** False where it is clear before asking that no user can answer. Only dsh 0.1 shows that, by its `provider`. */
export function mayAskUser(ctx) {
    const questions = ctx.get('userQuestions');
    return questions !== undefined && !('provider' in questions && !questions.provider);
}
/** Whether the conversation has had no turn yet. dsh 0.2 has no `events`, but each turn leaves a request header. */
export function isEmptyConversation(agent) {
    const session = agent?.session;
    if (session?.events)
        return session.events.every(({ type }) => type !== 'turn/start');
    return session?.requestHeader !== undefined && session.requestHeader() === undefined;
}
const AFTER_TOOL_GUIDANCE = 180;
/** Where the instructions of MCP servers go in the system prompt. dsh 0.2 has a place for them. */
export function instructionsOrder(ctx) {
    const prompt = ctx.systemPrompt;
    return prompt.getSectionOrder?.('MCP_SERVERS') ?? AFTER_TOOL_GUIDANCE;
}
/** Whether dsh expands `{{name}}` in this section of the prompt. dsh 0.1 does so in every section. */
export function isInterpolated(section) {
    return section.interpolate !== false;
}
