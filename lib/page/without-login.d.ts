import type { JsonObject } from '../platform/json.ts';
/** Whether these settings are only a URL, with no placeholder that would be filled in. */
export declare function isPlainUrl(settings: JsonObject): boolean;
