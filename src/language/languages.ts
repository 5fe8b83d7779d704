// The languages that a user can read us in.
import { type Dictionary, ENGLISH, isChinese } from './text.ts'

/** `locale` is such as `zh`, `zh-CN` or `zh_CN.UTF-8`. Never rejects: if an update has removed the file, English will do. */
export async function dictionaryFor(locale: string | undefined): Promise<Dictionary> {
  if (!isChinese(locale)) return ENGLISH
  return import('./zh/index.ts').then(
    ({ zh }) => zh,
    () => ENGLISH,
  )
}
