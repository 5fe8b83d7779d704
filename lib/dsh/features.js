var __rewriteRelativeImportExtension = (this && this.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};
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
/** Calls `listener` when dsh's credentials service has a new value. dsh 0.2 has renamed the event. */
export function onCredentialsUpdated(ctx, listener) {
    ctx.on('credentials/updated', listener);
    ctx.on('credentials/reference-updated', listener);
}
/** In a variable, since the dsh that we compile against does not have this package. */
const HTTP_PROXY_PACKAGE = '@deepseek-ai/dsh-http-proxy';
const httpProxy = await import(__rewriteRelativeImportExtension(HTTP_PROXY_PACKAGE)).catch(ignore);
/** The variables that make a child process use dsh's proxy. One that is undefined must be unset. dsh 0.1.0 has none. */
export function childProxyEnvironment() {
    return httpProxy?.proxyEnvironmentForChild?.() ?? {};
}
