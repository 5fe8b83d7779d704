// The language in which the user reads dsh.
import { dictionaryFor } from '../../language/languages.ts'
import type { Dictionary } from '../../language/text.ts'
import type { Context } from '../context.ts'
import { rootOf } from '../features.ts'

interface Settings {
  describe?(): { ns: string; value?: { preference?: string } }[]
}

const browserLocales = new WeakMap<Context, string>()

/** Until the user chooses a language in Settings, only the browser knows it. So our code there tells us. */
export function setBrowserLocale(ctx: Context, locale: string): void {
  browserLocales.set(rootOf(ctx), locale)
}

function chosenLocale(ctx: Context): string | undefined {
  const settings = ctx.get('settings') as Settings | undefined
  return settings?.describe?.().find(({ ns }) => ns === 'locale')?.value?.preference
}

export function userDictionary(ctx: Context): Promise<Dictionary> {
  return dictionaryFor(browserLocales.get(rootOf(ctx)) ?? chosenLocale(ctx))
}
