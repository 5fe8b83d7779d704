// The languages that a user can read us in.
import { ENGLISH, isChinese } from './text.js';
/** `locale` is such as `zh`, `zh-CN` or `zh_CN.UTF-8`. Never rejects: if an update has removed the file, English will do. */
export async function dictionaryFor(locale) {
    if (!isChinese(locale))
        return ENGLISH;
    return import('./zh/index.js').then(({ zh }) => zh, () => ENGLISH);
}
