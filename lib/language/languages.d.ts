import { type Dictionary } from './text.ts';
/** `locale` is such as `zh`, `zh-CN` or `zh_CN.UTF-8`. Never rejects: if an update has removed the file, English will do. */
export declare function dictionaryFor(locale: string | undefined): Promise<Dictionary>;
