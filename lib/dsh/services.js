import { ignore } from '../platform/time.js';
/** The host's own copies of these packages, where it lets us import them. */
export const [scopes, toolSchemas] = await Promise.all([
    import('@deepseek-ai/dsh-scope').catch(ignore),
    import('@deepseek-ai/dsh-tools').catch(ignore),
]);
export function loaderOf(ctx) {
    return ctx.get('loader');
}
/** Whether the profile has an enabled row of such a plugin. At boot, its service may not be up yet. */
export function willLoad(ctx, plugin) {
    return [...(loaderOf(ctx)?.entries() ?? [])].some(entry => plugin.test(entry.options.name ?? '') && !entry.disabled);
}
