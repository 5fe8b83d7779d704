import type { JsonObject } from '../platform/json/json.ts';
import type { PageHost } from './page-context.ts';
export declare function requireLogin({ hasLogin }: Pick<PageHost, 'hasLogin'>): void;
/** With no login, a new server may only be a URL, with no placeholder that would be filled in. */
export declare function checkNewServer(dsh: Pick<PageHost, 'hasLogin'>, settings: JsonObject): void;
