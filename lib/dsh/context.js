export function loaderOf(ctx) {
    return ctx.get('loader');
}
/** Whether the profile has an enabled row of such a plugin. At boot, its service may not be up yet. */
export function willLoad(ctx, plugin) {
    return [...(loaderOf(ctx)?.entries() ?? [])].some(entry => plugin.test(entry.options.name ?? '') && !entry.disabled);
}
