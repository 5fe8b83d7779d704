import type { Dictionary } from '../../language/text.ts';
import type { Context } from '../context.ts';
/** Until the user chooses a language in Settings, only the browser knows it. So our code there tells us. */
export declare function setBrowserLocale(ctx: Context, locale: string): void;
export declare function userDictionary(ctx: Context): Promise<Dictionary>;
