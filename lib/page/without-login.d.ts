import { type SettingChanges } from '../inventory/edit/setting-changes.ts';
import type { JsonObject } from '../platform/json/json.ts';
import type { PageHost } from './page-context.ts';
import type { ReadForm } from './settings/read-form.ts';
export declare function requireLogin({ hasLogin }: Pick<PageHost, 'hasLogin'>): void;
export declare function checkNewServer(dsh: Pick<PageHost, 'hasLogin'>, settings: JsonObject): void;
/** Whether the change may be made with no login. A misspelt key counts as the one that was meant. */
export declare function isSafeChange({ known, strays }: ReadForm, changes: SettingChanges): boolean;
