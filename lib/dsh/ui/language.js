// The language in which the user reads dsh.
import { dictionaryFor } from '../../language/languages.js';
import { rootOf } from '../features.js';
const browserLocales = new WeakMap();
/** Until the user chooses a language in Settings, only the browser knows it. So our code there tells us. */
export function setBrowserLocale(ctx, locale) {
    browserLocales.set(rootOf(ctx), locale);
}
function chosenLocale(ctx) {
    const settings = ctx.get('settings');
    return settings?.describe?.().find(({ ns }) => ns === 'locale')?.value?.preference;
}
export function userDictionary(ctx) {
    return dictionaryFor(browserLocales.get(rootOf(ctx)) ?? chosenLocale(ctx));
}
